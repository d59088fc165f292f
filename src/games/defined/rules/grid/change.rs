//! Rules with their letters filled in, which is all that is needed to reason about them.

use super::pattern::GridPattern;
use super::stencil::{Content, Stencil};
use super::symmetry::Symmetry;
use crate::lang::Frame;
use crate::text::Square;

/// A game whose rules stand for more is searched as it is.
pub const MOST_CHANGES: usize = 256;
const FUEL: u64 = 100_000;

/// One picture of symbols and `?`, and what a move makes of it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change {
    pub width: i64,
    pub height: i64,
    /// In order. A `?` is left out.
    pub cells: Vec<ChangedCell>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChangedCell {
    /// As if the picture were a board.
    pub square: Square,
    pub before: char,
    pub after: char,
}

/// One way to give a stencil's letters their values.
pub struct Instance<'a> {
    pub stencil: &'a Stencil,
    pub frame: Frame,
    pub change: Change,
}

impl Change {
    /// Whether it has no margin of `?`, by which it could tell where the board ends.
    pub fn is_tight(&self) -> bool {
        let touches = |is_on_edge: &dyn Fn(Square) -> bool| {
            self.cells.iter().any(|cell| is_on_edge(cell.square))
        };
        touches(&|square| square.col == 1)
            && touches(&|square| square.row == 1)
            && touches(&|square| square.col == self.width)
            && touches(&|square| square.row == self.height)
    }

    pub fn image(&self, symmetry: Symmetry) -> Self {
        let mut image = self.clone();
        for cell in &mut image.cells {
            cell.square = symmetry.image(cell.square, self.width, self.height);
        }
        image.cells.sort_unstable();
        if symmetry.transposes {
            std::mem::swap(&mut image.width, &mut image.height);
        }
        image
    }
}

impl GridPattern {
    /// `None` if they depend on the place, are too many, or have a fault that play may never meet.
    pub fn instances(&self) -> Option<Vec<Instance<'_>>> {
        if self.uses_coordinates {
            return None;
        }
        let letters = self.stencils[0].cells.iter().filter(|cell| cell.binds);
        let slots = Vec::from_iter(letters.filter_map(|cell| match cell.before {
            Content::Letter(slot) => Some(slot),
            _ => None,
        }));
        let mut all = Vec::new();
        let frame = &mut Frame::new(self.slots, FUEL);
        for mut digits in 0..self.symbols.len().checked_pow(slots.len() as u32)? {
            frame.spend(1, &self.span).ok()?;
            for &slot in &slots {
                frame.slots[slot] = self.symbols[digits % self.symbols.len()] as i64;
                digits /= self.symbols.len();
            }
            let are_all_known = self.clauses.each(frame, &mut |frame| {
                for stencil in &self.stencils {
                    let Some(change) = self.change(stencil, frame) else { return Ok(false) };
                    all.push(Instance { stencil, frame: frame.clone(), change });
                }
                Ok(all.len() <= MOST_CHANGES)
            });
            if are_all_known != Ok(true) {
                return None;
            }
        }
        Some(all)
    }

    fn change(&self, stencil: &Stencil, frame: &Frame) -> Option<Change> {
        let mut cells = Vec::new();
        for cell in &stencil.cells {
            let Some(code) = cell.before.code(frame) else { continue };
            let before = char::from(code as u8);
            let after = self.left_by(cell, frame).ok()?.unwrap_or(before);
            cells.push(ChangedCell { square: cell.square(Square::A1), before, after });
        }
        cells.sort_unstable();
        Some(Change { width: stencil.width, height: stencil.height, cells })
    }
}
