//! How a position is written, drawn and taught. Each of these is a small trait of its own.

use std::fmt::Display;
use std::ops::Deref;

use strum::{Display, EnumString, VariantNames};

use super::part::Move;
use super::position::{Position, Turn};
use super::ruleset::Ruleset;
use super::side::Side;
use super::teach::Teach;
use super::workbench::Workbench;
use crate::page::{Figure, Spot};
use crate::text::{Misread, Token, Typed, joined, settle};
use crate::theory::Fraction;

/// A ruleset that students can meet.
pub trait Game: Ruleset<Move: Display> {
    /// The view of a position whose first part is of this game.
    fn view(position: &Position) -> Box<dyn View + '_>;

    /// How a move is written where it must name the letter of its part.
    fn lettered(letter: &str, legal: &Self::Move) -> String {
        format!("{letter} {legal}")
    }

    /// Whether a move names its part even where there is only one.
    const IS_ALWAYS_LETTERED: bool = false;
}

pub trait View: Notation + Drawing + Teach {}

impl<T: Notation + Drawing + Teach> View for T {}

/// Positions and moves as text.
pub trait Notation: AsRef<Position> {
    /// The position as it is typed, without its ending.
    fn written(&self) -> String;

    /// The word for its ending, where that is not the game's usual one.
    fn ending(&self) -> Option<&'static str> {
        self.as_ref().is_misere().then_some("misere")
    }

    /// `words` are one view of `typed`. By default, a move is read as it is printed, and a line that
    /// differs from one only in its numbers is an illegal move.
    fn read_move(&self, words: &[Token], _typed: &Typed) -> Result<Move, Misread> {
        let mut is_attempt = false;
        for legal in self.as_ref().moves() {
            let name = Typed::new(&legal.to_string());
            if name.tokens() == words {
                return Ok(legal);
            }
            is_attempt |= without_numbers(&name.tokens()) == without_numbers(words);
        }
        let attempt = is_attempt.then(|| joined(words, " "));
        settle(attempt, |_| Err::<Move, _>("The rules do not allow that move here."))
    }

    /// The move that is printed as `name`.
    fn move_named(&self, name: &str) -> Option<Move> {
        self.as_ref().moves().find(|legal| legal.to_string() == name)
    }

    /// Each way to write a move that has numbers of its own. The first suits a strategy best.
    fn names(&self, legal: &Move) -> Vec<String> {
        vec![legal.to_string()]
    }

    /// What to type for a move to be shown just as it was pointed at.
    fn spelling(&self, legal: &Move) -> String {
        legal.to_string()
    }

    fn effect(&self, legal: &Move) -> Effect {
        Effect::new(format!("leaves {}", self.as_ref().after(legal).view().written()))
    }
}

fn without_numbers<'a>(words: &[Token<'a>]) -> Vec<Option<Token<'a>>> {
    words.iter().map(|&word| (!word.is_number()).then_some(word)).collect()
}

/// Positions as pictures, and moves as spots on them.
pub trait Drawing: AsRef<Position> {
    /// The picture, with the marks of the `last` move, which led here.
    fn figure(&self, last: Option<&Turn>) -> Figure;

    /// The spots of the figure to point at for a move, in order. With none, it has to be typed.
    fn gesture(&self, legal: &Move) -> Vec<Spot>;

    /// The moves that can be pointed at: also those that only look different from another, and
    /// just two of any that share a gesture.
    fn moves_to_point_at(&self) -> Vec<Move> {
        self.as_ref().moves().collect()
    }

    /// How one term of a sum is set up by pointing. By default, it has to be typed.
    fn workbench(&self) -> Workbench {
        Workbench::new(self.figure(None))
    }
}

/// The view of a position that has one part. It has that part's fields and methods.
pub struct Alone<'a, G> {
    pub part: &'a G,
    pub position: &'a Position,
}

impl<'a, G: Game> Alone<'a, G> {
    pub fn of(position: &'a Position) -> Option<Self> {
        Some(Self { part: position.only_part()?, position })
    }

    pub fn mover(&self) -> Side {
        self.position.mover()
    }

    /// One of the part's own moves, as a move of the position.
    pub fn as_move(&self, action: G::Move) -> Move {
        self.position.move_in::<G>(0, action)
    }

    /// The part as it was before the `last` move, or else as it is.
    pub fn before(&self, last: Option<&'a Turn>) -> &'a G {
        last.and_then(|turn| turn.from.only_part()).unwrap_or(self.part)
    }
}

impl<G> Deref for Alone<'_, G> {
    type Target = G;

    fn deref(&self) -> &G {
        self.part
    }
}

impl<G> AsRef<Position> for Alone<'_, G> {
    fn as_ref(&self) -> &Position {
        self.position
    }
}

/// What a move does.
pub struct Effect {
    /// Starts with a verb: "closes the gap".
    pub words: String,
    /// What it takes, where that says more than its notation.
    pub takes: Option<String>,
    /// Where to look for it, after "Look at". By default, the part in which its gesture starts.
    pub clue: Option<String>,
    pub direction: Direction,
    /// What it gives away, in a game where every move costs its player something.
    pub cost: Fraction,
}

/// A retreat undoes progress. In most games, every move is an advance.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Advance,
    Retreat,
}

impl Effect {
    pub fn new(words: String) -> Self {
        Self { words, takes: None, clue: None, direction: Direction::Advance, cost: 0.into() }
    }
}
