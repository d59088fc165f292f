//! Playing a strategy against every line of the opponent's.
//!
//! The walk is breadth first, so the first failure that it meets ends the shortest game. What it
//! has seen from an earlier start is safe, and is not walked again.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::mem::replace;

use rustc_hash::FxHashMap;

use super::kept::Kept;
use super::rules::{Moment, Reply, Strategy};
use super::template::Stumble;
use crate::game::search::Budget;
use crate::game::{Move, Outcome, Position, PositionError, Solver, Turn};
use crate::questions::common::letters::Letters;

/// Naming, playing and looking up a move takes about as long as so many of the search's tries.
const TRIES_PER_MOVE: u64 = 32;
const REPORT_EVERY: usize = 1 << 14;

/// A position from which the student has to reach the best result.
pub struct Start {
    /// Its place in the family.
    pub member: usize,
    pub position: Position,
    pub values: Vec<i64>,
    pub student_moves: bool,
    /// That result: a win, or a draw.
    pub aim: Outcome,
}

/// The shortest game that beats a strategy.
pub struct Defeat {
    /// An index into the starts.
    pub start: usize,
    pub aim: Outcome,
    pub plies: Vec<Ply>,
    pub failure: Failure,
}

pub struct Ply {
    pub turn: Turn,
    /// The student's rule. The opponent has none.
    pub rule: Option<usize>,
}

pub enum Failure {
    NoRule,
    Stumbles(usize, Stumble),
    Loses,
    /// Where there was a win.
    Draws,
    /// The game is back where it was after so many plies.
    Circle(usize),
}

struct Node {
    position: Position,
    student_moves: bool,
    /// The node that it was first reached from, by which move and by which rule.
    parent: Option<Edge>,
    edges: Vec<Edge>,
}

#[derive(Clone)]
struct Edge {
    node: usize,
    played: Move,
    rule: Option<usize>,
}

/// A position, whether the student moves in it, and their aim. What draws need not win.
type Case = (Position, bool, Outcome);

type Seen = FxHashMap<Case, usize>;

struct Walk<'a> {
    strategy: &'a Strategy,
    letters: &'a Letters,
    /// The values that the present start gives to the letters that never change.
    constants: Vec<i64>,
    /// Each case with those values, and its node.
    seen: Seen,
    /// The same for their other values.
    set_aside: FxHashMap<Vec<i64>, Seen>,
    /// Only a game with retreats can go round in a circle, and only that needs the edges.
    has_retreats: bool,
    /// That of the present start.
    aim: Outcome,
    /// Those of the present start. The earlier ones are `safe` in number.
    nodes: Vec<Node>,
    safe: usize,
    kept: Kept,
    budget: Budget,
}

impl Start {
    /// `None` if a game with this result, for the student, is good enough.
    pub fn failure(&self, result: Outcome) -> Option<Failure> {
        let failure = if result == Outcome::Drawn { Failure::Draws } else { Failure::Loses };
        (result < self.aim).then_some(failure)
    }
}

/// `None` if the strategy reaches its aim from all the `starts`. Else its defeat from the first that it does not.
pub fn attack(
    strategy: &Strategy,
    letters: &Letters,
    starts: &[Start],
    solver: &Solver,
) -> Result<Option<Defeat>, PositionError> {
    let mut walk = Walk {
        strategy,
        letters,
        constants: Vec::new(),
        seen: Seen::default(),
        set_aside: FxHashMap::default(),
        has_retreats: false,
        aim: Outcome::Won,
        nodes: Vec::new(),
        safe: 0,
        kept: Kept::default(),
        budget: Budget::default(),
    };
    let mut has_reported = false;
    let mut result = Ok(None);
    for (index, start) in starts.iter().enumerate() {
        let found = walk.from(start, &mut || {
            has_reported = true;
            solver.report(index, starts.len());
        });
        result = found.map(|found| {
            found.map(|(plies, failure)| Defeat { start: index, aim: start.aim, plies, failure })
        });
        if !matches!(result, Ok(None)) {
            break;
        }
    }
    if has_reported {
        solver.report(starts.len(), starts.len());
    }
    result
}

