//! The gradebook's columns: one for each lesson, and then one for each seeded quiz.

use std::collections::BTreeSet;

use super::lesson_namer;
use crate::progress::{ClassReport, Classmate, Counting, QuizKey};

pub struct ScoreColumn {
    pub name: String,
    /// A quiz has none.
    pub title: Option<String>,
    /// In the order of the class.
    pub scores: Vec<Score>,
}

#[derive(Clone, Copy)]
pub struct Score {
    /// `None` if there is nothing to mark, or an answer is not marked yet.
    pub percent: Option<f64>,
    pub is_begun: bool,
}

pub fn score_columns(report: &ClassReport, counting: Counting) -> Vec<ScoreColumn> {
    let mut columns = lesson_columns(report, counting);
    columns.extend(quiz_columns(report, counting));
    columns
}

fn lesson_columns(report: &ClassReport, counting: Counting) -> Vec<ScoreColumn> {
    let name_of = lesson_namer(report);
    let rows = report.scores(counting);
    let columns = report.lessons.iter().enumerate().map(|(index, lesson)| {
        let scores = report.members.iter().zip(&rows).map(|(member, percents)| {
            let work = member.lessons.iter().find(|work| work.lesson == *lesson);
            let is_begun = work.is_some_and(|work| work.last_seen.is_some());
            Score { percent: percents[index], is_begun }
        });
        let title = report.titles.get(lesson).cloned();
        ScoreColumn { name: name_of(lesson), title, scores: scores.collect() }
    });
    columns.collect()
}

fn quiz_columns(report: &ClassReport, counting: Counting) -> Vec<ScoreColumn> {
    let taken = report.members.iter().flat_map(|member| &member.quizzes);
    let quizzes: BTreeSet<&QuizKey> = taken.map(|work| &work.quiz).collect();
    let columns = quizzes.iter().map(|&quiz| {
        let QuizKey { seed, skills, count } = quiz;
        let shares_seed = quizzes.iter().any(|other| other.seed == *seed && *other != quiz);
        let name = if shares_seed {
            format!("quiz {seed}: {count} of {}", skills.join(" "))
        } else {
            format!("quiz {seed}")
        };
        let score = |member: &Classmate| {
            let work = member.quizzes.iter().find(|work| work.quiz == *quiz);
            let percent = work.map_or(Some(0.0), |work| work.score(counting));
            Score { percent, is_begun: work.is_some() }
        };
        ScoreColumn { name, title: None, scores: report.members.iter().map(score).collect() }
    });
    columns.collect()
}
