//! Grundy values of take-and-break games, worked out as far as they are needed.

use std::borrow::Cow;

use super::Period;
use super::sparse::{SparseSpace, Tuning};

/// How many counters a move may take, by what it leaves of the heap. Each list is sorted.
#[derive(Clone, Debug, Default)]
pub struct Takes {
    pub leaving_nothing: Vec<usize>,
    pub leaving_one: Vec<usize>,
    pub leaving_two: Vec<usize>,
}

impl Takes {
    pub fn largest(&self) -> usize {
        let lists = [&self.leaving_nothing, &self.leaving_one, &self.leaving_two];
        lists.into_iter().flatten().copied().max().unwrap_or(0)
    }

    pub fn is_subtraction(&self) -> bool {
        self.leaving_two.is_empty() && self.leaving_nothing == self.leaving_one
    }
}

/// The values of single heaps under one rule.
pub struct GrundyTable {
    takes: Takes,
    values: Vec<u32>,
    period: Option<Period>,
    space: SparseSpace,
    tuning: Tuning,
}

/// Long work calls this with the heaps done and the heaps wanted.
type Report<'a> = &'a dyn Fn(usize, usize);

/// Progress is reported once for this many heaps.
const REPORT_EVERY: usize = 1024;

impl GrundyTable {
    pub fn new(takes: Takes) -> Self {
        Self::tuned(takes, Tuning::FASTEST)
    }

    pub(super) fn tuned(takes: Takes, tuning: Tuning) -> Self {
        let space = SparseSpace::new(&[0], &takes, tuning);
        Self { takes, values: vec![0], period: None, space, tuning }
    }

    pub fn value(&mut self, heap: usize, report: Report) -> u32 {
        self.work_up_to(heap, report);
        match self.period {
            Some(Period { start, length }) if heap >= start => {
                self.values[start + (heap - start) % length]
            }
            _ => self.values[heap],
        }
    }

    /// Roughly the memory that the table holds.
    pub fn bytes(&self) -> usize {
        self.values.capacity() * size_of::<u32>() + self.space.bytes()
    }

    /// The values of heaps 0 to `last`.
    pub fn up_to(&mut self, last: usize, report: Report) -> Cow<'_, [u32]> {
        self.work_up_to(last, report);
        let Some(Period { start, length }) = self.period.filter(|_| last >= self.values.len())
        else {
            return self.values[..=last].into();
        };
        let mut values = self.values[..start + length].to_vec();
        while values.len() <= last {
            values.extend_from_within(start..);
        }
        values.truncate(last + 1);
        values.into()
    }

    /// Stops early once a period is proved, which answers for all larger heaps.
    fn work_up_to(&mut self, last: usize, report: Report) {
        let mut reported = false;
        while self.values.len() <= last && self.period.is_none() {
            let value = self.space.next_value(&self.values, &self.takes);
            self.values.push(value);
            if self.values.len().is_power_of_two() {
                self.period = Period::proved_by(&self.values, &self.takes);
                self.space = SparseSpace::new(&self.values, &self.takes, self.tuning);
            }
            if self.values.len().is_multiple_of(REPORT_EVERY) {
                report(self.values.len(), last + 1);
                reported = true;
            }
        }
        if reported {
            report(last + 1, last + 1);
        }
    }

    /// The period, if the values of heaps 0 to `last` prove it.
    pub fn period_within(&mut self, last: usize, report: Report) -> Option<Period> {
        self.work_up_to(last, report);
        let known = self.period;
        known
            .or_else(|| Period::proved_by(&self.values, &self.takes))
            .filter(|period| period.values_needed(&self.takes) <= last + 1)
    }
}
