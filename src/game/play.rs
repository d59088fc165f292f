//! Perfect play. Where the parts have values, these add up; otherwise the whole sum is searched.

use super::error::PositionError;
use super::outcome::Outcome;
use super::part::Move;
use super::position::Position;
use super::search;
use super::solver::{ADMITTED, Solver};
use super::value::Value;
use crate::theory::nim_sum;

impl Position {
    /// Runs the searches that this position needs, and so all that play from it can need.
    pub(super) fn search(&self, solver: &mut Solver) -> Result<(), PositionError> {
        if self.has_own_ending() {
            return search::outcome(self, solver).map(drop);
        }
        if !self.is_decided_by_values() {
            return search::is_lost(self, solver).map(drop);
        }
        let mut searched = self.parts().iter().filter(|part| !part.has_shortcut());
        searched.try_for_each(|part| part.value(solver).map(drop))
    }

    /// `None` in misère play, for a game with an ending of its own, and past the limits of values.
    pub fn value(&self, solver: &mut Solver) -> Option<Value> {
        if let Some(values) = self.grundy_values(solver).filter(|_| !self.is_misere()) {
            return Some(Value::Nimber(nim_sum(&values)));
        }
        let values = self.game_values(solver).ok()?;
        solver.calculate(|table| table.value_of_sum(&values)).ok().map(Value::Game)
    }

    /// The Nim heap that each part plays like, where such heaps decide the game.
    pub fn grundy_values(&self, solver: &mut Solver) -> Option<Vec<u64>> {
        if !self.is_decided_by_values() {
            return None;
        }
        self.parts().iter().map(|part| part.value(solver).ok()?.nimber()).collect()
    }

    /// A position that is not lost may be drawn: see [`Self::outcome`].
    pub fn is_lost(&self, solver: &mut Solver) -> bool {
        if self.has_own_ending() {
            return self.outcome(solver) == Outcome::Lost;
        }
        if let Some(values) = self.grundy_values(solver) {
            let is_misere_ending = self.is_misere() && values.iter().all(|&value| value <= 1);
            return nim_sum(&values) == u64::from(is_misere_ending);
        }
        match self.mover().player().zip(self.class_by_values(solver).ok()) {
            Some((player, class)) => !class.wins_starting(player),
            None => search::is_lost(self, solver).expect(ADMITTED),
        }
    }

    /// The first `limit` winning moves, in a fixed order.
    pub fn winning_moves(&self, limit: usize, solver: &mut Solver) -> Vec<Move> {
        if let Some(values) = self.grundy_values(solver) {
            return self.balancing_moves(&values, limit, solver);
        }
        let mut wins = Vec::new();
        if self.is_lost(solver) {
            return wins;
        }
        for index in 0..self.parts().len() {
            let room = limit - wins.len();
            if let Some(found) = self.wins_in_impartial_part(index, room, solver) {
                wins.extend(found);
            } else {
                let moves = self.moves_in(index);
                wins.extend(moves.filter(|legal| self.after(legal).is_lost(solver)).take(room));
            }
        }
        wins
    }

    /// Each part has one value that would balance the others.
    fn balancing_moves(&self, values: &[u64], limit: usize, solver: &mut Solver) -> Vec<Move> {
        let sum = nim_sum(values);
        let big_heaps = values.iter().filter(|&&value| value > 1).count();
        let mut moves = Vec::new();
        for (index, (part, &value)) in self.parts().iter().zip(values).enumerate() {
            // Bouton: where the other heaps are at most 1, misère play leaves an odd number of 1s.
            let is_misere_ending = self.is_misere() && big_heaps == usize::from(value > 1);
            let wanted = sum ^ value ^ u64::from(is_misere_ending);
            if wanted != value && moves.len() < limit {
                let room = limit - moves.len();
                moves.extend(part.moves_to_value(self.place(index), wanted, room, solver));
            }
        }
        moves
    }

    pub fn is_decided_by_values(&self) -> bool {
        if self.has_own_ending() {
            false
        } else if self.is_misere() {
            self.parts().iter().all(|part| part.is_nim_like())
        } else {
            !self.is_past_values()
        }
    }
}
