//! Reading positions.

use std::sync::Arc;

use super::Defined;
use super::rules::{Definition, MAX_CELLS, Shape};
use crate::game::{Phrase, Position, PositionError, bad_position, number};
use crate::text::{counted, excerpt, joined, listed};

pub fn read(game: &Arc<Definition>, phrase: &Phrase) -> Result<Position, PositionError> {
    let Definition { shape, name, .. } = &**game;
    phrase.allow_only(if game.has_colours() { &["turn"] } else { &[] })?;
    let mover = phrase.turn(game.starter)?;
    if phrase.items.is_empty() {
        bad_position!("`{name}` needs a position"; "write it as in `{name} {}`", example(shape));
    }
    let words_of_part = if shape.has_a_word_a_part() { 1 } else { phrase.items.len() };
    let mut parts = Vec::new();
    for words in phrase.items.chunks(words_of_part) {
        parts.push(Defined::new(game, read_cells(game, words)?));
    }
    Ok(Position::new(parts).with_mover(mover))
}

fn read_cells(game: &Definition, words: &[String]) -> Result<Vec<i64>, PositionError> {
    let Definition { shape, name, .. } = game;
    let mut cells: Vec<i64> = match (words, shape.symbols()) {
        ([word], _) if word == "none" => return Ok(Vec::new()),
        (_, []) => words
            .iter()
            .map(|word| Ok(number(word, "a number", i64::MAX as u64)? as i64))
            .collect::<Result<_, _>>()?,
        (_, symbols) => {
            let symbol = |letter: char| match shape.symbol(letter.to_ascii_uppercase() as i64) {
                Some(symbol) => Ok(symbol as i64),
                None => bad_position!(
                    "`{name}` has no symbol `{}`", excerpt(&letter.to_uppercase().to_string());
                    "use {}", listed(symbols.iter().map(|(symbol, name)| format!("{symbol} ({name})")), "and")
                ),
            };
            written_out(&words[0])?.into_iter().map(symbol).collect::<Result<_, _>>()?
        }
    };
    match shape.required().zip(shape.count()) {
        Some((least, most)) if !(least..=most).contains(&cells.len()) => bad_position!(
            "`{name}` takes {}, not {}", counted(if cells.len() < least { least } else { most }, "number"), cells.len();
            "write it as in `{name} {}`, and join several with `+`", example(shape)
        ),
        None if cells.len() > MAX_CELLS => {
            bad_position!("a row of {} cells is past the limit of {MAX_CELLS}", cells.len(); "use a shorter one")
        }
        _ => shape.complete(&mut cells).map(|()| cells),
    }
}

/// `H^3T` is `HHHT`.
fn written_out(word: &str) -> Result<Vec<char>, PositionError> {
    let mut symbols = Vec::new();
    let mut rest = word;
    while let Some(symbol) = rest.chars().next() {
        rest = &rest[symbol.len_utf8()..];
        let mut times = 1;
        if let Some(after) = rest.strip_prefix('^').or(rest.strip_prefix("**")) {
            rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
            times = match &after[..after.len() - rest.len()] {
                "" => {
                    bad_position!("a count is missing after `^`"; "write it as in `{}^5`", symbol.to_uppercase())
                }
                digits => number(digits, "a count", MAX_CELLS as u64)? as usize,
            };
        }
        symbols.extend(std::iter::repeat_n(symbol, times));
    }
    Ok(symbols)
}

/// The cells of some position of this shape.
pub fn example(shape: &Shape) -> String {
    match shape.symbols() {
        [] => joined([5, 3, 4, 2].into_iter().cycle().take(shape.required().unwrap_or(4)), " "),
        symbols => [0, 1, 0, 0, 1].iter().map(|index| symbols[index % symbols.len()].0).collect(),
    }
}
