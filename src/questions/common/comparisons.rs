//! `class = L` and `value > *` in an author's condition. The expression language knows only
//! numbers, so each of these is worked out beside it, and stands in it as a name for true or false.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::classes::class_of_letter;
use crate::game::{Position, Solver};
use crate::lang::parser::{arithmetic, parse};
use crate::lang::{Fault, Frame, Lexemes, Number, Scope, Span};
use crate::questions::no_values;
use crate::theory::{Fraction, GameValue, OutcomeClass};

/// Each relation, and the orders for which it holds. A longer one comes before its start.
const RELATIONS: [(&str, &[Option<Ordering>]); 15] = [
    ("not in", UNEQUAL),
    ("is not", UNEQUAL),
    ("!=", UNEQUAL),
    ("≠", UNEQUAL),
    ("<=", &[Some(Less), Some(Equal)]),
    ("≤", &[Some(Less), Some(Equal)]),
    (">=", &[Some(Greater), Some(Equal)]),
    ("≥", &[Some(Greater), Some(Equal)]),
    ("<", &[Some(Less)]),
    (">", &[Some(Greater)]),
    ("||", &[None]),
    ("==", EQUAL),
    ("=", EQUAL),
    ("is", EQUAL),
    ("in", EQUAL),
];
const EQUAL: &[Option<Ordering>] = &[Some(Equal)];
const UNEQUAL: &[Option<Ordering>] = &[Some(Less), Some(Greater), None];

/// The words that may stand before a comparison, and after one.
const BEFORE: &str = "( and or not if then else";
const AFTER: &str = "and or if then else for";

pub struct Comparison {
    span: Span,
    slot: usize,
    holds_for: &'static [Option<Ordering>],
    test: Test,
}

enum Test {
    Class(Vec<OutcomeClass>),
    Value(Vec<Operand>),
    IsNumber,
}

/// One of the two readings at least. `2*2` is 4 as a Grundy value, and else 2 plus `*2`.
struct Operand {
    number: Option<Number>,
    form: Option<GameValue>,
}

/// The comparisons in `text`, and the text with their names in their places. The letters that
/// they may use are in `scope`, and one of those may be called `class`.
pub fn extract(text: &str, scope: &mut Scope) -> Result<(Vec<Comparison>, String), Box<Fault>> {
    let lexemes = Lexemes::new(text)?.0;
    let knows_class = scope.slot("class").is_none();
    let mut comparisons = Vec::<Comparison>::new();
    let mut rest = text.to_owned();
    for (index, subject) in lexemes.iter().enumerate() {
        let is_class = knows_class && subject.is("class");
        let is_taken =
            comparisons.last().is_some_and(|last| last.span.contains(&subject.span.start));
        if !is_class && !subject.is("value") || is_taken {
            continue;
        }
        let mut depth = 0;
        // The first word is passed over, because `||` is also a way to write `or`.
        let end = lexemes.iter().skip(index + 2).find(|lexeme| {
            depth += i32::from(lexeme.is_in("( {")) - i32::from(lexeme.is_in(") }"));
            depth < 0 || depth == 0 && lexeme.is_in(AFTER)
        });
        let span = subject.span.start..end.map_or(text.len(), |end| end.span.start);
        let starts_clause = index == 0 || lexemes[index - 1].is_in(BEFORE);
        let predicate = text[subject.span.end..span.end].trim().to_lowercase();
        match read(&predicate, is_class, scope).filter(|_| starts_clause) {
            Some((holds_for, test)) => {
                let name = format!("is_{}", comparisons.len());
                rest.replace_range(span.clone(), &format!("{name:0$}", span.len()));
                let slot = scope.declare_truth(&name);
                comparisons.push(Comparison { span, slot, holds_for, test });
            }
            None if is_class => {
                let fix = "write it as in `class = L`, `class != P` or `class in {L, N}`";
                return Err(Fault::new(&span, "this is no condition on the class", fix));
            }
            None => {}
        }
    }
    Ok((comparisons, rest))
}

