//! Reading an outcome class.

use crate::game::Side;
use crate::text::Token::{Number, Word};
use crate::text::vocabulary::{LOSES, WINS};
use crate::text::{Typed, joined, without};
use crate::theory::{OutcomeClass, Player};

pub const CLASSES: [OutcomeClass; 4] =
    [OutcomeClass::L, OutcomeClass::R, OutcomeClass::N, OutcomeClass::P];

pub const NO_CLASS: &str =
    "this game has no outcome class, because it ends by a rule of its own or is past the limits";

const PADDING: &str = "- , : = ( ) a an always by class for game in outcome player position s";
/// After a colour, these add nothing.
const EITHER_WAY: [&str; 6] = [
    "whoever starts",
    "whoever goes first",
    "whoever moves first",
    "no matter who starts",
    "regardless of who starts",
    "either way",
];

/// The number that stands for a class in a formula. No student would write it for its own sake.
pub fn code(class: OutcomeClass) -> i128 {
    7_000_001 + class as i128
}

/// `L`, `R`, `N` or `P`, in any case.
pub fn class_of_letter(letter: &str) -> Option<OutcomeClass> {
    CLASSES.into_iter().find(|class| class.to_string().eq_ignore_ascii_case(letter))
}

/// A letter, or words such as "blue wins" and "whoever starts loses".
pub fn read_class(typed: &Typed) -> Option<OutcomeClass> {
    let words = without(&without(&typed.words(), PADDING), WINS);
    let is_lost = words.iter().any(|word| word.is_in(LOSES));
    let mut words = without(&words, LOSES);
    // "L: Left wins" says it twice.
    let letter = match words[..] {
        [Word(letter), _, ..] => class_of_letter(letter),
        _ => None,
    };
    words.drain(..usize::from(letter.is_some()));
    let class = match words[..] {
        [Number(1), Word("st")] => OutcomeClass::N,
        [Number(2), Word("nd")] => OutcomeClass::P,
        _ => named(&joined(words, " "))?,
    };
    let class = match class {
        _ if !is_lost => class,
        OutcomeClass::N => OutcomeClass::P,
        // "Left loses" may be about one start only.
        _ => return None,
    };
    letter.is_none_or(|letter| letter == class).then_some(class)
}

fn named(words: &str) -> Option<OutcomeClass> {
    let colour = EITHER_WAY.iter().find_map(|end| words.strip_suffix(end)).unwrap_or(words);
    match colour.trim().parse().ok().and_then(Side::player) {
        Some(Player::Left) => return Some(OutcomeClass::L),
        Some(Player::Right) => return Some(OutcomeClass::R),
        None => {}
    }
    match words {
        "positive" => Some(OutcomeClass::L),
        "negative" => Some(OutcomeClass::R),
        "next" | "first" | "fuzzy" | "starter" | "mover" | "to move" => Some(OutcomeClass::N),
        "previous" | "second" | "0" | "whoever goes second" | "whoever moves second" => {
            Some(OutcomeClass::P)
        }
        _ if EITHER_WAY[..3].contains(&words) => Some(OutcomeClass::N),
        _ => class_of_letter(words),
    }
}
