//! Why a position is won, drawn or lost, in words.

use super::{Analysis, Player, the_move};
use crate::game::{Outcome, Reason};
use crate::page::{Ink, Styled, say, sentences};

/// What a winning move leaves, given why that position is lost.
fn left(reason: &Reason) -> Styled {
    match reason {
        Reason::Over => say!("no reply at all"),
        Reason::Goal(goal) => goal.clone().into(),
        Reason::Argued(argument) => argument.left.clone(),
        Reason::Search | Reason::Later | Reason::Unexplained => say!("a lost position"),
    }
}

impl Analysis {
    /// Who wins and, if `with_move`, how. `role` names a mover who has no colour.
    pub fn conclusion(&self, role: Player, with_move: bool) -> Styled {
        let mover = Player::moving_in(&self.position, role);
        let other = match mover {
            Player::You => Player::Opponent,
            Player::Opponent => Player::You,
            Player::Either => Player::Side(self.position.mover().other()),
            Player::Side(side) => Player::Side(side.other()),
        };
        let is_over = matches!(self.reason, Reason::Over | Reason::Goal(_));
        match (&self.best, self.outcome, mover) {
            (None, Outcome::Drawn, _) => say!("It is a draw."),
            (Some((draw, _)), Outcome::Drawn, _) if with_move => say!(
                "{holds} the draw by {draw}, and neither player can force a win.",
                holds = mover.does("hold", "holds"),
                draw = the_move(draw, Ink::Plain)
            ),
            (_, Outcome::Drawn, _) => say!("Neither player can force a win, so it is a draw."),
            (None, Outcome::Won, _) if self.position.has_own_ending() => {
                say!("{wins}.", wins = mover.wins())
            }
            (Some((win, reason)), ..) if with_move => {
                let wins = mover.wins();
                let left = left(reason);
                match self.position.effect(win).takes {
                    Some(_) => {
                        say!("{wins} by taking {win}, which leaves {left}.", wins, win, left)
                    }
                    None => {
                        let win = the_move(win, Ink::Plain);
                        say!("{wins} by {win}, which leaves {left}.", wins, win, left)
                    }
                }
            }
            (None, Outcome::Won, Player::You) => say!("The last move loses, so you have won."),
            (None, Outcome::Won, _) => say!("The last move loses, so {mover} has won.", mover),
            (_, Outcome::Won, _) => say!("{mover} can force a win.", mover).capitalised(),
            _ if is_over => say!("{wins}.", wins = other.wins()),
            (.., Player::You) => say!("{wins}, whatever you try.", wins = other.wins()),
            _ => say!("{wins}, whatever {mover} tries.", wins = other.wins(), mover),
        }
    }

    /// The facts and the conclusion, as one paragraph.
    pub fn argument(&self, role: Player, with_move: bool) -> Styled {
        sentences([self.facts(), self.conclusion(role, with_move)])
    }
}
