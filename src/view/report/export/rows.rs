//! Which row of an export is which student's.
//!
//! Each site, language and university has its own header for student numbers, so their column is
//! found by what it holds. A number in any other column, such as a login or the site's own id,
//! counts only where the row has the student's name too.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::cells::Cells;
use super::items::GradeItem;
use crate::progress::{Student, bare_number, rank_of_number_heading};
use crate::text::folded;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unmatched {
    NoNumber,
    NoRow,
    SeveralRows,
    SharedRow,
}

#[derive(Clone, Copy)]
pub struct Match {
    pub row: usize,
    pub has_name: bool,
}

/// A cell that holds a student's number.
#[derive(Clone, Copy)]
struct Sighting {
    at: Match,
    column: usize,
    /// A spreadsheet drops the zero of `0429`.
    has_same_zeros: bool,
}

pub fn match_rows(
    cells: &Cells,
    items: &[GradeItem],
    students: &[&Student],
) -> Vec<Result<Match, Unmatched>> {
    let sightings = sightings(cells, items, students);
    let number_column = number_column(cells, &sightings);
    let matches = students.iter().zip(&sightings).map(|(student, sightings)| {
        student.id.as_ref().ok_or(Unmatched::NoNumber)?;
        best_row(sightings, number_column)
    });
    let matches: Vec<_> = matches.collect();

    let mut claims: HashMap<usize, Vec<Match>> = HashMap::new();
    for &found in matches.iter().flatten() {
        claims.entry(found.row).or_default().push(found);
    }
    let unless_shared = |found: Match| {
        let rivals = &claims[&found.row];
        let named = rivals.iter().filter(|rival| rival.has_name).count();
        let is_theirs = rivals.len() == 1 || found.has_name && named == 1;
        if is_theirs { Ok(found) } else { Err(Unmatched::SharedRow) }
    };
    matches.into_iter().map(|found| found.and_then(unless_shared)).collect()
}

fn best_row(sightings: &[Sighting], number_column: Option<usize>) -> Result<Match, Unmatched> {
    let weight = |seen: &Sighting| {
        (seen.at.has_name, Some(seen.column) == number_column && seen.has_same_zeros)
    };
    let best = sightings.iter().max_by_key(|seen| weight(seen));
    let best = best.filter(|seen| weight(seen) != (false, false)).ok_or(Unmatched::NoRow)?;
    let has_rival =
        sightings.iter().any(|seen| weight(seen) == weight(best) && seen.at.row != best.at.row);
    if has_rival { Err(Unmatched::SeveralRows) } else { Ok(best.at) }
}

/// For each student, where their number stands.
fn sightings(cells: &Cells, items: &[GradeItem], students: &[&Student]) -> Vec<Vec<Sighting>> {
    let first_grade = items.iter().find(|item| item.is_certain && item.column > 1);
    let columns = 0..first_grade.map_or(cells.width(), |item| item.column);
    let mut places: HashMap<String, Vec<(usize, usize)>> = HashMap::new();
    let mut words = vec![BTreeSet::new(); cells.height()];
    for (row, words) in words.iter_mut().enumerate().skip(1) {
        for column in columns.clone() {
            let cell = cells.get(row, column);
            let number = as_number(&cell).trim_start_matches('0').to_owned();
            places.entry(number).or_default().push((row, column));
            words.extend(words_of(&cell));
        }
    }
    places.remove("");

    let of_student = |student: &&Student| {
        let number = as_number(student.id.as_deref().unwrap_or_default());
        let name = words_of(&student.name);
        let places = places.get(number.trim_start_matches('0')).into_iter().flatten();
        let sightings = places.map(|&(row, column)| {
            // More than half, so that a middle name may be missing, and a first name is not enough.
            let has_name = 2 * name.intersection(&words[row]).count() > name.len();
            let has_same_zeros = as_number(&cells.get(row, column)) == number;
            Sighting { at: Match { row, has_name }, column, has_same_zeros }
        });
        sightings.collect()
    };
    students.iter().map(of_student).collect()
}

/// The column in which most students' numbers stand beside their names. Where no name confirms
/// one, its header is believed.
fn number_column(cells: &Cells, sightings: &[Vec<Sighting>]) -> Option<usize> {
    let mut confirmed = vec![0; cells.width()];
    for seen in sightings.iter().flatten().filter(|seen| seen.at.has_name) {
        confirmed[seen.column] += 1;
    }
    let weight = |&column: &usize| {
        (confirmed[column], rank_of_number_heading(&cells.header(column)).map(Reverse))
    };
    (0..cells.width()).max_by_key(weight).filter(|column| weight(column) != (0, None))
}

/// A login may be an address.
fn as_number(cell: &str) -> String {
    bare_number(cell).split('@').next().unwrap_or_default().to_lowercase()
}

fn words_of(text: &str) -> BTreeSet<String> {
    let folded = folded(text);
    let words = folded.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
