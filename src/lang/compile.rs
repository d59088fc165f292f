//! Giving an expression's names their slots, and telling numbers from conditions and sets.

use std::collections::BTreeSet;

use super::arithmetic::Exact;
use super::eval::{Clause, Clauses, Condition, ConditionForm, Number, NumberForm, Set, Worked};
use super::fault::{Fault, Span};
use super::parser::SETS;
use super::syntax::{ClauseSyntax, Comparison, Expr, Form, Operator};
use crate::text::{closest, excerpt, joined, listed};

/// A turn of a loop costs one step of fuel, and one more for each so many terms in it.
const TERMS_PER_STEP: usize = 64;

/// The names that an expression may use.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    letters: Vec<Letter>,
    /// How many slots a frame needs for all that has been compiled here.
    pub slots: usize,
    /// Each stands for its character's code.
    pub symbols: Vec<char>,
    pub has_row: bool,
    pub has_board: bool,
    /// The slots that have been read, which tells how early a condition can be tested.
    used: Vec<usize>,
}

#[derive(Clone, Debug)]
struct Letter {
    name: String,
    slot: usize,
    is_truth: bool,
    /// Whether the next slot holds its denominator.
    is_fraction: bool,
}

impl Scope {
    /// Gives a name to the next slot.
    pub fn declare(&mut self, name: &str) -> usize {
        let name = name.to_lowercase();
        self.letters.push(Letter { name, slot: self.slots, is_truth: false, is_fraction: false });
        self.slots += 1;
        self.slots - 1
    }

    /// The same for a name that is a condition, whose slot holds 0 or 1.
    pub fn declare_truth(&mut self, name: &str) -> usize {
        let slot = self.declare(name);
        if let Some(letter) = self.letters.last_mut() {
            letter.is_truth = true;
        }
        slot
    }

    /// The same for a fraction, whose denominator has the slot after its numerator's.
    pub fn declare_fraction(&mut self, name: &str) -> usize {
        let slot = self.declare(name);
        if let Some(letter) = self.letters.last_mut() {
            letter.is_fraction = true;
        }
        self.slots += 1;
        slot
    }

    pub fn slot(&self, name: &str) -> Option<usize> {
        self.letter(name).map(|letter| letter.slot)
    }

    pub fn symbol(&self, name: &str) -> Option<i64> {
        self.symbols.iter().find(|symbol| name.chars().eq([**symbol])).map(|&symbol| symbol as i64)
    }

    fn letter(&self, name: &str) -> Option<&Letter> {
        self.letters.iter().rfind(|letter| letter.name == name.to_lowercase())
    }

    pub fn number(&mut self, expr: &Expr) -> Worked<Number> {
        let span = &expr.span;
        let linear = |constant, terms| Number {
            form: NumberForm::Linear(constant, terms),
            span: span.clone(),
        };
        let form = match &expr.form {
            Form::Literal(value) => NumberForm::Linear(*value, Vec::new()),
            Form::Name(name) => self.named(name, span)?,
            Form::Bracketed(inside) => self.number(inside)?.form,
            Form::Negative(inside) => {
                binary(Operator::Multiply, [linear(-1, Vec::new()), self.number(inside)?])
            }
            Form::Binary(operator, sides) => binary(*operator, self.numbers(sides)?),
            Form::Coefficient(sides) => binary(Operator::Multiply, self.numbers(sides)?),
            Form::Cell(name, index) if self.has_row && name.eq_ignore_ascii_case("row") => {
                NumberForm::Cell(self.number(index)?.into())
            }
            Form::Cell(name, square) if self.has_board => {
                if !name.eq_ignore_ascii_case("board") {
                    let fix =
                        "write `board[p]` for the symbol on a square, or `row(p)` for its row";
                    return Err(Fault::new(span, "a grid has no such list", fix));
                }
                NumberForm::OnBoard(self.number(square)?.into())
            }
            Form::Cell(..) => {
                return Err(Fault::new(
                    span,
                    "only a game with `shape: (...)` has cells, as `row[i]`",
                    "use a letter",
                ));
            }
            Form::Choice(parts) => NumberForm::Choice(
                self.condition(&parts[0])?.into(),
                [self.number(&parts[1])?, self.number(&parts[2])?].into(),
            ),
            Form::Call(function, arguments) => self.call(function, arguments, span)?,
            Form::Over(function, term, clauses)
                if let Some((operator, empty)) = folding(function) =>
            {
                let inside = self.inside(|scope| {
                    Ok((scope.loops(clauses, expr.size())?, scope.term(function, term)?))
                })?;
                NumberForm::Over(operator, empty, inside.into())
            }
            _ => return Err(mismatch(expr, "a number")),
        };
        Ok(Number { form, span: span.clone() })
    }

