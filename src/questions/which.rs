//! `ask: which`: all of a few listed positions that fit.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::common::survey::{Survey, WHERE};
use super::{Draft, Kind, Posed, check_length_of_list};
use crate::game::Solver;
use crate::page::{Block, Styled, say};
use crate::text::Token::{Number, Sign, Word};
use crate::text::vocabulary::{FITS, LOSES};
use crate::text::{Misread, Typed, has_two_values, joined, read_set, says_none};
use crate::tutor::{Answer, Family, Form, Heard, Hint, Label, Solution, Task, Verdict, paragraph};

pub const KIND: Kind = Kind { keys: &[WHERE.any], ..Kind::new("which", check) };

/// An answer means the numbers of the chosen members, counted from 1.
struct Which(Survey);

fn check(draft: &mut Draft) -> Option<Posed> {
    let mut family = draft.family(draft.ask)?;
    check_length_of_list(&family, draft.positions?, draft)?;
    Arc::make_mut(&mut family).is_listed = true;
    Some(Survey::check(draft, family)?.posed(Which))
}

fn chooses(answer: &Answer, index: usize) -> bool {
    answer.meaning::<Vec<u64>>().contains(&(index as u64 + 1))
}

impl Task for Which {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!("**Choose all the positions** in which {fits}.", fits = self.0.in_words()))
    }

    fn example(&self) -> String {
        "give their numbers, or none".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        read_several(&self.0.family, &Typed::new(line), self.0.verbs()).map(Answer::list)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let Survey { family, truth, .. } = &self.0;
        // Refuting a choice gives less away than naming an omission.
        let mut members = 0..family.members.len();
        if let Some(unfit) = members.find(|&index| chooses(answer, index) && !truth.fits(index)) {
            return self.0.judge_member(unfit, solver);
        }
        if let Some(left_out) = truth.fitting().find(|&index| !chooses(answer, index)) {
            let words = say!("You left out **{name}**.", name = family.name(left_out));
            return self.0.verdict(Label::NotQuite, words, left_out, solver);
        }
        Verdict::correct(match truth.fitting().next() {
            Some(_) => say!("No other position fits."),
            None => say!("No position fits."),
        })
    }

    fn hints(&self, rejected: &[Answer], _: &mut Solver) -> Vec<Hint> {
        self.0.hints_for_list(|index| rejected.iter().any(|answer| chooses(answer, index)))
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        let numbers = self.0.truth.fitting().map(|index| index as u64 + 1).collect();
        Some(Solution::only(Answer::list(numbers), Styled::default()))
    }

    fn family(&self) -> Option<&Arc<Family>> {
        Some(&self.0.family)
    }

    fn form(&self) -> Form {
        Form::Members { count: self.0.family.members.len(), is_list: true }
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        Heard::doubting(self, line, has_two_values)
    }
}

/// The numbers of the members that a line names, or leaves out after "all but". `verbs` are the
/// words that may describe them.
fn read_several(family: &Family, typed: &Typed, verbs: &str) -> Result<Vec<u64>, Misread> {
    let is_verb = |word: &str| Word(word).is_in_any(&[verbs, FITS]);
    let typed = &Typed::new(&joined(typed.text().split(' ').filter(|word| !is_verb(word)), " "));
    // "2 is lost" does not say which are won.
    if typed.says(LOSES) {
        return Err(Misread::Unreadable);
    }
    let text = typed.text();
    let offered = 1..=family.members.len() as u64;
    let excepted = ["all but ", "all except "].iter().find_map(|start| text.strip_prefix(start));
    let named = excepted.unwrap_or(text);
    let items = Typed::new(&named.replace(" and ", ",")).items();
    let unlisted = Misread::Outside(format!(
        "The positions have the numbers 1 to {}. Put spaces between those that you choose.",
        offered.end()
    ));
    let chosen = if ["all", "all are", "all of them"].contains(&text) {
        offered.clone().collect()
    } else if says_none(typed, false) {
        BTreeSet::new()
    } else if items.iter().any(|item| (family.reader)(item.text()).is_some()) {
        let number = |item: &Typed| Ok(family.read_member(item.text())? as u64 + 1);
        items.iter().map(number).collect::<Result<_, Misread>>()?
    } else if items.len() > 1 && items.iter().any(gives_heaps) {
        return Err(unlisted);
    } else {
        // The numbers of positions are never added.
        read_set(&Typed::new(&named.replace('+', ",")))?
    };
    if !chosen.iter().all(|number| offered.contains(number)) {
        return Err(unlisted);
    }
    Ok(offered.filter(|number| chosen.contains(number) == excepted.is_none()).collect())
}

/// `(4, 1)` gives heaps, and not places in the list.
fn gives_heaps(item: &Typed) -> bool {
    let mut tokens = item.tokens();
    tokens.retain(|token| *token != Sign(','));
    item.is_bracketed() && tokens.windows(2).any(|pair| matches!(pair, [Number(_), Number(_)]))
}
