//! Hackenbush as the search sees it: each plant by itself.

use std::any::Any;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Bush, Edge, grounded, plants};
use crate::game::search::{Node, Options, PartGraph};
use crate::game::{PositionError, Side};

/// A cut goes over each edge a few times, which takes as long as so many tries of a written rule.
const TRIES_PER_EDGE: u64 = 3;
/// What a node holds beside its edges, at a guess.
const BYTES_BESIDE: usize = 64;

#[derive(Default)]
pub struct Plants {
    nodes: IndexSet<Vec<Edge>, FxBuildHasher>,
    edge_count: usize,
}

impl Plants {
    fn number(&mut self, edges: Vec<Edge>) -> Node {
        let count = edges.len();
        let (node, is_new) = self.nodes.insert_full(edges);
        self.edge_count += if is_new { count } else { 0 };
        node as Node
    }
}

impl PartGraph for Plants {
    fn node(&mut self, part: &dyn Any) -> Option<Node> {
        Some(self.number(part.downcast_ref::<Bush>()?.edges.clone()))
    }

    fn expand(
        &mut self,
        node: Node,
        player: Side,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        let edges = self.nodes[node as usize].clone();
        for cut in (0..edges.len()).filter(|&index| edges[index].is_open_to(player)) {
            *fuel = fuel.saturating_sub(TRIES_PER_EDGE * edges.len() as u64);
            let mut left = edges.clone();
            left.remove(cut);
            options.push(plants(&grounded(left)).into_iter().map(|plant| self.number(plant)));
        }
        Ok(())
    }

    fn has_move(&mut self, node: Node, player: Side, _: &mut u64) -> Result<bool, PositionError> {
        Ok(self.nodes[node as usize].iter().any(|edge| edge.is_open_to(player)))
    }

    fn node_count(&self) -> usize {
        self.nodes.len()
    }

    fn bytes(&self) -> usize {
        self.nodes.len() * BYTES_BESIDE + self.edge_count * size_of::<Edge>()
    }
}