    fn numbers(&mut self, [left, right]: &[Expr; 2]) -> Worked<[Number; 2]> {
        Ok([self.number(left)?, self.number(right)?])
    }

    /// `count` counts its terms, whatever they are.
    fn term(&mut self, function: &str, term: &Expr) -> Worked<Number> {
        let number = self.number(term)?;
        Ok(if function == "count" {
            Number { form: NumberForm::Linear(1, Vec::new()), ..number }
        } else {
            number
        })
    }

    fn named(&mut self, name: &str, span: &Span) -> Worked<NumberForm> {
        match (self.symbol(name), self.letter(name).cloned()) {
            (Some(symbol), _) => Ok(NumberForm::Linear(symbol, Vec::new())),
            (_, Some(Letter { is_truth: true, .. })) => Err(Fault::new(
                span,
                format!("`{name}` is a condition, and a number belongs here"),
                format!("write `{name}` or `not {name}` on its own"),
            )),
            (_, Some(Letter { slot, is_fraction: true, .. })) => {
                self.used.push(slot);
                let of_slot = |slot| Number {
                    form: NumberForm::Linear(0, vec![(1, slot)]),
                    span: span.clone(),
                };
                Ok(binary(Operator::Divide, [slot, slot + 1].map(of_slot)))
            }
            (_, Some(Letter { slot, .. })) => {
                self.used.push(slot);
                Ok(NumberForm::Linear(0, vec![(1, slot)]))
            }
            _ if self.has_row && name.eq_ignore_ascii_case("len") => Ok(NumberForm::Length),
            _ if self.has_board && name.eq_ignore_ascii_case("rows") => {
                Ok(NumberForm::Size(|board| board.rows))
            }
            _ if self.has_board && name.eq_ignore_ascii_case("cols") => {
                Ok(NumberForm::Size(|board| board.cols))
            }
            _ => Err(Fault::new(
                span,
                format!("`{}` is not known here", excerpt(name)),
                self.advice(name),
            )),
        }
    }

    fn advice(&self, unknown: &str) -> String {
        let names = || self.letters.iter().map(|letter| letter.name.as_str());
        if unknown.chars().all(|letter| self.letter(&letter.to_string()).is_some()) {
            return format!("did you mean `{}`?", joined(unknown.chars(), "*"));
        }
        match closest(unknown, names().filter(|name| name.len() > 1)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None if self.letters.is_empty() => "use numbers only".to_owned(),
            None => format!("use {}", listed(names().map(|name| format!("`{name}`")), "or")),
        }
    }

    fn call(&mut self, function: &str, arguments: &[Expr], span: &Span) -> Worked<NumberForm> {
        Ok(match (function, arguments, folding(function)) {
            ("floor", [inside], _) => NumberForm::Function(
                |number| number.floor().map(Exact::from),
                self.number(inside)?.into(),
            ),
            ("ceil", [inside], _) => NumberForm::Function(
                |number| number.ceil().map(Exact::from),
                self.number(inside)?.into(),
            ),
            ("abs", [inside], _) => NumberForm::Function(Exact::abs, self.number(inside)?.into()),
            ("col", [square], _) => {
                NumberForm::Coordinate(|square| square.col, self.number(square)?.into())
            }
            ("row", [square], _) if !self.has_row => {
                NumberForm::Coordinate(|square| square.row, self.number(square)?.into())
            }
            ("row", ..) if self.has_row => {
                return Err(Fault::new(span, "`row(p)` is for a grid", "write a cell as `row[i]`"));
            }
            ("square", [col, row], _) => {
                NumberForm::Square([self.number(col)?, self.number(row)?].into())
            }
            ("col" | "row" | "square", ..) => {
                let fix = "on a grid, write `col(p)`, `row(p)` or `square(c, r)`; a power is `n^2`";
                return Err(Fault::new(span, format!("`{function}` cannot take this"), fix));
            }
            // As in `sum(digits(n))`.
            (_, [set], Some((operator, empty))) => {
                let set = self.set(set)?;
                let slot = self.inside(|scope| Ok(scope.declare("")))?;
                let terms = if function == "count" {
                    NumberForm::Linear(1, Vec::new())
                } else {
                    NumberForm::Linear(0, vec![(1, slot)])
                };
                let clauses = Clauses(vec![Clause::For(slot, set, span.clone())]);
                NumberForm::Over(
                    operator,
                    empty,
                    (clauses, Number { form: terms, span: span.clone() }).into(),
                )
            }
            (_, [first, others @ ..], Some((operator, _))) if function != "count" => {
                let mut all = self.number(first)?;
                for next in others {
                    all = Number {
                        form: binary(operator, [all, self.number(next)?]),
                        span: span.clone(),
                    };
                }
                all.form
            }
            _ if SETS.contains(&function) => {
                return Err(Fault::new(
                    span,
                    "this is a set, and a number belongs here",
                    format!("write `for k in {function}(n)`"),
                ));
            }
            _ => {
                return Err(Fault::new(
                    span,
                    format!("`{function}` cannot take this"),
                    "write it as in `floor(n/2)`, `min(a, b)` or `count(k for k in 1..n)`",
                ));
            }
        })
    }

