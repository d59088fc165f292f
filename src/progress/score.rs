//! The one rule by which results become a score from 0 to 100.

use super::record::QuestionRecord;
use super::work::{FileWork, LessonWork, QuizWork};
use super::{Contents, Grade, Progress};
use crate::lesson::{Outline, Points};
use crate::page::ResultSign;

/// Which of a question's results counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    First,
    Best,
}

impl Grade {
    pub fn credit(self) -> f64 {
        match self {
            Self::Unaided => 1.0,
            Self::Hinted | Self::Retried => 0.5,
            Self::Revealed | Self::Skipped | Self::Written | Self::Wrong => 0.0,
        }
    }

    pub fn sign(self) -> ResultSign {
        match self {
            Self::Unaided => ResultSign::Unaided,
            Self::Hinted | Self::Retried => ResultSign::Helped,
            Self::Revealed | Self::Skipped | Self::Written | Self::Wrong => ResultSign::Missed,
        }
    }
}

impl Counting {
    /// The share of its points that a judged question has earned.
    pub fn credit(self, record: &QuestionRecord) -> f64 {
        let grade = if self == Self::First { record.first() } else { record.best() };
        grade.map_or(0.0, Grade::credit)
    }
}

/// The mean of some scores, of which there are `of`, or whose weights add up to that. It is
/// rounded here, so that a gradebook and a course site show the same number.
fn share(scores: impl Iterator<Item = f64>, of: f64) -> Option<f64> {
    // An empty `sum` is -0, which prints with its sign.
    let total = scores.fold(0.0, |total, score| total + score);
    (of > 0.0).then(|| (total / of * 100.0).round() / 100.0)
}

impl Outline {
    /// A sentence is neither right nor wrong.
    pub fn is_marked(&self) -> bool {
        self.ask != "text"
    }

    pub fn worth(&self) -> Points {
        self.points.unwrap_or(if self.is_marked() { Points::ONE } else { Points::ZERO })
    }

    /// Whether it is a written answer with points, which only the instructor can give.
    pub fn needs_marker(&self) -> bool {
        !self.is_marked() && self.worth() > Points::ZERO
    }

    /// Whether the tutor or a marker scores it.
    pub fn is_scored(&self) -> bool {
        self.is_marked() || self.needs_marker()
    }

    /// What a result of this question is called.
    pub fn shown(&self, grade: Grade) -> Grade {
        if self.is_marked() || grade >= Grade::Revealed { grade } else { Grade::Written }
    }
}

impl LessonWork {
    /// The points that a question has earned. `None` for a written answer that is not marked yet.
    pub fn earned(&self, question: &Outline, counting: Counting) -> Option<f64> {
        let Some(record) = self.questions.get(&question.key) else { return Some(0.0) };
        if question.is_marked() {
            return Some(counting.credit(record) * question.worth().number());
        }
        if !question.needs_marker() || !self.has_written(question) {
            return Some(0.0);
        }
        self.mark(question)?.points.map(Points::number)
    }

    /// The gradebook's cell. `None` if there is nothing to mark, or an answer is not marked yet.
    pub fn score(&self, counting: Counting) -> Option<f64> {
        self.score_of(self.outline.iter(), counting)
    }

    /// The score of the questions that the tutor judges, which is all that a student can be told.
    pub fn judged_score(&self, counting: Counting) -> Option<f64> {
        self.score_of(self.outline.iter().filter(|question| question.is_marked()), counting)
    }

    fn score_of<'a>(
        &self,
        questions: impl Iterator<Item = &'a Outline> + Clone,
        counting: Counting,
    ) -> Option<f64> {
        let worth: Points = questions.clone().map(Outline::worth).sum();
        let earned: Option<Vec<f64>> =
            questions.map(|question| self.earned(question, counting)).collect();
        share(earned?.into_iter().map(|points| 100.0 * points), worth.number())
    }
}

impl QuizWork {
    pub fn score(&self, counting: Counting) -> Option<f64> {
        let scores = self.questions.values().map(|record| 100.0 * counting.credit(record));
        share(scores, self.quiz.count as f64)
    }
}

impl Progress {
    /// The score of the questions that the tutor judges. `None` if it judges none with points.
    pub fn score(&self, lesson: &Contents) -> Option<f64> {
        let file =
            self.record_of(lesson).map(|work| FileWork { work, file: 0, is_after_reset: false });
        LessonWork::of(lesson, file.as_slice()).judged_score(Counting::First)
    }

    /// The mean of the lessons that have something to mark. One that is not begun scores 0.
    pub fn course_score<'a>(&self, lessons: impl IntoIterator<Item = &'a Contents>) -> Option<f64> {
        let scores = lessons.into_iter().filter_map(|lesson| self.score(lesson));
        let scores: Vec<f64> = scores.collect();
        share(scores.iter().copied(), scores.len() as f64)
    }
}
