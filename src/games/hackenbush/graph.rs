//! Hackenbush as the search sees it: each plant by itself, whatever its joints are called.

use std::any::Any;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Bush, Edge, GROUND, grounded, plants};
use crate::game::search::{Node, Options, PartGraph};
use crate::game::{PositionError, Side};

/// A cut goes over each edge a few times, which takes as long as so many tries of a written rule.
const TRIES_PER_EDGE: u64 = 2;
/// What a node holds beside its edges, at a guess.
const BYTES_BESIDE: usize = 64;

#[derive(Default)]
pub struct Plants {
    nodes: IndexSet<Vec<Edge>, FxBuildHasher>,
    edge_count: usize,
}

impl Plants {
    fn number(&mut self, edges: &[Edge]) -> Node {
        let (node, is_new) = self.nodes.insert_full(renamed(edges));
        self.edge_count += if is_new { edges.len() } else { 0 };
        node as Node
    }
}

impl PartGraph for Plants {
    fn node(&mut self, part: &dyn Any) -> Option<Node> {
        Some(self.number(&part.downcast_ref::<Bush>()?.edges))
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
            options.push(plants(&grounded(left)).iter().map(|plant| self.number(plant)));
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

/// The joints are numbered as a walk from the ground meets them. It takes blue edges before red
/// and green, and bare twigs first, so that most plants of one shape come out the same.
fn renamed(edges: &[Edge]) -> Vec<Edge> {
    let mut degrees = [0_u8; u128::BITS as usize];
    for end in edges.iter().flat_map(|edge| edge.ends) {
        degrees[usize::from(end)] += 1;
    }
    let mut rest = edges.to_vec();
    rest.sort_by_key(|edge| (edge.colour, edge.ends.map(|end| degrees[usize::from(end)])));
    let mut met = vec![GROUND];
    let mut renamed = Vec::with_capacity(edges.len());
    let mut next = 0;
    while let Some(&joint) = met.get(next) {
        for edge in rest.extract_if(.., |edge| edge.ends.contains(&joint)) {
            let far = edge.ends[usize::from(edge.ends[0] == joint)];
            let name = met.iter().take_while(|&&known| known != far).count();
            if name == met.len() {
                met.push(far);
            }
            renamed.push(Edge::new(next as u8, name as u8, edge.colour));
        }
        next += 1;
    }
    renamed
}
