//! One question, from when it is asked until it is finished.

mod homework;
mod marking;
mod playing;
mod replies;
mod stages;

pub use homework::Terms;

use std::collections::BTreeSet;

use super::activity::{Act, Context, Writing};
use super::bout::Bout;
use super::card::Card;
use super::{Activity, Event, Notice, Pause, Player, Prompt, Scene};
use crate::game::{Explain, Misconception, Position};
use crate::lesson::Exercise;

use crate::progress::{AnswerDraft, Fact, Grade, QuestionRecord, QuestionRef};
use crate::tutor::{Answer, Challenge, Form, NO_ONE_ANSWER, Question, Rung, prose};

pub struct Attempt {
    card: Card,
    /// The question's own card, while a stage has another.
    put_aside: Option<Card>,
    exercise: Exercise,
    subject: QuestionRef,
    state: State,
    /// How many lines have led to another stage.
    stage: usize,
    hints_given: usize,
    rejected: Vec<Answer>,
    /// As the journal quotes them, with those of other tabs and earlier sittings.
    wrong_answers: BTreeSet<String>,
    draft: Option<AnswerDraft>,
    /// The game that refutes the last wrong answer.
    offer: Option<Challenge>,
    /// Whether the page starts with a verdict, which must not stay above the next.
    is_under_verdict: bool,
    /// Whether a hint or `why` has worked out the position's numbers.
    has_seen_numbers: bool,
    /// The best grade that is still to be had.
    ceiling: Grade,
    pub misconception: Option<&'static Misconception>,
    /// Only a homework has them, and only there do the fields below matter.
    terms: Option<Terms>,
    misses: usize,
    /// How the journal says that it was finished.
    outcome: Option<Grade>,
    last_answer: Option<String>,
}

enum State {
    Asking,
    /// A wrong move, or a position that refutes the answer, is on the board.
    Refuted(Scene),
    Playing(Bout),
    /// A game is lost. Another follows its review.
    Lost(Bout),
    /// A homework's game is lost, and there is a try for another.
    BetweenGames,
    Finished(Grade),
}

impl Attempt {
    pub fn new(mut card: Card, exercise: Exercise, mut subject: QuestionRef) -> Self {
        let question = &exercise.question;
        card.explain = question.setting().map_or(card.explain, |setting| setting.explain);
        card.table = question.table();
        card.mover = question.mover();
        subject.ask = subject.skill.as_ref().and(exercise.ask()).map(str::to_owned);

        Self {
            card,
            put_aside: None,
            exercise,
            subject,
            state: State::Asking,
            stage: 0,
            hints_given: 0,
            rejected: Vec::new(),
            wrong_answers: BTreeSet::new(),
            draft: None,

            offer: None,
            is_under_verdict: false,
            has_seen_numbers: false,
            ceiling: Grade::Unaided,
            misconception: None,
            terms: None,
            misses: 0,
            outcome: None,
            last_answer: None,
        }
    }

    /// Takes in what the journal has on this question.
    pub fn recall(&mut self, record: &QuestionRecord) {
        self.ceiling = self.ceiling.max(record.ceiling);
        self.draft.clone_from(&record.draft);
        self.misses = self.misses.max(record.misses());
        self.outcome = record.outcome();
        self.last_answer = record.answers.last().map(|tried| tried.answer.clone());
        if record.first().is_none() {
            let wrong = record.answers.iter().filter(|tried| {
                tried.right == Some(false) && tried.position == self.subject.position
            });
            self.wrong_answers.extend(wrong.map(|tried| tried.answer.clone()));
        }
    }

    pub fn grade(&self) -> Option<Grade> {
        if let State::Finished(grade) = self.state { Some(grade) } else { None }
    }

    fn lower(&mut self, grade: Grade, cx: &mut Context) {
        if grade > self.ceiling {
            self.ceiling = grade;
            cx.emit(Event::Record(Fact::Helped { subject: self.subject.clone(), grade }));
        }
    }

    fn record(
        &self,
        answer: String,
        right: Option<bool>,
        misconception: Option<&'static Misconception>,
        cx: &mut Context,
    ) {
        let subject = self.subject.clone();
        let misconception = misconception.map(|rule| rule.name.to_owned());
        cx.emit(Event::Record(Fact::Answered { subject, answer, right, misconception }));
    }

    fn finish(&mut self, grade: Grade, cx: &mut Context) {
        cx.emit(Event::Record(Fact::Finished { subject: self.subject.clone(), grade }));
        // The author's text speaks of an answer, or a game, that the student has seen.
        let is_unplayed = grade == Grade::Revealed && self.exercise.question.game().is_some();
        if self.is_homework() {
            self.tell_result(grade, cx);
        } else if grade != Grade::Skipped && !is_unplayed {
            self.card.draw_after(cx);
        }
        self.state = State::Finished(grade);
    }

