//! Teaching the values and outcome classes of games in which the players have their own moves.

mod argument;
mod options;
mod refutation;
mod simplifying;

pub use argument::{by_values, class_in_words, parts_table, value_hints, value_working};
pub use options::{OptionValues, Options};
pub use refutation::{both_starts, refute_class, who_wins};
pub use simplifying::flaw_in_words;

use crate::game::{Position, Solver};
use crate::page::{Ink, Styled, ToStyled, cell};
use crate::theory::{Fraction, GameValue};

impl Position {
    /// Whether its value is no Grundy value. Sides that only close the same gaps have one.
    pub fn is_partisan(&self) -> bool {
        self.mover().is_colour() && self.gaps().is_none()
    }

    pub fn grundy_value(&self, solver: &mut Solver) -> Option<u64> {
        if self.is_partisan() { None } else { self.value(solver)?.nimber() }
    }

    /// The value as a student gives it, if that is a number.
    pub fn value_as_number(&self, solver: &mut Solver) -> Option<Fraction> {
        match self.grundy_value(solver) {
            Some(value) => Some(i128::from(value).into()),
            None => solver.game_value(self)?.as_number(),
        }
    }

    /// The value as a student gives it.
    pub fn written_value(&self, solver: &mut Solver) -> Option<String> {
        match self.grundy_value(solver) {
            Some(value) => Some(value.to_string()),
            None => solver.game_value(self).map(|value| value.to_string()),
        }
    }
}

/// A value that is no number is set off, because its signs look like punctuation.
impl ToStyled for GameValue {
    fn to_styled(&self) -> Styled {
        let ink = if self.as_number().is_some() { Ink::Plain } else { Ink::Code };
        cell(self.abridged(), ink).into()
    }
}
