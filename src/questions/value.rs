//! `ask: value`: a position's nim-sum or Grundy value. `game_value` asks it of a game with colours.

use std::sync::Arc;

use super::common::{lists, winning};
use super::game_value::{PartisanValue, read_worth};
use super::{Diagnose, Draft, Kind, Posed, no_values};
use crate::game::{Explain, Misconception, Position, Solver};
use crate::page::{Block, Styled, say};
use crate::text::Token::{Number, Sign, Word};
use crate::text::{Misread, Typed, has_two_values, read_digits, read_nimber, read_value};
use crate::theory::{Fraction, powers};
use crate::tutor::{
    Analysis, Answer, Ask, Heard, Hint, Mex, Paper, Player, Question, Setting, Solution, Task,
    Verdict, paragraph,
};

pub const KIND: Kind = Kind::practised(Ask::VALUE, check);

impl Ask {
    pub const VALUE: Self = Self {
        obstacle: |position, solver| {
            position.written_value(solver).is_none().then(|| "no value".to_owned())
        },
        ..Self::new("value", pose)
    };
}

struct Value(Setting);

fn check(draft: &mut Draft) -> Option<Posed> {
    let setting = draft.setting()?;
    if setting.position.written_value(draft.solver()).is_none() {
        return refuse(draft, &setting.position);
    }
    Some(Posed::of(pose(setting)))
}

fn pose(setting: Setting) -> Question {
    if setting.position.is_partisan() {
        Arc::new(PartisanValue(setting.in_theory()))
    } else {
        Arc::new(Value(setting.in_theory()))
    }
}

pub fn refuse(draft: &mut Draft, position: &Position) -> Option<Posed> {
    draft.fail(draft.ask, no_values(position), "ask for the `winner`, a `move` or the `lost` heaps")
}

/// Whether an author's `text` is equal to the position's value. `None` if it is no value at all.
pub fn is_value_of(position: &Position, text: &str, solver: &mut Solver) -> Option<bool> {
    if let Some(value) = position.grundy_value(solver) {
        let typed = Typed::new(text);
        if let Ok(number) = read_value(&typed, true).or_else(|_| read_grundy_value(&typed)) {
            return Some(number == whole(value));
        }
    }
    Some(read_worth(text).ok()?.value() == solver.game_value(position).as_ref())
}

fn read_grundy_value(typed: &Typed) -> Result<Fraction, Misread> {
    match (read_nimber(typed), read_digits(typed)) {
        (Some(Ok(nimber)), _) | (_, Some(nimber)) => Ok(whole(nimber)),
        // No power is left over.
        _ if matches!(typed.words()[..], [Word("none" | "nothing")]) => Ok(whole(0)),
        _ => read_value(typed, false),
    }
}

fn whole(number: u64) -> Fraction {
    i128::from(number).into()
}

impl Value {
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
        "an answer looks like 9, or 8+1".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        let typed = Typed::new(line);
        if self.is_unworked_nim_sum(&typed) {
            return Err(Misread::Unworked);
        }
        read_grundy_value(&typed).map(Answer::of)
    }

    fn is_right(&self, answer: &Answer, solver: &mut Solver) -> Option<bool> {
        Some(Some(*answer.meaning()) == self.0.position.grundy_value(solver).map(whole))
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let number: Fraction = *answer.meaning();
        let nimber = self.0.position.grundy_value(solver);
        if Some(number) == nimber.map(whole) {
            return Verdict::correct(self.why(&self.0, solver).facts());
        }
        let whole = u64::try_from(number.to_integer()).ok();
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
        let answer = Answer::of(whole(self.0.position.grundy_value(solver)?));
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
        Vec::from_iter(value.map(|value| Answer::of(whole(value))))
    }
}
