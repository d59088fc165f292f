//! An expression as text that reads back with the same meaning.

use std::fmt::{self, Display, Formatter};

use super::parser::{COMPARISONS, PROPERTIES};
use super::syntax::{ClauseSyntax, Expr, Form, Operator, Property};
use crate::text::{joined, listed};

/// How tightly a form holds together, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Choice,
    Or,
    And,
    Relation,
    Range,
    Xor,
    /// It binds like `*`, but needs brackets beside `+`.
    Mod,
    Sum,
    Product,
    Signed,
    Power,
    Atom,
}

fn binding(expr: &Expr) -> Binding {
    match &expr.unbracketed().form {
        Form::Choice(_) => Binding::Choice,
        Form::Or(_) => Binding::Or,
        Form::And(_) => Binding::And,
        Form::Not(_) | Form::Compare(..) | Form::Congruent(_) | Form::In(_) | Form::Is(..) => {
            Binding::Relation
        }
        Form::Divides(_) | Form::PowerOf(_) => Binding::Relation,
        Form::Range(_) => Binding::Range,
        Form::Binary(Operator::Xor, _) => Binding::Xor,
        Form::Binary(Operator::Mod, _) => Binding::Mod,
        Form::Binary(Operator::Add | Operator::Subtract, _) => Binding::Sum,
        Form::Binary(Operator::Multiply | Operator::Divide, _) | Form::Coefficient(_) => {
            Binding::Product
        }
        Form::Negative(_) => Binding::Signed,
        Form::Binary(Operator::Power, _) => Binding::Power,
        _ => Binding::Atom,
    }
}

/// In brackets, unless it binds at least as tightly as `least`.
fn held(expr: &Expr, least: Binding) -> String {
    if binding(expr) < least { format!("({expr})") } else { expr.to_string() }
}

/// The same for one link of a chain such as `a or b or c`, whose like needs no brackets.
fn link(expr: &Expr, chain: Binding) -> String {
    held(expr, if binding(expr) == chain { chain } else { Binding::Relation })
}

fn arithmetic(operator: Operator, [left, right]: &[Expr; 2]) -> String {
    let (sign, before, after) = match operator {
        Operator::Add => (" + ", Binding::Sum, Binding::Product),
        Operator::Subtract => (" - ", Binding::Sum, Binding::Product),
        Operator::Multiply => ("*", Binding::Product, Binding::Power),
        Operator::Divide => ("/", Binding::Product, Binding::Power),
        Operator::Mod => (" mod ", Binding::Product, Binding::Power),
        Operator::Power => ("^", Binding::Atom, Binding::Atom),
        Operator::Xor => (" xor ", Binding::Xor, Binding::Mod),
        Operator::Min => return format!("min({left}, {right})"),
        Operator::Max => return format!("max({left}, {right})"),
        Operator::Gcd => return format!("gcd({left}, {right})"),
    };
    format!("{}{sign}{}", held(left, before), held(right, after))
}

/// `2k` where that is plain to read, and else with `*`.
fn coefficient(sides: &[Expr; 2]) -> String {
    let factor = held(&sides[1], Binding::Power);
    let is_letter = |expr: &Expr| matches!(expr.unbracketed().form, Form::Name(_));
    let starts_well = match &sides[1].unbracketed().form {
        Form::Binary(Operator::Power, power) => is_letter(&power[0]),
        _ => is_letter(&sides[1]) || factor.starts_with('('),
    };
    match sides[0].plain() {
        Some(number) if starts_well && !factor.starts_with('_') => format!("{number}{factor}"),
        _ => format!("{}*{factor}", held(&sides[0], Binding::Product)),
    }
}

