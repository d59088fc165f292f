//! The ways to turn or reflect a board.

use crate::text::{Board, Square};

/// Its steps are taken in the order of the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// Left becomes right.
    pub mirrors: bool,
    /// Top becomes bottom.
    pub flips: bool,
    /// Rows become columns.
    pub transposes: bool,
}

impl Symmetry {
    /// The seven that change something.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..8).map(|bits| Self {
            mirrors: bits & 1 != 0,
            flips: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// Where a square of a rectangle of this size goes.
    pub fn image(self, square: Square, width: i64, height: i64) -> Square {
        let col = if self.mirrors { width + 1 - square.col } else { square.col };
        let row = if self.flips { height + 1 - square.row } else { square.row };
        if self.transposes { Square { col: row, row: col } } else { Square { col, row } }
    }
}

/// Chooses one board to stand for all its images of the same size.
pub struct Images {
    symmetries: Vec<Symmetry>,
    /// The rows and columns that `orders` are for.
    size: (usize, usize),
    /// For each symmetry, the cell from which each cell of the image comes.
    orders: Vec<Vec<usize>>,
}

impl Images {
    pub fn new(symmetries: &[Symmetry]) -> Self {
        Self { symmetries: symmetries.to_vec(), size: (0, 0), orders: Vec::new() }
    }

    /// Makes `least` the first of the images of `cells`, in the order of a dictionary.
    pub fn find_least(&mut self, cells: &[i64], least: &mut Vec<i64>) {
        let board = Board::of(cells);
        if self.size != (board.rows, board.cols) {
            self.size = (board.rows, board.cols);
            let keeps_size =
                |symmetry: &&Symmetry| !symmetry.transposes || board.rows == board.cols;
            let kept = self.symmetries.iter().filter(keeps_size);
            self.orders = kept.map(|&symmetry| order(symmetry, board, cells.len())).collect();
        }
        cells.clone_into(least);
        for order in &self.orders {
            let image = order.iter().map(|&from| cells[from]);
            if image.clone().lt(least.iter().copied()) {
                least.clear();
                least.extend(image);
            }
        }
    }
}

/// The breaks between rows stay where they are.
fn order(symmetry: Symmetry, board: Board, length: usize) -> Vec<usize> {
    let source = |index| {
        let square = board.square(index);
        let image = symmetry.image(square, board.cols as i64, board.rows as i64);
        board.index(square).and(board.index(image)).unwrap_or(index)
    };
    (0..length).map(source).collect()
}
