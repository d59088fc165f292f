//! A pattern to reveal where the author claims none: a well-known one, a period, or else a list.

use super::Guess;
use crate::questions::common::periods::{Cycle, cycle};
use crate::questions::common::survey::Truth;
use crate::text::joined;
use crate::tutor::Family;

/// The largest modulus that is tried in a formula of several letters.
const LARGEST_MODULUS: usize = 12;
/// A list must fit into one line of input.
const LONGEST_LIST: usize = 60_000;
const PROPERTIES: [&str; 6] =
    ["even", "odd", "a power of 2", "a Fibonacci number", "a square", "prime"];

pub fn pattern(family: &Family, truth: &Truth) -> Option<Guess> {
    let candidates = match truth {
        Truth::Fits(fits) if !fits.contains(&true) => vec!["none".to_owned()],
        Truth::Fits(fits) if !fits.contains(&false) => vec!["all".to_owned()],
        Truth::Fits(_) => conditions(family, truth),
        Truth::Values(_) | Truth::Classes(_) => formulas(family, truth),
    };
    let mut all =
        candidates.into_iter().chain(std::iter::once_with(|| list(family, truth)).flatten());
    all.find_map(|text| Guess::if_right(&text, family, truth))
}

fn conditions(family: &Family, truth: &Truth) -> Vec<String> {
    let letters = &family.letters;
    let each =
        |property| joined(letters.iter().map(|letter| format!("{letter} is {property}")), " and ");
    let mut known = Vec::from(PROPERTIES.map(each));
    let mut periodic = Vec::new();
    match &letters[..] {
        [n] => {
            known.push(format!("{n}+1 is a power of 2"));
            periodic.push((n.clone(), vec![1]));
        }
        _ => {
            known.push(joined(letters, " = "));
            let alike = |modulus| {
                joined(letters.iter().map(|letter| format!("{letter} mod {modulus}")), " = ")
            };
            known.extend((2..=LARGEST_MODULUS).map(alike));
            known.extend(nim_sums(letters).map(|sum| format!("{sum} = 0")));
            periodic.push((format!("({})", joined(letters, "+")), vec![1; letters.len()]));
        }
    }
    if let [a, b] = &letters[..] {
        periodic.extend([
            (format!("({a}-{b})"), vec![1, -1]),
            (a.clone(), vec![1, 0]),
            (b.clone(), vec![0, 1]),
        ]);
        for (heap, most) in [(a, b), (b, a)] {
            known.extend([0, 1].map(|rest| format!("{heap} mod ({most}+1) = {rest}")));
        }
    }
    let opposites = Vec::from_iter(known.iter().map(|rule| format!("not ({rule})")));
    let periods = periodic.iter().filter_map(|(number, factors)| {
        let Cycle { start, by_remainder } = cycle(family, truth, factors)?;
        let fitting = (0..by_remainder.len()).filter(|&at| by_remainder[at] == Some(1.into()));
        let rule = match (by_remainder.len(), &Vec::from_iter(fitting)[..]) {
            (1, _) | (_, []) => return None,
            (length, [0]) => format!("{number} is a multiple of {length}"),
            (length, [only]) => format!("{number} mod {length} = {only}"),
            (length, all) => format!("{number} mod {length} in {{{}}}", joined(all, ", ")),
        };
        let early =
            joined(truth.fitting().take_while(|&at| at < start).map(|at| family.tuple(at)), ", ");
        Some(match (start, family.tuple(start)) {
            (0, _) => rule,
            (_, from) if early.is_empty() => format!("{number} >= {from} and {rule}"),
            (_, from) => format!("{number} in {{{early}}} or ({number} >= {from} and {rule})"),
        })
    });
    known.into_iter().chain(periods).chain(opposites).collect()
}

fn formulas(family: &Family, truth: &Truth) -> Vec<String> {
    let mut known = Vec::from_iter(nim_sums(&family.letters));
    let sum = joined(&family.letters, "+");
    known.extend((2..=LARGEST_MODULUS).map(|modulus| format!("({sum}) mod {modulus}")));
    known.extend([format!("1/2^({sum})"), joined(&family.letters, "-"), sum]);

    if let ([n], Some(Cycle { start, by_remainder })) =
        (&family.letters[..], cycle(family, truth, &[1]))
    {
        let length = by_remainder.len();
        let from = family.members[start].values[0];
        let shift = from.rem_euclid(length as i64) as usize;
        let values = (0..length).map(|at| by_remainder[(shift + at) % length].unwrap_or_default());
        let early: String = (0..start).map(|index| format!("{} ", truth.at(index))).collect();
        let then = if start > 0 { "then " } else { "" };
        known.extend([
            format!("{n} mod {length}"),
            format!("{early}{then}{} repeating", joined(values, " ")),
        ]);
    }
    known
}

/// The nim-sum of the letters, and of their remainders.
fn nim_sums(letters: &[String]) -> impl Iterator<Item = String> {
    let of_remainders = |modulus| match letters {
        [only] => format!("{only} mod {modulus}"),
        _ => joined(letters.iter().map(|letter| format!("({letter} mod {modulus})")), " xor "),
    };
    [joined(letters, " xor ")].into_iter().chain((2..=LARGEST_MODULUS).map(of_remainders))
}

fn list(family: &Family, truth: &Truth) -> Option<String> {
    let named = |fits: bool| {
        let those = (0..family.members.len()).filter(|&index| truth.fits(index) == fits);
        joined(those.map(|index| family.tuple(index)), ", ")
    };
    let text = match truth {
        Truth::Values(values) => joined(values, " "),
        Truth::Classes(classes) => joined(classes, " "),
        Truth::Fits(fits) if 2 * truth.fitting().count() <= fits.len() => {
            format!("only {}", named(true))
        }
        Truth::Fits(_) => format!("all but {}", named(false)),
    };
    (text.len() <= LONGEST_LIST).then_some(text)
}