/// A relation that has a form of its own with `not` in it.
fn deniable(expr: &Expr, not: &str) -> Option<String> {
    let number = |part| held(part, Binding::Xor);
    // After "of", a sum could belong to the subject.
    let object = |part| held(part, Binding::Product);
    Some(match &expr.unbracketed().form {
        Form::In(sides) => {
            format!("{} {not}in {}", number(&sides[0]), held(&sides[1], Binding::Range))
        }
        Form::Divides(sides) => {
            format!("{} is {not}a multiple of {}", number(&sides[1]), object(&sides[0]))
        }
        Form::PowerOf(sides) => {
            format!("{} is {not}a power of {}", number(&sides[0]), object(&sides[1]))
        }
        Form::Is(subject, property) => {
            let words = match property {
                Property::Square => "a square",
                Property::Cube => "a cube",
                Property::Fibonacci => "a Fibonacci number",
                _ => PROPERTIES.iter().find(|(_, part)| part == property)?.0,
            };
            format!("{} is {not}{words}", number(subject))
        }
        Form::Congruent(parts) => {
            let sign = if not.is_empty() { "≡" } else { "≢" };
            let [left, right, modulus] = parts.each_ref().map(|part| held(part, Binding::Sum));
            format!("{left} {sign} {right} (mod {modulus})")
        }
        _ => return None,
    })
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = match &self.form {
            Form::Literal(value) => value.to_string(),
            Form::Name(name) => name.clone(),
            Form::Bracketed(inside) => return inside.fmt(f),
            Form::Negative(inside) => format!("-{}", held(inside, Binding::Power)),
            Form::Binary(operator, sides) => arithmetic(*operator, sides),
            Form::Coefficient(sides) => coefficient(sides),
            Form::Cell(name, index) => format!("{name}[{}]", held(index, Binding::Xor)),
            Form::Call(function, arguments) => format!("{function}({})", joined(arguments, ", ")),
            Form::Over(function, term, clauses) => format!("{function}({term}{clauses})"),
            Form::Choice(parts) => format!("if {} then {} else {}", parts[0], parts[1], parts[2]),
            Form::Range(ends) => joined(ends.iter().map(|end| held(end, Binding::Xor)), ".."),
            Form::Set(items) => format!("{{{}}}", joined(items, ", ")),
            Form::Compare(comparison, sides) => {
                let [left, right] = &**sides;
                let sign = COMPARISONS
                    .iter()
                    .find(|(_, listed)| listed == comparison)
                    .map_or("", |(sign, _)| sign);
                // A bare `mod` on the right would look like a congruence.
                let is_clear = binding(left) == Binding::Mod
                    && right
                        .unbracketed()
                        .parts()
                        .first()
                        .is_some_and(|part| !part.names().is_empty());
                let least = if is_clear { Binding::Mod } else { Binding::Sum };
                format!("{} {sign} {}", held(left, Binding::Xor), held(right, least))
            }
            Form::Not(inside) => deniable(inside, "not ")
                .unwrap_or_else(|| format!("not {}", held(inside, Binding::Atom))),
            Form::And(sides) => joined(sides.iter().map(|part| link(part, Binding::And)), " and "),
            Form::Or(sides) => joined(sides.iter().map(|part| link(part, Binding::Or)), " or "),
            _ => deniable(self, "").unwrap_or_default(),
        };
        f.write_str(&text)
    }
}

/// With a space in front.
impl Display for ClauseSyntax {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (at, (name, _, range)) in self.loops.iter().enumerate() {
            let before = if at == 0 { " for" } else { "," };
            write!(f, "{before} {name} in {}", held(range, Binding::Range))?;
        }
        self.condition.iter().try_for_each(|condition| write!(f, " if {condition}"))
    }
}

impl ClauseSyntax {
    /// For a student: "for every a and b from 0 to 12, where a < b".
    pub fn in_words(&self) -> String {
        let loops = Vec::from_iter(
            self.loops.iter().map(|(letter, _, range)| (letter, range_in_words(range))),
        );
        let groups = loops.chunk_by(|one, next| one.1 == next.1).map(|group| {
            let letters = listed(group.iter().map(|(letter, _)| letter), "and");
            format!("every {letters} {}", group[0].1)
        });
        let ranges = listed(groups, "and");
        match &self.condition {
            Some(condition) => format!("for {ranges}, where {condition}"),
            None => format!("for {ranges}"),
        }
    }
}

fn range_in_words(range: &Expr) -> String {
    let item_in_words = |item: &Expr| match &item.unbracketed().form {
        Form::Range(ends) => format!("{} to {}", ends[0], ends[1]),
        _ => item.to_string(),
    };
    match &range.unbracketed().form {
        Form::Range(_) => format!("from {}", item_in_words(range)),
        Form::Set(items) => format!("among {}", listed(items.iter().map(item_in_words), "and")),
        _ => format!("among {range}"),
    }
}
