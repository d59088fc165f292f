//! The file that a student hands in. Released files hold these names, so they must never change.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::edition::Edition;
use super::entry::Versioned;
use super::matching::Past;
use super::record::{Finish, QuestionRecord, Try};
use super::revision::revise;
use super::{Grade, LessonKey, LessonRecord, Progress, QuizKey, Reset, Student};
use crate::lesson::{Outline, decode};
use crate::text::joined;

/// Format 2 adds `id`, `resets` and `quizzes`.
const FORMAT: u64 = 2;
const LONGEST_FILE_NAME: usize = 60;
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
    pub lessons: Vec<HandedLesson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub quizzes: Vec<HandedQuiz>,
    /// The first line with a byte that is not Unicode, which nimr never writes.
    #[serde(skip)]
    pub stray_byte: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandedLesson {
    pub lesson: LessonKey,
    pub title: String,
    pub last_seen: Timestamp,
    pub questions: Vec<HandedQuestion>,
    /// The student finished this built-in lesson before it gained the questions that are open.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    done_earlier: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandedQuestion {
    pub key: String,
    /// `None` for a question that is no longer in the student's copy of the lesson.
    pub question: Option<Outline>,
    /// What such a question was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub was: Option<Outline>,
    #[serde(flatten)]
    work: HandedWork,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandedQuiz {
    pub quiz: QuizKey,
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
    results: Vec<Finish>,
    answers: Vec<Try>,
}

impl HandIn {
    pub fn new(student: &Student, progress: &Progress, now: Timestamp) -> Self {
        let Progress { quizzes, resets, .. } = progress;
        let quiz = |(quiz, questions): (&QuizKey, &BTreeMap<usize, QuestionRecord>)| {
            let questions = questions.iter().map(|(&number, record)| NumberedQuestion {
                number,
                work: HandedWork::new(record.clone()),
            });
            HandedQuiz { quiz: quiz.clone(), questions: questions.collect() }
        };
        Self {
            kind: KIND.to_owned(),
            format: FORMAT,
            note: NOTE.to_owned(),
            name: student.name.clone(),
            id: student.id.clone(),
            exported: now,
            resets: resets.clone(),
            lessons: progress
                .records()
                .map(|(key, record)| HandedLesson::new(key, record))
                .collect(),
            quizzes: quizzes.iter().map(quiz).collect(),
            stray_byte: None,
        }
    }

    /// The file, which is written in UTF-8.
    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key of a hand-in is text") + "\n"
    }

    /// A name that any disk allows, such as `nimr-0429-Zoë-B.json`.
    pub fn file_name(&self) -> String {
        let whose = format!("{} {}", self.id.as_deref().unwrap_or_default(), self.name);
        let whose: String = whose.nfc().take(LONGEST_FILE_NAME).collect();
        let words = whose.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        format!("{}.json", joined(["nimr"].into_iter().chain(words), "-"))
    }

    pub fn student(&self) -> Student {
        Student::as_stated(&self.name, self.id.as_deref())
    }

    pub(super) fn event_ids(&self) -> impl Iterator<Item = &String> {
        let in_lessons = self.lessons.iter().flat_map(|it| &it.questions).map(|it| &it.work);
        let in_quizzes = self.quizzes.iter().flat_map(|it| &it.questions).map(|it| &it.work);
        in_lessons.chain(in_quizzes).flat_map(|work| {
            work.results.iter().map(|it| &it.id).chain(work.answers.iter().map(|it| &it.id))
        })
    }

    /// Puts work on release 1's course in today's terms.
    pub(super) fn revise(&mut self) {
        let split_off = self.lessons.iter_mut().filter_map(|old| {
            let (lesson, title, questions) =
                revise(&old.lesson, &mut old.questions, |it| it.question.as_mut())?;
            let last_seen = old.last_seen;
            Some(HandedLesson { lesson, title, last_seen, questions, done_earlier: false })
        });
        let split_off: Vec<HandedLesson> = split_off.collect();
        self.lessons.extend(split_off);
    }

    /// The hand-in, or the cause and the fix.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        const AGAIN: &str = "ask for a new one from `nimr progress --export`";
        let is_known = |hand_in: &Self| hand_in.kind == KIND && hand_in.format <= FORMAT;
        // The rest is for a file that was damaged, or saved again by an editor.
        let as_written =
            str::from_utf8(bytes).ok().and_then(|text| serde_json::from_str(text).ok());
        if let Some(hand_in) = as_written.filter(is_known) {
            return Ok(hand_in);
        }
        let is_utf_16 = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        let valid = str::from_utf8(bytes).err().filter(|_| !is_utf_16).map(|it| it.valid_up_to());
        let stray_byte = valid.map(|end| bytes[..end].split(|&byte| byte == b'\n').count());
        // Where other letters are in UTF-8, to guess another encoding would garble the name.
        let is_utf_8 = !is_utf_16 && bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
        let text = match is_utf_8 {
            true => decode(String::from_utf8_lossy(bytes).as_bytes())?,
            false => decode(bytes)?,
        };
        let (format, error) = match serde_json::from_str::<Self>(&text) {
            Ok(hand_in) if is_known(&hand_in) => {
                return Ok(Self { stray_byte, ..hand_in });
            }
            Ok(other) => (other.format, None),
            Err(error) => {
                (serde_json::from_str(&text).map_or(0, |it: Versioned| it.format), Some(error))
            }
        };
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

impl HandedLesson {
    pub(super) fn new(lesson: &LessonKey, record: &LessonRecord) -> Self {
        let question = |(index, Past { outline, record, is_retired })| {
            // A twin may have taken a retired question's key.
            let (key, question, was) = match is_retired {
                true => (format!("{}~{index}", outline.key), None, Some(outline)),
                false => (outline.key.clone(), Some(outline), None),
            };
            HandedQuestion { key, question, was, work: HandedWork::new(record) }
        };
        Self {
            lesson: lesson.clone(),
            title: record.title.clone(),
            last_seen: record.last_seen,
            questions: record.past().into_iter().enumerate().map(question).collect(),
            done_earlier: record.stays_done
                && record.outline.iter().any(|it| record.best(&it.key).is_none()),
        }
    }

    pub(super) fn is_done(&self) -> bool {
        let mut asked = self.questions.iter().filter(|it| it.question.is_some()).peekable();
        self.done_earlier || (asked.peek().is_some() && asked.all(|it| !it.work.results.is_empty()))
    }

    pub(super) fn as_edition(&self) -> Edition<'_> {
        Edition { title: &self.title, path: None, questions: self.outline().collect() }
    }

    pub(super) fn outline(&self) -> impl Iterator<Item = &Outline> {
        self.questions.iter().filter_map(|it| it.question.as_ref())
    }

    pub(super) fn past(&self) -> Vec<Past> {
        let past = |it: &HandedQuestion| {
            let outline = it.question.as_ref().or(it.was.as_ref()).cloned();
            Past {
                outline: outline.unwrap_or_else(|| Outline::of_key(&it.key)),
                record: it.work.record(),
                is_retired: it.question.is_none(),
            }
        };
        self.questions.iter().map(past).collect()
    }
}

impl HandedQuiz {
    pub(super) fn records(&self) -> impl Iterator<Item = (usize, QuestionRecord)> {
        let asked = self.questions.iter().filter(|it| (1..=self.quiz.count).contains(&it.number));
        asked.map(|it| (it.number, it.work.record()))
    }
}

impl HandedWork {
    fn new(record: QuestionRecord) -> Self {
        let (first, best, help) = (record.first(), record.best(), record.help());
        Self { first, best, help, results: record.results, answers: record.answers }
    }

    fn record(&self) -> QuestionRecord {
        // Release 1 wrote no `help`, but a wrong answer shows as much.
        let retried = self.answers.iter().any(|it| it.right == Some(false));
        let ceiling = self.help.or(retried.then_some(Grade::Retried)).unwrap_or_default();
        QuestionRecord {
            ceiling,
            results: self.results.clone(),
            answers: self.answers.clone(),
            ..QuestionRecord::default()
        }
    }
}
