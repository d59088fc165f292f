//! The parts that a search through sums has met, of whichever games, and their moves.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::budget::{Budget, check_size};
use super::graph::{Node, Objection, Options, PartGraph, Solved};
use crate::game::{Part, Position, PositionError, Side};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PartId {
    game: u32,
    node: Node,
}

/// A move in one part.
#[derive(Clone, Copy)]
pub struct Change {
    /// What it adds to the key of a sum.
    pub key: u128,
    /// Where the parts that it leaves start and end in [`Parts::leaves`].
    leaves: [u32; 2],
}

#[derive(Default)]
pub struct Parts {
    games: Vec<GameParts>,
    /// The kept moves, and after them those that were listed last.
    changes: Vec<Change>,
    leaves: Vec<PartId>,
    kept: FxHashMap<(PartId, Side), Range<u32>>,
    kept_count: usize,
    /// The solver's threshold `kept_moves`.
    pub most_kept: usize,
    options: Options,
}

struct GameParts {
    graph: Box<dyn PartGraph>,
    /// Whose moves Left makes here.
    left: Side,
    /// By node.
    notes: Vec<Note>,
    /// The parts whose moves have been listed since the last audit.
    unaudited: Vec<(Node, Side)>,
}

#[derive(Clone, Copy, Default)]
struct Note {
    /// Whether either player has a move.
    is_live: Option<bool>,
    /// A bit for each side.
    listed_for: u8,
}

impl PartId {
    /// Two outputs of SplitMix64.
    #[inline]
    pub fn key(self) -> u128 {
        let scrambled = |index: u64| {
            let mut bits = index.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            u128::from(bits ^ bits >> 31)
        };
        let index = u64::from(self.game + 1) << 33 | u64::from(self.node) << 1;
        scrambled(index) << 64 | scrambled(index + 1)
    }
}

impl GameParts {
    /// Whose moves a player of the whole sum makes here.
    fn player_for(&self, side: Side) -> Side {
        if side.is_left() { self.left } else { self.left.next() }
    }

    fn note(&mut self, node: Node) -> &mut Note {
        self.notes.resize(self.notes.len().max(node as usize + 1), Note::default());
        &mut self.notes[node as usize]
    }

    #[inline]
    fn is_live(&mut self, node: Node, player: Side, fuel: &mut u64) -> Result<bool, PositionError> {
        if let Some(known) = self.note(node).is_live {
            return Ok(known);
        }
        let is_live = self.graph.has_move(node, player, fuel)?
            || player.is_colour() && self.graph.has_move(node, player.other(), fuel)?;
        self.note(node).is_live = Some(is_live);
        Ok(is_live)
    }
}

impl Parts {
    /// The parts of a position in which either player has a move.
    pub fn live_in(&mut self, position: &Position) -> Result<Vec<PartId>, PositionError> {
        let mut fuel = Budget::default().fuel();
        let mut live = Vec::new();
        for part in position.parts() {
            let (game, node) = self.locate(part);
            if self.games[game].is_live(node, part.player_for(position.mover()), &mut fuel)? {
                live.push(PartId { game: game as u32, node });
            }
        }
        Ok(live)
    }

    /// The index of a part's game, and its node there. With a minus, it is another game.
    fn locate(&mut self, part: &Part) -> (usize, Node) {
        let left = part.player_for(Side::Left);
        let mut alike = self.games.iter_mut().enumerate().filter(|(_, game)| game.left == left);
        if let Some(found) =
            alike.find_map(|(index, game)| Some((index, game.graph.node(part.plain())?)))
        {
            return found;
        }
        let mut graph = part.graph();
        let node = graph.node(part.plain()).expect("a part belongs to its own graph");
        self.games.push(GameParts { graph, left, notes: Vec::new(), unaudited: Vec::new() });
        (self.games.len() - 1, node)
    }

    /// The indices of a part's moves. A part that `is_alone` in its sum is unlikely to be met again,
    /// so its moves hold only until the next call.
    pub fn changes(
        &mut self,
        part: PartId,
        player: Side,
        is_alone: bool,
        fuel: &mut u64,
    ) -> Result<Range<u32>, PositionError> {
        if let Some(kept) = self.kept.get(&(part, player)) {
            return Ok(kept.clone());
        }
        self.changes.truncate(self.kept_count);
        self.leaves.truncate(self.changes.last().map_or(0, |change| change.leaves[1] as usize));
        self.list(part, player, is_alone, fuel)?;
        let listed = self.kept_count as u32..self.changes.len() as u32;
        if !is_alone && self.kept_count + self.kept.len() < self.most_kept {
            self.kept_count = self.changes.len();
            self.kept.insert((part, player), listed.clone());
        }
        Ok(listed)
    }

    fn list(
        &mut self,
        part: PartId,
        player: Side,
        is_alone: bool,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        let Self { games, changes, leaves, options, .. } = self;
        let game = &mut games[part.game as usize];
        let player = game.player_for(player);
        let bit = 1 << player as u8;
        if game.note(part.node).listed_for & bit == 0 {
            game.note(part.node).listed_for |= bit;
            game.unaudited.push((part.node, player));
        }
        options.clear();
        game.graph.expand(part.node, player, options, fuel)?;
        check_size(options.count(), 0)?;
        let without_part = part.key().wrapping_neg();
        options.try_each(|nodes| {
            let start = leaves.len() as u32;
            let mut key = without_part;
            for &node in nodes {
                // Dropping a dead part saves nothing where it is all that is left.
                if is_alone && nodes.len() == 1 || game.is_live(node, player, fuel)? {
                    let left = PartId { node, ..part };
                    key = key.wrapping_add(left.key());
                    leaves.push(left);
                }
            }
            changes.push(Change { key, leaves: [start, leaves.len() as u32] });
            Ok(())
        })
    }

    #[inline]
    pub fn change(&self, index: u32) -> Change {
        self.changes[index as usize]
    }

    pub fn left_by(&self, Change { leaves: [start, end], .. }: Change) -> &[PartId] {
        &self.leaves[start as usize..end as usize]
    }

    /// Blames the move with this `number` among those of a part.
    pub fn circle(&mut self, part: PartId, player: Side, number: usize) -> PositionError {
        let player = self.games[part.game as usize].player_for(player);
        let graph = &mut self.games[part.game as usize].graph;
        let mut all = Vec::new();
        self.options.clear();
        _ = graph.expand(part.node, player, &mut self.options, &mut { u64::MAX });
        self.options.each(|leaves| all.push(leaves.to_vec()));
        graph.circle(part.node, player, &all[number])
    }

    pub fn audit(&mut self, fuel: &mut u64) -> Result<Vec<Objection>, PositionError> {
        let mut objections = Vec::new();
        for game in &mut self.games {
            let listed = std::mem::take(&mut game.unaudited).into_iter().rev();
            let mut solved =
                listed.map(|(node, player)| Solved { node, player, grundy_value: None });
            objections.extend(game.graph.audit(&mut solved, fuel)?);
        }
        Ok(objections)
    }

    pub fn bytes(&self) -> usize {
        let of_games: usize = self.games.iter().map(|game| game.graph.bytes()).sum();
        let of_kept = self.kept.len() * size_of::<((PartId, Side), Range<u32>)>();
        of_games + of_kept + size_of_val(&self.changes[..]) + size_of_val(&self.leaves[..])
    }
}
