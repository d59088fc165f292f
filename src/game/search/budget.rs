//! The limits on the work of admitting a position.

use crate::game::{PositionError, bad_position};

pub const MAX_POSITIONS: usize = 2_000_000;
pub const MAX_TRIES: u64 = 200_000_000;
const MAX_BYTES: usize = 500 << 20;
/// How far a search may run past the limits once its forecast has said that it fits them. A late
/// answer is worth more than a late refusal. The limit on positions is what takes longer to reach.
const LEEWAY_PERCENT_OF_TRIES: u64 = 50;
const LEEWAY_PERCENT_OF_POSITIONS: u64 = 10;
/// A search that another can stand in for gets the limits divided by this.
const FIRST_ATTEMPT_DIVISOR: u64 = 4;
const PAST_THE_LIMIT: &str = "the search is past the limit of";

/// The work of one search, or of several that share its limit.
#[derive(Clone, Copy, Default)]
pub struct Budget {
    pub(super) positions: usize,
    pub(super) tries: u64,
    pub(super) has_leeway: bool,
    /// Whether another search follows if this one fails, so that it has to leave time for that.
    pub is_first_attempt: bool,
}

impl Budget {
    /// It has no room for one more position.
    pub const EXHAUSTED: Self =
        Self { positions: MAX_POSITIONS, tries: 0, has_leeway: false, is_first_attempt: false };

    pub fn is_exhausted(self) -> bool {
        self.positions >= MAX_POSITIONS
    }

    pub(super) fn is_untouched(self) -> bool {
        self.positions == 0
    }

    fn share_of(self, limit: u64, leeway_percent: u64) -> u64 {
        if self.is_first_attempt {
            limit / FIRST_ATTEMPT_DIVISOR
        } else if self.has_leeway {
            limit + limit / 100 * leeway_percent
        } else {
            limit
        }
    }

    /// What a forecast holds a search against.
    pub(super) fn tries_without_leeway(self) -> u64 {
        self.share_of(MAX_TRIES, 0)
    }

    /// What a census holds a search against.
    pub(super) fn positions_with_leeway(self) -> usize {
        Self { has_leeway: true, ..self }.most_positions()
    }

    fn most_positions(self) -> usize {
        self.share_of(MAX_POSITIONS as u64, LEEWAY_PERCENT_OF_POSITIONS) as usize
    }

    fn most_tries(self) -> u64 {
        self.share_of(MAX_TRIES, LEEWAY_PERCENT_OF_TRIES)
    }

    /// One more than can be spent, so that whoever runs out is past the limit.
    pub(super) fn fuel(self) -> u64 {
        self.most_tries().saturating_sub(self.tries) + 1
    }

    pub fn spend(&mut self, positions: usize, tries: u64) -> Result<(), PositionError> {
        self.positions += positions;
        self.tries += tries;
        if self.positions > self.most_positions() {
            return Err(too_many_positions());
        }
        if self.tries > self.most_tries() {
            return Err(too_many_tries());
        }
        Ok(())
    }
}

pub(super) fn too_many_positions() -> PositionError {
    past_the_limit(format!("{MAX_POSITIONS} positions"))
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

pub fn is_past_the_limit(error: &PositionError) -> bool {
    error.cause.starts_with(PAST_THE_LIMIT)
}

fn past_the_limit(limit: String) -> PositionError {
    PositionError::new(
        format!("{PAST_THE_LIMIT} {limit}"),
        "use a smaller position or shorter ranges, and make sure that every game ends",
    )
}
