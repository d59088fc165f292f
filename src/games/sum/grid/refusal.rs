//! Why the squares in a line make no move.

use super::reading::Line;
use crate::game::Side;
use crate::games::defined::Definition;
use crate::games::defined::rules::{BLANK, Rule, Stencil};
use crate::page::Styled;
use crate::text::{Board, HOLE, Square, Typed, series};

/// `None` if the line is no attempt at one move.
pub fn refusal(game: &Definition, cells: &[i64], side: Side, line: &Line) -> Option<String> {
    let board = Board::of(cells);
    let own = meant_stencils(game.rules(side), line);
    let others = meant_stencils(game.rules(side.other()), line);
    // More squares than any move changes may be a list of moves.
    let most = own.iter().chain(&others).map(|stencil| stencil.changed().count()).max()?;
    if line.squares.len() > most.max(2) || most == 1 && line.squares.len() > 1 {
        return None;
    }
    if let Some(reason) = line.squares.iter().find_map(|&square| missing(board, square)) {
        return Some(reason);
    }
    let layings = |stencils| Vec::from_iter(layings(stencils, line));
    let own_layings = layings(&own);
    if own.is_empty() || own_layings.is_empty() && !layings(&others).is_empty() {
        let what = if most > 1 { "direction" } else { "kind of move" };
        return Some(format!("That is not your {what}, but the other player's.{}", rules(game)));
    }
    let faults = own_layings.into_iter().map(|(stencil, corner)| faults(board, stencil, corner));
    if let Some(fault) = faults.min_by_key(Vec::len).and_then(|faults| faults.into_iter().next()) {
        return Some(fault);
    }
    let needs_blanks =
        |stencil: &&Stencil| stencil.changed().all(|cell| cell.before() == Some(BLANK));
    let occupied = line.squares.iter().find(|&&square| board.at(square) != Some(BLANK));
    Some(match occupied {
        Some(square) if own.iter().all(needs_blanks) => format!("{square} is occupied."),
        _ => format!("You have no move on {}.{}", series(&line.squares), rules(game)),
    })
}

fn rules(game: &Definition) -> String {
    let words = game.rules_in_words.as_deref();
    words.map(|words| format!(" {}", Styled::marked(words))).unwrap_or_default()
}

/// The pictures of those rules whose names have the line's words.
fn meant_stencils<'a>(rules: &'a [Rule], line: &Line) -> Vec<&'a Stencil> {
    let is_meant = |rule: &&Rule| line.may_mean(&Line::of(&Typed::new(&rule.name.blanked(" "))));
    rules.iter().filter(is_meant).flat_map(Rule::stencils).collect()
}

fn missing(board: Board, square: Square) -> Option<String> {
    let last = Square { col: board.cols as i64, row: board.rows as i64 };
    match board.at(square) {
        None => Some(format!("{square} is off the board, which runs from a1 to {last}.")),
        Some(HOLE) => Some(format!("The board has no square at {square}.")),
        Some(_) => None,
    }
}

/// Each picture, with a place for its corner at which it changes or names just the line's squares.
fn layings<'a>(
    stencils: &'a [&'a Stencil],
    line: &'a Line,
) -> impl Iterator<Item = (&'a Stencil, Square)> {
    let first = line.squares[0];
    let corners = stencils.iter().flat_map(move |&stencil| {
        let cells = stencil.cells.iter();
        cells.map(move |cell| {
            (stencil, Square { col: first.col - cell.right, row: first.row - cell.up })
        })
    });
    corners.filter(|&(stencil, corner)| {
        let changed = Vec::from_iter(stencil.changed().map(|cell| cell.square(corner)));
        let named = stencil.cells.iter().filter(|cell| cell.is_named());
        let named = Vec::from_iter(named.map(|cell| cell.square(corner)));
        line.has_just(&changed) || line.has_own_words() && line.has_just(&named)
    })
}

/// What keeps a picture from fitting there.
fn faults(board: Board, stencil: &Stencil, corner: Square) -> Vec<String> {
    let mut faults = Vec::new();
    for cell in &stencil.cells {
        let square = cell.square(corner);
        faults.extend(match (board.at(square), cell.before()) {
            (None, _) => Some("That move would reach off the board.".to_owned()),
            (found, wanted) if wanted.is_none() || found == wanted => None,
            (Some(HOLE), _) => missing(board, square),
            (_, Some(BLANK)) => Some(format!("{square} is occupied.")),
            (Some(BLANK), Some(wanted)) => {
                Some(format!("{square} is empty, and that move needs {wanted} there."))
            }
            (Some(found), wanted) => wanted.map(|wanted| {
                format!("{square} holds {found}, and that move needs {wanted} there.")
            }),
        });
    }
    faults
}
