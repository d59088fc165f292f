//! The skill of black-and-white Nim.

use super::generator::Generator;
use crate::games::Position;
use crate::games::towers::Towers;
use crate::theory::Fraction;
use crate::tutor::Ask;

pub const TOWERS: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::Value, Ask::Value, Ask::Winner],
    needs_idea: |position, _| matches!(position, Position::Towers(towers) if is_close(towers)),
    ..Generator::new("add towers as fractions", |level, dice| {
        Position::Towers(Towers::random(2 + level / 2, 3 + level.div_ceil(2), dice))
    })
};

/// Counting whole stones settles a position with no fractions, or with one side far ahead.
fn is_close(towers: &Towers) -> bool {
    let is_near_zero = (Fraction::from(-1)..=Fraction::from(1)).contains(&towers.total());
    let values = towers.values();
    is_near_zero
        && values.iter().any(|value| !value.is_integer())
        && towers.stacks().iter().all(|stack| !stack.is_empty())
}
