//! The outcomes of a family's first positions: a row for one letter, a grid for two.

use std::collections::{BTreeSet, HashMap};

use super::survey::{Criterion, Survey, Topic, Truth};
use crate::game::Outcome;
use crate::page::{Aid, Ink, Placement, Span, Table, cell, dim, plain, say};
use crate::text::{joined, series};
use crate::tutor::Hint;

const ROW: usize = 21;
const GRID: [usize; 2] = [6, 14];
const LISTED: usize = 8;

pub fn hint(survey: &Survey) -> Hint {
    let (table, words) = match survey.family.letters.len() {
        1 => row(survey),
        2 => grid(survey),
        _ => return Hint::detail(first_few(survey).into()),
    };
    let legend = match survey.criterion {
        Criterion::Of(Topic::Value) => say!("Here are the first values. Look for a rule."),
        Criterion::Of(Topic::Class) => say!("Here are the first classes. Look for a rule."),
        Criterion::Of(topic) if topic.class().is_some() => {
            say!("Here are the first positions, with Y for those in that class.")
        }
        Criterion::Of(_) if survey.has_draws() => say!(
            "Here are the first positions: L is lost for the player to move, W won, and D drawn."
        ),
        Criterion::Of(_) => {
            say!("Here are the first positions: L is lost for the player to move, and W is won.")
        }
        Criterion::Where { .. } => say!("Here are the first positions, with Y for those that fit."),
    };
    Hint::table(legend, Aid { table, words, placement: Placement::Beside })
}

/// A member's cell in a table, and the same in words.
fn mark(survey: &Survey, index: usize) -> (Span, String) {
    let fits = survey.truth.fits(index);
    let (mark, ink, words) = match survey.criterion {
        Criterion::Of(Topic::Value) => {
            let value = survey.truth.at(index);
            return (plain(value), format!("has value {value}"));
        }
        _ if let Truth::Classes(classes) = &survey.truth => {
            return (plain(classes[index]), format!("is in {}", classes[index]));
        }
        Criterion::Of(topic) if topic.class().is_none() => match survey.outcomes[index] {
            Outcome::Lost => ("L", Ink::Bold, "is lost"),
            Outcome::Drawn => ("D", Ink::Plain, "is drawn"),
            Outcome::Won => ("W", Ink::Dim, "is won"),
        },
        _ if fits => ("Y", Ink::Bold, "fits"),
        _ => (".", Ink::Dim, "does not fit"),
    };
    (cell(mark, ink), words.to_owned())
}

fn row(survey: &Survey) -> (Table, Vec<String>) {
    let family = &survey.family;
    let mut table = Table::of_numbers(1);
    let shown = 0..family.members.len().min(ROW);
    let width = shown.clone().map(|at| family.tuple(at).len()).max().unwrap_or(0);
    table.row(
        dim(&family.letters[0]),
        shown.clone().map(|at| dim(format!("{:>width$}", family.tuple(at)))),
    );
    table.row(dim(""), shown.clone().map(|at| mark(survey, at).0));
    (table, shown.map(|at| format!("{} {}.", family.name(at), mark(survey, at).1)).collect())
}

fn grid(survey: &Survey) -> (Table, Vec<String>) {
    let family = &survey.family;
    let mut table = Table::of_numbers(1);
    let mut words = Vec::new();
    let [rows, columns] = [0, 1].map(|letter| {
        let values = BTreeSet::from_iter(family.members.iter().map(|member| member.values[letter]));
        Vec::from_iter(values.into_iter().take(GRID[letter]))
    });
    let places: HashMap<&[i64], usize> =
        family.members.iter().map(|member| &member.values[..]).zip(0..).collect();
    let down = &family.letters[0];
    let across = &family.letters[1];
    table.row(dim(format!("{across} =")), columns.iter().map(|column| dim(format!("{column:>2}"))));
    for row in rows {
        let marks = Vec::from_iter(
            columns.iter().map(|&column| Some(mark(survey, *places.get(&[row, column][..])?))),
        );
        let said = columns
            .iter()
            .zip(&marks)
            .filter_map(|(column, mark)| Some(format!("{column} {}", mark.as_ref()?.1)));
        words.push(format!("With {down} = {row}: {across} = {}.", joined(said, ", ")));
        table.row(
            dim(format!("{down} = {row}")),
            marks.into_iter().map(|mark| mark.map_or(plain(""), |(cell, _)| cell)),
        );
    }
    (table, words)
}

fn first_few(survey: &Survey) -> String {
    let family = &survey.family;
    let letters = joined(&family.letters, ", ");
    let worth = |at| format!("{} {}", family.tuple(at), mark(survey, at).1);
    let fitting = series(survey.truth.fitting().take(LISTED).map(|at| family.tuple(at)));
    match (&survey.truth, &survey.criterion) {
        (Truth::Values(_) | Truth::Classes(_), _) => {
            let first = (0..family.members.len()).take(LISTED);
            format!("As ({letters}), {}.", series(first.map(worth)))
        }
        _ if fitting.is_empty() => "Try some small positions. Does any fit?".to_owned(),
        (_, Criterion::Of(topic)) if topic.class().is_none() => {
            format!("As ({letters}), the first {topic} positions are {fitting}.")
        }
        _ => format!("As ({letters}), the first positions that fit are {fitting}."),
    }
}
