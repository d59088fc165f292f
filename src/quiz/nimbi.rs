//! The skill of Nimbi.

use super::generator::Generator;
use crate::games::Position;
use crate::games::nimbi::Nimbi;
use crate::tutor::Ask;

/// Endings only, because a person has to do the search.
pub const NIMBI: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::Winner],
    needs_idea: |position, _| matches!(position, Position::Nimbi(it) if it.stones().len() >= 3),
    ..Generator::new("search a Nimbi ending", |level, dice| {
        Position::Nimbi(Nimbi::random(3 + level.div_ceil(2) + dice.index(2), true, dice))
    })
};
