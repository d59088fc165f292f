//! All that the tutor has to say about one position.

use super::{Diagram, Explain, Reason, Tally, towers};
use crate::games::nimr::Direction;
use crate::games::{Move, Outcome, Position, Solver};

/// How many winning moves are compared in the search for the clearest.
const CANDIDATES: usize = 64;

#[derive(Clone, Debug)]
pub struct Analysis {
    pub position: Position,
    pub outcome: Outcome,
    pub reason: Reason,
    /// The aid that shows the reason.
    pub diagram: Option<Diagram>,
    /// The clearest winning move, and why the position that it leaves is lost.
    pub best: Option<(Move, Reason)>,
}

impl Analysis {
    pub fn of(position: &Position, explain: Explain, solver: &mut Solver) -> Self {
        Self::favouring(None, position, explain, solver)
    }

    /// The analysis, with a best move in the direction `only`.
    pub fn favouring(
        only: Option<Direction>,
        position: &Position,
        explain: Explain,
        solver: &mut Solver,
    ) -> Self {
        let (best, reason) =
            (clearest_win(position, only, solver), Reason::of(position, explain, solver));
        Self {
            position: position.clone(),
            outcome: solver.outcome(position),
            diagram: Diagram::for_reason(&reason, position, solver),
            reason,
            best: best.map(|win| (win, Reason::of(&position.after(win), explain, solver))),
        }
    }
}

/// An advance, because a winner who only advances ends the game; and one that lowers a value,
/// as a Nim move does.
pub fn clearest_win(
    position: &Position,
    only: Option<Direction>,
    solver: &mut Solver,
) -> Option<Move> {
    let mut wins = solver.winning_moves(position, CANDIDATES);
    wins.retain(|win| only.is_none_or(|only| win.direction() == only));
    wins.into_iter().min_by_key(|&win| {
        let after = position.after(win);
        let difficulty = Reason::of(&after, Explain::Simplest, solver).difficulty();
        let total = Tally::of(&after, solver)
            .map(|it| it.numbers.into_iter().map(u128::from).sum::<u128>());
        (win.direction(), towers::cost(position, win), difficulty, total)
    })
}
