//! The arguments that only heap games have.

use super::solver::heap_table;
use super::{Heap, HeapRule, Heaps};
use crate::game::{Argument, DiagramKind, Explain, Idea, Position, Reason, Solver, Teach};
use crate::page::{Aid, Ink, Placement, Styled, Table, cell, dim, say};
use crate::text::{joined, listed, series};
use crate::theory::unpaired;
use crate::tutor::counting::Counted;
use crate::tutor::{Mex, values_reached};

/// Working backwards is an argument only while a student could do it by hand.
const BY_HAND: u64 = 45;
/// The longest period that a student could find by hand.
const SHORT_PERIOD: usize = 15;
/// How many winning moves are tried in the search for a symmetric one.
const SYMMETRY_TRIES: usize = 64;
/// The largest heap in a table of values.
const MAX_SHOWN: u64 = 100;
/// The largest single heap whose table of values the tutor shows unasked.
const ONE_LINE: u64 = 22;

pub fn argue(heaps: &Heaps, explain: Explain, solver: &mut Solver) -> Reason {
    if let Some(argument) = simpler_than_counting(heaps, explain, solver) {
        return Reason::Argued(argument);
    }
    let Some(tally) = heaps.tally(solver) else { return Reason::Search };
    let Some(counted) = Counted::new(tally, heaps.part(), heaps.is_misere(), explain) else {
        return Reason::Later;
    };
    let mut argument = counted.argument();
    if counted.idea == Idea::Binary && has_short_table(heaps) {
        argument.diagram = Some(DiagramKind::Values);
    }
    Reason::Argued(argument)
}

fn simpler_than_counting(heaps: &Heaps, explain: Explain, solver: &mut Solver) -> Option<Argument> {
    let open: Vec<&Heap> = heaps.open().collect();
    match open[..] {
        _ if explain == Explain::Theory && !heaps.is_misere() => by_mex(heaps, solver),
        [&Heap { rule: HeapRule::Bounded(max), size, .. }] => {
            Some(by_remainder(size, max + 1, heaps.is_misere()))
        }
        _ if open.iter().all(|heap| heap.rule.is_nim_like()) => None,
        [heap] if !heap.rule.can_split() && heap.size <= BY_HAND => {
            by_lost_heaps(heap, heaps.is_misere(), solver)
        }
        _ if heaps.is_misere() => None,
        [heap] if let Some(argument) = by_cycle(heap, solver) => Some(argument),
        _ if is_symmetric(heaps) => {
            let facts =
                say!("Every {part} has a twin, so each move can be copied.", part = heaps.part());
            Some(Argument { difficulty: 2, ..by_twins(facts) })
        }
        _ if is_near_symmetry(heaps, solver) => {
            let facts = say!("One move can give every {part} a twin.", part = heaps.part());
            Some(Argument { numbers: None, ..by_twins(facts) })
        }
        _ if explain == Explain::Pairs => None,
        _ => by_mex(heaps, solver),
    }
}

/// For one heap of Bachet's game.
fn by_remainder(size: u64, modulus: u64, is_misere: bool) -> Argument {
    let aim = if is_misere { "one more than a multiple" } else { "a multiple" };
    let idea = format!(
        "You can always make a round of two moves take {modulus}. So try to leave {aim} of {modulus}."
    );
    let heap = match size % modulus {
        0 => format!("{size}, a multiple of {modulus}"),
        over => format!("{size}, which is {over} more than a multiple of {modulus}"),
    };
    Argument::new(idea.into(), say!("The heap is {heap}.", heap), heap.into())
}

fn by_lost_heaps(heap: &Heap, is_misere: bool, solver: &mut Solver) -> Option<Argument> {
    let size = heap.size;
    let single = Position::new([heap.clone()]).with_misere(is_misere);
    let facts = match &solver.table(&single, size).ok()?.lost[..] {
        [] => format!("No heap up to {size} is lost."),
        [only] => format!("Of the heaps up to {size}, only {only} is lost."),
        lost => format!("Of the heaps up to {size}, only {} are lost.", series(lost)),
    };
    let idea = say!("Work up from 0 to find the lost heaps, and try to leave one.");
    Some(Argument::new(idea, facts.into(), say!("the lost heap {size}", size)))
}

