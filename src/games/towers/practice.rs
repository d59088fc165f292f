//! The skill of black-and-white Nim.

use super::Towers;

use crate::quiz::Generator;
use crate::theory::Fraction;
use crate::tutor::Ask;

pub const SKILLS: &[Generator] = &[TOWERS];

const TOWERS: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::VALUE, Ask::VALUE, Ask::WINNER],
    needs_idea: |position, _| position.only_part().is_some_and(is_close),
    ..Generator::new("towers", "add towers as fractions", |level, dice| {
        Towers::random(2 + level / 2, 3 + level.div_ceil(2), dice)
    })
};

/// Counting whole stones settles a position with no fractions, or with one side far ahead.
fn is_close(towers: &Towers) -> bool {
    let is_near_zero = (Fraction::from(-1)..=Fraction::from(1)).contains(&towers.total());
    let values = towers.values();
    is_near_zero
        && values.iter().any(|value| !value.is_integer())
        && towers.stacks.iter().all(|stack| !stack.is_empty())
}
