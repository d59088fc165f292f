//! The class report in full, for other programs.
//!
//! It is many times as long as the other reports, so it is written as it is worked out.

use std::io::{self, Write};

use jiff::Timestamp;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::credit_note;
use crate::lesson::{Outline, Points};
use crate::progress::{
    ClassReport, Classmate, Counting, Finish, Grade, LessonWork, Mark, QuestionRecord,
    QuestionStats, QuizWork, Try,
};

/// `left_out` has each file that could not be read, and why.
pub fn write_json(
    report: &ClassReport,
    left_out: &[(String, String)],
    out: &mut impl Write,
) -> io::Result<()> {
    let questions = report.questions();
    let left_out = left_out.iter().map(|(file, cause)| json!({"file": file, "cause": cause}));
    let report = ReportJson {
        students: &report.members,
        questions: questions.iter().map(across_the_class).collect(),
        warnings: report.notes.iter().map(credit_note).collect(),
        left_out: left_out.collect(),
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}

#[derive(Serialize)]
struct ReportJson<'a> {
    #[serde(serialize_with = "one_at_a_time")]
    students: &'a [Classmate],
    questions: Vec<ClassQuestion<'a>>,
    warnings: Vec<String>,
    left_out: Vec<Value>,
}

fn one_at_a_time<S: Serializer>(members: &[Classmate], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(members.iter().map(student))
}

#[derive(Serialize)]
struct StudentJson<'a> {
    id: &'a Option<String>,
    name: &'a str,
    files: &'a [String],
    resets: &'a [Timestamp],
    lessons: Vec<LessonJson<'a>>,
    quizzes: Vec<QuizJson<'a>>,
}

fn student(member: &Classmate) -> StudentJson<'_> {
    StudentJson {
        id: &member.student.id,
        name: &member.student.name,
        files: &member.files,
        resets: &member.resets,
        lessons: member.lessons.iter().map(lesson).collect(),
        quizzes: member.quizzes.iter().map(quiz).collect(),
    }
}

#[derive(Serialize)]
struct LessonJson<'a> {
    lesson: &'a str,
    built_in: bool,
    score: Option<f64>,
    best_score: Option<f64>,
    last_seen: Option<Timestamp>,
    questions: Vec<LessonQuestion<'a>>,
    retired: Vec<LessonQuestion<'a>>,
}

#[derive(Serialize)]
struct LessonQuestion<'a> {
    #[serde(flatten)]
    question: QuestionJson<'a>,
    #[serde(flatten)]
    results: Results<'a>,
    sentences: Vec<&'a str>,
    earned: Option<f64>,
    mark: Option<Value>,
}

fn mark(Mark { time, points, rubric, comment, .. }: &Mark) -> Value {
    json!({"time": time, "points": points, "rubric": rubric, "comment": comment})
}

fn lesson(work: &LessonWork) -> LessonJson<'_> {
    let questions = work.outline.iter().map(|outline| {
        let sentences = work.sentences.get(&outline.key).into_iter().flatten();
        let results = work.questions.get(&outline.key).map(results).unwrap_or_default();
        LessonQuestion {
            question: question(outline),
            results: results.shown(outline),
            sentences: sentences.map(String::as_str).collect(),
            earned: work.earned(outline, Counting::First),
            mark: work.mark(outline).map(mark),
        }
    });
    let retired = work.retired.iter().map(|(outline, record)| LessonQuestion {
        question: question(outline),
        results: results(record).shown(outline),
        sentences: Vec::from_iter(record.sentence()),
        earned: None,
        mark: None,
    });
    LessonJson {
        lesson: &work.lesson.id,
        built_in: work.lesson.built_in,
        score: work.score(Counting::First),
        best_score: work.score(Counting::Best),
        last_seen: work.last_seen,
        questions: questions.collect(),
        retired: retired.collect(),
    }
}

#[derive(Serialize)]
struct QuizJson<'a> {
    seed: u64,
    skills: &'a [String],
    count: usize,
    score: Option<f64>,
    best_score: Option<f64>,
    questions: Vec<QuizQuestion<'a>>,
}

#[derive(Serialize)]
struct QuizQuestion<'a> {
    number: usize,
    #[serde(flatten)]
    results: Results<'a>,
}

fn quiz(work: &QuizWork) -> QuizJson<'_> {
    let numbered = |(&number, record)| QuizQuestion { number, results: results(record) };
    QuizJson {
        seed: work.quiz.seed,
        skills: &work.quiz.skills,
        count: work.quiz.count,
        score: work.score(Counting::First),
        best_score: work.score(Counting::Best),
        questions: work.questions.iter().map(numbered).collect(),
    }
}

#[derive(Serialize)]
struct ClassQuestion<'a> {
    lesson: &'a str,
    built_in: bool,
    #[serde(flatten)]
    question: QuestionJson<'a>,
    tried: usize,
    missed: usize,
    wrong_answers: Vec<Value>,
    misconceptions: Vec<Value>,
}

fn across_the_class<'a>(stats: &QuestionStats<'a>) -> ClassQuestion<'a> {
    let answers = stats.wrong_answers.iter();
    let habits = stats.misconceptions.iter();
    ClassQuestion {
        lesson: &stats.lesson.id,
        built_in: stats.lesson.built_in,
        question: question(stats.outline),
        tried: stats.tried,
        missed: stats.missed,
        wrong_answers: answers
            .map(|(answer, count)| json!({"answer": answer, "students": count}))
            .collect(),
        misconceptions: habits
            .map(|(rule, count)| json!({"name": rule.name, "students": count}))
            .collect(),
    }
}

#[derive(Serialize)]
struct QuestionJson<'a> {
    key: &'a str,
    step: usize,
    ask: &'a str,
    about: &'a str,
    marked: bool,
    points: Points,
}

fn question(outline: &Outline) -> QuestionJson<'_> {
    let Outline { key, step, ask, about, .. } = outline;
    QuestionJson {
        key,
        step: *step,
        ask,
        about,
        marked: outline.is_marked(),
        points: outline.worth(),
    }
}

#[derive(Default, Serialize)]
struct Results<'a> {
    first: Option<Grade>,
    best: Option<Grade>,
    results: Vec<Finish>,
    answers: &'a [Try],
}

impl Results<'_> {
    fn shown(mut self, question: &Outline) -> Self {
        for result in &mut self.results {
            result.grade = question.shown(result.grade);
        }
        let shown = |grade| question.shown(grade);
        Self { first: self.first.map(shown), best: self.best.map(shown), ..self }
    }
}

fn results(record: &QuestionRecord) -> Results<'_> {
    Results {
        first: record.first(),
        best: record.best(),
        results: record.results.clone(),
        answers: &record.answers,
    }
}
