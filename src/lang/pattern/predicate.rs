//! What a clause says of one number: "even", "0 or 2 mod 7", "one more than a multiple of 4".

use winnow::error::ErrMode;
use winnow::stream::Stream;

use super::two_readings;
use super::values::{Items, among_residues, has_modulus, spelt_out};
use super::wording::is_among;
use crate::lang::lexer::{Kind, Lexeme};
use crate::lang::parser::{
    COMPARISONS, FUNCTIONS, Input, PROPERTIES, Parsed, arithmetic, chained_congruence, refuse, set,
    skip,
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

pub struct Reader<'l> {
    pub letters: &'l [String],
}

pub fn compared(comparison: Comparison, left: Expr, right: Expr) -> Expr {
    Expr::joining(left, right, |sides| Form::Compare(comparison, sides))
}

pub fn every(all: impl IntoIterator<Item = Expr>) -> Option<Expr> {
    all.into_iter().reduce(|all, next| Expr::joining(all, next, Form::And))
}

pub fn some(all: impl IntoIterator<Item = Expr>) -> Option<Expr> {
    all.into_iter().reduce(|all, next| Expr::joining(all, next, Form::Or))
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
        || is_among(") , ; and but else except for nor or otherwise then where with", lexeme)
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
    let is_call = FUNCTIONS.iter().chain(&["xor"]).any(|it| first.is(it)) && input[1].is("(");
    let starts = match first.kind {
        Kind::Word => is_letter || is_call || first.is("if"),
        _ => first.kind == Kind::Digits || is_among("( { -", first),
    };
    starts.then(|| set(input)).transpose()
}

/// Whether a number comes next, and then a comparison, as after the first sign of `a != b != c`.
fn starts_chain(input: &Input) -> bool {
    let mut ahead = input.clone();
    arithmetic(&mut ahead).is_ok() && COMPARISONS.iter().any(|(sign, _)| ahead[0].is(sign))
}

pub fn ambiguous<T>(one: &Expr, other: &Expr) -> Parsed<T> {
    Err(ErrMode::Cut(two_readings(&one.span, one, other)))
}

impl Reader<'_> {
    pub fn predicate(&self, subject: &Expr, input: &mut Input) -> Parsed<(Expr, Sort)> {
        skip(input, "is");
        skip(input, "either");
        let is_denied = ["not", "neither", "never"].iter().any(|word| skip(input, word));
        let (mut all, mut sort) = self.simple(subject, input)?;
        // As in "odd multiples of 3" and "even numbers that are above 2".
        while !ends_clause(&input[0]) && sort == Sort::Other && input[0].kind != Kind::Digits {
            skip(input, "is");
            let next = match skip(input, "not") {
                true => denied(self.simple(subject, input)?.0),
                false => self.simple(subject, input)?.0,
            };
            all = Expr::joining(all, next, Form::And);
        }
        while skip(input, "nor") {
            all = Expr::joining(all, self.simple(subject, input)?.0, Form::Or);
        }
        if is_denied {
            (all, sort) = (denied(all), Sort::Denial);
        }
        Ok((all, sort))
    }

    pub fn simple(&self, subject: &Expr, input: &mut Input) -> Parsed<(Expr, Sort)> {
        let span = input[0].span.clone();
        let literal = |value| Expr { form: Form::Literal(value), span: span.clone() };
        let is = |property| Expr {
            form: Form::Is(subject.clone().into(), property),
            span: span.clone(),
        };
        let above = |least| compared(Comparison::Greater, subject.clone(), literal(least));
        if input[0].kind == Kind::End {
            return refuse(input, FORMS);
        }
        let before = input.clone();
        let word = input.next_token().map_or("", |it| &it.text);
        let expr = match word {
            _ if let Some(&(_, property)) = PROPERTIES.iter().find(|it| it.0 == word) => {
                is(property)
            }
            "positive" => above(0),
            "composite" => Expr::joining(above(1), is(Property::Prime).negated(), Form::And),
            "multiple" | "power" => self.multiple_or_power(subject, word, input)?,
            "divides" => Expr::joining(subject.clone(), arithmetic(input)?, Form::Divides),
            "remainder" | "ends" => return self.remainder(subject, word, input),
            "in" | "∉" => {
                let (expr, sort) = match input[0].is("{") && !input[1].is("}") {
                    true => self.values(subject, "=", input)?,
                    false => (Expr::joining(subject.clone(), set(input)?, Form::In), Sort::Values),
                };
                return Ok(if word == "in" { (expr, sort) } else { (denied(expr), Sort::Denial) });
            }
            "=" if is_among("even multiple odd power prime", &input[0]) => {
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
            .find(|it| skip(input, it.0))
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
                && sides.iter().all(|it| it.plain().is_some())
            {
                return chained_congruence(&right.span);
            }
            links.push(compared(*comparison, left, right.clone()));
            left = right;
        }
        Ok(every(links))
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
        match some(each()).zip(every(each())) {
            Some((either, both)) if has_and => ambiguous(&either, &both),
            Some((either, _)) => Ok(either),
            None => refuse(input, FORMS),
        }
    }

    /// "Remainder 1 when divided by 4", or "ends in 0 or 5".
    fn remainder(&self, subject: &Expr, word: &str, input: &mut Input) -> Parsed<(Expr, Sort)> {
        let mut residues = spelt_out(self.items(input, false)?.all);
        let last = residues.pop_if(|it| has_modulus(it));
        let modulus = match last.map(|it| it.form) {
            Some(Form::Binary(_, sides)) => {
                residues.push(sides[0].clone());
                sides[1].clone()
            }
            _ if word == "ends" && residues.iter().all(|it| matches!(it.plain(), Some(0..=9))) => {
                Expr { form: Form::Literal(10), span: input[0].span.clone() }
            }
            _ if skip(input, "by") => arithmetic(input)?,
            _ => return refuse(input, "write it as in `remainder 5 when divided by 13`"),
        };
        among_residues(subject, residues, &modulus)
            .map_or_else(|| refuse(input, FORMS), |it| Ok((it, Sort::Other)))
    }
}
