//! Reading positions.

use std::sync::Arc;

use super::Defined;
use super::rules::{Definition, Grid, MAX_CELLS, Shape};
use crate::game::{Phrase, Position, PositionError, bad_position, number};
use crate::text::{MAX_SIDE, ROW_BREAK, counted, excerpt, joined, listed};

const TIMES: [char; 2] = ['x', '×'];

pub fn read(game: &Arc<Definition>, phrase: &Phrase) -> Result<Position, PositionError> {
    let Definition { shape, name, .. } = &**game;
    phrase.allow_only(if game.has_colours() { &["turn"] } else { &[] })?;
    let mover = phrase.turn(game.starter)?;
    if game.is_misere && phrase.misere == Some(false) {
        bad_position!("`{name}` has `stuck: wins`, so its last move loses"; "leave out `normal`");
    }
    if phrase.items.is_empty() {
        bad_position!("`{name}` needs a position"; "write it as in `{name} {}`", example(shape));
    }
    if let Some(grid) = shape.grid() {
        let words = with_sizes_joined(&phrase.items);
        let boards = words.iter().map(|word| Ok(Defined::new(game, read_board(game, grid, word)?)));
        return Ok(Position::new(boards.collect::<Result<Vec<_>, _>>()?)
            .with_mover(mover)
            .with_misere(game.is_misere));
    }
    let words_of_part = if shape.has_a_word_a_part() { 1 } else { phrase.items.len() };
    let mut parts = Vec::new();
    for words in phrase.items.chunks(words_of_part) {
        parts.push(Defined::new(game, read_cells(game, words)?));
    }
    Ok(Position::new(parts).with_mover(mover).with_misere(game.is_misere))
}

fn read_cells(game: &Definition, words: &[String]) -> Result<Vec<i64>, PositionError> {
    let Definition { shape, name, .. } = game;
    let mut cells: Vec<i64> = match (words, shape.symbols()) {
        ([word], _) if word == "none" => return Ok(Vec::new()),
        (_, []) => words
            .iter()
            .map(|word| Ok(number(word, "a number", i64::MAX as u64)? as i64))
            .collect::<Result<_, _>>()?,
        _ => read_symbols(game, &words[0])?,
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

fn read_symbols(game: &Definition, word: &str) -> Result<Vec<i64>, PositionError> {
    let Definition { shape, name, .. } = game;
    let code = |letter: char| match shape.symbol(letter.to_ascii_uppercase() as i64) {
        Some(symbol) => Ok(symbol as i64),
        None => {
            let symbols = shape.symbols().iter().map(|(symbol, name)| format!("{symbol} ({name})"));
            let hole = shape.is_grid().then(|| "# (no square)".to_owned());
            bad_position!(
                "`{name}` has no symbol `{}`", excerpt(&letter.to_uppercase().to_string());
                "use {}", listed(symbols.chain(hole), "and")
            )
        }
    };
    written_out(word)?.into_iter().map(code).collect()
}

/// `3 x 4` is one word.
fn with_sizes_joined(items: &[String]) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for item in items {
        let goes_on = |size: &str| {
            size.starts_with(|c: char| c.is_ascii_digit())
                && (size.ends_with(TIMES) || !size.contains(TIMES) && item.starts_with(TIMES))
        };
        match words.last_mut() {
            Some(size) if goes_on(size) => size.push_str(item),
            _ => words.push(item.clone()),
        }
    }
    words
}

/// From its size, or from its rows.
fn read_board(game: &Definition, grid: &Grid, word: &str) -> Result<Vec<i64>, PositionError> {
    let name = &game.name;
    let by_rows = format!("`{name} {}`", example_rows(grid));
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        let Some((rows, cols)) = word.split_once(TIMES).filter(|(_, cols)| !cols.is_empty()) else {
            bad_position!("`{}` is no board", excerpt(word); "give its size, as in `{name} 3x4`, or its rows, as in {by_rows}");
        };
        let rows = number(rows, "a number of rows", u64::MAX)?;
        let cols = number(cols, "a number of columns", u64::MAX)?;
        check_board_size(rows, cols)?;
        return match grid.filled(rows as usize, cols as usize) {
            Some(cells) => Ok(cells),
            None => {
                bad_position!("`{name}` has no `_` to fill a board with"; "give the board's rows, as in {by_rows}")
            }
        };
    }
    let rows = word.split(ROW_BREAK).map(|row| read_symbols(game, row));
    let rows = rows.collect::<Result<Vec<_>, _>>()?;
    if rows.iter().any(Vec::is_empty) {
        bad_position!("a row of `{}` is empty", excerpt(&word.to_uppercase()); "write `/` only between two rows; in YAML, put a position that has a `#` in double quotes");
    }
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        bad_position!("the rows of `{}` differ in length", excerpt(&word.to_uppercase()); "fill them up with `#`, which is no square");
    }
    check_board_size(rows.len() as u64, rows[0].len() as u64)?;
    Ok(rows.join(&(ROW_BREAK as i64)))
}

fn check_board_size(rows: u64, cols: u64) -> Result<(), PositionError> {
    if rows == 0 || cols == 0 {
        bad_position!("a board of {rows}x{cols} has no square"; "give it at least one row and one column");
    }
    if rows.max(cols) > MAX_SIDE as u64 {
        bad_position!("a board of {rows}x{cols} is past the limit of {MAX_SIDE}x{MAX_SIDE}"; "use a smaller one");
    }
    Ok(())
}

fn example_rows(grid: &Grid) -> String {
    let symbol = grid.symbols[0].0;
    format!("{symbol}{symbol}#/{symbol}{symbol}{symbol}")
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
    if let Some(grid) = shape.grid() {
        return if grid.filled(1, 1).is_some() { "3x3".to_owned() } else { example_rows(grid) };
    }
    match shape.symbols() {
        [] => joined([5, 3, 4, 2].into_iter().cycle().take(shape.required().unwrap_or(4)), " "),
        symbols => [0, 1, 0, 0, 1].iter().map(|index| symbols[index % symbols.len()].0).collect(),
    }
}
