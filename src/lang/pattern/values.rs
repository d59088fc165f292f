//! The numbers that a clause lists: "0, 2 or 7", "1-3 mod 4", "4k + 1", "1 or 2 more than …".

use winnow::stream::Stream;

use super::predicate::{
    FORMS, PatternReader, Sort, ambiguous, denied, ends_clause, every, is_quantity, some, term,
};
use super::uses_any;
use crate::lang::lexer::Kind;
use crate::lang::limits::check_size;
use crate::lang::parser::{Input, Parsed, arithmetic, fail, need, refuse, since, skip};
use crate::lang::syntax::{Expr, Form, Operator};

/// How many numbers the ranges of one list are spelt out to.
const LONGEST_LIST: u64 = 100;

fn congruent(subject: &Expr, residue: Expr, modulus: &Expr) -> Expr {
    let span = subject.span.start.min(residue.span.start)..residue.span.end.max(modulus.span.end);
    Expr { form: Form::Congruent([subject.clone(), residue, modulus.clone()].into()), span }
}

/// Equal to one of the `values`.
fn among(subject: &Expr, values: Vec<Expr>) -> Expr {
    let within = |set| Expr::joining(subject.clone(), set, Form::In);
    if let [first, .., last] = &values[..]
        && values.iter().all(|value| value.names().is_empty())
    {
        let span = first.span.start..last.span.end;
        return within(Expr { form: Form::Set(values), span });
    }
    some(values.into_iter().map(|value| match value.form {
        Form::Range(_) => within(value),
        _ => Expr::equation(subject.clone(), value),
    }))
}

/// Congruent to one of the `residues`.
pub fn among_residues(subject: &Expr, residues: Vec<Expr>, modulus: &Expr) -> Expr {
    let is_reduced =
        |residue: &Expr| residue.plain() >= Some(0) && residue.plain() < modulus.plain();
    if residues.iter().all(is_reduced) {
        return among(&Expr::binary(Operator::Mod, subject.clone(), modulus.clone()), residues);
    }
    some(residues.into_iter().map(|residue| congruent(subject, residue, modulus)))
}

pub fn has_modulus(expr: &Expr) -> bool {
    expr.as_remainder().is_some()
}

