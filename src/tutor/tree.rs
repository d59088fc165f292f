//! The game tree, from left to right: each column has the moves that can follow the one before.

use super::MAX_LISTED;
use crate::game::{Position, Side};
use crate::page::{Aid, Placement, Span, Table, cell, dim, plain};
use crate::text::{counted, joined, shortened};

/// A tree has a row for each line of play. It is cut after the last move that keeps it this low,
/// but never before the first.
const USUAL_ROWS: usize = 16;

/// It fits 80 columns, with the margin and the word at its root.
const WIDTH: usize = 66;
const DEEPEST: usize = 8;
const LONGEST_NAME: usize = 40;

/// A move, and all that can follow it.
struct Branch {
    side: Side,
    name: String,
    result: Position,
    next: Vec<Branch>,
}

/// `None` for a position with too many moves.
pub fn tree(position: &Position) -> Option<Aid> {
    let mut branches = grow(position, 1, &mut { MAX_LISTED })?;
    let mut depth = 1;
    while depth < DEEPEST
        && is_cut(&branches)
        && let Some(deeper) = grow(position, depth + 1, &mut { USUAL_ROWS })
        && width(&rows(&deeper)) <= WIDTH
    {
        branches = deeper;
        depth += 1;
    }
    let mut table = Table::new(1, |_| true);
    for (index, row) in rows(&branches).into_iter().enumerate() {
        table.row(dim(if index == 0 { "now" } else { "" }), row);
    }
    let mut words = vec!["The game tree has these lines of play.".to_owned()];
    words.extend(lines_of_play(&branches).iter().map(|line| format!("{line}.")));
    if branches.is_empty() {
        table.row(dim("now"), [dim("no move")]);
        words = vec!["The game tree has no move.".to_owned()];
    } else if is_cut(&branches) {
        words.push(format!("The tree is cut after {}.", counted(depth, "move")));
    }
    Some(Aid { table, words, placement: Placement::Beside })
}

/// The position with each player to move. In a sum, a player may move twice running in one part.
fn with_each_mover(position: &Position) -> Vec<Position> {
    let mover = position.mover();
    let other = mover.is_colour().then(|| position.clone().with_mover(mover.other()));
    let mut both = Vec::from_iter([position.clone()].into_iter().chain(other));
    both.sort_by_key(|start| start.mover().keyword());
    both
}

/// The lines of up to `depth` moves. `None` if they need more rows than there is `room` for.
fn grow(position: &Position, depth: usize, room: &mut usize) -> Option<Vec<Branch>> {
    let mut branches = Vec::new();
    for start in with_each_mover(position) {
        for legal in start.moves() {
            let result = start.after(&legal);
            let next = if depth > 1 { grow(&result, depth - 1, room)? } else { Vec::new() };
            if next.is_empty() {
                *room = room.checked_sub(1)?;
            }
            let name = shortened(&legal.to_string(), LONGEST_NAME);
            branches.push(Branch { side: start.mover(), name, result, next });
        }
    }
    Some(branches)
}

fn is_cut(branches: &[Branch]) -> bool {
    branches.iter().any(|branch| branch.is_cut() || is_cut(&branch.next))
}

impl Branch {
    fn is_cut(&self) -> bool {
        self.next.is_empty() && with_each_mover(&self.result).iter().any(|start| !start.is_over())
    }

    fn label(&self) -> String {
        let player = if self.side.is_colour() { format!("{} ", self.side) } else { String::new() };
        let more = if self.is_cut() { " …" } else { "" };
        format!("{player}{}{more}", self.name)
    }
}

fn rows(branches: &[Branch]) -> Vec<Vec<Span>> {
    let mut all = Vec::new();
    for (index, branch) in branches.iter().enumerate() {
        let is_last = index + 1 == branches.len();
        let fork = match index {
            0 if is_last => '─',
            0 => '┬',
            _ if is_last => '└',
            _ => '├',
        };
        let mut below = rows(&branch.next).into_iter();
        let label = cell(format!("{fork} {}", branch.label()), branch.side.ink());
        all.push([vec![label], below.next().unwrap_or_default()].concat());
        let stem = if is_last { "" } else { "│" };
        all.extend(below.map(|row| [vec![plain(stem)], row].concat()));
    }
    all
}

fn width(rows: &[Vec<Span>]) -> usize {
    let of_column = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.text.chars().count() + 1).max()
    };
    (0..).map_while(of_column).sum()
}

fn lines_of_play(branches: &[Branch]) -> Vec<String> {
    let mut lines = Vec::new();
    for branch in branches {
        let label = branch.label().replace(" …", ", and so on");
        if branch.next.is_empty() {
            lines.push(label.clone());
        }
        lines.extend(
            lines_of_play(&branch.next).iter().map(|rest| joined([&label, rest], ", then ")),
        );
    }
    lines
}
