//! `ask: gaps`: the gap in each column.

use std::sync::Arc;

use super::common::lists;
use super::{Diagnose, Draft, Kind, Posed};
use crate::game::{Explain, Misconception, Solver};
use crate::page::{Block, Styled, say, sentences};
use crate::text::{Misread, Typed, read_table};
use crate::tutor::{Answer, Ask, Hint, Setting, Solution, Task, Verdict, paragraph};

pub const KIND: Kind = Kind::practised(Ask::GAPS, check);

const METHOD: &str = "In each column, count the empty fields between the two pieces.";

impl Ask {
    pub const GAPS: Self = Self {
        obstacle: |position, _| position.gaps().is_none().then(|| "no gaps".to_owned()),
        ..Self::new("gaps", |setting| Arc::new(Gaps(setting)))
    };
}

struct Gaps(Setting);

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?;
    if setting.position.gaps().is_none() {
        return draft.fail(draft.ask, "only Nimr has gaps", "ask something else");
    }
    Some(Posed::new(Gaps(setting)))
}

impl Gaps {
    fn gaps(&self) -> Vec<u64> {
        self.0.position.sizes().unwrap_or_default()
    }
}

impl Task for Gaps {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!("**Give the gaps**, from left to right."))
    }

    fn example(&self) -> String {
        lists::example(self.gaps().len())
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        read_table(&Typed::new(line), 1..=self.gaps().len() as u64).map(Answer::list)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let said: &Vec<u64> = answer.meaning();
        let gaps = self.gaps();
        if said.len() != gaps.len() {
            return lists::wrong_count(said.len(), gaps.len());
        }
        let Some(column) = lists::first_difference(said, &gaps) else {
            return Verdict::correct(say!("The gaps are {gaps}.", gaps = answer.to_string()));
        };
        let words = say!(
            "The gap in {place} is not {said}. Count the empty fields between its pieces.",
            place = lists::place(&self.0.position, column),
            said = said[column]
        );
        // Naming a slip in counting gives no idea away, whatever the lesson keeps back.
        let in_full = Setting { explain: Explain::Simplest, ..self.0.clone() };
        Verdict::not_quite(words).diagnosed(answer, self, &in_full, solver)
    }

    fn hints(&self, _: &[Answer], _: &mut Solver) -> Vec<Hint> {
        let start = lists::first_half(&self.gaps(), Answer::list);
        [Hint::idea(Styled::marked(METHOD))].into_iter().chain(start).collect()
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        let worked = self.0.position.wording().worked_size.unwrap_or_default();
        let working = sentences([Styled::marked(METHOD), worked.into()]);
        Some(Solution::only(Answer::list(self.gaps()), working))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.0)
    }

    fn answers_by(&self, rule: &Misconception, _: &mut Solver) -> Vec<Answer> {
        Vec::from_iter((rule.sizes)(&self.0.position).map(Answer::list))
    }
}
