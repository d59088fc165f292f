//! How well a student knows one skill, and when to come back to it.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};

use super::Grade;
use crate::quiz::TOP_LEVEL;

/// Unaided answers in a row that master a skill.
pub const MASTERY_STREAK: usize = 5;
/// Days until a mastered skill comes due: at first, and after each review.
const REVIEW_DAYS: [i64; 4] = [1, 3, 7, 21];

#[derive(Clone, Debug, Default)]
pub struct Mastery {
    pub finished: usize,
    /// Unaided answers in a row.
    pub streak: usize,
    /// Other questions in a row.
    pub misses: usize,
    pub level: usize,
    /// The kinds of question in the streak, by their keywords.
    pub kinds: BTreeSet<String>,
    /// When a mastered skill is next due.
    pub due: Option<Timestamp>,
    reviews: usize,
    /// The questions in the streak.
    answered: BTreeSet<String>,
    /// Open questions that have been counted as misses.
    helped: BTreeSet<String>,
}

impl Mastery {
    /// A hint or a wrong try is a miss at once, as the question may never be finished.
    pub fn note_help(&mut self, question: String) {
        if self.helped.insert(question) {
            self.miss();
        }
    }

    /// Counts a finished question. One with no name is taken to be new.
    pub fn note(
        &mut self,
        grade: Grade,
        kind: Option<&str>,
        question: Option<String>,
        time: Timestamp,
    ) {
        let was_helped = question.as_ref().is_some_and(|name| self.helped.remove(name));
        if was_helped || grade != Grade::Unaided {
            self.finished += 1;
            if !was_helped {
                self.miss();
            }
            return;
        }
        if !self.is_mastered() && question.is_some_and(|name| !self.answered.insert(name)) {
            return;
        }
        self.finished += 1;
        self.streak += 1;
        self.misses = 0;
        self.kinds.extend(kind.map(str::to_owned));
        self.level = TOP_LEVEL.min(self.level + 1);
        // An answer before the skill is due is no review: cramming does not push the date back.
        if self.streak == MASTERY_STREAK || self.is_due(time) {
            let days = REVIEW_DAYS[self.reviews.min(REVIEW_DAYS.len() - 1)];
            self.due = time.checked_add(SignedDuration::from_hours(24 * days)).ok();
            self.reviews += 1;
        }
    }

    fn miss(&mut self) {
        *self = Self {
            finished: self.finished,
            misses: self.misses + 1,
            level: self.level.saturating_sub(1),
            helped: std::mem::take(&mut self.helped),
            ..Self::default()
        };
    }

    pub fn is_met(&self) -> bool {
        self.finished + self.misses > 0
    }

    pub fn is_mastered(&self) -> bool {
        self.streak >= MASTERY_STREAK
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        self.due.is_some_and(|due| due <= now)
    }
}
