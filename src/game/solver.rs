//! What has been worked out so far, and the door through which every position comes.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::error::{PositionError, bad_position};
use super::outcome::Outcome;
use super::part::Move;
use super::position::Position;
use super::ruleset::Ruleset;
use super::search::{self, Budget, Objection};
use super::side::Side;
use super::value::{HeapTable, MAX_TABLE};
use super::view::Direction;

pub const ADMITTED: &str = "all that an admitted position leads to has been solved once";
/// What a memo counts for at least, which keeps the memos few enough to add up often.
const SMALLEST_MEMO: usize = 64 << 10;

/// Long work calls this with the work done and the work wanted.
pub type Report<'a> = &'a (dyn Fn(usize, usize) + Send + Sync);

/// A table or search that is left with the solver.
pub trait Memo: Send + Sync + 'static {
    /// Roughly the memory that it holds.
    fn bytes(&self) -> usize;
}

pub struct Solver {
    memos: FxHashMap<TypeId, Box<dyn MemosOfType>>,
    report: Box<dyn Fn(usize, usize) + Send + Sync>,
    /// `Some` while a position is being admitted.
    pub(super) budget: Option<Budget>,
    /// What the last admitted position has used, with those that share its limit.
    spent: Budget,
    /// The same for values with colours. Past that limit, a search may still tell who wins.
    spent_on_values: Budget,
    /// The smallest objection to each game.
    objections: BTreeMap<String, Objection>,
    pub thresholds: Thresholds,
}

/// Where the solver changes its ways. Tests set these low, so that small positions reach them too.
#[derive(Clone, Copy)]
pub struct Thresholds {
    /// Past this, all that has been worked out is forgotten.
    pub bytes_of_memos: usize,
    /// A memo that is larger starts afresh, so that its next search has room.
    pub bytes_of_search: usize,
    /// How many positions a search lists before it solves them.
    pub waiting_nodes: usize,
    /// How many moves of parts are kept, so that the next sum with their part need not list them.
    pub kept_moves: usize,
    /// A search that has come this far first makes sure that it can finish.
    pub tries_before_forecast: u64,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self {
            bytes_of_memos: 256 << 20,
            bytes_of_search: 100 << 20,
            waiting_nodes: 1 << 22,
            kept_moves: 1 << 21,
            tries_before_forecast: 3_000_000,
        }
    }
}

/// The memos of one type, by their keys.
trait MemosOfType: Any + Send + Sync {
    fn bytes(&self) -> usize;
}

impl<Key: Send + Sync + 'static, M: Memo> MemosOfType for FxHashMap<Key, M> {
    fn bytes(&self) -> usize {
        self.values().map(|memo| memo.bytes().max(SMALLEST_MEMO)).sum()
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::reporting(|_, _| {})
    }
}

impl Solver {
    pub fn reporting(report: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        Self {
            memos: FxHashMap::default(),
            report: Box::new(report),
            budget: None,
            spent: Budget::default(),
            spent_on_values: Budget::default(),
            objections: BTreeMap::new(),
            thresholds: Thresholds::default(),
        }
    }

