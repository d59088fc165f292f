//! The numbers that a clause lists: "0, 2 or 7", "1-3 mod 4", "4k + 1", "1 or 2 more than …".

use winnow::error::ErrMode;
use winnow::stream::Stream;

use super::predicate::{
    FORMS, Reader, Sort, ambiguous, compared, denied, ends_clause, every, is_quantity, some, term,
};
use super::uses_any;
use super::wording::is_among;
use crate::lang::lexer::Kind;
use crate::lang::limits::check_size;
use crate::lang::parser::{Input, Parsed, arithmetic, fail, need, refuse, since, skip};
use crate::lang::syntax::{Comparison, Expr, Form, Operator};

/// How many numbers the ranges of one list are spelt out to.
const LONGEST_LIST: u64 = 100;

fn congruent(subject: &Expr, residue: Expr, modulus: &Expr) -> Expr {
    let span = subject.span.start.min(residue.span.start)..residue.span.end.max(modulus.span.end);
    Expr { form: Form::Congruent([subject.clone(), residue, modulus.clone()].into()), span }
}

/// Equal to one of the `values`.
fn among(subject: &Expr, values: Vec<Expr>) -> Option<Expr> {
    let is_range = |it: &Expr| matches!(it.form, Form::Range(_));
    let within = |set| Expr::joining(subject.clone(), set, Form::In);
    if values.len() > 1 && values.iter().all(|it| it.names().is_empty()) {
        let span = values[0].span.start..values[values.len() - 1].span.end;
        return Some(within(Expr { form: Form::Set(values), span }));
    }
    some(values.into_iter().map(|it| match is_range(&it) {
        true => within(it),
        false => compared(Comparison::Equal, subject.clone(), it),
    }))
}

/// Congruent to one of the `residues`.
pub fn among_residues(subject: &Expr, residues: Vec<Expr>, modulus: &Expr) -> Option<Expr> {
    let is_reduced =
        |it: &Expr| it.plain().zip(modulus.plain()).is_some_and(|(it, all)| (0..all).contains(&it));
    match residues.iter().all(is_reduced) {
        true => among(&Expr::binary(Operator::Mod, subject.clone(), modulus.clone()), residues),
        false => some(residues.into_iter().map(|it| congruent(subject, it, modulus))),
    }
}

pub fn has_modulus(expr: &Expr) -> bool {
    matches!(expr.form, Form::Binary(Operator::Mod, _))
}

/// Short ranges as lists, where a range would not do: `1..3 mod 4` is `1, 2, 3 mod 4`.
pub fn spelt_out(items: Vec<Expr>) -> Vec<Expr> {
    let mut room = LONGEST_LIST;
    let mut members = |item: &Expr| {
        let Form::Range(ends) = &item.form else { return None };
        let end = if has_modulus(&ends[1]) { ends[1].parts()[0] } else { &ends[1] };
        let (first, last) = (ends[0].plain()?, end.plain()?);
        let literal = |value| Expr { form: Form::Literal(value), span: item.span.clone() };
        room = room.checked_sub(last.abs_diff(first) + 1).filter(|_| first < last)?;
        Some((first..last).map(literal).chain([ends[1].clone()]).collect())
    };
    items.into_iter().flat_map(|item| members(&item).unwrap_or_else(|| vec![item])).collect()
}

/// Numbers in a list, and whether an `and` stood between any two.
pub struct Items {
    pub all: Vec<Expr>,
    pub has_and: bool,
}

