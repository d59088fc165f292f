//! What a skill says about its questions.

use crate::games::{Position, Solver};
use crate::theory::Dice;
use crate::tutor::{Ask, Explain, Idea, Tally};

/// Levels of difficulty run from 0 to this.
pub const TOP_LEVEL: usize = 3;

pub struct Generator {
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
    pub const USUAL_ASKS: &[Ask] = &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::AllMoves, Ask::Winner];
    pub const USUAL_LOST_PERCENT: u64 = 30;

    pub const fn new(summary: &'static str, draw: fn(usize, &mut Dice) -> Position) -> Self {
        Self {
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

pub fn needs_binary(position: &Position, solver: &mut Solver) -> bool {
    Tally::of(position, solver).is_some_and(|tally| tally.idea() == Idea::Binary)
}

/// `count` numbers from 1 to `largest`.
pub fn sizes(count: usize, largest: u64, dice: &mut Dice) -> Vec<u64> {
    (0..count).map(|_| dice.roll(1..=largest)).collect()
}
