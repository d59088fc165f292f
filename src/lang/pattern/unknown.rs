//! A letter that the family lacks, as in `n = 4k + 1`: it stands for some whole number from 0 on.
//!
//! The equation is solved exactly, or else refused. No search stops at a guessed bound.

use std::cmp::Ordering;

use super::{two_readings, uses_any};
use crate::lang::arithmetic::{Exact, Trouble};
use crate::lang::eval::{Worked, fault};
use crate::lang::syntax::{Comparison, Operator};
use crate::lang::{Condition, Expr, Fault, Form, Frame, Number, Scope, Span};
use crate::text::{excerpt, listed};

const TRUTHS: [&str; 2] = ["always", "never"];
const MAX_DEGREE: usize = 6;

#[derive(Debug)]
pub enum Test {
    Settled(bool),
    Plain(Condition),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
    Solvable(Equation),
}

#[derive(Clone, Debug)]
pub struct Equation {
    slot: usize,
    /// Unless it is a polynomial, the first never falls as the unknown grows, and the second stays.
    sides: [Number; 2],
    degree: Option<usize>,
    /// What else must be true of a solution.
    conditions: Vec<Condition>,
    /// 1 where the unknown runs up from 0, and -1 where it runs down.
    direction: i64,
}

/// The one letter of `condition` that the family lacks.
pub fn letter<'e>(condition: &'e Expr, letters: &[String]) -> Worked<Option<&'e str>> {
    let is_foreign =
        |name: &str| !letters.iter().any(|letter| letter == name) && !TRUTHS.contains(&name);
    let mut found = None;
    for (name, _) in condition.names().into_iter().filter(|(name, _)| is_foreign(name)) {
        match found {
            _ if name.chars().count() > 1 => {}
            Some(first) if first != name => return Err(slip(condition, name, letters)),
            _ => found = Some(name),
        }
    }
    Ok(found)
}

/// Whether it is like `4n + 1` or `2^n - 1`, which students write for all numbers of that form.
pub fn is_form(expr: &Expr, letter: &str) -> bool {
    match &expr.unbracketed().form {
        Form::Binary(Operator::Add | Operator::Subtract, sides) => {
            sides.iter().any(|side| is_form(side, letter))
        }
        Form::Binary(Operator::Divide, sides) => is_form(&sides[0], letter),
        Form::Binary(Operator::Multiply | Operator::Power, _) | Form::Coefficient(_) => {
            // `n = 2*floor(n/2)` means what it says.
            let rounds = |form: &Form| {
                matches!(form, Form::Call(..) | Form::Over(..) | Form::Binary(Operator::Mod, _))
            };
            expr.mentions(letter) && !expr.has_form(rounds)
        }
        _ => false,
    }
}

/// Where `letter` stands on the right of an equation such as `n = 2^n - 1`.
pub fn places_in_forms(expr: &Expr, letter: &str) -> Vec<Span> {
    match equation(expr) {
        Some([left, right]) if left.to_string() == letter && is_form(right, letter) => {
            right.names().into_iter().map(|(_, span)| span.clone()).collect()
        }
        _ => expr.parts().into_iter().flat_map(|part| places_in_forms(part, letter)).collect(),
    }
}

/// A letter that the family lacks.
pub fn free_letter(letters: &[String]) -> &'static str {
    if letters.iter().any(|letter| letter == "k") { "j" } else { "k" }
}

fn slip(expr: &Expr, name: &str, letters: &[String]) -> Box<Fault> {
    let span =
        expr.names().into_iter().find(|used| used.0 == name).map_or(&expr.span, |used| used.1);
    let own = listed(letters.iter().map(|letter| format!("`{letter}`")), "or");
    let example = letters.first().map_or("n", String::as_str);
    let free = free_letter(letters);
    Fault::new(
        span,
        format!("`{}` is not a letter of this question", excerpt(name)),
        format!(
            "use {own}; one new letter may stand in an equation, as in `{example} = 13{free} + 5`"
        ),
    )
}

fn conjuncts(expr: &Expr) -> Vec<&Expr> {
    match &expr.unbracketed().form {
        Form::And(sides) => sides.iter().flat_map(conjuncts).collect(),
        _ => vec![expr.unbracketed()],
    }
}

