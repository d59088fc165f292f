//! A student's progress: what the fold over their journal leaves.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::entry::Draft;
use super::journal::Journal;
use super::matching::{Past, assign};
use super::{Contents, Grade, LessonKey, Mastery, Opening, QuizKey};
use crate::game::Misconception;
use crate::games;
use crate::lesson::Outline;
use crate::quiz::Skill;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// Of the lessons that have one key, the one that was worked on last.
    pub lessons: BTreeMap<LessonKey, LessonRecord>,
    /// The others, which are from other courses.
    pub(super) namesakes: Vec<(LessonKey, LessonRecord)>,
    pub skills: BTreeMap<Skill, Mastery>,
    /// By name.
    pub misconceptions: BTreeMap<String, usize>,
    /// The lesson that was opened last, and the file or folder that it was run from.
    pub last_opened: Option<(LessonKey, Option<PathBuf>)>,
    /// The questions of each seeded quiz, by number.
    pub quizzes: BTreeMap<QuizKey, BTreeMap<usize, QuestionRecord>>,
    pub resets: Vec<Reset>,
    /// The id of the first answer or result since the last reset.
    pub(super) first_event: Option<String>,
    /// Every edition of a lesson that was opened, by its name.
    pub(super) editions: BTreeMap<String, Opening>,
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
    pub title: String,
    pub path: Option<PathBuf>,
    /// It has not been opened since progress was reset.
    pub is_reset: bool,
    /// The questions, when the lesson was last worked on.
    pub outline: Vec<Outline>,
    pub edition: String,
    /// By their keys in `outline`.
    pub questions: BTreeMap<String, QuestionRecord>,
    /// A question that has left the lesson stays here, in case it comes back.
    pub retired: Vec<Past>,
    pub reached_end: bool,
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
    pub draft: Option<Draft>,
    /// It has only been skipped, or progress was reset, so the lesson asks it again.
    pub is_put_off: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finish {
    pub id: String,
    pub time: Timestamp,
    pub grade: Grade,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Status {
    New,
    Started,
    Done,
}

impl Progress {
    /// The status of a lesson as it is today, which may differ from when it was last opened.
    pub fn status_of(&self, lesson: &Contents) -> Status {
        self.record_of(lesson).map_or(Status::New, |record| record.status(lesson.questions.iter()))
    }

    /// Whether the student has yet to open a lesson or practise a skill.
    pub fn is_new(&self) -> bool {
        self.records().all(|(_, record)| record.is_reset) && self.skills.is_empty()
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

    /// The student's last answer to a `text` question.
    pub fn sentence(&self) -> Option<&str> {
        Some(&self.answers.iter().rfind(|answer| answer.right.is_none())?.answer)
    }
}

impl LessonRecord {
    pub fn best(&self, key: &str) -> Option<Grade> {
        self.questions.get(key)?.best()
    }

    pub fn ceiling(&self, key: &str) -> Grade {
        self.questions.get(key).map(|question| question.ceiling).unwrap_or_default()
    }

    /// Every question that the student has met: the current ones, and then the retired.
    pub(super) fn past(&self) -> Vec<Past> {
        let past = |outline: Outline, is_retired| {
            let record = self.questions.get(&outline.key).cloned().unwrap_or_default();
            Past { outline, record, is_retired }
        };
        let listed: BTreeSet<&String> = self.outline.iter().map(|question| &question.key).collect();
        let unlisted = self.questions.keys().filter(|key| !listed.contains(key));
        let current = self.outline.iter().map(|outline| past(outline.clone(), false));
        let unlisted = unlisted.map(|key| past(Outline::of_key(key), true));
        current.chain(unlisted).chain(self.retired.iter().cloned()).collect()
    }

    /// The work on these questions, by key. They may be of another edition than the record's.
    pub fn work_on<'a>(
        &self,
        questions: impl Iterator<Item = &'a Outline>,
    ) -> BTreeMap<String, QuestionRecord> {
        assign(self.past(), &Vec::from_iter(questions.cloned())).0
    }

    pub fn count_finished<'a>(&self, questions: impl Iterator<Item = &'a Outline>) -> usize {
        self.work_on(questions).values().filter(|work| work.is_finished()).count()
    }

    /// A lesson without questions is done once it has been read to the end.
    pub fn status<'a>(&self, questions: impl Iterator<Item = &'a Outline>) -> Status {
        if self.is_reset {
            return Status::New;
        }
        let questions: Vec<&Outline> = questions.collect();
        let work = self.work_on(questions.iter().copied());
        let finished = work.values().filter(|work| work.is_finished()).count();
        let is_done = finished == questions.len() && (finished > 0 || self.reached_end);
        let stays_done = self.stays_done && !work.values().any(|work| work.is_put_off);
        if is_done || stays_done { Status::Done } else { Status::Started }
    }
}
