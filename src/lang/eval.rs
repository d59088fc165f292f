//! Compiled expressions, and their values. Working one out allocates nothing.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::arithmetic::{Exact, Trouble};
use super::fault::{Fault, Span};
use super::syntax::{Comparison, Operator, Property};
use crate::text::{Board, HOLE, Square};
use crate::theory::{Fraction, fibonacci_parts};

pub type Worked<T> = Result<T, Box<Fault>>;

/// The values of the letters, by their slots.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub slots: Vec<i64>,
    /// The cells of a row, or of a [`Board`].
    pub row: Vec<i64>,
    /// How many more turns of a loop are allowed.
    pub fuel: u64,
}

#[derive(Clone, Debug)]
pub struct Number {
    pub(super) form: NumberForm,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(super) enum NumberForm {
    /// A constant, and multiples of slots. Nearly all that rules need is of this form.
    Linear(i64, Vec<(i64, usize)>),
    Binary(Operator, Box<[Number; 2]>),
    Function(fn(Exact) -> Result<Exact, Trouble>, Box<Number>),
    Cell(Box<Number>),
    Length,
    /// From its column and its row.
    Square(Box<[Number; 2]>),
    /// The column or the row of a square.
    Coordinate(fn(Square) -> i64, Box<Number>),
    /// The number of the board's columns or rows.
    Size(fn(Board) -> usize),
    /// The symbol on a square.
    OnBoard(Box<Number>),
    Choice(Box<Condition>, Box<[Number; 2]>),
    /// Its terms joined by the operator, and what it gives without any.
    Over(Operator, Option<i64>, Box<(Clauses, Number)>),
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub(super) form: ConditionForm,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(super) enum ConditionForm {
    Compare(Comparison, [Number; 2]),
    In(Number, Set),
    Is(Number, Property),
    /// Whether the first number stands so to the second.
    Related(fn(Exact, Exact) -> Result<bool, Trouble>, [Number; 2]),
    Not(Box<Condition>),
    And(Box<[Condition; 2]>),
    Or(Box<[Condition; 2]>),
    Choice(Box<[Condition; 3]>),
    /// Whether the clauses let anything through.
    Any(Clauses),
    /// Always true. It makes each turn of a long loop cost this much more fuel.
    Toll(u64),
}

#[derive(Clone, Debug)]
pub(super) enum Set {
    Range([Number; 2]),
    /// No two are the same.
    Constants(Vec<i64>),
    Union(Vec<Set>),
    One(Number),
    /// A number, and the base.
    Digits(Number, Option<Number>),
    Divisors(Number),
    FibonacciParts(Number),
    /// The cells of the row, in order.
    Row,
}

/// Loops inside each other, with each condition just after the last loop that it needs.
#[derive(Clone, Debug, Default)]
pub struct Clauses(pub(super) Vec<Clause>);

#[derive(Clone, Debug)]
pub(super) enum Clause {
    For(usize, Set, Span),
    If(Condition),
}

/// An innermost `for` through a range, which a caller may take in one stride.
pub struct Sweep {
    pub slot: usize,
    pub span: Span,
    ends: [Number; 2],
}

impl Sweep {
    #[inline]
    pub fn members(&self, frame: &mut Frame) -> Worked<RangeInclusive<i64>> {
        range(&self.ends, frame)
    }
}

impl Frame {
    pub fn new(slots: usize, fuel: u64) -> Self {
        Self { slots: vec![0; slots], row: Vec::new(), fuel }
    }

    /// After a fault, `fuel` is 0 only if that was its cause.
    #[inline]
    pub fn spend(&mut self, steps: u64, span: &Span) -> Worked<()> {
        self.fuel = self.fuel.saturating_sub(steps);
        if self.fuel == 0 { Err(too_costly(span)) } else { Ok(()) }
    }
}

#[cold]
fn too_costly(span: &Span) -> Box<Fault> {
    Fault::new(span, "this takes too many steps to work out", "use a shorter range")
}

#[cold]
pub(super) fn fault(span: &Span, trouble: Trouble) -> Box<Fault> {
    match trouble {
        Trouble::Overflow => {
            Fault::new(span, "this number does not fit in 64 bits", "keep the numbers smaller")
        }
        Trouble::DivisionByZero => {
            Fault::new(span, "this divides by zero", "rule that out first, as in `if b > 0`")
        }
        Trouble::NotWhole(number) => Fault::new(
            span,
            format!("this needs a whole number, and gets {number}"),
            "round it with `floor`, or rule it out, as in `if n is even`",
        ),
    }
}

impl Number {
    #[inline]
    pub fn whole(&self, frame: &mut Frame) -> Worked<i64> {
        match self.without_fractions(frame) {
            Some(whole) => Ok(whole),
            None => self.worked_out(frame)?.whole().map_err(|trouble| fault(&self.span, trouble)),
        }
    }

    fn square(&self, frame: &mut Frame) -> Worked<Square> {
        let number = self.whole(frame)?;
        Square::from_number(number).ok_or_else(|| {
            let fix = "use a letter that names a square, or `square(c, r)`";
            Fault::new(&self.span, format!("this is the number {number}, and no square"), fix)
        })
    }

    /// Whether it is a constant, and multiples of letters.
    pub fn is_linear(&self) -> bool {
        matches!(self.form, NumberForm::Linear(..))
    }

    pub fn value(&self, frame: &mut Frame) -> Worked<Fraction> {
        self.exact(frame)?.fraction().map_err(|trouble| fault(&self.span, trouble))
    }

    /// The value of a linear form whose terms all fit.
    #[inline(always)]
    fn quick(&self, frame: &Frame) -> Option<i64> {
        let NumberForm::Linear(constant, terms) = &self.form else { return None };
        match terms[..] {
            [] => Some(*constant),
            [(1, slot)] => constant.checked_add(frame.slots[slot]),
            _ => terms.iter().try_fold(*constant, |sum, &(factor, slot)| {
                sum.checked_add(factor.checked_mul(frame.slots[slot])?)
            }),
        }
    }

    /// The value, if all its steps are whole numbers that fit. A search spends its time here.
    #[inline(always)]
    fn without_fractions(&self, frame: &Frame) -> Option<i64> {
        match self.form {
            NumberForm::Linear(..) => self.quick(frame),
            _ => self.compound_without_fractions(frame),
        }
    }

    fn compound_without_fractions(&self, frame: &Frame) -> Option<i64> {
        match &self.form {
            NumberForm::Binary(operator, sides) => {
                let left = sides[0].without_fractions(frame)?;
                operator.on_whole_numbers(left, sides[1].without_fractions(frame)?)
            }
            NumberForm::Cell(index) => {
                let place = usize::try_from(index.without_fractions(frame)?).ok()?;
                frame.row.get(place.checked_sub(1)?).copied()
            }
            _ => None,
        }
    }

    #[inline]
    pub(super) fn exact(&self, frame: &mut Frame) -> Worked<Exact> {
        self.quick(frame).map_or_else(|| self.worked_out(frame), |sum| Ok(sum.into()))
    }

    fn worked_out(&self, frame: &mut Frame) -> Worked<Exact> {
        let result = match &self.form {
            // Multiplying out may have made terms that are too large, though their sum is not.
            NumberForm::Linear(constant, terms) => {
                let sum = terms.iter().try_fold(i128::from(*constant), |sum, &(factor, slot)| {
                    sum.checked_add(i128::from(factor) * i128::from(frame.slots[slot]))
                });
                sum.ok_or(Trouble::Overflow).and_then(|sum| Exact::new(sum, 1))
            }
            NumberForm::Binary(operator, sides) => {
                sides[0].exact(frame)?.apply(*operator, sides[1].exact(frame)?)
            }
            NumberForm::Function(function, inside) => function(inside.exact(frame)?),
            NumberForm::Length => Ok((frame.row.len() as i64).into()),
            NumberForm::Square(sides) => {
                let square = Square { col: sides[0].whole(frame)?, row: sides[1].whole(frame)? };
                square.number().map(Exact::from).ok_or(Trouble::Overflow)
            }
            NumberForm::Coordinate(coordinate, square) => {
                Ok(coordinate(square.square(frame)?).into())
            }
            NumberForm::Size(size) => Ok((size(Board::of(&frame.row)) as i64).into()),
            NumberForm::OnBoard(square) => {
                let square = square.square(frame)?;
                Ok((Board::of(&frame.row).at(square).unwrap_or(HOLE) as i64).into())
            }
            NumberForm::Cell(index) => {
                let place = index.whole(frame)?;
                let cell = usize::try_from(place)
                    .ok()
                    .and_then(|place| frame.row.get(place.checked_sub(1)?));
                let cause = || format!("there is no cell {place} in a row of {}", frame.row.len());
                Ok((*cell.ok_or_else(|| {
                    Fault::new(&self.span, cause(), "count the cells from 1 to `len`")
                })?)
                .into())
            }
            NumberForm::Choice(condition, sides) => {
                return sides[usize::from(!condition.holds(frame)?)].exact(frame);
            }
            NumberForm::Over(operator, empty, inside) => {
                let mut all = empty.map(Exact::from);
                inside.0.each(frame, &mut |frame| {
                    let term = inside.1.exact(frame)?;
                    all = Some(
                        all.map_or(Ok(term), |all| all.apply(*operator, term))
                            .map_err(|trouble| fault(&self.span, trouble))?,
                    );
                    Ok(true)
                })?;
                return all.ok_or_else(|| {
                    Fault::new(
                        &self.span,
                        "this has no numbers to choose from",
                        "rule that out with `if`",
                    )
                });
            }
        };
        result.map_err(|trouble| fault(&self.span, trouble))
    }
}

impl Condition {
    #[inline(always)]
    pub fn holds(&self, frame: &mut Frame) -> Worked<bool> {
        match &self.form {
            ConditionForm::Compare(comparison, [left, right])
                if let Some(left) = left.without_fractions(frame)
                    && let Some(right) = right.without_fractions(frame) =>
            {
                Ok(comparison.allows(left.cmp(&right)))
            }
            _ => self.worked_out(frame),
        }
    }

    fn worked_out(&self, frame: &mut Frame) -> Worked<bool> {
        let result = match &self.form {
            ConditionForm::Compare(comparison, [left, right]) => left
                .exact(frame)?
                .compare(right.exact(frame)?)
                .map(|order| comparison.allows(order)),
            ConditionForm::In(number, set) => {
                return set.has(number.exact(frame)?, frame, &self.span);
            }
            ConditionForm::Is(number, property) => number.exact(frame)?.has(*property),
            ConditionForm::Related(relation, [left, right]) => {
                relation(left.exact(frame)?, right.exact(frame)?)
            }
            ConditionForm::Not(inside) => Ok(!inside.holds(frame)?),
            ConditionForm::And(sides) => Ok(sides[0].holds(frame)? && sides[1].holds(frame)?),
            ConditionForm::Or(sides) => Ok(sides[0].holds(frame)? || sides[1].holds(frame)?),
            ConditionForm::Choice(parts) => {
                return parts[if parts[0].holds(frame)? { 1 } else { 2 }].holds(frame);
            }
            ConditionForm::Toll(steps) => return frame.spend(*steps, &self.span).map(|()| true),
            ConditionForm::Any(clauses) => Ok(!clauses.each(frame, &mut |_| Ok(false))?),
        };
        result.map_err(|trouble| fault(&self.span, trouble))
    }
}

impl Comparison {
    pub(super) fn negated(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }

    fn allows(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }
}

impl Set {
    fn has(&self, number: Exact, frame: &mut Frame, span: &Span) -> Worked<bool> {
        let compare = |other: Exact| number.compare(other).map_err(|trouble| fault(span, trouble));
        match self {
            Self::Range([first, last]) => {
                let is_within =
                    compare(first.exact(frame)?)?.is_ge() && compare(last.exact(frame)?)?.is_le();
                Ok(is_within
                    && number.has(Property::Whole).map_err(|trouble| fault(span, trouble))?)
            }
            Self::Constants(all) => all
                .iter()
                .try_fold(false, |has, &member| Ok(has || compare(member.into())?.is_eq())),
            Self::One(other) => Ok(compare(other.exact(frame)?)?.is_eq()),
            Self::Union(sets) => any_has(sets, number, frame, span),
            _ => Ok(!self.each(frame, span, &mut |member, _| Ok(compare(member.into())?.is_ne()))?),
        }
    }

    /// Visits the members until `visit` says no. Returns whether it never did.
    fn each(
        &self,
        frame: &mut Frame,
        span: &Span,
        visit: &mut dyn FnMut(i64, &mut Frame) -> Worked<bool>,
    ) -> Worked<bool> {
        let mut all = |members: &mut dyn Iterator<Item = i64>, frame: &mut Frame| {
            for member in members {
                frame.spend(1, span)?;
                if !visit(member, frame)? {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        match self {
            Self::Range(ends) => all(&mut range(ends, frame)?, frame),
            Self::Constants(members) => all(&mut members.iter().copied(), frame),
            Self::One(number) => all(&mut [number.whole(frame)?].into_iter(), frame),
            Self::Digits(number, base) => {
                let base = match base.as_ref().map_or(Ok(10), |base| base.whole(frame))? {
                    base @ 2.. => base as u64,
                    base => {
                        return Err(Fault::new(
                            span,
                            format!("the base is {base}"),
                            "use 2 or more",
                        ));
                    }
                };
                let rests =
                    std::iter::successors(Some(number.whole(frame)?.unsigned_abs()), |rest| {
                        (*rest >= base).then_some(rest / base)
                    });
                all(&mut rests.map(|rest| (rest % base) as i64), frame)
            }
            Self::Divisors(number) => {
                let whole = number
                    .whole(frame)?
                    .checked_abs()
                    .ok_or_else(|| fault(span, Trouble::Overflow))?;
                frame.spend(whole.isqrt() as u64, span)?;
                let small = (1..=whole.isqrt()).filter(|divisor| whole % divisor == 0);
                let large = small
                    .clone()
                    .rev()
                    .filter(|divisor| divisor * divisor != whole)
                    .map(|divisor| whole / divisor);
                all(&mut small.chain(large), frame)
            }
            Self::FibonacciParts(number) => {
                let parts = fibonacci_parts(number.whole(frame)?.unsigned_abs());
                all(&mut parts.map(|part| part as i64), frame)
            }
            Self::Row => (0..frame.row.len()).try_fold(true, |goes_on, at| {
                Ok(goes_on && all(&mut [frame.row[at]].into_iter(), frame)?)
            }),
            Self::Union(sets) => sets.iter().enumerate().try_fold(true, |goes_on, (at, set)| {
                let mut visit_once = |member: i64, frame: &mut Frame| {
                    Ok(any_has(&sets[..at], member.into(), frame, span)? || visit(member, frame)?)
                };
                Ok(goes_on && set.each(frame, span, &mut visit_once)?)
            }),
        }
    }
}

fn any_has(sets: &[Set], number: Exact, frame: &mut Frame, span: &Span) -> Worked<bool> {
    sets.iter().try_fold(false, |has, set| Ok(has || set.has(number, frame, span)?))
}

/// A fractional end rounds inwards.
fn range([first, last]: &[Number; 2], frame: &mut Frame) -> Worked<RangeInclusive<i64>> {
    let start = first.exact(frame)?.ceil().map_err(|trouble| fault(&first.span, trouble))?;
    Ok(start..=last.exact(frame)?.floor().map_err(|trouble| fault(&last.span, trouble))?)
}

impl Clauses {
    /// Sets the letters in every way that the clauses allow, until `visit` says no. Returns
    /// whether it never did.
    pub fn each(
        &self,
        frame: &mut Frame,
        visit: &mut impl FnMut(&mut Frame) -> Worked<bool>,
    ) -> Worked<bool> {
        each(&self.0, frame, visit)
    }

    /// Takes the last clause out, if it runs through a range.
    pub fn take_sweep(&mut self) -> Option<Sweep> {
        match self.0.pop_if(|last| matches!(last, Clause::For(_, Set::Range(_), _)))? {
            Clause::For(slot, Set::Range(ends), span) => Some(Sweep { slot, span, ends }),
            _ => None,
        }
    }
}

fn each(
    clauses: &[Clause],
    frame: &mut Frame,
    visit: &mut impl FnMut(&mut Frame) -> Worked<bool>,
) -> Worked<bool> {
    match clauses {
        [] => visit(frame),
        [Clause::If(condition), rest @ ..] => {
            Ok(!condition.holds(frame)? || each(rest, frame, visit)?)
        }
        // A search spends its time in ranges, so these have a plain loop of their own.
        [Clause::For(slot, Set::Range(ends), span), rest @ ..] => {
            let (condition, rest) = match rest {
                [Clause::If(condition), rest @ ..] => (Some(condition), rest),
                _ => (None, rest),
            };
            for member in range(ends, frame)? {
                frame.spend(1, span)?;
                frame.slots[*slot] = member;
                if let Some(condition) = condition
                    && !condition.holds(frame)?
                {
                    continue;
                }
                let goes_on =
                    if rest.is_empty() { visit(frame)? } else { each(rest, frame, visit)? };
                if !goes_on {
                    return Ok(false);
                }
            }
            Ok(true)
        }
        [Clause::For(slot, set, span), rest @ ..] => set.each(frame, span, &mut |member, frame| {
            frame.slots[*slot] = member;
            each(rest, frame, visit)
        }),
    }
}
