//! What a position is worth.

use std::fmt;

use crate::theory::{Fraction, GameValue, Period};

/// The largest heap in a table.
pub const MAX_TABLE: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// The heap that it plays like, where both players have the same moves. Students write it
    /// without a star.
    Nimber(u64),
    /// Its canonical form, where each player has their own moves.
    Game(GameValue),
}

/// What is known about the single heaps of one game, from heap 0 on.
#[derive(Clone, Debug, serde::Serialize)]
pub struct HeapTable {
    /// Misère play has no values.
    pub values: Option<Vec<u64>>,
    pub lost: Vec<u64>,
    /// Only in a game that can be drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawn: Option<Vec<u64>>,
    pub period: Option<Period>,
}

impl Value {
    pub fn nimber(&self) -> Option<u64> {
        if let Self::Nimber(nimber) = self { Some(*nimber) } else { None }
    }

    pub fn into_game(self) -> GameValue {
        match self {
            Self::Nimber(nimber) => GameValue::nimber(nimber),
            Self::Game(value) => value,
        }
    }

    /// The number that a student types for it, if it is one.
    pub fn as_typed(&self) -> Option<Fraction> {
        match self {
            Self::Nimber(nimber) => Some(i128::from(*nimber).into()),
            Self::Game(value) => value.as_number(),
        }
    }
}

impl HeapTable {
    pub fn of_values(values: Vec<u64>, period: Option<Period>) -> Self {
        let lost = (0..).zip(&values).filter(|&(_, &value)| value == 0).map(|(size, _)| size);
        Self { lost: lost.collect(), drawn: None, values: Some(values), period }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nimber(nimber) => nimber.fmt(f),
            Self::Game(value) => value.fmt(f),
        }
    }
}
