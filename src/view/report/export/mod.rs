//! Filling in the gradebook that a course site exported, so that the site takes it back.

mod cells;
mod items;
mod rows;

use std::collections::BTreeMap;

use cells::Cells;
use items::{GradeItem, read_number};
use rows::{Match, Unmatched, match_rows};

use super::columns::{ScoreColumn, score_columns};
use super::spreadsheet::as_text;
use crate::progress::{ClassReport, Counting, Student};
use crate::text::{counted, excerpt, joined, listed, series};

/// Of an item that is added.
const USUAL_MAXIMUM: f64 = 100.0;
/// Canvas's mark for a student who is excused.
const EXCUSED: &str = "EX";

pub struct Filling<'a> {
    pub counting: Counting,
    /// Each is `LESSON=ITEM`, or just `ITEM` where there is one lesson.
    pub chosen_items: &'a [String],
    /// For an item whose maximum the export does not give.
    pub out_of: Option<f64>,
}

#[derive(Default)]
pub struct Filled {
    pub bytes: Vec<u8>,
    /// What went where.
    pub summary: Vec<String>,
    pub warnings: Vec<String>,
}

/// The export with the class's scores in it, or the cause and the fix.
pub fn fill(export: &[u8], report: &ClassReport, filling: &Filling) -> Result<Filled, String> {
    let mut cells = Cells::read(export)?;
    let items = GradeItem::all_in(&cells);
    let students: Vec<&Student> = report.members.iter().map(|member| &member.student).collect();
    let matches = match_rows(&cells, &items, &students);
    if students.is_empty() {
        return Err("no hand-in could be read: give those of the class".to_owned());
    }
    let unmatched = unmatched(&students, &matches);
    if !matches.iter().any(Result::is_ok) {
        let causes = unmatched.iter().map(|(whom, cause)| format!("for {whom}, {cause}"));
        return Err(format!(
            "nobody is matched ({}): export it with the student numbers, and one row for each",
            joined(causes, "; ")
        ));
    }

    let mut filled = Filled::default();
    for (whom, cause) in unmatched {
        filled.warnings.push(format!(
            "nothing is filled in for {whom}, because {cause}: enter the grade by hand"
        ));
    }
    filled.warnings.extend(unconfirmed(&students, &matches));
    let columns = score_columns(report, filling.counting);
    let targets = targets(&columns, &items, filling.chosen_items)?;

    for (column, target) in columns.iter().zip(targets) {
        let added;
        let item = match (target, &column.title) {
            (Some(item), _) => item,
            (None, Some(title)) if column.scores.iter().any(|score| score.is_begun) => {
                filled.warnings.push(format!(
                    "the export has no item called `{title}`, so one is added: to fill in another, \
                     give --column \"{}=ITEM\"",
                    column.name
                ));
                let out_of = filling.out_of.unwrap_or(USUAL_MAXIMUM);
                added = GradeItem::add(&mut cells, &as_text(title), out_of);
                &added
            }
            (None, _) => {
                filled.summary.push(format!("`{}` has no item, and is left out", column.name));
                continue;
            }
        };
        // A site would take scores out of 100 for an item out of 200, without a word.
        let maximum = item.maximum.or(filling.out_of).ok_or_else(|| {
            let name = &item.name;
            format!("it does not say what `{name}` is out of: give that, as in --out-of 100")
        })?;
        filled.fill_item(&mut cells, item, maximum, column, students.iter().copied().zip(&matches));
    }
    filled.bytes = cells.to_bytes().map_err(|error| error.to_string())?;
    Ok(filled)
}

impl Filled {
    fn fill_item<'a>(
        &mut self,
        cells: &mut Cells,
        item: &GradeItem,
        maximum: f64,
        column: &ScoreColumn,
        class: impl Iterator<Item = (&'a Student, &'a Result<Match, Unmatched>)>,
    ) {
        let mut count = 0;
        let mut replaced = Vec::new();
        let mut kept = Vec::new();
        for ((student, found), score) in class.zip(&column.scores) {
            let (Ok(Match { row, .. }), Some(percent)) = (*found, score.percent) else { continue };
            let points = (percent * maximum).round() / 100.0;
            let before = cells.get(row, item.column).into_owned();
            let earlier = read_number(&before).filter(|&earlier| earlier != points);
            if before.eq_ignore_ascii_case(EXCUSED) || earlier.is_some() && !score.is_begun {
                kept.push(format!("{student} has {before}"));
                continue;
            }
            if earlier.is_some() {
                replaced.push(format!("{student} from {before} to {points}"));
            }
            cells.set(row, item.column, &cells.number(points));
            count += 1;
        }
        let name = &item.name;
        let scores = counted(count, "score");
        self.summary.push(format!("`{}` has {scores} in `{name}`, out of {maximum}", column.name));
        if !replaced.is_empty() {
            self.warnings.push(format!("in `{name}`, grades change: {}", listed(replaced, "and")));
        }
        if !kept.is_empty() {
            self.warnings.push(format!(
                "in `{name}`, a grade stays where the student is excused or handed in nothing for \
                 it: {}",
                listed(kept, "and")
            ));
        }
    }
}

