//! Games on a grid, whose moves are shown, pointed at and typed by the squares that they change.

mod figure;
mod reading;
mod refusal;
mod tiling;

pub use figure::{figure, in_words};
pub use reading::{Line, read_move};

use crate::games::defined::rules::{BLANK, Rule};
use crate::page::Spot;
use crate::text::{Board, Square, series};

/// What a move does to a board.
pub struct Change<'a> {
    before: Board<'a>,
    after: Board<'a>,
    pub squares: Vec<Square>,
}

impl<'a> Change<'a> {
    pub fn of(before: &'a [i64], after: &'a [i64]) -> Self {
        let before = Board::of(before);
        Self { before, after: Board::of(after), squares: before.changed(after) }
    }

    /// Where a piece starts and lands, if one does, and all else that changes is taken.
    fn path(&self) -> Option<[Square; 2]> {
        let filled = self.squares.iter().filter(|&&square| self.after.at(square) != Some(BLANK));
        let [&to] = Vec::from_iter(filled)[..] else { return None };
        let starts = self.squares.iter().filter(|&&from| self.before.at(from) == self.after.at(to));
        // A peg that is jumped over lies nearer than the one that jumps.
        let distance = |from: &&Square| from.col.abs_diff(to.col) + from.row.abs_diff(to.row);
        Some([*starts.max_by_key(distance)?, to])
    }

    /// The squares that stand for the move, those that it empties first.
    pub fn picks(&self) -> Vec<Square> {
        let mut squares = self.path().map_or_else(|| self.squares.clone(), Vec::from);
        squares.sort_by_key(|&square| self.after.at(square) != Some(BLANK));
        squares
    }

    /// Starts with a verb.
    pub fn in_words(&self) -> String {
        let all = series(&self.squares);
        let are_blank = |board: Board| self.squares.iter().all(|&at| board.at(at) == Some(BLANK));
        let symbol = |square| self.after.at(square).unwrap_or(BLANK);
        if let Some([from, to]) = self.path() {
            let is_taken = |at: &&Square| **at != from && self.before.at(**at) != Some(BLANK);
            let taken = series(self.squares.iter().filter(is_taken));
            let moved = format!("moves {} from {from} to {to}", symbol(to));
            return if taken.is_empty() {
                moved
            } else {
                format!("{moved} and captures on {taken}")
            };
        }
        match self.squares[..] {
            [] => "changes no square".to_owned(),
            [only] if are_blank(self.before) => format!("puts {} on {only}", symbol(only)),
            _ if are_blank(self.before) => format!("covers {all}"),
            _ if are_blank(self.after) => format!("clears {all}"),
            _ => format!("changes {all}"),
        }
    }
}

/// The squares of a move in the corner, where there is one rule, so that they are enough.
pub fn example(rules: &[Rule]) -> Option<Vec<Square>> {
    let [rule] = rules else { return None };
    let mut cells = Vec::from_iter(rule.stencils().first()?.changed());
    cells.sort_by_key(|cell| (cell.after() != Some(BLANK), cell.right, cell.up));
    let squares = Vec::from_iter(cells.iter().map(|cell| cell.square(Square::A1)));
    (!cells.is_empty()).then_some(squares)
}

pub fn spot(Square { col, row }: Square) -> Spot {
    Spot { part: col as usize - 1, piece: row as usize }
}
