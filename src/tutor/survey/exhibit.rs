//! One position of a family as evidence. It is argued by moves alone, because a game's own
//! argument would give the pattern away.

use super::Uses;
use crate::game::{Move, Position, Solver, Value};
use crate::tutor::analysis::clearest_win;
use crate::tutor::mex::MOST_OPTIONS;
use crate::tutor::{Family, option_values};

/// How many moves from a lost position are answered.
const MOST_ANSWERED: usize = 3;

#[derive(Clone, Debug)]
pub struct Exhibit {
    /// How the family knows it.
    pub name: String,
    pub position: Position,
    pub is_lost: bool,
    pub win: Option<Move>,
    /// The first moves from a lost position, each with a winning reply unless it ends the game.
    pub tries: Vec<(Move, Option<Move>)>,
    pub has_more_tries: bool,
    /// The rest is there if the question turns on it.
    pub value: Option<Value>,
    pub options: Option<Vec<u64>>,
    pub winning_moves: Option<Vec<Move>>,
}

impl Exhibit {
    pub fn of(family: &Family, index: usize, uses: Uses, solver: &mut Solver) -> Self {
        let position = family.members[index].position.clone();
        let is_lost = solver.is_lost(&position);
        let value = uses.value.then(|| solver.value(&position)).flatten();
        let has_options =
            value.and_then(Value::nimber).is_some() && position.moves().nth(MOST_OPTIONS).is_none();
        let tried = position.moves().take(if is_lost { MOST_ANSWERED } else { 0 });
        let answered =
            |legal: Move| (legal.clone(), clearest_win(&position.after(&legal), None, solver));
        let tries = tried.map(answered).collect();
        let has_more_tries = position.moves().nth(MOST_ANSWERED).is_some();
        Self {
            name: family.name(index),
            is_lost,
            win: clearest_win(&position, None, solver),
            tries,
            has_more_tries,
            value,
            options: has_options.then(|| option_values(&position, solver)),
            winning_moves: uses.winning_moves.then(|| solver.winning_moves(&position, usize::MAX)),
            position,
        }
    }
}
