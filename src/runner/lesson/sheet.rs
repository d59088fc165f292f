//! A homework: a lesson's screens in any order, and a last one that leads to the hand-in.

use std::sync::Arc;

use super::{LessonRun, Start};
use crate::game::{DiagramKind, Explain, Position};
use crate::lesson::{Action, Allowed, Lesson, Outline};
use crate::page::Heading;
use crate::progress::{AnswerDraft, Contents, Delivery, Fact, Progress, QuestionRecord, Student};
use crate::runner::activity::{Act, Context, SheetAct, Writing};
use crate::runner::attempt::{Attempt, Terms};
use crate::runner::card::Card;
use crate::runner::overview::{Overview, OverviewRow, QuestionState};
use crate::runner::{Activity, Event, JournalKeeper, Notice, Prompt};
use crate::tutor::{Family, Question};

pub struct SheetRun {
    /// Its place after the last stop is the overview.
    run: LessonRun,
    /// `None` in a preview.
    student: Option<Student>,
    delivery: Delivery,
    is_handed_in: bool,
    /// The student has looked up a question that is not open, and goes back to the overview.
    is_looking_back: bool,
    /// What the journal had on the open question after this run's own last act. `None` from an
    /// act until its facts are in.
    known: Option<Trace>,
    /// Another tab or terminal has gone on with the open question.
    is_overtaken: bool,
}

/// How many answers and results a question has, and its game.
type Trace = (usize, Option<AnswerDraft>);

impl SheetRun {
    /// Opens a homework at a `step`, or else where there is most to go on with. It is never
    /// replayed, so that no try comes back.
    pub fn open(
        lesson: Arc<Lesson>,
        contents: Contents,
        step: Option<usize>,
        student: Option<Student>,
        journal: &mut impl JournalKeeper,
    ) -> Self {
        let key = contents.key.clone();
        journal.record(vec![contents.opened(false)]);
        let record = journal.progress().lessons.get(&key).cloned().unwrap_or_default();
        let mut sheet = Self {
            run: LessonRun::new(lesson, key, &record, Start::Step(step.unwrap_or(0))),
            student,
            delivery: record.delivery(),
            is_handed_in: false,
            is_looking_back: false,
            known: None,
            is_overtaken: false,
        };
        if step.is_none() && sheet.run.work.values().any(|work| !work.is_blank()) {
            let is_under_way = |&at: &usize| sheet.run.work_at(at).draft.is_some();
            let under_way = sheet.run.question_stops().find(is_under_way);
            sheet.run.at = under_way.unwrap_or(sheet.overview_stop());
        }
        sheet
    }

    /// Goes to the screen that [`Activity::saved`] named, unless its question is closed.
    pub fn return_to(&mut self, saved: Option<&str>) {
        let is_open = |&at: &usize| self.run.state_at(at).is_none_or(QuestionState::is_open);
        self.run.at = self.run.stop_in(saved).filter(is_open).unwrap_or(self.run.at);
    }

    fn overview_stop(&self) -> usize {
        self.run.stops.len()
    }

    /// The lesson, unless the overview is on the screen.
    fn screen(&self) -> Option<&LessonRun> {
        (self.run.at < self.overview_stop()).then_some(&self.run)
    }

    fn go_to(&mut self, at: usize, cx: &mut Context) {
        self.is_looking_back = false;
        if at < self.overview_stop() {
            return self.run.go_to(at, cx);
        }
        self.run.at = at;
        self.run.attempt = None;
        self.draw(cx);
    }

    /// The screens that lead up to the next open question, or those that end the sheet. From the
    /// overview, the first open question.
    fn next_stop(&self) -> usize {
        let is_open = |&at: &usize| self.run.state_at(at).is_some_and(QuestionState::is_open);
        if self.screen().is_none() {
            return self.run.question_stops().find(is_open).unwrap_or(self.run.at);
        }
        let mut start = self.run.at + 1;
        let mut has_passed_any = false;
        for at in self.run.question_stops().filter(|&at| at > self.run.at) {
            if is_open(&at) {
                return start;
            }
            start = at + 1;
            has_passed_any = true;
        }
        if has_passed_any { self.overview_stop() } else { start }
    }

    fn overview(&self) -> Overview {
        let row = |at: usize| {
            let question = self.run.outline_at(at)?;
            let step = &self.run.lesson.steps[self.run.stops[at].step];
            let about = match (&step.say, &step.action, &step.position) {
                (Some(say), ..) => say.clone(),
                (None, Action::Practise(_), _) => {
                    format!("Practice {}", self.run.stops[at].part + 1)
                }
                (None, _, Some(position)) => format!("`{position}`"),
                (None, _, None) => question.about.clone(),
            };
            Some(OverviewRow { about, points: question.worth(), state: self.run.state_at(at)? })
        };
        let rows = self.run.question_stops().filter_map(row).collect();
        Overview { student: self.student.clone(), rows, delivery: self.delivery }
    }

    fn trace(&self) -> Trace {
        let work = self.run.work_at(self.run.at);
        let game = work.draft.filter(|draft| matches!(draft, AnswerDraft::Game { .. }));
        (work.answers.len() + work.results.len(), game)
    }

    fn go_to_question(&mut self, number: usize, cx: &mut Context) {
        let stops = Vec::from_iter(self.run.question_stops());
        match number.checked_sub(1).and_then(|index| stops.get(index)) {
            Some(&at) => {
                self.go_to(at, cx);
                self.is_looking_back = !self.run.state_at(at).is_some_and(QuestionState::is_open);
            }
            None => cx.notice(Notice::NoSuchQuestion { last: stops.len() }),
        }
    }

