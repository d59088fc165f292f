//! Normal play without colours: the Grundy value of each part of one game.

use super::graph::{Node, Objection, Options, PartGraph, Solved};
use super::run::Graph;
use super::table::Table;
use crate::game::{PositionError, Side};

pub struct Values(pub Box<dyn PartGraph>);

impl Graph for Values {
    fn expand(
        &mut self,
        node: Node,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        self.0.expand(node, Side::First, options, fuel)
    }

    fn fold(
        &mut self,
        _: Node,
        options: &Options,
        table: &mut Table,
        _: &mut u64,
    ) -> Result<Option<u32>, PositionError> {
        Ok(table.mex(options))
    }

    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }

    fn circle(&mut self, node: Node, leaves: &[Node]) -> PositionError {
        self.0.circle(node, Side::First, leaves)
    }

    fn audit(&mut self, table: &Table, fuel: &mut u64) -> Result<Vec<Objection>, PositionError> {
        let mut solved = table.seen.iter().rev().map(|&node| Solved {
            node,
            player: Side::First,
            grundy_value: table.result(node).map(u64::from),
        });
        Ok(self.0.audit(&mut solved, fuel)?.into_iter().collect())
    }
}
