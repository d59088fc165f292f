//! The skills of the heap games.

use super::argument::is_symmetric;
use super::{Heap, HeapRule, Heaps};
use crate::game::{Explain, Position, Solver};
use crate::quiz::{Generator, needs_binary, sizes};
use crate::theory::Dice;
use crate::tutor::Ask;

pub const SKILLS: &[Generator] = &[NIM, MISERE, BACHET, GRUNDY, SUMS, LASKER, KAYLES, PATTERNS];

const NIM: Generator = Generator {
    needs_idea: needs_binary,
    ..Generator::new("nim", "win at Nim", |level, dice| {
        let (count, largest) = [(3, 7), (3, 13), (4, 15), (4 + dice.index(2), 15)][level];
        heaps(&HeapRule::Nim, &sizes(count, largest, dice), false)
    })
};

/// Most positions are endings, where misère play differs from normal play.
const MISERE: Generator =
    Generator::new("misere", "win when the last move loses", |level, dice| {
        let mut all = vec![1; 1 + dice.index(3 + level)];
        let big_heaps = if level > 0 && dice.percent(35) { 2 } else { 1 };
        all.extend((0..big_heaps).map(|_| dice.roll(2..=6 + level as u64)));
        dice.shuffle(&mut all);
        heaps(&HeapRule::Nim, &all, true)
    });

const BACHET: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::WINNER],
    ..Generator::new("bachet", "count remainders", |level, dice| {
        let max = dice.roll(2..=4 + level as u64);
        let is_misere = level >= 2 && dice.percent(40);
        let count = if level == 3 && !is_misere { 2 } else { 1 };
        let all: Vec<u64> =
            (0..count).map(|_| dice.roll(2 * max..=18 + 3 * level as u64)).collect();
        heaps(&HeapRule::Bounded(max), &all, is_misere)
    })
};

const GRUNDY: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::VALUE, Ask::FIRST_VALUES, Ask::FIRST_LOST],
    ..Generator::new("grundy", "work out values by the mex", |level, dice| {
        heaps(&subtraction(dice), &[dice.roll(5..=8 + 2 * level as u64)], false)
    })
};

const SUMS: Generator = Generator {
    asks: VALUE_ASKS,
    needs_idea: |position, solver| position.single(0).is_none() && needs_values(position, solver),
    explain: Explain::Theory,
    shows_values: true,
    ..Generator::new("sums", "add different games", |level, dice| {
        let mut rules = vec![HeapRule::Nim, HeapRule::Bounded(dice.roll(2..=4)), subtraction(dice)];
        dice.shuffle(&mut rules);
        let parts = rules.iter().take(2 + level / 2);
        Position::new(parts.map(|rule| Heap::new(rule, dice.roll(2..=7 + level as u64))))
    })
};

const LASKER: Generator = Generator {
    asks: VALUE_ASKS,
    needs_idea: needs_values,
    ..Generator::new("lasker", "win when heaps may split", |level, dice| {
        heaps(&HeapRule::Lasker, &sizes(2 + level.min(1), 7 + 2 * level as u64, dice), false)
    })
};

const KAYLES: Generator = Generator {
    asks: VALUE_ASKS,
    needs_idea: needs_values,
    shows_values: true,
    ..Generator::new("kayles", "win at Kayles", |level, dice| {
        heaps(&HeapRule::kayles(), &sizes(2 + level / 2, 7 + 2 * level as u64, dice), false)
    })
};

/// The heap is too large to work up to, and each game repeats from 0 on, with a short period.
const PATTERNS: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::WINNER],
    ..Generator::new("patterns", "find where the lost heaps repeat", |level, dice| {
        let sets = [
            [1, 2, 4],
            [1, 4, 6],
            [2, 3, 7],
            [1, 3, 4],
            [2, 3, 5],
            [1, 2, 6],
            [1, 4, 5],
            [1, 3, 6],
            [1, 5, 6],
            [2, 5, 6],
        ];
        let rule = HeapRule::subtraction(&sets[dice.index(4 + 2 * level)]);
        heaps(&rule, &[dice.roll(53..=99 + 30 * level as u64)], false)
    })
};

const VALUE_ASKS: &[Ask] = &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::VALUE, Ask::WINNER];

/// Neither copying nor treating the heaps as Nim heaps settles the position.
fn needs_values(position: &Position, solver: &mut Solver) -> bool {
    let values = position.tally(solver).map(|tally| tally.numbers);
    values != position.sizes() && !Heaps::of(position).is_some_and(|heaps| is_symmetric(&heaps))
}

fn subtraction(dice: &mut Dice) -> HeapRule {
    let sets: [&[u64]; 8] =
        [&[1, 3, 4], &[1, 4], &[2, 3], &[1, 2, 4], &[2, 5], &[1, 4, 5], &[2, 3, 5], &[1, 2, 6]];
    HeapRule::subtraction(dice.one_of(sets))
}

fn heaps(rule: &HeapRule, sizes: &[u64], misere: bool) -> Position {
    Position::new(sizes.iter().map(|&size| Heap::new(rule, size))).with_misere(misere)
}
