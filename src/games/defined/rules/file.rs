//! The keys of a game that a lesson defines. Their comments become the descriptions in the schema.

use super::Picture;
use super::ending::Stuck;
use super::grid::Turned;
use crate::yaml::{Keyword, List, ListOrLists, Notation, Pairs, Prose, keyword, record};

record! {
    /// A game of your own. Play must end.
    GameFile, "a game" {
        /// The game's name, as students see it.
        title: Prose,
        /// The rules, in a sentence or two.
        rules: Prose,
        /// What a part is: one number `n`, so many numbers `(a, b)`, a row of any length `(...)`, or a `grid`.
        shape: Notation,
        /// For a grid or a row of symbols: each capital letter or `_`, with its name.
        symbols: Pairs<Notation>,
        /// On a grid, which copies of each picture count too: its `quarters` turns, or `all` these and the diagonals of a line.
        turned: Keyword<Turned>,
        /// On a grid, the picture that is repeated to make a board such as `3x4`. By default `_`.
        fill: Notation,
        /// How each move is written, with its rule or rules: `take {k}: n -> n-k for k in 1..n`.
        moves: Pairs<List<Notation>>,
        /// RED's moves, where the players have different ones.
        red: Pairs<List<Notation>>,
        /// BLUE's moves, where the players have different ones.
        blue: Pairs<List<Notation>>,
        /// Left's moves, in place of `blue`. The players are then Left and Right, and Left starts.
        left: Pairs<List<Notation>>,
        /// Right's moves, in place of `red`.
        right: Pairs<List<Notation>>,
        /// The pictures, or in a game of numbers the conditions, that win for whoever completes
        /// one. Give one list, or one for each player.
        wins: ListOrLists<Notation>,
        /// The same, but whoever completes one loses.
        loses: ListOrLists<Notation>,
        /// What becomes of a player who has no move. By default, they lose.
        stuck: Keyword<Stuck>,
        /// A name for each number of the shape.
        labels: List<Notation>,
        /// How a position is drawn. A board shows two numbers as a column and a row, from 0.
        picture: Keyword<Picture>,
        /// The letter that stands for the piece on a board.
        piece: Notation,
        /// How the tutor argues. It is checked on every position that the lesson can reach.
        strategy: StrategyFile,
    }
}

record! {
    /// Your account of who wins one part, in normal play.
    StrategyFile, "a strategy" {
        /// The idea, which is the first hint.
        say: Prose,
        /// The condition under which the player to move loses: `a is odd and b is odd`.
        lost: Notation,
        /// The numbers whose nim-sum is the Grundy value: `row[i] for i in 1..len if i is odd`.
        nim: Notation,
    }
}

impl GameFile {
    pub fn has_draws(&self) -> bool {
        keyword(&self.stuck) == Some(Stuck::Draw)
    }

    /// Whether all of its keys could be read.
    pub fn is_whole(&self) -> bool {
        self.damaged.is_empty()
            && self.strategy.as_ref().is_none_or(|strategy| strategy.damaged.is_empty())
    }
}
