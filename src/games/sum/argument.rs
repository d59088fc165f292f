//! Why a position is won or lost: by the author's strategy, by values, or from the lost positions
//! nearby.

use std::collections::BTreeSet;

use super::figure::label;
use super::{Sum, Term};
use crate::game::{Argument, Explain, Outcome, Reason, Solver, Teach};
use crate::games::defined::rules::{Definition, Evidence};
use crate::lang::Frame;
use crate::page::{Styled, say, sentences};
use crate::text::{joined, one_line, series};
use crate::theory::{fibonacci_parts, mex, nim_sum};
use crate::tutor::counting::Counted;
use crate::tutor::{option_values, searched, think_backwards, values_reached};

const MOST_LISTED: usize = 6;
/// A longer condition is no help to a student.
const LONGEST_CONDITION: usize = 60;
const STRATEGY_STEPS: u64 = 1_000_000;

struct Grounds {
    idea: Styled,
    /// What a student could work out, short of the verdict.
    numbers: Option<Styled>,
    verdict: Styled,
    left: Styled,
}

impl Argument for Grounds {
    fn idea(&self) -> Styled {
        self.idea.clone()
    }

    fn facts(&self) -> Styled {
        sentences(self.numbers.iter().chain([&self.verdict]).cloned())
    }

    fn numbers(&self) -> Option<Styled> {
        self.numbers.clone()
    }

    fn left(&self) -> Styled {
        self.left.clone()
    }
}

pub fn argue(sum: &Sum, explain: Explain, solver: &mut Solver) -> Reason {
    let mut live =
        (0..sum.terms.len()).filter(|&part| sum.position.parts()[part].has_move(sum.mover()));
    let only = match (live.next().map(|part| &sum.terms[part]), live.next()) {
        (Some(Term::Defined(game, cells)), None) if !sum.position.is_misere() => {
            Some((game, cells))
        }
        _ => None,
    };
    let Some((game, cells)) = only else {
        return match sum
            .tally(solver)
            .and_then(|tally| Counted::new(tally, sum.part_noun(), false, explain))
        {
            Some(counted) => Reason::by(counted),
            None => Reason::by(backwards(sum, solver)),
        };
    };
    let value = sum.position.value(solver).and_then(|it| it.nimber());
    let evidence = game
        .strategy
        .as_ref()
        .map(|it| it.evidence(cells, &game.shape, &mut Frame::new(0, STRATEGY_STEPS)));
    // Beyond the positions of its lesson, nobody has checked a strategy.
    let holds = evidence
        .as_ref()
        .is_none_or(|it| it.as_ref().is_ok_and(|it| value.is_some_and(|value| it.fits(value))));
    let mut grounds = match evidence.and_then(Result::ok).filter(|_| holds) {
        Some(Evidence::Heaps(heaps)) => as_nim(&heaps),
        _ if let (true, "fibonacci", &[heap, limit]) =
            (game.is_trusted, &game.name[..], &cells[..]) =>
        {
            by_smallest_part(heap as u64, limit as u64)
        }
        Some(Evidence::IsLost(is_lost))
            if let Some(grounds) = by_condition(game, cells, is_lost) =>
        {
            grounds
        }
        None if explain == Explain::Theory && value.is_some() => {
            return Reason::by(by_mex(sum, solver));
        }
        _ => backwards(sum, solver),
    };
    if let Some(idea) = game.idea.as_ref().filter(|_| holds) {
        grounds.idea = Styled::marked(idea);
    }
    Reason::by(grounds)
}

fn as_nim(heaps: &[u64]) -> Grounds {
    let (sum, open) = (nim_sum(heaps), Vec::from_iter(heaps.iter().filter(|&&heap| heap > 0)));
    Grounds {
        idea: say!("This game is Nim in disguise. Try to leave nim-sum 0."),
        numbers: Some(match open[..] {
            [] => say!("As Nim, this has only empty heaps."),
            [heap] => say!("As Nim, this is one heap of {heap}.", heap = *heap),
            _ => say!("As Nim, this is heaps of {heaps}.", heaps = series(open)),
        }),
        verdict: say!("The nim-sum is {sum}.", sum),
        left: say!("nim-sum 0"),
    }
}

