//! Reading `positions`: a family with letters, or a list.

use std::sync::Arc;

use super::checker::Checker;
use super::template::{Template, shifted};
use crate::game::{Position, PositionError};
use crate::lang::parser::{clauses, parse};
use crate::lang::{Fault, Frame, Lexemes, Scope};
use crate::lesson::file::StepFile;
use crate::questions::{Diagnose, FUEL, SOLVER_WORDS, check_length_of_list};
use crate::text::{excerpt, joined, one_line, shortened};
use crate::tutor::{Family, Member};
use crate::yaml::{At, List, Notation, Span};

const MAX_FAMILY: usize = 100_000;
/// The limits on all the families of a lesson, which are in memory together.
const MAX_IN_LESSON: usize = 1_000_000;
const MAX_TEXT_IN_LESSON: usize = 16 << 20;

/// The letters' values, and the position's text with them in it.
type Filled = (Vec<i64>, String);

impl Checker<'_> {
    /// The step's `positions`. Practice draws from a list, and any other step shows all of it.
    pub(super) fn positions(&mut self, file: &StepFile) -> Option<Family> {
        let list = file.positions.as_ref()?;
        let mut family = self.family(list)?;
        if family.is_listed && file.practice.is_none() {
            check_length_of_list(&family, &list.span, self)?;
        }
        family.choose_example(|_| true);
        Some(family)
    }

    fn family(&mut self, list: &At<List<Notation>>) -> Option<Family> {
        let catalogue = self.catalogue.clone();
        let mut family = Family {
            letters: Vec::new(),
            form: String::new(),
            bounds: String::new(),
            members: Vec::new(),
            is_listed: false,
            is_drawn: true,
            example: 0,
            reader: Arc::new(move |text| catalogue.parse(text).ok()),
        };
        match &list.0[..] {
            [] => {
                let fix = "give a family, as in `nim n for n in 0..20`";
                return self.fail(&list.span, "`positions` is empty", fix);
            }
            [text] if let Some(at) = start_of_bounds(&text.0) => {
                let (letters, filled) = self.located(text, expand(&text.0, at))?;
                family.form = one_line(&text.0[..at]);
                family.bounds = one_line(&text.0[at..]);
                family.members = self.members(&text.span_of(0..at), &letters, filled)?;
                family.letters = letters;
            }
            [text] if text.0.contains("..") && self.catalogue.parse(&text.0).is_err() => {
                let fix =
                    "name a letter, and give its range after `for`, as in `nim n for n in 0..20`";
                return self.fail(&text.span, "this range belongs to no letter", fix);
            }
            texts => {
                family.members = self.listed(texts)?;
                family.is_listed = true;
            }
        }
        Some(family)
    }

    fn members(
        &mut self,
        span: &Span,
        letters: &[String],
        filled: Vec<Filled>,
    ) -> Option<Vec<Member>> {
        let in_member = |(values, text): &Filled, error: PositionError| {
            let name = named(letters, values);
            let text = shortened(text, 60);
            let cause =
                format!("with {name}, the position is `{}`, and {}", text.trim(), error.cause);
            PositionError { cause, ..error }
        };
        // The search for the largest member can foresee the limit. Many small ones could not.
        // A fault in a rule is left to the smallest member that has it.
        if let Some(largest) = filled.last()
            && let Ok(position) = self.catalogue.parse(&largest.1)
            && let Err(error @ PositionError { origin: None, .. }) = self.solver.admit(position)
        {
            return self.accepted(span, Err(in_member(largest, error)));
        }
        let mut members = Vec::with_capacity(filled.len());
        for member in filled {
            let position = self.admit_member(&member.1, members.is_empty());
            let position = position.map_err(|error| in_member(&member, error));
            members.push(Member { position: self.accepted(span, position)?, values: member.0 });
        }
        Some(members)
    }

    fn listed(&mut self, texts: &[At<Notation>]) -> Option<Vec<Member>> {
        let is_fragment = |text: &&At<Notation>| {
            !text.0.starts_with(char::is_alphabetic) || text.0.split(' ').nth(1) == Some("in")
        };
        if let Some(piece) = texts[1..].iter().find(is_fragment) {
            let written = excerpt(&piece.0);
            let cause =
                format!("`{written}` is no position: inside `[ ]`, a comma starts a new one");
            let fix = "put a position or family that has a comma in double quotes";
            return self.fail(&piece.span, cause, fix);
        }
        if let Some(text) = texts.iter().find(|text| start_of_bounds(&text.0).is_some()) {
            let fix = "give one family, or list positions without letters";
            return self.fail(&text.span, "a family cannot stand in a list", fix);
        }
        if let Some(text) = texts.get(MAX_FAMILY) {
            return self.fail(&text.span, too_many(), "list fewer");
        }
        let read = texts.iter().enumerate().map(|(index, text)| {
            self.refuse_dropped_board(text)?;
            let position = self.admit_member(&text.0, index == 0);
            Some(Member { values: Vec::new(), position: self.accepted(&text.span, position)? })
        });
        read.collect()
    }

    /// All the members of a family share one limit.
    fn admit_member(&mut self, text: &str, is_first: bool) -> Result<Position, PositionError> {
        self.held.positions += 1;
        self.held.text += text.len();
        if self.held.positions > MAX_IN_LESSON || self.held.text > MAX_TEXT_IN_LESSON {
            let cause = format!(
                "the lesson's families are past the limit of {MAX_IN_LESSON} positions, or 16 MB written out"
            );
            return Err(PositionError::new(cause, "use shorter ranges"));
        }
        let position = self.catalogue.parse(text)?;
        if is_first { self.solver.admit(position) } else { self.solver.admit_another(position) }
    }
}

