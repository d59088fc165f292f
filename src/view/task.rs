//! What a question asks for, and how to write the answer.

use super::family;
use super::voice::{inline, paragraph};
use crate::game::Position;
use crate::page::{Block, Styled, say};
use crate::text::joined;
use crate::tutor::{Ask, Puzzle, Question};

pub fn task(question: &Question) -> Vec<Block> {
    let line = match question {
        Question::Survey(survey) => {
            let explore = format!("explore {}", survey.family.as_typed(survey.family.example));
            keys(example(question), &[&explore, "hint", "help"])
        }
        _ => keys(example(question), &["hint", "help", "quit"]),
    };
    [instruction(question), vec![line]].concat()
}

pub fn keys(example: String, commands: &[&str]) -> Block {
    Block::Keys([example].into_iter().chain(commands.iter().map(|&it| it.to_owned())).collect())
}

pub fn instruction(question: &Question) -> Vec<Block> {
    match question {
        Question::Puzzle(puzzle) => paragraph(puzzle_instruction(puzzle)),
        Question::Play(_) => paragraph(say!("**Choose your side.**")),
        Question::Choice(choices) => {
            (1..).zip(choices).map(|(number, it)| Block::Choice(number, inline(&it.text))).collect()
        }
        Question::Survey(survey) => paragraph(family::instruction(survey)),
        Question::Text | Question::Number(_) => Vec::new(),
    }
}

fn puzzle_instruction(Puzzle { position, ask, .. }: &Puzzle) -> Styled {
    let mover = position.mover();
    let side = if mover.is_colour() { say!(" for {mover}", mover) } else { Styled::default() };
    match ask {
        Ask::Legal => say!("**Make any legal move{side}.**", side),
        Ask::Move(None) => say!("**Find a winning move{side}**, or answer `none`.", side),
        Ask::Move(Some(only)) => {
            say!("**Find a winning {only}{side}.**", only = only.to_string(), side)
        }
        Ask::AllMoves => {
            say!("**List every winning move{side}**, with commas, or answer `none`.", side)
        }
        Ask::Winner => say!("**Who wins** with perfect play?"),
        Ask::Gaps => say!("**Give the gaps**, from left to right."),
        Ask::Binary if position.gaps().is_some() => {
            say!("**Write each gap as a sum of different powers of 2.**")
        }
        Ask::Binary => say!("**Write each heap as a sum of different powers of 2.**"),
        Ask::Table(sheet) => sheet.task(),
        Ask::Value => say!("**What is the {value}?**", value = position.wording().value_name),
        Ask::Values(heaps) => {
            say!(
                "**Give the values of single heaps {first} to {last}.**",
                first = heaps.start(),
                last = heaps.end()
            )
        }
        Ask::Lost(heaps) => {
            say!(
                "**Which single heaps from {first} to {last} are lost?**",
                first = heaps.start(),
                last = heaps.end()
            )
        }
    }
}

pub fn move_example(position: &Position) -> String {
    format!("a move looks like {}", position.wording().example_move)
}

fn numbers_example(count: usize) -> String {
    const NUMBERS: [u8; 8] = [5, 0, 3, 7, 1, 4, 6, 2];
    match NUMBERS.get(..count) {
        Some(numbers) => format!("an answer looks like {}", joined(numbers, " ")),
        None => format!("give {count} numbers, with spaces between them"),
    }
}

/// How an answer is written.
pub fn example(question: &Question) -> String {
    let sides = |position: &Position| match position.mover() {
        mover if mover.is_colour() => {
            format!("answer {} or {}", mover.keyword(), mover.other().keyword())
        }
        _ => "answer first (who moves now) or second".to_owned(),
    };
    match question {
        Question::Choice(choices) => format!("answer with a number from 1 to {}", choices.len()),
        Question::Text => "use your own words; it is not marked".to_owned(),
        Question::Survey(survey) => family::example(survey),
        Question::Number(_) => "answer with a number".to_owned(),
        Question::Play(challenge) => sides(&challenge.position),
        Question::Puzzle(Puzzle { position, ask, .. }) => match ask {
            Ask::Legal | Ask::Move(_) | Ask::AllMoves => move_example(position),
            Ask::Winner => sides(position),
            Ask::Gaps => numbers_example(position.sizes().map_or(0, |gaps| gaps.len())),
            Ask::Values(heaps) => numbers_example(heaps.clone().count()),
            Ask::Lost(_) => "give their sizes, as in 3 5 8, or none".to_owned(),
            Ask::Binary => "an answer looks like 8+2, 1, 0".to_owned(),
            Ask::Table(sheet) => sheet.example().to_owned(),
            Ask::Value if position.wording().has_fractions => {
                "an answer looks like -2 or 9/16".to_owned()
            }
            Ask::Value => "an answer looks like 9, or 8+1".to_owned(),
        },
    }
}
