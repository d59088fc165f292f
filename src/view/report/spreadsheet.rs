//! The class report as CSV.

use std::collections::BTreeMap;

use super::columns::score_columns;
use super::{GRADES, count, lesson_namer, tally};
use crate::progress::{ClassReport, Counting, Grade, Student};
use crate::view::printable;

/// A spreadsheet splits at `;` where the comma is the decimal sign. There `12.5` is a day in May.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
}

/// One row a student and lesson.
pub fn counts(report: &ClassReport, separator: Separator) -> csv::Result<Vec<u8>> {
    let rows = report.rows();
    // Only a homework gives that result.
    let has_wrong = rows.iter().any(|row| row.grades.contains(&Grade::Wrong));
    let mut header =
        [&["name", "lesson", "questions"][..], &GRADES, &["first_try", "last_seen", "written"]]
            .concat();
    header.extend(has_wrong.then_some("wrong"));
    let lesson_name = lesson_namer(report);
    let namesakes = count_each(report.members.iter().map(|member| &member.student.name));
    // There is no column for the number, so it joins a name that is not enough.
    let name = |student: &Student| match namesakes[&student.name.to_lowercase()] {
        1 => student.name.clone(),
        _ => student.to_string(),
    };
    let rows = rows.into_iter().map(|row| {
        let grades = tally(&row.grades, row.questions);
        let numbers = [row.questions].into_iter().chain(grades).chain([row.first_try]);
        let seen = row.last_seen.map(|time| format!("{time:.0}")).unwrap_or_default();
        let written = count(&row.grades, Grade::Written).to_string();
        let names = [as_text(&name(row.student)), as_text(&lesson_name(row.lesson))];
        names
            .into_iter()
            .chain(numbers.map(|number| number.to_string()))
            .chain([seen, written])
            .chain(has_wrong.then(|| count(&row.grades, Grade::Wrong).to_string()))
            .collect()
    });
    write(&header, rows, separator)
}

/// One row a student, and one column a lesson or seeded quiz.
pub fn gradebook(
    report: &ClassReport,
    counting: Counting,
    separator: Separator,
) -> csv::Result<Vec<u8>> {
    const WHO: [&str; 2] = ["id", "name"];
    let columns = score_columns(report, counting);
    let names = columns.iter().map(|column| {
        let name = &column.name;
        let is_taken = WHO.contains(&name.to_lowercase().as_str());
        if is_taken { format!("{name} (file)") } else { as_text(name) }
    });
    let header: Vec<String> = WHO.map(str::to_owned).into_iter().chain(names).collect();
    let point = if separator == Separator::Semicolon { "," } else { "." };
    let cell = |score: Option<f64>| score.map(|score| score.to_string().replace('.', point));
    let holders = count_each(report.members.iter().filter_map(|member| member.student.id.as_ref()));
    let rows = report.members.iter().enumerate().map(|(row, member)| {
        let Student { name, id } = &member.student;
        // Moodle gives a row whose id is blank or 0 to the student of the row before, and the later
        // of two rows with one id wins. It stops the import at an id that it does not know.
        let id = match id.as_deref() {
            None | Some("0") => "no number".to_owned(),
            Some(id) if holders[&id.to_lowercase()] > 1 => format!("disputed {id}"),
            Some(id) => id.to_owned(),
        };
        let scores =
            columns.iter().map(|column| cell(column.scores[row].percent).unwrap_or_default());
        [as_text(&id), as_text(name)].into_iter().chain(scores).collect()
    });
    write(&header, rows, separator)
}

/// How often each text comes, by its lower case.
fn count_each<'a>(texts: impl Iterator<Item = &'a String>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for text in texts {
        *counts.entry(text.to_lowercase()).or_default() += 1;
    }
    counts
}

/// Starts with a byte order mark, without which Excel garbles accents.
fn write(
    header: &[impl AsRef<[u8]>],
    mut rows: impl Iterator<Item = Vec<String>>,
    separator: Separator,
) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if separator == Separator::Semicolon { b';' } else { b',' })
        .from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(header)?;
    rows.try_for_each(|row| writer.write_record(row))?;
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. A cell
/// may start after any `,` or `;`, as one that splits on the other sign overlooks the quotes.
pub(super) fn as_text(text: &str) -> String {
    let guarded = |cell: &str| {
        let start = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        format!("{}{cell}", if start.starts_with(['=', '+', '-', '@']) { "'" } else { "" })
    };
    printable(text).split_inclusive([',', ';']).map(guarded).collect()
}
