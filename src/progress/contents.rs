//! As much of a lesson as progress needs, and whether two lessons are editions of one. An id does
//! not tell, as many courses have a `week1`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Fact, LessonKey};
use crate::lesson::{Lesson, Outline, is_lesson_name};
use crate::text::folded;
use crate::theory::stable_hash;

/// Unlike a lesson, it takes no solver to have it. Journals hold these names.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Contents {
    #[serde(rename = "lesson")]
    pub key: LessonKey,
    pub title: String,
    pub questions: Vec<Outline>,
    /// The file or folder that it is run from. The built-in course, a page and a hand-in have none.
    pub path: Option<PathBuf>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub homework: bool,
}

impl Contents {
    pub fn of(key: &LessonKey, lesson: &Lesson) -> Self {
        let questions = lesson.questions().cloned().collect();
        let homework = lesson.homework.is_some();
        Self { key: key.clone(), title: lesson.title.clone(), questions, path: None, homework }
    }

    pub fn opened(self, replay: bool) -> Fact {
        Fact::Opened { lesson: self, replay }
    }

    /// A name for the lesson with just these questions.
    pub fn edition(&self) -> String {
        let text = serde_json::to_vec(&(&self.key, &self.questions)).expect("every key is text");
        format!("{:016x}", stable_hash(&text))
    }

    /// A lesson that stays in its place may change in any way. The less else it keeps of its place
    /// and title, the more it must keep of its questions.
    pub(super) fn is_edition_of(&self, other: &Self) -> bool {
        if let (Some(here), Some(there)) = (&self.path, &other.path) {
            return is_one_place(here, there)
                || (self.has_title_of(other) && self.resembles(other));
        }
        self.resembles(other)
            || (self.has_title_of(other) && (self.count_shared(other) > 0 || self.shares_id(other)))
    }

    /// Whether they share a title and half the questions of the shorter, or most of all questions.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        let shared = self.count_shared(other);
        if self.has_title_of(other) {
            2 * shared >= self.questions.len().min(other.questions.len())
        } else {
            2 * shared > self.questions.len().max(other.questions.len())
        }
    }

    pub(super) fn has_title_of(&self, other: &Self) -> bool {
        self.title == other.title || folded(&self.title) == folded(&other.title)
    }

    /// How many of these questions ask what one of the other's does, whatever their ids.
    pub(super) fn count_shared(&self, other: &Self) -> usize {
        if self.questions == other.questions {
            return self.questions.len();
        }
        let others = other.questions.iter();
        let families: HashSet<_> = others.clone().map(Outline::unnamed_family).collect();
        let topics: HashSet<_> = others.map(|question| (&question.ask, &question.about)).collect();
        let shared = self.questions.iter().filter(|question| {
            let has_family = !question.has_id() || question.unnamed_key.is_some();
            (has_family && families.contains(&question.unnamed_family()))
                || topics.contains(&(&question.ask, &question.about))
        });
        shared.count()
    }

    fn shares_id(&self, other: &Self) -> bool {
        let keys: HashSet<&String> = other.questions.iter().map(|question| &question.key).collect();
        self.questions.iter().any(|question| question.has_id() && keys.contains(&question.key))
    }
}

/// A lesson may be run alone, or with its folder.
fn is_one_place(here: &Path, there: &Path) -> bool {
    let is_in = |file: &Path, folder: &Path| is_lesson_name(file) && file.parent() == Some(folder);
    here == there || is_in(here, there) || is_in(there, here)
}
