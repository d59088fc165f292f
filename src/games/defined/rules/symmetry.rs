//! Whether a rule treats a row as a bag of numbers, so that the search may sort the row.
//!
//! The test is on the rule's syntax, and errs on the safe side: a `false` costs only time.

use std::collections::HashMap;
use std::mem::discriminant;

use super::syntax::{Written, WrittenItem};
use crate::lang::{Comparison, Expr, Form, Operator};

/// Every order of the loops' letters is tried.
const MOST_LOOPS: usize = 4;

type Renaming = HashMap<String, String>;

/// Whether the rule picks cells anywhere in the row, keeps all the others, and would do the same
/// if two of its cells changed places.
pub fn ignores_order(rule: &Written) -> bool {
    let Some(cells) = picked_cells(rule) else { return false };
    let loops: Vec<String> =
        rule.clauses.loops.iter().map(|(name, ..)| name.to_lowercase()).collect();
    let Some(meaning) = meaning(rule, &cells, &loops, &Renaming::new()) else { return false };
    let allows_swap = |pair: &[String]| {
        orders(&loops).into_iter().any(|order| {
            let mut renaming: Renaming = loops.iter().cloned().zip(order).collect();
            renaming.extend(pair.iter().cloned().zip(pair.iter().rev().cloned()));
            self::meaning(rule, &cells, &loops, &renaming).as_ref() == Some(&meaning)
        })
    };
    loops.len() <= MOST_LOOPS && cells.windows(2).all(allows_swap)
}

/// The different letters of a pattern such as `(..., a, ..., b, ...)`.
fn picked_cells(rule: &Written) -> Option<Vec<String>> {
    let [WrittenItem::Run(_), rest @ ..] = &rule.before[..] else { return None };
    let mut letters = Vec::new();
    let mut cells = Vec::new();
    for pair in rest.chunks(2) {
        let [WrittenItem::Cell(content, place), WrittenItem::Run(_)] = pair else { return None };
        for written in [content].into_iter().chain(place) {
            let Form::Name(letter) = &written.form else { return None };
            if letters.contains(&letter.to_lowercase()) {
                return None;
            }
            letters.push(letter.to_lowercase());
        }
        cells.push(content.to_string().to_lowercase());
    }
    Some(cells)
}

/// What the rule does under a renaming, as lines whose order says nothing. `None` if it may turn
/// on the places of the cells.
fn meaning(
    rule: &Written,
    cells: &[String],
    loops: &[String],
    renaming: &Renaming,
) -> Option<Vec<String>> {
    let rename = |letter: &str| {
        let letter = letter.to_lowercase();
        let is_known = cells.contains(&letter) || loops.contains(&letter);
        is_known.then(|| renaming.get(&letter).unwrap_or(&letter).clone())
    };
    let spell = |expr| spelling(expr, &rename, cells.len() > 1);
    let [left] = &rule.after[..] else { return None };
    let mut lines = Vec::new();
    let mut runs = 0;
    for item in left {
        match item {
            WrittenItem::Run(_) => runs += 1,
            WrittenItem::Cell(cell, _) => lines.push(format!("leaves {}", spell(cell)?)),
            WrittenItem::Each(..) => return None,
        }
    }
    for (letter, _, range) in &rule.clauses.loops {
        lines.push(format!("for {} in {}", rename(letter)?, spell(range)?));
    }
    let mut conditions = Vec::from_iter(rule.clauses.condition.as_deref());
    while let Some(condition) = conditions.pop() {
        match &condition.form {
            Form::And(sides) => conditions.extend(sides.iter()),
            _ => lines.push(format!("if {}", spell(condition)?)),
        }
    }
    lines.sort_unstable();
    (runs == cells.len() + 1).then_some(lines)
}

/// One text for all the orders of operands that commute. Where `must_be_total`, it refuses what
/// can fail, such as a division: an earlier condition might guard that in one order only.
fn spelling(
    expr: &Expr,
    rename: &dyn Fn(&str) -> Option<String>,
    must_be_total: bool,
) -> Option<String> {
    let expr = expr.unbracketed();
    let (head, commutes) = match &expr.form {
        Form::Name(letter) => return rename(letter),
        Form::Literal(number) => return Some(number.to_string()),
        Form::Cell(..) | Form::Over(..) => return None,
        Form::Binary(Operator::Divide | Operator::Mod | Operator::Power, _)
        | Form::Divides(_)
        | Form::PowerOf(_)
        | Form::Congruent(_)
            if must_be_total =>
        {
            return None;
        }
        Form::Binary(operator, _) => {
            (format!("{operator:?}"), matches!(operator, Operator::Add | Operator::Multiply))
        }
        Form::Compare(comparison, _) => (
            format!("{comparison:?}"),
            matches!(comparison, Comparison::Equal | Comparison::Unequal),
        ),
        Form::Call(function, _) => {
            (function.clone(), ["min", "max", "gcd"].contains(&function.as_str()))
        }
        Form::Is(_, property) => (format!("{property:?}"), false),
        other => {
            (format!("{:?}", discriminant(other)), matches!(other, Form::And(_) | Form::Or(_)))
        }
    };
    let parts = expr.parts().into_iter().map(|part| spelling(part, rename, must_be_total));
    let mut parts: Vec<String> = parts.collect::<Option<_>>()?;
    if commutes {
        parts.sort_unstable();
    }
    Some(format!("{head}({})", parts.join(",")))
}

fn orders(letters: &[String]) -> Vec<Vec<String>> {
    let Some((last, others)) = letters.split_last() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for order in orders(others) {
        for place in 0..=order.len() {
            all.push([&order[..place], std::slice::from_ref(last), &order[place..]].concat());
        }
    }
    all
}
