//! Piet Hein's Nimbi: take neighbouring stones from one of twelve lines.

mod drawing;
mod notation;
mod practice;
mod teaching;
mod workbench;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::entry::Entry;
use super::sum;
use crate::game::{Game, Position, Ruleset, Side, View};
use crate::theory::Dice;

pub const ENTRY: Entry = Entry {
    sizes: &["nimbi 1 2 3 4 5", "nimbi 1 2 3 4 5 6 7 8 9", "nimbi"],
    skills: practice::SKILLS,
    ..Entry::new(&["nimbi"], &["nimbi", "nimbi 1 2 4 5 7 8 normal"], notation::read)
};

const STONES: u64 = 12;

/// The four rows from the top, then the eight diagonals.
const LINES: [&[u64]; 12] = [
    &[1, 2],
    &[3, 4, 5],
    &[6, 7, 8, 9],
    &[10, 11, 12],
    &[1, 3, 6],
    &[2, 4, 7, 10],
    &[5, 8, 11],
    &[9, 12],
    &[2, 5, 9],
    &[1, 4, 8, 12],
    &[3, 7, 11],
    &[6, 10],
];

/// Every move on the full board.
static RUNS: LazyLock<BTreeSet<Run>> = LazyLock::new(|| {
    let runs_on = |line: &'static [u64]| (1..=line.len()).flat_map(|length| line.windows(length));
    LINES.into_iter().flat_map(runs_on).map(Run).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nimbi {
    /// Bit n stands for stone n.
    present: u16,
}

/// Neighbouring stones on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Run(&'static [u64]);

impl Run {
    fn ends(self) -> [u64; 2] {
        [self.0[0], self.0[self.0.len() - 1]]
    }
}

fn bits(stones: &[u64]) -> u16 {
    stones.iter().fold(0, |bits, stone| bits | 1 << stone)
}

impl Nimbi {
    pub fn random(count: usize, dice: &mut Dice) -> Self {
        let mut stones: Vec<u64> = (1..=STONES).collect();
        dice.shuffle(&mut stones);
        stones.truncate(count);
        Self { present: bits(&stones) }
    }

    pub fn has(self, stone: u64) -> bool {
        self.present & 1 << stone != 0
    }

    pub fn stones(self) -> Vec<u64> {
        (1..=STONES).filter(|&stone| self.has(stone)).collect()
    }
}

impl Ruleset for Nimbi {
    type Move = Run;

    fn moves(&self, _: Side) -> impl Iterator<Item = Run> {
        RUNS.iter().copied().filter(move |run| bits(run.0) & !self.present == 0)
    }

    fn play(&self, run: &Run) -> Vec<Self> {
        vec![Self { present: self.present & !bits(run.0) }]
    }
}

impl Game for Nimbi {
    fn view(position: &Position) -> Box<dyn View + '_> {
        sum::alone_or_in_sum::<Self>(position)
    }
}
