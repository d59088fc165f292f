//! A text of many lines with a cursor in it, and the keys that edit it.

use std::ops::Range;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use textwrap::core::display_width;

pub struct TextBox {
    letters: Vec<char>,
    cursor: usize,
    /// How many columns a row has.
    pub width: usize,
}

impl TextBox {
    /// With the cursor at the end.
    pub fn new(text: &str) -> Self {
        let letters = Vec::from_iter(text.chars());
        Self { cursor: letters.len(), letters, width: usize::MAX }
    }

    pub fn text(&self) -> String {
        self.letters.iter().collect()
    }

    pub fn press(&mut self, key: KeyEvent) {
        let is_control = key.modifiers == KeyModifiers::CONTROL;
        let is_alt = key.modifiers == KeyModifiers::ALT;
        let next = (self.cursor + 1).min(self.letters.len());
        match key.code {
            KeyCode::Char('w') if is_control => self.delete(self.word_start()..self.cursor),
            KeyCode::Char('h') if is_control => self.press(KeyCode::Backspace.into()),
            KeyCode::Char('a') if is_control => self.press(KeyCode::Home.into()),
            KeyCode::Char('e') if is_control => self.press(KeyCode::End.into()),
            KeyCode::Char(_) if is_control || is_alt => {}
            KeyCode::Char(letter) => self.insert(letter),
            KeyCode::Enter => self.insert('\n'),
            KeyCode::Tab => self.insert(' '),
            KeyCode::Backspace => self.delete(self.cursor.saturating_sub(1)..self.cursor),
            KeyCode::Delete => self.delete(self.cursor..next),
            KeyCode::Left if is_control || is_alt => self.cursor = self.word_start(),
            KeyCode::Right if is_control || is_alt => self.cursor = self.word_end(),
            KeyCode::Left => self.cursor = self.cursor.saturating_sub(1),
            KeyCode::Right => self.cursor = next,
            KeyCode::Up => self.move_by_rows(-1, self.place().1),
            KeyCode::Down => self.move_by_rows(1, self.place().1),
            KeyCode::Home if is_control => self.cursor = 0,
            KeyCode::End if is_control => self.cursor = self.letters.len(),
            KeyCode::Home => self.move_by_rows(0, 0),
            KeyCode::End => self.move_by_rows(0, usize::MAX),
            _ => {}
        }
    }

    fn insert(&mut self, letter: char) {
        self.letters.insert(self.cursor, letter);
        self.cursor += 1;
    }

    fn delete(&mut self, range: Range<usize>) {
        self.cursor = range.start;
        self.letters.drain(range);
    }

    fn word_start(&self) -> usize {
        let before = self.letters[..self.cursor].iter().rev();
        before.skip_while(|c| c.is_whitespace()).skip_while(|c| !c.is_whitespace()).count()
    }

    fn word_end(&self) -> usize {
        let after = self.letters[self.cursor..].iter();
        let rest = after.skip_while(|c| c.is_whitespace()).skip_while(|c| !c.is_whitespace());
        self.letters.len() - rest.count()
    }

    fn move_by_rows(&mut self, step: isize, column: usize) {
        let spans = self.spans();
        let row = self.place().0.checked_add_signed(step).filter(|&row| row < spans.len());
        let Some(row) = row else { return };
        let Range { start, end } = spans[row];
        // Where a row is wrapped, its end is the start of the next.
        let is_wrapped = spans.get(row + 1).is_some_and(|next| next.start == end);
        let places = start..=end - usize::from(is_wrapped);
        let fitting = places.take_while(|&place| self.width_of(start..place) <= column);
        self.cursor = fitting.last().unwrap_or(start);
    }

    fn width_of(&self, range: Range<usize>) -> usize {
        display_width(&String::from_iter(&self.letters[range]))
    }

    /// The letters of each row. A row that is too long breaks after its last space.
    fn spans(&self) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        let mut start = 0;
        let mut used = 0;
        for (index, &letter) in self.letters.iter().enumerate() {
            if letter == '\n' {
                spans.push(start..index);
                start = index + 1;
                used = 0;
                continue;
            }
            used += self.width_of(index..index + 1);
            if used > self.width && index > start {
                let space = self.letters[start..index].iter().rposition(|&c| c == ' ');
                let end = space.map_or(index, |space| start + space + 1);
                spans.push(start..end);
                start = end;
                used = self.width_of(start..index + 1);
            }
        }
        spans.push(start..self.letters.len());
        spans
    }

    pub fn rows(&self) -> Vec<String> {
        self.spans().into_iter().map(|span| String::from_iter(&self.letters[span])).collect()
    }

    /// The cursor's row and column.
    pub fn place(&self) -> (usize, usize) {
        let spans = self.spans();
        let row = spans.partition_point(|span| span.start <= self.cursor) - 1;
        (row, self.width_of(spans[row].start..self.cursor))
    }
}

#[cfg(test)]
mod tests {
    use super::KeyCode::{Backspace, Char, Down, End, Home, Up};
    use super::TextBox;

    #[test]
    fn the_cursor_moves_through_wrapped_rows_and_edits_there() {
        let mut text = TextBox::new("one two three\n\n日本語です");
        text.width = 8;
        assert_eq!(text.rows(), ["one two ", "three", "", "日本語で", "す"]);
        for code in [Up, Up, Up, Up, Up, End, Char('!'), Home, Down, Backspace] {
            text.press(code.into());
        }
        assert_eq!(text.text(), "one two!three\n\n日本語です");
    }
}
