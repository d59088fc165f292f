//! `ask: table`: the student fills in a table, one entry at a time. For one position, that is
//! its table of powers.

mod drawing;
mod family;
mod marking;
mod sheet;

use std::sync::Arc;

use sheet::{Sheet, Stage};

use super::binary::{self, Terms};
use super::common::survey::OF;
use super::{Diagnose, Draft, Kind, Posed};
use crate::game::Solver;
use crate::page::{Aid, Block, Styled, plain, say};
use crate::text::{Misread, Typed, letter};
use crate::tutor::{Answer, Form, Hint, Next, Paper, Setting, Solution, Task, Verdict, paragraph};

pub const KIND: Kind = Kind { keys: &[OF.any], ..Kind::new("table", check) };

/// The next entry of a sheet. An answer means a `Vec<Terms>`, as for `ask: binary`.
struct Table {
    setting: Setting,
    sheet: Sheet,
}

fn check(draft: &mut Draft) -> Option<Posed> {
    if draft.positions.is_some() || draft.get(&OF).is_some() {
        return family::check(draft);
    }
    let setting = draft.setting()?.in_theory();
    let Some(sheet) = Sheet::blank(&setting.position) else {
        let cause = format!(
            "a table needs up to {} gaps or heaps, the largest from 1 to {}",
            Sheet::MOST_NUMBERS,
            Sheet::LARGEST
        );
        return draft.fail(draft.ask, cause, "change the position, or use `ask: binary`");
    };
    Some(Posed::new(Table { setting, sheet }))
}

/// Powers that are named, and not added up.
fn named(powers: Terms) -> Answer {
    let line = Answer::list(powers.clone()).to_string();
    Answer::new(vec![powers], line)
}

impl Task for Table {
    fn instruction(&self) -> Vec<Block> {
        let tally = &self.sheet.tally;
        paragraph(match self.sheet.stage() {
            Stage::Split(index) => say!(
                "**Split the {size} of {unit} {name}** into powers of 2.",
                size = tally.numbers[index],
                unit = tally.unit.to_string(),
                name = letter(index)
            ),
            Stage::Cross => {
                say!("**Cross out a pair:** name a power that has a partner in its row.")
            }
            Stage::Rest => say!("**Which powers are left** without a partner?"),
        })
    }

    fn example(&self) -> String {
        let example = match self.sheet.stage() {
            Stage::Split(_) => "an answer looks like 16+8, or just 16",
            Stage::Cross => "answer with the power, as in 16",
            Stage::Rest => "an answer looks like 16+8, or none",
        };
        example.to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        self.sheet.read(&Typed::new(line))
    }

    fn judge(&self, answer: &Answer, _: &mut Solver) -> Verdict {
        match self.sheet.enter(answer.meaning::<Vec<Terms>>()) {
            Ok((sheet, words)) if sheet.is_done => {
                Verdict { table: Some(sheet.aid()), ..Verdict::correct(words) }
            }
            Ok((sheet, words)) => {
                let next = Next::Ask(Arc::new(Self { setting: self.setting.clone(), sheet }));
                Verdict { next, ..Verdict::correct(words) }
            }
            Err((label, words)) => Verdict::new(label, words),
        }
    }

    /// An author's hints are about the first entry, so they take the place of none of these.
    fn hints(&self, _: &[Answer], _: &mut Solver) -> Vec<Hint> {
        vec![Hint::detail(match self.sheet.stage() {
            Stage::Split(_) => Styled::marked(binary::METHOD),
            Stage::Cross => say!("Look along each row for the same power twice."),
            Stage::Rest => say!("Look along each row for a power that is not crossed out."),
        })]
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        let sheet = &self.sheet;
        let answer = match (sheet.stage(), sheet.tally.nim_sum()) {
            (Stage::Split(index), _) => {
                binary::answer(binary::split(&[sheet.tally.numbers[index]]))
            }
            (Stage::Cross, _) => named(sheet.open_pairs().take(1).collect()),
            (Stage::Rest, 0) => named(Vec::new()),
            (Stage::Rest, left) => binary::answer(binary::split(&[left])),
        };
        Some(Solution::only(answer, sheet.working()).with_aid(Some(sheet.completed().aid())))
    }

    fn setting(&self) -> Option<&Setting> {
        Some(&self.setting)
    }

    fn form(&self) -> Form {
        let stage = self.sheet.stage();
        let wants_sum = stage != Stage::Cross;
        let button = |power: u64| {
            let name = if wants_sum { power.to_string() } else { format!("{power}s") };
            (plain(name), power.to_string())
        };
        Form::Buttons {
            buttons: self.sheet.rows().map(button).collect(),
            separator: wants_sum.then_some("+"),
            may_be_none: stage == Stage::Rest,
        }
    }

    /// On paper, the whole table is one task.
    fn paper(&self, solver: &mut Solver) -> Paper {
        let instruction = paragraph(say!(
            "**Split each {unit} into powers of 2, and cross out the pairs.** Which powers are left?",
            unit = self.sheet.tally.unit.to_string()
        ));
        let key = paragraph(self.sheet.working());
        Paper { instruction, example: None, lines: 3, key, ..Paper::of(self, solver) }
    }

    fn table(&self) -> Option<Aid> {
        Some(self.sheet.aid())
    }
}