/// Short ranges as lists, where a range would not do: `1..3 mod 4` is `1, 2, 3 mod 4`.
pub fn spelt_out(items: Vec<Expr>) -> Vec<Expr> {
    let mut room = LONGEST_LIST;
    let mut members = |item: &Expr| {
        let Form::Range(ends) = &item.form else { return None };
        let end = if has_modulus(&ends[1]) { ends[1].parts()[0] } else { &ends[1] };
        let first = ends[0].plain()?;
        let last = end.plain()?;
        let literal = |value| Expr::literal(value, &item.span);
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

impl PatternReader<'_> {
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
                || ahead[0].is_in("( by ...")
                || ahead[0].is_in("above below") && next.plain().is_some();
            let may_be_subject =
                uses_any(&next, self.letters) && (joint != Some("or") || ahead[0].is_in(", and"));
            let is_factor = (next.plain() > Some(1) || matches!(next.form, Form::Name(_)))
                && !ahead[0].is_in("above below by (");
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
        let start = input[0].span.start;
        let is_congruence = ["≡", "≢"].contains(&sign);
        let ambiguous = |one: &Expr, other: &Expr| match sign {
            "!=" | "≢" => ambiguous(&denied(one.clone()), &denied(other.clone())),
            _ => ambiguous(one, other),
        };
        let Items { mut all, has_and } = self.items(input, false)?;
        if input[0].is("...") || input[0].is(",") && input[1].is("...") {
            let only = among(subject, all);
            let fix = format!(
                "write a rule, as in `{subject} mod 13 = 5`, or, for just these numbers, `{only}`"
            );
            let cause = "a list with `...` could go on in more than one way";
            return fail(&(start..input[1].span.end), cause, fix);
        }
        if input[0].is_in("above below") {
            return self.shifted(subject, spelt_out(all), input);
        }
        if let [only] = &all[..]
            && !has_modulus(only)
            && let Some(rest) = self.chain(only.clone(), input)?
        {
            let first = Expr::equation(subject.clone(), only.clone());
            return Ok((Expr::joining(first, rest, Form::And), Sort::Bound));
        }
        // "Heaps that leave 1 when divided by 4".
        if skip(input, "by") {
            let modulus = arithmetic(input)?;
            return Ok((among_residues(subject, spelt_out(all), &modulus), Sort::Other));
        }
        if let [Expr { form: Form::Binary(Operator::Add, form), .. }, next, ..] = &all[..]
            && !form[0].names().is_empty()
            && form[1].plain().is_some()
            && next.plain() > form[1].plain()
        {
            let fix = format!("write `{} or {} + {next}`, or put `{next}` first", all[0], form[0]);
            return fail(&since(start, input), "this can be read in two ways", fix);
        }
        let is_modular =
            |value: &Expr| matches!(&value.form, Form::Range(ends) if has_modulus(&ends[1]));
        if all.iter().any(is_modular) {
            all = spelt_out(all);
        }
        if let Some(range) = all.iter().find(|value| is_modular(value)) {
            let fix = format!("write it as in `{subject} mod 13 in 2..4`");
            return fail(&range.span, "this `mod` bears on the end of the range alone", fix);
        }
        let is_bracketed = input[0].is("(") && input[1].is("mod");
        if is_bracketed && let Some(last) = all.pop() {
            input.next_slice(2);
            all.push(Expr::binary(Operator::Mod, last, arithmetic(input)?));
            need(input, ")")?;
        }
        let is_constant = all.iter().all(|value| {
            value.plain().is_some() || matches!(value.form, Form::Set(_) | Form::Range(_))
        });
        let mut found = Vec::new();
        // The values that a later modulus will cover.
        let mut waiting = Vec::new();
        let mut moduli = Vec::new();
        for item in all {
            let Some([value, modulus]) = item.as_remainder() else {
                waiting.extend(members_of(&item));
                continue;
            };
            let members = members_of(value);
            let is_plain = members.iter().chain([modulus]).all(|value| value.plain().is_some());
            if !(is_plain || is_congruence || is_bracketed) {
                let remainder = Expr::equation(subject.clone(), item.clone());
                let is_clear = subject.plain().is_some() || has_modulus(subject.unbracketed());
                if !is_clear {
                    return ambiguous(&congruent(subject, value.clone(), modulus), &remainder);
                }
                waiting.push(item);
                continue;
            }
            // In `9 or 0 mod 4`, the 9 is hardly a residue.
            if let Some(large) = waiting
                .iter()
                .find(|value| modulus.plain().is_some() && value.plain() >= modulus.plain())
            {
                let itself = Expr::equation(subject.clone(), large.clone());
                return ambiguous(&itself, &congruent(subject, large.clone(), modulus));
            }
            waiting.extend(members);
            found.push(among_residues(subject, std::mem::take(&mut waiting), modulus));
            moduli.push(modulus.to_string());
        }
        if is_congruence && !waiting.is_empty() {
            return refuse(input, "give the modulus, as in `n ≡ 5 (mod 13)`");
        }
        if !waiting.is_empty() {
            found.push(among(subject, waiting));
        }
        moduli.dedup();
        if found.is_empty() {
            return fail(&since(start, input), "this names no number", FORMS);
        }
        if has_and && moduli.len() > 1 {
            return ambiguous(&some(found.clone()), &every(found));
        }
        Ok((some(found), if is_constant { Sort::Values } else { Sort::Other }))
    }

    /// "One more than a multiple of 4", from "more than" on.
    fn shifted(&self, subject: &Expr, steps: Vec<Expr>, input: &mut Input) -> Parsed<(Expr, Sort)> {
        let is_above = input.next_token().is_some_and(|lexeme| lexeme.is("above"));
        let undo = if is_above { Operator::Subtract } else { Operator::Add };
        let start = input.clone();
        let mut each = Vec::new();
        let mut size = 0;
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
        if steps.len() > 1 && !is_run {
            let itself = among(subject, steps[..steps.len() - 1].to_vec());
            let alone = some([itself, each[each.len() - 1].clone()]);
            return ambiguous(&some(each), &alone);
        }
        Ok((some(each), Sort::Other))
    }
}

fn members_of(value: &Expr) -> Vec<Expr> {
    if let Form::Set(members) = &value.form { members.clone() } else { vec![value.clone()] }
}
