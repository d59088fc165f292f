//! Setting up one part of a game that is written as rules, by its shape.

use super::Sum;
use super::figure::{LARGEST_BOARD, TALLEST_STACK, is_drawn, label};
use crate::game::{Drawing, Edit, Workbench, appended, replaced};
use crate::games::defined::rules::{BLANK, Definition, Grid};
use crate::games::heaps::places_for;
use crate::page::{FigurePart, Layout, Piece};
use crate::text::{Board, HOLE, Square, capitalised};

/// The least room: on a board with one piece, and above a strip.
const FIELDS: i64 = 8;
const LEVELS: i64 = 4;

pub fn workbench(sum: &Sum) -> Workbench {
    let mut bench = Workbench::new(sum.figure(None));
    let Some((game, cells)) = sum.only_part() else { return bench };
    let part = Setting { game, cells };
    if let Some(grid) = game.shape.grid() {
        part.grid(grid, &mut bench);
    } else if !game.shape.symbols().is_empty() {
        part.symbols(&mut bench);
    } else if matches!(bench.figure.layout, Layout::Board { .. }) {
        part.piece_on_board(&mut bench);
    } else {
        part.numbers(&mut bench);
    }
    bench
}

/// The part that is being set up.
struct Setting<'a> {
    game: &'a Definition,
    cells: &'a [i64],
}

