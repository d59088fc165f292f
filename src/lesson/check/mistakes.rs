//! Checking that an author's `mistakes` are answers, and wrong ones.

use std::collections::HashMap;

use super::checker::Checker;
use crate::lesson::file::StepFile;
use crate::questions::{Diagnose, Kind, Marker};
use crate::text::{Misread, excerpt, listed};
use crate::tutor::{Answer, Label, Question};

type Mistake = Result<Answer, Misread>;

impl Checker<'_> {
    pub(super) fn mistakes(
        &mut self,
        file: &StepFile,
        kind: &Kind,
        question: &Question,
    ) -> HashMap<Mistake, String> {
        let mut mistakes = HashMap::new();
        for (answer, reply) in file.mistakes.iter().flat_map(|replies| &replies.0) {
            let read = question.read_mistake(&answer.0);
            let reply = self.fill(reply);
            let fault = if self.is_trusted {
                None
            } else if !mistakes.contains_key(&read) {
                self.fault_in_mistake(&read, &reply, kind, question)
            } else if reply.is_empty() {
                Some(split_at_comma())
            } else {
                Some(("is given twice, perhaps in other words", "keep one".to_owned()))
            };
            match fault {
                Some((cause, fix)) => {
                    self.error(&answer.span, format!("`{}` {cause}", excerpt(&answer.0)), fix)
                }
                None => _ = mistakes.insert(read, reply),
            }
        }
        mistakes
    }

    /// What is wrong with an entry, and the fix.
    fn fault_in_mistake(
        &mut self,
        read: &Mistake,
        reply: &str,
        kind: &Kind,
        question: &Question,
    ) -> Option<(&'static str, String)> {
        // The key itself has been refused.
        if kind.marker == Marker::Nobody {
            return None;
        }
        if question.game().is_some_and(|game| game.side.is_some()) {
            let fix = "a game has `mistakes` only with `as: choose`";
            return Some(("can never come up", fix.to_owned()));
        }
        match read {
            Ok(answer) => (question.judge(answer, self.solver).label == Label::Correct)
                .then(|| ("is listed as a mistake, but it is right", "remove it".to_owned())),
            Err(Misread::Ambiguous(readings)) => {
                Some(("can be read in several ways", format!("write {}", listed(readings, "or"))))
            }
            Err(Misread::Illegal { rule, .. }) => {
                (!kind.expects_illegal_moves).then(|| ("is illegal here", rule.clone()))
            }
            Err(_) if reply.is_empty() => Some(split_at_comma()),
            Err(Misread::Faulty(why) | Misread::Outside(why)) => {
                Some(("is no answer to this question", why.clone()))
            }
            Err(_) => {
                let example = excerpt(&question.solution(self.solver)?.answer.to_string());
                let fix = format!("write it as a student would, as in `{example}`");
                Some(("is no answer to this question", fix))
            }
        }
    }
}

fn split_at_comma() -> (&'static str, String) {
    let fix = "inside braces, put a reply that has a comma in double quotes";
    ("is read as an answer", fix.to_owned())
}
