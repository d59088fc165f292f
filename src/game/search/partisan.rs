//! Normal play with colours: the value of each part of one game, from both players' moves.

use super::graph::{Node, Objection, Options, PartGraph, Solved};
use super::run::Graph;
use super::table::Table;
use crate::game::{PositionError, Side};
use crate::theory::{MAX_STEPS, ValueError, ValueId, ValueTable};

pub struct Partisan {
    pub parts: Box<dyn PartGraph>,
    pub values: ValueTable,
    /// The game's own names for Left and Right.
    players: [Side; 2],
    /// By node: how many of its moves are Left's. These come first.
    left_counts: Vec<u32>,
    /// The moves of one player, and then the values of all.
    moves: Options,
    reached: Vec<ValueId>,
}

impl Partisan {
    /// `starter` is either player.
    pub fn new(parts: Box<dyn PartGraph>, starter: Side) -> Self {
        let left = if starter.is_left() { starter } else { starter.other() };
        Self {
            parts,
            values: ValueTable::default(),
            players: [left, left.other()],
            left_counts: Vec::new(),
            moves: Options::default(),
            reached: Vec::new(),
        }
    }

    fn value_of(
        &mut self,
        node: Node,
        options: &Options,
        table: &Table,
    ) -> Result<Option<ValueId>, ValueError> {
        self.reached.clear();
        for leaves in options.single_moves() {
            let mut sum = ValueTable::ZERO;
            for &left in leaves {
                let Some(value) = table.result(left) else { return Ok(None) };
                sum = self.values.add(sum, value)?;
            }
            self.reached.push(sum);
        }
        let (left, right) = self.reached.split_at_mut(self.left_counts[node as usize] as usize);
        self.values.simplify([left, right]).map(Some)
    }
}

impl Graph for Partisan {
    fn expand(
        &mut self,
        node: Node,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        self.left_counts.resize(self.left_counts.len().max(node as usize + 1), 0);
        for player in self.players {
            self.left_counts[node as usize] = options.count() as u32;
            self.moves.clear();
            self.parts.expand(node, player, &mut self.moves, fuel)?;
            self.moves.each(|leaves| options.push(leaves.iter().copied()));
        }
        // Each move is looked at again for its value, even one that was cheap to list.
        *fuel = fuel.saturating_sub(options.count() as u64);
        Ok(())
    }

    fn fold(
        &mut self,
        node: Node,
        options: &Options,
        table: &mut Table,
        fuel: &mut u64,
    ) -> Result<Option<u32>, PositionError> {
        self.values.fuel = MAX_STEPS;
        let value = self.value_of(node, options, table);
        *fuel = fuel.saturating_sub(MAX_STEPS - self.values.fuel);
        value.map_err(PositionError::of_value)
    }

    fn node_count(&self) -> usize {
        self.parts.node_count()
    }

    fn bytes(&self) -> usize {
        self.parts.bytes() + self.values.bytes() + size_of_val(&self.left_counts[..])
    }

    /// The players need not take turns on this circle, so it may be no fault of the game.
    fn circle(&mut self, _: Node, _: &[Node]) -> PositionError {
        PositionError::new("play in a sum could go round in a circle", "")
    }

    fn audit(&mut self, table: &Table, fuel: &mut u64) -> Result<Vec<Objection>, PositionError> {
        let players = self.players;
        let for_both = |&node| players.map(|player| Solved { node, player, grundy_value: None });
        let mut solved = table.seen.iter().rev().flat_map(for_both);
        Ok(self.parts.audit(&mut solved, fuel)?.into_iter().collect())
    }
}