impl Setting<'_> {
    fn written(&self, cells: &[i64]) -> String {
        format!("{} {}", self.game.name, self.game.shape.written(cells))
    }

    /// A number that still has its default follows the others, as a first take follows its heap.
    fn with_cell(&self, place: usize, cell: i64) -> String {
        let mut cells = replaced(self.cells, place, cell);
        if let Some(required) = self.game.shape.required().filter(|&required| place < required) {
            let mut usual = self.cells[..required].to_vec();
            if self.game.shape.complete(&mut usual).is_ok() && usual == self.cells {
                cells.truncate(required);
            }
        }
        self.written(&cells)
    }

    /// The game's symbols with their names, the blank last.
    fn palette(&self) -> Vec<(char, String)> {
        let mut symbols = self.game.shape.symbols().to_vec();
        symbols.sort_by_key(|&(symbol, _)| symbol == BLANK);
        symbols
    }

    /// A tool that puts one symbol on any of the `places`, or clears one that has it already.
    fn add_brush(&self, (symbol, name): (char, String), places: &[Place], bench: &mut Workbench) {
        let edit = |place: &Place| {
            let (name, code) = if self.cells[place.index] != symbol as i64 {
                (format!("Make {} {name}", place.name), symbol)
            } else if symbol != BLANK {
                (format!("Clear {}", place.name), self.game.shape.symbol(BLANK as i64)?)
            } else {
                return None;
            };
            Some(Edit::at(place.part, place.piece, name, self.with_cell(place.index, code as i64)))
        };
        let edits = places.iter().filter_map(edit).collect();
        let sign =
            if symbol == BLANK || symbol == HOLE { String::new() } else { format!("{symbol}: ") };
        let advice = format!("Pick a place to make it {name}.");
        bench.add_tool(&capitalised(&format!("{sign}{name}")), &advice, edits);
    }

    fn grid(&self, grid: &Grid, bench: &mut Workbench) {
        let board = Board::of(self.cells);
        let pieces = bench.figure.parts.iter_mut().flat_map(|part| &mut part.pieces);
        pieces.filter(|piece| **piece == Piece::Hole).for_each(|piece| *piece = Piece::Spare);
        let place = |square: Square| {
            let index = board.index(square)?;
            let name = square.to_string();
            Some(Place { index, part: square.col as usize - 1, piece: square.row as usize, name })
        };
        let places = Vec::from_iter(board.squares().filter_map(place));
        for symbol in appended(&self.palette(), (HOLE, "a hole".to_owned())) {
            self.add_brush(symbol, &places, bench);
        }
        let Board { rows, cols, .. } = board;
        let is_as_filled = grid.filled(rows, cols).as_deref() == Some(self.cells);
        let new_square = self.game.shape.symbol(BLANK as i64).unwrap_or(grid.symbols[0].0);
        let resized = |rows: usize, cols: usize| {
            let kept = |square| board.at(square).unwrap_or(new_square);
            match grid.filled(rows, cols).filter(|_| is_as_filled) {
                _ if rows == 0 || cols == 0 => self.game.name.clone(),
                Some(cells) => self.written(&cells),
                None => self.written(&Board::cells_from(rows, cols, kept)),
            }
        };
        bench.add_button("Add a column", resized(rows, cols + 1));
        bench.add_button("Remove a column", resized(rows, cols - 1));
        bench.add_button("Add a row", resized(rows + 1, cols));
        bench.add_button("Remove a row", resized(rows - 1, cols));
    }

    fn symbols(&self, bench: &mut Workbench) {
        let place = |index| Place { index, part: 0, piece: index + 1, name: place_name(index) };
        let places = Vec::from_iter((0..bench.figure.parts[0].pieces.len()).map(place));
        let palette = self.palette();
        self.add_length_buttons(palette[palette.len() - 1].0 as i64, bench);
        for symbol in palette {
            self.add_brush(symbol, &places, bench);
        }
    }

    fn add_length_buttons(&self, new_cell: i64, bench: &mut Workbench) {
        bench.add_button("Add a place", self.written(&appended(self.cells, new_cell)));
        let shorter = &self.cells[..self.cells.len().saturating_sub(1)];
        bench.add_button("Remove a place", self.written(shorter));
    }

    fn piece_on_board(&self, bench: &mut Workbench) {
        let [width, height] =
            [0, 1].map(|axis| (self.cells[axis] + 2).clamp(FIELDS, LARGEST_BOARD[axis]) as usize);
        let parts = &mut bench.figure.parts;
        parts.extend((parts.len()..=width).map(|x| FigurePart::new(x.to_string(), [])));
        let height = height.max(parts[0].pieces.len() - 1);
        let mut edits = Vec::new();
        for (x, column) in parts.iter_mut().enumerate() {
            column.pieces.resize(height + 1, Piece::Empty);
            for y in (0..=height).filter(|&y| !column.pieces[y].is_there()) {
                let name = format!("Put the piece on ({x}, {y})");
                edits.push(Edit::at(x, y + 1, name, self.written(&[x as i64, y as i64])));
            }
        }
        bench.add_tool("Piece", "Pick the field for the piece.", edits);
    }

    /// A number that is drawn as counters is set on them, and any other by buttons.
    fn numbers(&self, bench: &mut Workbench) {
        let is_strip = matches!(bench.figure.layout, Layout::Strip);
        let tallest = self.cells.iter().copied().max().unwrap_or(0);
        let mut edits = Vec::new();
        for (place, &count) in self.cells.iter().enumerate() {
            let name = match label(self.game, place) {
                Some(label) if label.parse::<usize>().is_err() => label,
                Some(_) => place_name(place),
                None => "the heap".to_owned(),
            };
            let has_counters = bench.figure.parts[place].pieces.len() as i64 == count
                && is_drawn(self.game, place);
            if has_counters {
                let places = if is_strip {
                    (tallest + 1).clamp(LEVELS, TALLEST_STACK) as usize
                } else {
                    places_for(count as u64)
                };
                let result = |count| self.with_cell(place, count as i64);
                edits.extend(bench.counting(place, &name, places, result));
            } else {
                let more = self.with_cell(place, count.saturating_add(1));
                bench.add_button(format!("{} + 1", capitalised(&name)), more);
                let fewer = self.with_cell(place, count - 1);
                bench.add_button(format!("{} − 1", capitalised(&name)), fewer);
            }
        }
        if !edits.is_empty() {
            bench.add_tool("Size", "Pick the place where a heap is to end.", edits);
        }
        if self.game.shape.count().is_none() {
            self.add_length_buttons(1, bench);
        }
    }
}

/// A cell, its spot in the figure, and what it is called.
struct Place {
    index: usize,
    part: usize,
    piece: usize,
    name: String,
}

fn place_name(index: usize) -> String {
    format!("place {}", index + 1)
}
