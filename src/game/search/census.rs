//! Telling early that a search would meet too many positions.
//!
//! Random games from the start each sight some positions. If many are sighted in one game only,
//! and few in two, then many more are yet to be seen: Chao's bound (Biometrics 43, 1987) puts them
//! at no fewer than `once² / (2 · twice)`, however unevenly the games reach them.

use rustc_hash::FxHashMap;

use super::budget::too_many_positions;
use super::graph::Node;
use super::run::Run;
use crate::game::PositionError;
use crate::theory::Dice;

/// The census waits for one in so many of the positions that are allowed, so it costs a small search nothing.
const SHARE_BEFORE_CENSUS: usize = 8;
/// A game is broken off after so many tries and sightings, since it need not end.
const WORK_OF_GAME: u64 = 20_000;
const WORK_OF_ROUND: u64 = 500_000;
/// The census ends with a round in which fewer than one sighting in so many is new.
const SATURATION: usize = 3;
/// The bound must hold even if `twice` has fallen short by so many standard errors.
const CERTAINTY: f64 = 4.0;

impl Run<'_> {
    /// A search has one census, once it has met its share of the positions that it may.
    #[inline]
    pub(super) fn take_census_if_due(&mut self) -> Result<(), PositionError> {
        let Some(budget) = &self.budget else { return Ok(()) };
        let allowed = budget.positions_with_leeway();
        let is_due = self.table.seen.len() >= allowed / SHARE_BEFORE_CENSUS;
        self.uncounted.take_if(|_| is_due).map_or(Ok(()), |start| self.take_census(start, allowed))
    }

    /// Refuses the search if `start` clearly leads to more unsolved positions than `allowed`.
    fn take_census(&mut self, start: Node, allowed: usize) -> Result<(), PositionError> {
        let dice = &mut Dice::new(0);
        let mut census = Census::default();
        let mut sighted = Vec::new();
        loop {
            let known = census.games_by_node.len();
            let mut sightings = 0;
            let mut work = 0;
            while work < WORK_OF_ROUND {
                work += self.play_from(start, &mut sighted, dice)?;
                sightings += sighted.len();
                census.add_game(&mut sighted);
            }
            if census.least_positions() > allowed as f64 {
                return Err(too_many_positions());
            }
            if SATURATION * (census.games_by_node.len() - known) <= sightings {
                return Ok(());
            }
        }
    }

    /// Adds all the unsolved positions that a random game could have moved to. Returns its work.
    fn play_from(
        &mut self,
        mut node: Node,
        sighted: &mut Vec<Node>,
        dice: &mut Dice,
    ) -> Result<u64, PositionError> {
        let mut work = 0;
        while work < WORK_OF_GAME {
            work += 1 + self.expand(node, true)? + self.options.count() as u64;
            self.see_options()?;
            let before = sighted.len();
            let is_unsolved = |node: &&Node| self.table.result(**node).is_none();
            self.options.each(|leaves| sighted.extend(leaves.iter().filter(is_unsolved)));
            let Some(&next) = dice.pick(&sighted[before..]) else { break };
            node = next;
        }
        Ok(work)
    }
}

#[derive(Default)]
struct Census {
    /// How many games have sighted each position.
    games_by_node: FxHashMap<Node, u32>,
    games: u32,
    /// How many positions just one game has sighted, and just two.
    once: usize,
    twice: usize,
    /// Two games that meet share many positions, so `twice` grows in steps. These are their squares.
    variance_of_twice: f64,
    /// The most that one game has sighted, and so the largest step that may have been missed.
    largest_game: usize,
}

impl Census {
    /// Empties `sighted`.
    fn add_game(&mut self, sighted: &mut Vec<Node>) {
        sighted.sort_unstable();
        sighted.dedup();
        self.games += 1;
        self.largest_game = self.largest_game.max(sighted.len());
        let mut step = 0;
        for node in sighted.drain(..) {
            let games = self.games_by_node.entry(node).or_default();
            *games += 1;
            match games {
                1 => self.once += 1,
                2 => step += 1,
                3 => self.twice -= 1,
                _ => {}
            }
        }
        self.once -= step;
        self.twice += step;
        self.variance_of_twice += (step as f64).powi(2);
    }

    fn least_positions(&self) -> f64 {
        let margin = self.variance_of_twice.sqrt() + CERTAINTY * self.largest_game.max(1) as f64;
        let most_twice = self.twice as f64 + CERTAINTY * margin;
        let for_few_games = 1.0 - 1.0 / f64::from(self.games);
        let unseen = for_few_games * (self.once as f64).powi(2) / (2.0 * most_twice);
        self.games_by_node.len() as f64 + unseen
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// The bound after each of so many games.
    fn bounds(seed: u64, games: usize, play: impl Fn(&mut Rng) -> Vec<Node>) -> Vec<f64> {
        let rng = &mut Rng::with_seed(seed);
        let mut census = Census::default();
        let bound = |_| {
            census.add_game(&mut play(rng));
            census.least_positions()
        };
        (0..games).map(bound).collect()
    }

    #[test]
    fn the_bound_never_passes_the_number_of_positions() {
        const POSITIONS: Node = 20_000;
        let even = |rng: &mut Rng| Vec::from_iter((0..20).map(|_| rng.u32(..POSITIONS)));
        let uneven = |rng: &mut Rng| Vec::from_iter(even(rng).iter().map(|&top| rng.u32(..=top)));
        // The first move picks one of a hundred chains, which never meet.
        let in_chains = |rng: &mut Rng| Vec::from_iter((rng.u32(..100)..POSITIONS).step_by(100));
        for seed in 0..40 {
            let all =
                [bounds(seed, 300, even), bounds(seed, 300, uneven), bounds(seed, 60, in_chains)];
            let highest = all.concat().into_iter().fold(0.0, f64::max);
            assert!(highest <= f64::from(POSITIONS), "{highest} with the seed {seed}");
        }
    }

    #[test]
    fn a_twentieth_of_the_positions_shows_more_than_half_of_them() {
        let play = |rng: &mut Rng| Vec::from_iter((0..10).map(|_| rng.u32(..1_000_000)));
        let last = bounds(1, 5_000, play)[4_999];
        assert!((500_000.0..1_000_000.0).contains(&last), "{last}");
    }
}
