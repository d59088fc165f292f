//! `ask: values`: the value of each single heap in a range.

use std::sync::Arc;

use super::common::heaps::{HEAPS, Heaps};
use super::common::lists;
use super::{Diagnose, Draft, Kind, Posed, value};
use crate::game::{Misconception, Solver};
use crate::page::{Block, Styled, say};
use crate::text::{Misread, Typed, read_table};
use crate::tutor::{
    Answer, Ask, Hint, Setting, Solution, Task, Verdict, option_values, paragraph, values_reached,
};

pub const KIND: Kind = Kind { keys: &[HEAPS.any], ..Kind::new("values", check) };

impl Ask {
    pub const FIRST_VALUES: Self = Self {
        keys: &[("heaps", "0..7")],
        ..Self::new(KIND.keyword, |setting| {
            Arc::new(Values(Heaps { setting: setting.in_theory(), sizes: 0..=7 }))
        })
    };
}

struct Values(Heaps);

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?.in_theory();
    let question = Values(Heaps::check(draft, setting)?);
    if question.0.setting.position.is_partisan() {
        let fix = "write `ask: table`, with the heaps as the step's `positions`";
        return draft.fail(draft.ask, "a game with colours has no Grundy values", fix);
    }
    if question.values(draft.solver()).is_none() {
        return value::refuse(draft, &question.0.setting.position);
    }
    Some(Posed { detail: question.0.range(), ..Posed::new(question) })
}

impl Values {
    fn values(&self, solver: &mut Solver) -> Option<Vec<u64>> {
        let from_zero = self.0.table(solver)?.values?;
        Some(from_zero[self.0.first() as usize..].to_vec())
    }

    fn method(&self) -> Styled {
        Styled::marked(self.0.single(self.0.last()).wording().value_method)
    }

    fn refutation(&self, heap: u64, said: u64, solver: &mut Solver) -> Styled {
        let options = option_values(&self.0.single(heap), solver);
        if options.is_empty() {
            return say!("A heap of {heap} has no move, so its value is not {said}.", heap, said);
        }
        say!(
            "Look at the heap of {heap}. {reached}, and the least missing number is not {said}.",
            heap,
            reached = values_reached(&options),
            said
        )
    }
}

impl Task for Values {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!(
            "**Give the values of single heaps {first} to {last}.**",
            first = self.0.first(),
            last = self.0.last()
        ))
    }

    fn example(&self) -> String {
        lists::example(self.0.sizes.clone().count())
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        read_table(&Typed::new(line), self.0.sizes.clone()).map(Answer::list)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let said: &Vec<u64> = answer.meaning();
        let values = self.values(solver).unwrap_or_default();
        if said.len() != values.len() {
            return lists::wrong_count(said.len(), values.len());
        }
        let Some(index) = lists::first_difference(said, &values) else {
            return Verdict::correct(say!("The values are {values}.", values = answer.to_string()));
        };
        if said.iter().zip(&values).all(|(&said, &value)| lists::spells_in_binary(said, value)) {
            return lists::in_binary_digits(self.example());
        }
        let words = self.refutation(self.0.first() + index as u64, said[index], solver);
        Verdict::not_quite(words).diagnosed(answer, self, &self.0.setting, solver)
    }

    fn hints(&self, _: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        let start = lists::first_half(&self.values(solver).unwrap_or_default(), Answer::list);
        [Hint::idea(self.method())].into_iter().chain(start).collect()
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        Some(Solution::only(Answer::list(self.values(solver)?), self.method()))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.0.setting)
    }

    fn answers_by(&self, rule: &Misconception, _: &mut Solver) -> Vec<Answer> {
        let by_rule = |size| {
            let heap = self.0.single(size);
            (rule.value)(&heap).filter(|_| heap.misconceptions().contains(&rule))
        };
        let values: Option<Vec<u64>> = self.0.sizes.clone().map(by_rule).collect();
        Vec::from_iter(values.map(Answer::list))
    }
}
