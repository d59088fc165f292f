//! The public types. They are opaque, so that the insides can change between releases.

use std::fmt;
use std::str::FromStr;

use crate::game;
use crate::text::{Misread, excerpt, listed};

/// A valid position of any game, read from and printed as its one-line notation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(game::Position);

/// A move, printed in its game's notation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move(game::Move);

/// Perfect play. It keeps the tables that it works out, so reuse one for many positions.
#[derive(Default)]
pub struct Solver(game::Solver);

/// Whether the player to move can force a win. [`GameResult`] tells a draw from a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move can force a win. Textbooks say N.
    Won,
    /// The player to move cannot. In a game without draws the other player then can, and textbooks
    /// say P.
    Lost,
}

/// How a position ends for the player to move, when both play perfectly. A better result is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameResult {
    /// The other player can force a win.
    Lost,
    /// Neither player can force a win.
    Drawn,
    /// The player to move can force a win.
    Won,
}

/// Why a position or a move was refused, in words for its author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Position {
    /// Every legal move once, in a fixed order. A big heap has too many to collect.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.0.moves().map(Move)
    }

    /// Reads a move in any form that a student may type.
    ///
    /// # Errors
    /// If the text is no move, or the move is illegal here.
    pub fn read_move(&self, text: &str) -> Result<Move, Error> {
        self.0.read_move(text).map(Move).map_err(|error| match error {
            Misread::Illegal { rule, .. } => Error(rule),
            Misread::Ambiguous(moves) => {
                Error(format!("`{}` could mean {}", excerpt(text), listed(moves, "or")))
            }
            _ => Error(format!("`{}` is not a move of this game", excerpt(text))),
        })
    }

    /// The position after a move.
    ///
    /// # Errors
    /// If the move comes from another position, and is illegal in this one.
    pub fn play(&self, played: &Move) -> Result<Self, Error> {
        if !self.0.allows(&played.0) {
            return Err(Error(format!("{played} is a move of another position")));
        }
        Ok(Self(self.0.after(&played.0)))
    }
}

impl Solver {
    /// A solver that has worked nothing out yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the player to move can force a win.
    ///
    /// In a drawn position they cannot, so that gives [`Outcome::Lost`]. For a game that can be
    /// drawn, such as `tictactoe`, use [`Self::result`].
    pub fn outcome(&mut self, position: &Position) -> Outcome {
        match self.result(position) {
            GameResult::Won => Outcome::Won,
            GameResult::Drawn | GameResult::Lost => Outcome::Lost,
        }
    }

    /// Whether the player to move wins, draws or loses.
    pub fn result(&mut self, position: &Position) -> GameResult {
        match self.0.outcome(&position.0) {
            game::Outcome::Won => GameResult::Won,
            game::Outcome::Drawn => GameResult::Drawn,
            game::Outcome::Lost => GameResult::Lost,
        }
    }

    /// The first `limit` moves that win or, where none does, that draw. A lost position has none.
    pub fn best_moves(&mut self, position: &Position, limit: usize) -> Vec<Move> {
        position.0.best_moves(limit, &mut self.0).into_iter().map(Move).collect()
    }

    /// The first `limit` winning moves, in a fixed order.
    pub fn winning_moves(&mut self, position: &Position, limit: usize) -> Vec<Move> {
        self.0.winning_moves(&position.0, limit).into_iter().map(Move).collect()
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(|error: game::PositionError| Error(error.to_string()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl std::error::Error for Error {}
