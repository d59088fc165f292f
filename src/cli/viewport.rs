//! Drawing lines over the whole window, and scrolling them if there are too many.

use std::fmt::Write;

use console::{measure_text_width, truncate_str};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{Event, KeyCode, MouseEvent, MouseEventKind};
use crossterm::terminal::{Clear, ClearType};

use crate::page::Ink;
use crate::view::{Canvas, Renderer, Target};

const WHEEL_ROWS: usize = 3;

pub struct Viewport {
    renderer: Renderer,
    rows: usize,
    /// The first line in view. It starts as far down as it can be.
    top: usize,
    /// What each row shows. Only those that change are drawn again.
    drawn: Vec<String>,
}

impl Viewport {
    pub fn new(renderer: Renderer, rows: usize) -> Self {
        Self { renderer, rows, top: usize::MAX, drawn: Vec::new() }
    }

    /// The first line in view stays.
    pub fn resize(&mut self, renderer: Renderer, rows: usize) {
        *self = Self { top: self.top, ..Self::new(renderer, rows) };
    }

    /// Brings a line into view, clear of the notes that say there is more.
    pub fn reveal(&mut self, line: usize) {
        let margin = usize::from(self.has_notes());
        let lowest = (line + margin + 1).saturating_sub(self.rows);
        self.top = self.top.min(line.saturating_sub(margin)).max(lowest);
    }

    pub fn reveal_end(&mut self) {
        self.top = usize::MAX;
    }

    /// Returns whether the event was one that scrolls.
    pub fn scroll(&mut self, event: &Event) -> bool {
        let page = self.rows.div_ceil(2);
        self.top = match event {
            Event::Key(key) if key.code == KeyCode::PageUp => self.top.saturating_sub(page),
            Event::Key(key) if key.code == KeyCode::PageDown => self.top.saturating_add(page),
            Event::Mouse(MouseEvent { kind: MouseEventKind::ScrollUp, .. }) => {
                self.top.saturating_sub(WHEEL_ROWS)
            }
            Event::Mouse(MouseEvent { kind: MouseEventKind::ScrollDown, .. }) => {
                self.top.saturating_add(WHEEL_ROWS)
            }
            _ => return false,
        };
        true
    }

    pub fn target_under(&self, mouse: MouseEvent, canvas: &Canvas) -> Option<Target> {
        let row = usize::from(mouse.row);
        let is_line = row < self.rows && self.note(row, canvas).is_none();
        canvas.at(self.top.checked_add(row).filter(|_| is_line)?, mouse.column.into())
    }

    pub fn overflows(&self, canvas: &Canvas) -> bool {
        canvas.lines.len() > self.rows
    }

    fn has_notes(&self) -> bool {
        self.rows > 4
    }

    fn note(&self, row: usize, canvas: &Canvas) -> Option<&'static str> {
        let is_more_below = self.top.saturating_add(self.rows) < canvas.lines.len();
        match row {
            _ if !self.has_notes() => None,
            0 if self.top > 0 => Some("(more above: scroll, or press Page Up)"),
            _ if row + 1 == self.rows && is_more_below => {
                Some("(more below: scroll, or press Page Down)")
            }
            _ => None,
        }
    }

    /// What to write for the window to show the canvas, with the cursor at a line and column.
    pub fn update(&mut self, canvas: &Canvas, cursor: Option<(usize, usize)>) -> String {
        self.top = self.top.min(canvas.lines.len().saturating_sub(self.rows));
        let columns = self.renderer.columns;
        let shown = |(row, line): (usize, &String)| {
            let note = self.note(row, canvas).map(|note| self.renderer.paint(note, Ink::Dim));
            truncate_str(note.as_ref().unwrap_or(line), columns, "").into_owned()
        };
        let lines = canvas.lines[self.top..].iter().take(self.rows).enumerate();
        let rows: Vec<String> = lines.map(shown).collect();
        let at = |row: usize, column: usize| MoveTo(column as u16, row as u16);
        let mut text = Hide.to_string();
        if rows.len() < self.rows {
            let _ = write!(text, "{}{}", at(rows.len(), 0), Clear(ClearType::FromCursorDown));
        }
        for (row, line) in rows.iter().enumerate() {
            if self.drawn.get(row) != Some(line) {
                let _ = write!(text, "{}{line}", at(row, 0));
                // In the last column, some terminals would erase the last letter.
                if measure_text_width(line) < columns {
                    let _ = write!(text, "{}", Clear(ClearType::UntilNewLine));
                }
            }
        }
        let in_view = |(line, column): (usize, usize)| {
            Some(at(line.checked_sub(self.top).filter(|&row| row < self.rows)?, column))
        };
        let _ = match cursor.and_then(in_view) {
            Some(place) => write!(text, "{place}{Show}"),
            None => write!(text, "{}", at(rows.len().min(self.rows - 1), 0)),
        };
        self.drawn = rows;
        text
    }
}
