//! The clauses of a loose condition, and how they are joined.

use winnow::stream::Stream;

use super::predicate::{self, PatternReader, Sort, ambiguous};
use super::subject::{Share, Subject, both};
use super::unknown;
use super::wording::{Wording, as_product, refuse_solver_words};
use crate::lang::eval::Worked;
use crate::lang::lexer::{Kind, Lexeme};
use crate::lang::limits::check_size;
use crate::lang::parser::{Input, Parsed, fail, need, parse_lexemes, since, skip, skip_any};
use crate::lang::syntax::{Expr, Form};
use crate::text::vocabulary::ABOUT_NEW_LETTERS;
use crate::text::{excerpt, joined};

/// How many nested `not`s a clause may have.
const MAX_DENIALS: usize = 2;
/// How many numbers a clause may speak of. "Different" compares every pair.
const MAX_SUBJECTS: usize = 32;

struct Clause {
    expr: Expr,
    sort: Sort,
    /// Whether it has a subject of its own.
    is_full: bool,
}

pub(super) struct Clauses<'l> {
    reader: PatternReader<'l>,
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
    if lexemes[0].is("for")
        || lexemes[0].is("if") && !lexemes.iter().any(|lexeme| lexeme.is("then"))
    {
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
            .position(|next| next[0].is(",") && next[2].is_in("= in") && next[3].is_in("0 ℕ"))
    };
    let start =
        lexemes.iter().rposition(|lexeme| lexeme.is_in("for where with")).or_else(after_comma);
    let Some(start @ 1..) = start else { return };
    let end = lexemes.len() - 1;
    // "For some positive k" is a clause about k.
    if let [.., before, kind, letter, _] = &lexemes[start..]
        && before.is_in("for some")
        && kind.is_in("even odd positive")
    {
        let clause =
            [letter.clone(), Lexeme { text: "is".to_owned(), ..kind.clone() }, kind.clone()];
        return drop(lexemes.splice(end - 2..end, clause));
    }
    let words = lexemes[start + 1..end].iter().filter(|lexeme| !lexeme.is_in(ABOUT_NEW_LETTERS));
    let words: Vec<&str> = words.map(|lexeme| lexeme.text.as_str()).collect();
    if let [letter] | [letter, "from", "0", "on"] | [letter, "=", "0", "1", "2", .., "..."] =
        words[..]
        && !letters.iter().any(|own| own == letter)
        && lexemes[..start].iter().any(|lexeme| lexeme.kind == Kind::Word && lexeme.is(letter))
        && words
            .iter()
            .skip(2)
            .zip(0..)
            .all(|(word, at)| word.parse().map_or(true, |number: u64| number == at))
    {
        lexemes.drain(start - usize::from(lexemes[start - 1].is(","))..end);
    }
}

/// `4 <= n <= 6, 56 <= n <= 111` and `0 and n > 5` list stretches of one letter's values.
fn are_stretches(one: &Clause, other: &Clause) -> bool {
    let is_arithmetic =
        |form: &Form| matches!(form, Form::Binary(..) | Form::Coefficient(_) | Form::Call(..));
    let is_closed = |clause: &Clause| matches!(clause.expr.form, Form::And(_) | Form::Or(_));
    let are_apart = match [one.sort, other.sort] {
        [Sort::Values, Sort::Bound] | [Sort::Bound, Sort::Values] => true,
        [Sort::Bound, Sort::Bound] => is_closed(one) && is_closed(other),
        _ => false,
    };
    let names = [one.expr.names(), other.expr.names()].concat();
    are_apart
        && ![one, other].iter().any(|clause| clause.expr.has_form(is_arithmetic))
        && names.iter().all(|name| name.0 == names[0].0)
}

/// Whether the bracket that opens here holds a whole clause.
fn opens_clause(input: &Input) -> bool {
    let mut depth = 0;
    let close = input.iter().position(|lexeme| {
        depth += i32::from(lexeme.is("(")) - i32::from(lexeme.is(")"));
        depth == 0
    });
    input[0].is("(") && close.is_some_and(|close| predicate::ends_clause(&input[close + 1]))
}

