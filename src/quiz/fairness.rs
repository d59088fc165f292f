//! Positions that tell knowing the binary strategy from guessing.

use crate::game::{Idea, Tally};
use crate::theory::{Dice, largest_power};

/// What a won position should be like. Each trait is a coin toss, so that neither it nor its
/// opposite becomes a shortcut.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    defeats_subtraction: bool,
    wins_in_largest: bool,
    even_total: bool,
}

impl Traits {
    pub const COUNT: usize = 3;

    pub fn toss(dice: &mut Dice) -> Self {
        Self {
            defeats_subtraction: dice.percent(85),
            wins_in_largest: dice.percent(50),
            even_total: dice.percent(50),
        }
    }

    /// `None` unless the position is won, and takes the binary strategy.
    pub fn of(tally: &Tally) -> Option<Self> {
        let sum = tally.nim_sum();
        if sum == 0 || tally.idea() != Idea::Binary {
            return None;
        }
        let largest = tally.numbers.iter().max()?;
        Some(Self {
            // Subtracting the nim-sum wins only from a heap that holds all of its powers. With no
            // such heap, there are two odd powers, so fixing only the largest fails as well.
            defeats_subtraction: tally.numbers.iter().all(|number| number & sum != sum),
            wins_in_largest: largest & largest_power(sum) != 0,
            even_total: sum.is_multiple_of(2),
        })
    }

    /// How many of these traits a position has, counted from the most important until one fails.
    pub fn met_by(self, found: Self) -> usize {
        let met = [
            found.defeats_subtraction || !self.defeats_subtraction,
            found.wins_in_largest == self.wins_in_largest,
            found.even_total == self.even_total,
        ];
        met.into_iter().take_while(|&is_met| is_met).count()
    }
}
