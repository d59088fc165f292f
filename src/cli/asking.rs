//! A prompt under its page, at which the student types or points.

use std::time::{Duration, Instant};

use console::measure_text_width;
use crossterm::event::{Event, KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};

use super::editor::EnteredLine;
use super::failure::Done;
use super::keyboard::Keyboard;
use super::terminal::Terminal;
use super::viewport::Viewport;
use crate::page::MoveList;
use crate::runner::{PlaceInLine, Prompt, Session};
use crate::tutor::Question;
use crate::view::{Canvas, Offer, Pointed, Pointer, Step, Target, Transcript};

const DOUBLE_CLICK: Duration = Duration::from_millis(300);

/// The click that gave the last answer. By its second half, a double click would meet the next
/// position, and give another.
pub type LastClick = Option<(MouseEvent, Instant)>;

pub struct Asking<'a> {
    terminal: &'a mut Terminal,
    transcript: &'a Transcript,
    prompt: Prompt,
    question: Option<Question>,
    is_asking_back: bool,
    place_in_line: Option<PlaceInLine>,
    pointer: Pointer,
    viewport: Viewport,
    /// What was drawn last.
    canvas: Canvas,
    /// Where the mouse button went down.
    pressed: Option<Target>,
}

impl<'a> Asking<'a> {
    pub fn new(terminal: &'a mut Terminal, transcript: &'a Transcript, session: &Session) -> Self {
        let viewport = Viewport::new(terminal.renderer(), terminal.rows());
        Self {
            terminal,
            transcript,
            prompt: session.prompt(),
            question: session.question(),
            is_asking_back: session.is_asking_back(),
            place_in_line: session.place_in_line(),
            pointer: Pointer::default(),
            viewport,
            canvas: Canvas::default(),
            pressed: None,
        }
    }

    pub fn run(mut self, last_click: &mut LastClick) -> Done<EnteredLine> {
        let keyboard = Keyboard::open()?;
        self.start_afresh(&keyboard)?;
        loop {
            let entered = match keyboard.next()? {
                Event::Resize(..) => self.start_afresh(&keyboard).map(|()| None)?,
                event if self.viewport.scroll(&event) => None,
                Event::Key(key) => {
                    *last_click = None;
                    self.press(key)
                }
                Event::Mouse(mouse) => self.follow(mouse).filter(|_| {
                    let before = last_click.replace((mouse, Instant::now()));
                    !before.is_some_and(|(earlier, at)| {
                        earlier == mouse && at.elapsed() < DOUBLE_CLICK
                    })
                }),
                _ => None,
            };
            match entered {
                Some(entered) => return Ok(entered),
                // A paste is drawn once, at its end.
                None if keyboard.has_more()? => {}
                None => self.draw(&keyboard)?,
            }
        }
    }

    fn start_afresh(&mut self, keyboard: &Keyboard) -> Done {
        self.viewport = Viewport::new(self.terminal.renderer(), self.terminal.rows());
        if let Some(question) = &self.question {
            let offer = Offer::of(question, &self.page().spots());
            self.pointer.offer(offer.with_yes_and_no(self.is_asking_back));
        }
        self.draw(keyboard)
    }

    /// All that stands above the answer line.
    fn page(&self) -> Canvas {
        let renderer = self.terminal.renderer();
        let lead = match &self.place_in_line {
            Some(place) => renderer.stepper_keys(place),
            None => renderer.prompt(self.prompt).0,
        };
        let buttons = renderer.lines_of_moves(&self.pointer).len();
        let room = self.terminal.rows().saturating_sub(lead.len() + 1 + buttons);
        let lines = self.transcript.lines(&renderer, Some(&self.pointer.lights()), room);
        Canvas::of(&[lines, lead].concat())
    }

