//! A compiled picture in one of its turnings, which is laid on a board.

use super::Turned;
use crate::lang::Frame;
use crate::text::{Board, HOLE, Square, squares_up_to};

#[derive(Clone)]
pub struct Stencil {
    pub width: i64,
    pub height: i64,
    /// In the order in which they were written, so a letter is bound before it is repeated.
    pub cells: Vec<StencilCell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StencilCell {
    /// From the stencil's bottom left corner.
    pub right: i64,
    pub up: i64,
    pub(super) before: Content,
    pub(super) after: Content,
    /// Whether the letter before the arrow stands here for the first time.
    pub(super) binds: bool,
    /// The slot of the letter after its `@`.
    pub(super) place: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    /// `?`, which matches anything and changes nothing.
    Any,
    Symbol(char),
    /// A small letter, by its slot.
    Letter(usize),
}

impl Content {
    fn symbol(self) -> Option<char> {
        if let Self::Symbol(symbol) = self { Some(symbol) } else { None }
    }

    pub(super) fn code(self, frame: &Frame) -> Option<i64> {
        match self {
            Self::Any => None,
            Self::Symbol(symbol) => Some(symbol as i64),
            Self::Letter(slot) => Some(frame.slots[slot]),
        }
    }
}

impl StencilCell {
    /// The symbol that must stand here, if the picture spells it out.
    pub fn before(&self) -> Option<char> {
        self.before.symbol()
    }

    /// The symbol that a move leaves here, if the picture spells it out.
    pub fn after(&self) -> Option<char> {
        self.after.symbol()
    }

    pub fn is_any(&self) -> bool {
        self.before == Content::Any
    }

    pub fn is_named(&self) -> bool {
        self.place.is_some()
    }

    /// Where it lies, if the stencil's bottom left is on `corner`.
    #[inline]
    pub fn square(&self, corner: Square) -> Square {
        Square { col: corner.col + self.right, row: corner.row + self.up }
    }

    #[inline]
    fn matches(&self, found: char, frame: &mut Frame) -> bool {
        match self.before {
            Content::Any => true,
            Content::Symbol(symbol) => found == symbol,
            Content::Letter(slot) if self.binds => {
                frame.slots[slot] = found as i64;
                found != HOLE
            }
            Content::Letter(slot) => frame.slots[slot] == found as i64,
        }
    }
}

impl Stencil {
    /// There is at least one cell. They are shifted into the corner.
    pub(super) fn new(mut cells: Vec<StencilCell>) -> Self {
        let leftmost = cells.iter().map(|cell| cell.right).min().unwrap_or_default();
        let lowest = cells.iter().map(|cell| cell.up).min().unwrap_or_default();
        for cell in &mut cells {
            cell.right -= leftmost;
            cell.up -= lowest;
        }
        let width = cells.iter().map(|cell| cell.right + 1).max().unwrap_or_default();
        let height = cells.iter().map(|cell| cell.up + 1).max().unwrap_or_default();
        Self { width, height, cells }
    }

    /// The cells that a move rewrites.
    pub fn changed(&self) -> impl Iterator<Item = &StencilCell> {
        self.cells.iter().filter(|cell| cell.after != Content::Any && cell.after != cell.before)
    }

    /// Itself and its turned copies, each once.
    pub(super) fn turnings(self, turned: Turned) -> Vec<Self> {
        if turned == Turned::None {
            return vec![self];
        }
        let is_line = self.width == 1 || self.height == 1;
        let diagonal = (turned == Turned::All && is_line)
            .then(|| self.moved(|right, up| (right - up, right + up)));
        let mut all: Vec<Self> = Vec::new();
        for mut copy in [self].into_iter().chain(diagonal) {
            for _ in 0..4 {
                if !all.iter().any(|earlier| earlier.is_like(&copy)) {
                    all.push(copy.clone());
                }
                copy = copy.moved(|right, up| (-up, right));
            }
        }
        all
    }

    fn moved(&self, to: impl Fn(i64, i64) -> (i64, i64)) -> Self {
        let moved = |cell: &StencilCell| {
            let (right, up) = to(cell.right, cell.up);
            StencilCell { right, up, ..*cell }
        };
        Self::new(self.cells.iter().map(moved).collect())
    }

    fn is_like(&self, other: &Self) -> bool {
        self.cells.iter().all(|cell| other.cells.contains(cell))
    }

    /// The squares for its bottom left corner that keep it inside the board's rectangle.
    pub fn corners(&self, board: Board) -> impl Iterator<Item = Square> + use<> {
        squares_up_to(board.cols as i64 + 1 - self.width, board.rows as i64 + 1 - self.height)
    }

    /// Whether it matches there. If so, its letters have their values.
    #[inline]
    pub(super) fn fits(&self, board: Board, corner: Square, frame: &mut Frame) -> bool {
        let far = Square { col: corner.col + self.width - 1, row: corner.row + self.height - 1 };
        let fits = board.index(far).is_some()
            && self.cells.iter().all(|cell| {
                board.at(cell.square(corner)).is_some_and(|found| cell.matches(found, frame))
            });
        if fits {
            self.name_squares(corner, frame);
        }
        fits
    }

    pub(super) fn name_squares(&self, corner: Square, frame: &mut Frame) {
        for cell in &self.cells {
            if let Some(slot) = cell.place {
                frame.slots[slot] = cell.square(corner).number().unwrap_or_default();
            }
        }
    }
}
