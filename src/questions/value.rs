//! `ask: value`: a position's nim-sum, Grundy value or number.

use std::sync::Arc;

use super::common::{lists, winning};
use super::{Diagnose, Draft, Kind, Posed, no_values};
use crate::game::{Explain, Misconception, Position, Solver};
use crate::page::{Block, Styled, say};
use crate::text::Token::{Number, Sign, Word};
use crate::text::{Misread, Typed, has_two_values, read_digits, read_nimber, read_value};
use crate::theory::{Fraction, powers};
use crate::tutor::{
    Analysis, Answer, Ask, Heard, Hint, Mex, Paper, Player, Setting, Solution, Task, Verdict,
    paragraph,
};

pub const KIND: Kind = Kind::practised(Ask::VALUE, check);

impl Ask {
    pub const VALUE: Self = Self {
        obstacle: |position, solver| {
            solver.value(position).is_none().then(|| "no value".to_owned())
        },
        ..Self::new("value", |setting| Arc::new(Value(setting.in_theory())))
    };
}

/// What a student says that a position is worth.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Worth {
    /// In a game of Grundy values, one of those.
    Number(Fraction),
    /// `*2`, in a game whose values are numbers.
    Nimber(u64),
}

struct Value(Setting);

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?;
    if draft.solver().value(&setting.position).is_none() {
        return refuse(draft, &setting.position);
    }
    Some(Posed::new(Value(setting.in_theory())))
}

pub fn refuse(draft: &mut Draft, position: &Position) -> Option<Posed> {
    draft.fail(draft.ask, no_values(position), "ask for the `winner`, a `move` or the `lost` heaps")
}

/// A position's value: a number where the game `has_numbers`, and else a Grundy value.
pub fn read_worth(typed: &Typed, has_numbers: bool) -> Result<Worth, Misread> {
    let says_nothing = matches!(typed.words()[..], [Word("none" | "nothing")]);
    match (read_nimber(typed), read_digits(typed)) {
        (Some(Ok(nimber @ 1..)), _) if has_numbers => Ok(Worth::Nimber(nimber)),
        (Some(Err(misread)), _) if has_numbers => Err(misread),
        (Some(Ok(nimber)), _) => Ok(Worth::whole(nimber)),
        (_, Some(nimber)) if !has_numbers => Ok(Worth::whole(nimber)),
        // No power is left over.
        _ if says_nothing && !has_numbers => Ok(Worth::whole(0)),
        _ => read_value(typed, has_numbers).map(Worth::Number),
    }
}

impl Worth {
    fn whole(number: u64) -> Self {
        Self::Number(i128::from(number).into())
    }

    fn as_whole(self) -> Option<u64> {
        let Self::Number(number) = self else { return None };
        number.is_integer().then(|| number.to_integer().try_into().ok())?
    }

    fn into_answer(self) -> Answer {
        match self {
            Self::Number(number) => Answer::new(self, number.to_string()),
            Self::Nimber(nimber) => Answer::new(self, format!("*{nimber}")),
        }
    }
}

impl Value {
    fn worth(&self, solver: &mut Solver) -> Option<Worth> {
        Some(Worth::Number(solver.value(&self.0.position)?.as_typed()?))
    }

    /// With heaps of 2 and 3, `2^3` is not 8.
    fn is_unworked_nim_sum(&self, typed: &Typed) -> bool {
        let [Number(a), Sign('^'), Number(b)] = typed.tokens()[..] else { return false };
        self.0.position.sizes().is_some_and(|sizes| sizes == [a, b] || sizes == [b, a])
    }

    /// The largest power of 2 that was miscounted, where the value is a nim-sum.
    fn miscounted_power(&self, said: u64, solver: &mut Solver) -> Option<u64> {
        let tally = self.0.position.tally(solver).filter(|tally| tally.numbers.len() > 1)?;
        let power = powers(said ^ tally.nim_sum()).find(|&power| tally.count_of(power) > 0);
        power.filter(|_| self.0.explain != Explain::None)
    }
}

impl Task for Value {
    fn instruction(&self) -> Vec<Block> {
        paragraph(say!("**What is the {value}?**", value = self.0.position.wording().value_name))
    }

    fn example(&self) -> String {
        if self.0.position.wording().has_fractions {
            "an answer looks like -2 or 9/16".to_owned()
        } else {
            "an answer looks like 9, or 8+1".to_owned()
        }
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        let typed = Typed::new(line);
        if self.is_unworked_nim_sum(&typed) {
            return Err(Misread::Unworked);
        }
        read_worth(&typed, self.0.position.wording().has_fractions).map(Worth::into_answer)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let worth: Worth = *answer.meaning();
        if Some(worth) == self.worth(solver) {
            return Verdict::correct(self.why(&self.0, solver).facts());
        }
        let whole = worth.as_whole();
        let nimber = solver.value(&self.0.position).and_then(|value| value.nimber());
        if whole.zip(nimber).is_some_and(|(said, right)| lists::spells_in_binary(said, right)) {
            return lists::in_binary_digits(self.example());
        }
        let said = answer.to_string();
        let words = match whole.and_then(|whole| self.miscounted_power(whole, solver)) {
            Some(power) => {
                say!(
                    "It is not {said}. Count the {power}s again: do they all pair up?",
                    said,
                    power
                )
            }
            None => say!("It is not {said}. Work through it again, or type `hint`.", said),
        };
        Verdict::not_quite(words)
            .diagnosed(answer, self, &self.0, solver)
            .with_powers(&self.0, solver)
    }

    fn hints(&self, _: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        let method = Hint::idea(Styled::marked(self.0.position.wording().value_method));
        let mex = Mex::of(&self.0.position, solver).filter(|_| self.0.explain != Explain::None);
        let Some(mex) = mex else {
            let numbers = winning::numbers(&self.why(&self.0, solver));
            return [method].into_iter().chain(numbers).collect();
        };
        let options = match mex.table(solver) {
            Some(table) => {
                Hint::table(say!("Which is the least value that no move leaves?"), table)
            }
            None => Hint::numbers(mex.reached()),
        };
        vec![method, options]
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        let answer = self.worth(solver)?.into_answer();
        let analysis = self.why(&self.0, solver);
        Some(Solution::only(answer, analysis.argument(Player::FIRST, true)).with_aid(analysis.aid))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.0)
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        Heard::doubting(self, line, has_two_values)
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        Paper::of(self, solver).with_others(winning::all_wins(&self.0.position, solver))
    }

    fn why(&self, setting: &Setting, solver: &mut Solver) -> Analysis {
        Analysis::of_value(&setting.position, setting.explain, solver)
    }

    fn answers_by(&self, rule: &Misconception, _: &mut Solver) -> Vec<Answer> {
        let value = (rule.value)(&self.0.position);
        Vec::from_iter(value.map(|value| Worth::whole(value).into_answer()))
    }
}
