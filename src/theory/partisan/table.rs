//! Values by number, so that each comparison and each sum is worked out once.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::short::{Dyadic, Short};
use super::value::{GameValue, Shape};
use super::{MAX_DEPTH, Player, ValueError};

/// The steps that one calculation may take, outside a search.
pub const MAX_STEPS: u64 = 10_000_000;
/// What a value and a remembered result take, with their share of the tables.
const BYTES_OF_VALUE: usize = 200;
const BYTES_OF_RESULT: usize = 24;

/// A value's number in its table. Equal values have the same one.
pub type ValueId = u32;
pub(super) type Ids = SmallVec<[ValueId; 6]>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Short(Short),
    /// The options of Left and Right, sorted.
    Braces([Ids; 2]),
}

#[derive(Clone, Copy)]
pub(super) struct Facts {
    /// The number at which play stops when Left starts, and when Right does.
    pub stops: [Dyadic; 2],
    pub depth: u32,
    pub largest_star: u64,
}

pub struct ValueTable {
    pub(super) forms: IndexSet<Form, FxBuildHasher>,
    pub(super) facts: Vec<Facts>,
    pub(super) orders: FxHashMap<[ValueId; 2], bool>,
    pub(super) sums: FxHashMap<[ValueId; 2], ValueId>,
    pub(super) simplified: FxHashMap<[Ids; 2], ValueId>,
    /// From one of these stars up to the next, all nimbers compare alike with any form here.
    pub(super) telling_stars: BTreeSet<u64>,
    imported: FxHashMap<GameValue, ValueId>,
    exported: FxHashMap<ValueId, GameValue>,
    /// The steps that are left. Once it is 0, comparisons mean nothing, and nothing is kept.
    pub fuel: u64,
}

impl Default for ValueTable {
    fn default() -> Self {
        let mut table = Self {
            forms: IndexSet::default(),
            facts: Vec::new(),
            orders: FxHashMap::default(),
            sums: FxHashMap::default(),
            simplified: FxHashMap::default(),
            telling_stars: BTreeSet::from([0, 1, 2]),
            imported: FxHashMap::default(),
            exported: FxHashMap::default(),
            fuel: MAX_STEPS,
        };
        table.short(Short::ZERO);
        table
    }
}

impl ValueTable {
    pub const ZERO: ValueId = 0;

    /// Roughly the memory that it holds.
    pub fn bytes(&self) -> usize {
        (self.forms.len() + self.simplified.len() + self.imported.len()) * BYTES_OF_VALUE
            + (self.orders.len() + self.sums.len()) * BYTES_OF_RESULT
    }

    pub fn id(&mut self, value: &GameValue) -> ValueId {
        let options = match value.shape() {
            Shape::Short(short) => return self.short(*short),
            Shape::Braces(braces) => &braces.options,
        };
        if let Some(&known) = self.imported.get(value) {
            return known;
        }
        let ids = options.each_ref().map(|side| side.iter().map(|one| self.id(one)).collect());
        let id = self.braces(ids);
        self.imported.insert(value.clone(), id);
        id
    }

    pub fn value(&mut self, id: ValueId) -> GameValue {
        let options = match self.form(id) {
            Form::Short(short) => return GameValue::short(*short),
            Form::Braces(options) => options.clone(),
        };
        if let Some(known) = self.exported.get(&id) {
            return known.clone();
        }
        let value = GameValue::braces(
            options.map(|side| side.iter().map(|&one| self.value(one)).collect()),
        );
        self.exported.insert(id, value.clone());
        self.imported.insert(value.clone(), id);
        value
    }

    pub(super) fn form(&self, id: ValueId) -> &Form {
        &self.forms[id as usize]
    }

    pub(super) fn facts(&self, id: ValueId) -> &Facts {
        &self.facts[id as usize]
    }

    pub(super) fn as_short(&self, id: ValueId) -> Option<Short> {
        if let Form::Short(short) = self.form(id) { Some(*short) } else { None }
    }

    pub(super) fn short(&mut self, short: Short) -> ValueId {
        let (index, is_new) = self.forms.insert_full(Form::Short(short));
        if is_new {
            self.facts.push(Facts { stops: [short.number; 2], depth: 0, largest_star: short.star });
        }
        index as ValueId
    }

    /// For options that are those of a canonical form without a short name.
    pub(super) fn braces(&mut self, mut options: [Ids; 2]) -> ValueId {
        options.iter_mut().for_each(|side| side.sort_unstable());
        self.note_stars(&options);
        let all = || options.iter().flatten().map(|&option| self.facts(option));
        let facts = Facts {
            stops: Player::BOTH.map(|player| self.stop(&options, player).unwrap_or_default()),
            depth: 1 + all().map(|facts| facts.depth).max().unwrap_or(0),
            largest_star: all().map(|facts| facts.largest_star).max().unwrap_or(0),
        };
        let (index, is_new) = self.forms.insert_full(Form::Braces(options));
        if is_new {
            self.facts.push(facts);
        }
        index as ValueId
    }

    /// The best stop that `player` can reach by one of the options.
    pub(super) fn stop(&self, options: &[Ids; 2], player: Player) -> Option<Dyadic> {
        let reply = player.other() as usize;
        let stops = options[player as usize].iter().map(|&option| self.facts(option).stops[reply]);
        if player == Player::Left { stops.max() } else { stops.min() }
    }

    pub(super) fn note_stars(&mut self, options: &[Ids; 2]) {
        for &option in options.iter().flatten() {
            if let Some(Short { star: star @ 2.., .. }) = self.as_short(option) {
                self.telling_stars.extend([star & !1, star | 1, (star | 1).saturating_add(1)]);
            }
        }
    }

    pub(super) fn spend(&mut self, steps: usize) {
        self.fuel = self.fuel.saturating_sub(steps as u64);
    }

    pub(super) fn check_fuel(&self) -> Result<(), ValueError> {
        if self.fuel == 0 { Err(out_of_steps()) } else { Ok(()) }
    }

    pub(super) fn check_depth(&self, id: ValueId) -> Result<ValueId, ValueError> {
        if self.facts(id).depth > MAX_DEPTH { Err(ValueError::too_deep()) } else { Ok(id) }
    }
}

pub(super) fn out_of_steps() -> ValueError {
    ValueError::past(format_args!("{MAX_STEPS} steps of work"))
}
