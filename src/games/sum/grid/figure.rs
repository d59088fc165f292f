//! A board as a picture, and in words.

use super::spot;
use super::tiling::{Tile, tiles};
use crate::games::defined::Defined;
use crate::games::defined::rules::BLANK;
use crate::games::sum::figure::token;
use crate::page::{Figure, FigurePart, Layout, Piece};
use crate::text::{Board, HOLE, Square, capitalised, counted, joined, letter, listed};

/// `before` are the cells that the last move was made on.
pub fn figure(part: &Defined, before: Option<&[i64]>) -> Figure {
    let board = Board::of(&part.cells);
    let changed = before.map(|cells| board.changed(cells)).unwrap_or_default();
    let piece = |square: Square| match board.at(square) {
        None | Some(HOLE) => Piece::Hole,
        Some(BLANK) if changed.contains(&square) => Piece::Vacated,
        Some(symbol) => token(&part.game, symbol as i64, changed.contains(&square)),
    };
    let column = |index: usize| {
        let squares = (1..=board.rows as i64).map(|row| Square { col: index as i64 + 1, row });
        FigurePart::new(letter(index).to_lowercase(), squares.map(piece))
    };
    let tiles = tiles(part);
    let words = sentences(part, &tiles);
    let tiles = tiles.into_iter().map(|tile| tile.into_iter().map(spot).collect()).collect();
    Figure { layout: Layout::Grid { tiles }, parts: (0..board.cols).map(column).collect(), words }
}

pub fn in_words(part: &Defined) -> Vec<String> {
    sentences(part, &tiles(part))
}

/// The size, and then where each symbol is. The squares of one piece are joined by hyphens.
fn sentences(part: &Defined, tiles: &[Tile]) -> Vec<String> {
    let board = Board::of(&part.cells);
    let rows = counted(board.rows, "row");
    let columns = counted(board.cols, "column");
    let mut sentences =
        vec![format!("A board of {rows} and {columns}, with a1 at the bottom left.")];
    let places_of = |symbol: char| {
        let place = |square: Square| match tiles.iter().find(|tile| tile.contains(&square)) {
            Some(tile) => (tile[0] == square).then(|| joined(tile, "-")),
            None => Some(square.to_string()),
        };
        let squares = board.squares().filter(|&square| board.at(square) == Some(symbol));
        Some(listed(squares.filter_map(place), "and")).filter(|places| !places.is_empty())
    };
    sentences.extend(places_of(HOLE).map(|places| format!("There is no square at {places}.")));
    for (symbol, name) in part.game.shape.symbols() {
        let is_everywhere = board.squares().all(|square| board.at(square) == Some(*symbol));
        let places =
            if is_everywhere { Some("every square".to_owned()) } else { places_of(*symbol) };
        sentences.extend(places.map(|places| format!("{}: {places}.", capitalised(name))));
    }
    sentences
}
