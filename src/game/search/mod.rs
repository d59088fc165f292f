//! The search that knows only the rules, and what it works out: the value of one part, or who
//! wins a whole position where no values add up.

mod budget;
mod census;
mod forecast;
mod graph;
mod keys;
mod outcomes;
mod partisan;
mod parts;
mod run;
mod sums;
mod table;
mod values;

pub use budget::{Budget, MAX_POSITIONS, is_past_the_limit};
pub use graph::{Line, Listed, Node, Objection, Options, PartGraph, Solved};
use outcomes::Outcomes;
use partisan::Partisan;
use run::{Graph, Run};
use sums::Sums;
use table::Table;
use values::Values;

use super::{Memo, Outcome, Position, PositionError, Ruleset, Solver};
use crate::theory::GameValue;

/// A graph, and what has been worked out in it.
#[derive(Default)]
struct Search<G> {
    graph: G,
    table: Table,
}

impl<G: Graph + Send + Sync + 'static> Memo for Search<G> {
    fn bytes(&self) -> usize {
        self.graph.bytes() + self.table.bytes()
    }
}

/// Each game's parts have a search of their own.
impl<G: Graph + Send + Sync + 'static> Memo for Vec<Search<G>> {
    fn bytes(&self) -> usize {
        self.iter().map(Memo::bytes).sum()
    }
}

pub fn grundy_value(part: &impl Ruleset, solver: &mut Solver) -> Result<u64, PositionError> {
    let value = solve(solver, &(), |searches: &mut Vec<Search<Values>>| {
        let new = || Search { graph: Values(part.graph()), table: Table::default() };
        let (index, node) = graph::locate(searches, part, |search| &mut *search.graph.0, new);
        Ok((&mut searches[index], node))
    });
    value.map(u64::from)
}

/// For one part of a game with colours, in normal play.
pub fn game_value(part: &impl Ruleset, solver: &mut Solver) -> Result<GameValue, PositionError> {
    let mut found = 0;
    let id = solve(solver, &(), |searches: &mut Vec<Search<Partisan>>| {
        let graph = || Partisan::new(part.graph(), part.starter());
        let new = || Search { graph: graph(), table: Table::default() };
        let (index, node) = graph::locate(searches, part, |search| &mut *search.graph.parts, new);
        found = index;
        Ok((&mut searches[index], node))
    })?;
    let (searches, _) = solver.memo(&(), Vec::<Search<Partisan>>::new);
    Ok(searches[found].graph.values.value(id))
}

pub fn is_lost(position: &Position, solver: &mut Solver) -> Result<bool, PositionError> {
    let kept_moves = solver.thresholds.kept_moves;
    let result = solve(solver, &position.is_misere(), |search: &mut Search<Sums>| {
        let node = search.graph.node(position, kept_moves)?;
        Ok((search, node))
    });
    Ok(result? == sums::LOST)
}

/// For a position with an ending of its own.
pub fn outcome(position: &Position, solver: &mut Solver) -> Result<Outcome, PositionError> {
    let result = solve(solver, &position.is_misere(), |searches: &mut Vec<Search<Outcomes>>| {
        let mut known = searches.iter_mut().map(|search| search.graph.node(position));
        let index = known.position(|node| node.is_some()).unwrap_or(searches.len());
        if index == searches.len() {
            searches.push(Search { graph: Outcomes::around(position), table: Table::default() });
        }
        let search = &mut searches[index];
        let node = search.graph.node(position).expect("a part belongs to its own graph");
        Ok((search, node))
    });
    result.map(outcomes::as_outcome)
}

/// The result of the node that `locate` finds in the solver's memo under `key`.
fn solve<Key, M: Memo + Default, G: Graph>(
    solver: &mut Solver,
    key: &Key,
    mut locate: impl FnMut(&mut M) -> Result<(&mut Search<G>, Node), PositionError>,
) -> Result<u32, PositionError>
where
    Key: Clone + Eq + std::hash::Hash + Send + Sync + 'static,
{
    let thresholds = solver.thresholds;
    let mut budget = solver.budget;
    let (memo, report) = solver.memo(key, M::default);
    let (search, start) = locate(memo)?;
    if let Some(known) = search.table.result(start) {
        return Ok(known);
    }
    // What one position of a family has worked out is kept for the next.
    if memo.bytes() > thresholds.bytes_of_search && budget.is_some_and(Budget::is_untouched) {
        *memo = M::default();
    }
    let (Search { graph, table }, start) = locate(memo)?;
    let options = Options::default();
    let mut run = Run {
        graph,
        table,
        budget: budget.as_mut(),
        thresholds,
        report,
        options,
        uncounted: Some(start),
    };
    let solved = run.solve(start);
    let result = table.result(start);
    let objections = solved.inspect_err(|_| *memo = M::default())?;
    solver.budget = budget;
    objections.into_iter().for_each(|objection| solver.object(objection));
    Ok(result.expect("a search ends by solving its start"))
}
