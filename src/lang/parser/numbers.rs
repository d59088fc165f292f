//! The tighter forms: sums, products, powers, and what they are made of.

use winnow::Parser;
use winnow::combinator::{cut_err, opt, preceded};
use winnow::token::any;

use super::conditions::expression;
use super::{
    FUNCTIONS, Input, Parsed, clauses, fail, is_name, list, name, need, refuse, sign, since, skip,
};
use crate::lang::fault::Span;
use crate::lang::lexer::{Kind, Lexeme};
use crate::lang::limits::nested;
use crate::lang::syntax::{Expr, Form, Operator};
use crate::text::excerpt;

/// A number, with no comparison in it.
pub fn arithmetic(input: &mut Input) -> Parsed<Expr> {
    let mut all = sum(input)?;
    while skip(input, "xor") {
        all = Expr::binary(Operator::Xor, all, sum(input)?);
    }
    Ok(all)
}

fn sum(input: &mut Input) -> Parsed<Expr> {
    let remainder = |term: &Expr| term.as_remainder().cloned();
    let mut all = product(input)?;
    let mut last = all.clone();
    let mut are_all_remainders = all.as_remainder().is_some();
    while input[0].is("+") || input[0].is("-") {
        let operator = if skip(input, "+") {
            Operator::Add
        } else {
            need(input, "-").map(|_| Operator::Subtract)?
        };
        let term = product(input)?;
        let whole = all.span.start..term.span.end;
        match (remainder(&last), remainder(&term)) {
            (_, Some([dividend, _])) if !are_all_remainders => {
                return two_ways(input, &whole, [whole.start..dividend.span.end, term.span]);
            }
            // `n mod k+1` is how a blackboard says `n mod (k+1)`.
            (Some([_, modulus @ Expr { form: Form::Name(_), .. }]), None) => {
                return two_ways(input, &whole, [modulus.span.start..whole.end, last.span]);
            }
            (_, other) => are_all_remainders &= other.is_some(),
        }
        last = term.clone();
        all = Expr::binary(operator, all, term);
    }
    Ok(all)
}

/// Refuses `whole`, and shows it with brackets round each of the `parts`.
fn two_ways<T>(input: &Input, whole: &Span, parts: [Span; 2]) -> Parsed<T> {
    let text = input.state.text;
    let [one, other] = parts.map(|part| {
        format!(
            "{}({}){}",
            &text[whole.start..part.start],
            &text[part.clone()],
            &text[part.end..whole.end]
        )
    });
    fail(
        whole,
        format!("`{}` can be read in two ways", excerpt(&text[whole.clone()])),
        format!("write `{one}` or `{other}`"),
    )
}

fn product(input: &mut Input) -> Parsed<Expr> {
    let operators = [
        ("*", Operator::Multiply),
        ("/", Operator::Divide),
        ("mod", Operator::Mod),
        ("modulo", Operator::Mod),
    ];
    let mut all = signed(input)?;
    while let Some(&(_, operator)) = operators.iter().find(|(text, _)| skip(input, text)) {
        let factor = signed(input)?;
        if let (Form::Coefficient(sides), false) = (&factor.form, operator == Operator::Multiply) {
            let whole = all.span.start..factor.span.end;
            return two_ways(input, &whole, [whole.start..sides[0].span.end, factor.span.clone()]);
        }
        all = Expr::binary(operator, all, factor);
    }
    Ok(all)
}

fn signed(input: &mut Input) -> Parsed<Expr> {
    let start = input[0].span.start;
    if skip(input, "-") {
        let Expr { form, span } = nested(input, signed)?;
        let negative = |inside: Expr| Expr {
            span: start..inside.span.end,
            form: Form::Negative(inside.into()),
        };
        return Ok(match form {
            Form::Coefficient(sides) => {
                let [coefficient, rest] = *sides;
                Expr::joining(negative(coefficient), rest, Form::Coefficient)
            }
            form => negative(Expr { form, span }),
        });
    }
    let first = power(input)?;
    let next = &input[0];
    let is_tight = next.span.start == first.span.end;
    let is_factor =
        next.is("(") && !input[1].is("mod") || is_name(next) && (is_tight || next.text.len() == 1);
    if !is_factor {
        return Ok(first);
    }
    let rest = nested(input, signed)?;
    match &first.form {
        Form::Binary(Operator::Power, sides)
            if input.state.text[first.span.clone()].contains(['^', '*']) =>
        {
            let whole = start..rest.span.end;
            two_ways(input, &whole, [first.span.clone(), sides[1].span.start..whole.end])
        }
        Form::Name(name) if !is_tight || name.len() > 1 => match &rest.form {
            Form::Bracketed(_) => fail(
                &first.span,
                format!("there is no function `{}`", excerpt(name)),
                match name.to_lowercase().as_str() {
                    "sqrt" => "compare squares, as in `k^2 <= n`".to_owned(),
                    "log" | "log2" => "compare powers, as in `2^k <= n`".to_owned(),
                    _ => crate::text::suggestion(name, &FUNCTIONS),
                },
            ),
            _ => fail(
                &(start..rest.span.end),
                "two names stand side by side",
                "put a sign between them, such as `*`",
            ),
        },
        _ => Ok(Expr::joining(first, rest, Form::Coefficient)),
    }
}

