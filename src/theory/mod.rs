//! Mathematics with no game in it.

mod dice;
mod dyadic;
mod fibonacci;
mod grundy;
mod hash;
mod nimber;
mod partisan;
mod period;
mod sparse;

pub use dice::Dice;
pub use dyadic::{Fraction, stalk_terms};
pub use fibonacci::fibonacci_parts;
pub use grundy::{GrundyTable, Takes};
pub use hash::stable_hash;
pub use nimber::{largest_power, mex, nim_sum, powers, unpaired};
pub use partisan::{
    Flaw, FlawKind, GameValue, MAX_STEPS, OutcomeClass, Player, ValueError, ValueId, ValueTable,
    WrittenForm,
};
pub use period::Period;

#[cfg(test)]
mod tests;
