//! Signs that the reader could only guess what a line means.

use super::numbers::read_value;
use super::token::Token::{self, Number, Sign, Word};
use super::token::has_any;
use super::typed::Typed;
use super::vocabulary::SCENERY;

/// A number, or the letter of a part.
fn is_operand(token: &Token) -> bool {
    match token {
        Word(word) => word.len() == 1,
        _ => matches!(token, Number(_)),
    }
}

/// Whether a word of a move says what its numbers are for, as `take`, `to` and `up` do.
pub fn has_verb(typed: &Typed) -> bool {
    let is_verb = |token: &Token| {
        !is_operand(token) && matches!(token, Sign('=') | Word(_)) && !token.is_in("by in")
    };
    typed.gist().iter().any(is_verb)
}

/// In `put 2 on A` and `2 in A`, only a word that the reader passes over links the two.
pub fn has_loose_link(typed: &Typed) -> bool {
    let gist = typed.gist();
    let words = typed.words();
    let from_operand = words.iter().skip_while(|token| !is_operand(token));
    let mut links = from_operand.filter(|word| word.is_in_any(&[SCENERY, "in"]));
    let is_bare = !has_verb(typed) && !has_any(&gist, "# -");
    is_bare && links.any(|link| !link.is_in("away of off out"))
        || matches!(gist[..], [Word("leave"), .., Word("from"), Word(_)])
}

/// Either side of `5 = 4+2` may be the answer.
pub fn has_two_values(typed: &Typed) -> bool {
    let sides = typed.split("=");
    let mut values = sides.iter().filter_map(|side| read_value(side, true).ok());
    values.next().is_some_and(|first| values.any(|other| other != first))
}
