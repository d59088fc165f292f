//! `ask: text`: the student's own words, which are kept and not marked.

use super::{Draft, Kind, Marker, Posed};
use crate::game::Solver;
use crate::page::{Block, say};
use crate::text::{Misread, folded};
use crate::tutor::{Answer, Form, Heard, Hint, Label, Paper, Solution, Task, Verdict};

pub const KIND: Kind = Kind { marker: Marker::Nobody, ..Kind::new("text", check) };

struct Text;

fn check(draft: &mut Draft) -> Option<Posed> {
    let about = Some(draft.question_in_words());
    Some(Posed { detail: folded(draft.say?), about, ..Posed::new(Text) })
}

impl Task for Text {
    fn instruction(&self) -> Vec<Block> {
        Vec::new()
    }

    fn example(&self) -> String {
        "use your own words; it is not marked".to_owned()
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        Ok(Answer::of(line.trim().to_owned()))
    }

    fn judge(&self, _: &Answer, _: &mut Solver) -> Verdict {
        Verdict::new(Label::Unmarked, say!("Thank you. Your sentence is noted, and not marked."))
    }

    fn hints(&self, _: &[Answer], _: &mut Solver) -> Vec<Hint> {
        Vec::new()
    }

    fn solution(&self, _: &mut Solver) -> Option<Solution> {
        None
    }

    fn form(&self) -> Form {
        Form::Words
    }

    fn hear(&self, line: &str, _: &mut Solver) -> Heard {
        Heard::Plain(line.to_owned())
    }

    fn paper(&self, solver: &mut Solver) -> Paper {
        Paper { example: None, lines: 3, ..Paper::of(self, solver) }
    }
}
