//! Walking through a lesson, one screen at a time.

mod sheet;

pub use sheet::SheetRun;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::activity::{Act, Context, Writing};
use super::attempt::Attempt;
use super::card::Card;
use super::{Activity, Event, JournalKeeper, Notice, Pause, Player, Prompt, Summary};
use crate::game::{DiagramKind, Explain, Move, Position, Side, Turn};
use crate::lesson::{Action, Exercise, Lesson, Step};
use crate::page::Heading;
use crate::progress::{
    Contents, Fact, Grade, LessonKey, LessonRecord, Progress, QuestionRecord, QuestionRef, Status,
};
use crate::quiz::Item;
use crate::tutor::{Challenge, Family, Question};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// At the steps that lead up to the first unfinished question.
    Resume,
    /// At this step, counted from 0.
    Step(usize),
}

pub struct LessonRun {
    lesson: Arc<Lesson>,
    contents: Contents,
    edition: String,
    stops: Vec<Stop>,
    at: usize,
    /// The question at this stop, if it has one.
    attempt: Option<Attempt>,
    /// The demonstrated move that led to this stop's position.
    shown: Option<Turn>,
    /// What the journal says of each question, by key.
    work: BTreeMap<String, QuestionRecord>,
    score: Option<f64>,
    /// Questions that were finished before the lesson was resumed.
    passed_over: HashSet<String>,
    is_resumed: bool,
    /// The practice of a step, in each round.
    rounds: HashMap<(usize, usize), Vec<Item>>,
    dealt: HashMap<String, Item>,
    /// By step, the key of the lesson's own skill that its practice counts towards.
    own_skills: HashMap<usize, String>,
}

/// One screen: a step, or one of its moves or practice questions.
#[derive(Clone, Copy)]
struct Stop {
    step: usize,
    part: usize,
}

impl LessonRun {
    /// Opens a lesson at a `step`, or else where the student stopped. One that the student wants to
    /// `restart` is replayed from the top, as is one that is done and has no answer under way.
    pub fn open(
        lesson: Arc<Lesson>,
        contents: Contents,
        step: Option<usize>,
        restart: bool,
        journal: &mut impl JournalKeeper,
    ) -> Self {
        let is_done = journal.progress().status_of(&contents) == Status::Done;
        let may_go_on = is_done && !restart && step.is_none();
        let under_way = journal.progress().step_under_way(&contents).filter(|_| may_go_on);
        let replay = restart || (is_done && under_way.is_none());
        let start = step.or(under_way).or(replay.then_some(0)).map_or(Start::Resume, Start::Step);
        let key = contents.key.clone();
        journal.record(vec![contents.opened(replay)]);
        let record = journal.progress().lessons.get(&key).cloned().unwrap_or_default();
        Self::new(lesson, key, &record, start)
    }

    pub fn new(lesson: Arc<Lesson>, key: LessonKey, record: &LessonRecord, start: Start) -> Self {
        let contents = Contents::of(&key, &lesson);
        let work = record.work_on(&contents);
        // Skipped questions come back once no other is open.
        let has_open = lesson
            .questions()
            .any(|question| work.get(&question.key).is_none_or(|work| work.first().is_none()));
        let passed_over = work.iter().filter(|(_, work)| {
            let is_waiting = has_open && work.best() == Some(Grade::Skipped);
            start == Start::Resume && (work.is_finished() || is_waiting)
        });
        let mut own_skills = HashMap::new();
        for skill in lesson.own_skills().iter().filter(|_| !key.built_in) {
            own_skills.extend(skill.practices.iter().map(|(step, _)| (*step, skill.key.clone())));
        }
        let mut run = Self {
            stops: lesson.steps.iter().enumerate().flat_map(stops_of).collect(),
            lesson,
            edition: contents.edition(),
            contents,
            at: 0,
            attempt: None,
            shown: None,
            passed_over: passed_over.map(|(key, _)| key.clone()).collect(),
            work,
            score: None,
            is_resumed: false,
            rounds: HashMap::new(),
            dealt: HashMap::new(),
            own_skills,
        };
        run.at = match start {
            Start::Step(step) => run.stops.partition_point(|stop| stop.step < step),
            Start::Resume => run.place_to_resume(),
        };
        run.is_resumed = start == Start::Resume && run.at > 0;
        run
    }

