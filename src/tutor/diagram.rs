//! Aids that stand beside a position.

use std::collections::BTreeSet;

use super::question::MAX_LISTED;
use super::{counting, partisan, tree};
use crate::game::{DiagramKind, Position, Solver, Value};
use crate::page::{Aid, Ink, Placement, Table, cell, dim, plain};
use crate::text::series;
use crate::theory::mex;

/// `None` where the aid does not fit the position.
pub fn diagram(kind: DiagramKind, position: &Position, solver: &mut Solver) -> Option<Aid> {
    match kind {
        DiagramKind::Gaps => position.aid(kind, solver),
        DiagramKind::Values => position
            .aid(kind, solver)
            .or_else(|| position.is_partisan().then(|| partisan::parts_table(position, solver))?),
        DiagramKind::Binary => position.tally(solver).map(|tally| counting::binary_aid(&tally)),
        DiagramKind::Options => options(position, solver),
        DiagramKind::Tree => tree::tree(position),
    }
}

fn options(position: &Position, solver: &mut Solver) -> Option<Aid> {
    if position.moves().nth(MAX_LISTED).is_some() {
        return None;
    }
    if position.is_partisan()
        && let Some(options) = partisan::Options::of(position, solver)
    {
        return Some(options.table());
    }
    let mut aid = options_table(position, solver);
    if let Some(Value::Nimber(_)) = position.value(solver) {
        let mex = mex(option_values(position, solver));
        aid.table.row(dim(""), [dim("mex"), cell(mex, Ink::Good)]);
        aid.words.push(format!("The mex is {mex}."));
    }
    Some(aid)
}

/// Each move, what it leaves, and what that is worth.
pub fn options_table(position: &Position, solver: &mut Solver) -> Aid {
    let mut table = Table::new(2, |column| column < 2);
    let mut words = Vec::new();
    let heading = if position.value(solver).is_some() { "value" } else { "which is" };
    table.row(dim("move"), [dim("leaves"), dim(heading)]);
    for played in position.moves() {
        let result = position.after(&played);
        let leaves = result.summary().unwrap_or_else(|| result.to_string());
        let (verb, worth) = match result.value(solver) {
            Some(value) => ("has value", value.to_string()),
            None => ("is", result.outcome(solver).to_string()),
        };
        words.push(format!("{played} leaves {leaves}, which {verb} {worth}."));
        table.row(plain(played), [plain(leaves), cell(worth, Ink::Bold)]);
    }
    Aid { table, words, placement: Placement::Beside }
}

/// The Grundy values of the positions one move away, each once, in ascending order.
pub fn option_values(position: &Position, solver: &mut Solver) -> Vec<u64> {
    let values =
        position.moves().filter_map(|legal| position.after(&legal).value(solver)?.nimber());
    Vec::from_iter(values.collect::<BTreeSet<_>>())
}

/// Those values, as the start of a sentence.
pub fn values_reached(options: &[u64]) -> String {
    match options {
        [only] => format!("The moves reach only the value {only}"),
        [0, _, _, .., last] if *last as usize + 1 == options.len() => {
            format!("The moves reach the values 0 to {last}")
        }
        _ => format!("The moves reach only the values {}", series(options)),
    }
}
