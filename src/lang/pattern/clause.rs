//! The clauses of a loose condition, and how they are joined.

use winnow::error::ErrMode;
use winnow::stream::Stream;

use super::predicate::{self, Reader, Sort};
use super::subject::{Share, Subject, both, word};
use super::wording::{Wording, as_product, is_among, refuse_solver_words};
use super::{two_readings, unknown};
use crate::lang::eval::Worked;
use crate::lang::lexer::{Kind, Lexeme};
use crate::lang::limits::check_size;
use crate::lang::parser::{Input, Parsed, fail, need, parse_lexemes, since, skip};
use crate::lang::syntax::{Comparison, Expr, Form};

/// How many nested `not`s a clause may have.
const MAX_DENIALS: usize = 2;
/// How many numbers a clause may speak of. "Different" compares every pair.
const MAX_SUBJECTS: usize = 32;
/// What may be said of an unknown letter without changing its meaning.
const UNKNOWN_WORDS: &str = "any in is nonnegative some whole ℕ";

struct Clause {
    expr: Expr,
    sort: Sort,
    /// Whether it has a subject of its own.
    is_full: bool,
}

pub(super) struct Clauses<'l> {
    reader: Reader<'l>,
    has_plural: bool,
    /// A clause without a subject borrows the last one.
    subject: Option<Subject>,
    /// Of all that has been said of a subject, which is copied into each statement.
    size: usize,
}

pub fn read(text: &str, letters: &[String]) -> Worked<Expr> {
    let Wording { mut lexemes, has_plural, .. } = Wording::new(text, letters)?;
    refuse_solver_words(&lexemes, letters)?;
    drop_remark_on_unknown(&mut lexemes, letters);
    if lexemes[0].is("for") || lexemes[0].is("if") && !lexemes.iter().any(|it| it.is("then")) {
        lexemes.remove(0);
    }
    let parse = |lexemes: &[Lexeme]| {
        parse_lexemes(text, lexemes, |input| Clauses::new(letters, has_plural).sentence(input))
            .map_err(|fault| as_product(text, &fault.span, letters).unwrap_or(fault))
    };
    let condition = parse(&lexemes)?;
    let [letter] = letters else { return Ok(condition) };
    // On the right of `n = 2^n - 1`, a new letter is meant.
    let places = unknown::places_in_forms(&condition, letter);
    for lexeme in &mut lexemes {
        if lexeme.is(letter) && places.contains(&lexeme.span) {
            lexeme.text = unknown::free_letter(letters).to_owned();
        }
    }
    parse(&lexemes)
}

/// "for some whole number k" and "where k = 0, 1, 2, ..." say what holds anyway.
fn drop_remark_on_unknown(lexemes: &mut Vec<Lexeme>, letters: &[String]) {
    let after_comma = || {
        lexemes
            .windows(4)
            .position(|it| it[0].is(",") && is_among("= in", &it[2]) && is_among("0 ℕ", &it[3]))
    };
    let start = lexemes.iter().rposition(|it| is_among("for where with", it)).or_else(after_comma);
    let Some(start @ 1..) = start else { return };
    let end = lexemes.len() - 1;
    // "For some positive k" is a clause about k.
    if let [.., before, kind, letter, _] = &lexemes[start..]
        && is_among("for some", before)
        && is_among("even odd positive", kind)
    {
        let clause =
            [letter.clone(), Lexeme { text: "is".to_owned(), ..kind.clone() }, kind.clone()];
        return drop(lexemes.splice(end - 2..end, clause));
    }
    let words = lexemes[start + 1..end].iter().filter(|it| !is_among(UNKNOWN_WORDS, it));
    let words: Vec<&str> = words.map(|it| it.text.as_str()).filter(|&it| it != ",").collect();
    if let [letter] | [letter, "from", "0", "on"] | [letter, "=", "0", "1", "2", .., "..."] =
        words[..]
        && !letters.iter().any(|it| it == letter)
        && lexemes[..start].iter().any(|it| it.kind == Kind::Word && it.is(letter))
        && words.iter().skip(2).zip(0..).all(|(it, at)| it.parse().map_or(true, |it: u64| it == at))
    {
        lexemes.drain(start - usize::from(lexemes[start - 1].is(","))..end);
    }
}

