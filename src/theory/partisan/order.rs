//! Comparing values: G ≥ H unless Right has a good first move in G - H.

use std::ops::RangeInclusive;

use super::short::{Dyadic, Short};
use super::table::{Form, Ids, ValueId, ValueTable};
use super::value::GameValue;
use super::{OutcomeClass, Player, ValueError};

/// Remembering a comparison takes about as long as so many that need no memory.
const STEPS_OF_NEW_COMPARISON: usize = 8;

impl ValueTable {
    /// Whether `one` is at least as good for `player` as `other`.
    pub fn is_as_good(&mut self, player: Player, one: ValueId, other: ValueId) -> bool {
        match player {
            Player::Left => self.is_at_least(one, other),
            Player::Right => self.is_at_least(other, one),
        }
    }

    fn is_at_least(&mut self, high: ValueId, low: ValueId) -> bool {
        if high == low {
            return true;
        }
        self.spend(1);
        if let Some(plain) = order_by_stops(self.facts(high).stops, self.facts(low).stops) {
            return plain;
        }
        if let (Form::Short(high), Form::Short(low)) = (self.form(high), self.form(low)) {
            return high.is_at_least(*low);
        }
        if let Some(&known) = self.orders.get(&[high, low]) {
            return known;
        }
        self.spend(STEPS_OF_NEW_COMPARISON);
        let holds = self.fuel > 0
            && !self
                .telling_options(high, Player::Right)
                .iter()
                .any(|&to| self.is_at_least(low, to))
            && !self
                .telling_options(low, Player::Left)
                .iter()
                .any(|&to| self.is_at_least(to, high));
        if self.fuel > 0 {
            self.orders.insert([high, low], holds);
        }
        holds
    }

    /// The options that matter beside a game that is no number. Nobody needs to move in a number
    /// then, and a few options of a large nimber stand for all.
    pub(super) fn telling_options(&mut self, id: ValueId, player: Player) -> Ids {
        match *self.form(id) {
            Form::Braces(ref options) => Ids::from_slice(&options[player as usize]),
            Form::Short(short) if short.is_number() => Ids::new(),
            Form::Short(short) if short.ups == 0 => {
                let stars = Vec::from_iter(self.telling_stars.range(..short.star).copied());
                self.spend(stars.len());
                stars.into_iter().map(|star| self.short(Short { star, ..short })).collect()
            }
            Form::Short(short) => short.options(player).map(|option| self.short(option)).collect(),
        }
    }

    pub fn class_of_sum(&mut self, terms: &[GameValue]) -> Result<OutcomeClass, ValueError> {
        let (long, short) = self.split_sum(terms)?;
        let opposite = self.short(short.negated());
        let class = OutcomeClass::of(|player| !self.is_as_good(player, opposite, long));
        self.check_fuel().map(|()| class)
    }

    /// The nimbers that `player` can leave beside these terms, and win.
    pub fn winning_nimbers(
        &mut self,
        player: Player,
        terms: &[GameValue],
    ) -> Result<Vec<RangeInclusive<u64>>, ValueError> {
        let (long, short) = self.split_sum(terms)?;
        let mut runs = Vec::new();
        for stars in self.runs_of_stars() {
            let opposite = self.short(Short { star: *stars.start(), ..short.negated() });
            if self.is_as_good(player, long, opposite) {
                runs.extend(blocks(stars).map(|block| with_star(block, short.star)));
            }
        }
        self.check_fuel().map(|()| runs)
    }

    fn runs_of_stars(&self) -> Vec<RangeInclusive<u64>> {
        let ends = self.telling_stars.iter().skip(1).map(|next| next - 1).chain([u64::MAX]);
        self.telling_stars.iter().zip(ends).map(|(&start, end)| start..=end).collect()
    }
}

/// Whether a game with the stops `high` is at least one with the stops `low`, if they settle it.
pub(super) fn order_by_stops(high: [Dyadic; 2], low: [Dyadic; 2]) -> Option<bool> {
    if high[0] < low[0] || high[1] < low[1] {
        return Some(false);
    }
    (high[1] > low[0]).then_some(true)
}

/// A run, cut into blocks whose members differ only in their last bits, and take all of those.
fn blocks(run: RangeInclusive<u64>) -> impl Iterator<Item = RangeInclusive<u64>> {
    let end = *run.end();
    let block_from = move |start: u64| {
        let masks = (0..u64::BITS).map(|shift| u64::MAX >> shift);
        let mask = masks.into_iter().find(|mask| start & mask == 0 && start | mask <= end);
        start..=start | mask.unwrap_or(0)
    };
    std::iter::successors(Some(block_from(*run.start())), move |block| {
        (*block.end() < end).then(|| block_from(block.end() + 1))
    })
}

/// The nim-sums of `star` and the members of a block, which are a block too.
fn with_star(block: RangeInclusive<u64>, star: u64) -> RangeInclusive<u64> {
    let mask = block.end() - block.start();
    let start = (block.start() ^ star) & !mask;
    start..=start | mask
}
