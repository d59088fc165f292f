//! What a clause says of one number: "even", "0 or 2 mod 7", "one more than a multiple of 4".

use winnow::error::ErrMode;
use winnow::stream::Stream;

use super::two_readings;
use super::values::{Items, among_residues, has_modulus, spelt_out};
use crate::lang::lexer::{Kind, Lexeme};
use crate::lang::parser::{
    COMPARISONS, Input, PROPERTIES, Parsed, arithmetic, chained_congruence, is_comparison, refuse,
    set, skip, skip_any, starts_call,
};
use crate::lang::syntax::{Comparison, Expr, Form, Operator, Property};

pub const FORMS: &str = "write it as in `a multiple of 13`, `5 mod 13` or `13k + 5`";

/// What kind of thing was said, which tells what an `and` or `or` after it means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// Particular numbers.
    Values,
    /// An inequality.
    Bound,
    Denial,
    Other,
}

pub struct PatternReader<'l> {
    pub letters: &'l [String],
}

/// With no conditions, `always`.
pub fn every(all: impl IntoIterator<Item = Expr>) -> Expr {
    let all = all.into_iter().reduce(|all, next| Expr::joining(all, next, Form::And));
    all.unwrap_or_else(|| Expr::name("always", &(0..0)))
}

/// With no conditions, `never`.
pub fn some(all: impl IntoIterator<Item = Expr>) -> Expr {
    let all = all.into_iter().reduce(|all, next| Expr::joining(all, next, Form::Or));
    all.unwrap_or_else(|| Expr::name("never", &(0..0)))
}

pub fn denied(Expr { form, span }: Expr) -> Expr {
    match form {
        Form::Not(inside) => *inside,
        Form::Compare(Comparison::Equal, sides) => {
            Expr { form: Form::Compare(Comparison::Unequal, sides), span }
        }
        form => Expr { form, span }.negated(),
    }
}

pub fn ends_clause(lexeme: &Lexeme) -> bool {
    lexeme.kind == Kind::End
        || lexeme.is_in(") , ; and but else except for nor or otherwise then where with")
}

pub fn is_quantity(expr: &Expr) -> bool {
    matches!(
        expr.unbracketed().form,
        Form::Literal(_)
            | Form::Name(_)
            | Form::Negative(_)
            | Form::Binary(..)
            | Form::Coefficient(_)
            | Form::Call(..)
    )
}

/// The arithmetic that starts here, unless a word of English does.
pub fn term(input: &mut Input, letters: &[String]) -> Parsed<Option<Expr>> {
    let first = &input[0];
    let is_letter = letters.contains(&first.text) || first.text.chars().count() == 1;
    let starts = match first.kind {
        Kind::Word => is_letter || starts_call(input) || first.is("if"),
        _ => first.kind == Kind::Digits || first.is_in("( { -"),
    };
    starts.then(|| set(input)).transpose()
}

/// Whether a number comes next, and then a comparison, as after the first sign of `a != b != c`.
fn starts_chain(input: &Input) -> bool {
    let mut ahead = input.clone();
    arithmetic(&mut ahead).is_ok() && is_comparison(&ahead[0])
}

pub fn ambiguous<T>(one: &Expr, other: &Expr) -> Parsed<T> {
    Err(ErrMode::Cut(two_readings(&one.span, one, other)))
}

