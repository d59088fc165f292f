//! A written answer with room for a page: in a box under its question, or line by line.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::editor::EnteredLine;
use super::failure::Done;
use super::keyboard::{Keyboard, is_end_of_input};
use super::terminal::Terminal;
use super::text_box::TextBox;
use super::viewport::Viewport;
use crate::page::Ink;
use crate::runner::{MAX_LINE, Session, Writing};
use crate::view::{Canvas, Transcript, printable};

/// On a line of its own, this ends the answer.
const END: &str = ".";
/// A rest of this length saves what is written.
const REST: Duration = Duration::from_secs(1);
const KEYS: &str = "Enter starts a new line. Ctrl-D saves your answer. Esc leaves the box.";
const HOW_TO_WRITE: &str =
    "Write as many lines as you like. A line with only `.` ends your answer.";
const HOW_TO_GO_ON: &str = "Add to what you wrote. A line with only `.` ends your answer.";
const HOW_TO_REVISE: &str = "Write your answer anew, and end it with a line with only `.`. That \
                             line alone keeps it as it is.";

/// How the student leaves the box.
pub enum Left {
    With(EnteredLine),
    ForCommand,
}

/// A box under the page. `keep` is given the text whenever it may be lost.
pub struct EssayBox<'a, Keep: FnMut(String)> {
    terminal: &'a Terminal,
    transcript: &'a Transcript,
    text: TextBox,
    kept: String,
    keep: Keep,
}

impl<'a, Keep: FnMut(String)> EssayBox<'a, Keep> {
    pub fn new(terminal: &'a Terminal, transcript: &'a Transcript, text: &str, keep: Keep) -> Self {
        Self { terminal, transcript, text: TextBox::new(text), kept: text.to_owned(), keep }
    }

    pub fn run(mut self, session: &Session) -> Done<Left> {
        let left = self.edit(session);
        self.save();
        left
    }

    fn save(&mut self) {
        let text = self.text.text();
        if text != self.kept {
            (self.keep)(text.clone());
            self.kept = text;
        }
    }

    fn viewport(&self) -> Viewport {
        Viewport::new(self.terminal.renderer(), self.terminal.rows())
    }

    fn edit(&mut self, session: &Session) -> Done<Left> {
        let keyboard = Keyboard::open()?;
        let mut viewport = self.viewport();
        let mut follows_cursor = true;
        loop {
            // A paste is drawn once, at its end.
            if !keyboard.has_more()? {
                self.draw(&mut viewport, follows_cursor, &keyboard)?;
                if !keyboard.has_more_within(REST)? {
                    self.save();
                }
            }
            let event = keyboard.next()?;
            follows_cursor = !viewport.scroll(&event);
            match event {
                Event::Resize(..) => viewport = self.viewport(),
                Event::Key(key) if let Some(left) = self.press(key, session) => return Ok(left),
                _ => {}
            }
        }
    }

    fn press(&mut self, key: KeyEvent, session: &Session) -> Option<Left> {
        let is_save = (key.code, key.modifiers) == (KeyCode::Char('s'), KeyModifiers::CONTROL);
        if key.code == KeyCode::Esc {
            return Some(Left::ForCommand);
        }
        if is_end_of_input(key) || is_save {
            let text = self.text.text();
            let is_blank = text.trim().is_empty();
            return (!is_blank || !is_save).then(|| Left::With((!is_blank).then_some(text)));
        }
        if key.code == KeyCode::Enter {
            let text = self.text.text();
            if !text.contains('\n') && session.is_command(&text) {
                self.text = TextBox::new("");
                return Some(Left::With(Some(text)));
            }
            if let Some(answer) = text.strip_suffix(END).and_then(|rest| rest.strip_suffix('\n')) {
                self.text = TextBox::new(answer);
                return Some(Left::With(Some(answer.to_owned())));
            }
        }
        self.text.press(key);
        None
    }

    fn draw(&mut self, viewport: &mut Viewport, follows_cursor: bool, keyboard: &Keyboard) -> Done {
        let renderer = self.terminal.renderer();
        let edge = renderer.paint(if renderer.ascii { "| " } else { "│ " }, Ink::Dim);
        self.text.width = renderer.columns.saturating_sub(3).max(1);
        let rows = self.text.rows().into_iter().map(|row| format!("{edge}{}", printable(&row)));
        let page = self.transcript.lines(&renderer, None, usize::MAX);
        let (row, column) = self.text.place();
        let cursor = (page.len() + row, column + 2);
        let canvas = Canvas::of(&[page, rows.collect(), renderer.plain(KEYS, Ink::Dim)].concat());
        if follows_cursor {
            viewport.reveal_end();
            viewport.reveal(cursor.0);
        }
        keyboard.draw(&viewport.update(&canvas, Some(cursor)), false)
    }
}

/// For a pipe, or a terminal that is not redrawn. The end of input ends the answer too.
pub fn read_lines(
    writing: &Writing,
    session: &Session,
    terminal: &mut Terminal,
    mut keep: impl FnMut(String),
) -> Done<EnteredLine> {
    terminal.print(&Vec::from_iter(writing.text().lines().map(printable)))?;
    terminal.say(match (&writing.draft, &writing.saved) {
        (Some(_), _) => HOW_TO_GO_ON,
        (None, Some(_)) => HOW_TO_REVISE,
        (None, None) => HOW_TO_WRITE,
    })?;
    let mut text = writing.draft.clone().unwrap_or_default();
    let mut is_first_line = true;
    while let Some(line) = terminal.read_line("> ")? {
        if line.trim() == END {
            return Ok(Some(if text.trim().is_empty() { writing.text().to_owned() } else { text }));
        }
        if is_first_line && session.is_command(&line) {
            return Ok(Some(line));
        }
        if is_first_line && line.trim().is_empty() && text.is_empty() {
            continue;
        }
        is_first_line = false;
        // One line past the limit is enough for the answer to be refused.
        if text.len() <= MAX_LINE {
            text += if text.is_empty() { "" } else { "\n" };
            text += &line;
            if terminal.is_interactive {
                keep(text.clone());
            }
        }
    }
    Ok((!is_first_line).then_some(text))
}
