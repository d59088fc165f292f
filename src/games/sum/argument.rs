//! Why a position is won or lost: by the author's strategy, by values, or from the lost positions
//! nearby.

use std::collections::BTreeSet;

use super::figure::label;
use super::{Sum, Term};
use crate::game::{Argument, Explain, Outcome, Solver, Teach};
use crate::games::defined::rules::{Definition, Evidence};
use crate::lang::Frame;
use crate::page::{Styled, say, sentences};
use crate::text::{joined, one_line, series};
use crate::theory::{fibonacci_parts, nim_sum};
use crate::tutor::counting::Counted;
use crate::tutor::partisan::by_values;
use crate::tutor::{Mex, by_threats, searched, think_backwards};

const MOST_LISTED: usize = 6;
/// A longer condition is no help to a student.
const LONGEST_CONDITION: usize = 60;
const STRATEGY_STEPS: u64 = 1_000_000;

pub fn argue(sum: &Sum, explain: Explain, solver: &mut Solver) -> Argument {
    if sum.position.has_own_ending() {
        return with_own_ending(sum, solver);
    }
    // A list of lost positions teaches something only about a single board.
    let is_by_values =
        explain == Explain::Theory || explain == Explain::Simplest && sum.only_part().is_none();
    if is_by_values
        && sum.position.is_partisan()
        && let Some(argument) = by_values(&sum.position, solver)
    {
        return argument;
    }
    let has_move =
        |&part: &usize| sum.position.parts()[part].has_move(sum.position.player_in(part));
    let live_parts: Vec<usize> = (0..sum.terms.len()).filter(has_move).collect();
    if let [only] = live_parts[..]
        && let Some((game, cells)) = sum.terms[only].defined()
        && !sum.position.is_misere()
    {
        return about_one_part(sum, game, cells, explain, solver);
    }
    let tally = sum.tally(solver);
    match tally.and_then(|tally| Counted::new(tally, sum.part_noun(), false, explain)) {
        Some(counted) => counted.argument(),
        None => backwards(sum, solver),
    }
}

/// Such a game has no value. Its author's `lost` has been checked only in normal play.
fn with_own_ending(sum: &Sum, solver: &mut Solver) -> Argument {
    let position = &sum.position;
    let outcome = position.outcome(solver);
    let by_search = || Argument {
        numbers: None,
        ..Argument::new(think_backwards(), searched(outcome), say!("a lost position"))
    };
    let Some((game, cells)) = sum.only_part().filter(|_| !position.is_misere()) else {
        return by_threats(position, solver).unwrap_or_else(by_search);
    };
    let is_lost = outcome == Outcome::Lost;
    let is_author_right = game.strategy.as_ref().is_none_or(|strategy| {
        let evidence = strategy.evidence(cells, &game.shape, &mut Frame::new(0, STRATEGY_STEPS));
        matches!(evidence, Ok(Evidence::IsLost(says_lost)) if says_lost == is_lost)
    });
    let by_author = by_condition(game, cells, is_lost).filter(|_| is_author_right);
    let mut argument = by_author.or_else(|| by_threats(position, solver)).unwrap_or_else(by_search);
    if let Some(idea) = &game.idea
        && is_author_right
    {
        argument.idea = Styled::marked(idea);
    }
    argument
}

fn about_one_part(
    sum: &Sum,
    game: &Definition,
    cells: &[i64],
    explain: Explain,
    solver: &mut Solver,
) -> Argument {
    let value = sum.position.value(solver).and_then(|value| value.nimber());
    // Beyond the positions of its lesson, nobody has checked a strategy.
    let evidence = game.strategy.as_ref().and_then(|strategy| {
        let evidence =
            strategy.evidence(cells, &game.shape, &mut Frame::new(0, STRATEGY_STEPS)).ok()?;
        evidence.fits(value?).then_some(evidence)
    });
    let is_author_right = game.strategy.is_none() || evidence.is_some();
    let mut argument = match (evidence, cells) {
        (Some(Evidence::Heaps(heaps)), _) => as_nim(&heaps),
        (_, &[heap, limit]) if game.is_trusted && game.name == "fibonacci" => {
            by_smallest_part(heap as u64, limit as u64)
        }
        (Some(Evidence::IsLost(is_lost)), _) => {
            by_condition(game, cells, is_lost).unwrap_or_else(|| backwards(sum, solver))
        }
        (None, _) if explain == Explain::Theory && value.is_some() => {
            return Mex::new(&sum.position, solver).for_outcome();
        }
        (None, _) => backwards(sum, solver),
    };
    if let Some(idea) = &game.idea
        && is_author_right
    {
        argument.idea = Styled::marked(idea);
    }
    argument
}

