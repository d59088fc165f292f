//! Misère play, and games with colours: no values add up, so all the parts are searched together.
//!
//! A node is the player to move and the parts that still have a move, in any order. Its key is the
//! sum of a random 128-bit number for each of these, as in Zobrist hashing. So order plays no part,
//! and a move changes the key by a known amount, however many parts there are. The chance that two
//! of a search's nodes share a key is below 1 in 10^22.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::budget::{Budget, check_size};
use super::graph::{Node, Objection, Options, PartGraph, Solved, locate};
use super::run::Graph;
use super::table::Table;
use crate::game::{MAX_PARTS, Position, PositionError, Side, bad_position};
use crate::theory::Dice;

pub const LOST: u32 = 0;
/// How many moves of parts are kept, so that the next sum with such a part need not list them.
const MOST_KEPT_MOVES: usize = 1 << 20;
const BYTES_OF_SUM: usize = 100;
const BYTES_OF_PART: usize = 100;

/// An index into [`Sums::parts`].
type PartId = u32;

#[derive(Default)]
pub struct Sums {
    is_misere: bool,
    games: Vec<Box<dyn PartGraph>>,
    /// For each game's node: its id, if either player has a move in it.
    ids: FxHashMap<(u32, Node), Option<PartId>>,
    parts: Vec<LivePart>,
    nodes: FxHashMap<[u64; 2], Node>,
    sums: Vec<Sum>,
    group_count: usize,
    kept: FxHashMap<(PartId, Side), Arc<[Change]>>,
    kept_moves: usize,
    /// The parts whose moves have been listed since the last audit.
    unaudited: Vec<(PartId, Side)>,
}

struct LivePart {
    game: u32,
    node: Node,
    key: u128,
    listed_for: SmallVec<[Side; 2]>,
}

struct Sum {
    mover: Side,
    /// Each part once, and how often it stands in the sum.
    groups: Box<[(PartId, u32)]>,
}

/// A move in one part.
struct Change {
    leaves: SmallVec<[PartId; 4]>,
    /// What it adds to the key.
    key: u128,
}

impl Sums {
    pub fn node(&mut self, position: &Position) -> Result<Node, PositionError> {
        self.is_misere = position.is_misere();
        let mover = position.mover();
        let mut fuel = Budget::default().fuel();
        let mut parts = Vec::new();
        for part in position.parts() {
            let (game, node) =
                locate(&mut self.games, &**part, |game| &mut **game, || part.graph());
            parts.extend(self.live_part(game as u32, node, mover, &mut fuel)?);
        }
        let key = self.key_of(&parts).wrapping_add(mover as u128);
        self.number(key, |_| Sum::new(mover, Vec::new(), &parts))
    }

    fn key_of(&self, parts: &[PartId]) -> u128 {
        parts.iter().fold(0, |key, &part| key.wrapping_add(self.parts[part as usize].key))
    }

    #[inline]
    fn number(
        &mut self,
        key: u128,
        new: impl FnOnce(&[Sum]) -> Result<Sum, PositionError>,
    ) -> Result<Node, PositionError> {
        match self.nodes.entry([key as u64, (key >> 64) as u64]) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(unknown) => {
                let sum = new(&self.sums)?;
                self.group_count += sum.groups.len();
                self.sums.push(sum);
                Ok(*unknown.insert(self.sums.len() as Node - 1))
            }
        }
    }

    fn live_part(
        &mut self,
        game: u32,
        node: Node,
        player: Side,
        fuel: &mut u64,
    ) -> Result<Option<PartId>, PositionError> {
        if let Some(&known) = self.ids.get(&(game, node)) {
            return Ok(known);
        }
        let graph = &mut self.games[game as usize];
        let is_live = graph.has_move(node, player, fuel)?
            || player.is_colour() && graph.has_move(node, player.other(), fuel)?;
        let id = is_live.then_some(self.parts.len() as PartId);
        if is_live {
            let dice = &mut Dice::new(self.parts.len() as u64);
            let [low, high] = [(); 2].map(|()| u128::from(dice.roll(0..=u64::MAX)));
            let key = high << 64 | low;
            self.parts.push(LivePart { game, node, key, listed_for: SmallVec::new() });
        }
        self.ids.insert((game, node), id);
        Ok(id)
    }

    fn options_of(
        &mut self,
        id: PartId,
        player: Side,
        fuel: &mut u64,
    ) -> Result<Vec<SmallVec<[Node; 4]>>, PositionError> {
        let part = &mut self.parts[id as usize];
        if !part.listed_for.contains(&player) {
            part.listed_for.push(player);
            self.unaudited.push((id, player));
        }
        let mut options = Options::default();
        self.games[part.game as usize].expand(part.node, player, &mut options, fuel)?;
        check_size(options.count(), 0)?;
        let mut all = Vec::with_capacity(options.count());
        options.each(|leaves| all.push(leaves.into()));
        Ok(all)
    }

    fn change(
        &mut self,
        id: PartId,
        player: Side,
        nodes: &[Node],
        fuel: &mut u64,
    ) -> Result<Change, PositionError> {
        let LivePart { game, key, .. } = self.parts[id as usize];
        let mut leaves = SmallVec::new();
        for &node in nodes {
            leaves.extend(self.live_part(game, node, player, fuel)?);
        }
        Ok(Change { key: self.key_of(&leaves).wrapping_sub(key), leaves })
    }

    /// A part that stands alone is unlikely to be met again, so its moves are not kept.
    fn changes(
        &mut self,
        id: PartId,
        player: Side,
        is_alone: bool,
        fuel: &mut u64,
    ) -> Result<Arc<[Change]>, PositionError> {
        if let Some(kept) = self.kept.get(&(id, player)) {
            return Ok(kept.clone());
        }
        let options = self.options_of(id, player, fuel)?;
        let changes = options.iter().map(|nodes| self.change(id, player, nodes, fuel));
        let changes: Arc<[Change]> = changes.collect::<Result<_, _>>()?;
        if !is_alone && self.kept_moves < MOST_KEPT_MOVES {
            self.kept_moves += changes.len() + 1;
            self.kept.insert((id, player), changes.clone());
        }
        Ok(changes)
    }

    /// The key of a node's parts, with the next player to move.
    fn next_key(&self, node: Node) -> u128 {
        let Sum { mover, groups } = &self.sums[node as usize];
        groups.iter().fold(mover.next() as u128, |key, &(part, count)| {
            key.wrapping_add(self.parts[part as usize].key.wrapping_mul(count.into()))
        })
    }

    #[inline]
    fn after(
        &mut self,
        node: Node,
        group: usize,
        next_key: u128,
        change: &Change,
    ) -> Result<Node, PositionError> {
        self.number(next_key.wrapping_add(change.key), |sums| {
            let from = &sums[node as usize];
            let mut groups = from.groups.to_vec();
            groups[group].1 -= 1;
            Sum::new(from.mover.next(), groups, &change.leaves)
        })
    }

    /// The fault of the move from `node` that leads to `earlier`.
    fn blame(&mut self, node: Node, earlier: Node) -> Result<(), PositionError> {
        let mover = self.sums[node as usize].mover;
        let next_key = self.next_key(node);
        let fuel = &mut { u64::MAX };
        for (group, (id, _)) in self.sums[node as usize].groups.clone().into_iter().enumerate() {
            for leaves in self.options_of(id, mover, fuel)? {
                let change = self.change(id, mover, &leaves, fuel)?;
                if self.after(node, group, next_key, &change)? == earlier {
                    let part = &self.parts[id as usize];
                    return Err(self.games[part.game as usize].circle(part.node, mover, &leaves));
                }
            }
        }
        Ok(())
    }
}

