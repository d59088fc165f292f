//! The skill of Hackenbush, and fresh pictures.

use super::{Bush, Colour, Edge};
use crate::game::{Position, Side};
use crate::quiz::Generator;
use crate::theory::Dice;

pub const SKILLS: &[Generator] = &[];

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
