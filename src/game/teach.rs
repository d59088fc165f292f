//! How a game is taught. Every method but the first has a default that works.

use std::sync::Arc;

use super::misconception::Misconception;
use super::part::Move;
use super::position::{Position, Turn};
use super::reason::{DiagramKind, Explain, Reason};
use super::solver::Solver;
use super::tally::{Tally, Unit};
use super::value::HeapTable;
use crate::page::Aid;
use crate::theory::Dice;

pub trait Teach {
    fn wording(&self) -> Wording;

    /// The position in a few signs, without its rule and turn. By default, its notation.
    fn summary(&self) -> Option<String> {
        None
    }

    /// The same in words that can follow "it leaves", where the notation would not read as English.
    fn in_words(&self) -> Option<String> {
        None
    }

    /// Why a position that has a move is won or lost.
    fn argue(&self, _explain: Explain, _solver: &mut Solver) -> Reason {
        Reason::Search
    }

    /// A diagram that the game draws for itself, where it fits.
    fn aid(&self, _kind: DiagramKind, _solver: &mut Solver) -> Option<Aid> {
        None
    }

    /// The faulty rules that a student might follow here, the most telling first.
    fn misconceptions(&self) -> Vec<&'static Misconception> {
        Vec::new()
    }

    /// The moves with which a losing opponent tests the student. By default, any.
    fn resist(&self, _so_far: &[Turn], _dice: &mut Dice) -> Option<Vec<Move>> {
        None
    }

    /// How the winner can finish this lost position without thinking, so that the opponent may
    /// resign. By default, the opponent resigns only when no move could change the result.
    fn routine(&self) -> Option<Routine> {
        None
    }

    /// The pieces of a lone part whose values add up, with their labels, if a student can see some.
    fn summands(&self) -> Option<Vec<(String, Position)>> {
        None
    }

    /// The position as if it had just been set up, where its figure shows earlier moves.
    fn afresh(&self) -> Option<Position> {
        None
    }

    /// A fresh position of the same rule and size. By default, this one after some random moves.
    fn similar(&self, _dice: &mut Dice) -> Option<Position> {
        None
    }

    /// What a question's key must hold beside the position, where an author can change the rules.
    fn fingerprint(&self) -> Option<String> {
        None
    }

    /// Whether a move can undo progress, so that play can go round in a circle.
    fn has_retreats(&self) -> bool {
        false
    }

    // The rest is for games that are made of numbers.

    /// The numbers that a student reads off the figure, one for each part.
    fn sizes(&self) -> Option<Vec<u64>> {
        None
    }

    /// The numbers of each part, which the letters of a strategy follow. By default, the sizes.
    fn numbers(&self) -> Vec<Vec<i64>> {
        vec![self.sizes().into_iter().flatten().map(|size| size as i64).collect()]
    }

    /// The cells of a part that is a [`Board`](crate::text::Board), whose moves name its squares.
    fn board(&self, _part: usize) -> Option<Arc<[i64]>> {
        None
    }

    /// The game's own letters for its numbers.
    fn letters(&self) -> Vec<String> {
        Vec::new()
    }

    /// The first `limit` positions with these sizes, where the sizes leave something open.
    fn arrangements(&self, _limit: usize) -> Option<Vec<Position>> {
        None
    }

    /// What a student calls one of the sizes.
    fn unit(&self) -> Unit {
        Unit::Heap
    }

    /// `None` unless the parts behave as heaps whose nim-sum decides the game.
    fn tally(&self, _solver: &mut Solver) -> Option<Tally> {
        None
    }

    /// One heap under this position's rule, if it has one rule and starts from one number.
    fn single(&self, _size: u64) -> Option<Position> {
        None
    }

    /// The table of those heaps up to `last`, where there is a faster way than one by one.
    fn fast_table(&self, _last: u64, _solver: &mut Solver) -> Option<HeapTable> {
        None
    }
}

/// A way to finish a won game that needs no new thought.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Routine {
    /// In words that fit after "Your opponent resigns:".
    pub reason: &'static str,
    /// How many times in a row the student leaves such a position, to show that they know it.
    pub rounds: usize,
}

/// A game's own words, for the tutor's sentences.
pub struct Wording {
    pub name: String,
    /// The items of a list, in markup.
    pub how_to_play: Vec<String>,
    /// What a move is, in a few words, where the figure does not show it.
    pub reminder: Option<String>,
    /// How moves are written. It has nothing to do with the moves that win here.
    pub example_move: String,
    /// What the figure's parts are: "column", "heap" or the like.
    pub part: &'static str,
    pub value_name: &'static str,
    /// How a student works the value out.
    pub value_method: &'static str,
    /// Whether that method is the game's own, and gives a fraction without a look at the options.
    pub is_counted_up: bool,
    /// Whether a move is a phrase of several words, or else what it leaves, in brackets.
    pub has_named_moves: bool,
    /// One of this position's sizes, worked out, where the figure does not state them.
    pub worked_size: Option<String>,
}

impl Wording {
    /// The items of `how_to_play`, without those that say how moves are typed.
    pub fn rules(&self) -> impl Iterator<Item = &str> {
        self.how_to_play.iter().map(String::as_str).take_while(|item| !item.contains('`'))
    }

    pub fn new(name: &str, part: &'static str, example_move: &str, how_to_play: &[&str]) -> Self {
        Self {
            name: name.to_owned(),
            how_to_play: how_to_play.iter().map(|&item| item.to_owned()).collect(),
            reminder: None,
            example_move: example_move.to_owned(),
            part,
            value_name: "Grundy value of this position",
            value_method: "Start from the end: a value is the least number that is not the value \
                           of a position one move away.",
            is_counted_up: false,
            has_named_moves: false,
            worked_size: None,
        }
    }
}
