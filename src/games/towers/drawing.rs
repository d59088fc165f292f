//! The towers as a picture.

use super::workbench::workbench;
use super::{Lift, Towers};
use crate::game::{Alone, Drawing, Move, Side, Turn, Workbench};
use crate::page::{Figure, FigurePart, Layout, Piece, Spot};
use crate::text::{joined, letter};

impl Drawing for Alone<'_, Towers> {
    fn workbench(&self) -> Workbench {
        workbench(self)
    }

    fn figure(&self, last: Option<&Turn>) -> Figure {
        let mut parts = Vec::new();
        let mut words = Vec::new();
        for (index, (stack, was)) in self.stacks.iter().zip(&self.before(last).stacks).enumerate() {
            let stone = |level| match stack.get(level) {
                Some(&colour) => Piece::Stone { is_dark: colour == Side::Black },
                None => Piece::Vacated,
            };
            let name = letter(index);
            let stones = joined(stack.iter().map(|colour| colour.keyword()), ", ");
            words.push(if stack.is_empty() {
                format!("Tower {name} is gone.")
            } else {
                format!("Tower {name}, from the bottom: {stones}.")
            });
            parts.push(FigurePart::new(name, (0..was.len()).map(stone)));
        }
        Figure { layout: Layout::Stacks, parts, words }
    }

    fn gesture(&self, legal: &Move) -> Vec<Spot> {
        let lift: &Lift = legal.action();
        vec![Spot { part: lift.tower, piece: lift.stone }]
    }
}