fn equation(expr: &Expr) -> Option<&[Expr; 2]> {
    if let Form::Compare(Comparison::Equal, sides) = &expr.form { Some(sides) } else { None }
}

impl Test {
    pub fn new(
        expr: &Expr,
        unknown: Option<&str>,
        letters: &[String],
        scope: &mut Scope,
    ) -> Worked<Self> {
        let mut inner = |expr| Self::new(expr, unknown, letters, scope);
        let expr = expr.unbracketed();
        let unknown = unknown.filter(|letter| expr.mentions(letter));
        Ok(match (&expr.form, unknown) {
            (Form::Name(name), _) if TRUTHS.contains(&name.as_str()) => {
                Self::Settled(name == "always")
            }
            (Form::Not(inside), _) => Self::Not(inner(inside)?.into()),
            (Form::Or(sides), _) => Self::Any(sides.iter().map(inner).collect::<Worked<_>>()?),
            (Form::And(sides), None) => Self::All(sides.iter().map(inner).collect::<Worked<_>>()?),
            (Form::Compare(Comparison::Unequal, sides), Some(_)) => {
                let equal = Expr::equation(sides[0].clone(), sides[1].clone());
                Self::Not(Self::new(&equal, unknown, letters, scope)?.into())
            }
            (_, Some(unknown)) => Self::sharing(expr, unknown, letters, scope)?,
            // `n = 4n + 1` is meant as a form, and would hold nowhere.
            (Form::Compare(Comparison::Equal, sides), None)
                if let Form::Name(letter) = &sides[0].form
                    && letters.len() == 1
                    && degree(&sides[1], letter).is_some_and(|degree| degree > 0) =>
            {
                let cause = format!("`{letter}` stands on both sides");
                return Err(Fault::new(
                    &expr.span,
                    cause,
                    "use a new letter on the right, as in `13k + 5`",
                ));
            }
            _ => Self::Plain(scope.condition(expr)?),
        })
    }

    /// Clauses that are joined by `and` share their unknown, but a denied equation has its own.
    fn sharing(expr: &Expr, unknown: &str, letters: &[String], scope: &mut Scope) -> Worked<Self> {
        let stands_apart = |clause: &&Expr| {
            let is_compound = matches!(
                clause.form,
                Form::Not(_) | Form::Or(_) | Form::Compare(Comparison::Unequal, _)
            );
            !clause.mentions(unknown) || is_compound && uses_any(clause, letters)
        };
        let (apart, mut shared): (Vec<_>, Vec<_>) =
            conjuncts(expr).into_iter().partition(stands_apart);
        let mut tests: Vec<_> = apart
            .into_iter()
            .map(|clause| Self::new(clause, Some(unknown), letters, scope))
            .collect::<Worked<_>>()?;
        if let Some(&first) = shared.first() {
            let place = shared
                .iter()
                .position(|clause| equation(clause).is_some() && uses_any(clause, letters));
            let solved = shared.remove(place.ok_or_else(|| slip(first, unknown, letters))?);
            let subject = |clause| equation(clause).map(|sides| sides[0].to_string());
            if let Some(other) = shared.iter().find(|clause| subject(clause) == subject(solved)) {
                let own = |clause| format!("any({clause} for {unknown} in 0..{})", letters[0]);
                let both = format!("{} and {}", own(solved), own(other));
                return Err(two_readings(&expr.span, format!("{solved} or {other}"), both));
            }
            tests.push(Self::Solvable(Equation::new(solved, &shared, unknown, letters, scope)?));
        }
        Ok(Self::All(tests))
    }

    /// Lets the unknown of a polynomial be negative too. Returns whether there is one.
    pub fn allow_negative(&mut self) -> bool {
        match self {
            Self::Not(test) => test.allow_negative(),
            Self::All(tests) | Self::Any(tests) => {
                tests.iter_mut().map(Self::allow_negative).filter(|&has| has).count() > 0
            }
            Self::Solvable(up) if up.degree.is_some() => {
                let down = Equation { direction: -1, ..up.clone() };
                *self = Self::Any(vec![Self::Solvable(up.clone()), Self::Solvable(down)]);
                true
            }
            _ => false,
        }
    }

