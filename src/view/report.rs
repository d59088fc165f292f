//! The class report, as a table and as CSV.

use std::cmp::Reverse;

use strum::VariantArray;

use super::grid::{Grid, dim, plain};
use super::phrases::counted;
use super::reply::habit;
use super::{Ink, Theme, printable};
use crate::games::notation::{excerpt, joined};
use crate::progress::{ClassReport, Grade, LessonKey, QuestionStats, Row};

const HEADER: [&str; 11] = [
    "name",
    "lesson",
    "questions",
    "unaided",
    "hinted",
    "retried",
    "revealed",
    "skipped",
    "unanswered",
    "first_try",
    "last_seen",
];
const MOST_MISSED: usize = 5;
const COMMONEST: usize = 3;

/// The five kinds of answer, and then the unanswered questions.
fn counts(row: &Row) -> impl Iterator<Item = usize> {
    let count = |kind| row.grades.iter().filter(|&grade| grade == kind).count();
    Grade::VARIANTS.iter().map(count).chain([row.questions - row.grades.len()])
}

/// A file is told apart from the built-in lesson only where the report has both.
fn lesson_namer(rows: &[Row]) -> impl Fn(&LessonKey) -> String + use<> {
    let built_in = rows.iter().filter(|row| row.lesson.built_in).map(|row| row.lesson.id.clone());
    let taken: std::collections::BTreeSet<String> = built_in.collect();
    move |key| {
        format!(
            "{}{}",
            key.id,
            if !key.built_in && taken.contains(&key.id) { " (file)" } else { "" }
        )
    }
}

/// Starts with a byte order mark, without which Excel garbles accents.
pub fn csv(report: &ClassReport) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(HEADER)?;
    let rows = report.rows();
    let lesson_name = lesson_namer(&rows);
    for row in &rows {
        let numbers = [row.questions].into_iter().chain(counts(row)).chain([row.first_try]);
        let seen = row.last_seen.map(|time| format!("{time:.0}")).unwrap_or_default();
        let names = [as_text(row.name), as_text(&lesson_name(row.lesson))];
        writer.write_record(
            names.into_iter().chain(numbers.map(|it| it.to_string())).chain([seen]),
        )?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

impl Theme {
    pub fn report(&self, report: &ClassReport) -> Vec<String> {
        let (rows, questions) = (report.rows(), report.questions());
        let lesson_name = lesson_namer(&rows);
        let mut by_lesson: Vec<&Row> = rows.iter().collect();
        by_lesson.sort_by_key(|row| row.lesson);
        let mut parts = vec![self.plain(
            &format!("Hand-ins from {}", counted(report.student_count(), "student")),
            Ink::Bold,
        )];
        for rows in by_lesson.chunk_by(|a, b| a.lesson == b.lesson) {
            let title = format!(
                "{}, {}",
                lesson_name(rows[0].lesson),
                counted(rows[0].questions, "question")
            );
            parts.push(
                [self.plain(&title, Ink::Bold), self.indent(gradebook(rows).lines(self))].concat(),
            );
        }
        let idle = joined(report.idle_students(), ", ");
        parts.extend(
            (!idle.is_empty()).then(|| self.plain(&format!("No lesson begun: {idle}"), Ink::Plain)),
        );
        let about = |it: &QuestionStats| {
            format!(
                "{}, step {} ({}): {}",
                lesson_name(it.lesson),
                it.outline.step,
                it.outline.ask,
                it.outline.about
            )
        };
        let mut missed: Vec<&QuestionStats> = questions.iter().filter(|it| it.missed > 0).collect();
        missed.sort_by_key(|it| Reverse(it.missed));
        parts.extend((!missed.is_empty()).then(|| self.plain("Missed most", Ink::Bold)));
        for stats in missed.iter().take(MOST_MISSED) {
            parts.push(self.entry(&about(stats), misses(stats)));
        }
        let written: Vec<&QuestionStats> =
            questions.iter().filter(|it| !it.sentences.is_empty()).collect();
        parts.extend((!written.is_empty()).then(|| self.plain("In their own words", Ink::Bold)));
        for stats in written {
            let quotes = stats.sentences.iter().map(|(name, text)| format!("{name}: {text}"));
            parts.push(self.entry(&about(stats), quotes.collect()));
        }
        parts.push(self.plain("Each question counts by its best result. A hand-in is evidence of practice, not proof.", Ink::Dim));
        parts.join(&String::new())
    }

    fn entry(&self, title: &str, details: Vec<String>) -> Vec<String> {
        let details = details
            .into_iter()
            .flat_map(|it| self.wrap(&self.paint(&it, Ink::Plain), "    ", "      "));
        self.plain(title, Ink::Code).into_iter().chain(details).collect()
    }
}

fn gradebook(rows: &[&Row]) -> Grid {
    let mut grid = Grid::new(1, |column| column == 0);
    grid.row(dim(HEADER[0]), HEADER[3..9].iter().map(dim));
    for row in rows {
        grid.row(
            plain(excerpt(row.name)),
            counts(row).map(|count| if count == 0 { dim(0) } else { plain(count) }),
        );
    }
    grid
}

fn misses(stats: &QuestionStats) -> Vec<String> {
    let answers = stats.wrong_answers.iter().take(COMMONEST);
    let answers = answers.map(|(answer, count)| format!("{count} answered: {answer}"));
    let habits = stats.misconceptions.iter().take(COMMONEST);
    let habits = habits.map(|&(rule, count)| format!("{count} perhaps {}", habit(rule)));
    [format!("missed by {} of {}", stats.missed, stats.tried)]
        .into_iter()
        .chain(answers)
        .chain(habits)
        .collect()
}
