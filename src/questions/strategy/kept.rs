//! Finding the moves that keep an invariant.
//!
//! Many moves lead to one position, and many positions have one part. So parts are numbered, and
//! a move is played once for its part, and an invariant tested once for its position.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::template::Stumble;
use crate::game::{Move, Part, Position, Side};

/// Past so many parts, moves and results, it starts afresh.
const MOST_KEPT: usize = 1 << 17;

/// Some parts, by their numbers.
type Numbered = SmallVec<[u32; 4]>;

/// What is known for one choice of the letters that never change.
#[derive(Default)]
pub struct Kept {
    parts: IndexSet<Part, FxBuildHasher>,
    /// What each move of a player leaves of a part, in the order of the moves.
    leaves: FxHashMap<(u32, Side), Vec<Numbered>>,
    move_count: usize,
    /// By rule, mover and misère play: whether the invariant holds in what a move leaves.
    results: FxHashMap<(usize, Side, bool, Numbered), bool>,
}

impl Kept {
    /// `holds` tests the invariant of this `rule`. `spend` is told of each move that is looked at,
    /// and says whether to go on.
    pub fn moves_that_keep(
        &mut self,
        rule: usize,
        position: &Position,
        holds: impl Fn(&Position) -> Result<bool, Stumble>,
        spend: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Move>, Stumble> {
        if self.is_full() {
            *self = Self::default();
        }
        let before: Numbered = position.parts().iter().map(|part| self.number(part)).collect();
        let mut moves = Vec::new();
        for index in 0..before.len() {
            let start = (before[index], position.player_in(index));
            for (order, legal) in position.moves_in(index).take_while(|_| spend()).enumerate() {
                let test = || holds(&position.after(&legal));
                let is_kept = match self.left_by(start, order, &legal) {
                    Some(left) => {
                        let after = with_part_replaced(&before, index, left);
                        self.result((rule, position.mover(), position.is_misere(), after), test)?
                    }
                    None => test()?,
                };
                moves.extend(is_kept.then_some(legal));
            }
        }
        Ok(moves)
    }

    fn is_full(&self) -> bool {
        self.parts.len() + self.move_count + self.results.len() >= MOST_KEPT
    }

    fn number(&mut self, part: &Part) -> u32 {
        self.parts.insert_full(part.clone()).0 as u32
    }

    /// What a part's move of this `order` leaves of it. `None` once there is no room.
    fn left_by(&mut self, start: (u32, Side), order: usize, legal: &Move) -> Option<&[u32]> {
        if self.is_full() {
            return None;
        }
        if self.leaves.get(&start).is_none_or(|known| known.len() == order) {
            let left = self.parts[start.0 as usize].play(legal);
            let left = left.iter().map(|part| self.number(part)).collect();
            self.leaves.entry(start).or_default().push(left);
            self.move_count += 1;
        }
        Some(&self.leaves[&start][order])
    }

    fn result(
        &mut self,
        key: (usize, Side, bool, Numbered),
        test: impl Fn() -> Result<bool, Stumble>,
    ) -> Result<bool, Stumble> {
        if let Some(&known) = self.results.get(&key) {
            return Ok(known);
        }
        let result = test()?;
        self.results.insert(key, result);
        Ok(result)
    }
}

/// As in [`Position::after`], new parts go last.
fn with_part_replaced(parts: &[u32], index: usize, left: &[u32]) -> Numbered {
    let mut after = Numbered::from_slice(parts);
    after[index] = left[0];
    after.extend_from_slice(&left[1..]);
    after
}
