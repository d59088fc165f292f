//! `ask: binary`: each gap or heap as a sum of different powers of 2.

use std::sync::Arc;

use super::common::lists;
use super::{Diagnose, Draft, Kind, Posed};
use crate::game::{Misconception, Solver};
use crate::page::{Block, Styled, say, sentences};
use crate::text::{Addition, Misread, Typed, joined, read_list};
use crate::theory::powers;
use crate::tutor::{Answer, Ask, Hint, Setting, Solution, Task, Verdict, paragraph};

pub const KIND: Kind = Kind::practised(Ask::BINARY, check);

pub const METHOD: &str =
    "Take the largest of 1, 2, 4, 8 … that fits, and do the same with what is left.";

impl Ask {
    pub const BINARY: Self = Self {
        obstacle: |position, _| position.sizes().is_none().then(|| "no gaps or heaps".to_owned()),
        ..Self::new("binary", |setting| Arc::new(Binary(setting.in_theory())))
    };
}

/// The terms of one number, largest first.
pub type Terms = Vec<u64>;

struct Binary(Setting);

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?;
    if setting.position.sizes().is_none() {
        return draft.fail(draft.ask, "this game has no gaps or heaps", "ask something else");
    }
    Some(Posed::new(Binary(setting.in_theory())))
}

pub fn answer(sums: Vec<Terms>) -> Answer {
    let line = joined(sums.iter().map(|terms| written(terms)), ", ");
    Answer::new(sums, line)
}

pub fn split(sizes: &[u64]) -> Vec<Terms> {
    sizes.iter().map(|&size| powers(size).collect()).collect()
}

pub fn total(terms: &[u64]) -> u64 {
    terms.iter().copied().fold(0, u64::saturating_add)
}

/// A term that is no power of 2, or else a power that is used twice.
pub fn misfit(terms: &[u64]) -> Option<u64> {
    let stray = terms.iter().find(|term| !term.is_power_of_two());
    let repeated = terms.windows(2).find(|pair| pair[0] == pair[1]);
    stray.or(repeated.map(|pair| &pair[0])).copied()
}

fn written(terms: &[u64]) -> String {
    if terms.is_empty() { "0".to_owned() } else { joined(terms, "+") }
}

impl Binary {
    fn sizes(&self) -> Vec<u64> {
        self.0.position.sizes().unwrap_or_default()
    }

    fn verdict(&self, said: &[Terms]) -> Verdict {
        let sizes = self.sizes();
        if said.len() != sizes.len() {
            return lists::wrong_count(said.len(), sizes.len());
        }
        let place = |index| lists::place(&self.0.position, index);
        let totals: Vec<u64> = said.iter().map(|terms| total(terms)).collect();
        if let Some(index) = lists::first_difference(&totals, &sizes) {
            if totals.iter().zip(&sizes).all(|(&said, &size)| lists::spells_in_binary(said, size)) {
                return lists::in_binary_digits(self.example());
            }
            return Verdict::not_quite(say!(
                "For {place} you wrote {said}, but the powers must add up to {size}.",
                place = place(index),
                said = written(&said[index]),
                size = sizes[index]
            ));
        }
        if let Some(index) = lists::first_difference(said, &split(&sizes)) {
            let place = place(index);
            let term = misfit(&said[index]).unwrap_or(0);
            return Verdict::almost(if term.is_power_of_two() {
                say!("The sum for {place} is right, but {term} is used twice.", place, term)
            } else {
                say!(
                    "The sum for {place} is right, but {term} is not one of 1, 2, 4, 8 and so on.",
                    place,
                    term
                )
            });
        }
        let sums = said.iter().filter(|terms| terms.len() > 1);
        let equations = sums.map(|terms| format!("{} = {}.", total(terms), written(terms)));
        Verdict::correct(joined(equations, " ").into())
    }
}

impl Task for Binary {
    fn instruction(&self) -> Vec<Block> {
        let unit = self.0.position.unit().to_string();
        paragraph(say!("**Write each {unit} as a sum of different powers of 2.**", unit))
    }

    fn example(&self) -> String {
        "an answer looks like 8+2, 1, 0".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        read_powers(&Typed::new(line), &self.sizes()).map(answer)
    }

    fn judge(&self, said: &Answer, solver: &mut Solver) -> Verdict {
        self.verdict(said.meaning::<Vec<Terms>>()).diagnosed(said, self, &self.0, solver)
    }

    fn hints(&self, _: &[Answer], _: &mut Solver) -> Vec<Hint> {
        let start = lists::first_half(&split(&self.sizes()), answer);
        [Hint::idea(Styled::marked(METHOD))].into_iter().chain(start).collect()
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        let sizes = self.sizes();
        let first = sizes.iter().find(|&&size| size > 0);
        let worked = first.map(|&size| {
            say!("For {size}, take {powers}.", size, powers = joined(powers(size), ", then "))
        });
        let working = sentences([Styled::marked(METHOD), worked.unwrap_or_default()]);
        Some(Solution::only(answer(split(&sizes)), working))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.0)
    }

    fn answers_by(&self, rule: &Misconception, _: &mut Solver) -> Vec<Answer> {
        Vec::from_iter((rule.sizes)(&self.0.position).map(|sizes| answer(split(&sizes))))
    }
}

fn read_powers(typed: &Typed, sizes: &[u64]) -> Result<Vec<Terms>, Misread> {
    let as_one_sum = |item: &Typed| {
        let sums = read_list(item, None).ok()?;
        let mut terms = Vec::from_iter(sums.iter().flat_map(|sum| sum.terms.clone()));
        terms.sort_unstable_by(|a, b| b.cmp(a));
        Some(Addition { stated: sums[0].stated, terms })
    };
    // In `4 1, 2` and `(4, 1), (2)`, the outer commas part the numbers.
    let by_items: Option<Vec<_>> = typed.items().iter().map(as_one_sum).collect();
    let mut sums = match by_items {
        Some(sums) if sums.len() == sizes.len() => sums,
        _ => read_list(typed, None)?,
    };
    if sums.len() > sizes.len() && sums.iter().all(|sum| sum.terms.len() < 2) {
        let advice = "Join the powers of one number with `+`, and put commas between the numbers.";
        return Err(Misread::Outside(advice.to_owned()));
    }
    // `6=4+2, 5=4+1` says which is which, in any order.
    if sums.iter().all(|sum| sum.stated.is_some()) {
        for (place, &size) in sizes.iter().enumerate() {
            if let Some(found) = sums.iter().skip(place).position(|sum| sum.stated == Some(size)) {
                sums.swap(place, place + found);
            }
        }
    }
    // A false sum for the right number is a wrong answer, and no slip of the pen.
    let mut mislabelled = sums.iter().zip(sizes).filter(|(sum, size)| sum.stated != Some(**size));
    mislabelled.try_for_each(|(sum, _)| sum.check())?;
    Ok(sums.into_iter().map(|sum| sum.terms).collect())
}
