//! A move in a heap game.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use crate::games::for_show::ForShow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct HeapMove {
    pub cut: Cut,
    /// Whether the pins that are taken fall at the left end of their row.
    pub is_from_left: ForShow<bool>,
}

impl HeapMove {
    pub fn new(cut: Cut) -> Self {
        Self { cut, is_from_left: ForShow(false) }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Cut {
    Take(u64),
    /// Leaves two non-empty heaps. Their order decides only which one keeps the letter, so
    /// `1+4` and `4+1` compare equal.
    Split(u64, u64),
}

impl Cut {
    /// The move that leaves parts `a` and `b` of a heap, either of which may be empty.
    pub(super) fn leaving(size: u64, a: u64, b: u64) -> Self {
        if a > 0 && b > 0 { Self::Split(a, b) } else { Self::Take(size.saturating_sub(a + b)) }
    }

    /// The heaps that it leaves of one of this size: the one that keeps the letter, and any other.
    pub fn parts(self, size: u64) -> impl Iterator<Item = u64> {
        match self {
            Self::Take(count) => [size - count].into_iter().chain(None),
            Self::Split(stays, moves_out) => [stays].into_iter().chain(Some(moves_out)),
        }
    }

    fn identity(self) -> (u64, u64) {
        match self {
            Self::Take(count) => (0, count),
            Self::Split(a, b) => (a.min(b), a.max(b)),
        }
    }
}

impl PartialEq for Cut {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Cut {}

impl Hash for Cut {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl Ord for Cut {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl PartialOrd for Cut {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// What follows the letter of the heap.
impl fmt::Display for HeapMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cut {
            Cut::Take(count) => write!(f, "-{count}"),
            Cut::Split(a, b) => write!(f, "={a}+{b}"),
        }
    }
}
