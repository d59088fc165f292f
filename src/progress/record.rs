//! A student's progress: what the fold over their journal leaves.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::entry::AnswerDraft;
use super::journal::Journal;
use super::matching::{Past, assign};
use super::takes::Takes;
use super::{Contents, Grade, Judged, LessonKey, Mastery, QuizKey, Student};
use crate::game::Misconception;
use crate::games;
use crate::lesson::{Outline, Variant};
use crate::quiz::Skill;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// Of the lessons that have one key, the one that was worked on last.
    pub lessons: BTreeMap<LessonKey, LessonRecord>,
    /// The others, which are from other courses.
    pub(super) namesakes: Vec<LessonRecord>,
    pub skills: BTreeMap<Skill, Mastery>,
    /// Those of instructors' lessons, by key.
    pub own_skills: BTreeMap<String, Mastery>,
    /// By name.
    pub misconceptions: BTreeMap<String, usize>,
    pub last_opened: Option<LessonKey>,
    /// The questions of each seeded quiz, by number.
    pub quizzes: BTreeMap<QuizKey, BTreeMap<usize, QuestionRecord>>,
    pub(super) takes: Takes,
    pub resets: Vec<Reset>,
    /// Whoever has given their number in a terminal.
    pub student: Option<Student>,
    pub nickname: Option<String>,
    /// The id of the first answer or result since the last reset.
    pub(super) first_event: Option<String>,
    /// Every edition of a lesson that was opened, by its name.
    pub(super) editions: BTreeMap<String, Contents>,
    pub(super) journal: Journal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reset {
    pub time: Timestamp,
    /// In release 2 a reset hid all work. This is the id of the first answer or result that it hid,
    /// by which an earlier hand-in is known.
    pub forgot: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct LessonRecord {
    /// The lesson, when it was last worked on.
    pub contents: Contents,
    /// It has not been opened since progress was reset.
    pub is_reset: bool,
    pub edition: String,
    /// By their keys in `contents`.
    pub questions: BTreeMap<String, QuestionRecord>,
    /// A question that has left the lesson stays here, in case it comes back.
    pub retired: Vec<Past>,
    pub reached_end: bool,
    /// Whether an answer has been given or changed since the end was last reached.
    pub has_news: bool,
    /// A built-in lesson that was once done, whatever questions a later release adds to it.
    pub stays_done: bool,
    pub last_seen: Timestamp,
}

#[derive(Clone, Debug, Default)]
pub struct QuestionRecord {
    /// The best grade that the question can get before the lesson is replayed.
    pub ceiling: Grade,
    pub results: Vec<Finish>,
    pub answers: Vec<Try>,
    pub draft: Option<AnswerDraft>,
    /// It has only been skipped, or progress was reset, so the lesson asks it again.
    pub is_put_off: bool,
    /// Some of the work was done on an edition of the question that may have had other answers.
    pub is_carried_over: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finish {
    pub id: String,
    pub time: Timestamp,
    pub grade: Grade,
    #[serde(default, skip_serializing_if = "Basis::is_answers")]
    pub basis: Basis,
}

/// What stands behind a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    #[default]
    Answers,
    /// Some of the work was done on another computer, and its answers may have stayed there.
    Bookmark,
    /// Releases 1 and 2 did not say.
    EarlierRelease,
}

impl Basis {
    fn is_answers(&self) -> bool {
        *self == Self::Answers
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Try {
    pub id: String,
    pub time: Timestamp,
    pub answer: String,
    /// `None` for a sentence, which is not marked.
    pub right: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub misconception: Option<String>,
    /// The position of a generated question.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    /// Only a report that has the lesson fills this in, and only for an answer that it can read.
    #[serde(skip)]
    pub judged: Option<Arc<Judged>>,
}

impl Progress {
    /// Whether the student has yet to open a lesson or practise a skill.
    pub fn is_new(&self) -> bool {
        self.records().all(|record| record.is_reset) && !self.has_practised()
    }

    pub fn has_practised(&self) -> bool {
        !self.skills.is_empty() || !self.own_skills.is_empty()
    }

    pub fn commonest_misconception(&self) -> Option<(&'static Misconception, usize)> {
        let counted = self
            .misconceptions
            .iter()
            .filter_map(|(name, &count)| Some((games::misconception(name)?, count)));
        counted.rev().max_by_key(|&(_, count)| count)
    }
}

impl QuestionRecord {
    pub fn is_blank(&self) -> bool {
        self.ceiling == Grade::Unaided && !self.is_tried() && self.draft.is_none()
    }

    pub fn is_tried(&self) -> bool {
        !self.results.is_empty() || !self.answers.is_empty()
    }

    /// The help already taken, if the question is still open.
    pub fn help(&self) -> Option<Grade> {
        (self.results.is_empty() && self.ceiling > Grade::Unaided).then_some(self.ceiling)
    }

    pub fn is_finished(&self) -> bool {
        !self.results.is_empty() && !self.is_put_off
    }

    pub fn first(&self) -> Option<Grade> {
        self.results.first().map(|result| result.grade)
    }

    pub fn best(&self) -> Option<Grade> {
        self.results.iter().map(|result| result.grade).min()
    }

    /// How it was finished, if it was not only skipped.
    pub fn outcome(&self) -> Option<Grade> {
        self.results.iter().map(|result| result.grade).find(|&grade| grade != Grade::Skipped)
    }

    pub fn misses(&self) -> usize {
        self.answers.iter().filter(|answer| answer.right == Some(false)).count()
    }

    /// The student's last answer to a `text` question.
    pub fn sentence(&self) -> Option<&str> {
        Some(&self.answers.iter().rfind(|answer| answer.right.is_none())?.answer)
    }
}

impl LessonRecord {
    pub fn best(&self, key: &str) -> Option<Grade> {
        self.questions.get(key)?.best()
    }

    /// Whether it has questions, and each has a result.
    pub(super) fn has_every_result(&self) -> bool {
        let questions = &self.contents.questions;
        !questions.is_empty()
            && questions.iter().rev().all(|question| self.best(&question.key).is_some())
    }

    /// Every question that the student has met: the current ones, and then the retired.
    pub(super) fn past(&self) -> Vec<Past> {
        let past = |outline: Outline, is_retired| {
            let record = self.questions.get(&outline.key).cloned().unwrap_or_default();
            Past { outline, record, is_retired }
        };
        let outline = &self.contents.questions;
        let listed: BTreeSet<&String> = outline.iter().map(|question| &question.key).collect();
        let unlisted = self.questions.keys().filter(|key| !listed.contains(key));
        let current = outline.iter().map(|outline| past(outline.clone(), false));
        let unlisted = unlisted.map(|key| past(Outline::of_key(key), true));
        current.chain(unlisted).chain(self.retired.iter().cloned()).collect()
    }

    /// The work on a lesson's questions, by key. It may be of another edition than the record's.
    pub fn work_on(&self, lesson: &Contents) -> BTreeMap<String, QuestionRecord> {
        assign(self.past(), &lesson.questions).0
    }
}
