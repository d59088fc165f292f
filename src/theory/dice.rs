//! Seeded randomness that is the same on every machine.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::stable_hash;

/// Ranges and shuffles are written here because those of `rand` change between its versions,
/// and a seed has to keep giving the same quiz.
pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    /// Dice for one purpose, whose rolls do not depend on what else was rolled with this seed.
    pub fn for_purpose(seed: u64, purpose: &str) -> Self {
        Self::new(stable_hash(&[&seed.to_le_bytes(), purpose.as_bytes()].concat()))
    }

    pub fn roll(&mut self, range: RangeInclusive<u64>) -> u64 {
        let span = u128::from(range.end().saturating_sub(*range.start())) + 1;
        range.start() + ((u128::from(self.0.next_u64()) * span) >> 64) as u64
    }

    /// An index into `len` things.
    pub fn index(&mut self, len: usize) -> usize {
        self.roll(0..=len.saturating_sub(1) as u64) as usize
    }

    pub fn percent(&mut self, chance: u64) -> bool {
        self.roll(1..=100) <= chance
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }

    pub fn one_of<T: Clone, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.index(N)].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
