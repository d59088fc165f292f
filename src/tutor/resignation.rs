//! When the opponent gives up: the student has shown the idea, and only more of the same is left.

use std::collections::HashSet;

use crate::game::{Position, Routine, Solver, Turn};

/// The winning moves in a row that the student makes before any game is given up.
const LEAST_SHOWN: usize = 2;
/// A game with fewer moves left is played out, so that the student has the last word.
const LONG_TAIL: usize = 4;
/// How many moves are tried in the search for a way to go wrong.
const MOST_TRIES: usize = 2_000;

const FORCED: Routine = Routine { reason: "no move could change the result now", rounds: 1 };

/// Why the opponent, who is to move after the turns `so_far`, gives up.
pub fn reason_to_resign(so_far: &[Turn], solver: &mut Solver) -> Option<&'static str> {
    let left_by_student = || so_far.iter().rev().step_by(2).map(Turn::result);
    let position = left_by_student().next()?;
    let shown = left_by_student().take(LEAST_SHOWN).filter(|left| solver.is_lost(left)).count();
    if shown < LEAST_SHOWN || !can_last(&position, LONG_TAIL) {
        return None;
    }
    let is_shown = |routine: &Routine| {
        let rounds = left_by_student().take(routine.rounds);
        rounds.filter(|left| left.routine().as_ref() == Some(routine)).count() == routine.rounds
    };
    let forced = || is_forced(&position, solver).then_some(FORCED);
    position.routine().filter(is_shown).or_else(forced).map(|routine| routine.reason)
}

/// Whether play can go on for so many moves. The first few of a position stand for all.
fn can_last(position: &Position, moves: usize) -> bool {
    moves == 0 || position.moves().take(8).any(|legal| can_last(&position.after(&legal), moves - 1))
}

/// Whether the same player wins, whatever either does: every move turns the outcome round.
fn is_forced(start: &Position, solver: &mut Solver) -> bool {
    let mut seen = HashSet::new();
    let mut waiting = vec![start.clone()];
    let mut tries = 0;
    while let Some(position) = waiting.pop() {
        let is_lost = position.is_lost(solver);
        for legal in position.moves() {
            let next = position.after(&legal);
            tries += 1;
            if tries > MOST_TRIES || next.is_lost(solver) == is_lost {
                return false;
            }
            if seen.insert(next.clone()) {
                waiting.push(next);
            }
        }
    }
    true
}
