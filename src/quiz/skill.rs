//! The things that a student can get good at.

use std::cmp::Ordering;
use std::fmt;

use crate::game::{Explain, Idea, Position, Solver};
use crate::theory::Dice;
use crate::tutor::Ask;

/// Levels of difficulty run from 0 to this.
pub const TOP_LEVEL: usize = 3;

/// Skills are ordered as the catalogue lists them.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub order: usize,
    pub generator: &'static Generator,
}

/// What a game says about one of its skills.
#[derive(Debug)]
pub struct Generator {
    /// Journals store it, so it must never change.
    pub name: &'static str,
    /// The id of the built-in lesson that teaches it.
    pub lesson: &'static str,
    pub summary: &'static str,
    /// The kinds of question. One that is listed twice comes twice as often.
    pub asks: &'static [Ask],
    /// A random position for a level.
    pub draw: fn(usize, &mut Dice) -> Position,
    /// Whether a position takes this skill's idea, and no other.
    pub needs_idea: fn(&Position, &mut Solver) -> bool,
    /// How many positions in a hundred are made lost. `None` leaves them as they are drawn.
    pub lost_percent: Option<u64>,
    pub explain: Explain,
    /// Whether a student who looks for a move may see the table of values.
    pub shows_values: bool,
}

impl Generator {
    /// Moves are asked most, because a winner can be guessed.
    pub const USUAL_ASKS: &[Ask] = &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::ALL_MOVES, Ask::WINNER];
    pub const USUAL_LOST_PERCENT: u64 = 30;

    pub const fn new(
        name: &'static str,
        summary: &'static str,
        draw: fn(usize, &mut Dice) -> Position,
    ) -> Self {
        Self {
            name,
            lesson: name,
            summary,
            asks: Self::USUAL_ASKS,
            draw,
            needs_idea: |_, _| true,
            lost_percent: Some(Self::USUAL_LOST_PERCENT),
            explain: Explain::Simplest,
            shows_values: false,
        }
    }
}

impl Skill {
    pub fn lesson(self) -> &'static str {
        self.generator.lesson
    }

    /// Its kinds of question. Whoever has mastered finding a move can be asked for all of them.
    pub fn kinds(self, is_mastered: bool) -> impl Iterator<Item = Ask> {
        let asks = self.generator.asks;
        asks.iter()
            .copied()
            .chain((is_mastered && asks.contains(&Ask::MOVE)).then_some(Ask::ALL_MOVES))
    }

    pub fn summary(self) -> &'static str {
        self.generator.summary
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.generator.name)
    }
}

impl Ord for Skill {
    fn cmp(&self, other: &Self) -> Ordering {
        self.order.cmp(&other.order)
    }
}

impl PartialOrd for Skill {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Skill {
    fn eq(&self, other: &Self) -> bool {
        self.order == other.order
    }
}

impl Eq for Skill {}

pub fn needs_binary(position: &Position, solver: &mut Solver) -> bool {
    position.tally(solver).is_some_and(|tally| tally.idea() == Idea::Binary)
}

/// At most one move in three is right.
pub fn is_hard_to_guess(position: &Position, solver: &mut Solver) -> bool {
    let moves = position.moves().count();
    moves >= 3 && 3 * position.best_moves(moves, solver).len() <= moves
}

/// `count` numbers from 1 to `largest`.
pub fn sizes(count: usize, largest: u64, dice: &mut Dice) -> Vec<u64> {
    (0..count).map(|_| dice.roll(1..=largest)).collect()
}
