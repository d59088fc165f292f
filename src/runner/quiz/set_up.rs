//! Which quiz a student gets, and whether it is one that they have begun. For both hosts.

use std::collections::BTreeSet;
use std::str::FromStr;

use jiff::Timestamp;
use serde::Deserialize;

use super::QuizRun;
use crate::game::Solver;
use crate::games;
use crate::lesson::Topics;
use crate::progress::{Fact, Progress, QuizKey, Schedule, Take};
use crate::quiz::{Item, Topic, shared_quiz};
use crate::runner::{Activity, JournalKeeper};

/// The quiz that a student asks for.
#[derive(Default)]
pub struct QuizSetUp {
    /// With none, those that the student has met, and then new ones.
    pub skills: Vec<Topic>,
    /// Those that they were chosen from.
    pub topics: Topics,
    pub length: QuizLength,
    /// It asks the same questions of everyone, and puts the results into the hand-in.
    pub seed: Option<u64>,
    pub opening: QuizOpening,
}

/// What becomes of an earlier quiz with the same skills, length and seed.
#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum QuizOpening {
    /// It goes on, unless it is done.
    #[default]
    Resume,
    /// It goes on, if only to its summary.
    Revisit,
    /// A new one takes its place. A seeded quiz has to be finished once before that.
    Restart,
}

/// A number of questions that is within the limit.
#[derive(Clone, Copy)]
pub struct QuizLength(usize);

impl Default for QuizLength {
    fn default() -> Self {
        Self(10)
    }
}

impl FromStr for QuizLength {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const LONGEST: usize = 10_000;
        let count = text.parse().ok().filter(|count| (1..=LONGEST).contains(count));
        count.map(Self).ok_or_else(|| format!("a quiz has from 1 to {LONGEST} questions"))
    }
}

impl QuizSetUp {
    /// `random` tells a new quiz without a seed from the one before.
    pub fn start(
        self,
        journal: &mut impl JournalKeeper,
        now: Timestamp,
        random: u64,
        solver: &mut Solver,
    ) -> QuizRun {
        let take = self.take(random, journal);
        let progress = journal.progress();
        let mut schedule = Schedule::new(&self.skills_for(progress), progress, now);
        if self.skills.is_empty() {
            schedule = schedule.moving_on();
        }
        let shared = self.seed.map(|seed| self.deal(progress, seed, solver)).unwrap_or_default();
        let mut run = QuizRun::new(take, shared, self.topics, schedule);
        run.follow(progress);
        run
    }

    /// All the questions at once.
    pub fn deal(&self, progress: &Progress, seed: u64, solver: &mut Solver) -> Vec<(Topic, Item)> {
        shared_quiz(&self.skills_for(progress), self.length.0, seed, solver)
    }

    /// The take that goes on, or else a new one.
    fn take(&self, random: u64, journal: &mut impl JournalKeeper) -> Take {
        let progress = journal.progress();
        let is_seeded = self.seed.is_some();
        let skills = if is_seeded { self.skills_for(progress) } else { self.skills.clone() };
        let keys = BTreeSet::from_iter(skills.iter().map(|skill| skill.key().to_owned()));
        let seed = self.seed.unwrap_or(random);
        let quiz = QuizKey { seed, skills: Vec::from_iter(keys), count: self.length.0 };
        let new = Take { quiz, is_seeded };
        let earlier = if is_seeded { Some(new.clone()) } else { progress.unseeded_take(&new.quiz) };
        let going_on = earlier.filter(|take| match self.opening {
            QuizOpening::Resume => progress.open_question(take).is_some(),
            QuizOpening::Revisit => true,
            QuizOpening::Restart => false,
        });
        going_on.unwrap_or_else(|| {
            journal.record(vec![Fact::Began(new.clone())]);
            new
        })
    }

    fn skills_for(&self, progress: &Progress) -> Vec<Topic> {
        if !self.skills.is_empty() {
            return self.skills.clone();
        }
        let built_in =
            if self.seed.is_some() { games::opening_skills() } else { progress.skills_in_play() };
        built_in.into_iter().map(Topic::from).collect()
    }
}