    /// Goes ahead to the screen that [`Activity::saved`] named, unless it has been dealt with since.
    pub fn return_to(&mut self, saved: Option<&str>) {
        let stop = self.stop_in(saved).filter(|&at| at > self.at && !self.is_passed_over(at));
        self.at = stop.unwrap_or(self.at);
        self.is_resumed |= stop.is_some();
    }

    fn stop_in(&self, saved: Option<&str>) -> Option<usize> {
        let at = saved?.strip_prefix(&self.edition)?.strip_prefix('/')?.parse().ok()?;
        (at < self.stops.len()).then_some(at)
    }

    /// Just after the finished questions, or at the next one if its answer is under way.
    fn place_to_resume(&self) -> usize {
        let mut place = 0;
        for at in 0..self.stops.len() {
            let Some(key) = self.question_at(at) else { continue };
            if !self.passed_over.contains(&key) {
                let draft = self.work.get(&key).and_then(|work| work.draft.as_ref());
                return if draft.is_some() { at } else { place };
            }
            place = at + 1;
        }
        place
    }

    fn next_stop(&self) -> usize {
        let mut later = self.at + 1..self.stops.len();
        later.find(|&at| !self.is_passed_over(at)).unwrap_or(self.stops.len())
    }

    fn best(&self, key: &str) -> Option<Grade> {
        self.work.get(key)?.best()
    }

    /// Tells the question on the screen what the journal has on it.
    fn recall(&mut self) {
        let record = self.question_at(self.at).and_then(|key| self.work.get(&key));
        if let (Some(attempt), Some(record)) = (&mut self.attempt, record) {
            attempt.recall(record);
        }
    }

    fn question_at(&self, at: usize) -> Option<String> {
        Some(self.outline_at(at)?.key.clone())
    }

    fn is_passed_over(&self, at: usize) -> bool {
        self.question_at(at).is_some_and(|key| self.passed_over.contains(&key))
    }

    fn step(&self) -> (&Step, usize) {
        let Stop { step, part } = self.stops[self.at];
        (&self.lesson.steps[step], part)
    }

    fn card(&self) -> Card {
        let (step, part) = self.step();
        let index = self.stops[self.at].step;
        let mut title = self.lesson.title.clone();
        if let Action::Practise(_) = step.action {
            title += &format!(": practice {} of {}", part + 1, step.questions.len());
        }
        let heading = Heading {
            title,
            place: Some(("step", index + 1, self.lesson.steps.len())),
            results: None,
        };
        let is_last_part = self.stops.get(self.at + 1).is_none_or(|next| next.step != index);
        let mut card = Card {
            say: step.say.clone(),
            family: step.family.clone(),
            last: self.shown.clone(),
            diagram: step.diagram,
            hints: step.hints.clone(),
            after: step.after.clone().filter(|_| is_last_part),
            ..Card::new(heading, step.position.clone(), step.explain)
        };

        if let Some(turn) = self.shown.as_ref().filter(|_| part > 0) {
            card.position = Some(turn.result());
            card.mover =
                Player::Side(if part.is_multiple_of(2) { Side::First } else { Side::Second });
        }
        self.fit_card_to_homework(card)
    }

    fn go_to(&mut self, at: usize, cx: &mut Context) {
        self.attempt = None;
        let is_next = self.at + 1 == at;
        self.at = at;
        if at == self.stops.len() {
            return self.end(cx);
        }
        self.shown = self.shown_here(is_next);
        self.attempt = self.question_at(at).and_then(|key| self.attempt_at(&key, cx));
        self.recall();
        match &mut self.attempt {
            Some(attempt) => attempt.start(cx),
            None => self.draw_telling(false, cx),
        }
    }

    /// Going forwards, each move is played once, however long the demonstration is.
    fn shown_here(&self, is_next: bool) -> Option<Turn> {
        let Stop { step: index, part } = self.stops[self.at];
        let step = self.step().0;
        let so_far = self.shown.as_ref().filter(|_| is_next && part > 1);
        match (&step.action, so_far) {
            _ if part == 0 => {
                let before = shown(self.lesson.steps[..index].last()?, usize::MAX)?;
                (Some(before.result()) == step.position).then_some(before)
            }
            (Action::Show(moves), Some(Turn { from, played })) => {
                Some(Turn { from: from.after(played), played: moves[part - 1].clone() })
            }
            _ => shown(step, part),
        }
    }

