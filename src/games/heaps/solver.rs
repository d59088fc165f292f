//! The values of heaps: by a formula, or by a table.

use super::{Cut, Heap, HeapRule};
use crate::game::{HeapTable, Memo, Report, Solver};
use crate::theory::{GrundyTable, Period};

/// The single heaps from 0 to `last`, in normal play.
pub fn heap_table(rule: &HeapRule, last: u64, solver: &mut Solver) -> HeapTable {
    if let Some(values) = (0..=last).map(|size| formula(rule, size)).collect() {
        // As in any subtraction game, the proof is `max` values that recur.
        let period = match *rule {
            HeapRule::Bounded(max) if last >= 2 * max => {
                Some(Period { start: 0, length: max as usize + 1 })
            }
            _ => None,
        };
        return HeapTable::of_values(values, period);
    }
    let (table, report) = table(rule, solver);
    let values = table.up_to(last as usize, report).iter().map(|&value| value.into()).collect();
    HeapTable::of_values(values, table.period_within(last as usize, report))
}

pub fn value(rule: &HeapRule, size: u64, solver: &mut Solver) -> u64 {
    formula(rule, size).unwrap_or_else(|| {
        let (table, report) = table(rule, solver);
        table.value(size as usize, report).into()
    })
}

fn table<'a>(rule: &HeapRule, solver: &'a mut Solver) -> (&'a mut GrundyTable, Report<'a>) {
    solver.memo(rule, || GrundyTable::new(rule.as_takes()))
}

impl Memo for GrundyTable {
    fn bytes(&self) -> usize {
        GrundyTable::bytes(self)
    }
}

/// The first `limit` moves that give a heap the value `target`.
pub fn cuts_to(
    Heap { rule, size, .. }: &Heap,
    target: u64,
    limit: usize,
    solver: &mut Solver,
) -> Vec<Cut> {
    let leave = |left: u64| (left < *size).then(|| Cut::Take(size - left));
    let mut cuts: Vec<Cut> = match rule {
        HeapRule::Nim => leave(target).into_iter().collect(),
        HeapRule::Bounded(max) if target > *max => Vec::new(),
        HeapRule::Bounded(max) => {
            let take = Cut::Take((size + max + 1 - target) % (max + 1));
            rule.allows(*size, take).then_some(take).into_iter().collect()
        }
        // Lasker's formula is its own inverse.
        HeapRule::Lasker => leave(lasker(target)).into_iter().collect(),
        HeapRule::Subtraction(_) | HeapRule::Octal(_) => {
            let reaches = |take: &u64| value(rule, size - take, solver) == target;
            rule.takes(*size).filter(reaches).map(Cut::Take).collect()
        }
    };
    for total in rule.split_totals(*size) {
        if *rule == HeapRule::Lasker {
            cuts.extend(splits_to(total, target, lasker).take(limit));
        } else {
            let (table, report) = table(rule, solver);
            let values = table.up_to(*size as usize, report);
            cuts.extend(splits_to(total, target, |part| values[part as usize].into()).take(limit));
        }
    }
    cuts.truncate(limit);
    cuts
}

fn formula(rule: &HeapRule, size: u64) -> Option<u64> {
    match rule {
        HeapRule::Nim => Some(size),
        HeapRule::Bounded(max) => Some(size % (max + 1)),
        HeapRule::Lasker => Some(lasker(size)),
        HeapRule::Subtraction(_) | HeapRule::Octal(_) => None,
    }
}

fn lasker(size: u64) -> u64 {
    match size % 4 {
        0 => size.saturating_sub(1),
        3 => size + 1,
        _ => size,
    }
}

fn splits_to(total: u64, target: u64, value: impl Fn(u64) -> u64) -> impl Iterator<Item = Cut> {
    (1..=total / 2)
        .filter(move |&small| value(small) ^ value(total - small) == target)
        .map(move |small| Cut::Split(small, total - small))
}
