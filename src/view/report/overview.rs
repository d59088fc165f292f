//! The class report for a person to read: who did what, and what to teach again.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{GRADES, count, lesson_namer, reset_note, tally};
use crate::lesson::Outline;
use crate::page::{Ink, Table, dim, plain};
use crate::progress::{ClassReport, Grade, QuestionRecord, QuestionStats, QuizKey, Student};
use crate::text::{counted, excerpt, joined, series, shortened};
use crate::view::Renderer;

const FOOTNOTE: &str =
    "Each question counts by its best result. A hand-in is evidence of practice, not proof.";
const MOST_MISSED: usize = 5;
const COMMONEST: usize = 3;
/// What 80 columns leave beside the counts.
const LONGEST_LABEL: usize = 26;
const SHORTEST_NAME: usize = 12;

/// A student, their results, and how many questions there were.
type StudentResults<'a> = (&'a Student, Vec<Grade>, usize);

impl Renderer {
    pub fn report(&self, report: &ClassReport) -> Vec<String> {
        let lesson_name = lesson_namer(report);
        let questions = report.questions();
        let about = |stats: &QuestionStats| {
            let Outline { step, ask, about, .. } = stats.outline;
            format!("{}, step {step} ({ask}): {about}", lesson_name(stats.lesson))
        };
        let mut missed: Vec<&QuestionStats> =
            questions.iter().filter(|stats| stats.missed > 0).collect();
        missed.sort_by_key(|stats| Reverse(stats.missed));
        let missed = missed
            .into_iter()
            .take(MOST_MISSED)
            .map(|stats| self.entry(&about(stats), misses(stats)));
        let written = questions.iter().filter(|stats| !stats.sentences.is_empty());
        let written =
            written.map(|stats| self.entry(&about(stats), quotes(stats.sentences.iter().copied())));
        let title = format!("Hand-ins from {}", counted(report.members.len(), "student"));
        let resets = report.members.iter().filter_map(reset_note);
        let resets = resets.map(|note| self.plain(&note, Ink::Plain));
        let sections = [
            self.section(&title, self.lesson_tables(report)),
            self.section("Seeded quizzes, by first results", self.quiz_tables(report)),
            self.section("Progress that was reset", resets.collect()),
            self.section("Missed most", missed.collect()),
            self.section("In their own words", written.collect()),
            self.section("No longer in the lesson", self.retired(report)),
            self.plain(FOOTNOTE, Ink::Dim),
        ];
        Vec::from_iter(sections.into_iter().filter(|lines| !lines.is_empty())).join(&String::new())
    }

    /// Nothing, if it has no parts.
    fn section(&self, title: &str, mut parts: Vec<Vec<String>>) -> Vec<String> {
        if !parts.is_empty() {
            parts.insert(0, self.plain(title, Ink::Bold));
        }
        parts.join(&String::new())
    }

    fn lesson_tables(&self, report: &ClassReport) -> Vec<Vec<String>> {
        let mut by_lesson: BTreeMap<_, Vec<StudentResults>> = BTreeMap::new();
        for row in report.rows() {
            by_lesson.entry(row.lesson).or_default().push((row.student, row.grades, row.questions));
        }
        let lesson_name = lesson_namer(report);
        let mut tables = Vec::from_iter(
            by_lesson.iter().map(|(key, lines)| self.tallies(&lesson_name(key), lines)),
        );
        let idle = joined(report.idle_students(), ", ");
        if !idle.is_empty() {
            tables.push(self.plain(&format!("No lesson begun: {idle}"), Ink::Plain));
        }
        tables
    }

    fn quiz_tables(&self, report: &ClassReport) -> Vec<Vec<String>> {
        let mut by_quiz: BTreeMap<_, Vec<StudentResults>> = BTreeMap::new();
        for member in &report.members {
            for work in &member.quizzes {
                let grades = work.questions.values().filter_map(QuestionRecord::first).collect();
                let line = (&member.student, grades, work.quiz.count);
                by_quiz.entry(&work.quiz).or_default().push(line);
            }
        }
        let title = |QuizKey { seed, skills, count }: &QuizKey| {
            format!("seed {seed}: {} on {}", counted(*count, "question"), series(skills))
        };
        by_quiz.iter().map(|(quiz, lines)| self.tallies(&title(quiz), lines)).collect()
    }

    fn tallies(&self, title: &str, lines: &[StudentResults]) -> Vec<String> {
        let mut table = Table::new(1, |column| column == 0);
        let is_given = |kind: &Grade| lines.iter().any(|(_, grades, _)| grades.contains(kind));
        let rare = Vec::from_iter([Grade::Written, Grade::Wrong].into_iter().filter(is_given));
        let columns =
            GRADES.map(str::to_owned).into_iter().chain(rare.iter().map(Grade::to_string));
        table.row(dim("name"), columns.map(dim));
        for (student, grades, questions) in lines {
            let cell = |count| if count == 0 { dim(0) } else { plain(count) };
            let others = rare.iter().map(|&kind| count(grades, kind));
            table.row(plain(label(student)), tally(grades, *questions).chain(others).map(cell));
        }
        [self.plain(title, Ink::Code), self.indent(self.table_lines(&table))].concat()
    }

    fn retired(&self, report: &ClassReport) -> Vec<Vec<String>> {
        let retired = report.retired();
        let title = format!(
            "Not counted: {} to questions that were changed or removed",
            counted(retired.len(), "answer")
        );
        let sentences =
            retired.iter().filter_map(|&(student, record)| Some((student, record.sentence()?)));
        (!retired.is_empty()).then(|| self.entry(&title, quotes(sentences))).into_iter().collect()
    }

    fn entry(&self, title: &str, details: Vec<String>) -> Vec<String> {
        let details = details
            .into_iter()
            .flat_map(|detail| self.wrap(&self.paint(&detail, Ink::Plain), "    ", "      "));
        self.plain(title, Ink::Code).into_iter().chain(details).collect()
    }
}

/// With a number to tell them by, a long name gives way, so that the table stays in one piece.
fn label(Student { name, id }: &Student) -> String {
    let Some(id) = id.as_deref().map(excerpt) else { return excerpt(name) };
    let room = LONGEST_LABEL.saturating_sub(id.chars().count() + " ()".len()).max(SHORTEST_NAME);
    if name.chars().count() > room {
        format!("{} ({id})", shortened(name, room - "...".len()))
    } else {
        format!("{name} ({id})")
    }
}

fn quotes<'a>(sentences: impl Iterator<Item = (&'a Student, &'a str)>) -> Vec<String> {
    sentences.map(|(student, text)| format!("{student}: {text}")).collect()
}

fn misses(stats: &QuestionStats) -> Vec<String> {
    let mut lines = vec![format!("missed by {} of {}", stats.missed, stats.tried)];
    for (answer, count) in stats.wrong_answers.iter().take(COMMONEST) {
        lines.push(format!("{count} answered: {answer}"));
    }
    for (rule, count) in stats.misconceptions.iter().take(COMMONEST) {
        lines.push(format!("{count} perhaps {}", rule.habit));
    }
    lines
}
