//! A pattern of values: a formula, or a list that repeats.

use std::fmt;

use super::clause::Clauses;
use super::predicate::PatternReader;
use super::wording::{Wording, refuse_solver_words};
use crate::lang::eval::Worked;
use crate::lang::lexer::{Kind, Lexeme};
use crate::lang::parser::{Input, Parsed, arithmetic, parse_lexemes, refuse, skip, skip_any};
use crate::lang::{Expr, Fault};
use crate::text::joined;
use crate::text::vocabulary::VALUE_NAMES;

const BETWEEN_CASES: &str = ", and ; else otherwise";
const MARKS: &str = ", ; : ( ) [ ] and forever then repeating ...";

pub enum Formula {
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
    let is_name = |word: &Lexeme| word.is_in(VALUE_NAMES) && !letters.contains(&word.text);
    let name = all.iter().position(|word| {
        !is_name(word) && !word.is_in("( , ) of") && !letters.contains(&word.text)
    });
    let lexemes =
        match name.filter(|&end| all[end].is_in("= is :") && (end == 0 || is_name(&all[0]))) {
            Some(end) => &all[end + 1..],
            None => &all[..],
        };
    refuse_solver_words(lexemes, letters)?;
    let words = &lexemes[..lexemes.len() - 1];
    let numbers = words.iter().filter(|word| word.kind == Kind::Digits).count();
    let is_list = words.iter().all(|word| word.kind == Kind::Digits || word.is_in(MARKS))
        && (numbers > 1 || words.iter().any(|word| word.is("repeating")));
    if !is_list {
        return parse_lexemes(text, lexemes, |input| cases(input, letters)).map(Formula::Cases);
    }
    if letters.len() > 1 {
        let cause = "a list fits only a question with one letter";
        return Err(Fault::new(&(0..text.len()), cause, "write a formula"));
    }
    cycle(words, text).map(Formula::Cycle)
}

/// The part that repeats stands in brackets or after `then`, or else is all of it.
fn cycle(words: &[Lexeme], text: &str) -> Worked<Cycle> {
    let fault = |cause: &str, fix: String| Err(Fault::new(&(0..text.len()), cause, fix));
    let numbers = |words: &[Lexeme]| -> Worked<Vec<i64>> {
        let read = |word: &Lexeme| match word.text.parse() {
            Ok(number) if word.text == "0" || !word.text.starts_with('0') => Ok(number),
            _ => Err(Fault::new(
                &word.span,
                "this is not one value",
                "put spaces between the values",
            )),
        };
        words.iter().filter(|word| word.kind == Kind::Digits).map(read).collect()
    };
    let is_number = |word: &Lexeme| word.kind == Kind::Digits;
    let last = words.iter().rposition(is_number).unwrap_or(0);
    let split =
        words[..last].iter().rposition(|word| word.is_in("( [ ; then repeating")).unwrap_or(0);
    let cycle = Cycle { start: numbers(&words[..split])?, period: numbers(&words[split..])? };
    let is_broken = words[split..last].iter().any(|word| word.is_in(") ] ..."))
        || words[..split].iter().any(|word| word.is("..."))
        || words[split].is("repeating") && split > 0 && is_number(&words[split - 1])
        || words[..split].iter().any(|word| word.is("repeating"));
    let repeats = words.iter().any(|word| word.is_in("repeating forever"))
        || words[split].is("(") && split > 0;
    if is_broken || cycle.period.is_empty() {
        let fix = "write it as in `0 0 then 1 2 repeating`";
        return fault("it is not clear which values repeat", fix.to_owned());
    }
    if !repeats {
        let Cycle { start, mut period } = cycle;
        let repeats = |&length: &usize| period[length..] == period[..period.len() - length];
        period.truncate((1..period.len()).find(repeats).unwrap_or(period.len()));
        let fix = format!("write `{}`, or a formula", Cycle { start, period });
        return fault("this list does not say how it goes on", fix);
    }
    Ok(cycle)
}

/// A formula, or several as in "7 if n is prime, otherwise 5".
fn cases(input: &mut Input, letters: &[String]) -> Parsed<Vec<(Expr, Option<Expr>)>> {
    let mut cases = Vec::new();
    loop {
        let value =
            PatternReader { letters }.remainder_of(input).map_or_else(|| arithmetic(input), Ok)?;
        if !skip(input, "if") {
            skip(input, "otherwise");
            cases.push((value, None));
            return Ok(cases);
        }
        cases.push((value, Some(case_condition(input, letters, !cases.is_empty())?)));
        if input[0].kind == Kind::End && cases.len() > 1 {
            return Ok(cases);
        }
        if !input[0].is_in(BETWEEN_CASES) {
            return refuse(input, "end with the other case, as in `7 if n is prime, otherwise 5`");
        }
        while skip_any(input, BETWEEN_CASES) {}
    }
}

/// It ends where the next case starts or, if it `may_be_last`, with the text.
fn case_condition(input: &mut Input, letters: &[String], may_be_last: bool) -> Parsed<Expr> {
    let mut depth = 0;
    let outside = Vec::from_iter((0..input.len()).filter(|&at| {
        depth += i32::from(input[at].is_in("( {")) - i32::from(input[at].is_in(") }"));
        depth <= 0
    }));
    let mut places = outside.iter().copied();
    let next = places.clone().find(|&at| input[at].is_in("; else otherwise if"));
    let mut end = next.unwrap_or(input.len() - 1);
    if input[end].is("if")
        || input[end].is("otherwise") && input[end + 1].kind == Kind::End
        || input[end].kind == Kind::End && !may_be_last
    {
        end = places.rfind(|&at| at < end && input[at].is_in(", and")).unwrap_or(end);
    }
    let length = end - usize::from(end > 0 && input[end - 1].is(","));
    let own = [&input[..length], &input[input.len() - 1..]].concat();
    let condition =
        parse_lexemes(input.state.text, &own, |own| Clauses::new(letters, false).alternatives(own))
            .map_err(winnow::error::ErrMode::Cut)?;
    winnow::stream::Stream::next_slice(input, end);
    Ok(condition)
}
