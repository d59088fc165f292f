//! A part with a minus before it, in which each player makes the other's moves.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::error::PositionError;
use super::outcome::OwnEnding;
use super::part::{AnyPart, Move, Part, Place};
use super::position::Position;
use super::search::PartGraph;
use super::side::Side;
use super::solver::Solver;
use super::value::Value;
use super::view::View;
use crate::theory::Dice;

/// The players are swapped by `player_for`, before they get here.
#[derive(Clone, Eq)]
struct Negated(Part);

impl PartialEq for Negated {
    fn eq(&self, other: &Self) -> bool {
        *self.0 == *other.0
    }
}

impl Hash for Negated {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// Where both players have the same moves, swapping them changes nothing.
pub fn negated(part: &Part) -> Part {
    match part.negative_of() {
        Some(plain) => plain.clone(),
        None if part.starter().is_colour() => Arc::new(Negated(part.clone())),
        None => part.clone(),
    }
}

impl AnyPart for Negated {
    fn negative_of(&self) -> Option<&Part> {
        Some(&self.0)
    }

    fn play(&self, legal: &Move) -> Vec<Part> {
        self.0.play(legal).iter().map(negated).collect()
    }

    fn value(&self, solver: &mut Solver) -> Result<Value, PositionError> {
        Ok(match self.0.value(solver)? {
            Value::Game(value) => Value::Game(value.negated()),
            nimber @ Value::Nimber(_) => nimber,
        })
    }

    fn starter(&self) -> Side {
        self.0.starter()
    }

    fn moves(&self, place: Place) -> Box<dyn Iterator<Item = Move> + '_> {
        self.0.moves(place)
    }

    fn adopt(&self, place: Place, legal: &Move) -> Move {
        self.0.adopt(place, legal)
    }

    fn has_move(&self, player: Side) -> bool {
        self.0.has_move(player)
    }

    fn allows(&self, player: Side, played: &Move) -> bool {
        self.0.allows(player, played)
    }

    fn random_move(&self, place: Place, dice: &mut Dice) -> Option<Move> {
        self.0.random_move(place, dice)
    }

    fn moves_to_value(&self, at: Place, wanted: u64, limit: usize, by: &mut Solver) -> Vec<Move> {
        self.0.moves_to_value(at, wanted, limit, by)
    }

    fn is_smaller_in_turns(&self) -> bool {
        self.0.is_smaller_in_turns()
    }

    fn has_listable_moves(&self, player: Side) -> bool {
        self.0.has_listable_moves(player)
    }

    fn is_nim_like(&self) -> bool {
        self.0.is_nim_like()
    }

    fn own_ending(&self) -> Option<&dyn OwnEnding> {
        self.0.own_ending()
    }

    fn graph(&self) -> Box<dyn PartGraph> {
        self.0.graph()
    }

    fn has_shortcut(&self) -> bool {
        self.0.has_shortcut()
    }

    fn view<'a>(&self, position: &'a Position) -> Box<dyn View + 'a> {
        self.0.view(position)
    }
}
