//! The board as a picture.

use super::workbench::workbench;
use super::{Board, Column, Slide};
use crate::game::{Alone, Drawing, Move, Side, Turn, Workbench};
use crate::page::{Figure, FigurePart, Layout, Piece, Spot};
use crate::text::letter;

impl Drawing for Alone<'_, Board> {
    fn workbench(&self) -> Workbench {
        workbench(self)
    }

    fn figure(&self, last: Option<&Turn>) -> Figure {
        let last = last.map(|turn| turn.played.action::<Slide>());
        let mut words = vec![format!("A Nimr board with rows 1 to {}.", self.rows)];
        let mut parts = Vec::new();
        for (index, &Column { red, blue }) in self.columns.iter().enumerate() {
            let slide = last.filter(|slide| slide.column == index);
            let token = |letter, side: Side, row| Piece::Token {
                letter,
                ink: side.ink(),
                has_landed: slide.is_some_and(|slide| slide.to == row),
            };
            let field = |row| match slide {
                _ if row == red => token('R', Side::Red, row),
                _ if row == blue => token('B', Side::Blue, row),
                Some(slide) if row == slide.from => Piece::Vacated,
                _ => Piece::Empty,
            };
            parts.push(FigurePart::new(letter(index), (1..=self.rows).map(field)));
            words.push(format!("Column {}: RED on row {red}, BLUE on row {blue}.", letter(index)));
        }
        Figure { layout: Layout::Board { first_row: 1 }, parts, words }
    }

    fn gesture(&self, legal: &Move) -> Vec<Spot> {
        let slide: &Slide = legal.action();
        [slide.from, slide.to].map(|row| Spot { part: slide.column, piece: row as usize }).into()
    }
}
