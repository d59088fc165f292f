//! Running a quiz.

mod set_up;

pub use set_up::{QuizLength, QuizOpening, QuizSetUp};

use std::collections::BTreeMap;

use super::activity::{Act, Context};
use super::attempt::Attempt;
use super::card::Card;
use super::{Activity, Event, Notice, Pause, Prompt, Scene, Summary};
use crate::game::{Explain, Position};
use crate::lesson::{Exercise, Topics};
use crate::page::Heading;
use crate::progress::{Fact, Grade, Progress, QuestionRef, Schedule, Take, TakenQuestion};
use crate::quiz::{Dealer, Item, Topic};
use crate::tutor::{Ask, Challenge, Question, Setting};

struct OpenQuestion {
    skill: Topic,
    item: Item,
    /// Whether the faulty rule that the student is suspected of goes wrong on it.
    is_trap: bool,
    attempt: Attempt,
}

pub struct QuizRun {
    take: Take,
    /// The questions of a seeded quiz. Any other chooses each by how the student is doing.
    shared: Vec<(Topic, Item)>,
    topics: Topics,
    schedule: Schedule,
    dealer: Dealer,
    results: Vec<(Topic, Grade)>,
    /// By number, what the journal has on the questions from the current one to the next open one.
    journal: BTreeMap<usize, TakenQuestion>,
    /// Whether the student had finished this seeded quiz before.
    is_retaken: bool,
    score: Option<f64>,
    current: Option<OpenQuestion>,
    previous: Option<Item>,
    /// A solved question that is shown in place of the current one.
    aside: Option<(Item, Option<Notice>)>,
}

impl QuizRun {
    fn new(take: Take, shared: Vec<(Topic, Item)>, topics: Topics, schedule: Schedule) -> Self {
        Self {
            take,
            shared,
            topics,
            schedule,
            dealer: Dealer::default(),
            results: Vec::new(),
            journal: BTreeMap::new(),
            is_retaken: false,
            score: None,
            current: None,
            previous: None,
            aside: None,
        }
    }

    pub fn take(&self) -> &Take {
        &self.take
    }

    /// That of the current question.
    fn number(&self) -> usize {
        self.results.len() + 1
    }

    fn is_done(&self) -> bool {
        self.results.len() == self.take.quiz.count
    }

    /// The result that the current question has in the journal, whichever tab gave it.
    fn recorded_result(&self) -> Option<Grade> {
        self.journal.get(&self.number())?.result
    }

    /// The skill and kind of a question that the seed, or an earlier deal, has settled.
    fn settled_kind(&self, number: usize) -> Option<(Topic, Ask)> {
        if let Some((skill, item)) = self.shared.get(number - 1) {
            return Some((skill.clone(), item.puzzle.ask));
        }
        let dealt = self.journal.get(&number)?.dealt.as_ref()?;
        let skill = self.topics.with_key(dealt.skill.as_ref()?)?;
        let is_dealt = |ask: &Ask| Some(ask.keyword) == dealt.ask.as_deref();
        let ask = skill.kinds(true).into_iter().find(is_dealt)?;
        Some((skill, ask))
    }

    fn settled_question(&self, number: usize, cx: &mut Context) -> Option<(Topic, Item)> {
        if let Some(question) = self.shared.get(number - 1) {
            return Some(question.clone());
        }
        let (skill, ask) = self.settled_kind(number)?;
        let written = self.journal.get(&number)?.dealt.as_ref()?.position.as_ref()?;
        let item = skill.item(ask, self.topics.read(&skill, written, &mut cx.solver)?)?;
        Some((skill, item))
    }

    /// Counts the questions that were finished before a break, or in another tab.
    fn pass_finished(&mut self, cx: &mut Context) {
        let first = self.number();
        while let Some(grade) = self.recorded_result()
            && let Some((skill, ask)) = self.settled_kind(self.number())
        {
            self.schedule.recall(&skill, ask);
            self.schedule.note(&skill, ask, false, grade, None);
            self.results.push((skill, grade));
        }
        if self.number() > first {
            self.previous = self.settled_question(self.results.len(), cx).map(|(_, item)| item);
        }
    }

