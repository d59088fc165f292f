//! The ways to write a move, and the ways in which one can break the rules.

use super::{Board, Slide};
use crate::game::{Alone, Side};
use crate::text::Token::{self, Number, Sign, Word};
use crate::text::{Misread, letter, letter_index, no_such, settle, without};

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
        let attempt = |start, from: Option<u64>, end, to: u64| -> Result<WrittenSlide, Misread> {
            let start = column(start)?;
            let own = self.columns.get(start).map_or(0, |column| column.row_of(self.mover()));
            Ok(WrittenSlide {
                column: start,
                from: from.unwrap_or(own),
                end: column(end)?,
                to: to.into(),
            })
        };
        let by = |name, from, fields: u64, is_up: bool| -> Result<WrittenSlide, Misread> {
            let start = attempt(name, from, name, 0)?;
            let step = if is_up { i128::from(fields) } else { -i128::from(fields) };
            Ok(WrittenSlide { to: i128::from(start.from) + step, ..start })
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

    /// The move, or else the rule that it breaks.
    fn checked(
        &self,
        &WrittenSlide { column, from, end, to }: &WrittenSlide,
    ) -> Result<Slide, String> {
        let last = self.columns.len() - 1;
        if column.max(end) > last {
            return Err(no_such("column", if column > last { column } else { end }, last));
        }
        let mover = self.mover();
        let other = mover.other();
        let field = |side| format!("{}{}", letter(column), self.columns[column].row_of(side));
        let to = u64::try_from(to).unwrap_or(0);
        if end != column {
            Err("A piece stays in its own column.".to_owned())
        } else if from != self.columns[column].row_of(mover) {
            Err(format!(
                "It is {mover}'s turn, and {mover}'s piece in that column is on {}.",
                field(mover)
            ))
        } else if !(1..=self.rows).contains(&to) {
            Err(format!("That is off the board: the rows are 1 to {}.", self.rows))
        } else if to == from {
            Err(format!("{mover} is on {} already. Name the field to move to.", field(mover)))
        } else if !self.reach(mover, column).contains(&to) {
            Err(format!("{mover} cannot land on or jump over {other}'s piece on {}.", field(other)))
        } else {
            Ok(self.slide(mover, column, to))
        }
    }
}

/// A move as it was written, before the rules are asked.
#[derive(Hash)]
struct WrittenSlide {
    column: usize,
    from: u64,
    /// The column that it ends in.
    end: usize,
    to: i128,
}
