//! A pattern as a student writes it: a condition on a family's letters, or a formula in them.
//!
//! `wording` and `shorthand` strip the English to a few words. `clause`, `subject`, `predicate` and
//! `values` make an expression of them, and `unknown` gives a meaning to a letter that the family
//! lacks.

mod clause;
mod formula;
mod predicate;
mod shorthand;
mod subject;
mod unknown;
mod values;
mod wording;

use std::fmt;

use self::formula::{Cycle, Formula};
pub use self::shorthand::with_shared_modulus;
use self::unknown::Test;
use super::eval::Worked;
use super::{Expr, Fault, Frame, Number, Scope, Span};
use crate::theory::Fraction;

#[derive(Debug)]
pub struct Pattern {
    said: String,
    meaning: Meaning,
    slots: usize,
    span: Span,
}

#[derive(Debug)]
enum Meaning {
    Condition(Test),
    Cases(Vec<(Number, Test)>),
    Cycle(Cycle),
}

/// Reads `n mod 7 in {0, 2}`, `multiples of 4`, `both odd`, `4k+1` or the like.
pub fn read_condition(text: &str, letters: &[String]) -> Result<Pattern, Box<Fault>> {
    let (mut scope, letters) = scope_of(letters);
    let condition = clause::read(text, &letters)?;
    let unknown = unknown::letter(&condition, &letters)?;
    let mut test = Test::new(&condition, unknown, &letters, &mut scope)?;
    let says = |word| text.to_lowercase().contains(word);
    let is_signed =
        says("integer") && !says("negative") && !says("positive") && test.allow_negative();
    let said = match unknown {
        Some(letter) if is_signed => format!("{condition}, where {letter} is any integer"),
        Some(letter) => format!("{condition}, where {letter} = 0, 1, 2, ..."),
        None => condition.to_string(),
    };
    Ok(Pattern::new(text, said, Meaning::Condition(test), &scope))
}

/// Reads `n mod 3`, `0 1 0 1 2 3 2 repeating`, `0 0 then 1 2 repeating` or the like.
pub fn read_formula(text: &str, letters: &[String]) -> Result<Pattern, Box<Fault>> {
    let (mut scope, letters) = scope_of(letters);
    let cases = match formula::read(text, &letters)? {
        Formula::Cycle(cycle) => {
            return Ok(Pattern::new(text, cycle.to_string(), Meaning::Cycle(cycle), &scope));
        }
        Formula::Cases(cases) => cases,
    };
    let mut said = Vec::new();
    let mut compiled = Vec::new();
    for (value, when) in &cases {
        let test = match when {
            Some(when) => Test::new(when, unknown::letter(when, &letters)?, &letters, &mut scope)?,
            None => Test::Settled(true),
        };
        compiled.push((scope.number(value)?, test));
        said.push(match when {
            Some(when) => format!("{value} if {when}"),
            None if cases.len() > 1 => format!("otherwise {value}"),
            None => value.to_string(),
        });
    }
    Ok(Pattern::new(text, said.join("; "), Meaning::Cases(compiled), &scope))
}

/// Whether reading it passes over a word that may carry meaning.
pub fn is_guess(text: &str, letters: &[String]) -> bool {
    wording::Wording::new(text, &scope_of(letters).1).is_ok_and(|wording| wording.is_guess)
}

/// The letters take the first slots.
fn scope_of(letters: &[String]) -> (Scope, Vec<String>) {
    let mut scope = Scope::default();
    for letter in letters {
        scope.declare(letter);
    }
    (scope, letters.iter().map(|letter| letter.to_lowercase()).collect())
}

fn two_readings(span: &Span, one: impl fmt::Display, other: impl fmt::Display) -> Box<Fault> {
    Fault::new(span, "this can be read in two ways", format!("write `{one}` or `{other}`"))
}

fn uses_any(expr: &Expr, letters: &[String]) -> bool {
    expr.names().iter().any(|(name, _)| letters.iter().any(|letter| letter == name))
}

impl Pattern {
    fn new(text: &str, said: String, meaning: Meaning, scope: &Scope) -> Self {
        Self { said, meaning, slots: scope.slots, span: 0..text.len() }
    }

    /// Whether a condition holds where the letters have these `values`.
    pub fn holds(&self, values: &[i64], fuel: &mut u64) -> Result<bool, Box<Fault>> {
        match &self.meaning {
            Meaning::Condition(test) => self.at(values, fuel, |frame| test.holds(frame)),
            _ => Err(Fault::new(&self.span, "a condition belongs here", "write it as in `n > 0`")),
        }
    }

    /// A formula's value. A list starts where the family's one letter is `first`.
    pub fn value(
        &self,
        values: &[i64],
        first: i64,
        fuel: &mut u64,
    ) -> Result<Fraction, Box<Fault>> {
        let fault = |cause, fix| Err(Fault::new(&self.span, cause, fix));
        match (&self.meaning, values) {
            (Meaning::Cases(cases), _) => self.at(values, fuel, |frame| {
                for (number, condition) in cases {
                    if condition.holds(frame)? {
                        return number.value(frame);
                    }
                }
                fault("none of the cases holds", "add one, as in `otherwise 0`")
            }),
            (Meaning::Cycle(cycle), &[letter]) if letter >= first => {
                Ok(i128::from(cycle.at(letter.abs_diff(first))).into())
            }
            _ => fault("this gives no number here", "write a formula"),
        }
    }

    fn at<T>(
        &self,
        values: &[i64],
        fuel: &mut u64,
        work: impl FnOnce(&mut Frame) -> Worked<T>,
    ) -> Worked<T> {
        let mut frame = Frame::new(self.slots, *fuel);
        frame.slots.iter_mut().zip(values).for_each(|(slot, value)| *slot = *value);
        let result = work(&mut frame);
        *fuel = frame.fuel;
        result
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.said)
    }
}

#[cfg(test)]
mod tests;
