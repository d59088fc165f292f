//! The skill of Hackenbush, and fresh pictures.

use super::{Bush, Colour, Edge, GROUND, plants};
use crate::game::{Position, Side, Solver};
use crate::quiz::Generator;
use crate::theory::{Dice, Fraction};
use crate::tutor::Ask;

pub const SKILLS: &[Generator] = &[Generator {
    asks: &[Ask::VALUE, Ask::VALUE, Ask::MOVE, Ask::MOVE, Ask::WINNER],
    needs_idea: is_close_and_forked,
    ..Generator::new("hackenbush", "find the simplest number between the options", garden)
}];

/// A small tree. Without a stalk beside it, its value has to come from its options.
fn garden(level: usize, dice: &mut Dice) -> Position {
    let mut ends = vec![[GROUND, 1]];
    for joint in 2..=3 + dice.index(2) as u8 + level as u8 / 2 {
        ends.push([1 + dice.index(usize::from(joint) - 1) as u8, joint]);
    }
    for _ in 0..dice.index(2) + level / 3 {
        let mut below = GROUND;
        for _ in 0..dice.roll(1..=3) {
            let joint = ends.len() as u8 + 1;
            ends.push([below, joint]);
            below = joint;
        }
    }
    let paint =
        |[one, other]: [u8; 2]| Edge::new(one, other, dice.one_of([Colour::Blue, Colour::Red]));
    with_either_mover(&Vec::from_iter(ends.into_iter().map(paint)), dice)
}

/// The rule for towers settles stalks, and counting settles a position with one side far ahead.
fn is_close_and_forked(position: &Position, solver: &mut Solver) -> bool {
    let is_forked_and_mixed = |plant: &Vec<Edge>| {
        let degree = |joint| plant.iter().filter(|edge| edge.ends.contains(&joint)).count();
        plant.iter().any(|edge| degree(edge.ends[0]) > 2)
            && plant.iter().any(|edge| edge.colour != plant[0].colour)
    };
    let near_zero = Fraction::from(-1)..=Fraction::from(1);
    position
        .only_part()
        .is_some_and(|bush: &Bush| plants(&bush.edges).iter().any(is_forked_and_mixed))
        && solver
            .game_value(position)
            .and_then(|value| value.as_number())
            .is_some_and(|total| near_zero.contains(&total))
}

/// The same shape in other colours. It has green only where this one has some.
pub fn repainted(bush: &Bush, dice: &mut Dice) -> Position {
    let has_green = bush.edges.iter().any(|edge| edge.colour == Colour::Green);
    let colours = if has_green { &Colour::ALL[..] } else { &Colour::ALL[..2] };
    let repaint = |edge: &Edge| Edge { colour: colours[dice.index(colours.len())], ..*edge };
    with_either_mover(&Vec::from_iter(bush.edges.iter().map(repaint)), dice)
}

fn with_either_mover(edges: &[Edge], dice: &mut Dice) -> Position {
    Position::new([Bush::new(edges)]).with_mover(dice.one_of([Side::Blue, Side::Red]))
}
