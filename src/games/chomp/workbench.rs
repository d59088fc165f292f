//! Setting up a bar.

use super::{Bar, Bite};
use crate::game::{Alone, Drawing, Edit, Workbench, appended};
use crate::page::{FigurePart, Piece};
use crate::text::{joined, letter};

/// The least room, in columns and rows, so that the picture seldom changes its size.
const ROOM: [usize; 2] = [6, 5];

pub fn workbench(bar: &Alone<Bar>) -> Workbench {
    let rows = &bar.rows;
    let width = ROOM[0].max(rows[0] + 1);
    let height = ROOM[1].max(rows.len() + 1);
    let mut bench = Workbench::new(bar.figure(None));
    let parts = &mut bench.figure.parts;
    parts.extend((parts.len()..width).map(|column| FigurePart::new(letter(column), [])));
    parts.iter_mut().for_each(|part| part.pieces.resize(height, Piece::Empty));
    let mut edits = Vec::new();
    for column in 0..width {
        for square in (0..height).map(|row| Bite { column, row }) {
            let (verb, result) = match square {
                Bite::POISON => continue,
                _ if bar.has(square) => ("Remove", bar.after(square).rows.into_vec()),
                _ => ("Add", filled_up_to(rows, square)),
            };
            let name = format!("{verb} square {square}");
            edits.push(Edit::at(column, square.row + 1, name, written(&result)));
        }
    }
    bench.add_tool(
        "Squares",
        "Pick a free place to fill the bar up to it, or a square to bite.",
        edits,
    );
    let longer = Vec::from_iter(rows.iter().map(|length| length + 1));
    let shorter = Vec::from_iter(rows.iter().map(|&length| length.min(rows[0] - 1)));
    bench.add_button("Add a column", written(&longer));
    bench.add_button("Remove a column", written(&shorter));
    bench.add_button("Add a row", written(&appended(rows, rows[rows.len() - 1])));
    bench.add_button("Remove a row", written(&rows[..rows.len() - 1]));
    bench
}

/// The rows with that square, and with all those below it and to its left.
fn filled_up_to(rows: &[usize], square: Bite) -> Vec<usize> {
    let mut rows = rows.to_vec();
    rows.resize(rows.len().max(square.row + 1), 0);
    rows[..=square.row].iter_mut().for_each(|length| *length = (square.column + 1).max(*length));
    rows
}

pub fn written(rows: &[usize]) -> String {
    format!("chomp {}", joined(rows, " "))
}