    fn draw(&mut self, keyboard: &Keyboard) -> Done {
        let renderer = self.terminal.renderer();
        let editor = &mut self.terminal.editor;
        let (_, label) = renderer.prompt(self.prompt);
        let (lines, column) = match editor.row(&label, renderer.columns) {
            (row, column) if !editor.is_empty() => (vec![row], column),
            _ => (renderer.answer_line(&label, &self.pointer), measure_text_width(&label)),
        };
        self.canvas = self.page();
        let cursor = (self.canvas.lines.len(), column);
        lines.iter().for_each(|line| self.canvas.push(line));
        let wants_mouse = self.pointer.has_targets()
            || self.place_in_line.is_some()
            || self.viewport.overflows(&self.canvas);
        keyboard.draw(&self.viewport.update(&self.canvas, Some(cursor)), wants_mouse)
    }

    fn can_point(&self) -> bool {
        self.pointer.has_targets() && self.terminal.editor.is_empty()
    }

    fn can_step(&self) -> bool {
        self.place_in_line.is_some() && self.terminal.editor.is_empty()
    }

    fn press(&mut self, key: KeyEvent) -> Option<EnteredLine> {
        if let Some(command) = stepper_command(key.code).filter(|_| self.can_step()) {
            return Some(Some(command.to_owned()));
        }
        let step = match key.code {
            _ if !self.can_point() => return self.type_in(key),
            // Up recalls the last line, as in a shell, unless pointing has begun.
            KeyCode::Up if self.pointer.is_awake() || !self.terminal.editor.has_history() => {
                Step::Up
            }
            KeyCode::Down => Step::Down,
            KeyCode::Left => Step::Left,
            KeyCode::Right => Step::Right,
            KeyCode::Tab => Step::Next,
            KeyCode::BackTab => Step::Previous,
            KeyCode::Enter => {
                let pointed = self.pointer.enter(&self.canvas);
                self.reveal_cursor();
                return self.take(pointed?);
            }
            KeyCode::Esc | KeyCode::Backspace => {
                self.pointer.cancel();
                return None;
            }
            KeyCode::Char(_) | KeyCode::Up => {
                self.terminal.editor.set(self.pointer.give_way());
                return self.type_in(key);
            }
            _ => return None,
        };
        self.pointer.step(step, &self.canvas);
        self.reveal_cursor();
        None
    }

    fn type_in(&mut self, key: KeyEvent) -> Option<EnteredLine> {
        self.viewport.reveal_end();
        self.terminal.editor.press(key)
    }

    fn reveal_cursor(&mut self) {
        if let Some((line, _)) = self.pointer.cursor().and_then(|target| self.canvas.place(target))
        {
            self.viewport.reveal(line);
        }
    }

    fn follow(&mut self, mouse: MouseEvent) -> Option<EnteredLine> {
        let target = self.viewport.target_under(mouse, &self.canvas);
        if let (Some(place), Some(Target::Item(index))) = (&self.place_in_line, target)
            && mouse.kind == MouseEventKind::Down(MouseButton::Left)
            && self.can_step()
        {
            return Some(Some(MoveList::command(index, place.line.length())));
        }
        let target = target.filter(|_| self.can_point());
        let pointed = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pressed = target;
                self.pointer.click(target?)
            }
            MouseEventKind::Up(MouseButton::Left) => {
                let from = self.pressed.take()?;
                self.pointer.release(target.filter(|&target| target != from)?)
            }
            MouseEventKind::Down(MouseButton::Right) => {
                self.pointer.cancel();
                None
            }
            MouseEventKind::Moved | MouseEventKind::Drag(_) => {
                self.pointer.hover(target);
                None
            }
            _ => None,
        };
        self.take(pointed?)
    }

    fn take(&mut self, pointed: Pointed) -> Option<EnteredLine> {
        match pointed {
            Pointed::Answer(line) => return Some(Some(line)),
            Pointed::Start(start) => self.terminal.editor.set(start),
        }
        self.viewport.reveal_end();
        None
    }
}

fn stepper_command(key: KeyCode) -> Option<&'static str> {
    match key {
        KeyCode::Left | KeyCode::Up => Some("prev"),
        KeyCode::Right | KeyCode::Down => Some("next"),
        KeyCode::Home => Some("start"),
        KeyCode::End => Some("end"),
        _ => None,
    }
}
