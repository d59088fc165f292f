//! Perfect play where the players have their own moves, by the values of the parts.

use super::error::PositionError;
use super::form::FormGame;
use super::part::Move;
use super::position::Position;
use super::solver::{Memo, Solver};
use super::value::Value;
use crate::theory::{GameValue, MAX_STEPS, OutcomeClass, Player, ValueError, ValueTable};

/// Where more Grundy values than this would win, it is quicker to try the moves.
const MOST_WANTED_VALUES: usize = 64;

impl Memo for ValueTable {
    fn bytes(&self) -> usize {
        self.bytes()
    }
}

impl Solver {
    /// The canonical form. `None` in misère play, for a game with an ending of its own, and past
    /// the limits of values.
    pub fn game_value(&mut self, position: &Position) -> Option<GameValue> {
        position.value(self).map(Value::into_game)
    }

    /// `None` for a game that can be drawn, or where one player's start is past the limits.
    pub fn class(&mut self, position: &Position) -> Option<OutcomeClass> {
        if position.can_be_drawn() {
            return None;
        }
        if let Ok(class) = position.class_by_values(self) {
            return Some(class);
        }
        let mut wins = [false; 2];
        for player in Player::BOTH {
            let mut started = position.started_by(player);
            if started != *position {
                started = self.admit(started).ok()?;
            }
            wins[player as usize] = !started.is_lost(self);
        }
        Some(OutcomeClass::of(|player| wins[player as usize]))
    }

    /// Works with the values that sums have had so far, within the limit of one calculation.
    pub(super) fn calculate<T>(
        &mut self,
        work: impl FnOnce(&mut ValueTable) -> Result<T, ValueError>,
    ) -> Result<T, PositionError> {
        let most_bytes = self.thresholds.bytes_of_search;
        let (table, _) = self.memo(&(), ValueTable::default);
        if table.bytes() > most_bytes {
            *table = ValueTable::default();
        }
        table.fuel = MAX_STEPS;
        let result = work(table);
        let steps = MAX_STEPS - table.fuel;
        if let Some(budget) = &mut self.budget {
            budget.spend(0, steps)?;
        }
        result.map_err(PositionError::of_value)
    }
}

impl Position {
    pub(super) fn game_values(&self, solver: &mut Solver) -> Result<Vec<GameValue>, PositionError> {
        if self.is_misere() || !self.is_decided_by_values() {
            return Err(PositionError::new("this position has no value", ""));
        }
        self.parts().iter().map(|part| part.value(solver).map(Value::into_game)).collect()
    }

    /// This needs less than the value of the whole, which a large nimber can make too long.
    pub(super) fn class_by_values(
        &self,
        solver: &mut Solver,
    ) -> Result<OutcomeClass, PositionError> {
        let values = self.game_values(solver)?;
        solver.calculate(|table| table.class_of_sum(&values))
    }

    /// The winning moves in a part that may have too many moves to try: one that leaves only nimbers.
    pub(super) fn wins_in_impartial_part(
        &self,
        index: usize,
        limit: usize,
        solver: &mut Solver,
    ) -> Option<Vec<Move>> {
        let part = &self.parts()[index];
        if part.starter().is_colour() && !part.of().is_some_and(FormGame::is_heap) {
            return None;
        }
        let player = self.mover().player()?;
        let mut others = self.game_values(solver).ok()?;
        let own = others.remove(index).as_nimber()?;
        let runs = solver.calculate(|table| table.winning_nimbers(player, &others)).ok()?;
        let wanted = Vec::from_iter(runs.into_iter().flatten().take(MOST_WANTED_VALUES + 1));
        if wanted.len() > MOST_WANTED_VALUES {
            return None;
        }
        let mut wins = Vec::new();
        for value in wanted.into_iter().filter(|&value| value != own) {
            wins.extend(part.moves_to_value(self.place(index), value, limit, solver));
        }
        wins.sort();
        wins.truncate(limit);
        Some(wins)
    }
}
