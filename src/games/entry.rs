//! What a game tells the catalogue.

use crate::game::{Misconception, Phrase, Position, PositionError};
use crate::quiz::Generator;

/// Reads one term of a sum. The catalogue sees to `misere` and `normal`.
pub type ReadTerm = fn(&Phrase) -> Result<Position, PositionError>;

pub struct Entry {
    /// The words that start its positions.
    pub names: &'static [&'static str],
    pub read: ReadTerm,
    /// Small positions, which the tests of every game start from.
    pub examples: &'static [&'static str],
    /// Where free play starts each of its games: up to three sizes, from the smallest, as
    /// `Playable` has them. Without any, it starts at the game's first example.
    pub sizes: &'static [&'static str],
    /// Other names, and what they stand for. A longer name comes before its parts.
    pub aliases: &'static [(&'static str, &'static str)],
    pub skills: &'static [Generator],
    pub misconceptions: &'static [&'static Misconception],
    /// Whether each number of a position is a heap, so that `nimr table` can list single ones.
    pub has_heaps: bool,
}

impl Entry {
    pub const fn new(
        names: &'static [&'static str],
        examples: &'static [&'static str],
        read: ReadTerm,
    ) -> Self {
        Self {
            names,
            read,
            examples,
            sizes: &[],
            aliases: &[],
            skills: &[],
            misconceptions: &[],
            has_heaps: false,
        }
    }
}
