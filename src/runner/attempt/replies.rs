//! Where a reply stands: under its question, or at the top of a new page with a board.

use super::Attempt;
use crate::page::Aid;
use crate::runner::Event;
use crate::runner::activity::Context;
use crate::runner::stepper::Stepper;
use crate::tutor::{Label, Scene, Verdict, diagram};

impl Attempt {
    pub(super) fn show(&mut self, verdict: &Verdict, cx: &mut Context) {
        let reply = Event::Reply(verdict.blocks());
        if let Some(line) = verdict.line.clone().filter(|_| verdict.label == Label::NotQuite) {
            self.is_under_verdict = false;
            let with_list = !line.is_told;
            let stepper = Stepper::new(self.card.heading.clone(), line, reply, self.card.explain);
            return stepper.open(with_list, cx);
        }
        let Some(scene) = &verdict.scene else {
            return self.say(reply, verdict.table.clone(), cx);
        };
        self.turn_page(cx);
        cx.emit(reply);
        // The step's diagram follows a right move, so that the student sees what that did.
        let own = self.card.diagram.filter(|_| verdict.label == Label::Correct);
        let aid = scene.aid.clone().or_else(|| diagram(own?, &scene.position, &mut cx.solver));
        cx.emit(Event::Board(Scene { aid, ..scene.clone() }));
    }

    /// With a `table`, the question's board follows, with that in the place of its own.
    pub(super) fn say(&mut self, words: Event, table: Option<Aid>, cx: &mut Context) {
        if table.is_none() {
            self.clear_verdict(cx);
            return cx.emit(words);
        }
        self.card.table = table;
        self.turn_page(cx);
        cx.emit(words);
        self.card.draw_board(cx);
    }

    /// Asks the question on a new page, under a verdict.
    pub(super) fn ask_under(&mut self, verdict: &Verdict, cx: &mut Context) {
        self.turn_page(cx);
        let reply = verdict.blocks();
        // The stages of a form have no verdict, so there is room for the step's text.
        if reply.is_empty() {
            self.card.say.iter().for_each(|say| cx.repeat(Event::Prose(say.clone())));
        }
        cx.emit(Event::Reply(reply));
        self.ask(cx);
        self.is_under_verdict = true;
    }

    /// Draws the page again without the verdict that it starts with.
    fn clear_verdict(&mut self, cx: &mut Context) {
        if self.is_under_verdict {
            self.turn_page(cx);
            let first = cx.events.len();
            self.ask(cx);
            for event in cx.events.split_off(first) {
                cx.repeat(event);
            }
        }
    }

    fn turn_page(&mut self, cx: &mut Context) {
        self.card.turn_page(cx);
        self.is_under_verdict = false;
    }

    fn ask(&self, cx: &mut Context) {
        self.card.draw_board(cx);
        self.draw_task(cx);
    }

    pub(super) fn draw_task(&self, cx: &mut Context) {
        self.draw_stakes(cx);
        cx.emit(Event::Task(self.exercise.question.clone()));
    }
}
