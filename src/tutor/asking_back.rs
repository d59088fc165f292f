//! Where the reader has to guess, the student sees the guess before it can cost a try.
//!
//! Nothing here asks whether an answer is right, or asking back would be a free try. An author's
//! lines do not come this way: [`Question::read`] takes the guess.

use super::choices::rival_of;
use super::reading::listed_moves;
use super::{Ask, Challenge, Puzzle, Quest, Question};
use crate::game::{Position, Solver, Value};
use crate::text::Token::{Number, Word};
use crate::text::{Misread, Typed, has_loose_link, has_two_values, has_verb, with_dots};

/// What becomes of a student's line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// The line to hand in.
    Plain(String),
    /// The line to hand in if the student agrees, in plain notation.
    Guessed(String),
    /// The student has to say it in another way.
    Unclear(Misread),
}

impl Question {
    pub fn hear(&self, line: &str, solver: &mut Solver) -> Heard {
        let typed = Typed::new(line);
        let is_guess = match self {
            Self::Text => return Heard::Plain(line.to_owned()),
            Self::Survey(survey) if survey.quest == Quest::Pattern => {
                return survey.hear_pattern(&with_dots(line));
            }
            Self::Choice(choices) => {
                return rival_of(choices, line)
                    .map_or(Heard::Plain(line.to_owned()), Heard::Unclear);
            }
            Self::Puzzle(Puzzle { position, ask: Ask::Winner, .. })
            | Self::Play(Challenge { position, .. }) => {
                if names_class(&typed) && favours_a_colour(position, solver) {
                    return Heard::Unclear(class_is_no_answer(position));
                }
                // Books write R for Right, who need not be red.
                position.wording().has_named_moves && typed.tokens().contains(&Word("r"))
            }
            Self::Puzzle(puzzle) if puzzle.ask.wants_moves() => is_loose_move(&typed),
            Self::Puzzle(Puzzle { ask: Ask::Value, .. }) | Self::Number(_) | Self::Survey(_) => {
                has_two_values(&typed)
            }
            Self::Puzzle(_) => false,
        };
        let guess = is_guess.then(|| self.read(line).ok()).flatten();
        match guess.map(|answer| answer.to_string()) {
            Some(plain) if Typed::new(&plain).tokens() != typed.tokens() => Heard::Guessed(plain),
            _ => Heard::Plain(with_dots(line)),
        }
    }
}

/// `N` or `P-position`, but not `P1`.
fn names_class(typed: &Typed) -> bool {
    let tokens = typed.tokens();
    tokens.iter().any(|token| matches!(token, Word("n" | "p")))
        && !tokens.iter().any(|token| matches!(token, Number(_)))
}

/// Whether one colour wins whoever starts, so that the position is neither N nor P.
fn favours_a_colour(position: &Position, solver: &mut Solver) -> bool {
    match position.value(solver) {
        Some(Value::Number(number)) => number != 0.into(),
        Some(Value::Nimber(_)) => false,
        None => position.mover().is_colour(),
    }
}

fn class_is_no_answer(position: &Position) -> Misread {
    let mover = position.mover();
    Misread::Outside(format!(
        "With colours, N and P say who wins whoever starts. Here {mover} starts: does {mover} or \
         {} win?",
        mover.other()
    ))
}

/// `2 in A` may take 2 or leave 2, and so may the second move of `A to 2, B 4`.
fn is_loose_move(typed: &Typed) -> bool {
    let items = listed_moves(typed);
    let from_verb = items.iter().skip_while(|item| !has_verb(item));
    let mut without_verb = from_verb.filter(|item| !has_verb(item));
    items.iter().any(has_loose_link)
        || without_verb
            .any(|item| matches!(item.gist()[..], [Word(_), Number(_)] | [Number(_), Word(_)]))
}
