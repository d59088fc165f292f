//! Aligned columns.

use super::styled::{Span, Styled};

/// The first cell of a row is its label, which a renderer repeats if it has to cut the table.
#[derive(Clone, Debug)]
pub struct Table<Cell = Span> {
    pub rows: Vec<Vec<Cell>>,
    /// Spaces between columns.
    pub spacing: usize,
    /// Which columns hold words, and so are aligned left.
    pub is_left: fn(usize) -> bool,
}

impl<Cell> Table<Cell> {
    pub fn of_numbers(spacing: usize) -> Self {
        Self::new(spacing, |_| false)
    }

    pub fn new(spacing: usize, is_left: fn(usize) -> bool) -> Self {
        Self { rows: Vec::new(), spacing, is_left }
    }

    pub fn row(&mut self, label: Cell, cells: impl IntoIterator<Item = Cell>) {
        self.rows.push(std::iter::once(label).chain(cells).collect());
    }
}

/// A table in an author's text. Its first row is the header.
#[derive(Clone, Debug)]
pub struct TextTable {
    pub rows: Vec<Vec<Styled>>,
    pub alignments: Vec<Align>,
}

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}
