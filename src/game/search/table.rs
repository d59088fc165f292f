//! What is known about each node, and the mex of a position's moves.

use super::graph::{Node, Options};

const UNSEEN: u32 = 0;
const SEEN: u32 = 1;
const ON_PATH: u32 = 2;
/// A solved node's mark is this plus its result.
const SOLVED: u32 = 3;

#[derive(Default)]
pub struct Table {
    marks: Vec<u32>,
    /// For each result, the last round in which a move reached it. So nothing needs clearing.
    reached: Vec<u64>,
    round: u64,
    /// The nodes that the running search has met.
    pub seen: Vec<Node>,
}

impl Table {
    pub fn bytes(&self) -> usize {
        4 * self.marks.len() + 8 * self.reached.len()
    }

    pub fn make_room(&mut self, node_count: usize) {
        if self.marks.is_empty() {
            // A large grid that is allocated at once costs nothing until it is used.
            self.marks = vec![UNSEEN; node_count];
        }
        self.marks.resize(self.marks.len().max(node_count), UNSEEN);
    }

    #[inline]
    pub fn result(&self, node: Node) -> Option<u32> {
        self.marks.get(node as usize)?.checked_sub(SOLVED)
    }

    #[inline]
    pub fn see(&mut self, node: Node) {
        if self.marks[node as usize] == UNSEEN {
            self.marks[node as usize] = SEEN;
            self.seen.push(node);
        }
    }

    pub fn is_on_path(&self, node: Node) -> bool {
        self.marks[node as usize] == ON_PATH
    }

    pub fn enter(&mut self, node: Node) {
        self.marks[node as usize] = ON_PATH;
    }

    pub fn settle(&mut self, node: Node, result: u32) {
        self.marks[node as usize] = SOLVED + result;
        // No nim-sum of results reaches the next power of 2.
        let room = (result as usize + 1).next_power_of_two() + 1;
        self.reached.resize(self.reached.len().max(room), 0);
    }

    /// The least result that no move reaches, where a move that leaves several nodes reaches
    /// their nim-sum. `None` if one of the nodes is unsolved.
    pub fn mex(&mut self, options: &Options) -> Option<u32> {
        self.round += 1;
        self.reached.resize(self.reached.len().max(2), 0);
        let round = self.round;
        let marks = &self.marks[..];
        let reached = &mut self.reached[..];
        for leaves in options.single_moves() {
            let mut sum = 0;
            for &node in leaves {
                sum ^= marks[node as usize].checked_sub(SOLVED)?;
            }
            reached[sum as usize] = round;
        }
        for line in options.lines() {
            for node in line.nodes() {
                // An unsolved node's mark wraps round to an index that is too large.
                *reached.get_mut(marks[node as usize].wrapping_sub(SOLVED) as usize)? = round;
            }
        }
        Some(reached.iter().take_while(|&&last| last == round).count() as u32)
    }
}