impl<'l> Clauses<'l> {
    pub(super) fn new(letters: &'l [String], has_plural: bool) -> Self {
        Self { reader: PatternReader { letters }, has_plural, subject: None, size: 0 }
    }

    /// `except`, `but` and `where` bear on all that comes before them.
    fn sentence(&mut self, input: &mut Input) -> Parsed<Expr> {
        let mut all = if input[0].is("except") {
            Expr::name("always", &input[0].span)
        } else {
            self.alternatives(input)?
        };
        loop {
            if input[0].is(",") && input[1].is_in("except but where for with") {
                skip(input, ",");
            }
            let is_everything = matches!(&all.form, Form::Name(name) if name == "always");
            if skip(input, "except") || is_everything && skip(input, "but") {
                all = both(all, predicate::denied(self.alternatives(input)?));
            } else if skip_any(input, "but where for with") {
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
                return ambiguous(&neither, &Expr::joining(all, next.expr, Form::Or));
            }
            all = Expr::joining(all, next.expr, Form::Or);
            sort = next.sort;
        }
        Ok(all)
    }

    fn conjunction(&mut self, input: &mut Input) -> Parsed<Clause> {
        let mut all = self.clause(input, 0)?;
        while input[0].is_in("and ,") && !input[1].is_in("except but where for with") {
            let is_comma = input[0].is(",");
            let subject = self.subject_in_words();
            input.next_token();
            let next = self.clause(input, 0)?;
            let sorts = [all.sort, next.sort];
            let is_same = subject == self.subject_in_words();
            let joined = |form| Expr::joining(all.expr.clone(), next.expr.clone(), form);
            let may_list = !next.is_full && !sorts.contains(&Sort::Denial);
            let is_listing =
                [&all, &next].iter().any(|clause| clause.sort == Sort::Values && !clause.is_full);
            all.expr = match sorts {
                _ if (is_comma || is_listing) && are_stretches(&all, &next) => {
                    joined(Form::Or as fn(_) -> _)
                }
                _ if sorts.contains(&Sort::Bound) => joined(Form::And),
                // "0 and the odd numbers".
                _ if may_list && sorts.contains(&Sort::Values) => joined(Form::Or),
                _ if may_list && self.has_plural || is_comma && is_same => {
                    return ambiguous(&joined(Form::Or), &joined(Form::And));
                }
                _ => joined(Form::And),
            };
            all.sort = next.sort;
        }
        Ok(all)
    }

    fn subject_in_words(&self) -> Option<String> {
        self.subject.as_ref().map(|subject| joined(&subject.terms, ","))
    }

    fn clause(&mut self, input: &mut Input, denials: usize) -> Parsed<Clause> {
        let full = |expr| Ok(Clause { expr, sort: Sort::Other, is_full: true });
        if input[0].is("not") && denials < MAX_DENIALS {
            skip(input, "not");
            let Clause { expr, is_full, .. } = self.clause(input, denials + 1)?;
            return Ok(Clause { expr: predicate::denied(expr), sort: Sort::Denial, is_full });
        }
        for (truth, spellings) in [("always", "always all any"), ("never", "never none nothing")] {
            if input[0].is_in(spellings) && predicate::ends_clause(&input[1]) {
                let expr = Expr::name(truth, &input[0].span);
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
        let start = input[0].span.start;
        let before = input.clone();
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
                    full(Expr::equation(Expr::name(letter, &(start..start)), only.clone()))
                }
                _ => fail(
                    &since(start, input),
                    format!(
                        "`{}` is a number, and a condition belongs here",
                        excerpt(&only.to_string())
                    ),
                    "say what is true of it; for numbers of some form, use a new letter, as in `13k + 5`",
                ),
            };
        }
        let is_full = own.is_some();
        let is_joint =
            input[usize::from(input[0].is("is"))].is_in("equal different differ coprime");
        let subject =
            match own.or(self.subject.take().filter(|last| !is_joint || last.terms.len() > 1)) {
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
