//! A game that is given by its form, as `game {1|-1}` is. Its rules are here so that any position
//! can be played against a value. Its view is in `games/form`.

use std::cmp::Ordering;
use std::fmt;

use super::error::{PositionError, bad_position};
use super::position::Position;
use super::ruleset::Ruleset;
use super::side::Side;
use super::solver::Solver;
use super::value::Value;
use crate::theory::{GameValue, Player, WrittenForm};

/// Each option of a nimber is a move.
const MAX_STAR: u64 = 1_000_000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FormGame(pub WrittenForm);

/// A move to one of the options.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ToOption(pub WrittenForm);

impl Position {
    /// Each term of a sum is a part.
    pub fn of_form(form: &WrittenForm) -> Result<Self, PositionError> {
        if form.is_too_long() {
            bad_position!("this form is too long to write out"; "use a simpler one");
        }
        if form.largest_star() > MAX_STAR {
            bad_position!("a nimber in a form is past the limit of *{MAX_STAR}"; "add a Nim heap instead");
        }
        Ok(Self::new(form.terms().iter().cloned().map(FormGame)).with_mover(Side::Left))
    }

    /// This is lost for whoever starts just when the form is the position's value.
    pub fn minus_form(&self, form: &WrittenForm) -> Result<Self, PositionError> {
        self.plus(&Self::of_form(&form.negated())?)
    }
}

impl FormGame {
    /// Whether it is a nimber by name, whose options are just the smaller ones.
    pub(super) fn is_heap(&self) -> bool {
        self.0.value().as_nimber().is_some() && !self.0.is_in_braces()
    }
}

impl Ruleset for FormGame {
    type Move = ToOption;

    const SHORTCUT: Option<fn(&Self, &mut Solver) -> Value> =
        Some(|game, _| Value::Game(game.0.value().clone()));

    fn starter(&self) -> Side {
        Side::Left
    }

    fn moves(&self, mover: Side) -> impl Iterator<Item = ToOption> {
        self.0.distinct_options(mover.player().unwrap_or(Player::Left)).map(ToOption)
    }

    fn play(&self, legal: &ToOption) -> Vec<Self> {
        legal.0.terms().iter().cloned().map(Self).collect()
    }

    /// It is asked only of a heap.
    fn moves_to_value(&self, _: Side, wanted: u64, _: usize, _: &mut Solver) -> Vec<ToOption> {
        let is_smaller = Some(wanted) < self.0.value().as_nimber();
        Vec::from_iter(is_smaller.then(|| ToOption(GameValue::nimber(wanted).into())))
    }
}

impl Ord for ToOption {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { self.0.ascii().cmp(&other.0.ascii()) }
    }
}

impl PartialOrd for ToOption {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for ToOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "to {}", self.0)
    }
}
