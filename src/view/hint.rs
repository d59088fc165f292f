//! The tutor's hints, in words.

use super::family;
use crate::game::{Position, Reason};
use crate::page::{Styled, say};
use crate::text::series;
use crate::tutor::{Answer, Ask, Hint, think_backwards};

pub fn hint(hint: &Hint, position: Option<&Position>) -> Styled {
    match (hint, position) {
        (Hint::Method(ask), Some(position)) => method(ask, position),
        (Hint::Idea(Reason::Over), _) => say!("Is there any move at all?"),
        (Hint::Idea(reason), _) => reason.argument().map_or_else(think_backwards, |it| it.idea()),
        (Hint::Numbers(numbers), _) => numbers.clone(),
        (Hint::Places(places), _) if places.is_empty() => {
            say!("Try each move, and look for the reply. Does any escape?")
        }
        (Hint::Places(places), _) => say!("Look at {places}.", places = series(places)),
        (Hint::Start(start), _) => say!("The list starts with {start}.", start = start.to_string()),
        (Hint::Lost, _) => {
            say!("No move wins from here. If you had a win before, `undo` goes back towards it.")
        }
        (Hint::Upwards(uses, example), _) => family::method(*uses, example),
        (Hint::Period(letter, length), _) => {
            say!("Look at the remainder of {letter} on division by {length}.", letter, length)
        }
        (Hint::SmallerCase, _) => {
            say!("Try the same question with smaller numbers, and look for a pattern.")
        }
        (Hint::RuleOut(index), _) => say!("It is not number {number}.", number = index + 1),
        (Hint::Answer(answer), _) if *answer == Answer::none() => {
            say!("No move wins: the answer is `none`.")
        }
        (Hint::Answer(answer), _) => say!("Try `{answer}`.", answer = answer.to_string()),
        _ => say!("Say it as you would to a friend. One sentence is enough, and it is not marked."),
    }
}

pub fn method(ask: &Ask, position: &Position) -> Styled {
    Styled::marked(match ask {
        Ask::Gaps => "In each column, count the empty fields between the two pieces.",
        Ask::Binary => {
            "Take the largest of 1, 2, 4, 8 … that fits, and do the same with what is left."
        }
        Ask::Table(sheet) => return sheet.method(),
        Ask::Value => position.wording().value_method,
        Ask::Values(heaps) => {
            position.single(*heaps.end()).as_ref().unwrap_or(position).wording().value_method
        }
        Ask::Lost(_) => {
            "Start with the smallest. A heap is won if some move leaves a lost position."
        }
        _ => "Any move that the rules allow will do. Type `rules` to see them.",
    })
}
