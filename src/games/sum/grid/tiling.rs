//! Which squares of a board lie under one piece. A position knows only their symbols.

use crate::games::defined::Defined;
use crate::games::defined::rules::{BLANK, Stencil};
use crate::text::{Board, Square};

/// A patch that is not covered after so many tries is drawn square by square.
const MOST_TRIES: usize = 500;

/// The squares of one piece, in order.
pub type Tile = Vec<Square>;

/// The pieces of several squares: those that were played, and a way to have laid the others.
pub fn tiles(part: &Defined) -> Vec<Tile> {
    let mut possible = possible(part);
    let mut tiles = Vec::new();
    for changed in part.changes.0.iter().rev() {
        tiles.extend(possible.contains(changed).then(|| changed.clone()));
        possible.retain(|tile| !overlap(tile, changed));
    }
    while let Some(first) = possible.pop() {
        let patch = patch_around(first, &mut possible);
        let mut squares = patch.concat();
        squares.sort_unstable();
        squares.dedup();
        let mut tries = MOST_TRIES;
        tiles.extend(cover(&squares, &Vec::from_iter(&patch), &mut tries).unwrap_or_default());
    }
    tiles.retain(|tile| tile.len() > 1);
    tiles
}

/// Each place where the board shows what a rule lays down, the largest first.
fn possible(Defined { game, cells, .. }: &Defined) -> Vec<Tile> {
    let board = Board::of(cells);
    let rules = game.players().into_iter().flat_map(|side| game.rules(side));
    let mut tiles = Vec::new();
    for stencil in rules.flat_map(|rule| rule.stencils()).filter(|stencil| lays_one_piece(stencil))
    {
        for corner in stencil.corners(board) {
            if stencil.changed().all(|cell| board.at(cell.square(corner)) == cell.after()) {
                let mut tile = Tile::from_iter(stencil.changed().map(|cell| cell.square(corner)));
                tile.sort_unstable();
                tiles.push(tile);
            }
        }
    }
    tiles.sort_by(|one, other| other.len().cmp(&one.len()).then(one.cmp(other)));
    tiles.dedup();
    tiles
}

/// Whether all that it changes is to fill free squares that hang together.
fn lays_one_piece(stencil: &Stencil) -> bool {
    let mut apart = Vec::from_iter(stencil.changed());
    let is_laid = apart.iter().all(|cell| cell.before() == Some(BLANK) && cell.after().is_some());
    let mut open = Vec::from_iter(apart.pop());
    let has_cells = !open.is_empty();
    while let Some(cell) = open.pop() {
        open.extend(apart.extract_if(.., |other| {
            other.right.abs_diff(cell.right) + other.up.abs_diff(cell.up) == 1
        }));
    }
    is_laid && has_cells && apart.is_empty()
}

fn overlap(one: &[Square], other: &[Square]) -> bool {
    one.iter().any(|square| other.contains(square))
}

/// Takes out all the tiles that a chain of overlaps joins to the first.
fn patch_around(first: Tile, others: &mut Vec<Tile>) -> Vec<Tile> {
    let mut patch = vec![first];
    let mut next = 0;
    while let Some(tile) = patch.get(next).cloned() {
        patch.extend(others.extract_if(.., |other| overlap(other, &tile)));
        next += 1;
    }
    patch.sort_by(|one, other| other.len().cmp(&one.len()).then(one.cmp(other)));
    patch
}

/// Some of the tiles, which lie once on each square. It starts where the fewest fit.
fn cover(squares: &[Square], tiles: &[&Tile], tries: &mut usize) -> Option<Vec<Tile>> {
    let on = |square: Square| tiles.iter().filter(move |tile| tile.contains(&square));
    let Some(&tightest) = squares.iter().min_by_key(|&&square| on(square).count()) else {
        return Some(Vec::new());
    };
    for &tile in on(tightest) {
        *tries = tries.checked_sub(1)?;
        let bare = Vec::from_iter(squares.iter().copied().filter(|square| !tile.contains(square)));
        let clear = Vec::from_iter(tiles.iter().copied().filter(|other| !overlap(other, tile)));
        if let Some(mut laid) = cover(&bare, &clear, tries) {
            laid.push(tile.clone());
            return Some(laid);
        }
    }
    None
}
