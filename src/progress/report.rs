//! A class's hand-ins, merged and counted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use unicode_normalization::UnicodeNormalization;

use super::hand_in::HandedLesson;
use super::record::QuestionRecord;
use super::{Grade, HandIn, LessonKey};
use crate::games::notation::one_line;
use crate::lesson::{Lesson, Outline};
use crate::tutor::Misconception;

#[derive(Default)]
pub struct ClassReport {
    /// By name, in lower case.
    students: BTreeMap<String, Student>,
    /// The instructor's own lessons, if the report is about those alone.
    assigned: Vec<(LessonKey, Vec<Outline>)>,
}

#[derive(Default)]
struct Student {
    name: String,
    lessons: BTreeMap<LessonKey, Work>,
}

/// One student's work on one lesson, from all of their files.
#[derive(Default)]
struct Work {
    outline: Vec<Outline>,
    last_seen: Option<Timestamp>,
    questions: BTreeMap<String, QuestionRecord>,
}

pub struct Row<'a> {
    pub name: &'a str,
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
    pub misconceptions: Vec<(Misconception, usize)>,
    /// Each student's name and last sentence.
    pub sentences: Vec<(&'a str, &'a str)>,
}

impl ClassReport {
    pub fn assign(&mut self, key: LessonKey, lesson: &Lesson) {
        self.assigned.push((key, lesson.questions().cloned().collect()));
    }

    pub fn add(&mut self, hand_in: HandIn) {
        let name: String = one_line(&hand_in.name).nfc().collect();
        let student = self.students.entry(name.to_lowercase()).or_default();
        if student.name.is_empty() {
            student.name = name;
        }
        for lesson in hand_in.lessons {
            student.lessons.entry(lesson.lesson.clone()).or_default().merge(lesson);
        }
    }

    pub fn student_count(&self) -> usize {
        self.students.len()
    }

    /// Students whose files hold no work on any lesson.
    pub fn idle_students(&self) -> impl Iterator<Item = &str> {
        self.students.values().filter(|it| it.lessons.is_empty()).map(|it| it.name.as_str())
    }

    /// Each student's lessons: those assigned, or else those begun.
    fn cells(&self) -> impl Iterator<Item = (&Student, &LessonKey, &[Outline], Option<&Work>)> {
        self.students.values().flat_map(|student| {
            let begun = student.lessons.iter().filter(|_| self.assigned.is_empty());
            let lessons = begun.map(|(key, work)| (key, &work.outline));
            let lessons = lessons.chain(self.assigned.iter().map(|(key, outline)| (key, outline)));
            lessons.map(move |(key, outline)| (student, key, &outline[..], student.work_on(key)))
        })
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let rows = self.cells().map(|(student, lesson, outline, work)| {
            let records = outline.iter().filter_map(|it| work?.questions.get(&it.key));
            Row {
                name: &student.name,
                lesson,
                questions: outline.len(),
                grades: records.clone().filter_map(QuestionRecord::best).collect(),
                first_try: records.filter(|it| it.first() == Some(Grade::Unaided)).count(),
                last_seen: work.and_then(|work| work.last_seen),
            }
        });
        rows.collect()
    }

    /// Work on questions that have since left their lesson, with each student's name.
    pub fn retired(&self) -> Vec<(&str, &QuestionRecord)> {
        let retired = self.cells().flat_map(|(student, _, outline, work)| {
            let current: BTreeSet<&String> = outline.iter().map(|question| &question.key).collect();
            let records = work.into_iter().flat_map(|work| &work.questions);
            let gone = records
                .filter(move |(key, record)| !current.contains(key) && !record.results.is_empty());
            gone.map(|(_, record)| (student.name.as_str(), record))
        });
        retired.collect()
    }

    /// Every question that someone has tried, by lesson and step.
    pub fn questions(&self) -> Vec<QuestionStats<'_>> {
        let mut by_question: BTreeMap<_, (&Outline, Vec<(&str, &QuestionRecord)>)> =
            BTreeMap::new();
        for (student, lesson, outline, work) in self.cells() {
            for question in outline {
                let record = work.and_then(|work| work.questions.get(&question.key));
                if let Some(record) = record.filter(|it| it.results.len() + it.answers.len() > 0) {
                    let (_, records) = by_question
                        .entry((lesson, &question.key))
                        .or_insert((question, Vec::new()));
                    records.push((&student.name, record));
                }
            }
        }
        let all = by_question
            .into_iter()
            .map(|((lesson, _), (outline, records))| stats(lesson, outline, &records));
        let mut all: Vec<QuestionStats> = all.collect();
        all.sort_by_key(|stats| (stats.lesson, stats.outline.step));
        all
    }
}

impl Student {
    /// An instructor's folder may hold the files of the built-in lessons.
    fn work_on(&self, key: &LessonKey) -> Option<&Work> {
        let built_in = || LessonKey { built_in: true, ..key.clone() };
        self.lessons.get(key).or_else(|| self.lessons.get(&built_in()))
    }
}

impl Work {
    fn merge(&mut self, lesson: HandedLesson) {
        let is_newest = self.last_seen <= Some(lesson.last_seen);
        if is_newest {
            (self.outline, self.last_seen) = (Vec::new(), Some(lesson.last_seen));
        }
        for question in lesson.questions {
            self.outline.extend(question.question.filter(|_| is_newest));
            let record = self.questions.entry(question.key).or_default();
            merge_events(&mut record.results, question.results, |it| (it.time, &it.id));
            merge_events(&mut record.answers, question.answers, |it| (it.time, &it.id));
        }
    }
}

fn merge_events<T>(known: &mut Vec<T>, new: Vec<T>, stamp: impl Fn(&T) -> (Timestamp, &String)) {
    if known.is_empty() {
        *known = new;
        return;
    }
    known.extend(new);
    known.sort_by(|a, b| stamp(a).cmp(&stamp(b)));
    known.dedup_by(|a, b| stamp(a) == stamp(b));
}

fn stats<'a>(
    lesson: &'a LessonKey,
    outline: &'a Outline,
    records: &[(&'a str, &'a QuestionRecord)],
) -> QuestionStats<'a> {
    let wrong =
        |record: &'a QuestionRecord| record.answers.iter().filter(|it| it.right == Some(false));
    let is_miss = |record: &'a QuestionRecord| {
        wrong(record).next().is_some() || record.first().is_some_and(|grade| grade > Grade::Hinted)
    };
    let all = || records.iter().map(|&(_, record)| record);
    // Answers to generated questions are about different positions, and cannot be compared.
    let comparable = |record| wrong(record).filter(|it| it.position.is_none());
    QuestionStats {
        lesson,
        outline,
        tried: records.len(),
        missed: all().filter(|record| is_miss(record)).count(),
        wrong_answers: commonest(
            all().map(|record| comparable(record).map(|it| it.answer.as_str()).collect()),
        ),
        misconceptions: commonest(
            all().map(|record| wrong(record).filter_map(|it| it.misconception).collect()),
        ),
        sentences: records
            .iter()
            .filter_map(|&(name, record)| Some((name, record.sentence()?)))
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
