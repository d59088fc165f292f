//! Misère play, and colours past the limits of values: all the parts are searched together.
//!
//! A node is the player to move and the parts that still have a move, in any order. Its key is the
//! sum of a scrambled 128-bit number for each of these, as in Zobrist hashing. So order plays no
//! part, and a move changes the key by a known amount, however many parts there are. A table keeps
//! 96 of the bits. The chance that two of a search's nodes share those is below 1 in 10^16.

use std::ops::Range;

use smallvec::SmallVec;

use super::graph::{Node, Objection, Options};
use super::keys::{KEY_UNIT, Keys};
use super::parts::{Change, PartId, Parts};
use super::run::Graph;
use super::table::Table;
use crate::game::{MAX_PARTS, Position, PositionError, Side, bad_position};

pub const LOST: u32 = 0;
const BYTES_OF_SUM: usize = 64;

/// A part, and how often it stands in a sum.
type Group = (PartId, u32);

#[derive(Default)]
pub struct Sums {
    is_misere: bool,
    parts: Parts,
    nodes: Keys,
    sums: Vec<Sum>,
    /// Those of all the sums, one after another.
    groups: Vec<Group>,
}

#[derive(Clone)]
struct Sum {
    mover: Side,
    groups: Range<u32>,
}

/// What the moves in one group of a sum start from.
struct Origin {
    groups: Range<usize>,
    played_in: PartId,
    next_mover: Side,
    /// With the next player to move.
    key: u128,
}

impl Origin {
    #[inline]
    fn key_after(&self, change: Change) -> u128 {
        self.key.wrapping_add(change.key)
    }
}

impl Sums {
    pub fn node(&mut self, position: &Position, kept_moves: usize) -> Result<Node, PositionError> {
        self.parts.most_kept = kept_moves;
        self.is_misere = position.is_misere();
        let mover = position.mover();
        let live = self.parts.live_in(position)?;
        let key = live.iter().fold(key_of(mover), |key, part| key.wrapping_add(part.key()));
        if let Some(known) = self.nodes.node(key) {
            return Ok(known);
        }
        let start = self.groups.len();
        let sum = finish_sum(&mut self.groups, start, &live, mover)?;
        Ok(self.add(key, sum))
    }

    fn add(&mut self, key: u128, sum: Sum) -> Node {
        let node = self.sums.len() as Node;
        self.sums.push(sum);
        self.nodes.insert(key, node);
        node
    }

    fn origins(&self, node: Node) -> (Side, SmallVec<[Origin; 8]>) {
        let Sum { mover, groups } = self.sums[node as usize].clone();
        let range = groups.start as usize..groups.end as usize;
        let groups = &self.groups[range.clone()];
        let next_mover = mover.next();
        let key = groups.iter().fold(key_of(next_mover), |key, &(part, count)| {
            key.wrapping_add(part.key().wrapping_mul(count.into()))
        });
        let origin =
            |&(played_in, _): &Group| Origin { groups: range.clone(), played_in, next_mover, key };
        (mover, groups.iter().map(origin).collect())
    }

    fn is_alone(&self, origins: &[Origin]) -> bool {
        matches!(origins, [only] if self.groups[only.groups.start].1 == 1)
    }

    #[inline]
    fn after(&mut self, from: &Origin, change: Change) -> Result<Node, PositionError> {
        let key = from.key_after(change);
        if let Some(known) = self.nodes.node(key) {
            return Ok(known);
        }
        let start = self.groups.len();
        for index in from.groups.clone() {
            let (part, count) = self.groups[index];
            let left = count - u32::from(part == from.played_in);
            self.groups.extend((left > 0).then_some((part, left)));
        }
        let sum = finish_sum(&mut self.groups, start, self.parts.left_by(change), from.next_mover)?;
        Ok(self.add(key, sum))
    }

    /// The fault of the move from `node` that leads to `earlier`.
    fn blame(&mut self, node: Node, earlier: Node) -> Result<(), PositionError> {
        let (mover, origins) = self.origins(node);
        let is_alone = self.is_alone(&origins);
        for from in origins {
            for (number, index) in
                self.parts.changes(from.played_in, mover, is_alone, &mut { u64::MAX })?.enumerate()
            {
                if self.after(&from, self.parts.change(index))? == earlier {
                    return Err(self.parts.circle(from.played_in, mover, number));
                }
            }
        }
        Ok(())
    }
}

fn key_of(mover: Side) -> u128 {
    mover as u128 * KEY_UNIT
}

/// The sum of the groups from `start` on, and the `added` parts.
fn finish_sum(
    groups: &mut Vec<Group>,
    start: usize,
    added: &[PartId],
    mover: Side,
) -> Result<Sum, PositionError> {
    for &part in added {
        match groups[start..].iter_mut().find(|(other, _)| *other == part) {
            Some((_, count)) => *count += 1,
            None => groups.push((part, 1)),
        }
    }
    if groups[start..].iter().map(|&(_, count)| count as usize).sum::<usize>() > MAX_PARTS {
        bad_position!("play leads past the limit of {MAX_PARTS} parts"; "use a smaller position, and make sure that every game ends");
    }
    Ok(Sum { mover, groups: start as u32..groups.len() as u32 })
}

impl Graph for Sums {
    fn expand(
        &mut self,
        node: Node,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        let (mover, origins) = self.origins(node);
        let is_alone = self.is_alone(&origins);
        for from in origins {
            let before = *fuel;
            let changes = self.parts.changes(from.played_in, mover, is_alone, fuel)?;
            // Each move is a try, even where the part's moves were kept.
            *fuel = before.saturating_sub(changes.len() as u64).min(*fuel);
            self.nodes.fetch(changes.clone().map(|index| from.key_after(self.parts.change(index))));
            for index in changes {
                options.push([self.after(&from, self.parts.change(index))?]);
                // One pass through a long sum could otherwise fill the memory.
                if options.count().is_multiple_of(1 << 10) {
                    super::budget::check_size(options.count(), self.bytes())?;
                }
            }
        }
        Ok(())
    }

    /// The mex is above 0 just when a move leaves a lost position.
    fn fold(
        &mut self,
        _: Node,
        options: &Options,
        table: &mut Table,
        _: &mut u64,
    ) -> Result<Option<u32>, PositionError> {
        let is_stuck_winner = self.is_misere && options.count() == 0;
        Ok(table.mex(options).map(|mex| u32::from(mex > LOST || is_stuck_winner)))
    }

    fn node_count(&self) -> usize {
        self.sums.len()
    }

    fn bytes(&self) -> usize {
        self.parts.bytes() + self.sums.len() * BYTES_OF_SUM + size_of_val(&self.groups[..])
    }

    fn circle(&mut self, node: Node, leaves: &[Node]) -> PositionError {
        self.blame(node, leaves[0]).expect_err("one of a node's moves leads to each option")
    }

    fn audit(&mut self, _: &Table, fuel: &mut u64) -> Result<Vec<Objection>, PositionError> {
        self.parts.audit(fuel)
    }
}