    fn hint(&mut self, cx: &mut Context) {
        self.lower(Grade::Hinted, cx);
        let own = self.card.hints.len();
        match (self.card.hints.get(self.hints_given), &mut self.state) {
            // The author's hints are about the position that the game starts from.
            (_, State::Playing(game)) if game.student_has_moved() => game.hint(cx),
            (Some(text), _) => cx.emit(Event::Hint(prose(text))),
            (None, State::Playing(game)) => game.hint(cx),
            (None, _) => {
                let given = self.hints_given - own;
                let question = &self.exercise.question;
                let hint = question.hint(given, &self.card.hints, &self.rejected, &mut cx.solver);
                self.has_seen_numbers |= hint.rung == Rung::Numbers;
                cx.emit(Event::Hint(hint.blocks()));
            }
        }
        self.hints_given += 1;
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.lower(Grade::Revealed, cx);
        let question = match &self.state {
            State::Playing(game) => game.question(),
            _ => self.exercise.question.clone(),
        };
        let (words, table) = match question.solution(&mut cx.solver) {
            // Only a table that was being filled in is shown in full.
            Some(solution) => (solution.words, question.table().and(solution.aid)),
            None => (prose(NO_ONE_ANSWER), None),
        };
        self.say(Event::Reply(words), table, cx);
        self.finish(Grade::Revealed, cx);
    }
}

impl Activity for Attempt {
    fn start(&mut self, cx: &mut Context) {
        self.state = State::Asking;
        if self.show_if_closed(cx).is_some() || self.resume_game(cx).is_some() {
            return;
        }
        self.resume_stages(cx);
        match self.exercise.question.game().and_then(|game| game.side) {
            Some(side) => {
                Card { position: None, ..self.card.clone() }.draw(cx);
                self.begin_game(side, cx);
            }
            None => self.draw(cx),
        }
    }

    fn prompt(&self) -> Prompt {
        let question = &self.exercise.question;
        match &self.state {
            State::Asking => match (question.form(), question.position()) {
                (Form::Moves { is_list: false, .. }, Some(position)) => {
                    Prompt::Move(Player::moving_in(position, Player::You))
                }
                (Form::Words, _) => Prompt::Text,
                _ => Prompt::Answer,
            },
            State::Playing(game) => Prompt::Move(game.mover()),
            State::Refuted(_) => Prompt::Pause(Pause::Retry),
            State::Lost(_) | State::BetweenGames => Prompt::Pause(Pause::Replay),
            State::Finished(_) => Prompt::Pause(Pause::Next),
        }
    }

    fn draw(&self, cx: &mut Context) {
        match &self.state {
            State::Playing(game) | State::Lost(game) => {
                game.draw_heading(cx);
                game.draw_board(cx);
                self.draw_game_state(game, cx);
            }
            State::Refuted(scene) => {
                cx.emit(Event::Page(self.card.heading.clone()));
                cx.emit(Event::Board(scene.clone()));
            }
            State::Asking => {
                self.card.draw(cx);
                self.draw_task(cx);
            }
            State::Finished(_) if self.is_homework() && self.question().game().is_none() => {
                self.card.draw(cx);
                cx.emit(Event::Reply(self.question().instruction()));
            }
            State::BetweenGames | State::Finished(_) => self.card.draw(cx),
        }
    }

    fn focus(&self) -> Option<(Position, Explain)> {
        match &self.state {
            State::Playing(game) | State::Lost(game) => game.focus(),
            State::Refuted(scene) => Some((scene.position.clone(), self.card.explain)),
            State::Asking | State::BetweenGames | State::Finished(_) => self.card.focus(),
        }
    }

    fn asked(&self) -> Option<&Question> {
        matches!(self.state, State::Asking).then_some(&self.exercise.question)
    }

    fn offer(&self) -> Option<&Challenge> {
        self.offer.as_ref().filter(|_| self.grade().is_none())
    }

    fn writing(&self) -> Option<Writing> {
        let draft = match &self.draft {
            Some(AnswerDraft::Sentence(text)) => Some(text.clone()),
            _ => None,
        };
        let subject = self.subject.clone();
        (self.prompt() == Prompt::Text).then_some(Writing {
            subject,
            draft,
            saved: None,
            is_essay: false,
        })
    }

    fn peek(&mut self, _: &Position, cx: &mut Context) {
        self.has_seen_numbers = true;
        if self.grade().is_none() {
            self.lower(Grade::Hinted, cx);
        }
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match (&self.state, act) {
            (State::Finished(_), _) => cx.decline(act),

            (State::Refuted(_), Act::Proceed | Act::Undo | Act::Hint | Act::Reveal) => {
                self.state = State::Asking;
                self.card.redraw(cx);
                self.draw_task(cx);
                if act != Act::Undo {
                    self.act(act, cx);
                }
            }
            (State::Lost(_) | State::BetweenGames, Act::Proceed) => self.start(cx),
            (State::Playing(_), Act::Answer(_) | Act::Undo | Act::Rewind | Act::Resign)
            | (State::Lost(_), Act::Undo | Act::Rewind) => self.act_in_game(act, cx),
            (State::Asking, Act::Answer(line)) => self.answer(line, cx),
            (_, Act::Hint) => self.hint(cx),
            (_, Act::Reveal) if self.is_homework() && self.is_written() => {
                cx.notice(Notice::NothingToReveal);
            }
            (_, Act::Reveal) => self.reveal(cx),
            (_, Act::Skip) => {
                cx.notice(Notice::Skipped);
                self.finish(Grade::Skipped, cx);
            }
            _ => cx.decline(act),
        }
    }
}
