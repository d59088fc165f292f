//! The argument for a value that nothing but the position's options explains.

use super::diagram::{option_values, options_table, values_reached};
use crate::game::{Argument, Position, Solver, Unit};
use crate::page::{Aid, Styled, say, sentences};
use crate::theory::mex;

/// With more moves than this, the values that they reach are not gathered.
pub const MOST_OPTIONS: usize = 2_000;
/// With more moves than this, their table would not fit under a board.
const MOST_IN_TABLE: usize = 10;

pub struct Mex {
    position: Position,
    pub options: Vec<u64>,
}

impl Mex {
    pub fn new(position: &Position, solver: &mut Solver) -> Self {
        Self { position: position.clone(), options: option_values(position, solver) }
    }

    /// `None` for a position that is counted up from its parts, or has too many moves.
    pub fn of(position: &Position, solver: &mut Solver) -> Option<Self> {
        position.value(solver)?.nimber()?;
        let is_counted = position
            .tally(solver)
            .is_some_and(|tally| tally.unit != Unit::Value || tally.numbers.len() > 1);
        if is_counted || position.is_over() || position.moves().nth(MOST_OPTIONS).is_some() {
            return None;
        }
        Some(Self::new(position, solver))
    }

    /// Each move, and the value that it leaves.
    pub fn table(&self, solver: &mut Solver) -> Option<Aid> {
        let fits = self.position.moves().nth(MOST_IN_TABLE).is_none();
        fits.then(|| options_table(&self.position, solver))
    }

    pub fn value(&self) -> u64 {
        mex(self.options.iter().copied())
    }

    pub fn reached(&self) -> Styled {
        say!("{reached}.", reached = values_reached(&self.options))
    }

    /// Why the position has its value.
    pub fn for_value(&self) -> Argument {
        let facts =
            sentences([self.reached(), say!("So the value is {value}.", value = self.value())]);
        Argument::new(
            say!("Find the value of each position one move away."),
            facts,
            say!("value 0"),
        )
    }

    /// Why it is won or lost.
    pub fn for_outcome(&self) -> Argument {
        Argument {
            idea: say!("Find the value of each position one move away. A move to value 0 wins."),
            numbers: Some(self.reached()),
            ..self.for_value()
        }
    }
}
