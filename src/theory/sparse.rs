//! The sparse-space method: the mex of a heap's options, without trying every split.
//!
//! A [`Mask`] sorts heaps into *common* and *rare*, so that two common parts add up to a rare value.
//! The few splits with a rare part thus give every common option. The others are searched only when
//! the candidate mex is rare, and only until it turns up.

mod mask;
mod sieve;

use super::Takes;
pub use mask::Mask;
pub use sieve::Sieve;

/// Thresholds that change the speed and never a value.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// A mask is used only if at most one heap in this many is rare.
    pub sparsity: usize,
    /// How many heaps of each value serve as probes.
    pub probes_per_value: usize,
    /// How many splits the sieve compares at a time.
    pub batch: usize,
}

impl Tuning {
    pub const FASTEST: Self = Self { sparsity: 8, probes_per_value: 8, batch: 256 };
}

/// A heap as one part of a split.
#[derive(Clone, Copy)]
struct Part {
    size: u32,
    value: u32,
}

/// What is known of the ways to split one total, which are the same for every take that leaves it.
#[derive(Clone, Default)]
struct Splits {
    total: usize,
    /// Which values they have: all the common ones, and some others.
    seen: Vec<bool>,
    rounds_tried: usize,
}

/// Serves until the table is twice as long as the one that it was made from.
pub struct SparseSpace {
    mask: Mask,
    /// Every rare heap but the empty one, smallest first.
    rare: Vec<Part>,
    /// Other heaps, in rounds.
    probes: Vec<Vec<Part>>,
    sieve: Sieve,
    /// A ring of the latest totals. Its length is a power of 2 above all takes that split.
    recent: Vec<Splits>,
    /// Which values the current heap's options have. Its length is a power of 2 above all values.
    options: Vec<bool>,
}

impl SparseSpace {
    pub fn new(values: &[u32], takes: &Takes, tuning: Tuning) -> Self {
        let bound = (values.iter().copied().max().unwrap_or(0) as usize + 1).next_power_of_two();
        let mask = Mask::sparsest(values, takes, bound, tuning.sparsity);
        let is_rare = |part: &Part| mask.is_rare(part.size as usize, part.value);
        let parts = (0..).zip(values).skip(1).map(|(size, &value)| Part { size, value });
        let largest_take = takes.leaving_two.last().copied().unwrap_or(0);
        let below_every_total = parts.clone().take(values.len().saturating_sub(largest_take + 1));
        let others = below_every_total.filter(|part| !is_rare(part));
        Self {
            mask,
            rare: parts.filter(is_rare).collect(),
            probes: probe_rounds(others, bound, tuning.probes_per_value),
            sieve: Sieve::new(values, tuning.batch),
            recent: vec![Splits::default(); (largest_take + 1).next_power_of_two()],
            options: vec![false; bound],
        }
    }

    /// The value of the heap that follows `values`.
    pub fn next_value(&mut self, values: &[u32], takes: &Takes) -> u32 {
        let heap = values.len();
        self.options.fill(false);
        self.options[0] = takes.leaving_nothing.binary_search(&heap).is_ok();
        for take in takes.leaving_one.iter().take_while(|&&take| take < heap) {
            self.options[values[heap - take] as usize] = true;
        }
        let possible = takes.leaving_two.iter().filter(|&&take| take + 2 <= heap);
        let splittable = possible.map(|take| &values[..heap - take]);
        splittable.clone().for_each(|smaller| self.add_known_splits(smaller));
        let mut mex = self.mex_from(0);
        // No split has a value past the end of `options`.
        while (mex as usize) < self.options.len()
            && !self.mask.is_common(heap, mex)
            && splittable.clone().any(|smaller| self.find_split(smaller, mex))
        {
            mex = self.mex_from(mex + 1);
        }
        self.note(heap, mex);
        mex
    }

    pub fn bytes(&self) -> usize {
        let parts = self.rare.capacity() + self.probes.iter().map(Vec::capacity).sum::<usize>();
        parts * size_of::<Part>() + self.recent.len() * self.options.len() + self.sieve.bytes()
    }

    /// `smaller` holds the values of all heaps below the total to be split.
    fn add_known_splits(&mut self, smaller: &[u32]) {
        let total = smaller.len();
        let splits = slot(&mut self.recent, total);
        splits.seen.resize(self.options.len(), false);
        if splits.total != total {
            splits.total = total;
            splits.rounds_tried = 0;
            splits.seen.fill(false);
            let too_large = self.rare.iter().rev().take_while(|part| part.size as usize >= total);
            mark(&mut splits.seen, &self.rare[..self.rare.len() - too_large.count()], smaller);
        }
        unite(&mut self.options, &splits.seen);
    }

    /// Whether a split has the value `wanted`, which no known option has.
    fn find_split(&mut self, smaller: &[u32], wanted: u32) -> bool {
        let splits = slot(&mut self.recent, smaller.len());
        if let Some(probes) = self.probes.get(splits.rounds_tried) {
            splits.rounds_tried += 1;
            mark(&mut splits.seen, probes, smaller);
            unite(&mut self.options, &splits.seen);
        }
        let is_seen = &mut splits.seen[wanted as usize];
        *is_seen = *is_seen || self.sieve.has_split(smaller, wanted);
        *is_seen
    }

    fn mex_from(&self, start: u32) -> u32 {
        let rest = &self.options[start as usize..];
        let full = 16 * rest.as_chunks().0.iter().take_while(|&&run| run == [true; 16]).count();
        start + (full + rest[full..].iter().take_while(|&&seen| seen).count()) as u32
    }

    fn note(&mut self, heap: usize, value: u32) {
        self.sieve.push(value);
        if self.mask.is_rare(heap, value) {
            self.rare.push(Part { size: heap as u32, value });
        }
        if value as usize >= self.options.len() {
            self.options.resize(2 * self.options.len(), false);
        }
    }
}

fn slot(ring: &mut [Splits], total: usize) -> &mut Splits {
    &mut ring[total & (ring.len() - 1)]
}

/// One part of each value, then a second of each, and so on. A nim-sum that few splits have needs
/// a part of an unusual value, so it turns up far sooner in this order than in order of size.
fn probe_rounds(parts: impl Iterator<Item = Part>, bound: usize, count: usize) -> Vec<Vec<Part>> {
    let mut rounds = vec![Vec::new(); count];
    let mut next_round = vec![0; bound];
    for part in parts {
        if let Some(round) = rounds.get_mut(next_round[part.value as usize]) {
            round.push(part);
            next_round[part.value as usize] += 1;
        }
    }
    rounds
}

/// Marks the value of the split that has each of `parts`.
fn mark(seen: &mut [bool], parts: &[Part], smaller: &[u32]) {
    // The length of `seen` is a power of 2, and masking with it spares a bounds check.
    let Some(last) = seen.len().checked_sub(1) else { return };
    let sum = |part: Part| (part.value ^ smaller[smaller.len() - part.size as usize]) as usize;
    // Eight loads before eight stores keep the processor busier.
    let (groups, rest) = parts.as_chunks::<8>();
    for group in groups {
        group.map(sum).into_iter().for_each(|sum| seen[sum & last] = true);
    }
    rest.iter().for_each(|&part| seen[sum(part)] = true);
}

fn unite(set: &mut [bool], other: &[bool]) {
    set.iter_mut().zip(other).for_each(|(member, other)| *member |= other);
}
