//! Why a position is won or lost, at the student's level.

use strum::{EnumString, VariantNames};

use super::{Idea, Tally, heaps};
use crate::games::{Position, Solver};
use crate::theory::Fraction;

/// How the tutor argues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Explain {
    /// The simplest idea that settles the position.
    #[default]
    Simplest,
    /// The same, but never binary or Grundy values.
    Pairs,
    /// Always binary or Grundy values.
    Theory,
    /// Moves only.
    None,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// There is no move.
    Over,
    Counted(Tally, Idea),
    /// One heap of Bachet's game, which is lost when its remainder is `target`.
    Remainder {
        size: u64,
        modulus: u64,
        target: u64,
    },
    /// Misère play with at most one number above 1.
    MisereEnding(Tally),
    /// Every heap has a twin.
    Symmetry,
    /// A move gives every heap a twin.
    NearSymmetry,
    /// One heap, and the lost heaps up to its size.
    Backwards {
        size: u64,
        lost: Vec<u64>,
    },
    /// One heap, and the values of its options.
    Mex(Vec<u64>),
    /// The value of each tower.
    Fractions(Vec<Fraction>),
    /// The stones of a Nimbi position, which only a search settles.
    Stones(Vec<u64>),
    Search,
    /// The reason needs an idea that the student has not met.
    Later,
    Unexplained,
}

impl Reason {
    pub fn of(position: &Position, explain: Explain, solver: &mut Solver) -> Self {
        match position {
            _ if position.is_over() => Self::Over,
            _ if explain == Explain::None => Self::Unexplained,
            Position::Nimr(_) => Self::counted(position, explain, solver),
            Position::Heaps(heaps) => heaps::reason(heaps, explain, solver)
                .unwrap_or_else(|| Self::counted(position, explain, solver)),
            Position::Towers(towers) => Self::Fractions(towers.values()),
            Position::Nimbi(nimbi) => Self::Stones(nimbi.stones()),
        }
    }

    fn counted(position: &Position, explain: Explain, solver: &mut Solver) -> Self {
        let Some(tally) = Tally::of(position, solver) else { return Self::Search };
        let needs_values = tally.unit == super::Unit::Value;
        match (explain, tally.idea()) {
            _ if position.is_misere() && tally.count_above(1) <= 1 => Self::MisereEnding(tally),
            (Explain::Pairs, idea) if needs_values || idea == Idea::Binary => Self::Later,
            _ if needs_values || explain == Explain::Theory => Self::Counted(tally, Idea::Binary),
            (_, idea) => Self::Counted(tally, idea),
        }
    }

    /// Orders the reasons for a lost position, from the easiest to see.
    pub(super) fn difficulty(&self) -> usize {
        match self {
            Self::Over => 0,
            Self::Counted(_, Idea::AllZero) | Self::MisereEnding(_) => 1,
            Self::Counted(_, Idea::Paired) | Self::Symmetry => 2,
            Self::Stones(stones) => stones.len(),
            _ => 3,
        }
    }
}
