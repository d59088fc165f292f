//! `ask: table` with `positions`: the value or the class of each, one at a time.

use std::sync::Arc;

use crate::game::{Explain, Solver};
use crate::page::{
    Aid, Block, CaptionedFigure, Ink, Placement, Span, Styled, Table, cell, dim, plain, say,
};
use crate::questions::common::survey::{OF, Topic};
use crate::questions::{Diagnose, Draft, Posed, check_length_of_list};
use crate::text::{Misread, joined, series};
use crate::tutor::{
    Analysis, Answer, Ask, Family, Form, Heard, Hint, Label, Misses, Next, Paper, Question,
    Setting, Solution, Task, Verdict, paragraph,
};

#[derive(Clone)]
struct Entries {
    family: Arc<Family>,
    ask: Ask,
    explain: Explain,
    /// Each member's right answer.
    key: Arc<[String]>,
    /// How many are filled in. The next is asked for.
    filled: usize,
    /// The wrong answers to that one.
    wrong: Vec<Answer>,
}

pub fn check(draft: &mut Draft) -> Option<Posed> {
    let mut family = draft.family(draft.ask)?;
    check_length_of_list(&family, draft.positions?, draft)?;
    // Each entry brings its own board.
    Arc::make_mut(&mut family).is_drawn = false;
    let span = draft.span_of(&OF);
    let ask = match draft.word(&OF) {
        None | Some(Topic::Value) => Ask::VALUE,
        Some(Topic::Class) => Ask::CLASS,
        Some(_) => {
            let fix = "write `of: value` or `of: class`";
            return draft.fail(span, "a table has values or classes", fix);
        }
    };
    let explain = draft.explain;
    let mut key = Vec::new();
    for (index, member) in family.members.iter().enumerate() {
        if let Some(lack) = (ask.obstacle)(&member.position, draft.solver()) {
            let cause = format!("with {}, the position has {lack}", family.name(index));
            return draft.fail(span, cause, "ask `which` positions are lost");
        }
        let solution = ask.about(&member.position, Explain::None).solution(draft.solver())?;
        key.push(solution.answer.to_string());
    }
    let about = Some(format!("{} in {family}", ask.keyword));
    let entries = Entries { family, ask, explain, key: key.into(), filled: 0, wrong: Vec::new() };
    Some(Posed { detail: ask.keyword.to_owned(), about, ..Posed::new(entries) })
}

impl Entries {
    fn entry(&self) -> Question {
        self.ask.about(&self.family.members[self.filled].position, self.explain)
    }

    /// The table with its first `filled` entries.
    fn aid(&self, filled: usize) -> Aid {
        let family = &self.family;
        let members = 0..family.members.len();
        let entry = |index: usize| -> Span {
            match self.key[..filled].get(index) {
                Some(answer) => cell(answer, Ink::Bold),
                None => plain(if index == filled { "?" } else { "" }),
            }
        };
        let heading =
            if family.is_listed { "number".to_owned() } else { joined(&family.letters, ", ") };
        let mut table = Table::of_numbers(2);
        table.row(dim(heading), members.clone().map(|index| dim(family.tuple(index))));
        table.row(dim(self.ask.keyword), members.map(entry));
        let said = |index: usize| {
            format!("With {}, the {} is {}.", family.name(index), self.ask.keyword, self.key[index])
        };
        Aid { table, words: (0..filled).map(said).collect(), placement: Placement::Beside }
    }

    fn in_full(&self) -> Styled {
        say!("In order, the entries are {all}.", all = series(self.key.iter()))
    }
}

impl Task for Entries {
    fn instruction(&self) -> Vec<Block> {
        let position = &self.family.members[self.filled].position;
        let caption = vec![self.family.name(self.filled), position.view().written()];
        let aid = Some(self.aid(self.filled));
        let board =
            CaptionedFigure { figure: position.figure(None), marked: Vec::new(), aid, caption };
        [vec![Block::Scene(Box::new(board)), Block::Gap], self.entry().instruction()].concat()
    }

    fn example(&self) -> String {
        self.entry().example()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        let answer = self.entry().read(line)?;
        let quote = format!("{}: {answer}", self.family.name(self.filled));
        Ok(answer.quoted_as(quote))
    }

    fn read_quote(&self, quote: &str) -> Result<Answer, Misread> {
        let lead = format!("{}: ", self.family.name(self.filled));
        self.read(quote.strip_prefix(&lead).ok_or(Misread::Unreadable)?)
    }

    fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        let verdict = self.entry().judge(answer, solver);
        let mut next = self.clone();
        match verdict.label {
            Label::Correct if self.filled + 1 == self.key.len() => {
                return Verdict::correct(self.in_full());
            }
            Label::Correct => {
                next.filled += 1;
                next.wrong.clear();
                return Verdict {
                    next: Next::Ask(Arc::new(next)),
                    ..Verdict::correct(Styled::default())
                };
            }
            Label::NotQuite if !self.wrong.contains(answer) => next.wrong.push(answer.clone()),
            _ => {}
        }
        Verdict { next: Next::Ask(Arc::new(next)), diagram: None, ..verdict }
    }

    fn hints(&self, rejected: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        self.entry().hints(rejected, solver)
    }

    fn solution(&self, solver: &mut Solver) -> Option<Solution> {
        Some(Solution::only(self.entry().solution(solver)?.answer, self.in_full()))
    }

    fn family(&self) -> Option<&Arc<Family>> {
        Some(&self.family)
    }

    fn form(&self) -> Form {
        self.entry().form()
    }

    fn hear(&self, line: &str, solver: &mut Solver) -> Heard {
        self.entry().hear(line, solver)
    }

    /// Only the misses at one entry can give it away.
    fn misses(&self, solver: &mut Solver) -> Misses {
        match self.entry().misses(solver) {
            Misses::Few(count) if self.wrong.len() >= count => Misses::Few(0),
            _ => Misses::Many,
        }
    }

    /// On paper, the whole table is one task.
    fn paper(&self, solver: &mut Solver) -> Paper {
        let mut instruction =
            paragraph(say!("**Give the {topic} of each position.**", topic = self.ask.keyword));
        for (index, member) in self.family.members.iter().enumerate() {
            let position = member.position.view().written();
            instruction
                .push(Block::Item(format!("{}.", index + 1), say!("`{position}`", position)));
        }
        Paper { instruction, lines: 3, key: paragraph(self.in_full()), ..Paper::of(self, solver) }
    }

    fn why(&self, setting: &Setting, solver: &mut Solver) -> Analysis {
        self.entry().why(setting, solver)
    }
}