fn power(input: &mut Input) -> Parsed<Expr> {
    let base = atom(input)?;
    if input[0].kind == Kind::Exponent {
        return Ok(Expr::binary(Operator::Power, base, literal(input)?));
    }
    if !skip(input, "^") {
        return Ok(base);
    }
    let start = input[0].span.start;
    let is_negative = skip(input, "-");
    let mut exponent = nested(input, power)?;
    if is_negative {
        exponent = Expr { form: Form::Negative(exponent.into()), span: since(start, input) };
    }
    Ok(Expr::binary(Operator::Power, base, exponent))
}

fn literal(input: &mut Input) -> Parsed<Expr> {
    let Lexeme { text, span, .. } = any.parse_next(input)?;
    let (units, decimals) = text.split_once('.').unwrap_or((text, ""));
    let whole = |value| Expr::literal(value, span);
    match (format!("{units}{decimals}").parse(), 10_i64.checked_pow(decimals.len() as u32)) {
        _ if decimals.len() == 3 && units != "0" => fail(
            span,
            format!("`{text}` can be read in two ways"),
            format!("write `{units}{decimals}` or `{text}0`"),
        ),
        (Ok(value), Some(1)) => Ok(whole(value)),
        (Ok(value), Some(scale)) => Ok(Expr {
            form: Form::Bracketed(
                Expr::binary(Operator::Divide, whole(value), whole(scale)).into(),
            ),
            span: span.clone(),
        }),
        _ => fail(span, "this number does not fit in 64 bits", "use a smaller one"),
    }
}

fn atom(input: &mut Input) -> Parsed<Expr> {
    let start = input[0].span.start;
    let form = if input[0].kind == Kind::Digits {
        return literal(input);
    } else if skip(input, "(") {
        let inside = expression(input)?;
        need(input, ")")?;
        Form::Bracketed(inside.into())
    } else if skip(input, "{") {
        let mut inside = input.iter().take_while(|lexeme| !lexeme.is("}"));
        if let Some(dots) = inside.find(|lexeme| lexeme.is("...")) {
            let fix = "write a range such as `1..n`, and keep some of its numbers with `if`";
            return fail(&dots.span, "a set cannot leave its members to be guessed", fix);
        }
        let items = if input[0].is("}") { Vec::new() } else { list(input)? };
        need(input, "}")?;
        Form::Set(items)
    } else if skip(input, "if") {
        nested(input, choice)?
    } else if skip(input, "_") {
        Form::Name("_".to_owned())
    } else if starts_call(input) {
        call(input)?
    } else if is_name(&input[0]) {
        let (name, _) = name(input)?;
        match opt(preceded(sign("["), cut_err(arithmetic))).parse_next(input)? {
            Some(index) => need(input, "]").map(|_| Form::Cell(name, index.into()))?,
            None => Form::Name(name),
        }
    } else {
        return refuse(input, "a number, a letter or a bracket belongs here");
    };
    Ok(Expr { form, span: since(start, input) })
}

pub fn starts_call(input: &Input) -> bool {
    FUNCTIONS.iter().chain(&["xor"]).any(|function| input[0].is(function)) && input[1].is("(")
}

/// What follows `if`.
fn choice(input: &mut Input) -> Parsed<Form> {
    let condition = expression(input)?;
    let then = need(input, "then").and_then(|_| expression(input))?;
    let otherwise = need(input, "else").and_then(|_| expression(input))?;
    Ok(Form::Choice([condition, then, otherwise].into()))
}

fn call(input: &mut Input) -> Parsed<Form> {
    let function = any.parse_next(input).map(|lexeme: &Lexeme| lexeme.text.to_lowercase())?;
    need(input, "(")?;
    let mut arguments = list(input)?;
    let form = if input[0].is("for") && arguments.len() == 1 {
        Form::Over(function, arguments.remove(0).into(), clauses(input)?)
    } else {
        Form::Call(function, arguments)
    };
    need(input, ")").map(|_| form)
}
