//! Lexemes → syntax. What could be read in two ways is refused.

mod conditions;
mod numbers;

pub use conditions::expression;
pub(super) use conditions::{chained_congruence, set};
pub use numbers::arithmetic;
pub(super) use numbers::starts_call;

use winnow::combinator::{cut_err, opt, preceded, separated};
use winnow::error::{ErrMode, ParserError};
use winnow::stream::{Stateful, Stream, TokenSlice};
use winnow::token::any;
use winnow::{ModalResult, Parser};

use super::fault::{Fault, Span};
use super::lexer::{Kind, Lexeme, Lexemes};
use super::limits::check_size;
use super::syntax::{ClauseSyntax, Comparison, Expr, Property};
use crate::text::excerpt;

/// The lexemes that are left, and the text that they come from.
pub type Input<'t> = Stateful<TokenSlice<'t, Lexeme>, Reading<'t>>;
pub type Parsed<T> = ModalResult<T, Box<Fault>>;

#[derive(Clone, Copy, Debug)]
pub struct Reading<'t> {
    pub text: &'t str,
    pub(super) nesting: usize,
}

const KEYWORDS: &str = "and divides else for if in is mod modulo none not or then xor";
pub const FUNCTIONS: [&str; 16] = [
    "abs", "all", "any", "ceil", "col", "count", "digits", "divisors", "fibonacci_parts", "floor",
    "gcd", "max", "min", "row", "square", "sum",
];
/// The functions that give several numbers.
pub const SETS: [&str; 3] = ["digits", "divisors", "fibonacci_parts"];
pub(super) const COMPARISONS: [(&str, Comparison); 6] = [
    ("=", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    (">", Comparison::Greater),
    (">=", Comparison::AtLeast),
];
pub(super) const PROPERTIES: [(&str, Property); 9] = [
    ("even", Property::Even),
    ("odd", Property::Odd),
    ("prime", Property::Prime),
    ("square", Property::Square),
    ("cube", Property::Cube),
    ("triangular", Property::Triangular),
    ("fibonacci", Property::Fibonacci),
    ("whole", Property::Whole),
    ("integer", Property::Whole),
];

impl<'t> ParserError<Input<'t>> for Box<Fault> {
    type Inner = Self;

    fn from_input(input: &Input<'t>) -> Self {
        unexpected(input, "check the brackets, and the signs on both sides of it")
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

/// Reads all of `text` with one of the parsers below, or one that is built from them.
pub fn parse<T>(text: &str, parser: impl FnOnce(&mut Input) -> Parsed<T>) -> Result<T, Box<Fault>> {
    parse_lexemes(text, &Lexemes::new(text)?.0, parser)
}

pub(super) fn parse_lexemes<T>(
    text: &str,
    lexemes: &[Lexeme],
    parser: impl FnOnce(&mut Input) -> Parsed<T>,
) -> Result<T, Box<Fault>> {
    let input =
        &mut Stateful { input: TokenSlice::new(lexemes), state: Reading { text, nesting: 0 } };
    match parser(input) {
        Ok(parsed) if input[0].kind == Kind::End => Ok(parsed),
        Err(ErrMode::Backtrack(fault) | ErrMode::Cut(fault)) => Err(fault),
        _ => Err(unexpected(
            input,
            "join it to what comes before with a sign or `and`, or remove it",
        )),
    }
}

fn unexpected(input: &Input, fix: &str) -> Box<Fault> {
    match input.first() {
        Some(Lexeme { kind: Kind::End, span, .. }) => {
            Fault::new(span, "the text ends too soon", fix)
        }
        Some(Lexeme { span, .. }) => Fault::new(
            span,
            format!("`{}` does not fit here", excerpt(&input.state.text[span.clone()])),
            fix,
        ),
        None => Fault::new(&(0..0), "the text ends too soon", fix),
    }
}

/// Stops at the next lexeme.
pub fn refuse<T>(input: &Input, fix: &str) -> Parsed<T> {
    Err(ErrMode::Cut(unexpected(input, fix)))
}

pub fn fail<T>(span: &Span, cause: impl Into<String>, fix: impl Into<String>) -> Parsed<T> {
    Err(ErrMode::Cut(Fault::new(span, cause, fix)))
}

/// A sign or a word, in any case.
pub fn sign<'t>(text: &'static str) -> impl Parser<Input<'t>, Span, ErrMode<Box<Fault>>> {
    any.verify_map(move |lexeme: &Lexeme| lexeme.is(text).then(|| lexeme.span.clone()))
}

/// Takes the sign if it comes next.
pub fn skip(input: &mut Input, text: &'static str) -> bool {
    input[0].is(text) && sign(text).parse_next(input).is_ok()
}

/// Takes the next lexeme if it is in `list`.
pub fn skip_any(input: &mut Input, list: &str) -> bool {
    input[0].is_in(list) && input.next_token().is_some()
}

pub fn need(input: &mut Input, text: &'static str) -> Parsed<Span> {
    if !input[0].is(text) {
        return refuse(input, &format!("`{text}` belongs here"));
    }
    sign(text).parse_next(input)
}

/// From `start` to the end of the last lexeme that was taken.
pub fn since(start: usize, input: &Input) -> Span {
    start..input.input.previous_tokens().next().map_or(start, |last| last.span.end.max(start))
}

pub fn name(input: &mut Input) -> Parsed<(String, Span)> {
    if !is_name(&input[0]) {
        return refuse(input, "a letter or a name belongs here");
    }
    any.map(|name: &Lexeme| (name.text.clone(), name.span.clone())).parse_next(input)
}

fn is_name(lexeme: &Lexeme) -> bool {
    lexeme.kind == Kind::Word && !lexeme.is_in(KEYWORDS)
}

pub fn is_comparison(lexeme: &Lexeme) -> bool {
    COMPARISONS.iter().any(|(sign, _)| lexeme.is(sign))
}

/// One expression or more, with commas between them.
pub fn list(input: &mut Input) -> Parsed<Vec<Expr>> {
    separated(1.., cut_err(expression), sign(",")).parse_next(input)
}

/// Any `for x in RANGE, y in RANGE`, and then any `if CONDITION`. `for x, y in RANGE` is short for
/// the same range twice.
pub fn clauses(input: &mut Input) -> Parsed<ClauseSyntax> {
    let start = input[0].span.start;
    let mut loops = Vec::new();
    let mut size = 0;
    while skip(input, "for") || !loops.is_empty() && (skip(input, ",") || skip(input, "and")) {
        skip(input, "for");
        if input[0].is("(") {
            let fix = "give each letter its own range, as in `for x in 1..2, y in 1..2 if x != y`";
            return refuse(input, fix);
        }
        let letters: Vec<_> = separated(1.., cut_err(name), sign(",")).parse_next(input)?;
        if !skip(input, "=") && !skip(input, "in") {
            return refuse(input, "write it as in `for k in 1..n`");
        }
        let range = set(input)?;
        if input[0].is("...") || input[0].is("to") {
            return refuse(input, "a range has two dots, as in `1..n`");
        } else if input[0].is(",") && input[1].kind == Kind::Digits {
            return refuse(input, "put a list in braces, as in `for k in {1, 3, 4}`");
        }
        size += letters.len() * range.size();
        check_size(size, &since(start, input))?;
        loops.extend(letters.into_iter().map(|(name, span)| (name, span, range.clone())));
    }
    let condition = opt(preceded(sign("if"), cut_err(expression))).parse_next(input)?;
    Ok(ClauseSyntax { loops, condition: condition.map(Box::new) })
}