/// `numbers` are what a student could work out, short of the `verdict`.
fn worked_out(idea: Styled, numbers: Styled, verdict: Styled, left: Styled) -> Argument {
    let facts = sentences([numbers.clone(), verdict]);
    Argument {
        numbers: (!numbers.is_empty()).then_some(numbers),
        ..Argument::new(idea, facts, left)
    }
}

fn as_nim(heaps: &[u64]) -> Argument {
    let open: Vec<u64> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
    let numbers = match open[..] {
        [] => say!("As Nim, this has only empty heaps."),
        [heap] => say!("As Nim, this is one heap of {heap}.", heap),
        _ => say!("As Nim, this is heaps of {heaps}.", heaps = series(open)),
    };
    let idea = say!("This game is Nim in disguise. Try to leave nim-sum 0.");
    worked_out(
        idea,
        numbers,
        say!("The nim-sum is {sum}.", sum = nim_sum(heaps)),
        say!("nim-sum 0"),
    )
}

fn by_condition(game: &Definition, cells: &[i64], is_lost: bool) -> Option<Argument> {
    let strategy = game.strategy.as_ref()?;
    let condition = one_line(&strategy.text.text);
    if game.shape.count().is_none() || condition.len() > LONGEST_CONDITION {
        return None;
    }
    let mut letters = Vec::new();
    for (place, (letter, cell)) in game.shape.letters().iter().zip(cells).enumerate() {
        letters.push(match label(game, place) {
            Some(label) if label != *letter => format!("{letter} = {cell} ({label})"),
            _ => format!("{letter} = {cell}"),
        });
    }
    for (name, members) in strategy.members(cells, STRATEGY_STEPS) {
        letters.push(format!("{name} = {{{}}}", joined(members, ", ")));
    }
    let letters = series(letters);
    Some(worked_out(
        say!("Try to leave a position in which `{condition}`.", condition),
        say!("A position is lost when `{condition}`. Here {letters}.", condition, letters),
        if is_lost { say!("So it holds.") } else { say!("So it does not hold.") },
        say!("a position in which `{condition}`", condition),
    ))
}

/// Fibonacci Nim's strategy, in the course's words and not as its formula.
fn by_smallest_part(heap: u64, limit: u64) -> Argument {
    let parts = Vec::from_iter(fibonacci_parts(heap));
    let smallest = parts.last().copied().unwrap_or(0);
    let numbers = match parts[..] {
        [_] => say!("{heap} is a Fibonacci number, so it is its only part.", heap),
        _ => say!("{heap} splits as {parts}.", heap, parts = joined(&parts, "+")),
    };
    let verdict = if smallest <= limit {
        say!("The {smallest} is within the limit of {limit}.", smallest, limit)
    } else {
        say!("The {smallest} is over the limit of {limit}.", smallest, limit)
    };
    let left = say!("a smallest part of {smallest}, over the limit of {limit}", smallest, limit);
    worked_out(think_backwards(), numbers, verdict, left)
}

fn backwards(sum: &Sum, solver: &mut Solver) -> Argument {
    let lost = lost_nearby(sum, solver);
    let is_listed = !lost.is_empty() && lost.concat().len() <= 4 * LONGEST_CONDITION;
    let lost = lost.join(", ");
    let numbers = if !is_listed {
        Styled::default()
    } else if sum.mover().is_colour() {
        let side = sum.mover().other();
        say!(
            "Working back from the end, these positions are lost for {side} to move: {lost}.",
            side,
            lost
        )
    } else {
        say!("Working back from the end, these positions are lost: {lost}.", lost)
    };
    let here = sum.in_words().or_else(|| sum.summary()).unwrap_or_default();
    let verdict = if sum.position.is_lost(solver) {
        say!("No move from here leaves a lost position.")
    } else if is_listed {
        Styled::default()
    } else {
        searched(Outcome::Won)
    };
    worked_out(think_backwards(), numbers, verdict, say!("a lost position, {here}", here))
}

/// A few lost positions that the mover could hope to leave, from the end of the game backwards.
fn lost_nearby(sum: &Sum, solver: &mut Solver) -> Vec<String> {
    let mut seen = BTreeSet::new();
    let mut lost = Vec::new();
    for later in sum.nearby().into_iter().skip(1) {
        if later.mover() != sum.mover().next() || !later.position.is_lost(solver) {
            continue;
        }
        let mut parts: Vec<String> = later.terms.iter().map(Term::spoken).collect();
        parts.sort_unstable();
        if seen.insert(parts) {
            lost.push(later);
        }
        if lost.len() == MOST_LISTED {
            break;
        }
    }
    lost.sort_by_key(|later| std::cmp::Reverse(later.size().abs_diff(sum.size())));
    lost.iter().filter_map(Teach::summary).collect()
}
