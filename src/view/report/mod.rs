//! The class report: as an overview, as CSV, as JSON and as web pages.

mod columns;
mod export;
mod findings;
mod json;
mod notes;
mod overview;
mod pages;
mod spreadsheet;

use std::collections::BTreeSet;

pub use export::{Filling, fill};
pub use json::write_json;
pub use notes::{credit_note, reset_note};
pub use pages::{class_page, feedback_page};
pub use spreadsheet::{Separator, counts, gradebook};

use crate::progress::{ClassReport, Grade, LessonKey};

/// The columns of a [`tally`].
const GRADES: [&str; 6] = ["unaided", "hinted", "retried", "revealed", "skipped", "unanswered"];

fn tally(grades: &[Grade], questions: usize) -> impl Iterator<Item = usize> {
    let marked = [Grade::Unaided, Grade::Hinted, Grade::Retried, Grade::Revealed, Grade::Skipped];
    marked.map(|kind| count(grades, kind)).into_iter().chain([questions - grades.len()])
}

fn count(grades: &[Grade], kind: Grade) -> usize {
    grades.iter().filter(|&&grade| grade == kind).count()
}

/// A file is told apart from the built-in lesson only where the report has both.
fn lesson_namer(report: &ClassReport) -> impl Fn(&LessonKey) -> String {
    let built_in = report.lessons.iter().filter(|lesson| lesson.built_in).map(|lesson| &lesson.id);
    let taken: BTreeSet<&String> = built_in.collect();
    move |key| {
        if !key.built_in && taken.contains(&key.id) {
            format!("{} (file)", key.id)
        } else {
            key.id.clone()
        }
    }
}
