//! Where a reply stands: under its question, or at the top of a new page with a board.

use super::{Attempt, State};
use crate::page::Aid;
use crate::runner::Event;
use crate::runner::activity::Context;
use crate::tutor::{Label, Scene, Verdict, diagram, paragraph};

impl Attempt {
    pub(super) fn show(&mut self, verdict: &Verdict, cx: &mut Context) {
        let reply = Event::Reply(verdict.blocks());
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

    /// Shows the next board of a refutation that has several.
    pub(super) fn step_on(&mut self, cx: &mut Context) {
        let Some((words, scene)) = self.sequel.pop_front() else { return };
        self.turn_page(cx);
        cx.emit(Event::Reply(paragraph(words)));
        cx.emit(Event::Board(scene.clone()));
        self.state = State::Refuted(scene);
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
