//! One line of the journal. Released journals hold these names, so they must never change.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Contents, Student, Try};
use crate::lesson::Variant;

pub(super) const FORMAT: u64 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JournalEntry {
    pub format: u64,
    /// Lets merged hand-ins count each entry once.
    pub id: String,
    pub time: Timestamp,
    /// Greater than that of every entry that its writer knew of, whatever the clock said.
    #[serde(default)]
    pub order: i64,
    pub event: Fact,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fact {
    Opened {
        #[serde(flatten)]
        lesson: Contents,
        /// Whether the student starts afresh, so that earlier help with finished questions lapses.
        replay: bool,
    },
    /// The student starts a quiz on purpose, and does not just come back to it.
    Began(Take),
    /// A question of a quiz without a seed, to be asked again after a break.
    Dealt(QuestionRef),
    /// The question can now end no better than `grade`.
    Helped {
        subject: QuestionRef,
        grade: Grade,
    },
    /// An answer that is under way, to go on with after a break.
    Drafted {
        subject: QuestionRef,
        draft: AnswerDraft,
    },
    /// A line has led to another stage of its question, such as the next entry of a table.
    Advanced {
        subject: QuestionRef,
        /// How many such lines came before it.
        stage: usize,
        line: StageLine,
    },
    /// An answer that counts as a try, or a sentence, which is neither right nor wrong.
    Answered {
        subject: QuestionRef,
        answer: String,
        right: Option<bool>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        misconception: Option<String>,
    },
    Finished {
        subject: QuestionRef,
        grade: Grade,
    },
    /// What a bookmark says of a question that was finished on another computer.
    Restored {
        subject: QuestionRef,
        first: Grade,
        best: Grade,
    },
    /// An answer to homework that a bookmark has from another computer.
    Recalled {
        subject: QuestionRef,
        answer: Try,
    },
    /// A bookmark says that this built-in lesson was once done.
    Completed(LessonKey),
    /// The student reached the end of the lesson or, if it is a homework, handed it in.
    Ended(LessonKey),
    /// The student said who they are. On the page, the script keeps that instead.
    Named(Student),
    /// What stands for the student in dealing practice, until they say who they are.
    Nicknamed(String),
    /// Everything before this is forgotten.
    Reset,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnswerDraft {
    /// Where the game began, the student's side, and the moves of both sides.
    Game {
        position: String,
        side: String,
        moves: Vec<String>,
    },
    Sentence(String),
    /// What [`Fact::Advanced`] has added up to, and which position and numbers it was for.
    Stages {
        position: Option<String>,
        variant: Option<Variant>,
        lines: Vec<StageLine>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageLine {
    pub text: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_miss: bool,
}

/// A file never shares progress with a built-in lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LessonKey {
    pub id: String,
    pub built_in: bool,
}

/// All that decides the questions of a seeded quiz.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct QuizKey {
    pub seed: u64,
    pub skills: Vec<String>,
    pub count: usize,
}

/// One time through a quiz.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Take {
    /// Where the quiz has no seed, a random one tells this take from others, and the skills are
    /// those that were asked for.
    pub quiz: QuizKey,
    pub is_seeded: bool,
}

/// Which question a fact is about.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct QuestionRef {
    /// The lesson and the question's key. A quiz question has neither.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<(LessonKey, String)>,
    /// The edition of the lesson that asked the question.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edition: Option<String>,
    /// A seeded quiz, and the question's number in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quiz: Option<(QuizKey, usize)>,
    /// The same for a quiz without a seed, which no hand-in holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unseeded: Option<(QuizKey, usize)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<String>,
    /// The keyword of a question that counts towards a skill, if it is about a position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ask: Option<String>,
    /// The position of a generated question, which no lesson file holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// How the question was made for this student.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
}

/// How a question was finished, from best to worst.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    #[default]
    #[serde(alias = "written")]
    Unaided,
    Hinted,
    Retried,
    Revealed,
    Skipped,
    /// How a sentence is shown, since nobody has marked it. A hand-in says so, and the journal
    /// never does.
    #[serde(skip_deserializing)]
    Written,
    /// In a homework, the tries are used up.
    Wrong,
}

impl JournalEntry {
    /// Where it comes among the others.
    pub(super) fn place(&self) -> (i64, &str) {
        (self.order, &self.id)
    }

    /// Format 1 counts just as it was written, since its marks are in gradebooks already.
    pub(super) fn is_settled(&self) -> bool {
        self.format == 1
    }
}

impl QuestionRef {
    /// What tells the question from the others of its skill, wherever it is asked.
    pub(super) fn name(&self) -> String {
        let key = self.question.as_ref().map(|(_, key)| key);
        let about = self.position.as_ref().or(key).map_or("", String::as_str);
        format!("{} {about}", self.ask.as_deref().unwrap_or_default())
    }
}

/// Just enough of a journal line or a hand-in to tell that a newer version wrote it.
#[derive(Deserialize)]
pub(super) struct Versioned {
    pub format: u64,
}