    pub fn condition(&mut self, expr: &Expr) -> Worked<Condition> {
        let span = &expr.span;
        let not = |form| match form {
            // A bare comparison is the quickest condition to work out.
            ConditionForm::Compare(comparison, sides) => {
                ConditionForm::Compare(comparison.negated(), sides)
            }
            form => ConditionForm::Not(Condition { form, span: span.clone() }.into()),
        };
        let constant =
            |value| Number { form: NumberForm::Linear(value, Vec::new()), span: span.clone() };
        let form = match &expr.form {
            Form::Bracketed(inside) => self.condition(inside)?.form,
            Form::Name(name)
                if let Some(Letter { slot, is_truth: true, .. }) = self.letter(name).cloned() =>
            {
                self.used.push(slot);
                let truth =
                    Number { form: NumberForm::Linear(0, vec![(1, slot)]), span: span.clone() };
                ConditionForm::Compare(Comparison::Unequal, [truth, constant(0)])
            }
            Form::Compare(comparison, sides) => {
                ConditionForm::Compare(*comparison, self.numbers(sides)?)
            }
            Form::Congruent(parts) => {
                let sides = [self.number(&parts[0])?, self.number(&parts[1])?];
                let difference =
                    Number { form: binary(Operator::Subtract, sides), span: span.clone() };
                let remainder = Number {
                    form: binary(Operator::Mod, [difference, self.number(&parts[2])?]),
                    span: span.clone(),
                };
                ConditionForm::Compare(Comparison::Equal, [remainder, constant(0)])
            }
            Form::In(sides) => ConditionForm::In(self.number(&sides[0])?, self.set(&sides[1])?),
            Form::Is(subject, property) => ConditionForm::Is(self.number(subject)?, *property),
            Form::Divides(sides) => ConditionForm::Related(
                |divisor, number| number.is_multiple_of(divisor),
                self.numbers(sides)?,
            ),
            Form::PowerOf(sides) => {
                ConditionForm::Related(Exact::is_power_of, self.numbers(sides)?)
            }
            Form::Not(inside) => not(self.condition(inside)?.form),
            Form::And(sides) => {
                ConditionForm::And([self.condition(&sides[0])?, self.condition(&sides[1])?].into())
            }
            Form::Or(sides) => {
                ConditionForm::Or([self.condition(&sides[0])?, self.condition(&sides[1])?].into())
            }
            Form::Choice(parts) => ConditionForm::Choice(
                [
                    self.condition(&parts[0])?,
                    self.condition(&parts[1])?,
                    self.condition(&parts[2])?,
                ]
                .into(),
            ),
            Form::Over(function, test, clauses) if function == "any" || function == "all" => {
                let is_all = function == "all";
                let (mut clauses, test) = self.inside(|scope| {
                    Ok((scope.loops(clauses, expr.size())?, scope.condition(test)?))
                })?;
                clauses.0.push(Clause::If(if is_all {
                    Condition { form: not(test.form), ..test }
                } else {
                    test
                }));
                if is_all { not(ConditionForm::Any(clauses)) } else { ConditionForm::Any(clauses) }
            }
            _ => {
                return Err(self
                    .number(expr)
                    .err()
                    .filter(|_| matches!(expr.form, Form::Name(_)))
                    .unwrap_or_else(|| mismatch(expr, "a condition")));
            }
        };
        Ok(Condition { form, span: span.clone() })
    }

    fn set(&mut self, expr: &Expr) -> Worked<Set> {
        Ok(match &expr.form {
            Form::Bracketed(inside) => self.set(inside)?,
            Form::Range(ends) => Set::Range(self.numbers(ends)?),
            Form::Set(items)
                if let Some(mut all) =
                    items.iter().map(Expr::plain).collect::<Option<Vec<_>>>() =>
            {
                let mut seen = BTreeSet::new();
                all.retain(|&member| seen.insert(member));
                Set::Constants(all)
            }
            Form::Set(items) => {
                let item = |item: &Expr| {
                    if let Form::Range(_) = item.form {
                        self.set(item)
                    } else {
                        self.number(item).map(Set::One)
                    }
                };
                Set::Union(items.iter().map(item).collect::<Worked<_>>()?)
            }
            Form::Call(function, arguments) => match (function.as_str(), &arguments[..]) {
                ("digits", [number]) => Set::Digits(self.number(number)?, None),
                ("digits", [number, base]) => {
                    Set::Digits(self.number(number)?, Some(self.number(base)?))
                }
                ("divisors", [number]) => Set::Divisors(self.number(number)?),
                ("fibonacci_parts", [number]) => Set::FibonacciParts(self.number(number)?),
                _ => return Err(mismatch(expr, "a range or a set")),
            },
            Form::Name(name) if self.has_row && name.eq_ignore_ascii_case("row") => Set::Row,
            _ => return Err(mismatch(expr, "a range or a set")),
        })
    }

