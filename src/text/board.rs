//! A rectangle of symbols, whose squares are named as on a chessboard.

use std::fmt;

/// Stands where a board has no square.
pub const HOLE: char = '#';
pub const ROW_BREAK: char = '/';
/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 12;

/// In a formula a square is a number near this one, and so unlike any count.
const CORNER: i64 = 1 << 50;
/// A formula may name a square that is off the board, by less than half of this.
const SPAN: i64 = 1 << 20;

/// `a1` is in column 1 and row 1, at the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    pub col: i64,
    pub row: i64,
}

impl Square {
    pub const A1: Self = Self { col: 1, row: 1 };

    /// From a name such as `a1` or `L12`, whether or not a board has that square.
    pub fn named(name: &str) -> Option<Self> {
        let (letter, digits) = name.split_at_checked(1)?;
        let letter = letter.chars().next().filter(char::is_ascii_alphabetic)?;
        let row: u16 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        Some(Self { col: letter.to_ascii_lowercase() as i64 - 'a' as i64 + 1, row: row.into() })
    }

    /// What stands for it in a formula. `None` if it is far off any board.
    pub fn number(self) -> Option<i64> {
        let near = -SPAN / 2..SPAN / 2;
        (near.contains(&self.col) && near.contains(&self.row))
            .then(|| CORNER + (self.col + SPAN / 2) * SPAN + self.row + SPAN / 2)
    }

    pub fn from_number(number: i64) -> Option<Self> {
        let offset =
            number.checked_sub(CORNER).filter(|offset| (0..SPAN * SPAN).contains(offset))?;
        Some(Self { col: offset / SPAN - SPAN / 2, row: offset % SPAN - SPAN / 2 })
    }

    pub fn has_name(self) -> bool {
        (1..=26).contains(&self.col) && self.row >= 1
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_name() {
            write!(f, "{}{}", char::from(b'a' + self.col as u8 - 1), self.row)
        } else {
            write!(f, "square({}, {})", self.col, self.row)
        }
    }
}

/// A view of the character codes of a text such as `__#/___`, which gives the rows from the top.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub rows: usize,
    pub cols: usize,
    cells: &'a [i64],
}

impl<'a> Board<'a> {
    pub fn of(cells: &'a [i64]) -> Self {
        let cols = cells.iter().take_while(|&&cell| cell != ROW_BREAK as i64).count();
        Self { rows: (cells.len() + 1) / (cols + 1), cols, cells }
    }

    /// The cells of a board that has this symbol on each square.
    pub fn cells_from(rows: usize, cols: usize, symbol: impl Fn(Square) -> char) -> Vec<i64> {
        let mut cells = Vec::with_capacity(rows * (cols + 1));
        for row in (1..=rows as i64).rev() {
            cells.extend((1..=cols as i64).map(|col| symbol(Square { col, row }) as i64));
            cells.push(ROW_BREAK as i64);
        }
        cells.pop();
        cells
    }

    /// Where a square stands among the cells. `None` outside the rectangle.
    #[inline]
    pub fn index(self, Square { col, row }: Square) -> Option<usize> {
        let is_inside =
            (1..=self.cols as i64).contains(&col) && (1..=self.rows as i64).contains(&row);
        is_inside.then(|| (self.rows - row as usize) * (self.cols + 1) + col as usize - 1)
    }

    pub fn square(self, index: usize) -> Square {
        let col = index % (self.cols + 1) + 1;
        let row = self.rows - index / (self.cols + 1);
        Square { col: col as i64, row: row as i64 }
    }

    /// A symbol or [`HOLE`], and `None` outside the rectangle.
    #[inline]
    pub fn at(self, square: Square) -> Option<char> {
        self.index(square).map(|index| char::from(self.cells[index] as u8))
    }

    /// Those of the whole rectangle, from `a1` up each column.
    pub fn squares(self) -> impl Iterator<Item = Square> + use<> {
        squares_up_to(self.cols as i64, self.rows as i64)
    }

    /// The squares on which another board of its size differs.
    pub fn changed(self, other: &[i64]) -> Vec<Square> {
        let other = Board::of(other);
        self.squares().filter(|&square| self.at(square) != other.at(square)).collect()
    }
}

/// From `a1` up each column.
pub fn squares_up_to(cols: i64, rows: i64) -> impl Iterator<Item = Square> {
    (1..=cols).flat_map(move |col| (1..=rows).map(move |row| Square { col, row }))
}
