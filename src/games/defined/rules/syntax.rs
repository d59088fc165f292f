//! A rule as it is written.

use crate::lang::parser::{
    self, Input, Parsed, arithmetic, clauses, fail, need, refuse, since, skip,
};
use crate::lang::{ClauseSyntax, Expr, Fault, Form, Span};
use crate::text::counted;

pub struct Written {
    pub before: Vec<WrittenItem>,
    /// The parts that are left.
    pub after: Vec<Vec<WrittenItem>>,
    pub result_span: Span,
    pub clauses: ClauseSyntax,
}

pub enum WrittenItem {
    Run(Span),
    /// A cell, and what follows its `@`.
    Cell(Expr, Option<Expr>),
    /// A cell for each turn of a loop.
    Each(Expr, ClauseSyntax),
}

/// `count` is how many numbers a part has, unless it is a row.
pub fn parse(text: &str, count: Option<usize>) -> Result<Written, Box<Fault>> {
    parser::parse(text, |input| {
        let before = part(input, count)?;
        if !skip(input, "->") {
            return refuse(
                input,
                "a rule is the position, `->`, and what the move leaves, as in `n -> n-1`",
            );
        }
        let start = input[0].span.start;
        let mut after = Vec::new();
        loop {
            if !skip(input, "none") {
                after.push(part(input, count)?);
            }
            if !skip(input, "&") {
                break;
            }
        }
        let result_span = since(start, input);
        let clauses = clauses(input)?;
        if input[0].is("for") {
            return refuse(input, "put every `for` before the `if`");
        } else if ["where", "when", "with"].iter().any(|word| input[0].is(word))
            || input[0].is(",") && input.get(2).is_some_and(|lexeme| lexeme.is("in"))
        {
            return refuse(
                input,
                "a choice follows `for`, and a condition `if`, as in `n -> n-k for k in 1..3 if k <= n`",
            );
        } else if input[0].is(",") || input[0].is("or") {
            return refuse(
                input,
                "join conditions with `and` and parts with `&`; give each kind of move a rule of its own",
            );
        }
        Ok(Written { before, after, result_span, clauses })
    })
}

fn part(input: &mut Input, count: Option<usize>) -> Parsed<Vec<WrittenItem>> {
    let start = input[0].span.start;
    // A single number needs no brackets, so any that it has are arithmetic.
    if count == Some(1) && !starts_list(input) {
        let mut cell = arithmetic(input)?;
        while let Form::Bracketed(inside) = cell.form {
            cell = *inside;
        }
        return Ok(vec![WrittenItem::Cell(cell, None)]);
    }
    if !skip(input, "(") {
        return refuse(input, "put the cells of a part in brackets, as in `(a, b)`");
    }
    let mut items = Vec::new();
    while items.is_empty() && !input[0].is(")") || skip(input, ",") {
        let span = input[0].span.clone();
        if skip(input, "...") {
            if count.is_some() {
                let fix = "write each number, or give the game `shape: (...)`";
                return fail(&span, "`...` is for a row of any length", fix);
            }
            items.push(WrittenItem::Run(span));
            continue;
        }
        let cell = arithmetic(input)?;
        items.push(if count.is_none() && input[0].is("for") {
            WrittenItem::Each(cell, clauses(input)?)
        } else {
            WrittenItem::Cell(cell, skip(input, "@").then(|| arithmetic(input)).transpose()?)
        });
    }
    need(input, ")")?;
    match count {
        Some(count) if count != items.len() => fail(
            &since(start, input),
            format!("this has {}, and the shape has {count}", counted(items.len(), "number")),
            "write every number of the shape; `&` leaves several parts",
        ),
        _ => Ok(items),
    }
}

/// Whether a bracket opens here that has commas or a run of its own.
fn starts_list(input: &Input) -> bool {
    let mut depth = 0;
    let mut inside = input.iter().take_while(|sign| {
        depth += i32::from(sign.is("(") || sign.is("{")) - i32::from(sign.is(")") || sign.is("}"));
        depth > 0 && !(depth == 1 && (sign.is(",") || sign.is("...")))
    });
    let length = inside.by_ref().count();
    input[0].is("(") && input.get(length).is_some_and(|sign| sign.is(",") || sign.is("..."))
}
