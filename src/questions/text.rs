//! `ask: text`: the student's own words, which only an instructor can mark.

use super::{Draft, Kind, Marker, Posed};
use crate::game::Solver;
use crate::page::{Block, say};
use crate::text::{Misread, folded};
use crate::tutor::{Answer, Form, Heard, Hint, Label, Paper, Solution, Task, Verdict};

pub const KIND: Kind = Kind { marker: Marker::Nobody, ..Kind::new("text", check) };

struct Text {
    has_points: bool,
}

fn check(draft: &mut Draft) -> Option<Posed> {
    let about = Some(draft.question_in_words());
    Some(Posed {
        detail: folded(draft.say?),
        about,
        ..Posed::new(Text { has_points: draft.has_points })
    })
}

impl Task for Text {
    fn instruction(&self) -> Vec<Block> {
        Vec::new()
    }

    fn example(&self) -> String {
        let marking = if self.has_points { "your instructor marks it" } else { "it is not marked" };
        format!("use your own words; {marking}")
    }

    fn read(&self, line: &str) -> Result<Answer, Misread> {
        Ok(Answer::of(line.trim().to_owned()))
    }

    fn judge(&self, _: &Answer, _: &mut Solver) -> Verdict {
        let words = if self.has_points {
            say!("Thank you. Your answer is kept for your instructor to mark.")
        } else {
            say!("Thank you. Your sentence is noted, and not marked.")
        };
        Verdict::new(Label::Unmarked, words)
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