/// `4 <= n <= 6, 56 <= n <= 111` and `0 and n > 5` list stretches of one letter's values.
fn are_stretches(one: &Clause, other: &Clause) -> bool {
    fn has_no_arithmetic(expr: &Expr) -> bool {
        !matches!(expr.form, Form::Binary(..) | Form::Coefficient(_) | Form::Call(..))
            && expr.parts().into_iter().all(has_no_arithmetic)
    }
    let is_closed = |it: &Clause| matches!(it.expr.form, Form::And(_) | Form::Or(_));
    let are_apart = match [one.sort, other.sort] {
        [Sort::Values, Sort::Bound] | [Sort::Bound, Sort::Values] => true,
        [Sort::Bound, Sort::Bound] => is_closed(one) && is_closed(other),
        _ => false,
    };
    let names = [one.expr.names(), other.expr.names()].concat();
    are_apart
        && [&one.expr, &other.expr].into_iter().all(has_no_arithmetic)
        && names.iter().all(|name| name.0 == names[0].0)
}

/// Whether the bracket that opens here holds a whole clause.
fn opens_clause(input: &Input) -> bool {
    let mut depth = 0;
    let close = input.iter().position(|it| {
        depth += i32::from(it.is("(")) - i32::from(it.is(")"));
        depth == 0
    });
    input[0].is("(") && close.is_some_and(|close| predicate::ends_clause(&input[close + 1]))
}

impl<'l> Clauses<'l> {
    pub(super) fn new(letters: &'l [String], has_plural: bool) -> Self {
        Self { reader: Reader { letters }, has_plural, subject: None, size: 0 }
    }

    /// `except`, `but` and `where` bear on all that comes before them.
    fn sentence(&mut self, input: &mut Input) -> Parsed<Expr> {
        let mut all = match input[0].is("except") {
            true => word("always", input),
            false => self.alternatives(input)?,
        };
        loop {
            if input[0].is(",") && is_among("except but where for with", &input[1]) {
                skip(input, ",");
            }
            let is_everything = matches!(&all.form, Form::Name(name) if name == "always");
            if skip(input, "except") || is_everything && skip(input, "but") {
                all = both(all, predicate::denied(self.alternatives(input)?));
            } else if ["but", "where", "for", "with"].iter().any(|word| skip(input, word)) {
                skip(input, "some");
                all = both(all, self.alternatives(input)?);
            } else {
                return Ok(all);
            }
        }
    }

    pub(super) fn alternatives(&mut self, input: &mut Input) -> Parsed<Expr> {
        let Clause { expr: mut all, mut sort, .. } = self.conjunction(input)?;
        while skip(input, "or") {
            let next = self.conjunction(input)?;
            if sort == Sort::Denial && !next.is_full && next.sort != Sort::Denial {
                let neither = both(all.clone(), predicate::denied(next.expr.clone()));
                return Err(ambiguous(neither, Expr::joining(all, next.expr, Form::Or)));
            }
            (all, sort) = (Expr::joining(all, next.expr, Form::Or), next.sort);
        }
        Ok(all)
    }

