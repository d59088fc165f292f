//! As much of a lesson as progress needs. Unlike the lesson, it takes no solver to have it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Fact, LessonKey, Opening};
use crate::lesson::{Lesson, Outline};

#[derive(Clone, Serialize, Deserialize)]
pub struct Contents {
    pub key: LessonKey,
    pub title: String,
    pub questions: Vec<Outline>,
    /// The file or folder that it is run from.
    #[serde(skip)]
    pub path: Option<PathBuf>,
}

impl Contents {
    pub fn of(key: &LessonKey, lesson: &Lesson) -> Self {
        let questions = lesson.questions().cloned().collect();
        Self { key: key.clone(), title: lesson.title.clone(), questions, path: None }
    }

    pub fn opened(self, path: Option<PathBuf>, replay: bool) -> Fact {
        let Self { key, title, questions, .. } = self;
        Fact::Opened(Opening { lesson: key, title, questions, path, replay })
    }
}