impl Sum {
    fn new(
        mover: Side,
        mut groups: Vec<(PartId, u32)>,
        added: &[PartId],
    ) -> Result<Self, PositionError> {
        for &part in added {
            match groups.binary_search_by_key(&part, |&(part, _)| part) {
                Ok(place) => groups[place].1 += 1,
                Err(place) => groups.insert(place, (part, 1)),
            }
        }
        groups.retain(|&(_, count)| count > 0);
        if groups.iter().map(|&(_, count)| count as usize).sum::<usize>() > MAX_PARTS {
            bad_position!("play leads past the limit of {MAX_PARTS} parts"; "use a smaller position, and make sure that every game ends");
        }
        Ok(Self { mover, groups: groups.into() })
    }
}

impl Graph for Sums {
    fn expand(
        &mut self,
        node: Node,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        let mover = self.sums[node as usize].mover;
        let group_count = self.sums[node as usize].groups.len();
        let next_key = self.next_key(node);
        for group in 0..group_count {
            let (id, _) = self.sums[node as usize].groups[group];
            let before = *fuel;
            let changes = self.changes(id, mover, group_count == 1, fuel)?;
            // Each move is a try, even where the part's moves were kept.
            *fuel = before.saturating_sub(changes.len() as u64).min(*fuel);
            for change in changes.iter() {
                options.push([self.after(node, group, next_key, change)?]);
            }
            if options.is_full() {
                break;
            }
        }
        Ok(())
    }

    /// The mex is above 0 just when a move leaves a lost position.
    fn fold(&self, mex: u32, has_move: bool) -> u32 {
        u32::from(mex > LOST || self.is_misere && !has_move)
    }

    fn node_count(&self) -> usize {
        self.sums.len()
    }

    fn bytes(&self) -> usize {
        let of_games: usize = self.games.iter().map(|game| game.bytes()).sum();
        of_games
            + self.sums.len() * BYTES_OF_SUM
            + self.group_count * size_of::<(PartId, u32)>()
            + self.ids.len() * BYTES_OF_PART
            + self.kept_moves * size_of::<Change>()
    }

    fn circle(&mut self, node: Node, leaves: &[Node]) -> PositionError {
        self.blame(node, leaves[0]).expect_err("one of a node's moves leads to each option")
    }

    fn audit(&mut self, _: &Table, fuel: &mut u64) -> Result<Vec<Objection>, PositionError> {
        let unaudited = std::mem::take(&mut self.unaudited);
        let mut objections = Vec::new();
        for (index, game) in (0..).zip(&mut self.games) {
            let mut solved = unaudited.iter().rev().filter_map(|&(id, player)| {
                let part = &self.parts[id as usize];
                (part.game == index).then_some(Solved {
                    node: part.node,
                    player,
                    grundy_value: None,
                })
            });
            objections.extend(game.audit(&mut solved, fuel)?);
        }
        Ok(objections)
    }
}