    pub fn holds(&self, frame: &mut Frame) -> Worked<bool> {
        match self {
            Self::Settled(truth) => Ok(*truth),
            Self::Plain(condition) => condition.holds(frame),
            Self::Not(test) => Ok(!test.holds(frame)?),
            Self::All(tests) => {
                tests.iter().try_fold(true, |all, test| Ok(all && test.holds(frame)?))
            }
            Self::Any(tests) => {
                tests.iter().try_fold(false, |any, test| Ok(any || test.holds(frame)?))
            }
            Self::Solvable(equation) => equation.has_solution(frame),
        }
    }
}

/// The degree, or more, if it is a polynomial in `letter`.
fn degree(expr: &Expr, letter: &str) -> Option<usize> {
    let of = |part| degree(part, letter);
    let found = match &expr.form {
        Form::Name(name) => usize::from(name == letter),
        Form::Bracketed(inside) | Form::Negative(inside) => of(inside)?,
        Form::Binary(Operator::Add | Operator::Subtract, sides) => {
            of(&sides[0])?.max(of(&sides[1])?)
        }
        Form::Binary(Operator::Multiply, sides) | Form::Coefficient(sides) => {
            of(&sides[0])? + of(&sides[1])?
        }
        Form::Binary(Operator::Divide, sides) if !sides[1].mentions(letter) => of(&sides[0])?,
        Form::Binary(Operator::Power, sides) if let Some(power @ 0..=64) = sides[1].plain() => {
            of(&sides[0])? * power as usize
        }
        _ => (!expr.mentions(letter)).then_some(0)?,
    };
    (found <= MAX_DEGREE).then_some(found)
}

/// Whether its form shows that it never falls as `letter` grows.
fn rises(expr: &Expr, letter: &str) -> bool {
    let of = |part| rises(part, letter);
    match &expr.form {
        _ if !expr.mentions(letter) => true,
        Form::Name(_) => true,
        Form::Bracketed(inside) => of(inside),
        Form::Call(function, inside) if function == "floor" || function == "ceil" => {
            inside.iter().all(of)
        }
        Form::Binary(Operator::Add, sides) => sides.iter().all(of),
        Form::Binary(Operator::Subtract, sides) => of(&sides[0]) && !sides[1].mentions(letter),
        Form::Binary(Operator::Multiply, sides) | Form::Coefficient(sides) => {
            sides.iter().all(of)
                && (0..2).all(|at| is_never_negative(&sides[at]) || !sides[1 - at].mentions(letter))
        }
        Form::Binary(Operator::Divide, sides) => {
            of(&sides[0]) && is_never_negative(&sides[1]) && !sides[1].mentions(letter)
        }
        Form::Binary(Operator::Power, sides) => match sides.each_ref().map(Expr::plain) {
            [Some(1..), _] => of(&sides[1]),
            [_, Some(0..)] => of(&sides[0]) && is_never_negative(&sides[0]),
            _ => false,
        },
        _ => false,
    }
}

/// Where no letter is negative.
fn is_never_negative(expr: &Expr) -> bool {
    match &expr.form {
        Form::Literal(_) | Form::Name(_) => true,
        Form::Binary(Operator::Power, sides) => is_never_negative(&sides[0]),
        Form::Binary(Operator::Add | Operator::Multiply | Operator::Divide, _)
        | Form::Coefficient(_)
        | Form::Bracketed(_) => expr.parts().into_iter().all(is_never_negative),
        _ => false,
    }
}

impl Equation {
    fn new(
        expr: &Expr,
        conditions: &[&Expr],
        unknown: &str,
        letters: &[String],
        scope: &mut Scope,
    ) -> Worked<Self> {
        let Some([left, right]) = equation(expr) else { return Err(slip(expr, unknown, letters)) };
        let [moving, other] = if left.mentions(unknown) { [left, right] } else { [right, left] };
        // `n = x` says nothing.
        if [moving, other].iter().all(|side| matches!(side.form, Form::Name(_)))
            && conditions.is_empty()
        {
            return Err(slip(expr, unknown, letters));
        }
        let degree =
            degree(moving, unknown).zip(degree(other, unknown)).map(|(one, two)| one.max(two));
        if degree.is_none() && (other.mentions(unknown) || !rises(moving, unknown)) {
            let cause = format!("there is no telling how large `{unknown}` may have to be");
            return Err(Fault::new(
                &expr.span,
                cause,
                format!("give it a range: `any({expr} for {unknown} in 0..100)`"),
            ));
        }
        scope.inside(|scope| {
            let slot = scope.declare(unknown);
            let sides = [scope.number(moving)?, scope.number(other)?];
            let conditions = conditions
                .iter()
                .map(|condition| scope.condition(condition))
                .collect::<Worked<_>>()?;
            Ok(Self { slot, sides, degree, conditions, direction: 1 })
        })
    }