    /// The memo under `key`, which is `new` if there is none or it has been forgotten.
    pub fn memo<Key, M: Memo>(&mut self, key: &Key, new: impl FnOnce() -> M) -> (&mut M, Report<'_>)
    where
        Key: Clone + Eq + Hash + Send + Sync + 'static,
    {
        if !of_type::<Key, M>(&mut self.memos).contains_key(key) {
            self.make_room();
        }
        (of_type(&mut self.memos).entry(key.clone()).or_insert_with(new), &*self.report)
    }

    /// Tells whoever shows a progress bar the work done, and the work wanted.
    pub fn report(&self, done: usize, wanted: usize) {
        (self.report)(done, wanted);
    }

    fn make_room(&mut self) {
        let bytes: usize = self.memos.values().map(|memos| memos.bytes()).sum();
        if bytes > self.thresholds.bytes_of_memos {
            self.memos.clear();
        }
    }

    /// Refuses a position unless all that it can lead to can be solved within the limits. Every
    /// position comes through here before it is solved, or else follows from one that did.
    pub fn admit(&mut self, position: Position) -> Result<Position, PositionError> {
        self.spent = Budget::default();
        self.spent_on_values = Budget::default();
        self.make_room();
        self.admit_another(position)
    }

    /// Like [`Self::admit`], within what the positions before it have left of their limit.
    pub fn admit_another(&mut self, mut position: Position) -> Result<Position, PositionError> {
        if position.mover().is_colour() && !position.is_misere() && position.is_decided_by_values()
        {
            let is_first_attempt = position.parts().iter().any(|part| part.is_smaller_in_turns());
            let mut budget = self.spent_on_values;
            budget.is_first_attempt = is_first_attempt;
            self.budget = Some(budget);
            let class = position.class_by_values(self);
            let spent = self.budget.take().unwrap_or_default();
            let Err(error) = class else {
                self.spent_on_values = spent;
                return Ok(position);
            };
            let has_given_up_values = budget.is_exhausted();
            if search::is_past_the_limit(&error) && !is_first_attempt && !has_given_up_values {
                return Err(error);
            }
            self.spent_on_values = Budget::EXHAUSTED;
            position = position.past_values();
        }
        self.budget = Some(self.spent);
        let searched = position.search(self);
        self.spent = self.budget.take().unwrap_or_default();
        searched.map(|()| position)
    }

    pub(super) fn object(&mut self, objection: Objection) {
        let earlier = self.objections.get(&objection.game);
        if earlier.is_none_or(|earlier| objection.size < earlier.size) {
            self.objections.insert(objection.game.clone(), objection);
        }
    }

    /// What the positions admitted since the last call have shown to be false about their games.
    pub fn take_objections(&mut self) -> Vec<PositionError> {
        let objections = std::mem::take(&mut self.objections);
        objections.into_values().map(|objection| objection.error).collect()
    }

    /// For one part of a game in which both players have the same moves, in normal play.
    pub fn grundy_value<R: Ruleset>(&mut self, part: &R) -> u64 {
        match R::SHORTCUT.and_then(|shortcut| shortcut(part, self).nimber()) {
            Some(value) => value,
            None => search::grundy_value(part, self).expect(ADMITTED),
        }
    }

    pub fn is_lost(&mut self, position: &Position) -> bool {
        position.is_lost(self)
    }

    pub fn value(&mut self, position: &Position) -> Option<super::Value> {
        position.value(self)
    }

    pub fn winning_moves(&mut self, position: &Position, limit: usize) -> Vec<Move> {
        position.winning_moves(limit, self)
    }

    pub fn outcome(&mut self, position: &Position) -> Outcome {
        position.outcome(self)
    }

    /// `None` for a draw.
    pub fn winner(&mut self, position: &Position) -> Option<Side> {
        position.winner(self.outcome(position))
    }

    /// The advances among the first `limit` winning moves.
    pub fn winning_advances(&mut self, position: &Position, limit: usize) -> Vec<Move> {
        let view = position.view();
        let mut wins = position.winning_moves(limit, self);
        wins.retain(|win| view.effect(win).direction == Direction::Advance);
        wins
    }

    /// The single heaps from 0 to `last`, under the rule of `position`.
    pub fn table(&mut self, position: &Position, last: u64) -> Result<HeapTable, PositionError> {
        if last > MAX_TABLE {
            bad_position!("a table to {last} is past the limit of {MAX_TABLE}"; "ask for a shorter one");
        }
        let view = position.view();
        let single = |size| {
            let fix = "use one that starts from one number";
            view.single(size)
                .ok_or_else(|| PositionError::new("this game has no single heaps", fix))
        };
        self.admit(single(last)?)?;
        if let Some(table) = view.fast_table(last, self) {
            return Ok(table);
        }
        let mut values = Vec::new();
        let mut lost = Vec::new();
        let mut drawn = Vec::new();
        for size in 0..=last {
            let heap = self.admit_another(single(size)?)?;
            values.push(heap.value(self).and_then(|value| value.nimber()));
            match heap.outcome(self) {
                Outcome::Lost => lost.push(size),
                Outcome::Drawn => drawn.push(size),
                Outcome::Won => {}
            }
        }
        let drawn = position.can_be_drawn().then_some(drawn);
        Ok(HeapTable { values: values.into_iter().collect(), lost, drawn, period: None })
    }
}

fn of_type<Key: Send + Sync + 'static, M: Memo>(
    memos: &mut FxHashMap<TypeId, Box<dyn MemosOfType>>,
) -> &mut FxHashMap<Key, M> {
    let new = || Box::new(FxHashMap::<Key, M>::default()) as Box<dyn MemosOfType>;
    let found: &mut dyn Any = &mut **memos.entry(TypeId::of::<(Key, M)>()).or_insert_with(new);
    found.downcast_mut().expect("memos stand under their own type")
}
