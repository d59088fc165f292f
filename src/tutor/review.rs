//! Looking back on a game.

use strum::{EnumString, VariantNames};

use super::Player;
use crate::game::{Move, Outcome, Solver, Turn};

/// What a student plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    Win,
    /// A win will do too.
    Draw,
    /// Any result will do.
    Finish,
}

/// What a review says first. A variant that names no player speaks of the student.
#[derive(Clone, Debug)]
pub enum Review {
    /// Nothing may be given away.
    Unjudged,
    /// The student never let a win go.
    Flawless,
    /// The student never had a win, and never let a draw go.
    HeldDraw,
    /// The student's position was lost all along.
    NeverWon,
    /// Of two people.
    NeitherSlipped,
    /// The player resigned a position with this outcome, which was not a loss.
    GaveUp(Player, Outcome),
    /// The last move that threw away a win or a draw, counted among all the moves from 1.
    Slip { number: usize, player: Player, played: Move, at_stake: Outcome },
}

impl Goal {
    pub fn is_met_by(self, outcome: Outcome) -> bool {
        match self {
            Self::Win => outcome == Outcome::Won,
            Self::Draw => outcome != Outcome::Lost,
            Self::Finish => true,
        }
    }

    /// The result that a move threw away, of those that this goal is about.
    pub fn thrown_away(self, Turn { from, played }: &Turn, solver: &mut Solver) -> Option<Outcome> {
        let before = from.outcome(solver);
        let at_stake = match self {
            Self::Win => Outcome::Won,
            Self::Draw => Outcome::Drawn,
            Self::Finish => before,
        };
        (before >= at_stake && from.outcome_of(played, solver) < at_stake).then_some(at_stake)
    }
}
