//! Where the pins of Kayles stand. The rules forget that, but the figure shows the holes.

use std::ops::Range;
use std::sync::Arc;

use super::{Cut, Heap, HeapMove};

/// A longer lane would not fit a line of the screen with the letters of its halves.
const LONGEST_SHARED: u64 = 21;

/// Where a heap stands, counted along the row that it began in.
#[derive(Clone, Debug)]
pub struct Stand {
    /// Tells that row from others, by its address.
    row: Arc<()>,
    /// The pins and holes that are drawn on one line with it.
    lane: Range<u64>,
    first: u64,
}

impl Heap {
    /// The same for all the heaps that began as one row, once a pin of it has fallen.
    pub(super) fn row(&self) -> Option<*const ()> {
        self.stand.0.as_ref().map(|stand| Arc::as_ptr(&stand.row))
    }

    pub(super) fn lane(&self) -> Range<u64> {
        self.stand.0.as_ref().map_or(0..self.size, |stand| stand.lane.clone())
    }

    /// The places that its counters stand on.
    pub(super) fn standing(&self) -> Range<u64> {
        let first = self.stand.0.as_ref().map_or(0, |stand| stand.first);
        first..first + self.size
    }

    /// The places that a move empties.
    pub(super) fn fallen(&self, played: HeapMove) -> Range<u64> {
        let Range { start, end } = self.standing();
        match played.cut {
            Cut::Take(count) if played.is_from_left.0 => start..start + count,
            Cut::Take(count) => end - count..end,
            Cut::Split(left, right) => start + left..end - right,
        }
    }

    /// For the part that keeps the letter, and for the other one of a split.
    pub(super) fn stands_after(&self, played: HeapMove) -> [Option<Arc<Stand>>; 2] {
        if !self.rule.is_kayles() {
            return [None, None];
        }
        let row = self.stand.0.as_ref().map(|stand| stand.row.clone()).unwrap_or_default();
        let hole_end = self.fallen(played).end;
        let mut left = Stand { row, lane: self.lane(), first: self.standing().start };
        let mut right = Stand { first: hole_end, ..left.clone() };
        match played.cut {
            Cut::Take(_) if played.is_from_left.0 => left.first = hole_end,
            Cut::Split(..) if left.lane.end - left.lane.start > LONGEST_SHARED => {
                left.lane.end = hole_end;
                right.lane.start = hole_end;
            }
            Cut::Take(_) | Cut::Split(..) => {}
        }
        [left, right].map(|stand| Some(Arc::new(stand)))
    }
}
