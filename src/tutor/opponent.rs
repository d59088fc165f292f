//! The other player.

use strum::{Display, EnumString, VariantNames};

use super::win_at_once;
use crate::game::{Move, Position, Solver, Turn};
use crate::theory::Dice;

const SLIP_PERCENT: u64 = 30;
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
    pub fn needs_solver(self) -> bool {
        matches!(self, Self::Perfect | Self::Fallible)
    }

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
                let moves = strongest_moves(position, solver);
                dice.pick(&moves).cloned().or_else(|| resist(position, so_far, dice))
            }
        }
    }
}

/// Empty in a lost position.
fn strongest_moves(position: &Position, solver: &mut Solver) -> Vec<Move> {
    if !position.has_own_ending() {
        return solver.winning_advances(position, CANDIDATES);
    }
    if let Some(win) = win_at_once(position) {
        return vec![win];
    }
    // A draw that leaves the student no way to go wrong tests nothing.
    let best = position.best_moves(CANDIDATES, solver);
    let sets_trap = |legal: &&Move| {
        let after = position.after(legal);
        after.moves().take(CANDIDATES).any(|reply| !after.is_best(&reply, solver))
    };
    let traps = Vec::from_iter(best.iter().filter(sets_trap).cloned());
    if traps.is_empty() { best } else { traps }
}

fn resist(position: &Position, so_far: &[Turn], dice: &mut Dice) -> Option<Move> {
    match position.resist(so_far, dice) {
        Some(moves) => dice.pick(&moves).cloned(),
        None => position.random_move(dice),
    }
}
