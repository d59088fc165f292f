//! Hackenbush as the search sees it: each plant by itself, as a set of the planted edges.

use std::any::Any;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::{Bush, Edge, GROUND};
use crate::game::search::{Node, Options, PartGraph};
use crate::game::{PositionError, Side};

/// A cut visits each edge, which takes as long as so many tries of a written rule.
const TRIES_PER_EDGE: u64 = 4;
const BYTES_PER_NODE: usize = 40;

/// A set of planted edges, one to a bit.
type Edges = u64;

#[derive(Default)]
pub struct Plants {
    /// By the edges that were planted.
    graphs: IndexMap<Arc<[Edge]>, Links, FxBuildHasher>,
    /// The index of a graph, and those of its edges that stand.
    nodes: IndexSet<(usize, Edges), FxBuildHasher>,
}

/// How the edges of one graph hang together.
struct Links {
    on_ground: Edges,
    /// For each edge, those that it meets above the ground.
    neighbours: Vec<Edges>,
    /// Those that BLUE may cut, and then RED.
    open: [Edges; 2],
}

impl Links {
    fn of(edges: &[Edge]) -> Self {
        let meet = |one: &Edge, other: &Edge| one.joints() & other.joints() & !(1 << GROUND) != 0;
        Self {
            on_ground: set_of(edges, |edge| edge.ends[0] == GROUND),
            neighbours: edges.iter().map(|one| set_of(edges, |other| meet(one, other))).collect(),
            open: [Side::Blue, Side::Red].map(|side| set_of(edges, |edge| edge.is_open_to(side))),
        }
    }

    fn open_to(&self, player: Side) -> Edges {
        self.open[usize::from(player == Side::Red)]
    }

    /// The plants that stand. The other edges fall.
    fn plants(&self, mut rest: Edges) -> impl Iterator<Item = Edges> {
        std::iter::from_fn(move || {
            let before = rest;
            let mut found = 1 << members(rest & self.on_ground).next()?;
            while found != 0 {
                rest &= !found;
                found = members(found).fold(0, |all, edge| all | self.neighbours[edge]) & rest;
            }
            Some(before & !rest)
        })
    }
}

impl PartGraph for Plants {
    fn node(&mut self, part: &dyn Any) -> Option<Node> {
        let bush: &Bush = part.downcast_ref()?;
        let planted = &bush.planted.0;
        let entry = self.graphs.entry(planted.clone());
        let graph = entry.index();
        entry.or_insert_with(|| Links::of(planted));
        Some(self.nodes.insert_full((graph, set_of(planted, |edge| bush.has(edge)))).0 as Node)
    }

    fn expand(
        &mut self,
        node: Node,
        player: Side,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        let (graph, edges) = self.nodes[node as usize];
        let links = &self.graphs[graph];
        for cut in members(edges & links.open_to(player)) {
            *fuel = fuel.saturating_sub(TRIES_PER_EDGE * u64::from(edges.count_ones()));
            let plants = links.plants(edges & !(1 << cut));
            options.push(plants.map(|plant| self.nodes.insert_full((graph, plant)).0 as Node));
        }
        Ok(())
    }

    fn has_move(&mut self, node: Node, player: Side, _: &mut u64) -> Result<bool, PositionError> {
        let (graph, edges) = self.nodes[node as usize];
        Ok(edges & self.graphs[graph].open_to(player) != 0)
    }

    fn node_count(&self) -> usize {
        self.nodes.len()
    }

    fn bytes(&self) -> usize {
        self.nodes.len() * BYTES_PER_NODE
    }
}

fn set_of(edges: &[Edge], is_member: impl Fn(&Edge) -> bool) -> Edges {
    let members = edges.iter().enumerate().filter(|(_, edge)| is_member(edge));
    members.map(|(index, _)| 1 << index).sum()
}

fn members(mut set: Edges) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
