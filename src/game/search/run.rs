//! The one search: depth first, memoised and budgeted. A game may be as long as its search, so
//! the path is a list and not the stack.
//!
//! A pass lists one position's moves. If they all lead to solved positions, it solves this one.
//! Otherwise those positions go first, and the pass is repeated.

use super::budget::{Budget, MAX_POSITIONS, MAX_TRIES, check_size};
use super::graph::{Node, Objection, Options};
use super::table::Table;
use crate::game::{PositionError, Report, Thresholds};

/// Progress is reported once for this many positions, or for as large a share of the tries.
const REPORT_EVERY: usize = 1 << 14;
/// What keeping a position's moves takes beside them, counted in nodes.
const SIZE_OF_KEPT: usize = 32;

/// What is searched, and what is worked out for each of its nodes.
pub trait Graph {
    fn expand(
        &mut self,
        node: Node,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError>;

    /// A node's result, from those of its moves. `None` if one of these is unsolved.
    fn fold(
        &mut self,
        node: Node,
        options: &Options,
        table: &mut Table,
        fuel: &mut u64,
    ) -> Result<Option<u32>, PositionError>;

    fn node_count(&self) -> usize;

    fn bytes(&self) -> usize;

    fn circle(&mut self, node: Node, leaves: &[Node]) -> PositionError;

    /// Has the games check the parts that this search has solved, which `table` has seen.
    fn audit(&mut self, table: &Table, fuel: &mut u64) -> Result<Vec<Objection>, PositionError>;
}

/// One search from one position. After an error, its table is of no use.
pub struct Run<'a> {
    pub graph: &'a mut dyn Graph,
    pub table: &'a mut Table,
    /// `None` for a position that follows from an admitted one, and so is within the limits.
    pub budget: Option<&'a mut Budget>,
    pub thresholds: Thresholds,
    pub report: Report<'a>,
    pub options: Options,
    /// The start, until the census has been taken.
    pub uncounted: Option<Node>,
}

struct Step {
    node: Node,
    passes: u32,
    /// How many nodes were waiting before its own.
    base: usize,
    /// Its moves, where there is room to keep them for its next pass.
    options: Option<Box<Options>>,
}

