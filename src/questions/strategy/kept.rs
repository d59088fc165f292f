//! Finding the moves that keep an invariant.
//!
//! Many moves lead to one position, and many positions have one part. So parts are numbered, and
//! a move is played once for its part, and an invariant tested once for its position.

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::template::Stumble;
use crate::game::{Move, Part, Position, Side};

/// Past so many parts, moves and results, it starts afresh.
const MOST_KEPT: usize = 1 << 17;

/// Some parts, by their numbers.
type Numbered = SmallVec<[u32; 4]>;

/// A move in a part, and what it leaves of that.
type PlayedMove = (Move, Numbered);

/// What is known for one choice of the letters that never change.
#[derive(Default)]
pub struct Kept {
    parts: IndexSet<Part, FxBuildHasher>,
    moves: FxHashMap<(u32, Side), Rc<[PlayedMove]>>,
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
        if self.room() == 0 {
            *self = Self::default();
        }
        let before: Numbered = position.parts().iter().map(|part| self.number(part)).collect();
        let mut moves = Vec::new();
        for index in 0..before.len() {
            let Some(played) = self.played_moves(position, index, before[index]) else {
                for legal in position.moves_in(index).take_while(|_| spend()) {
                    moves.extend(holds(&position.after(&legal))?.then_some(legal));
                }
                continue;
            };
            for (legal, left) in played.iter().take_while(|_| spend()) {
                let legal_here = || position.moved_to(index, legal);
                let after = with_part_replaced(&before, index, left);
                let key = (rule, position.mover(), position.is_misere(), after);
                if self.result(key, || holds(&position.after(&legal_here())))? {
                    moves.push(legal_here());
                }
            }
        }
        Ok(moves)
    }

    fn room(&self) -> usize {
        MOST_KEPT.saturating_sub(self.parts.len() + self.move_count + self.results.len())
    }

    fn number(&mut self, part: &Part) -> u32 {
        self.parts.insert_full(part.clone()).0 as u32
    }

    /// The moves in the part at `index`, which has this `number`. `None` if there is no room for them.
    fn played_moves(
        &mut self,
        position: &Position,
        index: usize,
        number: u32,
    ) -> Option<Rc<[PlayedMove]>> {
        let key = (number, position.player_in(index));
        let room = self.room();
        if let Some(known) = self.moves.get(&key).filter(|_| room > 0) {
            return Some(known.clone());
        }
        let moves = Vec::from_iter(position.moves_in(index).take(room + 1));
        self.move_count += moves.len();
        if moves.len() > room {
            return None;
        }
        let play = |legal: Move| {
            let left = position.parts()[index].play(&legal);
            (legal, left.iter().map(|part| self.number(part)).collect())
        };
        let played: Rc<[PlayedMove]> = moves.into_iter().map(play).collect();
        self.moves.insert(key, played.clone());
        Some(played)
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
