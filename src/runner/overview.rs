//! How a homework stands: each question, and the whole sheet.

use crate::lesson::{Outline, Points};
use crate::progress::{AnswerDraft, Counting, Delivery, Grade, QuestionRecord, Student};

/// What an open question is worth, and what is left of it.
#[derive(Clone, Debug)]
pub struct Stakes {
    pub points: Points,
    /// `None` if there is no limit.
    pub tries_left: Option<usize>,
    pub is_halved: bool,
    pub is_written: bool,
    pub wrong_answers: Vec<String>,
}

/// The last screen of a homework.
#[derive(Clone, Debug)]
pub struct Overview {
    /// `None` in a preview.
    pub student: Option<Student>,
    pub rows: Vec<OverviewRow>,
    pub delivery: Delivery,
}

#[derive(Clone, Debug)]
pub struct OverviewRow {
    /// The author's text, or else what the question is about.
    pub about: String,
    pub points: Points,
    pub state: QuestionState,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuestionState {
    Open {
        misses: usize,
    },
    Closed {
        grade: Grade,
        earned: f64,
    },
    HalfWritten {
        words: usize,
    },
    Written {
        words: usize,
    },
    /// A course site's bookmark had no room for the text.
    WrittenElsewhere,
}

impl QuestionState {
    pub(super) fn of(question: &Outline, work: &QuestionRecord) -> Self {
        let count = |text: &str| text.split_whitespace().count();
        match (work.outcome(), &work.draft, work.sentence()) {
            (Some(grade), ..) if question.is_marked() => {
                let earned = Counting::First.credit(work) * question.worth().number();
                Self::Closed { grade, earned }
            }
            (_, Some(AnswerDraft::Sentence(text)), _) => Self::HalfWritten { words: count(text) },
            (_, _, Some(text)) => Self::Written { words: count(text) },
            (Some(_), ..) => Self::WrittenElsewhere,
            (None, ..) => Self::Open { misses: work.misses() },
        }
    }

    /// Whether the student has yet to finish with it.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open { .. } | Self::HalfWritten { .. })
    }
}
