//! The students of a class, from a plain list or from the CSV that a course site saves.

use std::collections::HashMap;

use super::Student;
use crate::text::{CsvTable, excerpt, folded, joined, one_line};

/// Headings, as letters alone. Of several in one file, the earlier here is the better: Canvas has
/// an `ID` of its own beside the student's number.
const NUMBERS: [&str; 16] = [
    "studentnumber", "studentno", "idnumber", "sisuserid", "orgdefinedid", "studentid",
    "matriculationnumber", "matrikelnummer", "idnummer", "number", "sid", "sisloginid", "id",
    "userid", "username", "login",
];
const NAMES: [&str; 4] = ["fullname", "studentname", "student", "name"];
const FIRST_NAMES: [&str; 5] = ["firstname", "givenname", "forename", "first", "vorname"];
const LAST_NAMES: [&str; 5] = ["lastname", "surname", "familyname", "last", "nachname"];
/// Canvas lists these among the students.
const NO_STUDENTS: [&str; 3] = ["pointspossible", "studenttest", "teststudent"];
const GIVE_HEADINGS: &str = "start the file with headings, and call two of them `id` and `name`";

pub struct ClassList {
    /// One who is listed by number alone has an empty name.
    pub students: Vec<Student>,
    /// The heading of the column that has the numbers.
    pub number_heading: Option<String>,
}

/// A line's number, and its cells.
type Row = (u64, Vec<String>);

struct Columns {
    number: Option<usize>,
    names: Vec<usize>,
}

impl ClassList {
    /// The list, or the cause and the fix.
    pub fn read(text: &str) -> Result<Self, String> {
        let rows = rows(text);
        let columns = Columns::of(&rows);
        let mut listed = Vec::new();
        for (line, cells) in rows.iter().skip(usize::from(columns.is_some())) {
            let student = match &columns {
                Some(columns) => columns.student(cells),
                None => unheaded_student(cells),
            };
            let student = student.map_err(|cause| format!("at line {line}, {cause}"))?;
            let is_blank = student.name.is_empty() && student.id.is_none();
            if !is_blank && !NO_STUDENTS.contains(&letters(&student.name).as_str()) {
                listed.push((*line, student));
            }
        }
        if let [(line, first), others @ ..] = &listed[..]
            && columns.is_none()
            && first.id.is_none()
            && !others.is_empty()
            && others.iter().all(|(_, student)| student.id.is_some())
        {
            return Err(format!(
                "line {line} alone has no student number: add it, or {GIVE_HEADINGS}"
            ));
        }
        let number_heading = columns.and_then(|columns| Some(rows[0].1[columns.number?].clone()));
        Ok(Self { students: each_once(listed)?, number_heading })
    }
}

fn rows(text: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    for record in CsvTable::read(text.as_bytes()).rows {
        let line = record.position().map_or(0, csv::Position::line);
        let cells = record.iter().map(|cell| String::from_utf8_lossy(cell).trim().to_owned());
        rows.push((line, Vec::from_iter(cells)));
    }
    rows.retain(|(_, cells)| cells.iter().any(|cell| !cell.is_empty()));
    rows
}

/// The least is the surest. `None` for a heading that is not known to be of student numbers.
pub fn rank_of_number_heading(heading: &str) -> Option<usize> {
    let heading = letters(heading);
    NUMBERS.iter().position(|known| *known == heading)
}

/// Brightspace and spreadsheets mark a number as text, as `#0429`, `'0429` or `="0429"`.
pub fn bare_number(cell: &str) -> &str {
    cell.trim_matches(['#', '\'', '=', '"'])
}

