//! A pattern of values: a formula, or a list that repeats.

use std::fmt;

use super::clause::Clauses;
use super::predicate::Reader;
use super::unknown;
use super::wording::{Wording, is_among, refuse_solver_words};
use crate::lang::eval::Worked;
use crate::lang::lexer::{Kind, Lexeme};
use crate::lang::parser::{Input, Parsed, arithmetic, parse_lexemes, refuse, skip};
use crate::lang::{Expr, Fault, Form};
use crate::text::joined;

/// What the result may be called before it is given.
const NAMES: &str = "f g grundy nim nimber sg v value values";
const MARKS: &str = ", ; : ( ) [ ] and forever then repeating ...";

pub enum Formula {
    Number(Expr),
    /// Each value, and when it holds. The last may hold otherwise.
    Cases(Vec<(Expr, Option<Expr>)>),
    Cycle(Cycle),
}

#[derive(Debug)]
pub struct Cycle {
    start: Vec<i64>,
    /// Never empty.
    period: Vec<i64>,
}

impl Cycle {
    pub fn at(&self, place: u64) -> i64 {
        match place.checked_sub(self.start.len() as u64) {
            Some(past) => self.period[(past % self.period.len() as u64) as usize],
            None => self.start[place as usize],
        }
    }
}

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.start.is_empty() {
            write!(f, "{} then ", joined(&self.start, " "))?;
        }
        write!(f, "{} repeating", joined(&self.period, " "))
    }
}

pub fn read(text: &str, letters: &[String]) -> Worked<Formula> {
    // "0 for even, 1 when odd". The spaces keep each word in its place.
    let has_cases = !text.contains(" in ") && !text.contains("remainder");
    let plain = text.replace(" when ", " if   ").replace(" for ", " if  ");
    let all = Wording::new(if has_cases { &plain } else { text }, letters)?.lexemes;
    // As in `g(n) =` and "the value is".
    let is_name = |it: &Lexeme| is_among(NAMES, it) && !letters.contains(&it.text);
    let name = all
        .iter()
        .position(|it| !is_name(it) && !is_among("( , ) of", it) && !letters.contains(&it.text));
    let lexemes =
        match name.filter(|&end| is_among("= is :", &all[end]) && (end == 0 || is_name(&all[0]))) {
            Some(end) => &all[end + 1..],
            None => &all[..],
        };
    refuse_solver_words(lexemes, letters)?;
    let words = &lexemes[..lexemes.len() - 1];
    let numbers = words.iter().filter(|it| it.kind == Kind::Digits).count();
    let is_list = words.iter().all(|it| it.kind == Kind::Digits || is_among(MARKS, it))
        && (numbers > 1 || words.iter().any(|it| it.is("repeating")));
    match is_list {
        true if letters.len() == 1 => cycle(words, text).map(Formula::Cycle),
        true => Err(Fault::new(
            &(0..text.len()),
            "a list fits only a question with one letter",
            "write a formula",
        )),
        false => parse_lexemes(text, lexemes, |input| cases(input, letters)),
    }
}

