//! Telling early that a search would pass the limits.
//!
//! A search meets few new positions for each move that it tries, because it works among solved
//! ones. Random games meet new ones at nearly every move. The positions that they meet are a lower
//! bound on all, and a sample of these shows how many tries each one needs.

use super::budget::too_many_tries;
use super::run::Run;
use crate::game::PositionError;
use crate::theory::Dice;

/// The tries of a round of random games, and of a sample, as parts of those before the forecast.
const ROUND_DIVISOR: u64 = 3;
const SAMPLE_DIVISOR: u64 = 30;
/// Random games go on until a round meets so many times fewer new positions than the best one.
const SATURATION: usize = 6;
/// For a search that needs at least half its tries, they go on for up to this part of those.
const PATIENCE_DIVISOR: u64 = 6;
const LEAST_SAMPLES: u32 = 8;

/// A sample that is large enough, even if it leaves the question open.
const ENOUGH_SAMPLES: u32 = 200;
/// The forecast must pass the limit by so many standard errors.
const CERTAINTY: f64 = 4.0;

impl Run<'_> {
    /// Refuses a search that has made `tries` so far, if it clearly cannot finish.
    pub(super) fn forecast(&mut self, tries: u64) -> Result<(), PositionError> {
        let Some(budget) = &self.budget else { return Ok(()) };
        let of_earlier_searches = budget.tries - tries;
        let allowed = budget.tries_without_leeway().saturating_sub(of_earlier_searches);
        let dice = &mut Dice::new(0);
        let mut most_new = 0;
        let mut spent = 0;
        loop {
            let sample = self.sample_tries(allowed, dice)?;
            let known = self.table.seen.len() as f64;
            if sample.least_mean() * known > allowed as f64 {
                return Err(too_many_tries());
            }
            self.take_census_if_due()?;
            let before = self.table.seen.len();
            self.play_at_random(dice)?;
            spent += self.thresholds.tries_before_forecast / ROUND_DIVISOR;
            let new = self.table.seen.len() - before;
            most_new = most_new.max(new);
            let is_near_limit = 2.0 * sample.mean() * known > allowed as f64;
            let is_worth_more = is_near_limit && new > 0 && spent < allowed / PATIENCE_DIVISOR;
            if SATURATION * new <= most_new && !is_worth_more {
                return Ok(());
            }
        }
    }

    /// Moves on to a new position while there is one, and else starts again from any.
    fn play_at_random(&mut self, dice: &mut Dice) -> Result<(), PositionError> {
        let mut first_new = 0;
        let mut tries = 0;
        while tries < self.thresholds.tries_before_forecast / ROUND_DIVISOR {
            let known = self.table.seen.len();
            let node = self.table.seen[first_new + dice.index(known - first_new)];
            tries += 1 + self.expand(node, true)?;
            self.see_options()?;
            first_new = if self.table.seen.len() > known { known } else { 0 };
        }
        Ok(())
    }

    /// The tries that some of the positions met so far need: enough to hold them all against `allowed`.
    fn sample_tries(&mut self, allowed: u64, dice: &mut Dice) -> Result<Sample, PositionError> {
        let known = self.table.seen.len();
        let allowed_each = allowed as f64 / known as f64;
        let least_total = (self.thresholds.tries_before_forecast / SAMPLE_DIVISOR) as f64;
        let mut sample = Sample::default();
        loop {
            let node = self.table.seen[dice.index(known)];
            sample.add(self.expand(node, true)? as f64);
            if sample.size < LEAST_SAMPLES || sample.total + f64::from(sample.size) < least_total {
                continue;
            }
            let is_clear = sample.least_mean() > allowed_each || sample.mean() <= allowed_each;
            if is_clear || sample.size >= ENOUGH_SAMPLES {
                return Ok(sample);
            }
        }
    }
}

#[derive(Default)]
struct Sample {
    size: u32,
    total: f64,
    total_of_squares: f64,
}

impl Sample {
    fn add(&mut self, value: f64) {
        self.size += 1;
        self.total += value;
        self.total_of_squares += value * value;
    }

    fn mean(&self) -> f64 {
        self.total / f64::from(self.size)
    }

    fn least_mean(&self) -> f64 {
        self.mean() - CERTAINTY * self.standard_error()
    }

    fn standard_error(&self) -> f64 {
        let variance = self.total_of_squares / f64::from(self.size) - self.mean().powi(2);
        (variance.max(0.0) / f64::from(self.size - 1)).sqrt()
    }
}
