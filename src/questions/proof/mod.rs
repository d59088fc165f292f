//! `ask: proof`: the lines that belong in a proof, in an order in which each follows.

mod check;
mod file;
mod on_game;
mod outline;

use std::sync::Arc;

use outline::{Flaw, Line, Outline};

use super::{Kind, Marker};
use crate::game::Solver;
use crate::page::{Block, Styled, say, sentences};
use crate::text::vocabulary::{BRACKETS, IN_ORDER, SEPARATORS};
use crate::text::{Misread, Typed, excerpt, joined, only_numbers, series, shortened};
use crate::tutor::{Answer, Family, Form, Hint, Paper, Solution, Task, Verdict, inline, paragraph};

pub const KIND: Kind = Kind {
    keys: &[file::LINES.any],
    marker: Marker::Author { noun: "proof", unchecked: "what follows from what in" },
    ..Kind::new("proof", check::check)
};

/// How much of each line the journal keeps.
const LONGEST_QUOTE: usize = 40;

/// An answer means the indices of some lines, in the student's order.
struct Proof {
    outline: Outline,
    /// The index of each line on the screen, from the top.
    shown: Vec<usize>,
    family: Option<Arc<Family>>,
}

impl Proof {
    fn line(&self, index: usize) -> &Line {
        &self.outline.lines[index]
    }

    /// What the student knows a line by.
    fn number(&self, index: usize) -> usize {
        1 + self.shown.iter().take_while(|&&above| above != index).count()
    }

    /// From the least, so that they do not tell the author's order.
    fn sorted_numbers(&self, indices: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut numbers: Vec<usize> = indices.into_iter().map(|index| self.number(index)).collect();
        numbers.sort_unstable();
        numbers
    }

    fn answer(&self, order: &[usize]) -> Answer {
        let numbers = order.iter().map(|&index| self.number(index));
        let starts = order.iter().map(|&index| shortened(&self.line(index).text, LONGEST_QUOTE));
        Answer::new(order.to_vec(), joined(numbers, " ")).quoted_as(joined(starts, " / "))
    }

    /// The reply to the first line that does not follow.
    fn refuse(&self, index: usize, flaw: Flaw) -> Verdict {
        let line = self.line(index);
        let number = self.number(index);
        if let Some(counterexample) = &line.counterexample {
            // The board takes the place of the list, so the line is quoted.
            let stated =
                say!("**Line {number} is false:** \"{text}\"", number, text = inline(&line.text));
            let words = sentences([stated, counterexample.words.clone()]);
            return Verdict::not_quite(words).showing(counterexample.scene.clone());
        }
        Verdict::not_quite(match flaw {
            Flaw::Wrong => say!("**Line {number}** does not belong in this proof.", number),
            Flaw::TooEarly => {
                say!(
                    "**Line {number}** comes too early: it rests on a line that you put later.",
                    number
                )
            }
            Flaw::Unsupported => {
                say!(
                    "**Line {number}** does not follow: it rests on a line that you left out.",
                    number
                )
            }
        })
    }

    /// The hint that names the wrong lines, but for those that a reply has named.
    fn lines_to_leave_out(&self, rejected: &[Answer]) -> Option<Hint> {
        let is_named = |index: usize| {
            rejected.iter().any(|answer| {
                let order: &Vec<usize> = answer.meaning();
                self.outline.first_flaw(order).is_some_and(|(place, _)| order[place] == index)
            })
        };
        let numbers =
            self.sorted_numbers(self.outline.wrong_lines().filter(|&index| !is_named(index)));
        let words = say!("Leave out {numbers}.", numbers = series(&numbers));
        (!numbers.is_empty()).then(|| Hint::detail(words))
    }

    /// What whoever marks a worksheet needs to tell the other right orders.
    fn rule_for_marking(&self) -> Styled {
        let mut rules = Vec::new();
        for index in self.outline.right_order() {
            let needs = self.sorted_numbers(self.line(index).needs.iter().copied());
            if !needs.is_empty() {
                rules.push(format!("{} after {}", self.number(index), series(needs)));
            }
        }
        if rules.is_empty() {
            return say!("**These lines are right in any order.**");
        }
        say!("**These lines are right in any order that has** {rules}.", rules = rules.join("; "))
    }
}

impl Task for Proof {
    fn instruction(&self) -> Vec<Block> {
        let mut blocks = paragraph(say!(
            "**Pick the lines that belong in the proof**, so that each one follows."
        ));
        for (number, &index) in (1..).zip(&self.shown) {
            blocks.push(Block::Choice(number, inline(&self.line(index).text)));
        }
        blocks
    }