    fn conjunction(&mut self, input: &mut Input) -> Parsed<Clause> {
        let mut all = self.clause(input, 0)?;
        while is_among("and ,", &input[0]) && !is_among("except but where for with", &input[1]) {
            let (is_comma, subject) = (input[0].is(","), self.subject.clone());
            input.next_token();
            let next = self.clause(input, 0)?;
            let names =
                |it: &Option<Subject>| it.as_ref().map(|it| crate::text::joined(&it.terms, ","));
            let sorts = [all.sort, next.sort];
            let is_same = names(&subject) == names(&self.subject);
            let joined = |form| Expr::joining(all.expr.clone(), next.expr.clone(), form);
            let may_list = !next.is_full && !sorts.contains(&Sort::Denial);
            let is_listing = [&all, &next].iter().any(|it| it.sort == Sort::Values && !it.is_full);
            all.expr = match sorts {
                _ if (is_comma || is_listing) && are_stretches(&all, &next) => {
                    joined(Form::Or as fn(_) -> _)
                }
                _ if sorts.contains(&Sort::Bound) => joined(Form::And),
                // "0 and the odd numbers".
                _ if may_list && sorts.contains(&Sort::Values) => joined(Form::Or),
                _ if may_list && self.has_plural || is_comma && is_same => {
                    return Err(ambiguous(joined(Form::Or), joined(Form::And)));
                }
                _ => joined(Form::And),
            };
            all.sort = next.sort;
        }
        Ok(all)
    }

    fn clause(&mut self, input: &mut Input, denials: usize) -> Parsed<Clause> {
        let full = |expr| Ok(Clause { expr, sort: Sort::Other, is_full: true });
        if input[0].is("not") && denials < MAX_DENIALS {
            skip(input, "not");
            let Clause { expr, is_full, .. } = self.clause(input, denials + 1)?;
            return Ok(Clause { expr: predicate::denied(expr), sort: Sort::Denial, is_full });
        }
        for (truth, spellings) in [("always", "always all any"), ("never", "never none nothing")] {
            if is_among(spellings, &input[0]) && predicate::ends_clause(&input[1]) {
                let expr = word(truth, input);
                input.next_token();
                return full(expr);
            }
        }
        if let Some(expr) = self.reader.each_its_own(input).or_else(|| self.reader.tuples(input)) {
            return full(expr);
        }
        if opens_clause(input) {
            need(input, "(")?;
            let inside = self.sentence(input)?;
            return need(input, ")").and(full(inside));
        }
        let (start, before) = (input[0].span.start, input.clone());
        let own = self.reader.subject(input)?;
        if let Some(Subject { terms, .. }) = &own
            && let [only] = &terms[..]
            && predicate::ends_clause(&input[0])
        {
            return match &only.unbracketed().form {
                Form::Choice(_) | Form::Over(..) => full(only.clone()),
                _ if let [letter] = self.reader.letters
                    && unknown::is_form(only, letter) =>
                {
                    // No letter was typed here, so its span is empty.
                    let subject = Expr { form: Form::Name(letter.clone()), span: start..start };
                    full(predicate::compared(Comparison::Equal, subject, only.clone()))
                }
                _ => fail(
                    &since(start, input),
                    format!(
                        "`{}` is a number, and a condition belongs here",
                        crate::text::excerpt(&only.to_string())
                    ),
                    "say what is true of it; for numbers of some form, use a new letter, as in `13k + 5`",
                ),
            };
        }
        let is_full = own.is_some();
        let is_joint =
            is_among("equal different differ coprime", &input[usize::from(input[0].is("is"))]);
        let subject = match own.or(self.subject.take().filter(|it| !is_joint || it.terms.len() > 1))
        {
            Some(subject) => subject,
            None if self.reader.letters.len() == 1 || is_joint => {
                self.reader.everyone(Share::All, input)
            }
            None => return self.reader.without_subject(&before),
        };
        if subject.terms.len() > MAX_SUBJECTS {
            let cause = format!("this is past the limit of {MAX_SUBJECTS} numbers in a clause");
            return fail(&since(start, input), cause, "speak of fewer");
        }
        let (expr, sort) = self.reader.said_of(&subject, input)?;
        self.size += expr.size();
        check_size(self.size, &since(start, input))?;
        self.subject = Some(subject);
        Ok(Clause { expr, sort, is_full })
    }
}

fn ambiguous(one: Expr, other: Expr) -> ErrMode<Box<crate::lang::Fault>> {
    ErrMode::Cut(two_readings(&one.span, &one, other))
}
