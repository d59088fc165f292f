//! The ways in which a move can break the rules of a heap game.

use std::fmt;

use super::Heap;
use crate::game::MAX_PARTS;
use crate::text::letter;

pub enum Foul<'a> {
    NoSuchHeap {
        wanted: usize,
        last: usize,
    },
    /// The heap with this index does not allow it.
    In(usize, &'a Heap, Fault),
    PinZero,
    Passing,
    TooManyHeaps,
}

pub enum Fault {
    Empty,
    TooSmall,
    OtherSize,
    NoSplit,
    AgainstRule,
}

impl fmt::Display for Foul<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchHeap { wanted, last } => {
                write!(
                    f,
                    "There is no heap {}: the last heap is {}.",
                    letter(*wanted),
                    letter(*last)
                )
            }
            Self::In(index, Heap { rule, size, .. }, fault) => {
                let heap =
                    format!("{} {}", if rule.is_kayles() { "Row" } else { "Heap" }, letter(*index));
                let allowed = rule.in_words();
                match fault {
                    Fault::Empty => write!(f, "{heap} is empty."),
                    Fault::TooSmall => write!(f, "{heap} has only {size}."),
                    Fault::OtherSize => write!(f, "{heap} has {size} now."),
                    Fault::NoSplit => write!(f, "{heap} cannot be split: you may only {allowed}."),
                    Fault::AgainstRule => {
                        write!(f, "{heap} does not allow that: you may only {allowed}.")
                    }
                }
            }
            Self::PinZero => f.write_str("Pins count from 1."),
            Self::Passing => f.write_str("A move must change something: there is no passing."),
            Self::TooManyHeaps => write!(f, "A split would pass the limit of {MAX_PARTS} heaps."),
        }
    }
}