impl Columns {
    /// `None` if the first row has no heading that is known.
    fn of(rows: &[Row]) -> Option<Self> {
        let ((_, headings), others) = rows.split_first()?;
        let headings = Vec::from_iter(headings.iter().map(|heading| letters(heading)));
        let is_filled = |&column: &usize| {
            others.iter().any(|(_, cells)| cells.get(column).is_some_and(|cell| !cell.is_empty()))
        };
        let place = |word: &&str| headings.iter().position(|heading| heading == word);
        let find = |words: &[&str]| words.iter().filter_map(place).find(is_filled);
        let is_known = |words: &[&str]| words.iter().filter_map(place).next().is_some();
        let has_digits = rows[0].1.iter().any(|cell| cell.parse::<u64>().is_ok());
        if has_digits
            || ![&NUMBERS[..], &NAMES, &FIRST_NAMES, &LAST_NAMES].into_iter().any(is_known)
        {
            return None;
        }
        let names = match (find(&FIRST_NAMES), find(&LAST_NAMES), find(&NAMES)) {
            (Some(first), Some(last), _) | (Some(first), None, Some(last)) => vec![first, last],
            (None, Some(last), Some(first)) => vec![first, last],
            (first, last, whole) => Vec::from_iter(whole.or(last).or(first)),
        };
        Some(Self { number: find(&NUMBERS), names })
    }

    fn student(&self, cells: &[String]) -> Result<Student, String> {
        let name = joined(self.names.iter().filter_map(|&column| cells.get(column)), " ");
        match self.number {
            Some(column) => student(&name, cells.get(column).map(String::as_str)),
            None if let Some(cell) = cells.iter().find(|cell| is_number(cell)) => Err(format!(
                "`{}` may be a student number, and no heading says so: call its column `id`, \
                 or delete it",
                excerpt(cell)
            )),
            None => student(&name, None),
        }
    }
}

/// As in `0429 Student A`, `Student A (0429)` and `A, Student, 0429`.
fn unheaded_student(cells: &[String]) -> Result<Student, String> {
    let words = cells.iter().flat_map(|cell| cell.split_whitespace());
    let (numbers, name): (Vec<&str>, Vec<&str>) = words.partition(|word| is_number(word));
    if let [one, other, ..] = numbers[..] {
        let both = format!("`{}` and `{}`", excerpt(one), excerpt(other));
        return Err(format!("{both} may both be the student number: {GIVE_HEADINGS}"));
    }
    let number = numbers.first().map(|number| number.trim_matches(['(', ')', ':']));
    let has_other = number.is_some() || name.iter().any(|word| !word.contains('@'));
    student(
        &joined(name.into_iter().filter(|word| !(has_other && word.contains('@'))), " "),
        number,
    )
}

fn is_number(word: &str) -> bool {
    word.contains(char::is_numeric) && !word.contains(['@', ' '])
}

fn student(name: &str, number: Option<&str>) -> Result<Student, String> {
    let number = number.map(bare_number).filter(|number| !["", "no number"].contains(number));
    if let Some(rounded) = number.filter(|number| number.contains("E+")) {
        return Err(format!(
            "a spreadsheet has rounded the number `{}`: export the list again",
            excerpt(rounded)
        ));
    }
    let name = if one_line(name).is_empty() { String::new() } else { Student::read_name(name)? };
    Ok(Student { name, id: number.map(Student::read_id).transpose()? })
}

/// A course site lists a student once for each of their sections.
fn each_once(listed: Vec<(u64, Student)>) -> Result<Vec<Student>, String> {
    let mut seen: HashMap<String, (u64, String)> = HashMap::new();
    let mut students = Vec::new();
    for (line, student) in listed {
        match seen.insert(student.identity(), (line, student.name.clone())) {
            None => students.push(student),
            Some((_, name)) if name == student.name && student.id.is_some() => {}
            Some((earlier, _)) => {
                let shared =
                    if student.id.is_some() { "student number" } else { "name, and no number" };
                return Err(format!(
                    "lines {earlier} and {line} have the same {shared}: give each student a number of their own"
                ));
            }
        }
    }
    if students.is_empty() {
        return Err(
            "it lists no student: write one on each line, as in `0429,Student A`".to_owned()
        );
    }
    Ok(students)
}

fn letters(text: &str) -> String {
    folded(text).chars().filter(|c| c.is_alphanumeric()).collect()
}
