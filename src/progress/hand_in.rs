//! The file that a student hands in. Released files hold these names, so they must never change.

use std::borrow::Cow;
use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::entry::Versioned;
use super::matching::Past;
use super::record::{Basis, Finish, QuestionRecord, Try};
use super::revision::{POWERS_TITLE, powers, revise};
use super::{
    Contents, Grade, LessonKey, LessonRecord, Progress, QuizKey, QuizWork, Reset, Student,
};
use crate::lesson::{Outline, decode};

/// Format 2 adds `id`, `resets` and `quizzes`. Format 3 calls a sentence's result `written`.
const FORMAT: u64 = 3;

const KIND: &str = "nimr hand-in";
const NOTE: &str = "This file is evidence of practice, not proof: a student can edit it.";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandIn {
    kind: String,
    format: u64,
    note: String,
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    pub exported: Timestamp,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resets: Vec<Reset>,
    lessons: Vec<HandedLesson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    quizzes: Vec<HandedQuiz>,
    /// The first line with a byte that is not Unicode, which nimr never writes.
    #[serde(skip)]
    pub stray_byte: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct HandedLesson {
    lesson: LessonKey,
    title: String,
    last_seen: Timestamp,
    questions: Vec<HandedQuestion>,
    /// The student finished this built-in lesson before it gained the questions that are open.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    done_earlier: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "FlatQuestion")]
struct HandedQuestion {
    key: String,
    /// `None` for a question that is no longer in the student's copy of the lesson.
    question: Option<Outline>,
    /// What such a question was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    was: Option<Outline>,
    #[serde(flatten)]
    work: HandedWork,
}

/// A [`HandedQuestion`] as it is read. To read through `flatten` takes twice as long.
#[derive(Deserialize)]
struct FlatQuestion {
    key: String,
    question: Option<Outline>,
    was: Option<Outline>,
    first: Option<Grade>,
    best: Option<Grade>,
    help: Option<Grade>,
    #[serde(default)]
    carried_over: bool,
    results: Box<[Finish]>,
    answers: Box<[Try]>,
}

impl From<FlatQuestion> for HandedQuestion {
    fn from(flat: FlatQuestion) -> Self {
        let FlatQuestion { key, question, was, first, best, help, carried_over, .. } = flat;
        let results = flat.results.into();
        let answers = flat.answers.into();
        let work = HandedWork { first, best, help, carried_over, results, answers };
        Self { key, question, was, work }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct HandedQuiz {
    quiz: QuizKey,
    questions: Vec<NumberedQuestion>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct NumberedQuestion {
    number: usize,
    #[serde(flatten)]
    work: HandedWork,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct HandedWork {
    first: Option<Grade>,
    best: Option<Grade>,
    /// The best result that an open question can still get.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    help: Option<Grade>,
    /// The question has been edited since some of this work.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    carried_over: bool,
    results: Vec<Finish>,
    answers: Vec<Try>,
}

impl HandIn {
    pub fn new(student: &Student, progress: &Progress, now: Timestamp) -> Self {
        Self {
            kind: KIND.to_owned(),
            format: FORMAT,
            note: NOTE.to_owned(),
            name: student.name.clone(),
            id: student.id.clone(),
            exported: now,
            resets: progress.resets.clone(),
            lessons: progress.records().map(HandedLesson::new).collect(),
            quizzes: progress.quizzes.iter().map(HandedQuiz::new).collect(),
            stray_byte: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.lessons.is_empty() && self.quizzes.is_empty()
    }

    /// The file, which is written in UTF-8.
    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key of a hand-in is text") + "\n"
    }

    /// A name that any disk allows, such as `nimr-0429-Zoë-B.json`.
    pub fn file_name(&self) -> String {
        let stem = self.student().file_stem();
        if stem.is_empty() { "nimr.json".to_owned() } else { format!("nimr-{stem}.json") }
    }

    pub fn student(&self) -> Student {
        Student::as_stated(&self.name, self.id.as_deref())
    }

    pub(super) fn event_ids(&self) -> impl Iterator<Item = &String> {
        let lessons = self.lessons.iter().flat_map(|lesson| &lesson.questions);
        let quizzes = self.quizzes.iter().flat_map(|quiz| &quiz.questions);
        let all = lessons.map(|asked| &asked.work).chain(quizzes.map(|asked| &asked.work));
        all.flat_map(|work| {
            let results = work.results.iter().map(|result| &result.id);
            results.chain(work.answers.iter().map(|answer| &answer.id))
        })
    }

    /// Puts work on release 1's course in today's terms.
    pub(super) fn revise(&mut self) {
        let split_off = Vec::from_iter(self.lessons.iter_mut().filter_map(HandedLesson::revise));
        self.lessons.extend(split_off);
    }

    /// The work, in the form in which a journal gives it.
    pub(super) fn into_records(mut self) -> (Vec<LessonRecord>, Vec<QuizWork>) {
        if self.format < 3 {
            let questions = self.lessons.iter_mut().flat_map(|lesson| &mut lesson.questions);
            for result in questions.flat_map(|asked| &mut asked.work.results) {
                result.basis = Basis::EarlierRelease;
            }
        }
        let lessons = self.lessons.into_iter().map(HandedLesson::into_record);
        let quizzes = self.quizzes.into_iter().map(HandedQuiz::into_work);
        (lessons.collect(), quizzes.collect())
    }

    /// The hand-in, or the cause and the fix.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        const AGAIN: &str = "ask for a new one from `nimr progress --export`";
        let (text, stray_byte) = as_text(bytes)?;
        let error = match serde_json::from_str::<Self>(&text) {
            Ok(hand_in) if hand_in.kind == KIND && hand_in.format <= FORMAT => {
                return Ok(Self { stray_byte, ..hand_in });
            }
            other => other.err(),
        };
        let format = serde_json::from_str(&text).map_or(0, |Versioned { format }| format);
        Err(match error {
            _ if format > FORMAT && text.contains(KIND) => format!(
                "it has format {format}, which is newer than this nimr reads: install a newer nimr"
            ),
            Some(error) if error.is_eof() => {
                format!("it is cut off at line {}: {AGAIN}", error.line())
            }
            Some(error) if text.contains(KIND) => {
                format!("it is damaged at line {}: {AGAIN}", error.line())
            }
            _ => format!("it is not a nimr hand-in: {AGAIN}"),
        })
    }
}

/// The text of a file that an editor may have saved again, and its first line that is not Unicode.
fn as_text(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<usize>), String> {
    let is_utf_16 = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    match str::from_utf8(bytes) {
        Ok(text) if text.starts_with('{') && text.trim_end().ends_with('}') => {
            Ok((text.into(), None))
        }
        Err(error) if !is_utf_16 => {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            // Where other letters are in UTF-8, to guess another encoding would garble the name.
            let is_utf_8 = bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
            let mended = String::from_utf8_lossy(bytes);
            Ok((decode(if is_utf_8 { mended.as_bytes() } else { bytes })?.into(), Some(line)))
        }
        _ => Ok((decode(bytes)?.into(), None)),
    }
}

impl HandedLesson {
    fn new(record: &LessonRecord) -> Self {
        let question = |(index, Past { outline, record, is_retired }): (usize, Past)| {
            let work = HandedWork::new(&record).shown_for(&outline);
            if is_retired {
                // A twin may have taken a retired question's key.
                let key = format!("{}~{index}", outline.key);
                HandedQuestion { key, question: None, was: Some(outline), work }
            } else {
                HandedQuestion {
                    key: outline.key.clone(),
                    question: Some(outline),
                    was: None,
                    work,
                }
            }
        };
        Self {
            lesson: record.contents.key.clone(),
            title: record.contents.title.clone(),
            last_seen: record.last_seen,
            questions: record.past().into_iter().enumerate().map(question).collect(),
            done_earlier: record.stays_done && !record.has_every_result(),
        }
    }

    /// Gives the questions today's keys. Returns those that have moved, as a lesson of their own.
    fn revise(&mut self) -> Option<Self> {
        let moved = self.questions.extract_if(.., |handed| {
            handed.question.as_mut().is_some_and(|question| revise(&self.lesson, &mut question.key))
        });
        let questions = Vec::from_iter(moved);
        (!questions.is_empty()).then(|| Self {
            lesson: powers(),
            title: POWERS_TITLE.to_owned(),
            last_seen: self.last_seen,
            questions,
            done_earlier: false,
        })
    }

    fn into_record(self) -> LessonRecord {
        let mut lesson = LessonRecord {
            contents: Contents { key: self.lesson, title: self.title, ..Contents::default() },
            stays_done: self.done_earlier,
            last_seen: self.last_seen,
            ..LessonRecord::default()
        };
        for HandedQuestion { key, question, was, work } in self.questions {
            let record = work.into_record();
            if let Some(question) = question {
                lesson.questions.insert(question.key.clone(), record);
                lesson.contents.questions.push(question);
            } else {
                let outline = was.unwrap_or_else(|| Outline::of_key(&key));
                lesson.retired.push(Past { outline, record, is_retired: true });
            }
        }
        lesson
    }
}

impl HandedQuiz {
    fn new((quiz, records): (&QuizKey, &BTreeMap<usize, QuestionRecord>)) -> Self {
        let numbered =
            |(&number, record)| NumberedQuestion { number, work: HandedWork::new(record) };
        Self { quiz: quiz.clone(), questions: records.iter().map(numbered).collect() }
    }

    fn into_work(mut self) -> QuizWork {
        self.questions.retain(|asked| (1..=self.quiz.count).contains(&asked.number));
        let records =
            self.questions.into_iter().map(|asked| (asked.number, asked.work.into_record()));
        QuizWork { quiz: self.quiz, questions: records.collect() }
    }
}

impl HandedWork {
    fn new(record: &QuestionRecord) -> Self {
        Self {
            first: record.first(),
            best: record.best(),
            help: record.help(),
            carried_over: record.is_carried_over,
            results: record.results.clone(),
            answers: record.answers.clone(),
        }
    }

    fn shown_for(mut self, question: &Outline) -> Self {
        let results = self.results.iter_mut().map(|result| &mut result.grade);
        for grade in results.chain(&mut self.first).chain(&mut self.best) {
            *grade = question.shown(*grade);
        }
        self
    }

    fn into_record(self) -> QuestionRecord {
        let Self { help, carried_over: is_carried_over, results, answers, .. } = self;
        // Release 1 wrote no `help`, but a wrong answer shows as much.
        let retried = answers.iter().any(|answer| answer.right == Some(false));
        let ceiling = help.or(retried.then_some(Grade::Retried)).unwrap_or_default();
        QuestionRecord { ceiling, is_carried_over, results, answers, ..QuestionRecord::default() }
    }
}
