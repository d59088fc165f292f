//! An answer in a terminal. It scrolls, while the rubric and the prompt stay under it.

use std::fmt::Write;

use crossterm::cursor::{MoveTo, Show};
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseEvent, MouseEventKind};
use crossterm::terminal::{Clear, ClearType};

use super::command::HELP;
use crate::cli::editor::EnteredLine;
use crate::cli::failure::Done;
use crate::cli::keyboard::Keyboard;
use crate::cli::terminal::Terminal;
use crate::cli::viewport::Viewport;
use crate::lesson::Points;
use crate::page::{Block, Heading, Ink, Styled, cell, plain};
use crate::progress::{MarkState, Standing, WrittenAnswer};
use crate::tutor::{apart, inline};
use crate::view::{Canvas, Renderer, marking};

/// The text keeps at least so many rows. A rubric that would leave fewer scrolls with it.
const FEWEST_ROWS: usize = 8;

pub struct Sheet {
    /// Tells one sheet from the next.
    name: String,
    text: Vec<Block>,
    mark: Vec<Block>,
    keys: Vec<String>,
}

#[derive(Default)]
pub struct Screen {
    /// The name of the sheet on show.
    name: String,
    /// Its window, with the rows and columns that it was made for.
    window: Option<(Viewport, (usize, usize))>,
}

impl Sheet {
    pub fn of_answer(answer: &WrittenAnswer, at: usize, standings: &[Standing]) -> Self {
        let standing = &standings[at];
        let place = Some(("answer", at + 1, standings.len()));
        let text = apart([
            vec![Block::Heading(Heading { title: marking::title(answer), place, results: None })],
            marking::reopening(answer, standing),
            marking::question(answer),
            marking::answer(answer),
            marking::earlier_answer(answer, standing),
        ]);
        let name = format!("{at} {}", standing.state() == MarkState::Disputed);
        Self { name, text, mark: mark(answer, standing), keys: keys(standing) }
    }

    pub fn at_end(standings: &[Standing]) -> Self {
        let is_open = standings.iter().any(|standing| standing.state() != MarkState::Marked);
        let open = is_open.then_some("open goes to the rest");
        let keys = open.into_iter().chain(["go 1 looks through all", "back", "Enter quits"]);
        Self {
            name: "end".to_owned(),
            text: vec![Block::Note(cell(marking::tally(standings), Ink::Bold))],
            mark: Vec::new(),
            keys: keys.map(str::to_owned).collect(),
        }
    }

    pub fn help() -> Self {
        Self {
            name: "help".to_owned(),
            text: HELP.iter().map(|&(name, job)| Block::Term(name, Styled::marked(job))).collect(),
            mark: Vec::new(),
            keys: vec!["Enter returns".to_owned()],
        }
    }
}

fn mark(answer: &WrittenAnswer, standing: &Standing) -> Vec<Block> {
    let draft = standing.draft();

    let mut blocks = Vec::new();
    for (index, tick) in draft.rubric.iter().enumerate() {
        let checkbox = format!("{} [{}]", index + 1, if tick.ticked { "x" } else { " " });
        let line = format!("{} ({})", tick.filled(answer.rubric()), tick.points);
        blocks.push(Block::Item(checkbox, inline(&line)));
    }
    let points = match draft.points {
        _ if draft.of == Points::ZERO => cell("This question has no points.", Ink::Dim),
        Some(_) => cell(format!("Saved: {}.", marking::points(&draft)), Ink::Good),
        None => cell(format!("To mark, out of {}.", draft.of), Ink::Bold),
    };
    blocks.push(Block::Note(points));
    if !draft.comment.is_empty() {
        blocks.push(Block::Note(plain(format!("Comment: {}", draft.comment))));
    }
    blocks
}

fn keys(standing: &Standing) -> Vec<String> {
    let blank = &standing.blank;
    let mut keys = Vec::new();
    keys.extend(standing.to_keep().map(|mark| format!("keep gives {}", marking::points(&mark))));
    if !blank.rubric.is_empty() {
        keys.extend(["numbers tick", "all", "none"].map(str::to_owned));
    } else if blank.of > Points::ZERO {
        keys.push("type the points".to_owned());
    }
    keys.extend(["c COMMENT", "Enter goes on", "back", "quit", "help"].map(str::to_owned));
    keys
}