    /// It keeps the skill to itself: seeing which idea applies is part of the task.
    fn heading(&self) -> Heading {
        let place = (!self.is_done()).then_some(("question", self.number(), self.take.quiz.count));
        let results = self.results.iter().map(|(_, grade)| grade.sign()).collect();
        Heading { title: "Quiz".to_owned(), place, results: Some(results) }
    }

    fn subject(&self, skill: &Topic, item: &Item) -> QuestionRef {
        QuestionRef {
            skill: Some(skill.key().to_owned()),
            ask: Some(item.puzzle.ask.keyword.to_owned()),
            position: Some(item.puzzle.position.to_string()),
            ..self.take.question(self.number())
        }
    }

    fn ask_next(&mut self, cx: &mut Context) {
        self.pass_finished(cx);
        if self.is_done() {
            cx.repeat(Event::Page(self.heading()));
            return self.summarise(cx);
        }
        if let Some((skill, item)) = self.settled_question(self.number(), cx) {
            self.schedule.recall(&skill, item.puzzle.ask);
            return self.ask(skill, item, false, cx);
        }
        let (skill, recipe) = self.schedule.next(&mut cx.dice);
        let item = self.dealer.deal(&recipe, &mut cx.solver, &mut cx.dice);
        let is_trap = recipe.trap.is_some_and(|trap| item.puzzle.exposes(trap, &mut cx.solver));
        let deal = Fact::Dealt(self.subject(&skill, &item));
        self.ask(skill, item, is_trap, cx);
        cx.emit(Event::Record(deal));
    }

    fn ask(&mut self, skill: Topic, item: Item, is_trap: bool, cx: &mut Context) {
        let card = Card::new(self.heading(), None, Explain::Simplest).with_item(&item);
        let attempt = Attempt::new(card, Exercise::from(&item.puzzle), self.subject(&skill, &item));
        self.current = Some(OpenQuestion { skill, item, is_trap, attempt });
        self.recall();
        if let Some(open) = &mut self.current {
            open.attempt.start(cx);
        }
    }

    /// Tells the question on the screen what the journal has on it.
    fn recall(&mut self) {
        let work = self.journal.get(&self.number()).and_then(|taken| taken.work.as_ref());
        if let (Some(open), Some(work)) = (&mut self.current, work) {
            open.attempt.recall(work);
        }
    }

    /// Counts the current question if it is finished. Returns its skill if an example is due.
    fn count_result(&mut self) -> Option<Topic> {
        let OpenQuestion { skill, item, is_trap, attempt } = self.current.take()?;
        let grade = self.recorded_result().unwrap_or(attempt.grade()?);
        self.results.push((skill.clone(), grade));
        self.schedule.note(&skill, item.puzzle.ask, is_trap, grade, attempt.misconception);
        self.previous = Some(item);
        (grade != Grade::Unaided && self.schedule.needs_example(&skill)).then_some(skill)
    }

    fn go_on(&mut self, cx: &mut Context) {
        let missed = self.count_result();
        let has_room = !self.is_done() && self.settled_kind(self.number()).is_none();
        if let Some(missed) = missed {
            self.show_example(&missed, Notice::WorkedExample(missed.built_in()), cx);
        } else if has_room && let Some(new) = self.schedule.move_on() {
            self.show_example(&new.into(), Notice::NewSkill(new), cx);
        } else {
            self.ask_next(cx);
        }
    }

    fn show_example(&mut self, skill: &Topic, notice: Notice, cx: &mut Context) {
        let recipe = skill.first_recipe(&mut cx.dice);
        let example = self.dealer.deal_example(&recipe, &mut cx.solver, &mut cx.dice);
        // A skill with few positions could show the answer to a later question of a seeded quiz.
        let mut later = self.shared.iter().skip(self.results.len());
        if later.any(|(_, item)| item.puzzle.position == example.puzzle.position) {
            return self.ask_next(cx);
        }
        self.aside = Some((example, Some(notice)));
        self.draw(cx);
    }

