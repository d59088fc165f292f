//! The other player.

use strum::{Display, EnumString, VariantNames};

use super::Turn;
use crate::games::nimr::Direction;
use crate::games::{Move, Position, Solver};
use crate::theory::Dice;

const SLIP_PERCENT: u64 = 30;
const RETREAT_PERCENT: u64 = 30;
/// Retreats test whether the student follows, but more than a few only drag the game out.
const FREE_RETREATS: usize = 2;
/// How many winning moves the opponent picks from.
const CANDIDATES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Opponent {
    #[default]
    Perfect,
    /// Plays as if losing about one time in three.
    Fallible,
    Random,
    /// Another person at the same keyboard.
    Human,
}

impl Opponent {
    /// The opponent's move, or `None` if there is none or a person makes it.
    pub fn reply(
        self,
        position: &Position,
        so_far: &[Turn],
        solver: &mut Solver,
        dice: &mut Dice,
    ) -> Option<Move> {
        match self {
            Self::Human => None,
            Self::Random => position.random_move(dice),
            Self::Fallible if dice.percent(SLIP_PERCENT) => resist(position, so_far, dice),
            Self::Perfect | Self::Fallible => {
                let mut wins = solver.winning_moves(position, CANDIDATES);
                wins.retain(|win| win.direction() == Direction::Advance);
                dice.pick(&wins).copied().or_else(|| resist(position, so_far, dice))
            }
        }
    }
}

fn resist(position: &Position, so_far: &[Turn], dice: &mut Dice) -> Option<Move> {
    let Position::Nimr(board) = position else { return position.random_move(dice) };
    let is_retreat = |legal: &Move| legal.direction() == Direction::Retreat;
    let own_turns = so_far.iter().filter(|turn| turn.from.mover() == position.mover());
    let may_linger = own_turns.filter(|turn| is_retreat(&turn.played)).count() < FREE_RETREATS;
    let (mut retreats, advances): (Vec<Move>, Vec<Move>) = position.moves().partition(is_retreat);
    if !may_linger {
        let to_edge =
            |legal: &Move| matches!(legal, Move::Nimr(it) if [1, board.rows()].contains(&it.to));
        retreats.retain(to_edge);
    }
    let (liked, other) = match may_linger && dice.percent(RETREAT_PERCENT) {
        true => (retreats, advances),
        false => (advances, retreats),
    };
    dice.pick(if liked.is_empty() { &other } else { &liked }).copied()
}
