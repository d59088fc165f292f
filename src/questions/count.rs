//! `ask: count`: how many of the positions fit.

use std::sync::Arc;

use super::common::survey::{Survey, WHERE};
use super::{Draft, Kind, Posed};
use crate::game::Solver;
use crate::page::{Block, Styled, say, sentences};
use crate::text::{Misread, Typed, counted, has_two_values, read_count, says_none, series};
use crate::theory::Fraction;
use crate::tutor::{Answer, Family, Heard, Hint, Solution, Task, Verdict, paragraph};

pub const KIND: Kind = Kind { keys: &[WHERE.any], ..Kind::new("count", check) };

/// The most positions with which a wrong count is nudged, and with which one is revealed.
const MOST_IN_NUDGE: usize = 4;
const MOST_IN_WORKING: usize = 6;

struct Count(Survey);

fn check(draft: &mut Draft) -> Option<Posed> {
    let family = draft.family(draft.ask)?;
    Some(Survey::check(draft, family)?.posed(Count))
}

fn answer(count: usize) -> Answer {
    Answer::of(Fraction::from(count as i128))
}

impl Count {
    fn count(&self) -> usize {
        self.0.truth.fitting().count()
    }

    /// Up to so many of the positions that fit. `None` if that is none.
    fn first_few(&self, most: usize) -> Option<String> {
        let first = self.0.truth.fitting().take(most).map(|index| self.0.family.tuple(index));
        Some(series(first)).filter(|first| !first.is_empty())
    }
}

impl Task for Count {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!("**Count the positions** in which {fits}.", fits = self.0.in_words()))
    }

    fn example(&self) -> String {
        "answer with a number".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        if says_none(&Typed::new(line), false) {
            return Ok(answer(0));
        }
        read_count(line, Some(self.0.family.members.len()), self.0.verbs(), false).map(Answer::of)
    }

    fn judge(&self, said: &Answer, _: &mut Solver) -> Verdict {
        let count = self.count();
        if *said == answer(count) {
            let all = counted(self.0.family.members.len(), "position");
            return Verdict::correct(say!("That is {count} of {all}.", count, all));
        }
        if self.0.family.is_listed {
            return Verdict::not_quite(say!("Settle the positions one at a time, or type `hint`."));
        }
        let first = self.first_few(MOST_IN_NUDGE.min(count / 2));
        Verdict::not_quite(sentences([
            say!("Find the pattern of the positions that fit."),
            first.map(|first| say!("They start with {first}.", first)).unwrap_or_default(),
            say!("Then count, and mind where the family starts and ends."),
        ]))
    }

    fn hints(&self, _: &[Answer], _: &mut Solver) -> Vec<Hint> {
        if self.0.family.is_listed {
            self.0.hints_for_list(|_| false)
        } else {
            self.0.hints_for_pattern()
        }
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        let working = match self.first_few(MOST_IN_WORKING) {
            Some(first) => say!("The positions that fit start with {first}.", first),
            None => Styled::default(),
        };
        Some(Solution::only(answer(self.count()), working))
    }

    fn family(&self) -> Option<&Arc<Family>> {
        Some(&self.0.family)
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        Heard::doubting(self, line, has_two_values)
    }
}
