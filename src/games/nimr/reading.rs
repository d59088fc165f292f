//! The ways to write a move, and the ways in which one can break the rules.

use std::fmt;

use super::{Board, Slide};
use crate::game::{Alone, Side};
use crate::text::Token::{self, Number, Sign, Word};
use crate::text::{Misread, letter, letter_index, settle, without};

impl Alone<'_, Board> {
    pub(super) fn read_slide(&self, words: &[Token]) -> Result<Slide, Misread> {
        let mut words = without(&without(words, "# , : from in"), self.mover().keyword());
        let heading = words.iter().position(|word| word.is_in("up down advance retreat"));
        let is_amount = heading.is_some_and(|at| matches!(words[at + 1..], [] | [Number(_), ..]));
        let is_up = heading.map(|at| match words.remove(at) {
            Word(way @ ("advance" | "retreat")) => {
                (way == "advance") == (self.mover() == Side::Red)
            }
            way => way == Word("up"),
        });
        let column = |name| letter_index(name, self.columns.len()).ok_or(Misread::Unreadable);
        let attempt = |start, from, end, to: u64| -> Result<Attempt, Misread> {
            let column = column(start)?;
            let own = self.columns.get(column).map_or(0, |column| column.row_of(self.mover()));
            let end = letter_index(end, self.columns.len()).ok_or(Misread::Unreadable)?;
            Ok(Attempt { column, from: Option::unwrap_or(from, own), end, to: to.into() })
        };
        let by = |name, from, fields: u64, is_up: bool| -> Result<Attempt, Misread> {
            let start = attempt(name, from, name, 0)?;
            let step = if is_up { i128::from(fields) } else { -i128::from(fields) };
            Ok(Attempt { to: i128::from(start.from) + step, ..start })
        };
        let readings = match (&words[..], is_up) {
            (
                &[Word(name), Word("by"), Number(fields)]
                | &[Word("by"), Number(fields), Word(name)],
                Some(is_up),
            ) => {
                vec![by(name, None, fields, is_up)?]
            }
            (
                &[Word(name), Number(from), Word("by"), Number(fields)]
                | &[Word(name), Number(from), Number(fields)],
                Some(is_up),
            ) => {
                vec![by(name, Some(from), fields, is_up)?]
            }
            (&[Word(name), Number(fields)] | &[Number(fields), Word(name)], Some(is_up))
                if is_amount =>
            {
                vec![by(name, None, fields, is_up)?]
            }
            (&[Word(name), Number(_), Word("to"), Word(end), Number(to)], _) if is_amount => {
                vec![attempt(name, None, end, to)?]
            }
            (&[Word(name), Number(number)], Some(is_up)) => {
                vec![attempt(name, None, name, number)?, by(name, None, number, is_up)?]
            }
            (
                &[Word(name), Number(to)]
                | &[Word(name), Word("to"), Number(to)]
                | &[Word("to"), Word(name), Number(to)],
                _,
            ) => {
                vec![attempt(name, None, name, to)?]
            }
            (&[Word(name), Word("to"), Word(end), Number(to)], _) => {
                vec![attempt(name, None, end, to)?]
            }
            (&[Word(name), Number(from), Sign('-' | '>') | Word("to"), Number(to)], _) => {
                vec![attempt(name, Some(from), name, to)?]
            }
            (
                &[Word(start), Number(from), Word(end), Number(to)]
                | &[Word(start), Number(from), Sign('-' | '>') | Word("to"), Word(end), Number(to)],
                _,
            ) => vec![attempt(start, Some(from), end, to)?],
            _ => Vec::new(),
        };
        settle(readings, |attempt| self.checked(attempt))
    }

    fn checked(&self, &Attempt { column, from, end, to }: &Attempt) -> Result<Slide, Foul> {
        let last = self.columns.len() - 1;
        if column.max(end) > last {
            return Err(Foul::NoSuchColumn {
                wanted: if column > last { column } else { end },
                last,
            });
        }
        let mover = self.mover();
        let field = |side| Field { column, row: self.columns[column].row_of(side) };
        match u64::try_from(to).unwrap_or(0) {
            _ if end != column => Err(Foul::LeavesColumn),
            _ if from != field(mover).row => Err(Foul::OtherStart(mover, field(mover))),
            to if !(1..=self.rows).contains(&to) => Err(Foul::OffBoard { rows: self.rows }),
            to if to == from => Err(Foul::Stays(mover, field(mover))),
            to if !self.reach(mover, column).contains(&to) => {
                Err(Foul::Blocked(mover, field(mover.other())))
            }
            to => Ok(self.slide(mover, column, to)),
        }
    }
}

/// A move as it was written, before the rules are asked.
#[derive(Hash)]
struct Attempt {
    column: usize,
    from: u64,
    /// The column that it ends in.
    end: usize,
    to: i128,
}

struct Field {
    column: usize,
    row: u64,
}

enum Foul {
    NoSuchColumn { wanted: usize, last: usize },
    LeavesColumn,
    OtherStart(Side, Field),
    OffBoard { rows: u64 },
    Stays(Side, Field),
    Blocked(Side, Field),
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", letter(self.column), self.row)
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchColumn { wanted, last } => {
                write!(
                    f,
                    "There is no column {}: the last column is {}.",
                    letter(*wanted),
                    letter(*last)
                )
            }
            Self::LeavesColumn => f.write_str("A piece stays in its own column."),
            Self::OtherStart(mover, own) => {
                write!(f, "It is {mover}'s turn, and {mover}'s piece in that column is on {own}.")
            }
            Self::OffBoard { rows } => {
                write!(f, "That is off the board: the rows are 1 to {rows}.")
            }
            Self::Stays(mover, own) => {
                write!(f, "{mover} is on {own} already. Name the field to move to.")
            }
            Self::Blocked(mover, by) => {
                write!(f, "{mover} cannot land on or jump over {}'s piece on {by}.", mover.other())
            }
        }
    }
}
