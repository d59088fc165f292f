//! How far a table is filled in: split each number, cross out the pairs, name what is left.

use crate::game::{Position, Tally};
use crate::page::{Styled, say};
use crate::text::{joined, series};
use crate::theory::{largest_power, powers};

#[derive(Clone)]
pub struct Sheet {
    pub tally: Tally,
    /// How many of the numbers are split.
    pub filled: usize,
    /// The sum of the powers whose pairs are crossed out.
    pub crossed: u64,
    pub is_done: bool,
}

/// What the student is asked next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Split(usize),
    Cross,
    Rest,
}

impl Sheet {
    /// With more, the table would not fit a screen.
    pub const MOST_NUMBERS: usize = 8;
    pub const LARGEST: u64 = 63;

    /// `None` unless the position has a few small gaps or heaps.
    pub fn blank(position: &Position) -> Option<Self> {
        let numbers = position.sizes()?;
        let largest = numbers.iter().copied().max()?;
        let fits = numbers.len() <= Self::MOST_NUMBERS && (1..=Self::LARGEST).contains(&largest);
        let unit = position.unit();
        let sheet = Self { tally: Tally { unit, numbers }, filled: 0, crossed: 0, is_done: false };
        fits.then(|| sheet.filled_to(0))
    }

    /// A 0 has nothing to split.
    pub fn filled_to(&self, count: usize) -> Self {
        let zeros = self.tally.numbers[count..].iter().take_while(|&&number| number == 0).count();
        Self { filled: count + zeros, ..self.clone() }
    }

    pub fn completed(&self) -> Self {
        let filled = self.tally.numbers.len();
        Self { filled, crossed: u64::MAX, is_done: true, tally: self.tally.clone() }
    }

    pub fn stage(&self) -> Stage {
        if self.filled < self.tally.numbers.len() {
            Stage::Split(self.filled)
        } else if self.open_pairs().next().is_some() {
            Stage::Cross
        } else {
            Stage::Rest
        }
    }

    /// The powers that have a row, largest first.
    pub fn rows(&self) -> impl Iterator<Item = u64> + use<> {
        powers(2 * largest_power(self.tally.numbers.iter().copied().max().unwrap_or(1)) - 1)
    }

    pub fn open_pairs(&self) -> impl Iterator<Item = u64> {
        self.rows().filter(|&power| self.crossed & power == 0 && self.tally.count_of(power) > 1)
    }

    /// What the finished table shows.
    pub fn result(&self) -> Styled {
        match self.tally.nim_sum() {
            0 => say!("Every power is paired."),
            left if left.is_power_of_two() => say!("Only a {left} is unpaired.", left),
            left => say!("The powers {left} are unpaired.", left = series(powers(left))),
        }
    }

    /// All of the work, in words.
    pub fn working(&self) -> Styled {
        let sizes = self.tally.numbers.iter().filter(|&&size| size > 0);
        let splits = series(sizes.map(|&size| joined(powers(size), "+")));
        let unit = self.tally.unit.to_string();
        say!("The {unit}s split as {splits}. {result}", unit, splits, result = self.result())
    }
}
