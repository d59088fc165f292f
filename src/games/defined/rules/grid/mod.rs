//! Games on a grid, whose rules are small pictures.

mod change;
mod geometry;
mod pattern;
mod stencil;
mod symmetry;
mod syntax;

use strum::{EnumString, IntoStaticStr, VariantNames};

pub use change::Change;
pub use geometry::{Geometry, have_telling_names};
pub use pattern::GridPattern;
pub use stencil::Stencil;
pub use symmetry::{Images, Symmetry};

use super::shape::BLANK;
use super::source::SourceText;
use crate::game::PositionError;
use crate::text::{Board, HOLE, Square};

/// Which copies of a picture count too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Turned {
    #[default]
    None,
    Quarters,
    /// The diagonals too, where the picture is a line.
    All,
}

pub struct Grid {
    pub symbols: Vec<(char, String)>,
    /// For the pictures that do not say.
    pub turned: Turned,
    /// The small board that is repeated to make one of a given size.
    fill: Option<Vec<i64>>,
}

impl Grid {
    pub fn new(
        symbols: Vec<(char, String)>,
        turned: Turned,
        fill: Option<SourceText>,
    ) -> Result<Self, PositionError> {
        let mut grid = Self { symbols, turned, fill: None };
        grid.fill = match fill {
            Some(text) => Some(syntax::fill(&text.text, &grid).map_err(|fault| text.blame(fault))?),
            None => grid.holds(BLANK).then(|| vec![BLANK as i64]),
        };
        Ok(grid)
    }

    /// Whether this may stand on a board.
    fn holds(&self, cell: char) -> bool {
        cell == HOLE || self.symbols.iter().any(|&(symbol, _)| symbol == cell)
    }

    /// The board that a size such as `3x4` stands for, if the game has one.
    pub fn filled(&self, rows: usize, cols: usize) -> Option<Vec<i64>> {
        let tile = Board::of(self.fill.as_ref()?);
        let width = tile.cols as i64;
        let height = tile.rows as i64;
        Some(Board::cells_from(rows, cols, |Square { col, row }| {
            let from_top = rows as i64 - row;
            let on_tile = Square { col: (col - 1) % width + 1, row: height - from_top % height };
            tile.at(on_tile).unwrap_or(HOLE)
        }))
    }

    /// An empty board goes by its size.
    pub fn written(&self, cells: &[i64]) -> String {
        let board = Board::of(cells);
        let is_empty = board.squares().all(|square| board.at(square) == Some(BLANK));
        if is_empty && self.fill.as_deref() == Some(&[BLANK as i64]) {
            format!("{}x{}", board.rows, board.cols)
        } else {
            cells.iter().map(|&code| char::from(code as u8)).collect()
        }
    }
}
