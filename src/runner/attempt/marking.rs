//! What happens when a student answers.

use super::{Attempt, State};
use crate::game::DiagramKind;
use crate::progress::Grade;
use crate::runner::Notice;
use crate::runner::activity::Context;
use crate::runner::card::Card;
use crate::text::{Misread, Typed, sounds_stuck};
use crate::tutor::{Answer, Label, Misses, Next, Question, Scene, Verdict};

impl Attempt {
    pub(super) fn answer(&mut self, line: &str, cx: &mut Context) {
        let question = self.exercise.question.clone();
        let read = question.read(line);
        if read == Err(Misread::Unreadable) && sounds_stuck(&Typed::new(line)) {
            return cx.notice(Notice::Stuck);
        }
        let mut verdict = match &read {
            Ok(answer) => question.judge(answer, &mut cx.solver),
            Err(misread) => Verdict::misread(misread, &question.example()),
        };
        verdict.remark = self.exercise.remark(&read, &verdict).filter(|_| !self.hides_remarks());
        self.review_diagnosis(&mut verdict);
        self.note_stage(line, &verdict, cx);
        match (read, verdict.label, verdict.next.clone()) {
            (Ok(_), Label::Correct, Next::Play(side)) => {
                self.card.turn_page(cx);
                self.begin_game(side, cx);
            }
            (Ok(answer), Label::Correct | Label::Unmarked, Next::Ask(next)) => {
                // A field of a form is no answer yet.
                if verdict.label == Label::Correct {
                    self.record(answer.quote(), Some(true), None, cx);
                }
                self.enter_stage(next, &verdict);
                self.ask_under(&verdict, cx);
            }
            (Ok(answer), Label::Correct | Label::Unmarked, _) if self.is_homework() => {
                self.accept(&answer, verdict, cx);
            }
            (Ok(answer), Label::Correct | Label::Unmarked, _) => {
                let is_right = (verdict.label == Label::Correct).then_some(true);
                self.record(answer.quote(), is_right, None, cx);
                self.show(&verdict, cx);
                self.finish(self.ceiling, cx);
            }
            (Ok(answer), Label::NotQuite, _) => self.miss(answer, verdict, cx),
            _ => self.show(&verdict, cx),
        }
    }

    /// Drops a misconception that the lesson has left no room for.
    fn review_diagnosis(&self, verdict: &mut Verdict) {
        let Some(rule) = verdict.misconception() else { return };
        // An author who foresaw this answer knows better than a rule that fits many.
        let is_foreseen = verdict.remark.is_some() && rule.is_loose;
        let mut aids = self.card.aids().chain(self.has_seen_numbers.then_some(DiagramKind::Gaps));
        if is_foreseen || aids.any(|aid| rule.ruled_out_by.contains(&aid)) {
            verdict.diagnosis = None;
        }
    }

    fn miss(&mut self, answer: Answer, verdict: Verdict, cx: &mut Context) {
        self.record(answer.quote(), Some(false), verdict.misconception(), cx);
        self.wrong_answers.insert(answer.quote());
        self.rejected.push(answer.clone());
        if self.is_homework() {
            return self.reject(&answer, verdict, cx);
        }
        self.misconception = self.misconception.or(verdict.misconception());
        // The gaps are part of any other diagram.
        let has_room = matches!(self.card.diagram, None | Some(DiagramKind::Gaps));
        let gained = verdict.diagram.filter(|_| has_room);
        self.card.diagram = gained.or(self.card.diagram);
        if gained.is_some() && verdict.scene.is_none() {
            self.ask_under(&verdict, cx);
        } else {
            self.show(&verdict, cx);
        }
        if let Next::Ask(next) = verdict.next {
            self.exercise.question = next;
        }
        self.charge_for_miss(cx);
        self.offer = verdict.offer;

        self.state = verdict.scene.map_or(State::Asking, State::Refuted);
    }

    fn charge_for_miss(&mut self, cx: &mut Context) {
        let is_given_away = match self.exercise.question.misses(&mut cx.solver) {
            Misses::Free => return,
            Misses::Many => false,
            Misses::Few(count) => count <= self.wrong_answers.len(),
        };
        if is_given_away && self.ceiling < Grade::Revealed {
            cx.notice(Notice::Eliminated);
        }
        self.lower(if is_given_away { Grade::Revealed } else { Grade::Retried }, cx);
    }

    /// A stage may have a board of its own, such as a game that is being tried out.
    fn set_board(&mut self, verdict: &Verdict) {
        if let Some(card) = self.put_aside.take() {
            self.card = card;
        }
        if let Some(Scene { position, mover, last, .. }) = verdict.scene.clone() {
            let card =
                Card { position: Some(position), family: None, mover, last, ..self.card.clone() };
            self.put_aside = Some(std::mem::replace(&mut self.card, card));
        }
    }

    pub(super) fn enter_stage(&mut self, next: Question, verdict: &Verdict) {
        self.set_board(verdict);
        self.card.table = next.table();
        self.exercise.question = next;
        // The tutor's hints start again with each stage.
        self.hints_given = self.hints_given.min(self.card.hints.len());
        self.rejected.clear();
        self.offer = None;
    }
}
