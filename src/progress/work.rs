//! One student's work on a lesson or a seeded quiz, merged from all of their files.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use jiff::Timestamp;

use super::examiner::Exam;
use super::matching::{assign, questions_today};
use super::{Contents, LessonKey, LessonRecord, Mark, QuestionRecord, QuizKey};
use crate::lesson::{Lesson, Outline, Step};

pub struct LessonWork {
    pub lesson: LessonKey,
    pub outline: Vec<Outline>,
    pub last_seen: Option<Timestamp>,
    pub questions: BTreeMap<String, QuestionRecord>,
    /// By question, the last sentence in each file.
    pub sentences: BTreeMap<String, Vec<String>>,
    /// Finished questions that have since been changed or removed.
    pub retired: Vec<(Outline, QuestionRecord)>,
    pub unasked: Vec<Outline>,
    /// By question, the marks that count.
    pub(super) marks: BTreeMap<String, Mark>,
    /// The instructor's lesson with this student's numbers, if the report has it.
    pub dealt: Option<Arc<Lesson>>,
}

pub struct QuizWork {
    pub quiz: QuizKey,
    /// By number, from 1.
    pub questions: BTreeMap<usize, QuestionRecord>,
}

/// One file's share of the work.
pub(super) struct FileWork<'a, T> {
    pub work: &'a T,
    /// The file's place among the student's.
    pub file: usize,
    /// Whether the files before this one were written before its progress was reset.
    pub is_after_reset: bool,
}

impl LessonWork {
    pub(super) fn of(lesson: &Contents, shares: &[FileWork<LessonRecord>]) -> Self {
        Self::examined(lesson, shares, None)
    }

    pub(super) fn examined(
        lesson: &Contents,
        shares: &[FileWork<LessonRecord>],
        mut exam: Option<&mut Exam>,
    ) -> Self {
        let mut voided = HashSet::new();
        let mut outline = lesson.questions.clone();
        let mut merged: BTreeMap<String, Merged> = BTreeMap::new();
        let mut sentences: BTreeMap<String, Vec<String>> = BTreeMap::new();
        let mut retired = Vec::new();
        for (index, share) in shares.iter().enumerate() {
            // Between two copies of a lesson in one file, only the times tell which came first.
            let is_of_next_file = shares[..index].last().is_none_or(|last| last.file != share.file);
            let is_later = share.is_after_reset && is_of_next_file;
            let (mut kept, gone) = assign(share.work.past(), &outline);
            for question in &lesson.questions {
                if let (Some(exam), Some(record)) = (&mut exam, kept.get_mut(&question.key))
                    && exam.examine(question, record)
                {
                    voided.insert(&question.key);
                }
            }
            let finished = gone.into_iter().filter(|past| past.record.best().is_some());
            retired.extend(finished.map(|past| (past.outline, past.record)));
            for (key, record) in kept {
                let written = sentences.entry(key.clone()).or_default();
                written.extend(record.sentence().map(str::to_owned));
                written.dedup();
                merged.entry(key).or_default().add(record, is_later);
            }
        }
        let mut questions = records(merged);
        // Questions that came after a student had finished a built-in lesson are not owed.
        let is_done = |record: &LessonRecord| record.stays_done || record.has_every_result();
        if lesson.key.built_in && shares.iter().any(|share| is_done(share.work)) {
            questions.retain(|key, work| work.best().is_some() || voided.contains(key));
            outline.retain(|question| questions.contains_key(&question.key));
        }
        let last_seen = shares.iter().map(|share| share.work.last_seen).max();
        let unasked = unasked(&outline, shares);
        let lesson = lesson.key.clone();
        let dealt = exam.map(|exam| exam.dealt.clone());
        Self {
            lesson,
            outline,
            last_seen,
            questions,
            sentences,
            retired,
            unasked,
            marks: BTreeMap::new(),
            dealt,
        }
    }

    /// With this student's numbers, if the report has the instructor's lesson.
    pub fn step_of(&self, question: &Outline) -> Option<&Step> {
        self.dealt.as_ref()?.steps.get(question.step - 1)
    }

    pub(super) fn retired_questions(&self) -> Vec<&Outline> {
        self.retired.iter().map(|(question, _)| question).collect()
    }
}

/// The marked questions that are in none of the student's copies of a lesson that they began.
fn unasked(outline: &[Outline], shares: &[FileWork<LessonRecord>]) -> Vec<Outline> {
    if shares.is_empty() || shares.iter().any(|share| share.work.contents.questions == outline) {
        return Vec::new();
    }
    let met = shares.iter().flat_map(|share| questions_today(&share.work.past(), outline));
    let asked: BTreeSet<&String> = met.flatten().map(|question| &question.key).collect();
    let marked = outline.iter().filter(|question| question.is_scored());
    marked.filter(|question| !asked.contains(&question.key)).cloned().collect()
}

impl QuizWork {
    pub(super) fn of(quiz: &QuizKey, shares: &[FileWork<Self>]) -> Self {
        let mut merged: BTreeMap<usize, Merged> = BTreeMap::new();
        for share in shares {
            for (&number, record) in &share.work.questions {
                merged.entry(number).or_default().add(record.clone(), share.is_after_reset);
            }
        }
        Self { quiz: quiz.clone(), questions: records(merged) }
    }
}

/// The work on one question in the files so far.
#[derive(Default)]
struct Merged {
    record: QuestionRecord,
    /// The ids of its results and answers, once a second file has some.
    results: HashSet<String>,
    answers: HashSet<String>,
}

fn records<K: Ord>(merged: BTreeMap<K, Merged>) -> BTreeMap<K, QuestionRecord> {
    merged.into_iter().map(|(key, merged)| (key, merged.record)).collect()
}

impl Merged {
    fn add(&mut self, mut new: QuestionRecord, is_after_reset: bool) {
        let Self { record: known, results, answers } = self;
        // Help with an open question stays with it, as it would have without the reset.
        if let Some(first) = new.results.first_mut().filter(|_| is_after_reset)
            && known.results.is_empty()
        {
            first.grade = first.grade.max(known.ceiling);
        }
        known.ceiling = known.ceiling.max(new.ceiling);
        merge_events(&mut known.results, new.results, results, is_after_reset, |result| {
            (result.time, &result.id)
        });
        merge_events(&mut known.answers, new.answers, answers, is_after_reset, |answer| {
            (answer.time, &answer.id)
        });
    }
}

/// A journal's order is the true one, whatever its clock said. Times only decide which of two
/// separate journals came first.
fn merge_events<T>(
    known: &mut Vec<T>,
    mut new: Vec<T>,
    seen: &mut HashSet<String>,
    is_later: bool,
    stamp: fn(&T) -> (Timestamp, &String),
) {
    if known.is_empty() {
        *known = new;
        return;
    }
    if seen.is_empty() {
        seen.extend(known.iter().map(|event| stamp(event).1.clone()));
    }
    let count = new.len();
    new.retain(|event| !seen.contains(stamp(event).1));
    seen.extend(new.iter().map(|event| stamp(event).1.clone()));
    if !is_later && new.len() == count && new.first().map(stamp) < known.first().map(stamp) {
        std::mem::swap(known, &mut new);
    }
    known.extend(new);
}
