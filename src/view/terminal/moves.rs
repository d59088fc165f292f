//! The list of a game's moves, and the banner of its result.

use console::measure_text_width;

use super::lights::Brush;
use super::renderer::{MARGIN, Renderer};
use crate::page::{Block, Ink, MoveList, MoveRow, Span};
use crate::runner::PlaceInLine;
use crate::view::pointing::Target;

const WIDTH_FOR_A_COLUMN: usize = 60;

impl Brush<'_> {
    /// As many moves around the current one as have room.
    pub(super) fn moves(&self, list: &MoveList) -> Vec<String> {
        let merits = list.rows.iter().filter_map(|row| row.merit.as_ref());
        let width = merits.map(|merit| merit.text.len()).max().unwrap_or(0);
        let mut lines = self.move_row(list, list.current, width);
        if lines.len() > self.rows_for_moves {
            return Vec::new();
        }
        for distance in 1..list.rows.len() {
            let later = Some(list.current + distance).filter(|&index| index < list.rows.len());
            for index in [list.current.checked_sub(distance), later].into_iter().flatten() {
                let row = self.move_row(list, index, width);
                if lines.len() + row.len() > self.rows_for_moves {
                    return lines;
                }
                let place = if index < list.current { 0 } else { lines.len() };
                lines.splice(place..place, row);
            }
        }
        lines
    }

    /// `width` is that of the longest merit.
    fn move_row(&self, list: &MoveList, index: usize, width: usize) -> Vec<String> {
        let renderer = self.renderer;
        let MoveRow { words, merit } = &list.rows[index];
        let is_current = index == list.current && !renderer.words;
        let pointer = if is_current { "›" } else { " " };
        let digits = list.rows.len().to_string().len().max(2);
        let label = format!("{:>width$}", list.label(index), width = digits + 1);
        let label = renderer.paint(&label, if is_current { Ink::Reversed } else { Ink::Dim });
        let mut first = format!("{} {label} ", renderer.paint(pointer, Ink::Bold));
        let mut text = renderer.inline(words);
        let Span { text: merit, ink, .. } = merit.clone().unwrap_or_default();
        // In a column of its own, a slip is found at a glance.
        if renderer.fits(WIDTH_FOR_A_COLUMN) && !renderer.words && width > 0 {
            first += &renderer.paint(&format!("{merit:width$}  "), ink);
        } else if !merit.is_empty() {
            text += &renderer.paint(&format!(" ({merit})"), ink);
        }
        let lines = renderer.wrap(&text, &first, &" ".repeat(measure_text_width(&first)));
        lines.into_iter().map(|line| self.marked(Target::Item(index), line)).collect()
    }
}

impl Renderer {
    /// The line above a prompt at which the student can step.
    pub fn stepper_keys(&self, place: &PlaceInLine) -> Vec<String> {
        let steps: &[&str] = if self.redraws {
            &["step with the arrow keys, Home and End"]
        } else {
            &["next", "prev", "start", "end", "show <number>"]
        };
        let keys = steps.iter().copied().chain(place.can_play_on.then_some("play on"));
        self.lines(&[Block::Keys(keys.map(str::to_owned).collect())])
    }

    /// Only a win has stars.
    pub(super) fn banner(&self, Span { text, ink, .. }: &Span) -> Vec<String> {
        let flourish = if *ink == Ink::Good { "★ ★ ★" } else { "─────" };
        let line = format!("{flourish}  {}  {flourish}", text.to_uppercase());
        self.wrap(&self.paint(&line, *ink), MARGIN, MARGIN)
    }
}
