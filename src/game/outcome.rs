//! How a game ends, and how it would end with perfect play.

use strum::Display;

use super::part::Move;
use super::position::Position;
use super::search;
use super::side::Side;
use super::solver::{ADMITTED, Solver};

/// How a position ends for the player to move, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Lost,
    Drawn,
    Won,
}

/// The end of a game that the last move alone does not decide. It is the end for everybody, so
/// such a part always stands alone, never splits, and has no value.
pub trait OwnEnding {
    /// What becomes of a player who has no move, where no goal is reached.
    fn stuck(&self) -> Outcome;

    /// The goal that has been reached, if `player` is next. After one, there is no move.
    fn goal(&self, player: Side) -> Option<Finish>;

    /// The rule, for a caption.
    fn in_words(&self, is_misere: bool) -> String;
}

/// How a game has ended.
pub struct Finish {
    /// For the player who would be next.
    pub outcome: Outcome,
    /// The goal that was reached, in words that can follow "it leaves".
    pub goal: Option<String>,
}

impl Outcome {
    /// The same, for the other player.
    pub fn reversed(self) -> Self {
        match self {
            Self::Lost => Self::Won,
            Self::Drawn => Self::Drawn,
            Self::Won => Self::Lost,
        }
    }

    /// Misère play makes the winner the loser.
    pub fn reversed_if(self, is_misere: bool) -> Self {
        if is_misere { self.reversed() } else { self }
    }

    /// As in "the player to move loses".
    pub fn verb(self) -> &'static str {
        match self {
            Self::Lost => "loses",
            Self::Drawn => "draws",
            Self::Won => "wins",
        }
    }

    /// As in "let the win slip".
    pub fn noun(self) -> &'static str {
        match self {
            Self::Lost => "loss",
            Self::Drawn => "draw",
            Self::Won => "win",
        }
    }
}

impl Position {
    pub fn own_ending(&self) -> Option<&dyn OwnEnding> {
        self.parts().iter().find_map(|part| part.own_ending())
    }

    pub fn has_own_ending(&self) -> bool {
        self.own_ending().is_some()
    }

    /// Whether its game has draws, whatever this position comes to.
    pub fn can_be_drawn(&self) -> bool {
        self.own_ending().is_some_and(|ending| ending.stuck() == Outcome::Drawn)
    }

    /// What keeps such a game from having a value and from joining a sum, after "a game that".
    pub fn why_it_stands_alone(&self) -> Option<&'static str> {
        self.own_ending()?;
        Some(if self.can_be_drawn() { "can be drawn" } else { "ends by `wins` or `loses`" })
    }

    /// `None` while there is a move.
    pub fn finish(&self) -> Option<Finish> {
        if !self.is_over() {
            return None;
        }
        let ending = self.own_ending();
        let stuck = Finish { outcome: ending.map_or(Outcome::Lost, OwnEnding::stuck), goal: None };
        let finish = ending.and_then(|ending| ending.goal(self.mover())).unwrap_or(stuck);
        Some(Finish { outcome: finish.outcome.reversed_if(self.is_misere()), ..finish })
    }

    /// With perfect play.
    pub fn outcome(&self, solver: &mut Solver) -> Outcome {
        if self.has_own_ending() {
            search::outcome(self, solver).expect(ADMITTED)
        } else if self.is_lost(solver) {
            Outcome::Lost
        } else {
            Outcome::Won
        }
    }

    /// What a move comes to, for the player who makes it.
    pub fn outcome_of(&self, legal: &Move, solver: &mut Solver) -> Outcome {
        self.after(legal).outcome(solver).reversed()
    }

    /// Whether a move wins or, where none does, draws.
    pub fn is_best(&self, legal: &Move, solver: &mut Solver) -> bool {
        match self.outcome_of(legal, solver) {
            Outcome::Won => true,
            Outcome::Drawn => self.outcome(solver) == Outcome::Drawn,
            Outcome::Lost => false,
        }
    }

    /// The first `limit` such moves, in a fixed order. A lost position has none.
    pub fn best_moves(&self, limit: usize, solver: &mut Solver) -> Vec<Move> {
        if self.can_be_drawn() && self.outcome(solver) == Outcome::Drawn {
            self.drawing_moves(limit, solver)
        } else {
            self.winning_moves(limit, solver)
        }
    }

    /// The first `limit` moves that leave a drawn position.
    pub fn drawing_moves(&self, limit: usize, solver: &mut Solver) -> Vec<Move> {
        if !self.can_be_drawn() {
            return Vec::new();
        }
        let draws = |legal: &Move| self.outcome_of(legal, solver) == Outcome::Drawn;
        self.moves().filter(draws).take(limit).collect()
    }
}
