//! The loosest forms: `or`, `and`, `not`, comparisons and ranges.

use winnow::Parser;
use winnow::combinator::{cut_err, opt, preceded};

use super::numbers::arithmetic;
use super::{
    COMPARISONS, Input, PROPERTIES, Parsed, fail, is_comparison, is_name, name, need, refuse, sign,
    since, skip,
};
use crate::lang::fault::Span;
use crate::lang::limits::{check_size, nested};
use crate::lang::syntax::{Comparison, Expr, Form, Operator};
use crate::text::joined;

/// A number, a condition or a set.
pub fn expression(input: &mut Input) -> Parsed<Expr> {
    let mut all = conjunction(input)?;
    while skip(input, "or") {
        all = Expr::joining(all, conjunction(input)?, Form::Or);
    }
    Ok(all)
}

fn conjunction(input: &mut Input) -> Parsed<Expr> {
    let mut all = negation(input)?;
    while skip(input, "and") {
        all = Expr::joining(all, negation(input)?, Form::And);
    }
    Ok(all)
}

fn negation(input: &mut Input) -> Parsed<Expr> {
    let start = input[0].span.start;
    if !skip(input, "not") {
        return relation(input);
    }
    Ok(Expr { form: Form::Not(nested(input, negation)?.into()), span: since(start, input) })
}

fn relation(input: &mut Input) -> Parsed<Expr> {
    let start = input[0].span.start;
    let subject = set(input)?;
    let has_is = skip(input, "is");
    let is_denied = (has_is || input[0].is("not") && input[1].is("in")) && skip(input, "not")
        || input[0].is_in("∉ ≢");
    let mut found = if skip(input, "in") || skip(input, "∉") {
        Expr::joining(subject, set(input)?, Form::In)
    } else if skip(input, "≡") || skip(input, "≢") {
        let other = arithmetic(input)?;
        congruence(subject, other, true, input)?
            .or_else(|_| refuse(input, "give the modulus, as in `n ≡ 1 (mod 4)`"))?
    } else if skip(input, "divides") {
        Expr::joining(subject, arithmetic(input)?, Form::Divides)
    } else if has_is {
        property(subject, input)?
    } else {
        return comparisons(subject, input);
    };
    found.span = since(start, input);
    Ok(if is_denied { found.negated() } else { found })
}

/// What follows `is`: "even", "a multiple of 4" or the like.
pub fn property(subject: Expr, input: &mut Input) -> Parsed<Expr> {
    let is_article = input[0].is_in("a an") && is_name(&input[1]);
    if is_article {
        name(input)?;
    }
    skip(input, "perfect");
    if let Some(&(_, property)) = PROPERTIES.iter().find(|(word, _)| input[0].is(word)) {
        name(input)?;
        skip(input, "number");
        return Ok(Expr {
            span: since(subject.span.start, input),
            form: Form::Is(subject.into(), property),
        });
    }
    // A student's pattern has lost its `of` by now.
    if skip(input, "power") {
        skip(input, "of");
        return Ok(Expr::joining(subject, arithmetic(input)?, Form::PowerOf));
    }
    if skip(input, "multiple") || skip(input, "divisible") {
        let _ = skip(input, "of") || skip(input, "by");
        return Ok(Expr::joining(arithmetic(input)?, subject, Form::Divides));
    }
    let known = joined(PROPERTIES[..7].iter().map(|(word, _)| word), ", ");
    refuse(
        input,
        &format!(
            "after `is`, write one of: {known}, a power of 2, a multiple of 4; for equality, write `=`"
        ),
    )
}

/// `a < b <= c` is `a < b and b <= c`.
fn comparisons(mut left: Expr, input: &mut Input) -> Parsed<Expr> {
    let mut all: Option<Expr> = None;
    while let Some(&(text, comparison)) = COMPARISONS.iter().find(|(text, _)| input[0].is(text)) {
        need(input, text)?;
        let right = arithmetic(input)?;
        let congruent = match comparison {
            Comparison::Equal | Comparison::Unequal => {
                congruence(left, right.clone(), false, input)?
            }
            _ => Err(left),
        };
        let link = match congruent {
            Ok(congruent) if all.is_some() || is_comparison(&input[0]) => {
                return chained_congruence(&congruent.span);
            }
            Ok(congruent) if comparison == Comparison::Unequal => congruent.negated(),
            Ok(congruent) => congruent,
            Err(left) => Expr::compared(comparison, left, right.clone()),
        };
        all = Some(match all {
            Some(earlier) => Expr::joining(earlier, link, Form::And),
            None => link,
        });
        left = right;
    }
    all.map_or(Ok(left), |all| check_size(all.size(), &all.span).map(|()| all))
}

/// In `a = b = 0 mod 3`, the modulus may be meant for the whole chain.
pub fn chained_congruence<T>(span: &Span) -> Parsed<T> {
    let cause = "a modulus in a chain of comparisons can be read in two ways";
    fail(span, cause, "write each comparison on its own, and join them with `and`")
}

/// The congruence, if `right` ends in a modulus; or else `left` again. Without `is_certain`, a bare
/// `mod` makes one only between plain numbers.
fn congruence(
    left: Expr,
    right: Expr,
    is_certain: bool,
    input: &mut Input,
) -> Parsed<Result<Expr, Expr>> {
    let [other, modulus] = match right.form {
        _ if opt((sign("("), sign("mod"))).parse_next(input)?.is_some() => {
            let modulus = arithmetic(input)?;
            need(input, ")")?;
            [right, modulus]
        }
        Form::Binary(Operator::Mod, sides)
            if is_certain || sides.iter().all(|side| side.plain().is_some()) =>
        {
            *sides
        }
        _ => return Ok(Err(left)),
    };
    Ok(Ok(Expr {
        span: since(left.span.start, input),
        form: Form::Congruent([left, other, modulus].into()),
    }))
}

pub fn set(input: &mut Input) -> Parsed<Expr> {
    let first = arithmetic(input)?;
    match opt(preceded(sign(".."), cut_err(arithmetic))).parse_next(input)? {
        Some(last) => Ok(Expr::joining(first, last, Form::Range)),
        None => Ok(first),
    }
}