fn read(
    predicate: &str,
    is_class: bool,
    scope: &mut Scope,
) -> Option<(&'static [Option<Ordering>], Test)> {
    let &(sign, holds_for) = RELATIONS.iter().find(|(sign, _)| predicate.starts_with(sign))?;
    let other = predicate[sign.len()..].trim();
    let items = if sign.ends_with("in") { members(other)? } else { vec![other] };
    let test = if is_class {
        let is_equation = [EQUAL, UNEQUAL].contains(&holds_for);
        let classes: Option<_> = items.into_iter().map(class_of_letter).collect();
        Test::Class(classes.filter(|_| is_equation)?)
    } else if sign.starts_with("is") {
        ["a number", "number"].contains(&other).then_some(Test::IsNumber)?
    } else {
        Test::Value(items.into_iter().map(|item| operand(item, scope)).collect::<Option<_>>()?)
    };
    Some((holds_for, test))
}

/// The items of `{0, *, {1,*|0}}`.
fn members(set: &str) -> Option<Vec<&str>> {
    let mut depth = 0;
    let items = set.strip_prefix('{')?.strip_suffix('}')?.split(|sign| {
        depth += i32::from("({".contains(sign)) - i32::from(")}".contains(sign));
        depth == 0 && sign == ','
    });
    Some(items.map(str::trim).collect())
}

/// `None` leaves it to the expression language, in which `= 1 mod 2` is a congruence.
fn operand(text: &str, scope: &mut Scope) -> Option<Operand> {
    let syntax = parse(text, arithmetic).ok().filter(|syntax| syntax.as_remainder().is_none());
    let number = syntax.as_ref().and_then(|syntax| scope.number(syntax).ok());
    let has_letter = number.is_some() && syntax.is_some_and(|syntax| !syntax.names().is_empty());
    let form = text.parse().ok().filter(|_| !has_letter);
    (number.is_some() || form.is_some()).then_some(Operand { number, form })
}

impl Comparison {
    pub fn is_about_class(&self) -> bool {
        matches!(self.test, Test::Class(_))
    }

    /// The letters have their values in `frame`.
    pub fn fill(
        &self,
        position: &Position,
        frame: &mut Frame,
        solver: &mut Solver,
    ) -> Result<(), Box<Fault>> {
        let order = self.order(position, frame, solver);
        let order = order.map_err(|fault| Fault::new(&self.span, fault.cause, fault.fix))?;
        frame.slots[self.slot] = self.holds_for.contains(&order).into();
        Ok(())
    }

    /// Of several operands, one that is equal counts.
    fn order(
        &self,
        position: &Position,
        frame: &mut Frame,
        solver: &mut Solver,
    ) -> Result<Option<Ordering>, Box<Fault>> {
        let fault = |cause| Fault::new(&self.span, cause, "use `lost`, `won` or `winning_moves`");
        if let Test::Class(classes) = &self.test {
            let class = solver.class(position).ok_or_else(|| fault(super::classes::NO_CLASS))?;
            return Ok(classes.contains(&class).then_some(Equal));
        }
        let value = solver.game_value(position).ok_or_else(|| fault(no_values(position)))?;
        let Test::Value(operands) = &self.test else {
            return Ok(value.as_number().map(|_| Equal));
        };
        let grundy_value = position.grundy_value(solver);
        let mut order = None;
        for Operand { number, form } in operands {
            order = match (grundy_value, number, form) {
                (Some(grundy_value), Some(number), _) => {
                    Some(Fraction::from(i128::from(grundy_value)).cmp(&number.value(frame)?))
                }
                (_, _, Some(form)) => value.compare(form),
                (_, Some(number), None) => compared(&value, number.value(frame)?),
                (_, None, None) => None,
            };
            if order == Some(Equal) {
                break;
            }
        }
        Ok(order)
    }
}

/// A number such as 1/3 is no value, but one that is very near it stands on the same side of any.
fn compared(value: &GameValue, number: Fraction) -> Option<Ordering> {
    const FINEST: i128 = 1 << 40;
    if let Some(own) = value.as_number() {
        return Some(own.cmp(&number));
    }
    let near = || GameValue::number(Fraction::new((number * FINEST).to_integer(), FINEST));
    value.compare(&GameValue::number(number).or_else(|_| near()).ok()?)
}