impl PatternReader<'_> {
    pub fn predicate(&self, subject: &Expr, input: &mut Input) -> Parsed<(Expr, Sort)> {
        skip(input, "is");
        skip(input, "either");
        let is_denied = skip_any(input, "not neither never");
        let (mut all, sort) = self.simple(subject, input)?;
        // As in "odd multiples of 3" and "even numbers that are above 2".
        while !ends_clause(&input[0]) && sort == Sort::Other && input[0].kind != Kind::Digits {
            skip(input, "is");
            let is_denied = skip(input, "not");
            let (next, _) = self.simple(subject, input)?;
            all = Expr::joining(all, if is_denied { denied(next) } else { next }, Form::And);
        }
        while skip(input, "nor") {
            all = Expr::joining(all, self.simple(subject, input)?.0, Form::Or);
        }
        Ok(if is_denied { (denied(all), Sort::Denial) } else { (all, sort) })
    }

    pub fn simple(&self, subject: &Expr, input: &mut Input) -> Parsed<(Expr, Sort)> {
        let span = input[0].span.clone();
        let is = |property| Expr {
            form: Form::Is(subject.clone().into(), property),
            span: span.clone(),
        };
        let above = |least| {
            Expr::compared(Comparison::Greater, subject.clone(), Expr::literal(least, &span))
        };
        if input[0].kind == Kind::End {
            return refuse(input, FORMS);
        }
        let before = input.clone();
        let word = input.next_token().map_or("", |lexeme| &lexeme.text);
        let expr = match word {
            _ if let Some(&(_, property)) = PROPERTIES.iter().find(|known| known.0 == word) => {
                is(property)
            }
            "positive" => above(0),
            "composite" => Expr::joining(above(1), is(Property::Prime).negated(), Form::And),
            "multiple" | "power" => self.multiple_or_power(subject, word, input)?,
            "divides" => Expr::joining(subject.clone(), arithmetic(input)?, Form::Divides),
            "remainder" | "ends" => return self.remainder(subject, word, input),
            "in" | "∉" => {
                let (expr, sort) = if input[0].is("{") && !input[1].is("}") {
                    self.values(subject, "=", input)?
                } else {
                    (Expr::joining(subject.clone(), set(input)?, Form::In), Sort::Values)
                };
                return Ok(if word == "in" { (expr, sort) } else { (denied(expr), Sort::Denial) });
            }
            "=" if input[0].is_in("even multiple odd power prime") => {
                return self.simple(subject, input);
            }
            "=" | "≡" => return self.values(subject, word, input),
            "!=" | "≢" if word == "≢" || !starts_chain(input) => {
                return Ok((denied(self.values(subject, word, input)?.0), Sort::Denial));
            }
            _ => {
                *input = before;
                return match self.chain(subject.clone(), input)? {
                    Some(bounds) => Ok((bounds, Sort::Bound)),
                    None => self.values(subject, "=", input),
                };
            }
        };
        Ok((expr, Sort::Other))
    }

    /// Any run of comparisons that starts from `left`.
    pub fn chain(&self, mut left: Expr, input: &mut Input) -> Parsed<Option<Expr>> {
        let words = [("above", Comparison::Greater), ("below", Comparison::Less)];
        let mut links = Vec::new();
        // In "at least 2 more than b", the words are no second comparison.
        while let Some((_, comparison)) = COMPARISONS
            .iter()
            .chain(words.iter().filter(|_| links.is_empty()))
            .find(|known| skip(input, known.0))
        {
            let right = arithmetic(input)?;
            if input[0].is(",")
                && input[1].span.start == right.span.end + 1
                && input[1].text.len() == 3
                && input[1].kind == Kind::Digits
            {
                return refuse(input, "write each number without commas or spaces in it");
            }
            if let Form::Binary(Operator::Mod, sides) = &right.form
                && matches!(comparison, Comparison::Equal | Comparison::Unequal)
                && sides.iter().all(|side| side.plain().is_some())
            {
                return chained_congruence(&right.span);
            }
            links.push(Expr::compared(*comparison, left, right.clone()));
            left = right;
        }
        Ok((!links.is_empty()).then(|| every(links)))
    }

    fn multiple_or_power(&self, subject: &Expr, word: &str, input: &mut Input) -> Parsed<Expr> {
        let relate = |subject: &Expr, other: Expr| match word {
            "power" => Expr::joining(subject.clone(), other, Form::PowerOf),
            _ => Expr::joining(other, subject.clone(), Form::Divides),
        };
        let Items { all, has_and } = self.items(input, true)?;
        for item in &all {
            // "A multiple of 4 plus 1".
            if let Form::Binary(sign @ (Operator::Add | Operator::Subtract), sides) = &item.form
                && sides[0].plain().is_some()
            {
                let undo = if *sign == Operator::Add { Operator::Subtract } else { Operator::Add };
                let shifted = Expr::binary(undo, subject.clone(), sides[1].clone());
                return ambiguous(
                    &relate(&shifted, sides[0].clone()),
                    &relate(subject, item.clone()),
                );
            }
        }
        let each = || all.iter().map(|item| relate(subject, item.clone()));
        if has_and { ambiguous(&some(each()), &every(each())) } else { Ok(some(each())) }
    }

    /// "Remainder 1 when divided by 4", or "ends in 0 or 5".
    fn remainder(&self, subject: &Expr, word: &str, input: &mut Input) -> Parsed<(Expr, Sort)> {
        let mut residues = spelt_out(self.items(input, false)?.all);
        let last = residues.pop_if(|item| has_modulus(item));
        let modulus = match last.map(|item| item.form) {
            Some(Form::Binary(_, sides)) => {
                residues.push(sides[0].clone());
                sides[1].clone()
            }
            _ if word == "ends"
                && residues.iter().all(|digit| matches!(digit.plain(), Some(0..=9))) =>
            {
                Expr::literal(10, &input[0].span)
            }
            _ if skip(input, "by") => arithmetic(input)?,
            _ => return refuse(input, "write it as in `remainder 5 when divided by 13`"),
        };
        Ok((among_residues(subject, residues, &modulus), Sort::Other))
    }
}
