//! The parts of a game that is written as rules, as a sentence names them.

use std::sync::Arc;

use super::{Definition, Picture};
use crate::text::series;

/// Words that can follow "it leaves": "heaps of 2 and 7", "7 kittens and no puppies".
pub fn parts_in_words(game: &Definition, parts: &[Arc<[i64]>]) -> String {
    let are_heaps =
        game.shape.count() == Some(1) && game.labels.is_empty() && game.picture == Picture::Heaps;
    let parts = Vec::from_iter(parts.iter().filter(|cells| !cells.is_empty()));
    match parts[..] {
        [] => "nothing".to_owned(),
        [cells] if are_heaps && cells[0] == 0 => "an empty heap".to_owned(),
        [cells] if are_heaps => format!("a heap of {}", cells[0]),
        _ if are_heaps => format!("heaps of {}", series(parts.iter().map(|cells| cells[0]))),
        _ => series(parts.iter().map(|cells| part_in_words(game, cells))),
    }
}

fn part_in_words(game: &Definition, cells: &[i64]) -> String {
    let written = game.shape.spoken(cells);
    match game.shape.count() {
        _ if game.shape.is_grid() => format!("the board {written}"),
        _ if game.picture == Picture::Board => format!("the piece on {written}"),
        None if game.shape.symbols().is_empty() && cells.len() == 1 => {
            format!("the row ({written})")
        }
        None => format!("the row {written}"),
        Some(count) if count == game.labels.len() => {
            series(game.labels.iter().zip(cells).map(|(label, &number)| labelled(label, number)))
        }
        Some(1) => format!("the number {written}"),
        Some(_) => format!("the position {written}"),
    }
}

/// A plural follows its number, and any other label goes before it, as in "month 3".
fn labelled(label: &str, number: i64) -> String {
    let is_plural = label.ends_with('s') && !label.ends_with("ss") && label.len() > 2;
    match number {
        _ if label == "heap" => format!("a heap of {number}"),
        _ if label == "at most" => format!("a limit of {number}"),
        0 if is_plural => format!("no {label}"),
        1 if is_plural => format!("1 of the {label}"),
        _ if is_plural => format!("{number} {label}"),
        _ => format!("{label} {number}"),
    }
}
