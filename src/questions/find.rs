//! `ask: find`: any one of the positions that fit.

use std::sync::Arc;

use super::common::first_outcomes;
use super::common::survey::{Survey, WHERE};
use super::{Diagnose, Draft, Kind, Posed};
use crate::game::Solver;
use crate::page::{Block, say};
use crate::text::{Misread, Typed, has_two_values, says_none, series};
use crate::tutor::{
    Answer, Family, Form, Heard, Hint, Misses, Paper, Solution, Task, Verdict, paragraph,
};

pub const KIND: Kind = Kind { keys: &[WHERE.any], ..Kind::new("find", check) };

/// An answer means the index of a member.
struct Find(Survey);

fn check(draft: &mut Draft) -> Option<Posed> {
    let family = draft.family(draft.ask)?;
    let mut survey = Survey::check(draft, family)?;
    if survey.truth.fitting().next().is_none() {
        let cause = "no position fits, so there is none to find";
        return draft.fail(draft.span_of(&WHERE), cause, "change `where`, or widen the family");
    }
    // The example must not answer the question.
    Arc::make_mut(&mut survey.family).choose_example(|index| !survey.truth.fits(index));
    Some(survey.posed(Find))
}

impl Find {
    fn answer(&self, index: usize) -> Answer {
        Answer::new(index, self.0.family.as_typed(index))
    }
}

impl Task for Find {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!("**Find a position** in which {fits}.", fits = self.0.in_words()))
    }

    fn example(&self) -> String {
        self.0.family.how_to_name_a_member()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        if says_none(&Typed::new(line), false) {
            return Err(Misread::Outside("There is such a position. Look again.".to_owned()));
        }
        self.0.family.read_member(line).map(|index| self.answer(index))
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        self.0.judge_member(*answer.meaning(), solver)
    }

    fn hints(&self, rejected: &[Answer], _: &mut Solver) -> Vec<Hint> {
        let survey = &self.0;
        if survey.family.is_listed {
            return survey.hints_for_list(|index| rejected.contains(&self.answer(index)));
        }
        // With more letters than a table has sides, that hint would list answers.
        let table = (survey.family.letters.len() <= 2).then(|| first_outcomes::hint(survey));
        [Some(survey.method()), table, survey.period_hint()].into_iter().flatten().collect()
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        let index = self.0.truth.fitting().next()?;
        let position = &self.0.family.members[index].position;
        Some(Solution::one_of(self.answer(index), say!("That is `{position}`.", position)))
    }

    fn family(&self) -> Option<&Arc<Family>> {
        Some(&self.0.family)
    }

    fn form(&self) -> Form {
        let count = self.0.family.members.len();
        if self.0.family.is_listed { Form::Members { count, is_list: false } } else { Form::Typed }
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        Heard::doubting(self, line, has_two_values)
    }

    fn misses(&self, _: &mut Solver) -> Misses {
        Misses::Few(self.0.family.members.len() - self.0.truth.fitting().count())
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        let all = series(self.0.truth.fitting().map(|index| self.0.family.tuple(index)));
        Paper::of(self, solver).with_others(say!("**All that fit:** {all}.", all))
    }
}