/// For each column, the item that the instructor chose, or else the one with its name or title.
fn targets<'a>(
    columns: &[ScoreColumn],
    items: &'a [GradeItem],
    chosen: &[String],
) -> Result<Vec<Option<&'a GradeItem>>, String> {
    let mut targets: Vec<Option<&GradeItem>> = vec![None; columns.len()];
    for choice in chosen {
        let (index, name) = read_choice(choice, columns)?;
        let item = only_item(items, |item| item.is_called(name))?;
        targets[index] = Some(item.ok_or_else(|| {
            let known = items.iter().filter(|item| item.is_certain);
            let known = series(known.map(|item| format!("`{}`", item.name)));
            format!("it has no item `{}`: give --column one of {known}", excerpt(name))
        })?);
    }
    for (column, target) in columns.iter().zip(&mut targets).filter(|(_, target)| target.is_none())
    {
        let names = || column.title.iter().chain([&column.name]);
        *target = only_item(items, |item| names().any(|name| item.is_called(name)))?;
    }
    let mut taken = BTreeMap::new();
    for (column, item) in columns.iter().zip(&targets) {
        let Some(item) = item else { continue };
        if let Some(other) = taken.insert(item.column, &column.name) {
            return Err(format!(
                "`{other}` and `{}` would both go into `{}`: give each its own with --column",
                column.name, item.name
            ));
        }
    }
    Ok(targets)
}

fn read_choice<'a>(choice: &'a str, columns: &[ScoreColumn]) -> Result<(usize, &'a str), String> {
    let named = columns.iter().enumerate().find_map(|(index, column)| {
        Some((index, choice.strip_prefix(&column.name)?.strip_prefix('=')?))
    });
    let lessons = columns.iter().filter(|column| column.title.is_some()).count();
    named.or((lessons == 1).then_some((0, choice))).ok_or_else(|| {
        let names = series(columns.iter().map(|column| format!("`{}`", column.name)));
        format!("--column must say what goes into it: write LESSON=ITEM, with one of {names}")
    })
}

fn only_item(
    items: &[GradeItem],
    is_meant: impl Fn(&GradeItem) -> bool,
) -> Result<Option<&GradeItem>, String> {
    match items.iter().filter(|item| is_meant(item)).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [only] => Ok(Some(only)),
        [first, second, ..] => Err(format!(
            "columns {} and {} both fit `{}`: export only one of them, or rename one",
            first.column + 1,
            second.column + 1,
            first.name
        )),
    }
}

/// The students who have no row, after each cause of that.
fn unmatched(
    students: &[&Student],
    matches: &[Result<Match, Unmatched>],
) -> Vec<(String, &'static str)> {
    let mut by_cause: BTreeMap<Unmatched, Vec<&Student>> = BTreeMap::new();
    for (&student, found) in students.iter().zip(matches) {
        if let Err(cause) = found {
            by_cause.entry(*cause).or_default().push(student);
        }
    }
    let in_words = |cause| match cause {
        Unmatched::NoNumber => "the hand-in has no student number",
        Unmatched::NoRow => "no row of the export has the number",
        Unmatched::SeveralRows => "several rows of the export have the number",
        Unmatched::SharedRow => "another hand-in has the number too",
    };
    by_cause.into_iter().map(|(cause, whom)| (listed(whom, "and"), in_words(cause))).collect()
}

/// The warning about the rows that have a student's number without their name.
fn unconfirmed(students: &[&Student], matches: &[Result<Match, Unmatched>]) -> Option<String> {
    let mut unnamed = Vec::new();
    for (student, found) in students.iter().zip(matches) {
        if let Ok(Match { has_name: false, row }) = found {
            unnamed.push(format!("{student} in row {}", row + 1));
        }
    }
    (!unnamed.is_empty()).then(|| {
        format!(
            "only the number fits, and not the name, for {}: check that the number is theirs",
            listed(unnamed, "and")
        )
    })
}