impl Screen {
    /// `message` says what was wrong with the last line.
    pub fn ask(
        &mut self,
        sheet: &Sheet,
        message: Option<String>,
        terminal: &mut Terminal,
    ) -> Done<EnteredLine> {
        let is_new = self.name != sheet.name;
        self.name.clone_from(&sheet.name);
        let advice = match message {
            Some(message) => Block::Note(cell(message, Ink::Bad)),
            None => Block::Keys(sheet.keys.clone()),
        };
        let renderer = terminal.renderer();
        let label = renderer.paint("Mark › ", Ink::Plain);
        if renderer.redraws {
            self.window.take_if(|_| is_new);
            return self.ask_in_window(sheet, &[advice], &label, terminal);
        }
        let text = if is_new { sheet.text.clone() } else { Vec::new() };
        let blocks = apart([text, sheet.mark.clone(), vec![advice]]);
        terminal.print(&[vec![String::new()], renderer.lines(&blocks)].concat())?;
        terminal.read_line(&label)
    }

    fn ask_in_window(
        &mut self,
        sheet: &Sheet,
        advice: &[Block],
        label: &str,
        terminal: &mut Terminal,
    ) -> Done<EnteredLine> {
        let keyboard = Keyboard::open()?;
        loop {
            let renderer = terminal.renderer();
            let (canvas, foot) = laid_out(sheet, advice, renderer, terminal.rows());
            let rows = terminal.rows().saturating_sub(foot.len() + 1).max(1);
            let size = (rows, renderer.columns);
            let (viewport, made_for) = self.window.get_or_insert_with(|| {
                let mut viewport = Viewport::new(renderer, rows);
                viewport.reveal(0);
                (viewport, size)
            });
            if std::mem::replace(made_for, size) != size {
                viewport.resize(renderer, rows);
            }
            let mut text = viewport.update(&canvas, None);
            let top = rows.min(canvas.lines.len());
            let _ = write!(text, "{}", MoveTo(0, top as u16));
            for line in &foot {
                let _ = write!(text, "{}{line}\r\n", Clear(ClearType::UntilNewLine));
            }
            text += &Clear(ClearType::FromCursorDown).to_string();
            loop {
                // A paste is drawn once, at its end.
                if !text.is_empty() || !keyboard.has_more()? {
                    let (row, column) = terminal.editor.row(label, renderer.columns);
                    let _ = write!(text, "\r{row}\x1b[K\x1b[{}G{Show}", column + 1);
                    keyboard.draw(&std::mem::take(&mut text), viewport.overflows(&canvas))?;
                }
                match as_scrolling(keyboard.next()?) {
                    event if viewport.scroll(&event) => break,
                    Event::Resize(..) => {
                        viewport.resize(renderer, rows);
                        break;
                    }
                    Event::Key(key) if let Some(entered) = terminal.editor.press(key) => {
                        // A new line would scroll the window.
                        return keyboard.draw("\r\x1b[K", false).map(|()| entered);
                    }
                    _ => {}
                }
            }
        }
    }
}

/// The lines that scroll, and those that stay between them and the prompt.
fn laid_out(
    sheet: &Sheet,
    advice: &[Block],
    renderer: Renderer,
    rows: usize,
) -> (Canvas, Vec<String>) {
    let mut text = renderer.lines(&sheet.text);
    let mut foot = vec![format!("  {}", renderer.bar(0, 0, renderer.width() - 2))];
    foot.extend(renderer.lines(&sheet.mark));
    let advice = renderer.lines(advice);
    if FEWEST_ROWS + foot.len() + advice.len() >= rows {
        text.append(&mut foot);
    }
    foot.extend(advice.into_iter().take(rows.saturating_sub(2)));
    (Canvas::of(&text), foot)
}

/// The up and down keys do as the wheel does.
fn as_scrolling(event: Event) -> Event {
    let kind = match event.as_key_event().map(|key| key.code) {
        Some(KeyCode::Up) => MouseEventKind::ScrollUp,
        Some(KeyCode::Down) => MouseEventKind::ScrollDown,
        _ => return event,
    };
    Event::Mouse(MouseEvent { kind, column: 0, row: 0, modifiers: KeyModifiers::NONE })
}
