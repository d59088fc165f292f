//! Perfect play. Where the parts have values, these add up; otherwise the whole sum is searched.

use super::error::PositionError;
use super::outcome::Outcome;
use super::part::Move;
use super::position::Position;
use super::search;
use super::side::Side;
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

    /// `None` in misère play, and where the players have their own moves and there is no theorem.
    pub fn value(&self, solver: &mut Solver) -> Option<Value> {
        if self.is_misere() || !self.is_decided_by_values() {
            return None;
        }
        match self.parts() {
            [only] => Some(only.value(solver).expect(ADMITTED)),
            _ => Some(Value::Nimber(nim_sum(&self.grundy_values(solver)?))),
        }
    }

    /// The Nim heap that each part plays like, where such heaps decide the game.
    pub fn grundy_values(&self, solver: &mut Solver) -> Option<Vec<u64>> {
        if !self.is_decided_by_values() {
            return None;
        }
        self.parts().iter().map(|part| part.value(solver).expect(ADMITTED).nimber()).collect()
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
        match self.value(solver) {
            // Every move in a number costs its player something, so 0 is lost too.
            Some(Value::Number(number)) if self.mover() == Side::Black => number <= 0.into(),
            Some(Value::Number(number)) => number >= 0.into(),
            _ => search::is_lost(self, solver).expect(ADMITTED),
        }
    }

    /// The first `limit` winning moves, in a fixed order.
    pub fn winning_moves(&self, limit: usize, solver: &mut Solver) -> Vec<Move> {
        match self.grundy_values(solver) {
            Some(values) => self.balancing_moves(&values, limit, solver),
            None if self.is_lost(solver) => Vec::new(),
            None => {
                self.moves().filter(|legal| self.after(legal).is_lost(solver)).take(limit).collect()
            }
        }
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
            !self.mover().is_colour() || self.parts().iter().all(|part| part.has_shortcut())
        }
    }
}