    fn at(&self, unknown: i64, frame: &mut Frame) -> Worked<[Exact; 2]> {
        frame.spend(1, &self.sides[0].span)?;
        frame.slots[self.slot] = self.direction * unknown;
        Ok([self.sides[0].exact(frame)?, self.sides[1].exact(frame)?])
    }

    fn checked<T>(&self, result: Result<T, Trouble>) -> Worked<T> {
        result.map_err(|trouble| fault(&self.sides[0].span, trouble))
    }

    fn order(&self, unknown: i64, frame: &mut Frame) -> Worked<Ordering> {
        let [one, other] = self.at(unknown, frame)?;
        self.checked(one.compare(other))
    }

    fn accepts(&self, unknown: i64, frame: &mut Frame) -> Worked<bool> {
        frame.slots[self.slot] = self.direction * unknown;
        self.conditions.iter().try_fold(true, |all, condition| Ok(all && condition.holds(frame)?))
    }

    fn has_solution(&self, frame: &mut Frame) -> Worked<bool> {
        let Some(degree) = self.degree else {
            if frame.slots[..self.slot].iter().any(|&value| value < 0) {
                let cause = "this cannot be solved where a letter is negative";
                return Err(Fault::new(
                    &self.sides[0].span,
                    cause,
                    "write it without a new letter",
                ));
            }
            return self.search(0, Ordering::Less, frame);
        };
        // A polynomial runs one way for good once all its differences have the same sign.
        let mut unknown = 0;
        loop {
            let all = self.differences(unknown, degree, frame)?;
            let signs = all.map(Exact::sign);
            if degree == 1 && signs[1] != 0 {
                let steps = self.checked(all[0].apply(Operator::Divide, all[1]))?;
                if steps.sign() > 0 || matches!(steps.whole(), Err(Trouble::NotWhole(_))) {
                    return Ok(false);
                }
                return self.accepts(self.checked(steps.abs().and_then(Exact::whole))?, frame);
            }
            match [1, -1].map(|sign| signs[1..].contains(&sign)) {
                [false, false] if signs[0] != 0 => return Ok(false),
                [_, false] => return self.search(unknown, Ordering::Less, frame),
                [false, true] => return self.search(unknown, Ordering::Greater, frame),
                _ if signs[0] == 0 && self.accepts(unknown, frame)? => return Ok(true),
                _ => unknown += 1,
            }
        }
    }

    /// The gap between the sides at `start`, and its forward differences.
    fn differences(
        &self,
        start: i64,
        degree: usize,
        frame: &mut Frame,
    ) -> Worked<[Exact; MAX_DEGREE + 1]> {
        let mut all = [Exact::from(0); MAX_DEGREE + 1];
        for (gap, unknown) in all[..=degree].iter_mut().zip(start..) {
            let [one, other] = self.at(unknown, frame)?;
            *gap = self.checked(one.apply(Operator::Subtract, other))?;
        }
        for order in 1..=degree {
            for at in (order..=degree).rev() {
                all[at] = self.checked(all[at].apply(Operator::Subtract, all[at - 1]))?;
            }
        }
        Ok(all)
    }

    /// From `start` on, the sides compare as `short` for a while, and then never again.
    fn search(&self, start: i64, short: Ordering, frame: &mut Frame) -> Worked<bool> {
        // An overflow counts as too far. If it turns out to be the boundary, it is reported below.
        let mut is_short = |unknown| self.order(unknown, frame) == Ok(short);
        let mut low = start;
        let mut high = start;
        let mut stride = 1_i64;
        while is_short(high) {
            if high == i64::MAX {
                return Ok(false);
            }
            low = high + 1;
            high = high.saturating_add(stride);
            stride = stride.saturating_mul(2);
        }
        while low < high {
            let middle = low.midpoint(high);
            if is_short(middle) { low = middle + 1 } else { high = middle }
        }
        for unknown in low..=i64::MAX {
            if self.order(unknown, frame)?.is_ne() {
                break;
            } else if self.accepts(unknown, frame)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
