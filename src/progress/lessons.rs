//! Where a student stands in each lesson of a course, and which lesson is next.

use std::collections::{BTreeMap, VecDeque};

use serde::Serialize;

use super::{Contents, Delivery, LessonKey, LessonRecord, Progress, QuestionRecord};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    New,
    Started,
    Done,
}

impl Progress {
    /// The first of the `waiting` lessons that is not done, counting from the one that was opened
    /// last. It leaves the queue, with those that it passes. Only these are asked for `contents`.
    pub fn next_lesson(
        &self,
        waiting: &mut VecDeque<LessonKey>,
        mut contents: impl FnMut(&LessonKey) -> Contents,
    ) -> Option<LessonKey> {
        let last = waiting.iter().position(|key| self.was_opened_last(key));
        waiting.rotate_left(last.unwrap_or(0));
        while let Some(key) = waiting.pop_front() {
            if self.status_of(&contents(&key)) != Status::Done {
                return Some(key);
            }
        }
        None
    }

    pub(super) fn was_opened_last(&self, key: &LessonKey) -> bool {
        self.last_opened.as_ref() == Some(key)
    }

    /// The lesson that was opened last, as it was then.
    pub fn last_lesson(&self) -> Option<&Contents> {
        Some(&self.lessons.get(self.last_opened.as_ref()?)?.contents)
    }

    /// The status of a lesson as it is today, which may differ from when it was last opened. One
    /// without questions is done once it has been read to the end.
    pub fn status_of(&self, lesson: &Contents) -> Status {
        let Some(record) = self.record_of(lesson).filter(|record| !record.is_reset) else {
            return Status::New;
        };
        if lesson.homework {
            let is_done = record.delivery() == Delivery::HandedIn;
            return if is_done { Status::Done } else { Status::Started };
        }
        let work = record.work_on(lesson);
        let finished = work.values().filter(|work| work.is_finished()).count();
        let is_done = finished == lesson.questions.len() && (finished > 0 || record.reached_end);
        let stays_done = record.stays_done && !work.values().any(|work| work.is_put_off);
        if is_done || stays_done { Status::Done } else { Status::Started }
    }

    /// The first step, counted from 0, with a game or an answer that the student has left midway.
    pub fn step_under_way(&self, lesson: &Contents) -> Option<usize> {
        let work = self.work_on(lesson);
        let mut questions = lesson.questions.iter();
        let found = questions
            .find(|question| work.get(&question.key).is_some_and(|work| work.draft.is_some()));
        found.map(|question| question.step - 1)
    }

    pub fn count_finished(&self, lesson: &Contents) -> usize {
        self.work_on(lesson).values().filter(|work| work.is_finished()).count()
    }

    /// The work on a lesson's questions, by key.
    pub fn work_on(&self, lesson: &Contents) -> BTreeMap<String, QuestionRecord> {
        self.record_of(lesson).map(|record| record.work_on(lesson)).unwrap_or_default()
    }

    /// Every lesson that the student has opened.
    pub fn records(&self) -> impl Iterator<Item = &LessonRecord> {
        self.lessons.values().chain(&self.namesakes)
    }

    /// The student's work on this lesson, in whichever edition.
    pub fn record_of(&self, lesson: &Contents) -> Option<&LessonRecord> {
        self.records_under(&lesson.key).nth(self.place_of(lesson)?)
    }

    /// The record that was worked on last under this key, or else a new one.
    pub(super) fn record_mut(&mut self, key: &LessonKey) -> &mut LessonRecord {
        let record = self.lessons.entry(key.clone()).or_default();
        record.contents.key.clone_from(key);
        record
    }

    /// Puts the record of this lesson into `lessons`, and sets another course's aside.
    pub(super) fn turn_to(&mut self, lesson: &Contents) -> &mut LessonRecord {
        let key = &lesson.key;
        let place = self.place_of(lesson);
        if place != Some(0) {
            let mut records = Vec::from_iter(self.lessons.remove(key));
            records.extend(self.namesakes.extract_if(.., |record| record.contents.key == *key));
            self.lessons.extend(place.map(|place| (key.clone(), records.remove(place))));
            self.namesakes.extend(records);
        }
        self.record_mut(key)
    }

    fn records_under(&self, key: &LessonKey) -> impl Iterator<Item = &LessonRecord> {
        let others = self.namesakes.iter().filter(move |record| record.contents.key == *key);
        self.lessons.get(key).into_iter().chain(others)
    }

    /// Of several records that fit, the one whose title and questions are just these comes first.
    fn place_of(&self, lesson: &Contents) -> Option<usize> {
        let known = || self.records_under(&lesson.key).map(|record| &record.contents);
        let is_exact =
            |known: &Contents| known.title == lesson.title && known.questions == lesson.questions;
        // A record has no title if the line that opened it is lost.
        let fits = |known: &Contents| {
            lesson.key.built_in || known.title.is_empty() || known.is_edition_of(lesson)
        };
        known().position(is_exact).or_else(|| known().position(fits))
    }
}
