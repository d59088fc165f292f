//! All that the tutor has to say about one position.

use super::counting::Counted;
use super::partisan::by_values;
use super::{Mex, diagram};
use crate::game::{Argument, Direction, Explain, Move, Outcome, Position, Reason, Solver, Unit};
use crate::page::{Aid, Styled, say};

/// How many winning moves are compared in the search for the clearest.
const CANDIDATES: usize = 64;

#[derive(Clone, Debug)]
pub struct Analysis {
    pub position: Position,
    pub outcome: Outcome,
    pub reason: Reason,
    /// The aid that shows the reason.
    pub aid: Option<Aid>,
    /// The clearest move that wins or, in a drawn position, draws; and the reason for what it leaves.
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
        let own = reason(position, explain, solver);
        let best = clearest_win(position, only, solver)
            .or_else(|| position.drawing_moves(1, solver).pop());
        Self {
            position: position.clone(),
            outcome: solver.outcome(position),
            aid: own.argument().and_then(|argument| diagram(argument.diagram?, position, solver)),
            reason: own,
            best: best.map(|win| (win.clone(), reason(&position.after(&win), explain, solver))),
        }
    }

    /// The analysis, with a reason for the position's value and not only for who wins.
    pub fn of_value(position: &Position, explain: Explain, solver: &mut Solver) -> Self {
        let mut analysis = Self::of(position, explain, solver);
        if explain == Explain::None || position.is_over() {
            return analysis;
        }
        if let Some(mex) = Mex::of(position, solver) {
            analysis.aid = mex.table(solver);
            analysis.reason = Reason::Argued(mex.for_value());
        } else if let Some(values) =
            position.tally(solver).filter(|tally| tally.unit == Unit::Value)
            && let Some(counted) =
                Counted::new(values, position.wording().part, false, Explain::Theory)
        {
            let argument = counted.argument();
            analysis.aid = argument.diagram.and_then(|kind| diagram(kind, position, solver));
            analysis.reason = Reason::Argued(argument);
        }
        analysis
    }

    /// What can be seen in the position, in the terms of its reason.
    pub fn facts(&self) -> Styled {
        let mover = self.position.mover();
        match &self.reason {
            Reason::Over if mover.is_colour() => say!("{mover} cannot move.", mover),
            Reason::Over => say!("No move is left."),
            Reason::Goal(goal) => say!("The game has ended with {goal}.", goal),
            Reason::Argued(argument) => argument.facts.clone(),
            Reason::Search => searched(self.outcome),
            Reason::Later => {
                say!("Pairs do not settle this position: the reason comes later in the course.")
            }
            Reason::Unexplained => Styled::default(),
        }
    }
}

pub fn reason(position: &Position, explain: Explain, solver: &mut Solver) -> Reason {
    match position.finish() {
        Some(finish) => finish.goal.map_or(Reason::Over, Reason::Goal),
        None if explain == Explain::None => Reason::Unexplained,
        None => match position.argue(explain, solver) {
            Reason::Search if explain != Explain::Pairs && position.is_partisan() => {
                by_values(position, solver).map_or(Reason::Search, Reason::Argued)
            }
            own => own,
        },
    }
}

/// An advance, because a winner who only advances ends the game; and one that lowers a value,
/// as taking from a heap does.
pub fn clearest_win(
    position: &Position,
    only: Option<Direction>,
    solver: &mut Solver,
) -> Option<Move> {
    let mut wins = position.winning_moves(CANDIDATES, solver);
    wins.retain(|win| only.is_none_or(|only| position.effect(win).direction == only));
    if wins.len() < 2 {
        return wins.pop();
    }
    wins.into_iter().min_by_key(|win| {
        let after = position.after(win);
        let effect = position.effect(win);
        let difficulty = match reason(&after, Explain::Simplest, solver) {
            Reason::Over | Reason::Goal(_) => 0,
            Reason::Argued(argument) => argument.difficulty,
            _ => Argument::HARD,
        };
        let total = after
            .tally(solver)
            .map(|tally| tally.numbers.into_iter().map(u128::from).sum::<u128>());
        (effect.direction, effect.cost, difficulty, total)
    })
}

/// The first hint and the facts, where there is no argument but the search.
pub fn think_backwards() -> Styled {
    say!("Think backwards: which positions would you hate to face? Try to leave one of those.")
}

pub fn searched(outcome: Outcome) -> Styled {
    match outcome {
        Outcome::Lost => say!("A search finds an answer to every move."),
        Outcome::Drawn => say!("A search finds no forced win for either player."),
        Outcome::Won => say!("It takes a search to find the way."),
    }
}
