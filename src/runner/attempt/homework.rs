//! A question of a homework. Its verdicts say right or wrong, and no more: any reason could give
//! away this answer, or that of another question about the same position.

use super::{Attempt, State};
use crate::lesson::{Allowed, Help, Points};
use crate::page::{Block, say};
use crate::progress::{AnswerDraft, Fact, Grade};
use crate::runner::activity::Context;
use crate::runner::overview::Stakes;
use crate::runner::{Activity, Event, Notice};
use crate::text::shortened;
use crate::tutor::{Answer, Form, Label, Misses, Next, Question, Verdict};

const LONGEST_ECHO: usize = 200;

#[derive(Clone, Copy)]
pub struct Terms {
    pub allowed: Allowed,
    pub points: Points,
    /// `None` if there is no limit.
    pub tries: Option<usize>,
}

impl Attempt {
    pub fn question(&self) -> &Question {
        &self.exercise.question
    }

    pub fn set_terms(&mut self, terms: Terms) {
        self.terms = Some(terms);
        if !terms.allowed.has(Help::Explore)
            && let Some(question) = self.question().without_trials()
        {
            self.exercise.question = question;
        }
    }

    pub(super) fn is_homework(&self) -> bool {
        self.terms.is_some()
    }

    pub(super) fn is_written(&self) -> bool {
        self.question().form() == Form::Words
    }

    /// An author's reply to a mistake is a hint.
    pub(super) fn hides_remarks(&self) -> bool {
        self.terms.is_some_and(|terms| !terms.allowed.has(Help::Hint))
    }

    fn stakes(&self) -> Option<Stakes> {
        let terms = self.terms?;
        Some(Stakes {
            points: terms.points,
            tries_left: terms.tries.map(|tries| tries.saturating_sub(self.misses)),
            is_halved: self.ceiling > Grade::Unaided,
            is_written: self.is_written(),
            wrong_answers: self.wrong_answers.iter().cloned().collect(),
        })
    }

    pub(super) fn draw_stakes(&self, cx: &mut Context) {
        cx.events.extend(self.stakes().map(Event::Stakes));
    }

    fn is_out_of_tries(&self) -> bool {
        self.stakes().is_some_and(|stakes| stakes.tries_left == Some(0))
    }

    /// Shows a question that can no longer be answered. `None` if it can.
    pub(super) fn show_if_closed(&mut self, cx: &mut Context) -> Option<()> {
        if !self.is_homework() || self.is_written() {
            return None;
        }
        // Two computers may together have used up the tries.
        if self.outcome.is_none() && self.is_out_of_tries() {
            cx.emit(Event::Record(Fact::Finished {
                subject: self.subject.clone(),
                grade: Grade::Wrong,
            }));
            self.outcome = Some(Grade::Wrong);
        }
        let grade = self.outcome?;
        self.state = State::Finished(grade);
        self.draw(cx);
        cx.events.extend(self.last_answer.clone().map(Event::LastAnswer));
        self.tell_result(grade, cx);
        Some(())
    }

    /// What the question has earned, and the author's text if that gives nothing away.
    pub(super) fn tell_result(&self, grade: Grade, cx: &mut Context) {
        let Some(terms) = self.terms else { return };
        if self.is_written() {
            return;
        }
        cx.emit(Event::Closed { grade, points: terms.points });
        if grade != Grade::Wrong {
            self.card.draw_after(cx);
        }
    }

    /// Draws the page as it now stands, for a display that redraws.
    fn refresh(&mut self, cx: &mut Context) {
        let first = cx.events.len();
        self.draw(cx);
        for event in cx.events.split_off(first) {
            cx.repeat(event);
        }
        self.is_under_verdict = false;
    }

    pub(super) fn accept(&mut self, answer: &Answer, verdict: Verdict, cx: &mut Context) {
        if self.is_written() {
            return self.keep_writing(answer.quote(), cx);
        }
        self.record(answer.quote(), Some(true), None, cx);
        self.card.table = verdict.table.or(self.card.table.take());
        self.state = State::Finished(self.ceiling);
        self.refresh(cx);
        cx.emit(Event::Reply(reply(Label::Correct, answer, None)));
        self.finish(self.ceiling, cx);
    }

    fn keep_writing(&mut self, text: String, cx: &mut Context) {
        if self.last_answer.as_ref() == Some(&text) {
            // This only ends a revision that was begun and taken back.
            let draft = AnswerDraft::Sentence(text);
            cx.emit(Event::Record(Fact::Drafted { subject: self.subject.clone(), draft }));
        } else {
            self.record(text, None, None, cx);
        }
        cx.notice(Notice::Saved);
        if self.outcome.is_none() {
            self.finish(Grade::Unaided, cx);
        }
        self.state = State::Finished(Grade::Unaided);
    }

    pub(super) fn reject(&mut self, answer: &Answer, verdict: Verdict, cx: &mut Context) {
        if let Next::Ask(next) = verdict.next {
            self.exercise.question = next;
        }
        let misses = self.question().misses(&mut cx.solver);
        // What is asked before a game is the side, and there are only two.
        let is_given_away = self.question().game().is_some()
            || matches!(misses, Misses::Few(count) if count <= self.wrong_answers.len());
        if misses != Misses::Free {
            self.lower(Grade::Retried, cx);
        }
        self.misses += 1;
        let is_closed = is_given_away || self.is_out_of_tries();
        self.state = if is_closed { State::Finished(Grade::Wrong) } else { State::Asking };
        self.refresh(cx);
        cx.emit(Event::Reply(reply(Label::NotQuite, answer, verdict.remark)));
        if is_closed {
            self.finish(Grade::Wrong, cx);
        } else {
            cx.events.extend(self.stakes().map(Event::TriesLeft));
        }
    }

    /// A game that was lost uses a try.
    pub(super) fn charge_for_game(&mut self, cx: &mut Context) {
        self.lower(Grade::Retried, cx);
        self.misses += 1;
        if self.is_out_of_tries() {
            return self.finish(Grade::Wrong, cx);
        }
        cx.events.extend(self.stakes().map(Event::TriesLeft));
        self.state = State::BetweenGames;
    }
}

/// Says the answer back, so that the student sees how it was read.
fn reply(label: Label, answer: &Answer, remark: Option<String>) -> Vec<Block> {
    let line = shortened(&answer.to_string(), LONGEST_ECHO);
    let words = if label == Label::Correct {
        say!("`{line}` is right.", line)
    } else {
        say!("`{line}` is wrong.", line)
    };
    Verdict { remark, ..Verdict::new(label, words) }.blocks()
}
