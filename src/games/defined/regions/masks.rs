//! Boards and moves as sets of squares.

use super::squares::{Squares, bit_of};
use crate::games::defined::rules::{Change, Symmetry};
use crate::text::{Board, HOLE, MAX_SIDE, squares_up_to};

/// Some of a board: for each symbol that a rule looks for, the squares that have it. No move can
/// read or change any other square, so those are left out.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Region<const SYMBOLS: usize>([Squares; SYMBOLS]);

/// A move's picture, to be shifted to any corner.
pub struct Mask<const SYMBOLS: usize> {
    /// Each cell's symbol, and its distance from the corner.
    needs: Vec<(usize, u32)>,
    /// The same for the new symbols that it leaves.
    writes: Vec<(usize, u32)>,
    /// The corners from which it does not run off the largest board.
    corners: Squares,
    covered: Squares,
    after: Region<SYMBOLS>,
}

impl<const SYMBOLS: usize> Region<SYMBOLS> {
    const EMPTY: Self = Self([Squares::NONE; SYMBOLS]);

    pub fn of(board: Board, symbols: &[char]) -> Self {
        let mut region = Self::EMPTY;
        for (squares, &symbol) in region.0.iter_mut().zip(symbols) {
            *squares = board.squares().filter(|&square| board.at(square) == Some(symbol)).collect();
        }
        region
    }

    /// As a board of its own.
    pub fn cells(self, symbols: &[char]) -> Vec<i64> {
        let squares = || self.squares().squares();
        let rows = squares().map(|square| square.row as usize).max().unwrap_or(1);
        let cols = squares().map(|square| square.col as usize).max().unwrap_or(1);
        Board::cells_from(rows, cols, |square| {
            let has_it = |squares: &Squares| squares.squares().any(|own| own == square);
            self.0.iter().position(has_it).map_or(HOLE, |index| symbols[index])
        })
    }

    #[inline]
    fn squares(self) -> Squares {
        self.0.iter().fold(Squares::NONE, |all, &squares| all | squares)
    }

    #[inline]
    fn map(mut self, change: impl Fn(Squares) -> Squares) -> Self {
        for squares in &mut self.0 {
            *squares = change(*squares);
        }
        self
    }

    #[inline]
    pub fn within(self, kept: Squares) -> Self {
        self.map(|squares| squares & kept)
    }

    /// The same for all its shifts, and all its images under the `symmetries`.
    #[inline]
    pub fn standard(self, symmetries: &[Symmetry]) -> Self {
        let mut least = self.in_corner();
        // Transposing is slow, so it is done once, and first. That swaps the two reflections.
        let mut transposed = None;
        for &Symmetry { mut mirrors, mut flips, transposes } in symmetries {
            let mut image = self;
            if transposes {
                image = *transposed.get_or_insert_with(|| self.map(Squares::transposed));
                std::mem::swap(&mut mirrors, &mut flips);
            }
            if mirrors {
                image = image.map(Squares::mirrored);
            }
            if flips {
                image = image.map(Squares::flipped);
            }
            least = least.min(image.in_corner());
        }
        least
    }

    #[inline]
    fn in_corner(self) -> Self {
        let corner = self.squares().corner();
        self.map(|squares| squares >> corner)
    }
}

impl<const SYMBOLS: usize> Mask<SYMBOLS> {
    pub fn new(change: &Change, symbols: &[char]) -> Self {
        let index = |wanted: char| symbols.iter().position(|&symbol| symbol == wanted);
        let room = |side: i64| MAX_SIDE as i64 + 1 - side;
        let mut mask = Self {
            needs: Vec::new(),
            writes: Vec::new(),
            corners: squares_up_to(room(change.width), room(change.height)).collect(),
            covered: change.cells.iter().map(|cell| cell.square).collect(),
            after: Region::EMPTY,
        };
        for cell in &change.cells {
            let bit = bit_of(cell.square);
            mask.needs.extend(index(cell.before).map(|symbol| (symbol, bit)));
            if let Some(symbol) = index(cell.after) {
                mask.after.0[symbol] |= Squares::only(bit);
                mask.writes.extend((cell.after != cell.before).then_some((symbol, bit)));
            }
        }
        mask
    }

    pub fn size(&self) -> usize {
        self.needs.len()
    }

    /// The corners on which it matches.
    #[inline]
    pub fn matches(&self, region: &Region<SYMBOLS>) -> Squares {
        let needs = self.needs.iter();
        needs.fold(self.corners, |corners, &(symbol, bit)| corners & (region.0[symbol] >> bit))
    }

    #[inline]
    pub fn played(&self, mut region: Region<SYMBOLS>, corner: u32) -> Region<SYMBOLS> {
        let untouched = !(self.covered << corner);
        for (squares, &written) in region.0.iter_mut().zip(&self.after.0) {
            *squares = (*squares & untouched) | (written << corner);
        }
        region
    }

    /// Adds what it leaves on any of these corners, so that a square may have several symbols.
    #[inline]
    pub fn add_results(&self, corners: Squares, region: &mut Region<SYMBOLS>) {
        for &(symbol, bit) in &self.writes {
            region.0[symbol] |= corners << bit;
        }
    }

    /// The squares under it, on any of these corners.
    #[inline]
    pub fn covers(&self, corners: Squares) -> Squares {
        self.needs.iter().fold(Squares::NONE, |all, &(_, bit)| all | (corners << bit))
    }

    /// The corners from which it would cover one of these squares.
    #[inline]
    pub fn corners_over(&self, squares: Squares) -> Squares {
        self.needs.iter().fold(Squares::NONE, |all, &(_, bit)| all | (squares >> bit))
    }
}
