//! Reading and writing bars and bites.

use std::fmt;

use super::workbench::written;
use super::{Bar, Bite};
use crate::game::{Alone, Effect, Move, Notation, Phrase, PositionError, bad_position, number};
use crate::text::Token::{self, Number, Word};
use crate::text::{Misread, Typed, counted, letter, letter_index, settle, without};

const MAX_SIDE: u64 = 26;
const MAX_SQUARES: usize = 100;
const EXAMPLES: &str = "as in `chomp 4 4 3` or `chomp 3x8`";

impl Notation for Alone<'_, Bar> {
    fn written(&self) -> String {
        written(&self.rows)
    }

    fn read_move(&self, words: &[Token], _: &Typed) -> Result<Move, Misread> {
        self.read_bite(words).map(|bite| self.as_move(bite))
    }

    fn effect(&self, legal: &Move) -> Effect {
        let eaten = self.squares() - self.after(*legal.action()).squares();
        Effect::new(format!("bites off {}", counted(eaten, "square")))
    }
}

impl Bar {
    pub(super) fn read(phrase: &Phrase) -> Result<Self, PositionError> {
        phrase.allow_only(&[])?;
        if phrase.misere == Some(true) {
            bad_position!("in Chomp, the poison already makes the last square lose"; "leave out `misere`");
        }
        let side = |text: &str| match number(text.trim(), "a side", MAX_SIDE)? {
            0 => bad_position!("a side of 0 has no squares"; "give lengths from 1, {EXAMPLES}"),
            length => Ok(length as usize),
        };
        let text = phrase.items.join(" ").replace(" by ", "x").replace("**", "^");
        let rows = match text.split_once(['x', '×', '*']) {
            Some((rows, length)) => vec![side(length)?; side(rows)?],
            None => phrase.items.iter().map(|text| side(text)).collect::<Result<_, _>>()?,
        };
        let bar = Self { rows: rows.into() };
        if bar.rows.is_empty() {
            bad_position!("a bar needs its rows"; "give their lengths, {EXAMPLES}");
        }
        if !bar.rows.is_sorted_by(|below, above| below >= above) {
            bad_position!("a row is longer than the one before it"; "start with the longest, {EXAMPLES}");
        }
        if bar.rows.len() as u64 > MAX_SIDE {
            bad_position!("{} rows are past the limit of {MAX_SIDE}", bar.rows.len(); "use fewer");
        }
        if bar.squares() > MAX_SQUARES {
            bad_position!("{} squares are past the limit of {MAX_SQUARES}", bar.squares(); "use a smaller bar");
        }
        Ok(bar)
    }

    fn read_bite(&self, words: &[Token]) -> Result<Bite, Misread> {
        let named = without(words, "take chomp # , :");
        let ([Word(name), Number(row)] | [Number(row), Word(name)]) = named[..] else {
            return Err(Misread::Unreadable);
        };
        // "Take 2 off C" is an amount.
        if matches!(words, [Word("take"), Number(_), ..]) {
            return Err(Misread::Unreadable);
        }
        let square = letter_index(name, self.rows[0]).map(|column| (column, row));
        settle(square, |&(column, row)| {
            let rows_below = usize::try_from(row).ok().and_then(|row| row.checked_sub(1));
            match rows_below.map(|row| Bite { column, row }) {
                Some(Bite::POISON) => Err("A1 is poisoned, and biting it is no move.".to_owned()),
                Some(bite) if self.has(bite) => Ok(bite),
                _ => Err(format!("The bar has no square {}{row}.", letter(column))),
            }
        })
    }
}

impl fmt::Display for Bite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", letter(self.column), self.row + 1)
    }
}
