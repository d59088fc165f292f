//! The tables of docs/expressions.md and docs/patterns.md.

use super::{letters, outcome, said};
use crate::lang::pattern::{read_condition, read_formula};

const MANUAL: &str = concat!(
    include_str!("../../../docs/expressions.md"),
    "\n",
    include_str!("../../../docs/patterns.md")
);

/// The first two cells of each row, in the tables whose heading starts so.
fn rows(heading: &str) -> Vec<(&'static str, &'static str)> {
    let blocks = MANUAL.split("\n\n");
    let tables = blocks.filter(|block| block.starts_with(&format!("| {heading} |")));
    let rows = Vec::from_iter(tables.flat_map(|table| table.lines().skip(2)).map(|row| {
        let cells = Vec::from_iter(row.split('|').map(str::trim));
        (cells[1].trim_matches('`'), cells[2])
    }));
    assert!(!rows.is_empty(), "{heading}");
    rows
}

#[test]
fn values_are_as_shown() {
    for (text, value) in rows("Write") {
        assert_eq!(outcome(text), value, "{text}");
    }
}

#[test]
fn a_student_may_write_any_of_the_conditions() {
    for (text, value) in rows("Write") {
        if let Ok(truth) = value.parse::<bool>() {
            let pattern = read_condition(text, &letters("n a b")).expect(text);
            assert_eq!(pattern.holds(&[10, 3, 4], &mut 1_000), Ok(truth), "{text}");
        }
    }
}

#[test]
fn refusals_are_as_shown() {
    for (text, words) in rows("Mistake") {
        assert!(outcome(text).contains(words), "{}", outcome(text));
    }
    for (text, words) in rows("A student's slip") {
        let refusal = said(text, &read_condition(text, &letters("n")).unwrap_err());
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn patterns_are_read_as_shown() {
    for (heading, family, read) in [
        ("With the letter `n`", "n", read_condition as fn(&str, &[String]) -> _),
        ("With the letters `a` and `b`", "a b", read_condition),
        ("For the value of `n`", "n", read_formula),
    ] {
        for (text, reading) in rows(heading) {
            assert_eq!(format!("`{}`", read(text, &letters(family)).unwrap()), reading);
        }
    }
}
