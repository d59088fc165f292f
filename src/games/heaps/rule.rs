//! What a move may do to one heap.

use std::sync::Arc;

use super::Cut;
use crate::text::{joined, listed};
use crate::theory::{Dice, Takes};

/// Equal rules are equal values: the constructors pick the simplest variant.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum HeapRule {
    Nim,
    /// Take from 1 up to this many.
    Bounded(u64),
    /// Take one of these numbers, which ascend.
    Subtraction(Arc<[u64]>),
    Lasker,
    /// Digit k says what taking k may leave. Digit 0 stands before the point.
    Octal(Arc<[u8]>),
}

const LEAVES_NOTHING: u8 = 1;
const LEAVES_ONE: u8 = 2;
const LEAVES_TWO: u8 = 4;
const KAYLES: [u8; 3] = [0, 7, 7];

impl HeapRule {
    pub fn subtraction(takes: &[u64]) -> Self {
        let mut takes = takes.to_vec();
        takes.sort_unstable();
        takes.dedup();
        match takes.last() {
            Some(&largest) if largest == takes.len() as u64 => Self::Bounded(largest),
            _ => Self::Subtraction(takes.into()),
        }
    }

    /// `digits` has no zeros at its end.
    pub(super) fn octal(digits: &[u8]) -> Self {
        if digits.iter().all(|&digit| digit == 0 || digit == LEAVES_NOTHING | LEAVES_ONE) {
            Self::subtraction(&takes_with(digits, LEAVES_ONE).collect::<Vec<_>>())
        } else {
            Self::Octal(digits.into())
        }
    }

    pub fn kayles() -> Self {
        Self::octal(&KAYLES)
    }

    pub fn is_kayles(&self) -> bool {
        matches!(self, Self::Octal(digits) if **digits == KAYLES)
    }

    /// Such a heap is a Nim heap in any sum, even in misère play.
    pub fn is_nim_like(&self) -> bool {
        matches!(self, Self::Nim | Self::Bounded(_))
    }

    pub fn can_split(&self) -> bool {
        !self.split_totals(u64::MAX).is_empty()
    }

    /// The numbers that may be taken from a heap without splitting it, in ascending order.
    pub(super) fn takes(&self, size: u64) -> Box<dyn Iterator<Item = u64> + '_> {
        match self {
            Self::Nim | Self::Lasker => Box::new(1..=size),
            Self::Bounded(max) => Box::new(1..=size.min(*max)),
            Self::Subtraction(takes) => Box::new(takes.iter().copied().filter(move |&n| n <= size)),
            Self::Octal(digits) => {
                let known = 1..=size.min(digits.len() as u64);
                Box::new(known.filter(move |&count| self.allows(size, Cut::Take(count))))
            }
        }
    }

    /// How many counters the two parts of a split may hold together.
    pub(super) fn split_totals(&self, size: u64) -> Vec<u64> {
        let takes = match self {
            Self::Lasker => vec![0],
            Self::Octal(digits) => takes_with(digits, LEAVES_TWO).collect(),
            Self::Nim | Self::Bounded(_) | Self::Subtraction(_) => Vec::new(),
        };
        takes
            .into_iter()
            .map(|take| size.saturating_sub(take))
            .filter(|&total| total >= 2)
            .collect()
    }

    pub fn cuts(&self, size: u64) -> impl Iterator<Item = Cut> + '_ {
        let splits_of =
            |total: u64| (1..=total / 2).map(move |small| Cut::Split(small, total - small));
        let splits = self.split_totals(size).into_iter().flat_map(splits_of);
        self.takes(size).map(Cut::Take).chain(splits)
    }

    pub(super) fn allows(&self, size: u64, cut: Cut) -> bool {
        match (self, cut) {
            (_, Cut::Split(a, b)) => self.split_totals(size).contains(&a.saturating_add(b)),
            (_, Cut::Take(count)) if count == 0 || count > size => false,
            (Self::Nim | Self::Lasker, _) => true,
            (Self::Bounded(max), Cut::Take(count)) => count <= *max,
            (Self::Subtraction(takes), Cut::Take(count)) => takes.contains(&count),
            (Self::Octal(digits), Cut::Take(count)) => {
                let leaves = if count == size { LEAVES_NOTHING } else { LEAVES_ONE };
                takes_with(digits, leaves).any(|take| take == count)
            }
        }
    }

    /// A random move, found without listing all those of a big heap.
    pub(super) fn random_cut(&self, size: u64, dice: &mut Dice) -> Option<Cut> {
        let mut cuts: Vec<Cut> = match self {
            _ if size == 0 => return None,
            Self::Nim | Self::Lasker => vec![Cut::Take(dice.roll(1..=size))],
            Self::Bounded(max) => vec![Cut::Take(dice.roll(1..=size.min(*max)))],
            Self::Subtraction(_) | Self::Octal(_) => self.takes(size).map(Cut::Take).collect(),
        };
        for total in self.split_totals(size) {
            let small = dice.roll(1..=total / 2);
            cuts.push(Cut::Split(small, total - small));
        }
        dice.pick(&cuts).copied()
    }

    /// The rule as a take-and-break game, for the rules whose values come from a table.
    pub(super) fn as_takes(&self) -> Takes {
        let list = |leaves: u8| match self {
            Self::Octal(digits) => takes_with(digits, leaves).map(|take| take as usize).collect(),
            Self::Subtraction(takes) if leaves != LEAVES_TWO => {
                takes.iter().map(|&take| take as usize).collect()
            }
            _ => Vec::new(),
        };
        Takes {
            leaving_nothing: list(LEAVES_NOTHING),
            leaving_one: list(LEAVES_ONE),
            leaving_two: list(LEAVES_TWO),
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Nim => "Nim",
            Self::Bounded(_) => "Bachet's game",
            Self::Subtraction(_) => "A subtraction game",
            Self::Lasker => "Lasker's Nim",
            Self::Octal(_) if self.is_kayles() => "Kayles",
            Self::Octal(_) => "An octal game",
        }
    }

    /// The rule in words that can follow "you may".
    pub fn in_words(&self) -> String {
        match self {
            Self::Nim => "take any number".to_owned(),
            Self::Bounded(max @ 1..=2) => format!("take {}", listed(1..=*max, "or")),
            Self::Bounded(max) => format!("take 1 to {max}"),
            Self::Subtraction(takes) => format!("take {}", listed(takes.iter(), "or")),
            Self::Lasker => "take any number, or split in two".to_owned(),
            Self::Octal(_) if self.is_kayles() => "knock down 1 pin or 2 neighbours".to_owned(),
            Self::Octal(digits) => {
                let allowed = (0..).zip(digits.iter()).filter(|&(_, &digit)| digit != 0);
                joined(allowed.map(|(take, &digit)| digit_in_words(take, digit)), "; or ")
            }
        }
    }
}

fn takes_with(digits: &[u8], leaves: u8) -> impl Iterator<Item = u64> + '_ {
    (0..).zip(digits).filter(move |&(_, digit)| digit & leaves != 0).map(|(take, _)| take)
}

fn digit_in_words(take: u64, digit: u8) -> String {
    let parts = [(LEAVES_NOTHING, "nothing"), (LEAVES_ONE, "one heap"), (LEAVES_TWO, "two heaps")];
    let allowed = parts.into_iter().filter(|(leaves, _)| digit & leaves != 0);
    match take {
        0 => "split in two".to_owned(),
        _ => format!("take {take} leaving {}", listed(allowed.map(|(_, words)| words), "or")),
    }
}
