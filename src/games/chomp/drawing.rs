//! The bar as a picture.

use super::workbench::workbench;
use super::{Bar, Bite};
use crate::game::{Alone, Drawing, Move, Turn, Workbench};
use crate::page::{Figure, FigurePart, Ink, Layout, Piece, Spot};
use crate::text::{letter, series};

impl Drawing for Alone<'_, Bar> {
    fn workbench(&self) -> Workbench {
        workbench(self)
    }

    fn figure(&self, last: Option<&Turn>) -> Figure {
        let before = self.before(last);
        let piece = |square| match square {
            Bite::POISON => Piece::Token { letter: 'X', ink: Ink::Bad, has_landed: false },
            _ if self.has(square) => Piece::Square,
            _ if before.has(square) => Piece::Vacated,
            _ => Piece::Empty,
        };
        let part = |column| {
            FigurePart::new(
                letter(column),
                (0..before.rows.len()).map(|row| piece(Bite { column, row })),
            )
        };
        Figure {
            layout: Layout::Board { first_row: 1 },
            parts: (0..before.rows[0]).map(part).collect(),
            words: vec![format!(
                "Squares in each row, from row 1 with the poison at A1: {}.",
                series(&self.rows)
            )],
        }
    }

    fn gesture(&self, legal: &Move) -> Vec<Spot> {
        let bite: &Bite = legal.action();
        vec![Spot { part: bite.column, piece: bite.row + 1 }]
    }
}
