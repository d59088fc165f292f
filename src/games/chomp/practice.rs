//! The skill of Chomp.

use std::cmp::Reverse;

use super::Bar;
use crate::game::Position;
use crate::quiz::{Generator, is_hard_to_guess};

pub const SKILLS: &[Generator] = &[CHOMP];

const CHOMP: Generator = Generator {
    needs_idea: |position, solver| {
        position.only_part().is_some_and(is_settled) && is_hard_to_guess(position, solver)
    },
    ..Generator::new("chomp", "bite a bar into a lost shape", |level, dice| {
        let height = 2 + dice.index(3 + level);
        let width = 3 + dice.index(4 + level);
        // Thin bars are rare among random ones.
        let upper = if dice.percent(25) { 1 } else { width };
        let mut rows = Vec::from_iter((1..height).map(|_| 1 + dice.index(upper)).chain([width]));
        rows.sort_unstable_by_key(|&length| Reverse(length));
        Position::new([Bar { rows: rows.into() }])
    })
};

/// Nobody can search a whole bar, so it is one that is lost for a reason, or one bite from that.
fn is_settled(bar: &Bar) -> bool {
    bar.way_to_finish().is_some() || bar.hides_lost_shape()
}
