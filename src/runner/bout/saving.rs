//! A free game as a page keeps it over a reload.

use serde::{Deserialize, Serialize};

use super::Bout;
use crate::game::Solver;

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    /// Where it began, and the student's side there.
    pub position: String,
    pub side: String,
    moves: Vec<String>,
    has_resigned: bool,
}

impl Bout {
    pub fn saved(&self) -> SavedGame {
        SavedGame {
            position: self.start().to_string(),
            side: self.side.keyword().to_owned(),
            moves: self.turns.iter().map(|turn| turn.from.spelling(&turn.played)).collect(),
            has_resigned: self.has_resigned,
        }
    }

    /// Makes the saved moves, as far as they are still legal. Returns whether all were.
    pub fn catch_up(&mut self, saved: &SavedGame, solver: &mut Solver) -> bool {
        for text in &saved.moves {
            match self.position.read_move(text) {
                Ok(legal) if self.check_move(&legal, solver).is_ok() => self.push(legal),
                _ => return false,
            }
        }
        self.has_resigned = saved.has_resigned;
        true
    }
}