    fn subject(&self, key: &str) -> QuestionRef {
        QuestionRef {
            question: Some((self.contents.key.clone(), key.to_owned())),
            edition: Some(self.edition.clone()),
            ..QuestionRef::default()
        }
    }

    fn attempt_at(&mut self, key: &str, cx: &mut Context) -> Option<Attempt> {
        let mut subject = self.subject(key);
        subject.variant.clone_from(&self.step().0.variant);
        let (card, exercise) = match self.step().0.action.clone() {
            Action::Ask(exercise) => {
                // A question that the student has finished before is no new evidence of skill.
                let skill =
                    self.contents.key.skill_for(&exercise).filter(|_| self.best(key).is_none());
                subject.skill = skill.map(|skill| skill.to_string());
                (self.card(), exercise)
            }
            Action::Practise(_) => {
                // A position that comes back through `back` is no new evidence of skill.
                let is_new = !self.dealt.contains_key(key) || self.best(key).is_none();
                let item = self.item(key, cx);
                let own_skill = self.own_skills.get(&self.stops[self.at].step).cloned();
                subject.skill =
                    item.skill.map(|skill| skill.to_string()).or(own_skill).filter(|_| is_new);
                subject.position = Some(item.puzzle.position.to_string());
                (self.card().with_item(&item), Exercise::from(&item.puzzle))
            }
            Action::Tell | Action::Show(_) => return None,
        };
        let mut attempt = Attempt::new(card, exercise, subject);
        self.put_under_terms(&mut attempt, cx);
        Some(attempt)
    }

    /// A question that has a result comes back with another position.
    fn item(&mut self, key: &str, cx: &mut Context) -> Item {
        let Stop { step, part } = self.stops[self.at];
        let results = self.work.get(key).into_iter().flat_map(|work| &work.results);
        let finished = results.filter(|result| result.grade != Grade::Skipped).count();
        let round = if self.lesson.homework.is_some() { 0 } else { finished };
        let deal = || {
            let items = self.rounds.entry((step, round));
            items.or_insert_with(|| self.lesson.deal(step, round, &mut cx.solver))[part].clone()
        };
        self.dealt.entry(key.to_owned()).or_insert_with(deal).clone()
    }

    /// Draws a stop that has no question.
    fn draw_telling(&self, in_full: bool, cx: &mut Context) {
        let card = self.card();
        let part = self.step().1;
        match card.last.clone().filter(|_| part > 0) {
            None => card.draw(cx),
            Some(turn) => {
                let text = Card { position: None, ..card.clone() };
                if in_full {
                    text.draw(cx)
                } else {
                    text.redraw(cx)
                }
                let side = if part.is_multiple_of(2) { Side::Second } else { Side::First };
                cx.emit(Event::Played(Player::moving_in(&turn.from, Player::Side(side)), turn));
                card.draw_board(cx);
            }
        }
        card.draw_after(cx);
    }

    fn end(&mut self, cx: &mut Context) {
        let questions = self.lesson.questions();
        let grades = questions.map(|question| Some(question.shown(self.best(&question.key)?)));
        let title = self.lesson.title.clone();
        let written = self.lesson.questions().filter(|question| question.needs_marker());
        let written = written.map(|question| question.worth()).sum();
        let summary =
            Summary::Lesson { title, grades: grades.collect(), score: self.score, written };
        cx.emit(Event::Record(Fact::Ended(self.contents.key.clone())));
        cx.emit(Event::Summary(summary));
    }
}

fn stops_of((index, step): (usize, &Step)) -> impl Iterator<Item = Stop> {
    let parts = match &step.action {
        Action::Show(moves) => moves.len() + 1,
        _ => step.questions.len().max(1),
    };
    (0..parts).map(move |part| Stop { step: index, part })
}

