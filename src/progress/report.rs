//! A class's hand-ins, counted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::class::{Class, Classmate};
use super::record::QuestionRecord;
use super::work::LessonWork;
use super::{Counting, CreditNote, Examiner, Grade, LessonKey, Student};
use crate::game::Misconception;
use crate::games;
use crate::lesson::{Outline, Points};

pub struct ClassReport {
    pub members: Vec<Classmate>,
    /// The lessons assigned, or else all those begun.
    pub lessons: Vec<LessonKey>,
    pub titles: BTreeMap<LessonKey, String>,
    pub notes: Vec<CreditNote>,
}

pub struct Row<'a> {
    pub student: &'a Student,
    pub lesson: &'a LessonKey,
    pub questions: usize,
    /// The best result of each finished question.
    pub grades: Vec<Grade>,
    /// Questions whose first result was unaided.
    pub first_try: usize,
    pub last_seen: Option<Timestamp>,
}

pub struct QuestionStats<'a> {
    pub lesson: &'a LessonKey,
    pub outline: &'a Outline,
    /// Students who answered or finished it.
    pub tried: usize,
    /// Those of them who answered wrongly, revealed or skipped.
    pub missed: usize,
    /// Each wrong answer and how many students gave it, commonest first.
    pub wrong_answers: Vec<(&'a str, usize)>,
    pub misconceptions: Vec<(&'static Misconception, usize)>,
    /// Each student's last sentence, from each of their journals.
    pub sentences: Vec<(&'a Student, &'a str)>,
}

/// A student, their work on a question, and their sentences.
type Attempted<'a> = (&'a Student, &'a QuestionRecord, &'a [String]);

impl ClassReport {
    /// With an `examiner`, every answer is judged again.
    pub fn of(class: &Class, examiner: Option<&mut Examiner>) -> Self {
        let mut notes = Vec::new();
        let members = class.members(examiner, &mut notes);
        Self { members, lessons: class.lessons(), titles: class.titles(), notes }
    }

    /// Students whose files hold no work on any lesson.
    pub fn idle_students(&self) -> impl Iterator<Item = &Student> {
        self.members.iter().filter(|member| !member.has_begun).map(|member| &member.student)
    }

    fn cells(&self) -> impl Iterator<Item = (&Student, &LessonWork)> {
        self.members
            .iter()
            .flat_map(|member| member.lessons.iter().map(|work| (&member.student, work)))
    }

    /// Each student's score in each of `lessons`: 0 if it is not begun, and `None` if it has
    /// nothing to mark.
    pub fn scores(&self, counting: Counting) -> Vec<Vec<Option<f64>>> {
        let has_points = |question: &Outline| question.worth() > Points::ZERO;
        let marked = self.cells().filter(|(_, work)| work.outline.iter().any(has_points));
        let marked: BTreeSet<&LessonKey> = marked.map(|(_, work)| &work.lesson).collect();
        let rows = self.members.iter().map(|member| {
            let own = BTreeMap::from_iter(member.lessons.iter().map(|work| (&work.lesson, work)));
            let score = |key| match own.get(key) {
                Some(work) => work.score(counting),
                None => marked.contains(key).then_some(0.0),
            };
            self.lessons.iter().map(score).collect()
        });
        rows.collect()
    }

    /// The lessons whose marked questions are not the same for all students.
    pub fn mixed_editions(&self) -> impl Iterator<Item = CreditNote> {
        let mut editions: BTreeMap<_, BTreeSet<BTreeSet<_>>> = BTreeMap::new();
        for (_, work) in self.cells() {
            let marked = work
                .outline
                .iter()
                .filter(|question| question.is_marked())
                .map(|question| &question.key);
            editions.entry(&work.lesson).or_default().insert(marked.collect());
        }
        let mixed = editions.into_iter().filter(|(_, editions)| editions.len() > 1);
        mixed.map(|(lesson, _)| CreditNote::SeveralEditions(lesson.clone()))
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let rows = self.cells().map(|(student, work)| {
            let shown = |result: fn(&QuestionRecord) -> Option<Grade>| {
                work.outline.iter().filter_map(move |question| {
                    Some(question.shown(result(work.questions.get(&question.key)?)?))
                })
            };
            Row {
                student,
                lesson: &work.lesson,
                questions: work.outline.len(),
                grades: shown(QuestionRecord::best).collect(),
                first_try: shown(QuestionRecord::first)
                    .filter(|&grade| grade == Grade::Unaided)
                    .count(),
                last_seen: work.last_seen,
            }
        });
        rows.collect()
    }

    /// Work on questions that have since left their lesson, and whose it is.
    pub fn retired(&self) -> Vec<(&Student, &QuestionRecord)> {
        self.cells()
            .flat_map(|(student, work)| {
                work.retired.iter().map(move |(_, record)| (student, record))
            })
            .collect()
    }

    /// Every question that someone has tried, by lesson and step.
    pub fn questions(&self) -> Vec<QuestionStats<'_>> {
        let mut by_question: BTreeMap<_, (&Outline, Vec<Attempted>)> = BTreeMap::new();
        for (student, work) in self.cells() {
            for question in &work.outline {
                let record = work.questions.get(&question.key).filter(|record| record.is_tried());
                let Some(record) = record else { continue };
                // In two editions of a lesson, one key may stand for different choices.
                let wording = (question.ask == "choice").then_some(&question.about);
                let identity = (&work.lesson, &question.key, wording);
                let (_, records) = by_question.entry(identity).or_insert((question, Vec::new()));
                records.push((student, record, &work.sentences[&question.key]));
            }
        }
        let all = by_question
            .into_iter()
            .map(|((lesson, ..), (outline, records))| stats(lesson, outline, &records));
        let mut all: Vec<QuestionStats> = all.collect();
        all.sort_by_key(|stats| (stats.lesson, stats.outline.step));
        all
    }
}

fn stats<'a>(
    lesson: &'a LessonKey,
    outline: &'a Outline,
    records: &[Attempted<'a>],
) -> QuestionStats<'a> {
    let wrong = |record: &'a QuestionRecord| {
        record.answers.iter().filter(|answer| answer.right == Some(false))
    };
    let is_miss = |record: &'a QuestionRecord| {
        wrong(record).next().is_some() || record.first().is_some_and(|grade| grade > Grade::Hinted)
    };
    let all = || records.iter().map(|&(_, record, _)| record);
    // Answers to generated or varied questions are about different positions, and cannot be compared.
    let comparable = |record| {
        wrong(record).filter(|answer| answer.position.is_none() && answer.variant.is_none())
    };
    let named = commonest(all().map(|record| {
        wrong(record).filter_map(|answer| answer.misconception.as_deref()).collect()
    }));
    QuestionStats {
        lesson,
        outline,
        tried: records.len(),
        missed: all().filter(|record| is_miss(record)).count(),
        wrong_answers: commonest(
            all().map(|record| comparable(record).map(|answer| answer.answer.as_str()).collect()),
        ),
        misconceptions: named
            .into_iter()
            .filter_map(|(name, count)| Some((games::misconception(name)?, count)))
            .collect(),
        sentences: records
            .iter()
            .flat_map(|&(student, _, written)| {
                written.iter().map(move |sentence| (student, sentence.as_str()))
            })
            .collect(),
    }
}

/// How many students have each item, commonest first.
fn commonest<T: Ord>(students: impl Iterator<Item = BTreeSet<T>>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in students.flatten() {
        *counts.entry(item).or_insert(0) += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