    /// Declares the letters of the loops, which stay in scope.
    pub fn clauses(&mut self, clauses: &ClauseSyntax) -> Worked<Clauses> {
        self.loops(clauses, clauses.size())
    }

    /// `size` counts all the terms that a turn may have to work out.
    fn loops(
        &mut self,
        ClauseSyntax { loops, condition }: &ClauseSyntax,
        size: usize,
    ) -> Worked<Clauses> {
        let mut levels = vec![Vec::new()];
        let mut slots = Vec::new();
        for (name, span, range) in loops {
            if self.letter(name).is_some() || self.symbol(name).is_some() {
                return Err(Fault::new(
                    span,
                    format!("`{}` has a meaning already", excerpt(name)),
                    "use another letter",
                ));
            }
            let set = self.set(range)?;
            slots.push(self.declare(name));
            let mut level = vec![Clause::For(self.slots - 1, set, range.span.clone())];
            if size >= TERMS_PER_STEP {
                let form = ConditionForm::Toll((size / TERMS_PER_STEP) as u64);
                level.push(Clause::If(Condition { form, span: range.span.clone() }));
            }
            levels.push(level);
        }
        let mut parts = Vec::from_iter(condition.as_deref());
        while let Some(part) = parts.pop() {
            if let Form::And(sides) = &part.form {
                parts.extend(sides.iter().rev());
                continue;
            }
            let before = self.used.len();
            let test = self.condition(part)?;
            let level = slots
                .iter()
                .rposition(|slot| self.used[before..].contains(slot))
                .map_or(0, |at| at + 1);
            levels[level].push(Clause::If(test));
        }
        Ok(Clauses(levels.concat()))
    }

    /// Compiles something whose own letters are not known outside it.
    pub fn inside<T>(&mut self, compile: impl FnOnce(&mut Self) -> Worked<T>) -> Worked<T> {
        let known = self.letters.len();
        let compiled = compile(self);
        self.letters.truncate(known);
        compiled
    }
}

/// How a function joins many numbers, and what it gives for none.
fn folding(function: &str) -> Option<(Operator, Option<i64>)> {
    match function {
        "sum" | "count" => Some((Operator::Add, Some(0))),
        "xor" => Some((Operator::Xor, Some(0))),
        "gcd" => Some((Operator::Gcd, Some(0))),
        "min" => Some((Operator::Min, None)),
        "max" => Some((Operator::Max, None)),
        _ => None,
    }
}

/// Sums and multiples of letters fold into one linear form.
fn binary(operator: Operator, sides: [Number; 2]) -> NumberForm {
    let scaled = |constant: i64, terms: &[(i64, usize)], by: i64| {
        let terms = terms.iter().map(|&(factor, slot)| Some((factor.checked_mul(by)?, slot)));
        constant.checked_mul(by).zip(terms.collect::<Option<Vec<_>>>())
    };
    let folded = match (operator, &sides[0].form, &sides[1].form) {
        (
            Operator::Add | Operator::Subtract,
            NumberForm::Linear(first, terms),
            NumberForm::Linear(second, more),
        ) => {
            let other = scaled(*second, more, if operator == Operator::Add { 1 } else { -1 });
            other.and_then(|(second, more)| {
                first.checked_add(second).zip(Some([&terms[..], &more].concat()))
            })
        }
        (Operator::Multiply, NumberForm::Linear(by, none), NumberForm::Linear(constant, terms))
        | (Operator::Multiply, NumberForm::Linear(constant, terms), NumberForm::Linear(by, none))
            if none.is_empty() =>
        {
            scaled(*constant, terms, *by)
        }
        _ => None,
    };
    folded.map_or_else(
        || NumberForm::Binary(operator, sides.into()),
        |(constant, terms)| NumberForm::Linear(constant, terms),
    )
}

fn mismatch(expr: &Expr, wanted: &str) -> Box<Fault> {
    let fix = match wanted {
        "a number" => "write it as in `n - 1`, or `if n is even then 1 else 0`",
        "a condition" => "write it as in `n > 0` or `n is even`",
        _ => "write it as in `1..n` or `{1, 3, 4}`",
    };
    Fault::new(&expr.span, format!("{wanted} belongs here"), fix)
}