    fn example(&self) -> String {
        "give their numbers in order, with spaces".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        // A comma never groups digits here, and only an arrow may have a dash: `1-3` may be a run.
        let typed = Typed::new(&line.replace(',', " ").replace("->", " "));
        let padding = [BRACKETS, SEPARATORS, IN_ORDER].join(" ");
        let numbers = only_numbers(&typed.tokens(), &padding).filter(|numbers| !numbers.is_empty());
        let count = self.shown.len();
        let mut order = Vec::new();
        for number in numbers.ok_or(Misread::Unreadable)? {
            if !(1..=count as u64).contains(&number) {
                return Err(Misread::Outside(format!(
                    "The lines have the numbers 1 to {count}. Put spaces between them."
                )));
            }
            let index = self.shown[number as usize - 1];
            if order.contains(&index) {
                return Err(Misread::Outside(format!("Give line {number} only once.")));
            }
            order.push(index);
        }
        Ok(self.answer(&order))
    }

    /// The numbers on the screen change with every edit, so an author names lines by their ids.
    fn read_mistake(&self, text: &str) -> Result<Answer, Misread> {
        let mut order = Vec::new();
        for id in text.replace(',', " ").split_whitespace() {
            let Some(index) =
                self.outline.lines.iter().position(|line| line.id.as_deref() == Some(id))
            else {
                return Err(Misread::Outside(format!(
                    "name the lines by their ids, with spaces between; none has the id `{}`",
                    excerpt(id)
                )));
            };
            if order.contains(&index) {
                return Err(Misread::Outside(format!("name `{}` only once", excerpt(id))));
            }
            order.push(index);
        }
        if order.is_empty() {
            return Err(Misread::Outside("name the lines by their ids".to_owned()));
        }
        Ok(self.answer(&order))
    }

    /// Lines may start alike. Then one that follows from those before it is taken to be meant.
    fn read_quote(&self, quote: &str) -> Result<Answer, Misread> {
        let mut order: Vec<usize> = Vec::new();
        let mut rest = format!("{quote} / ");
        while !rest.is_empty() {
            let start = |index: usize| self.answer(&[index]).quote() + " / ";
            let unused = (0..self.shown.len()).filter(|index| !order.contains(index));
            let follows = |&index: &usize| {
                self.outline.first_flaw(&[&order[..], &[index]].concat()).is_none()
            };
            let quoted =
                unused.filter(|&index| rest.starts_with(&start(index))).max_by_key(follows);
            let index = quoted.ok_or(Misread::Unreadable)?;
            rest.drain(..start(index).len());
            order.push(index);
        }
        Ok(self.answer(&order))
    }

    fn judge(&self, answer: &Answer, _: &mut Solver) -> Verdict {
        let order: &Vec<usize> = answer.meaning();
        if let Some((place, flaw)) = self.outline.first_flaw(order) {
            return Verdict {
                remark: self.line(order[place]).reply.clone(),
                culprit: Some(self.answer(&order[..=place])),
                ..self.refuse(order[place], flaw)
            };
        }
        match self.outline.right_order().len() - order.len() {
            0 => Verdict::correct(say!("Each line follows, and the proof is complete.")),
            1 => Verdict::not_quite(say!("Each of these lines follows, but one is missing.")),
            _ => Verdict::not_quite(say!("So far each line follows, but more are missing.")),
        }
    }

    fn hints(&self, rejected: &[Answer], _: &mut Solver) -> Vec<Hint> {
        let order = self.outline.right_order();
        let mut hints = vec![Hint::idea(say!(
            "Find the conclusion, and ask what it rests on. Try each line on a small example."
        ))];
        hints.push(Hint::detail(if order.len() == self.shown.len() {
            say!("Every line belongs, so only the order matters.")
        } else {
            say!(
                "The proof has {some} of the {all} lines.",
                some = order.len(),
                all = self.shown.len()
            )
        }));
        if let [_, .., last] = order[..] {
            hints
                .push(Hint::detail(say!("It can end with line {last}.", last = self.number(last))));
        }
        hints.extend(self.lines_to_leave_out(rejected));
        if order.len() > 2 {
            let start = self.answer(&order[..order.len() / 2]).to_string();
            hints.push(Hint::detail(say!("It can start with `{start}`.", start)));
        }
        hints
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        let order = self.outline.right_order();
        let in_full = sentences(order.iter().map(|&index| inline(&self.line(index).text)));
        Some(Solution::one_of(self.answer(&order), in_full))
    }

    fn family(&self) -> Option<&Arc<Family>> {
        self.family.as_ref()
    }

    fn form(&self) -> Form {
        Form::Order { count: self.shown.len() }
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        let mut paper =
            Paper { lines: 1, ..Paper::of(self, solver) }.with_others(self.rule_for_marking());
        for &index in self.shown.iter().filter(|&&index| self.line(index).is_wrong) {
            let line = self.line(index);
            let verdict = say!("Line {number} does not belong.", number = self.number(index));
            let evidence = line.counterexample.as_ref().map(|found| found.words.clone());
            let reply = line.reply.as_deref().map(inline);
            paper = paper
                .with_others(sentences([Some(verdict), evidence, reply].into_iter().flatten()));
        }
        paper
    }
}
