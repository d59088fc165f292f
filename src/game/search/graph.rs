//! Games as the search sees them: numbered nodes, and the nodes that each move leaves.

use std::any::Any;
use std::convert::Infallible;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::budget::MAX_POSITIONS;
use crate::game::{Outcome, PositionError, Ruleset, Side};

/// What a position holds on the heap and in its table, at a guess.
const BYTES_BESIDE: usize = 32;

/// A position's number in its graph.
pub type Node = u32;

/// The parts of one game. A game can replace [`Listed`] by a faster one of these.
pub trait PartGraph: Send + Sync {
    /// `None` for a part that belongs to another graph.
    fn node(&mut self, part: &dyn Any) -> Option<Node>;

    /// Adds the moves of `player`, until `options` is full. `fuel` counts down the tries.
    fn expand(
        &mut self,
        node: Node,
        player: Side,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError>;

    fn has_move(&mut self, node: Node, player: Side, fuel: &mut u64)
    -> Result<bool, PositionError>;

    /// In a game with an ending of its own: how a goal that has been reached leaves `player`.
    fn goal(
        &mut self,
        _node: Node,
        _player: Side,
        _fuel: &mut u64,
    ) -> Result<Option<Outcome>, PositionError> {
        Ok(None)
    }

    /// All the nodes so far are below this.
    fn node_count(&self) -> usize;

    /// Roughly the memory that it holds.
    fn bytes(&self) -> usize;

    /// Blames the move from `node` that leaves these nodes, and so closes a circle.
    fn circle(&mut self, _node: Node, _player: Side, _leaves: &[Node]) -> PositionError {
        PositionError::new("play can go round in a circle", "change the rules so that it ends")
    }

    /// Walks through parts that have just been solved, in search of a fault in the game itself.
    fn audit(
        &mut self,
        _solved: &mut dyn Iterator<Item = Solved>,
        _fuel: &mut u64,
    ) -> Result<Option<Objection>, PositionError> {
        Ok(None)
    }
}

/// A part whose moves the search has been through.
pub struct Solved {
    pub node: Node,
    pub player: Side,
    /// `None` in misère play, and with colours.
    pub grundy_value: Option<u64>,
}

/// A false statement about a game. The game can still be played, but its lesson must not run.
pub struct Objection {
    pub game: String,
    /// Orders the counterexamples, so that the author sees the smallest.
    pub size: Vec<i128>,
    pub error: PositionError,
}

/// The moves from one position. It is used again and again, so a move allocates nothing.
#[derive(Clone, Default)]
pub struct Options {
    nodes: Vec<Node>,
    /// Where each move's nodes end.
    ends: Vec<usize>,
    lines: Vec<Line>,
    count: usize,
}

/// Moves that leave one node each, whose numbers go in even steps.
#[derive(Clone, Copy)]
pub struct Line {
    pub first: Node,
    pub step: i32,
    pub count: usize,
}

impl Options {
    /// Adds a move that leaves these nodes side by side.
    #[inline]
    pub fn push(&mut self, leaves: impl IntoIterator<Item = Node>) {
        for node in leaves {
            self.nodes.push(node);
        }
        self.ends.push(self.nodes.len());
        self.count += 1;
    }

    pub fn push_line(&mut self, line: Line) {
        self.lines.push(line);
        self.count += line.count;
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// One move more than a search can take is enough to refuse it.
    pub fn is_full(&self) -> bool {
        self.count > MAX_POSITIONS
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.ends.clear();
        self.lines.clear();
        self.count = 0;
    }

    pub(super) fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// What each move that is in no line leaves.
    #[inline]
    pub(super) fn single_moves(&self) -> impl Iterator<Item = &[Node]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| &self.nodes[std::mem::replace(&mut start, end)..end])
    }

    /// Tells `visit` what each move leaves.
    #[inline]
    pub(super) fn each(&self, mut visit: impl FnMut(&[Node])) {
        let Ok(()) = self.try_each::<Infallible>(|leaves| {
            visit(leaves);
            Ok(())
        });
    }

    #[inline]
    pub(super) fn try_each<E>(
        &self,
        mut visit: impl FnMut(&[Node]) -> Result<(), E>,
    ) -> Result<(), E> {
        self.single_moves().try_for_each(&mut visit)?;
        self.lines.iter().flat_map(|line| line.nodes()).try_for_each(|node| visit(&[node]))
    }

    /// The numbers that it holds.
    pub(super) fn size(&self) -> usize {
        self.nodes.len() + self.ends.len() + self.lines.len()
    }
}

impl Line {
    #[inline]
    pub fn node(self, index: usize) -> Node {
        self.first.wrapping_add_signed(index as i32 * self.step)
    }

    #[inline]
    pub(super) fn nodes(self) -> impl Iterator<Item = Node> {
        (0..self.count).map(move |index| self.node(index))
    }
}

/// The graph of any game: its parts, numbered as they are met.
pub struct Listed<R> {
    parts: IndexSet<R, FxBuildHasher>,
    tries_per_move: u64,
}

impl<R> Listed<R> {
    /// The budget counts work, so a move that is slow to play counts as several tries.
    pub fn new(tries_per_move: u64) -> Self {
        Self { parts: IndexSet::default(), tries_per_move }
    }
}

impl<R: Ruleset> PartGraph for Listed<R> {
    fn node(&mut self, part: &dyn Any) -> Option<Node> {
        Some(self.parts.insert_full(part.downcast_ref::<R>()?.clone()).0 as Node)
    }

    fn expand(
        &mut self,
        node: Node,
        player: Side,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        let part = self.parts[node as usize].clone();
        for legal in part.moves(player) {
            *fuel = fuel.saturating_sub(self.tries_per_move);
            let leaves = part.play(&legal).into_iter();
            options.push(leaves.map(|left| self.parts.insert_full(left).0 as Node));
            if options.is_full() {
                break;
            }
        }
        Ok(())
    }

    fn has_move(&mut self, node: Node, player: Side, _: &mut u64) -> Result<bool, PositionError> {
        Ok(self.parts[node as usize].has_move(player))
    }

    fn goal(
        &mut self,
        node: Node,
        player: Side,
        _: &mut u64,
    ) -> Result<Option<Outcome>, PositionError> {
        let goal = self.parts[node as usize].own_ending().and_then(|ending| ending.goal(player));
        Ok(goal.map(|finish| finish.outcome))
    }

    fn node_count(&self) -> usize {
        self.parts.len()
    }

    fn bytes(&self) -> usize {
        self.parts.len() * (size_of::<R>() + BYTES_BESIDE)
    }
}

/// The graphs of the games that have been met, each with whatever is kept beside it. Finds the
/// one that a part belongs to, and its node there.
pub(super) fn locate<T>(
    all: &mut Vec<T>,
    part: &dyn Any,
    graph_of: impl Fn(&mut T) -> &mut dyn PartGraph,
    new: impl FnOnce() -> T,
) -> (usize, Node) {
    let find = |(index, item)| Some((index, graph_of(item).node(part)?));
    if let Some(found) = all.iter_mut().enumerate().find_map(find) {
        return found;
    }
    let mut item = new();
    let node = graph_of(&mut item).node(part).expect("a part belongs to its own graph");
    all.push(item);
    (all.len() - 1, node)
}
