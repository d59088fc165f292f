//! `ask: number`: a number that the author's text asks for.

use super::common::solver_words::evaluated;
use super::{Diagnose, Draft, Kind, Marker, Posed};
use crate::game::Solver;
use crate::page::{Block, Styled, say};
use crate::text::{Misread, has_two_values, read_count};
use crate::theory::Fraction;
use crate::tutor::{Answer, Heard, Hint, Solution, Task, Verdict};
use crate::yaml::{Key, Notation};

pub const KIND: Kind = Kind {
    keys: &[EQUALS.any],
    marker: Marker::Author { noun: "number question", unchecked: "the `equals` of" },
    ..Kind::new("number", check)
};

const EQUALS: Key<Notation> =
    Key::new("equals", "With `ask: number`, an expression that gives the answer.");

struct Number(Fraction);

/// `equals` may use the solver's words about the standing position.
fn check(draft: &mut Draft) -> Option<Posed> {
    let about = Some(draft.question_in_words());
    let Some(text) = draft.get(&EQUALS) else {
        if draft.damaged.is_empty() {
            let fix = "add the answer, as in `equals: 2^10 - 1`";
            draft.error(draft.ask, "`ask: number` needs `equals`", fix);
        }
        return None;
    };
    let position = draft.checker.standing().cloned();
    let worked = evaluated(&text.0, position.as_ref(), draft.solver());
    let number = draft.located(text, worked)?;
    let marked = vec![(number.to_string(), true)];
    Some(Posed { detail: number.to_string(), about, marked, ..Posed::new(Number(number)) })
}

impl Task for Number {
    fn instruction(&self) -> Vec<Block> {
        Vec::new()
    }

    fn example(&self) -> String {
        "answer with a number".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        let as_expected = read_count(line, None, "", !self.0.is_integer());
        as_expected.or_else(|_| read_count(line, None, "", true)).map(Answer::of)
    }

    fn judge(&self, answer: &Answer, _: &mut Solver) -> Verdict {
        if *answer.meaning::<Fraction>() == self.0 {
            return Verdict::correct(Styled::default());
        }
        let nudge = say!("Work through it again, or type `hint`.");
        Verdict { nudge, ..Verdict::not_quite(Styled::default()) }
    }

    fn hints(&self, _: &[Answer], _: &mut Solver) -> Vec<Hint> {
        vec![Hint::idea(say!(
            "Try the same question with smaller numbers, and look for a pattern."
        ))]
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        Some(Solution::only(Answer::of(self.0), Styled::default()))
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        Heard::doubting(self, line, has_two_values)
    }
}