fn too_many() -> String {
    format!("this is past the limit of {MAX_FAMILY} positions")
}

pub fn named(letters: &[String], values: &[i64]) -> String {
    joined(letters.iter().zip(values).map(|(letter, value)| format!("{letter} = {value}")), ", ")
}

/// Where the word `for` first stands outside brackets.
pub fn start_of_bounds(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    text.char_indices().find_map(|(at, c)| {
        depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
        let word =
            text[at + c.len_utf8()..].get(..4).filter(|_| depth == 0 && c.is_whitespace())?;
        word.trim_end().eq_ignore_ascii_case("for").then_some(at + c.len_utf8())
    })
}

/// A position such as `domineering 2xn`, with this number for its letter `n`.
pub fn with_n(text: &str, number: u64) -> Result<String, PositionError> {
    let family = format!("{text} for n in {number}..{number}");
    match expand(&family, text.len() + 1) {
        Ok((_, mut filled)) => Ok(filled.remove(0).1),
        Err(fault) => Err(PositionError::new(fault.cause, fault.fix)),
    }
}

/// The letters, and each position that they give, the least sum of letters first.
fn expand(text: &str, at: usize) -> Result<(Vec<String>, Vec<Filled>), Box<Fault>> {
    let in_bounds = |fault: Box<Fault>| shifted(*fault, at);
    // The limit on an expression holds for the whole text.
    Lexemes::new(text)?;
    let syntax = parse(&text[at..], clauses).map_err(in_bounds)?;
    let mut scope = Scope::default();
    let loops = scope.clauses(&syntax).map_err(in_bounds)?;
    let written = Vec::from_iter(syntax.loops.iter().map(|(letter, ..)| letter.clone()));
    let letters = Vec::from_iter(written.iter().map(|letter| letter.to_lowercase()));
    let slots = Vec::from_iter(letters.iter().filter_map(|letter| scope.slot(letter)));
    let template = Template::new(&text[..at], &written, &mut scope)?;
    for (letter, span, _) in &syntax.loops {
        if SOLVER_WORDS.contains(&letter.to_lowercase().as_str()) {
            let cause = format!("`{letter}` has a meaning already");
            return Err(in_bounds(Fault::new(span, cause, "use another letter")));
        } else if !template.uses(letter) {
            let cause = format!("`{}` does not stand in the position", excerpt(letter));
            let fix = "put it in place of a number, as in `nim n for n in 0..20`";
            return Err(in_bounds(Fault::new(span, cause, fix)));
        }
    }
    let frame = &mut Frame::new(scope.slots, FUEL);
    let mut all: Vec<Vec<i64>> = Vec::new();
    let is_within = loops.each(frame, &mut |frame| {
        all.push(slots.iter().map(|&slot| frame.slots[slot]).collect());
        Ok(all.len() <= MAX_FAMILY)
    });
    if !is_within.map_err(in_bounds)? {
        return Err(Fault::new(&(at..text.len()), too_many(), "use shorter ranges"));
    } else if all.is_empty() {
        let fix = "write each range from its least number to its greatest, and check any `if`";
        return Err(Fault::new(&(at..text.len()), "this gives no position", fix));
    }
    let sum = |values: &[i64]| values.iter().map(|&value| i128::from(value)).sum::<i128>();
    all.sort_unstable_by(|a, b| (sum(a), a).cmp(&(sum(b), b)));
    all.dedup();
    let mut filled = Vec::with_capacity(all.len());
    for values in all {
        for (&slot, &value) in slots.iter().zip(&values) {
            frame.slots[slot] = value;
        }
        let position = template.fill(frame).map_err(|fault| {
            let cause = format!("with {}, {}", named(&letters, &values), fault.cause);
            Fault::new(&fault.span, cause, fault.fix)
        })?;
        filled.push((values, position));
    }
    Ok((letters, filled))
}