impl Run<'_> {
    /// Solves `start` and all that it leads to.
    pub fn solve(&mut self, start: Node) -> Result<Vec<Objection>, PositionError> {
        self.table.make_room(self.graph.node_count());
        self.table.see(start);
        self.spend(1, 0)?;
        let mut reported = 0;
        let result = self.descend(start, &mut reported);
        if reported > 0 {
            (self.report)(reported, reported);
        }
        let objections = result.and_then(|()| self.audit());
        self.table.seen = Vec::new();
        objections
    }

    fn descend(&mut self, start: Node, reported: &mut usize) -> Result<(), PositionError> {
        let mut path = Vec::<Step>::new();
        let mut waiting = vec![start];
        let mut room = self.thresholds.waiting_nodes;
        let mut tries = 0;
        let mut needs_forecast = self.budget.is_some();
        loop {
            while waiting.len() > path.last().map_or(0, |step| step.base) {
                if let Some(node) = waiting.pop().filter(|&node| self.table.result(node).is_none())
                {
                    path.push(Step { node, passes: 0, base: waiting.len(), options: None });
                    self.table.enter(node);
                }
            }
            let Some(step) = path.last_mut() else { return Ok(()) };
            tries += self.pass(step, &mut waiting, &mut room)?;
            if waiting.len() == step.base {
                path.pop();
                // A search that is still on its first way down has no end in sight.
                if !needs_forecast && let Some(budget) = &mut self.budget {
                    budget.has_leeway = true;
                }
            }
            if needs_forecast && tries >= self.thresholds.tries_before_forecast {
                needs_forecast = false;
                self.forecast(tries)?;
            }
            self.take_census_if_due()?;
            let progress = (tries / (MAX_TRIES / MAX_POSITIONS as u64)) as usize;
            let progress = progress.max(self.table.seen.len());
            if progress >= *reported + REPORT_EVERY {
                *reported = progress;
                (self.report)(progress, MAX_POSITIONS.max(progress + 1));
            }
        }
    }

    /// Solves the step's node, or makes others wait. Returns the tries that count: listing
    /// moves again is free. `room` is what is left for the kept moves of the path.
    fn pass(
        &mut self,
        step: &mut Step,
        waiting: &mut Vec<Node>,
        room: &mut usize,
    ) -> Result<u64, PositionError> {
        let is_first = step.passes == 0;
        let tries = match step.options.take() {
            Some(kept) => {
                *room += kept.size() + SIZE_OF_KEPT;
                self.options = *kept;
                0
            }
            None => self.expand(step.node, is_first)?,
        };
        step.passes += 1;
        let mut fuel = u64::MAX;
        match self.graph.fold(step.node, &self.options, self.table, &mut fuel)? {
            Some(result) => self.table.settle(step.node, result),
            None => {
                self.see_options()?;
                self.wait_for_options(step, waiting)?;
                if let Some(left) = room.checked_sub(self.options.size() + SIZE_OF_KEPT) {
                    *room = left;
                    step.options = Some(Box::new(self.options.clone()));
                }
            }
        }
        let tries = u64::MAX - fuel + if is_first { tries } else { 0 };
        self.spend(0, tries)?;
        Ok(tries)
    }

    /// Lists a node's moves, and returns the tries that this took.
    pub(super) fn expand(&mut self, node: Node, is_limited: bool) -> Result<u64, PositionError> {
        let budget = self.budget.as_ref().filter(|_| is_limited);
        let allowed = budget.map_or(u64::MAX, |budget| budget.fuel());
        let mut fuel = allowed;
        self.options.clear();
        let listed = self.graph.expand(node, &mut self.options, &mut fuel);
        if fuel == 0 {
            self.spend(0, allowed)?;
        }
        listed?;
        if self.budget.is_some() {
            check_size(self.options.count(), self.graph.bytes())?;
        }
        self.table.make_room(self.graph.node_count());
        Ok(allowed - fuel)
    }

    pub(super) fn see_options(&mut self) -> Result<(), PositionError> {
        let before = self.table.seen.len();
        self.options.each(|leaves| leaves.iter().for_each(|&node| self.table.see(node)));
        self.spend(self.table.seen.len() - before, 0)
    }

    /// Where memory is short, only a batch of the unsolved nodes waits. It doubles with each pass.
    fn wait_for_options(
        &mut self,
        step: &Step,
        waiting: &mut Vec<Node>,
    ) -> Result<(), PositionError> {
        let batch = 2_usize.saturating_pow(step.passes);
        let most = self.thresholds.waiting_nodes.max(waiting.len().saturating_add(batch));
        let mut circle = None;
        self.options.each(|leaves| {
            for &node in leaves {
                if self.table.is_on_path(node) {
                    circle.get_or_insert_with(|| leaves.to_vec());
                } else if self.table.result(node).is_none() && waiting.len() < most {
                    waiting.push(node);
                }
            }
        });
        circle.map_or(Ok(()), |leaves| Err(self.graph.circle(step.node, &leaves)))
    }

    fn audit(&mut self) -> Result<Vec<Objection>, PositionError> {
        let Some(budget) = &mut self.budget else { return Ok(Vec::new()) };
        let allowed = budget.fuel();
        let mut fuel = allowed;
        let objections = self.graph.audit(self.table, &mut fuel);
        budget.spend(0, allowed - fuel)?;
        objections
    }

    fn spend(&mut self, positions: usize, tries: u64) -> Result<(), PositionError> {
        self.budget.as_mut().map_or(Ok(()), |budget| budget.spend(positions, tries))
    }
}
