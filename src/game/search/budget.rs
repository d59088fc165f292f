//! The limits on the work of admitting a position.

use crate::game::{PositionError, bad_position};

pub const MAX_POSITIONS: usize = 2_000_000;
pub const MAX_TRIES: u64 = 200_000_000;
const MAX_BYTES: usize = 500 << 20;
/// How far a search may run past the limits once its forecast has said that it fits them. A late
/// answer is worth more than a late refusal.
const LEEWAY_PERCENT: u64 = 50;

/// The work of one search, or of several that share its limit.
#[derive(Clone, Copy, Default)]
pub struct Budget {
    pub(super) positions: usize,
    pub(super) tries: u64,
    pub(super) has_leeway: bool,
}

impl Budget {
    /// It has no room for one more position.
    pub const EXHAUSTED: Self = Self { positions: MAX_POSITIONS, tries: 0, has_leeway: false };

    pub(super) fn is_untouched(self) -> bool {
        self.positions == 0
    }

    fn with_leeway(self, limit: u64) -> u64 {
        if self.has_leeway { limit + limit / 100 * LEEWAY_PERCENT } else { limit }
    }

    /// One more than can be spent, so that whoever runs out is past the limit.
    pub(super) fn fuel(self) -> u64 {
        self.with_leeway(MAX_TRIES).saturating_sub(self.tries) + 1
    }

    pub fn spend(&mut self, positions: usize, tries: u64) -> Result<(), PositionError> {
        self.positions += positions;
        self.tries += tries;
        if self.positions as u64 > self.with_leeway(MAX_POSITIONS as u64) {
            return Err(past_the_limit(format!("{MAX_POSITIONS} positions")));
        }
        if self.tries > self.with_leeway(MAX_TRIES) {
            return Err(too_many_tries());
        }
        Ok(())
    }
}

pub(super) fn too_many_tries() -> PositionError {
    past_the_limit(format!("{MAX_TRIES} tries of a move"))
}

pub(super) fn check_size(moves: usize, bytes: usize) -> Result<(), PositionError> {
    if moves > MAX_POSITIONS {
        bad_position!("a position is past the limit of {MAX_POSITIONS} moves"; "use a smaller one");
    }
    if bytes > MAX_BYTES {
        return Err(past_the_limit(format!("{} MB", MAX_BYTES >> 20)));
    }
    Ok(())
}

fn past_the_limit(limit: String) -> PositionError {
    PositionError::new(
        format!("the search is past the limit of {limit}"),
        "use a smaller position or shorter ranges, and make sure that every game ends",
    )
}
