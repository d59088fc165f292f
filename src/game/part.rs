//! A part or a move of any game. This file only forgets which game it is.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::error::PositionError;
use super::outcome::OwnEnding;
use super::position::Position;
use super::ruleset::Shared;
use super::search::{PartGraph, game_value, grundy_value};
use super::side::Side;
use super::solver::Solver;
use super::value::Value;
use super::view::{Game, View};
use crate::page::{Ink, Styled, ToStyled, cell};
use crate::text::letter;
use crate::theory::Dice;

/// It has the methods of [`Ruleset`](super::Ruleset).
pub type Part = Arc<dyn AnyPart>;

/// Where a part stands in its position, and who is to move there.
#[derive(Clone, Copy)]
pub struct Place {
    pub index: usize,
    pub is_alone: bool,
    pub player: Side,
}

pub trait AnyPart: Erased {
    /// The same part without its minus, if it has one.
    fn negative_of(&self) -> Option<&Part>;
    fn starter(&self) -> Side;
    fn moves(&self, place: Place) -> Box<dyn Iterator<Item = Move> + '_>;
    fn adopt(&self, place: Place, legal: &Move) -> Move;
    fn play(&self, legal: &Move) -> Vec<Part>;
    fn has_move(&self, player: Side) -> bool;
    fn allows(&self, player: Side, played: &Move) -> bool;
    fn random_move(&self, place: Place, dice: &mut Dice) -> Option<Move>;
    fn moves_to_value(&self, at: Place, wanted: u64, limit: usize, by: &mut Solver) -> Vec<Move>;
    fn has_listable_moves(&self, player: Side) -> bool;
    fn is_nim_like(&self) -> bool;
    fn is_smaller_in_turns(&self) -> bool;
    fn own_ending(&self) -> Option<&dyn OwnEnding>;
    fn graph(&self) -> Box<dyn PartGraph>;
    fn has_shortcut(&self) -> bool;
    /// In normal play, by the shortcut or else by search.
    fn value(&self, solver: &mut Solver) -> Result<Value, PositionError>;
    fn view<'a>(&self, position: &'a Position) -> Box<dyn View + 'a>;
}

impl<G: Game> AnyPart for G {
    fn negative_of(&self) -> Option<&Part> {
        None
    }

    fn starter(&self) -> Side {
        self.starter()
    }

    fn moves(&self, place: Place) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(self.moves(place.player).map(move |action| Move::new::<G>(place, action)))
    }

    fn adopt(&self, place: Place, legal: &Move) -> Move {
        Move::new::<G>(place, legal.action::<G::Move>().clone())
    }

    fn play(&self, legal: &Move) -> Vec<Part> {
        self.play(legal.action()).into_iter().map(|part| Arc::new(part) as Part).collect()
    }

    fn has_move(&self, player: Side) -> bool {
        self.has_move(player)
    }

    fn allows(&self, player: Side, played: &Move) -> bool {
        played.try_action().is_some_and(|action| self.allows(player, action))
    }

    fn random_move(&self, place: Place, dice: &mut Dice) -> Option<Move> {
        Some(Move::new::<G>(place, self.random_move(place.player, dice)?))
    }

    fn moves_to_value(&self, at: Place, wanted: u64, limit: usize, by: &mut Solver) -> Vec<Move> {
        let actions = self.moves_to_value(at.player, wanted, limit, by);
        actions.into_iter().map(|action| Move::new::<G>(at, action)).collect()
    }

    fn is_smaller_in_turns(&self) -> bool {
        self.is_smaller_in_turns()
    }

    fn has_listable_moves(&self, player: Side) -> bool {
        self.has_listable_moves(player)
    }

    fn is_nim_like(&self) -> bool {
        self.is_nim_like()
    }

    fn own_ending(&self) -> Option<&dyn OwnEnding> {
        self.own_ending()
    }

    fn graph(&self) -> Box<dyn PartGraph> {
        self.graph()
    }

    fn has_shortcut(&self) -> bool {
        G::SHORTCUT.is_some()
    }

    fn value(&self, solver: &mut Solver) -> Result<Value, PositionError> {
        match G::SHORTCUT {
            Some(shortcut) => Ok(shortcut(self, solver)),
            None if let Some((known, rest)) = self.known_part() => {
                let sum = game_value(&rest, solver)?.plus(&known);
                sum.map(Value::Game).map_err(PositionError::of_value)
            }
            None if self.starter().is_colour() => game_value(self, solver).map(Value::Game),
            None => grundy_value(self, solver).map(Value::Nimber),
        }
    }

    fn view<'a>(&self, position: &'a Position) -> Box<dyn View + 'a> {
        G::view(position)
    }
}

impl dyn AnyPart {
    /// The part as its own game has it, without any minus.
    pub fn of<G: Game>(&self) -> Option<&G> {
        self.plain().downcast_ref()
    }

    pub(super) fn plain(&self) -> &dyn Any {
        self.negative_of().map_or(self, |plain| &**plain)
    }

    pub fn is_negated(&self) -> bool {
        self.negative_of().is_some()
    }

    /// Whose moves a player of the whole sum makes here.
    pub fn player_for(&self, side: Side) -> Side {
        self.starter().ally_of(if self.is_negated() { side.next() } else { side })
    }
}

impl PartialEq for dyn AnyPart {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

impl Eq for dyn AnyPart {}

impl Hash for dyn AnyPart {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash_into(state);
    }
}

/// A legal move in the position that it came from: a part, and what is done in it.
#[derive(Clone)]
pub struct Move {
    part: usize,
    action: Arc<dyn AnyAction>,
    write: fn(&Self) -> String,
}

impl Move {
    pub(super) fn new<G: Game>(place: Place, action: G::Move) -> Self {
        let write: fn(&Self) -> String = if place.is_alone && !G::IS_ALWAYS_LETTERED {
            |played| played.action::<G::Move>().to_string()
        } else {
            |played| G::lettered(&letter(played.part), played.action())
        };
        Self { part: place.index, action: Arc::new(action), write }
    }

    /// The index of the part that it is played in.
    pub fn part(&self) -> usize {
        self.part
    }

    /// The move as its own game has it.
    pub fn action<M: Any>(&self) -> &M {
        self.try_action().expect("a move comes from the position that it is played in")
    }

    pub fn try_action<M: Any>(&self) -> Option<&M> {
        (&*self.action as &dyn Any).downcast_ref()
    }
}

impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        self.part.cmp(&other.part).then_with(|| self.action.compare(&*other.action))
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Move {}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.part.hash(state);
        self.action.hash_into(state);
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&(self.write)(self))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// A move that has words in it is set off from those of its sentence.
impl ToStyled for Move {
    fn to_styled(&self) -> Styled {
        let text = self.to_string();
        let ink = if text.contains(char::is_lowercase) { Ink::Code } else { Ink::Plain };
        cell(text, ink).into()
    }
}

/// Equality and hashing, for a value whose type is forgotten.
pub trait Erased: Any + Send + Sync + RefUnwindSafe {
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash_into(&self, state: &mut dyn Hasher);
}

impl<T: Shared> Erased for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn hash_into(&self, mut state: &mut dyn Hasher) {
        self.hash(&mut state);
    }
}

trait AnyAction: Erased {
    fn compare(&self, other: &dyn Any) -> Ordering;
}

impl<M: Shared + Ord> AnyAction for M {
    fn compare(&self, other: &dyn Any) -> Ordering {
        match other.downcast_ref() {
            Some(other) => self.cmp(other),
            None => self.type_id().cmp(&other.type_id()),
        }
    }
}
