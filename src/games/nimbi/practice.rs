//! The skill of Nimbi.

use super::Nimbi;
use crate::game::Position;
use crate::quiz::Generator;
use crate::tutor::Ask;

pub const SKILLS: &[Generator] = &[NIMBI];

/// Endings only, because a person has to do the search.
const NIMBI: Generator = Generator {
    asks: &[Ask::MOVE, Ask::MOVE, Ask::MOVE, Ask::WINNER],
    needs_idea: |position, _| {
        position.only_part::<Nimbi>().is_some_and(|board| board.stones().len() >= 3)
    },
    ..Generator::new("nimbi", "search a Nimbi ending", |level, dice| {
        let board = Nimbi::random(3 + level.div_ceil(2) + dice.index(2), dice);
        Position::new([board]).with_misere(true)
    })
};