/// For one large heap of a game whose lost heaps repeat from the start.
fn by_cycle(heap: &Heap, solver: &mut Solver) -> Option<Argument> {
    let &Heap { rule: HeapRule::Subtraction(_), size, .. } = heap else { return None };
    let table = heap_table(&heap.rule, BY_HAND, solver);
    let period =
        table.period.filter(|period| period.start == 0 && period.length <= SHORT_PERIOD)?;
    let modulus = period.length as u64;
    let remainders = listed(table.lost.iter().take_while(|&&lost| lost < modulus), "or");
    let facts = format!(
        "The lost heaps leave {remainders} when you divide by {modulus}, and {size} leaves {}.",
        size % modulus
    );
    let idea = say!("Work up from 0 until the lost heaps repeat. Then go by the remainder.");
    Some(Argument::new(idea, facts.into(), say!("the lost heap {size}", size)))
}

fn by_twins(facts: Styled) -> Argument {
    let idea =
        say!("Think of symmetry: twins can be played as a pair, because each move can be copied.");
    Argument::new(idea, facts, say!("only twins"))
}

fn by_mex(heaps: &Heaps, solver: &mut Solver) -> Option<Argument> {
    let [heap] = &heaps.heaps[..] else { return None };
    if heap.rule.is_nim_like() || heap.size > BY_HAND {
        return None;
    }
    let mex = Mex::new(&heaps.position, solver);
    Some(Argument {
        facts: format!("{}, so the value is {}.", values_reached(&mex.options), mex.value()).into(),
        diagram: has_short_table(heaps).then_some(DiagramKind::Values),
        ..mex.for_outcome()
    })
}

fn has_short_table(heaps: &Heaps) -> bool {
    matches!(&heaps.heaps[..], [only] if only.rule != HeapRule::Nim && only.size <= ONE_LINE)
}

pub fn is_symmetric(heaps: &Heaps) -> bool {
    unpaired(heaps.open().map(Some)).is_empty()
}

fn is_near_symmetry(heaps: &Heaps, solver: &mut Solver) -> bool {
    // One move changes at most three heaps: the one that is played in, and its two parts.
    if unpaired(heaps.open().map(Some)).len() > 3 {
        return false;
    }
    let wins = heaps.position.winning_moves(SYMMETRY_TRIES, solver);
    let left: Vec<Heaps> =
        wins.iter().filter_map(|win| Heaps::of(&heaps.position.after(win))).collect();
    // A move that takes the last counter is the one that is shown, and it leaves no twins.
    left.iter().any(is_symmetric) && left.iter().all(|heaps| heaps.open().next().is_some())
}

/// For each rule, the values of its single heaps from 0 on.
pub fn values_aid(heaps: &Heaps, solver: &mut Solver) -> Option<Aid> {
    let largest = heaps.all_sizes().into_iter().max()?;
    if largest > MAX_SHOWN || heaps.is_misere() {
        return None;
    }
    let rules = heaps.rules();
    let mut words = Vec::new();
    let mut table = Table::new(1, |column| column == 0);
    let heading = if rules.len() > 1 { "values by size" } else { "size" };
    table.row(dim(heading), (0..=largest).map(|size| dim(format!("{size:2}"))));
    for &rule in &rules {
        let last =
            heaps.heaps.iter().filter(|heap| heap.rule == *rule).map(|heap| heap.size).max()?;
        let values = heap_table(rule, last, solver).values?;
        let label = match rule {
            _ if rules.len() == 1 => "value".to_owned(),
            HeapRule::Lasker | HeapRule::Octal(_) => rule.written_with(&[]),
            _ => rule.in_words(),
        };
        table.row(dim(label), values.iter().map(|value| cell(value, Ink::Bold)));
        let pairs = values.iter().enumerate().map(|(size, value)| format!("{size} has {value}"));
        words.push(format!(
            "Values of single heaps when you {}: {}.",
            rule.in_words(),
            joined(pairs, ", ")
        ));
    }
    Some(Aid { table, words, placement: Placement::Beside })
}
