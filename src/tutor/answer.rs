//! An answer, by its meaning. Two ways of writing one answer are equal values.

use std::collections::BTreeSet;
use std::fmt;

use super::Guess;
use crate::game::{Move, Side};
use crate::text::joined;
use crate::theory::Fraction;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// No moves is the answer `none`.
    Moves(BTreeSet<Move>),
    Winner(Side),
    Numbers(Vec<u64>),
    /// The terms of each number, largest first.
    Powers(Vec<Vec<u64>>),
    Value(Fraction),
    /// `*2`, in a game whose values are numbers.
    Nimber(u64),
    /// Counted from 0.
    Choice(usize),
    Sentence(String),
    Pattern(Guess),
    /// A position of a family: its place there, and how it is typed.
    Member(usize, String),
}

impl Answer {
    pub fn one(legal: Move) -> Self {
        Self::Moves([legal].into())
    }

    /// Whether it picks this one of a numbered list, counted from 0.
    pub fn picks(&self, index: usize) -> bool {
        match self {
            Self::Choice(picked) | Self::Member(picked, _) => *picked == index,
            Self::Numbers(numbers) => numbers.contains(&(index as u64 + 1)),
            _ => false,
        }
    }

    pub fn none() -> Self {
        Self::Moves(BTreeSet::new())
    }
}

/// Whatever this prints reads back as the same answer.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or = |text: String, empty: &str| if text.is_empty() { empty.to_owned() } else { text };
        f.write_str(&match self {
            Self::Moves(moves) => or(joined(moves, ", "), "none"),
            Self::Winner(side) => side.keyword().to_owned(),
            Self::Numbers(numbers) => or(joined(numbers, ", "), "none"),
            Self::Powers(sums) => joined(sums.iter().map(|it| or(joined(it, "+"), "0")), ", "),
            Self::Value(value) => value.to_string(),
            Self::Nimber(nimber) => format!("*{nimber}"),
            Self::Choice(index) => (index + 1).to_string(),
            Self::Sentence(text) | Self::Member(_, text) => text.clone(),
            Self::Pattern(guess) => guess.read.clone(),
        })
    }
}