    fn summarise(&self, cx: &mut Context) {
        let mut skills = Vec::from_iter(self.results.iter().map(|(skill, _)| skill));
        skills.sort();
        skills.dedup();
        let mastery = skills.into_iter().map(|skill| (skill.clone(), self.schedule.mastery(skill)));
        cx.emit(Event::Summary(Summary::Quiz {
            results: self.results.clone(),
            mastery: mastery.collect(),
            advice: self.schedule.advice(),
            is_done: self.is_done(),
            score: self.score.filter(|_| self.is_done()),
        }));
    }
}

fn draw_solved(item: &Item, notice: Option<Notice>, cx: &mut Context) {
    let title = match notice {
        Some(Notice::NewSkill(_)) => "A new skill",
        Some(_) => "A worked example",
        None => "The question before",
    };
    cx.emit(Event::Page(Heading { title: title.to_owned(), place: None, results: None }));
    cx.events.extend(notice.map(Event::Notice));
    let question = item.puzzle.question();
    let Some(solution) = question.solution(&mut cx.solver) else { return };
    let scene = Scene::new(&item.puzzle.position, question.mover());
    cx.emit(Event::Board(Scene { aid: solution.aid, ..scene }));
    cx.emit(Event::Reply(solution.words));
}

impl Activity for QuizRun {
    fn start(&mut self, cx: &mut Context) {
        let first_event = cx.events.len();
        self.ask_next(cx);
        if !self.is_done() && (self.is_retaken || !self.results.is_empty()) {
            let notice = if self.is_retaken { Notice::Retaken } else { Notice::Resumed };
            cx.events.insert(first_event + 1, Event::Notice(notice));
        }
    }

    fn follow(&mut self, progress: &Progress) {
        self.schedule.follow(progress);
        self.is_retaken = progress.is_retaken(&self.take);
        self.journal.clear();
        let last = self.take.quiz.count;
        for number in self.number()..=last {
            let taken = progress.taken_question(&self.take, number);
            let is_next_open = taken.result.is_none() && number > self.number();
            self.journal.insert(number, taken);
            if is_next_open {
                break;
            }
        }
        if self.journal.contains_key(&last) {
            self.score = progress.quiz_score(&self.take);
        }
        self.recall();
    }

    fn prompt(&self) -> Prompt {
        match (&self.aside, &self.current) {
            (Some(_), _) => Prompt::Pause(Pause::Next),
            (None, Some(open)) => open.attempt.prompt(),
            (None, None) => Prompt::Closed,
        }
    }

    fn draw(&self, cx: &mut Context) {
        match (&self.aside, &self.current) {
            (Some((item, notice)), _) => draw_solved(item, *notice, cx),
            (None, Some(open)) => open.attempt.draw(cx),
            (None, None) => {}
        }
    }

    fn focus(&self) -> Option<(Position, Explain)> {
        match &self.aside {
            Some((item, _)) => {
                let Setting { position, explain } = item.puzzle.question().setting()?.clone();
                Some((position, explain))
            }
            None => self.current.as_ref()?.attempt.focus(),
        }
    }

    fn asked(&self) -> Option<&Question> {
        self.current.as_ref().filter(|_| self.aside.is_none())?.attempt.asked()
    }

    fn offer(&self) -> Option<&Challenge> {
        self.current.as_ref().filter(|_| self.aside.is_none())?.attempt.offer()
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        let is_aside = self.aside.is_some();
        match (&mut self.current, act) {
            (open, Act::Proceed | Act::Skip) if is_aside => {
                self.aside = None;
                if open.is_none() { self.ask_next(cx) } else { self.draw(cx) }
            }
            _ if is_aside => cx.decline(act),
            (_, Act::Back) if self.previous.is_some() => {
                self.aside = self.previous.clone().map(|item| (item, None));
                self.draw(cx);
            }
            (Some(open), Act::Proceed) if open.attempt.grade().is_some() => self.go_on(cx),
            (Some(open), _) => open.attempt.act(act, cx),
            (None, _) => cx.decline(act),
        }
    }

    fn peek(&mut self, position: &Position, cx: &mut Context) {
        if let Some(OpenQuestion { item, attempt, .. }) = &mut self.current
            && (self.aside.is_none() || item.puzzle.position == *position)
        {
            attempt.peek(position, cx);
        }
    }

    fn quit(&mut self, cx: &mut Context) {
        self.count_result();
        if !self.results.is_empty() {
            self.summarise(cx);
        }
    }
}
