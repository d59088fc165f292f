//! The argument for a value that nothing but the position's options explains.

use super::counting::Counted;
use super::diagram::{option_values, options_table, values_reached};
use crate::game::{Argument, Explain, Position, Reason, Solver, Tally, Unit};
use crate::page::{Aid, Styled, say};
use crate::theory::mex;

/// With more moves than this, the values that they reach are not gathered.
pub const MOST_OPTIONS: usize = 2_000;
/// With more moves than this, their table would not fit under a board.
const MOST_IN_TABLE: usize = 10;

pub struct Mex {
    position: Position,
    options: Vec<u64>,
}

impl Mex {
    /// `None` for a position that is counted up from its parts, or has too many moves.
    pub fn of(position: &Position, solver: &mut Solver) -> Option<Self> {
        position.value(solver)?.nimber()?;
        let is_counted = position
            .tally(solver)
            .is_some_and(|tally| tally.unit != Unit::Value || tally.numbers.len() > 1);
        if is_counted || position.is_over() || position.moves().nth(MOST_OPTIONS).is_some() {
            return None;
        }
        Some(Self { position: position.clone(), options: option_values(position, solver) })
    }

    /// Each move, and the value that it leaves.
    pub fn table(&self, solver: &mut Solver) -> Option<Aid> {
        let fits = self.position.moves().nth(MOST_IN_TABLE).is_none();
        fits.then(|| options_table(&self.position, solver))
    }

    pub fn reached(&self) -> Styled {
        say!("{reached}.", reached = values_reached(&self.options))
    }
}

impl Argument for Mex {
    fn idea(&self) -> Styled {
        say!("Find the value of each position one move away.")
    }

    fn facts(&self) -> Styled {
        let value = mex(self.options.iter().copied());
        say!("{reached} So the value is {value}.", reached = self.reached(), value)
    }

    fn left(&self) -> Styled {
        say!("value 0")
    }

    fn aid(&self, solver: &mut Solver) -> Option<Aid> {
        self.table(solver)
    }
}

/// Why a position has its value, where its game's own argument may only say who wins.
pub fn reason_for_value(position: &Position, solver: &mut Solver) -> Option<Reason> {
    if let Some(mex) = Mex::of(position, solver) {
        return Some(Reason::by(mex));
    }
    let is_sum = |tally: &Tally| tally.unit == Unit::Value && !position.is_over();
    let values = position.tally(solver).filter(is_sum)?;
    Counted::new(values, position.wording().part, false, Explain::Theory).map(Reason::by)
}
