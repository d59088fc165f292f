//! A move in a heap game, and the ways to write one.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Heap, Heaps, MAX_HEAPS};
use crate::games::MoveError;
use crate::games::error::illegal;
use crate::games::notation::Token::{self, Number, Sign, Word};
use crate::games::notation::{letter, lettered};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct HeapMove {
    pub heap: usize,
    pub cut: Cut,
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
    fn leaving(size: u64, a: u64, b: u64) -> Self {
        if a > 0 && b > 0 { Self::Split(a, b) } else { Self::Take(size.saturating_sub(a + b)) }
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

/// A move as it was written, before the heap's size gives it a meaning.
enum Written {
    Take(u64),
    Leave(u64, u64),
    Pins(u64, u64),
}

impl Heaps {
    pub(in crate::games) fn read_move(&self, tokens: &[Token]) -> Result<HeapMove, MoveError> {
        let (name, written) = read_notation(tokens).ok_or(MoveError::Unreadable)?;
        let heap = match name {
            Some(name) => lettered(name, self.heaps.len(), "heap")?,
            None if self.open().count() > 1 => return Err(MoveError::Unreadable),
            None => self.heaps.iter().position(|heap| heap.size > 0).unwrap_or(0),
        };
        let cut = checked(&self.heaps[heap], &letter(heap), written)?;
        if self.overflows(cut) {
            illegal!("A split would pass the limit of {MAX_HEAPS} heaps.");
        }
        Ok(HeapMove { heap, cut })
    }
}

fn read_notation<'a>(tokens: &[Token<'a>]) -> Option<(Option<&'a str>, Written)> {
    let is_filler = |token: &Token| matches!(token, Word("heap" | "row" | "pile" | "split"));
    let tokens: Vec<Token> = tokens.iter().copied().filter(|token| !is_filler(token)).collect();
    let (name, action) = match tokens[..] {
        [ref action @ .., Word("from"), Word(name)] => (Some(name), action),
        [Word("take" | "pin" | "pins"), ..] => (None, &tokens[..]),
        [Word(name), ref action @ ..] => (Some(name), action),
        _ => (None, &tokens[..]),
    };
    let written = match *action {
        [Number(count)] | [Word("take"), Number(count)] => Written::Take(count),
        [Sign('-'), Number(count)] if name.is_some() => Written::Take(count),
        [Sign('='), Number(left)] => Written::Leave(left, 0),
        [Sign('=') | Word("into"), Number(a), Sign('+') | Word("and"), Number(b)]
        | [Number(a), Sign('+'), Number(b)] => Written::Leave(a, b),
        [Word("pin" | "pins"), Number(pin)] => Written::Pins(pin, pin),
        [Word("pin" | "pins"), Number(a), Sign('-' | ',') | Word("and" | "to"), Number(b)]
        | [Word("pin" | "pins"), Number(a), Number(b)] => Written::Pins(a.min(b), a.max(b)),
        _ => return None,
    };
    Some((name, written))
}

fn checked(Heap { rule, size }: &Heap, name: &str, written: Written) -> Result<Cut, MoveError> {
    let noun = if rule.is_kayles() { "Row" } else { "Heap" };
    let (cut, needed) = match written {
        _ if *size == 0 => illegal!("{noun} {name} is empty."),
        Written::Take(count) => (Cut::Take(count), count),
        Written::Leave(a, b) => (Cut::leaving(*size, a, b), a.saturating_add(b)),
        Written::Pins(0, _) => illegal!("Pins count from 1."),
        Written::Pins(first, last) => {
            (Cut::leaving(*size, first - 1, size.saturating_sub(last)), last)
        }
    };
    match cut {
        _ if needed > *size => illegal!("{noun} {name} has only {size}."),
        Cut::Take(0) => illegal!("A move must change something: there is no passing."),
        _ if rule.allows(*size, cut) => Ok(cut),
        Cut::Split(..) if !rule.can_split() => {
            illegal!("{noun} {name} cannot be split: you may only {}.", rule.in_words())
        }
        _ => illegal!("{noun} {name} does not allow that: you may only {}.", rule.in_words()),
    }
}

impl fmt::Display for HeapMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cut {
            Cut::Take(count) => write!(f, "{}-{count}", letter(self.heap)),
            Cut::Split(a, b) => write!(f, "{}={a}+{b}", letter(self.heap)),
        }
    }
}
