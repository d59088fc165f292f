//! Setting a position up by pointing. An edit only says what to write, and the catalogue reads
//! that, so the rules and limits of a position stay with its reader.

use std::fmt;

use crate::page::{Figure, Piece, Spot};

/// What one game offers for changing a position of its own.
#[derive(Clone)]
pub struct Workbench {
    /// The position's figure, with room for the pieces that can be added.
    pub figure: Figure,
    pub tools: Vec<Tool>,
    /// The edits that need no pointing, such as one more row.
    pub buttons: Vec<Edit>,
}

/// The edits that pointing makes while this is chosen. No two share a gesture.
#[derive(Clone)]
pub struct Tool {
    pub name: String,
    /// What to point at.
    pub advice: String,
    pub edits: Vec<Edit>,
}

#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Edit {
    /// As in "Set heap A to 5".
    pub name: String,
    pub gesture: Vec<Spot>,
    /// The position that it leaves, without its turn and ending. The reader may refuse it.
    pub result: String,
}

impl Workbench {
    pub fn new(figure: Figure) -> Self {
        Self { figure, tools: Vec::new(), buttons: Vec::new() }
    }

    pub fn add_tool(&mut self, name: &str, advice: &str, edits: Vec<Edit>) {
        self.tools.push(Tool { name: name.to_owned(), advice: advice.to_owned(), edits });
    }

    pub fn add_button(&mut self, name: impl ToString, result: String) {
        self.buttons.push(Edit { name: name.to_string(), gesture: Vec::new(), result });
    }

    /// Gives a part of the figure so many places.
    pub fn make_room(&mut self, part: usize, places: usize) {
        let pieces = &mut self.figure.parts[part].pieces;
        pieces.resize(places.max(pieces.len()), Piece::Spare);
    }

    /// For a part that counts its pieces: a place makes it that long, and its last piece goes.
    /// `result` writes the position that has a new count.
    pub fn counting(
        &mut self,
        part: usize,
        name: &str,
        places: usize,
        result: impl Fn(usize) -> String,
    ) -> Vec<Edit> {
        let count = self.figure.parts[part].pieces.len();
        self.make_room(part, places);
        let edit = |piece: usize| {
            let wanted = if piece == count { piece - 1 } else { piece };
            Edit::at(part, piece, format!("Set {name} to {wanted}"), result(wanted))
        };
        (1..=places).map(edit).collect()
    }
}

impl Edit {
    pub fn at(part: usize, piece: usize, name: String, result: String) -> Self {
        Self { name, gesture: vec![Spot { part, piece }], result }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// The list with another item at `index`.
pub fn replaced<T: Clone>(items: &[T], index: usize, item: T) -> Vec<T> {
    [&items[..index], &[item], &items[index + 1..]].concat()
}

pub fn removed<T: Clone>(items: &[T], index: usize) -> Vec<T> {
    [&items[..index], &items[index + 1..]].concat()
}

pub fn appended<T: Clone>(items: &[T], item: T) -> Vec<T> {
    [items, &[item]].concat()
}
