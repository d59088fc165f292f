//! Reading a move from the squares in a line.

use std::sync::Arc;

use super::Change;
use super::refusal::refusal;
use crate::game::{Move, Side};
use crate::games::defined::Definition;
use crate::games::sum::{Sum, choice};
use crate::text::Token::{self, Number, Sign, Word};
use crate::text::{Misread, Square, Typed, settle};

/// What may stand between the squares of any move.
const LINKS: &str = "and to from at on onto x cover play put place move square squares";

/// The squares that a text names, in its order, and its other words and numbers.
pub struct Line<'a> {
    pub squares: Vec<Square>,
    pub(super) words: Vec<Token<'a>>,
}

impl<'a> Line<'a> {
    pub fn of(typed: &'a Typed) -> Self {
        let mut line = Self { squares: Vec::new(), words: Vec::new() };
        let mut tokens = typed.tokens().into_iter().peekable();
        while let Some(token) = tokens.next() {
            let square = match (token, tokens.peek()) {
                // The `x` of `a1xb1` runs into the next column.
                (Word(word), Some(Number(row))) => {
                    let column = word.strip_prefix('x').filter(|rest| !rest.is_empty());
                    Square::named(&format!("{}{row}", column.unwrap_or(word)))
                }
                _ => None,
            };
            if let Some(square) = square {
                line.squares.push(square);
                tokens.next();
            } else if !matches!(token, Sign(_)) {
                line.words.push(token);
            }
        }
        line
    }

    /// Whether each of its words is a mere link, or stands in the name.
    pub(super) fn may_mean(&self, name: &Line) -> bool {
        self.words.iter().all(|word| word.is_in(LINKS) || name.words.contains(word))
    }

    /// Whether it says more than its squares.
    pub(super) fn has_own_words(&self) -> bool {
        self.words.iter().any(|word| !word.is_in(LINKS))
    }

    pub(super) fn has_just(&self, squares: &[Square]) -> bool {
        self.lies_within(squares) && squares.iter().all(|square| self.squares.contains(square))
    }

    fn lies_within(&self, squares: &[Square]) -> bool {
        self.squares.iter().all(|square| squares.contains(square))
    }
}

/// How closely a line fits a move. Only the closest moves are meant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    SomeSquares,
    AllSquares,
    SquaresInOrder,
    SomeOfName,
    Name,
}

/// A move of `side` in one board of a sum, from a line that names a square.
pub fn read_move(
    sum: &Sum,
    part: usize,
    (game, cells): (&Arc<Definition>, &[i64]),
    side: Side,
    typed: &Typed,
) -> Result<Move, Misread> {
    let line = Line::of(typed);
    let with_fit = |legal: Move| {
        let choice = choice(&legal)?;
        let change = Change::of(cells, &choice.leaves[0]);
        let fits = choice.names.iter().filter_map(|name| fit(typed, &line, name, &change));
        Some((fits.max()?, legal))
    };
    let mut found = Vec::from_iter(sum.position.moves_in(part).filter_map(with_fit));
    let closest = found.iter().map(|&(fit, _)| fit).max();
    found.retain(|&(fit, _)| Some(fit) == closest);
    if found.is_empty() {
        let rule = refusal(game, cells, side, &line).ok_or(Misread::Unreadable)?;
        let mut attempt = line.squares;
        attempt.sort_unstable();
        return settle([(part, attempt)], |_| Err::<Move, _>(&rule));
    }
    settle(found.into_iter().map(|(_, legal)| legal), |legal| Ok::<_, String>(legal.clone()))
}

fn fit(typed: &Typed, line: &Line, name: &str, change: &Change) -> Option<Fit> {
    let name = Typed::new(name);
    let named = Line::of(&name);
    if !line.may_mean(&named) {
        None
    } else if typed.tokens() == name.tokens() {
        Some(Fit::Name)
    } else if line.has_own_words() && line.squares == named.squares {
        Some(Fit::SomeOfName)
    } else if line.squares == change.picks() {
        Some(Fit::SquaresInOrder)
    } else if line.has_just(&change.squares) || line.has_just(&change.picks()) {
        Some(Fit::AllSquares)
    } else {
        // In a list, `a1, a2` is one move, and no two halves. With a word of its name, a square
        // is the one that the name gives, so that a slip cannot become the move beside it.
        let may_be_part = !typed.is_listed && !line.has_own_words();
        (may_be_part && line.lies_within(&change.squares)).then_some(Fit::SomeSquares)
    }
}