impl Reader<'_> {
    /// A list goes on for as long as what follows is no clause of its own. In "multiples of 5 or
    /// 2 mod 5", the items `are_factors`, which `2 mod 5` is not.
    pub fn items(&self, input: &mut Input, are_factors: bool) -> Parsed<Items> {
        let Some(first) = term(input, self.letters)? else { return refuse(input, FORMS) };
        let mut items = Items { all: vec![first], has_and: false };
        loop {
            let mut ahead = input.clone();
            let joint = [",", "or", "nor", "and"].into_iter().find(|word| skip(&mut ahead, word));
            if joint.is_none() && ahead[0].kind != Kind::Digits {
                return Ok(items);
            }
            let is_padded = matches!(ahead[0].text.as_bytes(), [b'0', b'0'..=b'9', ..]);
            if is_padded {
                return refuse(&ahead, "write each number without commas or spaces in it");
            }
            let Ok(Some(next)) = term(&mut ahead, self.letters) else { return Ok(items) };
            let is_whole = ends_clause(&ahead[0])
                || ahead[0].kind == Kind::Digits
                || is_among("( by ...", &ahead[0])
                || is_among("above below", &ahead[0]) && next.plain().is_some();
            let may_be_subject = uses_any(&next, self.letters)
                && (joint != Some("or") || is_among(", and", &ahead[0]));
            let is_factor = (next.plain() > Some(1) || matches!(next.form, Form::Name(_)))
                && !is_among("above below by (", &ahead[0]);
            if !is_whole
                || are_factors && !is_factor
                || may_be_subject
                || !is_quantity(&next) && !matches!(next.form, Form::Range(_))
            {
                return Ok(items);
            }
            items.all.push(next);
            items.has_and |= joint == Some("and");
            *input = ahead;
        }
    }

    /// Numbers, forms such as `4k + 1`, and residues. `sign` stood before them.
    pub fn values(&self, subject: &Expr, sign: &str, input: &mut Input) -> Parsed<(Expr, Sort)> {
        let (start, is_congruence) = (input[0].span.start, ["≡", "≢"].contains(&sign));
        let ambiguous = |one: &Expr, other: &Expr| match sign {
            "!=" | "≢" => ambiguous(&denied(one.clone()), &denied(other.clone())),
            _ => ambiguous(one, other),
        };
        let Items { mut all, has_and } = self.items(input, false)?;
        if input[0].is("...") || input[0].is(",") && input[1].is("...") {
            return Err(ErrMode::Cut(open_list(subject, all, &(start..input[1].span.end))));
        }
        if is_among("above below", &input[0]) {
            return self.shifted(subject, spelt_out(all), input);
        }
        if let [only] = &all[..]
            && !has_modulus(only)
            && let Some(rest) = self.chain(only.clone(), input)?
        {
            let first = compared(Comparison::Equal, subject.clone(), only.clone());
            return Ok((Expr::joining(first, rest, Form::And), Sort::Bound));
        }
        // "Heaps that leave 1 when divided by 4".
        if skip(input, "by") {
            let modulus = arithmetic(input)?;
            return among_residues(subject, spelt_out(all), &modulus)
                .map_or_else(|| refuse(input, FORMS), |it| Ok((it, Sort::Other)));
        }
        if let [Expr { form: Form::Binary(Operator::Add, form), .. }, next, ..] = &all[..]
            && !form[0].names().is_empty()
            && form[1].plain().is_some()
            && next.plain() > form[1].plain()
        {
            let fix = format!("write `{} or {} + {next}`, or put `{next}` first", all[0], form[0]);
            return fail(&since(start, input), "this can be read in two ways", fix);
        }
        let is_modular = |it: &Expr| matches!(&it.form, Form::Range(ends) if has_modulus(&ends[1]));
        if all.iter().any(is_modular) {
            all = spelt_out(all);
        }
        if let Some(range) = all.iter().find(|it| is_modular(it)) {
            let fix = format!("write it as in `{subject} mod 13 in 2..4`");
            return fail(&range.span, "this `mod` bears on the end of the range alone", fix);
        }
        let is_bracketed = input[0].is("(") && input[1].is("mod");
        if is_bracketed && let Some(last) = all.pop() {
            input.next_slice(2);
            all.push(Expr::binary(Operator::Mod, last, arithmetic(input)?));
            need(input, ")")?;
        }
        let is_constant = all
            .iter()
            .all(|it| it.plain().is_some() || matches!(it.form, Form::Set(_) | Form::Range(_)));
        let (mut found, mut waiting, mut moduli) = (Vec::new(), Vec::new(), Vec::new());
        for item in all {
            let (value, modulus) = match &item.form {
                Form::Binary(Operator::Mod, sides) => (&sides[0], Some(&sides[1])),
                _ => (&item, None),
            };
            let members = if let Form::Set(members) = &value.form {
                members.clone()
            } else {
                vec![value.clone()]
            };
            let Some(modulus) = modulus else {
                waiting.extend(members);
                continue;
            };
            let is_plain = members.iter().chain([modulus]).all(|it| it.plain().is_some());
            if !(is_plain || is_congruence || is_bracketed) {
                let remainder = compared(Comparison::Equal, subject.clone(), item.clone());
                let is_clear = subject.plain().is_some() || has_modulus(subject.unbracketed());
                if !is_clear {
                    return ambiguous(&congruent(subject, value.clone(), modulus), &remainder);
                }
                waiting.push(item);
                continue;
            }
            // In `9 or 0 mod 4`, the 9 is hardly a residue.
            if let Some(large) =
                waiting.iter().find(|it| modulus.plain().is_some() && it.plain() >= modulus.plain())
            {
                let itself = compared(Comparison::Equal, subject.clone(), large.clone());
                return ambiguous(&itself, &congruent(subject, large.clone(), modulus));
            }
            waiting.extend(members);
            found.extend(among_residues(subject, std::mem::take(&mut waiting), modulus));
            moduli.push(modulus.to_string());
        }
        if is_congruence && !waiting.is_empty() {
            return refuse(input, "give the modulus, as in `n ≡ 5 (mod 13)`");
        }
        found.extend(among(subject, waiting));
        moduli.dedup();
        match some(found.clone()).zip(every(found)) {
            Some((either, both)) if has_and && moduli.len() > 1 => ambiguous(&either, &both),
            Some((either, _)) => Ok((either, if is_constant { Sort::Values } else { Sort::Other })),
            None => fail(&since(start, input), "this names no number", FORMS),
        }
    }

    /// "One more than a multiple of 4", from "more than" on.
    fn shifted(&self, subject: &Expr, steps: Vec<Expr>, input: &mut Input) -> Parsed<(Expr, Sort)> {
        let is_above = input.next_token().is_some_and(|it| it.is("above"));
        let undo = if is_above { Operator::Subtract } else { Operator::Add };
        let (start, mut each, mut size) = (input.clone(), Vec::new(), 0);
        for step in &steps {
            *input = start.clone();
            let (expr, _) =
                self.simple(&Expr::binary(undo, subject.clone(), step.clone()), input)?;
            // What follows is copied for each step, and may have steps of its own.
            size += expr.size();
            check_size(size, &since(step.span.start, input))?;
            each.push(expr);
        }
        // In "0 or 1 more than a square" and "9 or 1 more than …", the first may be the heap.
        let is_run = steps[0].plain() != Some(0) && steps.is_sorted_by_key(Expr::plain);
        let itself = among(subject, steps[..steps.len() - 1].to_vec());
        let alone = some(itself.into_iter().chain(each.last().cloned()));
        match some(each).zip(alone) {
            Some((all, alone)) if steps.len() > 1 && !is_run => ambiguous(&all, &alone),
            Some((all, _)) => Ok((all, Sort::Other)),
            None => refuse(input, FORMS),
        }
    }
}

/// `0, 4, 8, ...` leaves the rule to be guessed.
fn open_list(
    subject: &Expr,
    items: Vec<Expr>,
    span: &crate::lang::Span,
) -> Box<crate::lang::Fault> {
    let only = among(subject, items).map(|it| it.to_string()).unwrap_or_default();
    let fix =
        format!("write a rule, as in `{subject} mod 13 = 5`, or, for just these numbers, `{only}`");
    crate::lang::Fault::new(span, "a list with `...` could go on in more than one way", fix)
}