/// The last of the first `count` moves that a step shows.
fn shown(step: &Step, count: usize) -> Option<Turn> {
    let Action::Show(moves) = &step.action else { return None };
    let (played, earlier): (&Move, _) = moves[..count.min(moves.len())].split_last()?;
    let from = earlier.iter().fold(step.position.clone()?, |position, next| position.after(next));
    Some(Turn { from, played: played.clone() })
}

impl Activity for LessonRun {
    fn start(&mut self, cx: &mut Context) {
        let first_event = cx.events.len();
        self.go_to(self.at, cx);
        if self.is_resumed {
            cx.events.insert(first_event + 1, Event::Notice(Notice::Resumed));
        }
    }

    fn prompt(&self) -> Prompt {
        match (&self.attempt, self.stops.get(self.at + 1)) {
            _ if self.at == self.stops.len() => Prompt::Closed,
            (Some(attempt), _) => attempt.prompt(),
            (None, Some(next)) if next.part > 0 => Prompt::Pause(Pause::Move),
            (None, _) => Prompt::Pause(Pause::Next),
        }
    }

    fn draw(&self, cx: &mut Context) {
        match &self.attempt {
            Some(attempt) => attempt.draw(cx),
            None => self.draw_telling(true, cx),
        }
    }

    fn focus(&self) -> Option<(Position, Explain)> {
        self.attempt.as_ref().map_or_else(|| self.card().focus(), Attempt::focus)
    }

    fn saved(&self) -> Option<String> {
        let is_finished = self.attempt.as_ref().is_some_and(|attempt| attempt.grade().is_some());
        let at = if is_finished { self.next_stop() } else { self.at };
        Some(format!("{}/{at}", self.edition))
    }

    fn diagram(&self) -> Option<DiagramKind> {
        self.lesson.steps[self.stops.get(self.at)?.step].diagram
    }

    fn asked(&self) -> Option<&Question> {
        self.attempt.as_ref()?.asked()
    }

    fn offer(&self) -> Option<&Challenge> {
        self.attempt.as_ref()?.offer()
    }

    fn family(&self) -> Option<(Arc<Family>, Explain)> {
        let step = &self.lesson.steps[self.stops.get(self.at)?.step];
        Some((step.family.clone()?, step.explain))
    }

    fn follow(&mut self, progress: &Progress) {
        if let Some(record) = progress.record_of(&self.contents) {
            self.work = record.work_on(&self.contents);
        }
        self.recall();
        if self.next_stop() == self.stops.len() {
            self.score = progress.score(&self.contents);
        }
    }

    fn writing(&self) -> Option<Writing> {
        let writing = self.attempt.as_ref()?.writing()?;
        if self.lesson.homework.is_none() && !self.outline_at(self.at)?.needs_marker() {
            return Some(writing);
        }
        let saved = self.work_at(self.at).sentence().map(str::to_owned);
        Some(Writing { saved, is_essay: true, ..writing })
    }

    /// What is seen on one screen helps with every question about the same position.
    fn peek(&mut self, position: &Position, cx: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            attempt.peek(position, cx);
        }
        let fixed = self.lesson.steps.iter().filter(|step| {
            matches!(step.action, Action::Ask(_)) && step.position.as_ref() == Some(position)
        });
        let dealt = self.dealt.iter().filter(|(_, item)| item.puzzle.position == *position);
        let keys = fixed
            .map(|step| step.questions[0].key.clone())
            .chain(dealt.map(|(key, _)| key.clone()));
        for key in Vec::from_iter(keys) {
            let is_open = Some(&key) != self.question_at(self.at).as_ref()
                && self.best(&key) != Some(Grade::Unaided);
            let is_unaided = self.work.get(&key).is_none_or(|work| work.ceiling == Grade::Unaided);
            if is_open && is_unaided {
                let subject = self.subject(&key);
                cx.emit(Event::Record(Fact::Helped { subject, grade: Grade::Hinted }));
            }
        }
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match (self.attempt.as_mut().filter(|attempt| attempt.grade().is_none()), act) {
            (_, Act::Back) if self.at > 0 => self.go_to(self.at - 1, cx),
            (Some(attempt), _) => attempt.act(act, cx),
            (None, Act::Proceed | Act::Skip) => self.go_to(self.next_stop(), cx),
            (None, _) => cx.decline(act),
        }
    }
}
