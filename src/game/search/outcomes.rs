//! A game with an ending of its own: a node is its one part and the player to move, and its result
//! is an [`Outcome`].
//!
//! The first nodes stand for the ends of a game, one for each outcome. A finished position has one
//! move, to its end, so that it is worked out as any other is.

use std::any::Any;

use super::graph::{Node, Objection, Options, PartGraph, Solved};
use super::run::Graph;
use super::table::Table;
use crate::game::{Outcome, Position, PositionError, Side};

const ENDS: [Outcome; 3] = [Outcome::Lost, Outcome::Drawn, Outcome::Won];
const FIRST_PART: Node = ENDS.len() as Node;

pub struct Outcomes {
    parts: Box<dyn PartGraph>,
    /// Without colours, these are the same.
    players: [Side; 2],
    stuck: Outcome,
    is_misere: bool,
    /// The moves of the part that was last expanded.
    moves: Options,
}

pub fn as_outcome(result: u32) -> Outcome {
    ENDS[result as usize]
}

impl Outcomes {
    pub fn around(position: &Position) -> Self {
        let mover = position.mover();
        Self {
            parts: position.parts()[0].graph(),
            players: [mover, mover.next()],
            stuck: position.own_ending().map_or(Outcome::Lost, |ending| ending.stuck()),
            is_misere: position.is_misere(),
            moves: Options::default(),
        }
    }

    /// `None` for a position of another game.
    pub fn node(&mut self, position: &Position) -> Option<Node> {
        let part = self.parts.node(&*position.parts()[0] as &dyn Any)?;
        Some(self.joined(part, position.mover()))
    }

    fn joined(&self, part: Node, player: Side) -> Node {
        FIRST_PART + 2 * part + Node::from(player != self.players[0])
    }

    /// `None` for an end.
    fn split(&self, node: Node) -> Option<(Node, Side)> {
        let index = node.checked_sub(FIRST_PART)?;
        Some((index / 2, self.players[index as usize % 2]))
    }

    fn end(&self, in_normal_play: Outcome) -> Node {
        in_normal_play.reversed_if(self.is_misere) as Node
    }
}

impl Graph for Outcomes {
    fn expand(
        &mut self,
        node: Node,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        let Some((part, player)) = self.split(node) else { return Ok(()) };
        self.moves.clear();
        self.parts.expand(part, player, &mut self.moves, fuel)?;
        if self.moves.count() == 0 {
            let outcome = self.parts.goal(part, player, fuel)?.unwrap_or(self.stuck);
            options.push([self.end(outcome.reversed())]);
        }
        self.moves.each(|leaves| match leaves.first() {
            Some(&left) => options.push([self.joined(left, player.next())]),
            None => options.push([self.end(self.stuck)]),
        });
        // The moves of a line are cheap to list, but here each is looked at.
        let in_lines: usize = self.moves.lines().iter().map(|line| line.count).sum();
        *fuel = fuel.saturating_sub(in_lines as u64);
        Ok(())
    }

    fn fold(
        &mut self,
        node: Node,
        options: &Options,
        table: &mut Table,
        _: &mut u64,
    ) -> Result<Option<u32>, PositionError> {
        if node < FIRST_PART {
            return Ok(Some(node));
        }
        let mut best = Outcome::Lost;
        for leaves in options.single_moves() {
            let Some(result) = table.result(leaves[0]) else { return Ok(None) };
            best = best.max(as_outcome(result).reversed());
        }
        Ok(Some(best as u32))
    }

    fn node_count(&self) -> usize {
        FIRST_PART as usize + 2 * self.parts.node_count()
    }

    fn bytes(&self) -> usize {
        self.parts.bytes()
    }

    fn circle(&mut self, node: Node, leaves: &[Node]) -> PositionError {
        let (part, player) = self.split(node).expect("an end has no move");
        let (left, _) = self.split(leaves[0]).expect("an end is on no circle");
        self.parts.circle(part, player, &[left])
    }

    fn audit(&mut self, table: &Table, fuel: &mut u64) -> Result<Vec<Objection>, PositionError> {
        let mut solved = Vec::new();
        for &seen in table.seen.iter().rev() {
            let Some((node, player)) = self.split(seen) else { continue };
            // A strategy for such a game says only which positions are lost, which is result 0.
            let grundy_value = table.result(seen).filter(|_| !self.is_misere).map(u64::from);
            solved.push(Solved { node, player, grundy_value });
        }
        Ok(self.parts.audit(&mut solved.into_iter(), fuel)?.into_iter().collect())
    }
}
