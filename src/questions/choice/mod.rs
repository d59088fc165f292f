//! `ask: choice`: one of the author's answers.

mod reading;

use reading::{line_for_choice, read_choice, rival_of};

use super::{Diagnose, Draft, Kind, Marker, Posed};
use crate::game::Solver;
use crate::page::{Block, Styled, say};
use crate::text::{Misread, folded, series};
use crate::tutor::{
    Answer, Form, Heard, Hint, Misses, Paper, Solution, Task, Verdict, inline, prose,
};
use crate::yaml::{Key, List, Prose, record};

pub const KIND: Kind = Kind {
    keys: &[CHOICES.any],
    marker: Marker::Author {
        noun: "choice question",
        unchecked: "which answer is marked right in",
    },
    ..Kind::new("choice", check)
};

const CHOICES: Key<List<ChoiceFile>> =
    Key::new("choices", "With `ask: choice`, what the student picks from.");

record! {
    /// One answer to pick.
    ChoiceFile, "a choice" {
        /// What the student sees.
        #[schemars(required)]
        text: Prose,
        /// What the tutor says to a student who picks it.
        reply: Prose,
        /// Whether it is right. At least one choice is.
        right: bool,
    }
}

struct MarkedChoice {
    text: String,
    reply: Option<String>,
    is_right: bool,
}

/// An answer means the index of a choice.
struct Choices(Vec<MarkedChoice>);

fn check(draft: &mut Draft) -> Option<Posed> {
    let files = draft.get(&CHOICES).map_or(&[][..], |list| &list.0);
    let mut choices = Vec::new();
    for file in files {
        if file.text.is_none() && file.damaged.is_empty() {
            draft.error(&file.span, "this choice has no `text`", "add what the student sees");
        }
        choices.push(MarkedChoice {
            text: file.text.as_ref().map(|text| draft.checker.fill(text)).unwrap_or_default(),
            reply: file.reply.as_ref().map(|text| draft.checker.fill(text)),
            is_right: file.right.as_ref().is_some_and(|right| right.value),
        });
    }
    if draft.damaged.contains(&"choices") || files.iter().any(|file| !file.damaged.is_empty()) {
        return None;
    }
    if choices.is_empty() {
        let fix = "list them, each as `- text: ...`";
        return draft.fail(draft.ask, "`ask: choice` has no `choices`", fix);
    }
    if !choices.iter().any(|choice| choice.is_right) {
        return draft.fail(draft.ask, "no choice is marked as right", "add `right: true` to one");
    }
    let mut texts =
        Vec::from_iter(files.iter().filter_map(|file| Some(folded(&file.text.as_ref()?.0))));
    texts.sort_unstable();
    Some(Posed {
        detail: texts.join("\n"),
        about: Some(draft.last_paragraph()),
        marked: choices.iter().map(|choice| (choice.text.clone(), choice.is_right)).collect(),
        ..Posed::new(Choices(choices))
    })
}

impl Choices {
    fn answer(&self, index: usize) -> Answer {
        Answer::new(index, (index + 1).to_string()).quoted_as(self.0[index].text.clone())
    }

    fn right_ones(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|&index| self.0[index].is_right).collect()
    }
}

impl Task for Choices {
    fn instruction(&self) -> Vec<Block> {
        let numbered = (1..).zip(&self.0);
        numbered.map(|(number, choice)| Block::Choice(number, inline(&choice.text))).collect()
    }

    fn example(&self) -> String {
        format!("answer with a number from 1 to {}", self.0.len())
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        read_choice(&self.0, line).map(|index| self.answer(index))
    }

    fn read_quote(&self, quote: &str) -> Result<Answer, Misread> {
        let quoted =
            (0..self.0.len()).filter(|&index| folded(&self.0[index].text) == folded(quote));
        let index = quoted.max_by_key(|&index| self.0[index].is_right);
        index.map(|index| self.answer(index)).ok_or(Misread::Unreadable)
    }

    fn judge(&self, answer: &Answer, _: &mut Solver) -> Verdict {
        let choice = &self.0[*answer.meaning::<usize>()];
        let remark = choice.reply.clone();
        if choice.is_right {
            return Verdict { remark, ..Verdict::correct(Styled::default()) };
        }
        let nudge = say!("Try another choice.");
        Verdict { remark, nudge, ..Verdict::not_quite(Styled::default()) }
    }

    fn hints(&self, rejected: &[Answer], _: &mut Solver) -> Vec<Hint> {
        let is_news =
            |&index: &usize| !self.0[index].is_right && !rejected.contains(&self.answer(index));
        Vec::from_iter((0..self.0.len()).find(is_news).map(Hint::ruling_out))
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        let index = *self.right_ones().first()?;
        let answer = Answer::new(index, line_for_choice(&self.0, index));
        let MarkedChoice { text, reply, .. } = &self.0[index];
        let reply = reply.as_deref().unwrap_or_default();
        let words = prose(&format!("The answer is `{answer}`: {text}\n\n{reply}"));
        Some(Solution { answer, words, aid: None })
    }

    fn form(&self) -> Form {
        Form::Choices((0..self.0.len()).map(|index| line_for_choice(&self.0, index)).collect())
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        rival_of(&self.0, line).map_or(Heard::Plain(line.to_owned()), Heard::Unclear)
    }

    fn misses(&self, _: &mut Solver) -> Misses {
        Misses::Few(self.0.len() - self.right_ones().len())
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        let paper = Paper { example: None, lines: 0, ..Paper::of(self, solver) };
        let right = self.right_ones();
        if right.len() == 1 {
            return paper;
        }
        let numbers = series(right.into_iter().map(|index| index + 1));
        paper.with_others(say!("**All the right choices:** {numbers}.", numbers))
    }
}
