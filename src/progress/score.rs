//! The one rule by which results become a score from 0 to 100.

use super::record::QuestionRecord;
use super::work::{FileWork, LessonWork, QuizWork};
use super::{Contents, Grade, Progress};
use crate::lesson::Outline;

/// Which of a question's results counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    First,
    Best,
}

impl Grade {
    fn credit(self) -> f64 {
        match self {
            Self::Unaided => 1.0,
            Self::Hinted | Self::Retried => 0.5,
            Self::Revealed | Self::Skipped | Self::Written => 0.0,
        }
    }
}

impl Counting {
    /// `None` if there is nothing to mark.
    fn score<'a>(self, work: impl Iterator<Item = &'a QuestionRecord>, of: usize) -> Option<f64> {
        let grades = work
            .filter_map(|record| if self == Self::First { record.first() } else { record.best() });
        share(grades.map(|grade| 100.0 * grade.credit()), of)
    }
}

/// Rounded here, so that a gradebook and a course site show the same number.
fn share(points: impl Iterator<Item = f64>, of: usize) -> Option<f64> {
    // An empty `sum` is -0, which prints with its sign.
    let total = points.fold(0.0, |total, points| total + points);
    (of > 0).then(|| (total / of as f64 * 100.0).round() / 100.0)
}

impl Outline {
    /// A sentence is neither right nor wrong.
    pub fn is_marked(&self) -> bool {
        self.ask != "text"
    }

    /// What a result of this question is called.
    pub fn shown(&self, grade: Grade) -> Grade {
        if self.is_marked() || grade >= Grade::Revealed { grade } else { Grade::Written }
    }
}

impl LessonWork {
    pub fn score(&self, counting: Counting) -> Option<f64> {
        let marked = self.outline.iter().filter(|question| question.is_marked());
        counting.score(
            marked.clone().filter_map(|question| self.questions.get(&question.key)),
            marked.count(),
        )
    }
}

impl QuizWork {
    pub fn score(&self, counting: Counting) -> Option<f64> {
        counting.score(self.questions.values(), self.quiz.count)
    }
}

impl Progress {
    /// The cell that a hand-in would get in the gradebook. `None` if there is nothing to mark.
    pub fn score(&self, lesson: &Contents) -> Option<f64> {
        let file =
            self.record_of(lesson).map(|work| FileWork { work, file: 0, is_after_reset: false });
        LessonWork::of(lesson, file.as_slice()).score(Counting::First)
    }

    /// The mean of the lessons that have something to mark. One that is not begun scores 0.
    pub fn course_score<'a>(&self, lessons: impl IntoIterator<Item = &'a Contents>) -> Option<f64> {
        let scores = lessons.into_iter().filter_map(|lesson| self.score(lesson));
        let scores: Vec<f64> = scores.collect();
        share(scores.iter().copied(), scores.len())
    }
}
