//! Looking back on a game.

use strum::{EnumString, VariantNames};

use super::Analysis;
use crate::game::{Explain, Move, Outcome, Position, Solver, Turn};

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

/// How one player played.
#[derive(Clone, Debug)]
pub enum Review {
    /// The player never let a win go.
    Flawless,
    /// The player never had a win, and never let a draw go.
    HeldDraw,
    /// The player's position was lost all along.
    NeverWon,
    /// The player resigned this position, which was not lost.
    GaveUp(Analysis),
    /// The last move that threw away a win or a draw, counted among that player's moves from 1.
    Slip { number: usize, played: Move, before: Analysis },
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

impl Review {
    /// Reviews a player's `turns`, which led to `result`. `resigned` is the position in which they
    /// gave up.
    pub fn of<'a>(
        turns: impl Iterator<Item = &'a Turn>,
        resigned: Option<&Position>,
        result: Outcome,
        goal: Goal,
        explain: Explain,
        solver: &mut Solver,
    ) -> Self {
        if let Some(position) = resigned.filter(|position| !solver.is_lost(position)) {
            return Self::GaveUp(Analysis::of(position, explain, solver));
        }
        let slips = (1..).zip(turns).filter(|(_, turn)| goal.thrown_away(turn, solver).is_some());
        match (slips.last(), result) {
            (Some((number, Turn { from, played })), _) => Self::Slip {
                number,
                played: played.clone(),
                before: Analysis::of(from, explain, solver),
            },
            (None, Outcome::Won) => Self::Flawless,
            (None, Outcome::Drawn) => Self::HeldDraw,
            (None, Outcome::Lost) => Self::NeverWon,
        }
    }
}
