//! What happens when a student answers.

use super::{Attempt, State};
use crate::game::{DiagramKind, Move, Turn};
use crate::progress::Grade;
use crate::runner::activity::Context;
use crate::runner::{Event, Notice, Player, Reply, Scene};
use crate::text::{Misread, Typed, sounds_stuck};
use crate::tutor::{Analysis, Answer, Feedback, Label, Quest, Question, Verdict};

impl Attempt {
    pub(super) fn answer(&mut self, line: &str, cx: &mut Context) {
        let question = self.exercise.question.clone();
        let read = question.read(line);
        if read == Err(Misread::Unreadable) && sounds_stuck(&Typed::new(line)) {
            return cx.notice(Notice::Stuck);
        }
        let verdict = match &read {
            Ok(answer) => question.judge(answer, &mut cx.solver),
            Err(error) => error.clone().into(),
        };
        match (&question, &read, verdict.label()) {
            (Question::Play(challenge), &Ok(Answer::Winner(side)), Label::Correct) => {
                self.card.turn_page(cx);
                self.begin_game(challenge, side, cx);
            }
            (_, Ok(Answer::Sentence(text)), _) => {
                self.record(text.clone(), None, None, cx);
                cx.notice(Notice::Noted);
                self.finish(self.ceiling, cx);
            }
            _ => self.mark(&read, verdict, cx),
        }
    }

    fn mark(&mut self, read: &Result<Answer, Misread>, mut verdict: Verdict, cx: &mut Context) {
        let remark = self.exercise.remark(read, &verdict);
        // An author who foresaw this answer knows better than a rule that fits many.
        verdict.misconception.take_if(|rule| remark.is_some() && rule.is_loose);
        let mut aids = self.card.aids().chain(self.has_seen_numbers.then_some(DiagramKind::Gaps));
        verdict.misconception.take_if(move |rule| aids.any(|it| rule.ruled_out_by.contains(&it)));
        let (label, scene) = (verdict.label(), self.scene_after(&verdict.feedback));
        if let (Ok(answer), Label::Correct | Label::NotQuite) = (read, label) {
            let text = self.exercise.question.quote(answer);
            self.record(text, Some(label == Label::Correct), verdict.misconception, cx);
        }
        if let (Ok(answer), Label::NotQuite) = (read, label) {
            self.rejected.push(answer.clone());
            self.wrong_answers.insert(self.exercise.question.quote(answer));
        }
        self.misconception = self.misconception.or(verdict.misconception);
        if let (Feedback::Entered(marked), Label::Correct) = (&verdict.feedback, label) {
            let sheet = marked.sheet.clone();
            return self.enter(
                Reply { verdict, question: self.exercise.question.clone(), remark },
                sheet,
                cx,
            );
        }
        let gains_table = label == Label::NotQuite && self.add_table(cx);
        if scene.is_some() || gains_table {
            self.card.turn_page(cx);
            self.is_under_verdict = false;
        }
        self.clear_verdict(cx);
        cx.emit(Event::Reply(Reply { verdict, question: self.exercise.question.clone(), remark }));
        cx.events.extend(scene.clone().map(Event::Board));
        if gains_table && scene.is_none() {
            self.ask_again(cx);
        }
        match label {
            Label::Correct => self.finish(self.ceiling, cx),
            Label::NotQuite => {
                self.charge_for_miss(cx);
                self.state = scene.map_or(State::Asking, State::Refuted);
            }
            Label::Almost | Label::Illegal | Label::Unreadable => {}
        }
    }

    fn charge_for_miss(&mut self, cx: &mut Context) {
        let question = &self.exercise.question;
        // A pattern is found by guessing and being refuted.
        if matches!(question, Question::Survey(survey) if survey.quest == Quest::Pattern) {
            return;
        }
        let is_given_away = question
            .count_wrong_answers(&mut cx.solver)
            .is_some_and(|count| count <= self.wrong_answers.len());
        if is_given_away && self.ceiling < Grade::Revealed {
            cx.notice(Notice::Eliminated);
        }
        self.lower(if is_given_away { Grade::Revealed } else { Grade::Retried }, cx);
    }

    /// The board after the student's move, or the one that bears on an answer about many.
    fn scene_after(&self, feedback: &Feedback) -> Option<Scene> {
        if let Feedback::Surveyed(finding) = feedback {
            return finding.exhibit().map(|it| Scene::new(&it.position, Player::FIRST));
        }
        let from = self.card.position.as_ref()?;
        let (played, after): (Move, Option<&Analysis>) = match feedback {
            Feedback::Allowed(played) => (played.clone(), None),
            Feedback::Wins { played, after, .. } | Feedback::Refuted { played, after } => {
                (played.clone(), Some(after))
            }
            _ => return None,
        };
        let scene = match after {
            Some(after) => Scene::explained(after, Player::Opponent),
            None => Scene::new(&from.after(&played), Player::Opponent),
        };
        Some(Scene { last: Some(Turn { from: from.clone(), played }), ..scene })
    }
}
