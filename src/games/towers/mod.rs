//! Black-and-white Nim: remove a stone of your own colour, with all the stones above it.

mod drawing;
mod notation;
mod practice;
mod teaching;
mod workbench;

use super::entry::Entry;
use super::sum;
use crate::game::{Game, Position, Ruleset, Side, Solver, Value, View};
use crate::theory::{Dice, Fraction, GameValue, stalk_terms};

pub const ENTRY: Entry = Entry {
    sizes: &["towers BW BW WB", "towers BBWB WBB WB BW", "towers BBWBW WWBB BWWB WBW BW"],
    aliases: &[
        ("black-and-white nim", "towers"),
        ("black and white nim", "towers"),
        ("tower", "towers"),
    ],
    skills: practice::SKILLS,
    ..Entry::new(&["towers"], &["towers BBWB WW", "towers BW - WBB BW turn=white"], notation::read)
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Towers {
    /// The colours of each tower's stones, from the bottom up.
    stacks: Vec<Vec<Side>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Lift {
    pub tower: usize,
    /// Counted from 1 at the bottom.
    pub stone: usize,
}

impl Towers {
    pub fn random(count: usize, tallest: usize, dice: &mut Dice) -> Position {
        let colours = [Side::Black, Side::White];
        let stack = |_| (0..=dice.index(tallest)).map(|_| dice.one_of(colours)).collect();
        let stacks = (0..count).map(stack).collect();
        Position::new([Self { stacks }]).with_mover(dice.one_of(colours))
    }

    pub fn tallest(&self) -> usize {
        self.stacks.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// What each stone of each tower is worth to BLACK.
    pub fn terms(&self) -> Vec<Vec<Fraction>> {
        self.stacks.iter().map(|stack| terms_of(stack)).collect()
    }

    pub fn values(&self) -> Vec<Fraction> {
        self.terms().iter().map(|terms| terms.iter().sum()).collect()
    }

    pub fn total(&self) -> Fraction {
        self.values().iter().sum()
    }
}

impl Ruleset for Towers {
    type Move = Lift;

    const SHORTCUT: Option<fn(&Self, &mut Solver) -> Value> =
        Some(|towers, _| Value::Game(GameValue::number(towers.total()).expect("towers are low")));

    fn starter(&self) -> Side {
        Side::Black
    }

    fn moves(&self, mover: Side) -> impl Iterator<Item = Lift> {
        self.stacks.iter().enumerate().flat_map(move |(tower, stack)| {
            let own = (1..).zip(stack).filter(move |&(_, &colour)| colour == mover);
            own.map(move |(stone, _)| Lift { tower, stone })
        })
    }

    fn play(&self, lift: &Lift) -> Vec<Self> {
        let mut stacks = self.stacks.clone();
        stacks[lift.tower].truncate(lift.stone - 1);
        vec![Self { stacks }]
    }
}

impl Game for Towers {
    fn view(position: &Position) -> Box<dyn View + '_> {
        sum::alone_or_in_sum::<Self>(position)
    }
}

fn terms_of(stack: &[Side]) -> Vec<Fraction> {
    stalk_terms(stack.iter().map(|&colour| colour == Side::Black))
}
