//! The line that is being typed, and the lines before it.

use console::{measure_text_width, truncate_str};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::failure::Done;
use super::keyboard::{Keyboard, is_end_of_input};
use crate::runner::MAX_LINE;
use crate::view::printable;

#[derive(Default)]
pub struct Editor {
    input: Input,
    /// Letters that have yet to go in at the cursor. One by one, a paste would take quadratic time.
    arrived: String,
    history: Vec<String>,
    /// How many lines back the one on show is, and what was typed before it was recalled.
    recalled: usize,
    draft: String,
}

/// How a prompt ends: with a line, or with `None` at the end of input.
pub type EnteredLine = Option<String>;

impl Editor {
    pub fn is_empty(&self) -> bool {
        self.input.value().is_empty() && self.arrived.is_empty()
    }

    pub fn has_history(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn set(&mut self, line: String) {
        self.input = Input::new(line);
    }

    /// `None` until the prompt ends.
    pub fn press(&mut self, key: KeyEvent) -> Option<EnteredLine> {
        let usual = match key.code {
            KeyCode::Tab => Some(InputRequest::InsertChar(' ')),
            _ => to_input_request(&Event::Key(key)),
        };
        if let Some(InputRequest::InsertChar(letter)) = usual {
            // One byte past the limit is enough for the line to be refused.
            let has_room = self.input.value().len() + self.arrived.len() <= MAX_LINE;
            self.arrived.extend(has_room.then_some(letter));
            return None;
        }
        self.take_in();
        let request = match (key.code, key.modifiers) {
            (KeyCode::Enter, _) => return Some(Some(self.enter())),
            _ if is_end_of_input(key) && self.is_empty() => return Some(None),
            _ if is_end_of_input(key) => InputRequest::DeleteNextChar,
            (KeyCode::Up, _) | (KeyCode::Char('p'), KeyModifiers::CONTROL) => {
                return self.recall(self.recalled + 1);
            }
            (KeyCode::Down, _) | (KeyCode::Char('n'), KeyModifiers::CONTROL) => {
                return self.recall(self.recalled.checked_sub(1)?);
            }
            (KeyCode::Esc, _) => {
                self.recalled = 0;
                InputRequest::DeleteLine
            }
            (KeyCode::Char('b') | KeyCode::Left, KeyModifiers::ALT) => InputRequest::GoToPrevWord,
            (KeyCode::Char('f') | KeyCode::Right, KeyModifiers::ALT) => InputRequest::GoToNextWord,
            (KeyCode::Char('d'), KeyModifiers::ALT) => InputRequest::DeleteNextWord,
            _ => usual?,
        };
        self.input.handle(request);
        None
    }

    fn take_in(&mut self) {
        let arrived = std::mem::take(&mut self.arrived);
        let cursor = self.input.cursor();
        let letters = || self.input.value().chars();
        let line = letters().take(cursor).chain(arrived.chars()).chain(letters().skip(cursor));
        self.input = Input::new(line.collect()).with_cursor(cursor + arrived.chars().count());
    }

    fn enter(&mut self) -> String {
        let line = self.input.value_and_reset();
        if !line.is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        self.recalled = 0;
        line
    }

    fn recall(&mut self, back: usize) -> Option<EnteredLine> {
        let index = self.history.len().checked_sub(back)?;
        if self.recalled == 0 {
            self.draft = self.input.value().to_owned();
        }
        self.recalled = back;
        self.set(self.history.get(index).unwrap_or(&self.draft).clone());
        None
    }

    /// The label and as much of the line as fits around the cursor, and the cursor's column.
    pub fn row(&mut self, label: &str, columns: usize) -> (String, usize) {
        self.take_in();
        let label = truncate_str(label, columns.saturating_sub(2), "");
        let room = columns.saturating_sub(measure_text_width(&label) + 1);
        let line = self.input.value();
        let cursor = self.input.cursor();
        let mut before: String =
            line.chars().take(cursor).skip(cursor.saturating_sub(room)).collect();
        while measure_text_width(&printable(&before)) > room {
            before.remove(0);
        }
        let start = format!("{label}{}", printable(&before));
        let after = printable(&line.chars().skip(cursor).take(room).collect::<String>());
        let row = truncate_str(&format!("{start}{after}"), columns - 1, "").into_owned();
        (row, measure_text_width(&start))
    }

    /// A prompt on the line where the cursor is.
    pub fn read_line(&mut self, label: &str, mut columns: usize) -> Done<EnteredLine> {
        let keyboard = Keyboard::open()?;
        loop {
            let (row, column) = self.row(label, columns);
            keyboard.draw(&format!("\r{row}\x1b[K\x1b[{}G", column + 1), false)?;
            match keyboard.next()? {
                Event::Resize(width @ 1.., _) => columns = width.into(),
                Event::Key(key) if let Some(entered) = self.press(key) => {
                    return keyboard.draw("\r\n", false).map(|()| entered);
                }
                _ => {}
            }
        }
    }
}
