//! Good moves in black-and-white Nim, where every move costs its player something.

use crate::games::{Move, Position};
use crate::theory::Fraction;

/// How much of the total a move gives away. It is 0 in any other game.
pub fn cost(position: &Position, played: Move) -> Fraction {
    let (Position::Towers(before), Move::Towers(lift)) = (position, played) else {
        return Fraction::from(0);
    };
    let removed: Fraction = before.terms()[lift.tower][lift.stone - 1..].iter().sum();
    removed.max(-removed)
}

/// The moves that give away least, and so test the other player's arithmetic most.
pub fn cheapest_moves(position: &Position) -> Vec<Move> {
    let costs: Vec<(Fraction, Move)> =
        position.moves().map(|it| (cost(position, it), it)).collect();
    let least = costs.iter().map(|&(cost, _)| cost).min();
    costs.into_iter().filter(|&(cost, _)| Some(cost) == least).map(|(_, played)| played).collect()
}
