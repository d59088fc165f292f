//! A question on a worksheet.

use super::voice::{paragraph, prose};
use super::{NO_ONE_ANSWER, Player, Task};
use crate::game::Solver;
use crate::page::{Block, Styled};

pub struct Paper {
    pub instruction: Vec<Block>,
    /// How an answer is written.
    pub example: Option<String>,
    /// How many lines there are to write on.
    pub lines: usize,
    /// Who is said to move, under the board.
    pub mover: Player,
    pub key: Vec<Block>,
}

impl Paper {
    /// The question as the screen has it, with the revealed answer as its key.
    pub fn of(task: &(impl Task + ?Sized), solver: &mut Solver) -> Self {
        let unmarked = || prose(NO_ONE_ANSWER);
        Self {
            instruction: task.instruction(),
            example: Some(task.example()),
            lines: 2,
            mover: task.mover(),
            key: task.solution(solver).map_or_else(unmarked, |solution| solution.words),
        }
    }

    /// Adds to the key what whoever marks the sheet needs: the other answers that are right.
    pub fn with_others(mut self, others: Styled) -> Self {
        self.key.extend(paragraph(others));
        self
    }
}