    fn act_on_question(&mut self, act: Act, cx: &mut Context) {
        if self.is_overtaken && self.run.prompt() != Prompt::Text {
            self.go_to(self.run.at, cx);
            return cx.notice(Notice::Overtaken);
        }
        let before = cx.events.len();
        self.run.act(act, cx);
        let mut facts = cx.events[before..].iter().filter_map(Event::fact);
        if self.delivery != Delivery::Owed
            && facts.any(|fact| matches!(fact, Fact::Answered { .. }))
        {
            cx.notice(Notice::HandInAgain);
        }
    }
}

impl LessonRun {
    fn question_stops(&self) -> impl Iterator<Item = usize> {
        (0..self.stops.len()).filter(|&at| self.outline_at(at).is_some())
    }

    pub(super) fn outline_at(&self, at: usize) -> Option<&Outline> {
        let stop = self.stops.get(at)?;
        self.lesson.steps[stop.step].questions.get(stop.part)
    }

    pub(super) fn work_at(&self, at: usize) -> QuestionRecord {
        let work = self.outline_at(at).and_then(|question| self.work.get(&question.key));
        work.cloned().unwrap_or_default()
    }

    fn state_at(&self, at: usize) -> Option<QuestionState> {
        Some(QuestionState::of(self.outline_at(at)?, &self.work_at(at)))
    }

    /// A homework counts questions, and keeps a step's `after` until none of the step's is open.
    pub(super) fn fit_card_to_homework(&self, mut card: Card) -> Card {
        if self.lesson.homework.is_none() {
            return card;
        }
        let stops = Vec::from_iter(self.question_stops());
        let index = stops.iter().position(|&at| at == self.at);
        card.heading.place = index.map(|index| ("question", index + 1, stops.len()));
        let step = self.stops[self.at].step;
        let mut others = stops.iter().filter(|&&at| at != self.at && self.stops[at].step == step);
        if others.any(|&at| self.state_at(at).is_some_and(QuestionState::is_open)) {
            card.after = None;
        }
        card
    }

    pub(super) fn put_under_terms(&self, attempt: &mut Attempt, cx: &mut Context) {
        let Some((homework, outline)) = self.lesson.homework.as_ref().zip(self.outline_at(self.at))
        else {
            return;
        };
        let tries = homework.tries(self.stops[self.at].step, attempt.question(), &mut cx.solver);
        attempt.set_terms(Terms { allowed: homework.allowed, points: outline.worth(), tries });
    }
}

impl Activity for SheetRun {
    fn start(&mut self, cx: &mut Context) {
        let first_event = cx.events.len();
        self.go_to(self.run.at, cx);
        if self.screen().is_some() {
            cx.events.insert(first_event + 1, Event::Enrolled(self.student.clone()));
        }
    }

    fn prompt(&self) -> Prompt {
        if self.is_handed_in {
            return Prompt::Closed;
        }
        self.screen().map_or(Prompt::Overview, LessonRun::prompt)
    }

    fn draw(&self, cx: &mut Context) {
        if let Some(run) = self.screen() {
            return run.draw(cx);
        }
        cx.emit(Event::Page(Heading {
            title: self.run.lesson.title.clone(),
            place: None,
            results: None,
        }));
        cx.emit(Event::Overview(self.overview()));
    }

    fn focus(&self) -> Option<(Position, Explain)> {
        self.screen()?.focus()
    }

    fn saved(&self) -> Option<String> {
        self.run.saved()
    }

    fn diagram(&self) -> Option<DiagramKind> {
        self.run.diagram()
    }

    fn asked(&self) -> Option<&Question> {
        self.run.asked()
    }

    fn family(&self) -> Option<(Arc<Family>, Explain)> {
        self.run.family()
    }

    fn homework(&self) -> Option<Allowed> {
        Some(self.run.lesson.homework.as_ref()?.allowed)
    }

    fn follow(&mut self, progress: &Progress) {
        self.run.follow(progress);
        if let Some(record) = progress.record_of(&self.run.contents) {
            self.delivery = record.delivery();
        }
        let trace = self.trace();
        self.is_overtaken = *self.known.get_or_insert_with(|| trace.clone()) != trace;
    }

    fn writing(&self) -> Option<Writing> {
        self.run.writing()
    }

    fn peek(&mut self, position: &Position, cx: &mut Context) {
        self.run.peek(position, cx);
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        let is_at_overview = self.screen().is_none();
        let is_asking = self.run.attempt.as_ref().is_some_and(|attempt| attempt.grade().is_none());
        self.known = None;
        match act {
            Act::Sheet(SheetAct::HandIn) if is_at_overview => {
                self.is_handed_in = true;
                cx.repeat(Event::Page(Heading {
                    title: self.run.lesson.title.clone(),
                    place: None,
                    results: None,
                }));
                cx.emit(Event::HandingIn(self.overview()));
            }
            Act::Sheet(SheetAct::HandIn | SheetAct::List) => self.go_to(self.overview_stop(), cx),
            Act::Sheet(SheetAct::Question(number)) => self.go_to_question(number, cx),
            Act::Back if self.run.at > 0 => self.go_to(self.run.at - 1, cx),
            Act::Back => cx.notice(Notice::AtStart),
            Act::Skip => self.go_to(self.next_stop(), cx),
            _ if is_asking => self.act_on_question(act, cx),
            Act::Proceed if self.is_looking_back => self.go_to(self.overview_stop(), cx),
            Act::Proceed => self.go_to(self.next_stop(), cx),
            _ if is_at_overview => cx.notice(Notice::AtOverview),
            _ => cx.decline(act),
        }
    }
}
