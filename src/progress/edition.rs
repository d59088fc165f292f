//! Whether two lessons are editions of one. An id does not tell, as many courses have a `week1`.

use std::collections::HashSet;
use std::path::Path;

use super::{Contents, LessonKey, LessonRecord, Progress};
use crate::lesson::{Outline, is_lesson_name};
use crate::text::folded;

/// What a lesson is known by, beside its id.
pub(super) struct Edition<'a> {
    pub title: &'a str,
    /// The file or folder that it was run from. A page and a hand-in do not say.
    pub path: Option<&'a Path>,
    pub questions: Vec<&'a Outline>,
}

impl Edition<'_> {
    /// A lesson that stays in its place may change in any way. The less else it keeps of its place
    /// and title, the more it must keep of its questions.
    pub fn is_of_one_lesson_with(&self, other: &Edition) -> bool {
        match (self.path, other.path) {
            (Some(here), Some(there)) => {
                is_one_place(here, there) || (self.has_title_of(other) && self.resembles(other))
            }
            _ if self.has_title_of(other) => {
                self.resembles(other) || self.count_shared(other) > 0 || self.shares_id(other)
            }
            _ => self.resembles(other),
        }
    }

    /// Whether they share a title and half the questions of the shorter, or most of all questions.
    pub fn resembles(&self, other: &Edition) -> bool {
        let shared = self.count_shared(other);
        if self.has_title_of(other) {
            2 * shared >= self.questions.len().min(other.questions.len())
        } else {
            2 * shared > self.questions.len().max(other.questions.len())
        }
    }

    pub fn has_title_of(&self, other: &Edition) -> bool {
        self.title == other.title || folded(self.title) == folded(other.title)
    }

    /// How many of these questions ask what one of the other's does, whatever their ids.
    pub fn count_shared(&self, other: &Edition) -> usize {
        if self.questions == other.questions {
            return self.questions.len();
        }
        let others = other.questions.iter();
        let families: HashSet<_> =
            others.clone().map(|question| question.unnamed_family()).collect();
        let topics: HashSet<_> = others.map(|question| (&question.ask, &question.about)).collect();
        let shared = self.questions.iter().filter(|question| {
            let has_family = !question.has_id() || question.unnamed_key.is_some();
            (has_family && families.contains(&question.unnamed_family()))
                || topics.contains(&(&question.ask, &question.about))
        });
        shared.count()
    }

    fn shares_id(&self, other: &Edition) -> bool {
        let keys: HashSet<&String> = other.questions.iter().map(|question| &question.key).collect();
        self.questions.iter().any(|question| question.has_id() && keys.contains(&question.key))
    }
}

/// A lesson may be run alone, or with its folder.
fn is_one_place(here: &Path, there: &Path) -> bool {
    let is_in = |file: &Path, folder: &Path| is_lesson_name(file) && file.parent() == Some(folder);
    here == there || is_in(here, there) || is_in(there, here)
}

impl Contents {
    pub(super) fn as_edition(&self) -> Edition<'_> {
        let questions = self.questions.iter().collect();
        Edition { title: &self.title, path: self.path.as_deref(), questions }
    }
}

impl LessonRecord {
    fn is_about(&self, key: &LessonKey, lesson: &Edition) -> bool {
        let questions = self.outline.iter().collect();
        let own = Edition { title: &self.title, path: self.path.as_deref(), questions };
        // A record has no title if the line that opened it is lost.
        key.built_in || self.title.is_empty() || own.is_of_one_lesson_with(lesson)
    }
}

impl Progress {
    /// Every lesson that the student has opened.
    pub fn records(&self) -> impl Iterator<Item = (&LessonKey, &LessonRecord)> {
        self.lessons.iter().chain(self.namesakes.iter().map(|(key, record)| (key, record)))
    }

    /// The student's work on this lesson, in whichever edition.
    pub fn record_of(&self, lesson: &Contents) -> Option<&LessonRecord> {
        let place = self.place_of(&lesson.key, &lesson.as_edition())?;
        self.records_under(&lesson.key).nth(place)
    }

    /// Makes `lessons[key]` the record of this lesson, and sets another course's aside.
    pub(super) fn turn_to(&mut self, key: &LessonKey, lesson: &Edition) -> &mut LessonRecord {
        let place = self.place_of(key, lesson);
        if place != Some(0) {
            let others = self.namesakes.extract_if(.., |(other, _)| other == key);
            let others = Vec::from_iter(others.map(|(_, record)| record));
            let mut records = Vec::from_iter(self.lessons.remove(key).into_iter().chain(others));
            let own = place.map(|place| records.remove(place)).unwrap_or_default();
            self.lessons.insert(key.clone(), own);
            self.namesakes.extend(records.into_iter().map(|record| (key.clone(), record)));
        }
        self.lessons.entry(key.clone()).or_default()
    }

    fn records_under(&self, key: &LessonKey) -> impl Iterator<Item = &LessonRecord> {
        let others = self.namesakes.iter().filter(move |(other, _)| other == key);
        self.lessons.get(key).into_iter().chain(others.map(|(_, record)| record))
    }

    /// Of several records that fit, the one whose title and questions are just these comes first.
    fn place_of(&self, key: &LessonKey, lesson: &Edition) -> Option<usize> {
        let is_exact = |record: &LessonRecord| {
            record.title == lesson.title
                && record.outline.iter().eq(lesson.questions.iter().copied())
        };
        let exact = self.records_under(key).position(is_exact);
        exact.or_else(|| self.records_under(key).position(|record| record.is_about(key, lesson)))
    }
}
