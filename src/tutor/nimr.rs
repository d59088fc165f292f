//! Resisting in a lost Nimr position.

use super::Turn;
use crate::games::nimr::{Board, Direction};
use crate::games::{Move, Position};
use crate::theory::Dice;

const RETREAT_PERCENT: u64 = 30;
/// Retreats test whether the student follows, but more than a few only drag the game out.
const FREE_RETREATS: usize = 2;

/// Moves that test the student's idea. Later retreats go all the way to the edge.
pub fn testing_moves(board: &Board, so_far: &[Turn], dice: &mut Dice) -> Vec<Move> {
    let is_retreat = |legal: &Move| legal.direction() == Direction::Retreat;
    let own_turns = so_far.iter().filter(|turn| turn.from.mover() == board.turn());
    let may_linger = own_turns.filter(|turn| is_retreat(&turn.played)).count() < FREE_RETREATS;
    let (mut retreats, advances): (Vec<Move>, Vec<Move>) =
        Position::Nimr(board.clone()).moves().partition(is_retreat);
    if !may_linger {
        retreats
            .retain(|legal| matches!(legal, Move::Nimr(it) if [1, board.rows()].contains(&it.to)));
    }
    let wants_retreat = may_linger && dice.percent(RETREAT_PERCENT) && !retreats.is_empty();
    if wants_retreat || advances.is_empty() { retreats } else { advances }
}
