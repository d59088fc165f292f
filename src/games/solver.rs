//! Perfect play in every game.

use fnv::FnvHashMap;

use super::heaps::{HeapGame, HeapSolver, Heaps};
use super::nimbi::Nimbi;
use super::nimr::Direction;
use super::{Move, Outcome, Position, PositionError, Side};
use crate::theory::{Fraction, MisereSearch, Period, mex, nim_sum};

/// Owns the tables and searches, so that each is worked out once.
pub struct Solver {
    heaps: HeapSolver,
    nimbi_values: FnvHashMap<Nimbi, u64>,
    misere_nimbi: MisereSearch<Nimbi>,
}

/// What is known about the single heaps of one game, from heap 0 on.
#[derive(Clone, Debug, serde::Serialize)]
pub struct HeapTable {
    /// Misère play has no values.
    pub values: Option<Vec<u64>>,
    pub lost: Vec<u64>,
    pub period: Option<Period>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::reporting(|_, _| {})
    }
}

impl Solver {
    /// A solver that calls `report` with the work done and the work wanted, when that is long.
    pub fn reporting(report: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        Self {
            heaps: HeapSolver::new(Box::new(report)),
            nimbi_values: FnvHashMap::default(),
            misere_nimbi: MisereSearch::default(),
        }
    }

    pub fn is_lost(&mut self, position: &Position) -> bool {
        match position {
            Position::Nimr(board) => nim_sum(&board.gaps()) == 0,
            Position::Heaps(heaps) => self.heaps.is_lost(heaps),
            Position::Towers(towers) => towers.is_lost(),
            Position::Nimbi(nimbi) if nimbi.is_misere() => {
                let options = |from: &Nimbi| from.runs().map(|run| from.after(run)).collect();
                self.misere_nimbi.is_lost(*nimbi, &options)
            }
            Position::Nimbi(nimbi) => self.nimbi_value(*nimbi) == 0,
        }
    }

    pub fn outcome(&mut self, position: &Position) -> Outcome {
        if self.is_lost(position) { Outcome::Lost } else { Outcome::Won }
    }

    pub fn winner(&mut self, position: &Position) -> Side {
        position.winner(self.outcome(position))
    }

    /// A move is judged by playing it.
    pub fn wins(&mut self, position: &Position, legal: Move) -> bool {
        self.is_lost(&position.after(legal))
    }

    /// The first `limit` winning moves, in a fixed order.
    pub fn winning_moves(&mut self, position: &Position, limit: usize) -> Vec<Move> {
        match position {
            Position::Nimr(board) => {
                board.winning_slides().into_iter().map(Move::Nimr).take(limit).collect()
            }
            Position::Heaps(heaps) if !heaps.needs_search() => {
                self.heaps.winning_moves(heaps, limit).into_iter().map(Move::Heaps).collect()
            }
            _ => position.moves().filter(|&legal| self.wins(position, legal)).take(limit).collect(),
        }
    }

    /// The advances among the first `limit` winning moves.
    pub fn winning_advances(&mut self, position: &Position, limit: usize) -> Vec<Move> {
        let mut wins = self.winning_moves(position, limit);
        wins.retain(|win| win.direction() == Direction::Advance);
        wins
    }

    /// The nim-sum, Grundy value or fraction. Misère play has none.
    pub fn value(&mut self, position: &Position) -> Option<Fraction> {
        let nimber = match position {
            _ if position.is_misere() => return None,
            Position::Towers(towers) => return Some(towers.total()),
            Position::Nimr(board) => nim_sum(&board.gaps()),
            Position::Heaps(heaps) => nim_sum(&self.heap_values(heaps)),
            Position::Nimbi(nimbi) => self.nimbi_value(*nimbi),
        };
        Some(Fraction::from(i128::from(nimber)))
    }

    /// The Nim heap that each heap stands for in normal play.
    pub fn heap_values(&mut self, heaps: &Heaps) -> Vec<u64> {
        self.heaps.values(heaps)
    }

    /// The single heaps of `game` from 0 to `last`.
    pub fn table(&mut self, game: &HeapGame, last: u64) -> Result<HeapTable, PositionError> {
        game.check_table(last)?;
        if game.misere {
            let lost = (0..=last).filter(|&size| self.heaps.is_lost(&game.single(size))).collect();
            return Ok(HeapTable { values: None, lost, period: None });
        }
        let values = self.heaps.values_up_to(&game.rule, last);
        Ok(HeapTable {
            lost: (0..)
                .zip(&values)
                .filter(|&(_, &value)| value == 0)
                .map(|(size, _)| size)
                .collect(),
            period: self.heaps.period_within(&game.rule, last),
            values: Some(values),
        })
    }

    fn nimbi_value(&mut self, nimbi: Nimbi) -> u64 {
        if let Some(&value) = self.nimbi_values.get(&nimbi) {
            return value;
        }
        let value = mex(nimbi.runs().map(|run| self.nimbi_value(nimbi.after(run))));
        self.nimbi_values.insert(nimbi, value);
        value
    }
}