fn by_condition(game: &Definition, cells: &[i64], is_lost: bool) -> Option<Grounds> {
    let strategy = game.strategy.as_ref().filter(|_| game.shape.count().is_some())?;
    let condition = one_line(&strategy.text.text);
    let sets = strategy.members(cells, STRATEGY_STEPS).into_iter();
    let sets = sets.map(|(name, members)| format!("{name} = {{{}}}", joined(members, ", ")));
    let letters = game.shape.letters().iter().zip(cells).enumerate().map(
        |(place, (letter, cell))| match label(game, place) {
            Some(label) if label != *letter => format!("{letter} = {cell} ({label})"),
            _ => format!("{letter} = {cell}"),
        },
    );
    (condition.len() <= LONGEST_CONDITION).then(|| Grounds {
        idea: say!(
            "Try to leave a position in which `{condition}`.",
            condition = condition.clone()
        ),
        numbers: Some(say!(
            "A position is lost when `{condition}`. Here {letters}.",
            condition = condition.clone(),
            letters = series(letters.chain(sets))
        )),
        verdict: if is_lost { say!("So it holds.") } else { say!("So it does not hold.") },
        left: say!("a position in which `{condition}`", condition),
    })
}

/// Fibonacci Nim's strategy, in the course's words and not as its formula.
fn by_smallest_part(heap: u64, limit: u64) -> Grounds {
    let parts = Vec::from_iter(fibonacci_parts(heap));
    let smallest = parts.last().copied().unwrap_or(0);
    Grounds {
        idea: think_backwards(),
        numbers: Some(match parts[..] {
            [_] => say!("{heap} is a Fibonacci number, so it is its only part.", heap),
            _ => say!("{heap} splits as {parts}.", heap, parts = joined(&parts, "+")),
        }),
        verdict: match smallest <= limit {
            true => say!("The {smallest} is within the limit of {limit}.", smallest, limit),
            false => say!("The {smallest} is over the limit of {limit}.", smallest, limit),
        },
        left: say!("a smallest part of {smallest}, over the limit of {limit}", smallest, limit),
    }
}

fn by_mex(sum: &Sum, solver: &mut Solver) -> Grounds {
    let options = option_values(&sum.position, solver);
    Grounds {
        idea: say!("Find the value of each position one move away. A move to value 0 wins."),
        numbers: Some(format!("{}.", values_reached(&options)).into()),
        verdict: say!("So the value is {value}.", value = mex(options)),
        left: say!("value 0"),
    }
}

fn backwards(sum: &Sum, solver: &mut Solver) -> Grounds {
    let is_left_behind = |it: &Sum| !sum.mover().is_colour() || it.mover() != sum.mover();
    let nearby = sum
        .nearby()
        .into_iter()
        .skip(1)
        .filter(|it| is_left_behind(it) && it.position.is_lost(solver));
    let mut seen = BTreeSet::new();
    let is_new = |it: &Sum| {
        let mut parts = Vec::from_iter(it.terms.iter().map(Term::spoken));
        parts.sort_unstable();
        seen.insert(parts)
    };
    let mut lost = Vec::from_iter(nearby.filter(is_new).take(MOST_LISTED));
    lost.sort_by_key(|it| std::cmp::Reverse(it.size().abs_diff(sum.size())));
    let shown = Vec::from_iter(lost.iter().filter_map(Teach::summary));
    let (is_shown, is_lost) = (
        !shown.is_empty() && shown.concat().len() <= 4 * LONGEST_CONDITION,
        sum.position.is_lost(solver),
    );
    let for_whom = if sum.mover().is_colour() {
        say!(" for {side} to move", side = sum.mover().other())
    } else {
        Styled::default()
    };
    let here = sum.summary().unwrap_or_default();
    Grounds {
        idea: think_backwards(),
        numbers: is_shown.then(|| {
            say!(
                "Working back from the end, these are lost{for_whom}: {shown}.",
                for_whom,
                shown = shown.join(", ")
            )
        }),
        verdict: match is_lost {
            true => say!("No move from {here} leaves a lost position.", here = here.clone()),
            false if is_shown => Styled::default(),
            false => searched(Outcome::Won),
        },
        left: say!("the lost position {here}", here),
    }
}