impl Walk<'_> {
    fn from(
        &mut self,
        start: &Start,
        report: &mut dyn FnMut(),
    ) -> Result<Option<(Vec<Ply>, Failure)>, PositionError> {
        self.safe += self.nodes.len();
        self.nodes.clear();
        self.aim = start.aim;
        self.has_retreats = start.position.has_retreats();
        self.use_constants(self.letters.constants(&start.values));
        self.reach(start.position.clone(), start.student_moves, None)?;
        let mut index = 0;
        while index < self.nodes.len() {
            if let Some(failure) = self.expand(index, start)? {
                return Ok(Some((self.plies_to(index), failure)));
            }
            index += 1;
            if (self.safe + index).is_multiple_of(REPORT_EVERY) {
                report();
            }
        }
        Ok(self.shortest_circle())
    }

    fn use_constants(&mut self, constants: Vec<i64>) {
        if constants != self.constants {
            let seen = self.set_aside.remove(&constants).unwrap_or_default();
            self.set_aside
                .insert(replace(&mut self.constants, constants), replace(&mut self.seen, seen));
            self.kept = Kept::default();
        }
    }

    /// The node of a position, unless that is safe.
    fn reach(
        &mut self,
        position: Position,
        student_moves: bool,
        parent: Option<Edge>,
    ) -> Result<Option<usize>, PositionError> {
        // A reply that turns on the last move makes each way to a position a case of its own.
        if !(student_moves && self.strategy.answers_moves()) {
            match self.seen.entry((position.clone(), student_moves, self.aim)) {
                Entry::Occupied(known) => return Ok(known.get().checked_sub(self.safe)),
                Entry::Vacant(unknown) => unknown.insert(self.safe + self.nodes.len()),
            };
        }
        self.budget.spend(1, 0)?;
        self.nodes.push(Node { position, student_moves, parent, edges: Vec::new() });
        Ok(Some(self.nodes.len() - 1))
    }

    fn expand(&mut self, index: usize, start: &Start) -> Result<Option<Failure>, PositionError> {
        let position = self.nodes[index].position.clone();
        let student_moves = self.nodes[index].student_moves;
        if let Some(finish) = position.finish() {
            let result = if student_moves { finish.outcome } else { finish.outcome.reversed() };
            return Ok(start.failure(result));
        }
        let mut rule = None;
        let moves: Box<dyn Iterator<Item = Move>> = if student_moves {
            match self.reply(index, start)? {
                Reply::Moves(used, moves) => {
                    rule = Some(used);
                    Box::new(moves.into_iter())
                }
                Reply::Stumbles(used, stumble) => {
                    return Ok(Some(Failure::Stumbles(used, stumble)));
                }
                Reply::NoRule => return Ok(Some(Failure::NoRule)),
            }
        } else {
            Box::new(position.moves())
        };
        for played in moves {
            self.budget.spend(0, TRIES_PER_MOVE)?;
            let parent = Edge { node: index, played: played.clone(), rule };
            let next = self.reach(position.after(&played), !student_moves, Some(parent))?;
            if self.has_retreats {
                self.nodes[index].edges.extend(next.map(|node| Edge { node, played, rule }));
            }
        }
        Ok(None)
    }

    fn reply(&mut self, index: usize, start: &Start) -> Result<Reply, PositionError> {
        let node = &self.nodes[index];
        let last = node.parent.as_ref().map(|edge| self.turn(edge.node, edge));
        let moment = Moment {
            position: &node.position,
            last: last.as_ref(),
            letters: self.letters,
            start: &start.values,
        };
        let budget = &mut self.budget;
        let spend = &mut || budget.spend(0, TRIES_PER_MOVE).is_ok();
        let reply = self.strategy.reply(&moment, &mut self.kept, spend);
        self.budget.spend(0, 0).map(|()| reply)
    }

    fn turn(&self, from: usize, edge: &Edge) -> Turn {
        Turn { from: self.nodes[from].position.clone(), played: edge.played.clone() }
    }

    fn plies_to(&self, mut index: usize) -> Vec<Ply> {
        let mut plies = Vec::new();
        while let Some(edge) = &self.nodes[index].parent {
            plies.push(Ply { turn: self.turn(edge.node, edge), rule: edge.rule });
            index = edge.node;
        }
        plies.reverse();
        plies
    }

    /// The shortest game that comes back to a position.
    fn shortest_circle(&self) -> Option<(Vec<Ply>, Failure)> {
        let follows_circle = self.after_circles();
        let mut best: Option<(Vec<Ply>, Failure)> = None;
        for index in (0..self.nodes.len()).filter(|&index| follows_circle[index]) {
            let mut plies = self.plies_to(index);
            let way_in = plies.len();
            let room =
                best.as_ref().map_or(usize::MAX, |(best, _)| best.len().saturating_sub(way_in + 1));
            if let Some(circle) = self.way_back(index, room) {
                plies.extend(circle);
                best = Some((plies, Failure::Circle(way_in)));
            }
        }
        best
    }

    /// Whether each node is on a circle or follows one. All others can be taken away from the start on.
    fn after_circles(&self) -> Vec<bool> {
        let mut ways_in = vec![0; self.nodes.len()];
        self.nodes.iter().flat_map(|node| &node.edges).for_each(|edge| ways_in[edge.node] += 1);
        let mut free: Vec<usize> =
            (0..self.nodes.len()).filter(|&index| ways_in[index] == 0).collect();
        while let Some(index) = free.pop() {
            for edge in &self.nodes[index].edges {
                ways_in[edge.node] -= 1;
                if ways_in[edge.node] == 0 {
                    free.push(edge.node);
                }
            }
        }
        ways_in.into_iter().map(|count| count > 0).collect()
    }

    /// The shortest way from a node back to itself, in at most `room` plies.
    fn way_back(&self, home: usize, room: usize) -> Option<Vec<Ply>> {
        let mut came_by = FxHashMap::<usize, (usize, &Edge)>::default();
        let mut waiting = VecDeque::from([(home, 0)]);
        while !came_by.contains_key(&home) {
            let (from, length) = waiting.pop_front().filter(|&(_, length)| length < room)?;
            for edge in &self.nodes[from].edges {
                if let Entry::Vacant(unknown) = came_by.entry(edge.node) {
                    unknown.insert((from, edge));
                    waiting.push_back((edge.node, length + 1));
                }
            }
        }
        let mut plies = Vec::new();
        let mut index = home;
        while plies.is_empty() || index != home {
            let (from, edge) = came_by[&index];
            plies.push(Ply { turn: self.turn(from, edge), rule: edge.rule });
            index = from;
        }
        plies.reverse();
        Some(plies)
    }
}
