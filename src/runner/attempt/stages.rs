//! A question that is answered in stages, as a table or a form is, and going on with it after a break.

use super::Attempt;
use crate::progress::{AnswerDraft, Fact, StageLine};
use crate::runner::Event;
use crate::runner::activity::Context;
use crate::tutor::{Label, Next, Verdict};

impl Attempt {
    /// Puts a line into the journal if it leads to another stage.
    pub(super) fn note_stage(&mut self, line: &str, verdict: &Verdict, cx: &mut Context) {
        let is_taken = matches!(verdict.label, Label::Correct | Label::Unmarked | Label::NotQuite);
        if !is_taken || !matches!(verdict.next, Next::Ask(_)) {
            return;
        }
        let line = StageLine { text: line.to_owned(), is_miss: verdict.label == Label::NotQuite };
        let subject = self.subject.clone();
        cx.emit(Event::Record(Fact::Advanced { subject, stage: self.stage, line }));
        self.stage += 1;
    }

    /// Gives the journal's lines again, in silence, for as long as they go as they did.
    pub(super) fn resume_stages(&mut self, cx: &mut Context) {
        let Some(AnswerDraft::Stages { position, variant, lines }) = self.draft.clone() else {
            return;
        };
        if position != self.subject.position || variant != self.subject.variant {
            return;
        }
        for StageLine { text, is_miss } in lines.into_iter().skip(self.stage) {
            let Ok(answer) = self.question().read(&text) else { return };
            let verdict = self.question().judge(&answer, &mut cx.solver);
            let Next::Ask(next) = verdict.next.clone() else { return };
            match verdict.label {
                Label::NotQuite if is_miss => {
                    self.rejected.push(answer);
                    self.exercise.question = next;
                }
                Label::Correct | Label::Unmarked if !is_miss => self.enter_stage(next, &verdict),
                _ => return,
            }
            self.stage += 1;
        }
    }
}
