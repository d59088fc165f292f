//! Why a line is no answer. None of these costs a try.

use std::fmt::Display;
use std::hash::{BuildHasher, Hash};

use fnv::FnvBuildHasher;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Misread {
    Unreadable,
    /// Each reading, in a form that has no other.
    Ambiguous(Vec<String>),
    /// A calculation, where its result was asked for.
    Unworked,
    /// Too few numbers, but enough digits for this many.
    RunTogether(usize),
    /// A pattern that cannot be used: why, and how to mend it.
    Faulty(String),
    /// A position that the question is not about, and which ones it is about.
    Outside(String),
    /// A move that breaks a rule. `attempt` is the same however that move is written.
    Illegal {
        attempt: u64,
        rule: String,
    },
}

/// The one legal move among the readings of a line. With none, the first reading is the one
/// that is refused.
pub fn settle<Reading: Hash, Move: Display + PartialEq, Foul: Display>(
    readings: impl IntoIterator<Item = Reading>,
    check: impl Fn(&Reading) -> Result<Move, Foul>,
) -> Result<Move, Misread> {
    let mut moves = Vec::new();
    let mut refusal = Misread::Unreadable;
    for reading in readings {
        match check(&reading) {
            Ok(legal) if !moves.contains(&legal) => moves.push(legal),
            Err(foul) if refusal == Misread::Unreadable => {
                let attempt = FnvBuildHasher::default().hash_one(&reading);
                refusal = Misread::Illegal { attempt, rule: foul.to_string() };
            }
            _ => {}
        }
    }
    match moves.len() {
        0 | 1 => moves.pop().ok_or(refusal),
        _ => Err(Misread::Ambiguous(moves.iter().map(Move::to_string).collect())),
    }
}