/// The part that repeats stands in brackets or after `then`, or else is all of it.
fn cycle(words: &[Lexeme], text: &str) -> Worked<Cycle> {
    let fault = |cause: &str, fix: String| Err(Fault::new(&(0..text.len()), cause, fix));
    let numbers = |words: &[Lexeme]| -> Worked<Vec<i64>> {
        let read = |it: &Lexeme| match it.text.parse() {
            Ok(number) if it.text == "0" || !it.text.starts_with('0') => Ok(number),
            _ => {
                Err(Fault::new(&it.span, "this is not one value", "put spaces between the values"))
            }
        };
        words.iter().filter(|it| it.kind == Kind::Digits).map(read).collect()
    };
    let is_number = |it: &Lexeme| it.kind == Kind::Digits;
    let last = words.iter().rposition(is_number).unwrap_or(0);
    let split =
        words[..last].iter().rposition(|it| is_among("( [ ; then repeating", it)).unwrap_or(0);
    let cycle = Cycle { start: numbers(&words[..split])?, period: numbers(&words[split..])? };
    let is_broken = words[split..last].iter().any(|it| is_among(") ] ...", it))
        || words[..split].iter().any(|it| it.is("..."))
        || words[split].is("repeating") && split > 0 && is_number(&words[split - 1])
        || words[..split].iter().any(|it| it.is("repeating"));
    let repeats = words.iter().any(|it| is_among("repeating forever", it))
        || words[split].is("(") && split > 0;
    match () {
        _ if is_broken || cycle.period.is_empty() => fault(
            "it is not clear which values repeat",
            "write it as in `0 0 then 1 2 repeating`".to_owned(),
        ),
        _ if !repeats => {
            let Cycle { start, mut period } = cycle;
            let repeats = |&length: &usize| period[length..] == period[..period.len() - length];
            period.truncate((1..period.len()).find(repeats).unwrap_or(period.len()));
            let fix = format!("write `{}`, or a formula", Cycle { start, period });
            fault("this list does not say how it goes on", fix)
        }
        _ => Ok(cycle),
    }
}

/// A formula, or several as in "7 if n is prime, otherwise 5".
fn cases(input: &mut Input, letters: &[String]) -> Parsed<Formula> {
    let mut cases = Vec::<(Expr, Expr)>::new();
    let conditional = |(value, condition)| (value, Some(condition));
    loop {
        let value = Reader { letters }.remainder_of(input).map_or_else(|| arithmetic(input), Ok)?;
        if !skip(input, "if") {
            skip(input, "otherwise");
            // Only a case of its own can have a new letter, as in `n = 4k + 3`.
            if cases.iter().any(|(_, condition)| unknown::letter(condition, letters) != Ok(None)) {
                return Ok(Formula::Cases(
                    cases.into_iter().map(conditional).chain([(value, None)]).collect(),
                ));
            }
            let choice = |otherwise: Expr, (value, condition): (Expr, Expr)| Expr {
                span: value.span.start..otherwise.span.end,
                form: Form::Choice([condition, value, otherwise].into()),
            };
            return Ok(Formula::Number(cases.into_iter().rfold(value, choice)));
        }
        cases.push((value, case_condition(input, letters, !cases.is_empty())?));
        if input[0].kind == Kind::End && cases.len() > 1 {
            return Ok(Formula::Cases(cases.into_iter().map(conditional).collect()));
        } else if ![",", "and", ";", "else", "otherwise"]
            .map(|word| skip(input, word))
            .contains(&true)
        {
            return refuse(input, "end with the other case, as in `7 if n is prime, otherwise 5`");
        }
    }
}

/// It ends where the next case starts or, if it `may_be_last`, with the text.
fn case_condition(input: &mut Input, letters: &[String], may_be_last: bool) -> Parsed<Expr> {
    let mut depth = 0;
    let outside = Vec::from_iter((0..input.len()).filter(|&at| {
        depth += i32::from(is_among("( {", &input[at])) - i32::from(is_among(") }", &input[at]));
        depth <= 0
    }));
    let mut places = outside.iter().copied();
    let next = places.clone().find(|&at| is_among("; else otherwise if", &input[at]));
    let mut end = next.unwrap_or(input.len() - 1);
    if input[end].is("if")
        || input[end].is("otherwise") && input[end + 1].kind == Kind::End
        || input[end].kind == Kind::End && !may_be_last
    {
        end = places.rfind(|&at| at < end && is_among(", and", &input[at])).unwrap_or(end);
    }
    let length = end - usize::from(end > 0 && input[end - 1].is(","));
    let own = [&input[..length], &input[input.len() - 1..]].concat();
    let condition =
        parse_lexemes(input.state.text, &own, |it| Clauses::new(letters, false).alternatives(it))
            .map_err(winnow::error::ErrMode::Cut)?;
    winnow::stream::Stream::next_slice(input, end);
    Ok(condition)
}
