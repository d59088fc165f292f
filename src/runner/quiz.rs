//! Running a quiz.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use jiff::Timestamp;

use super::activity::{Act, Context};
use super::attempt::Attempt;
use super::card::Card;
use super::{Activity, Event, Notice, Pause, Prompt, Scene, Summary};
use crate::game::{Explain, Position, Solver};
use crate::games;
use crate::lesson::Exercise;
use crate::page::Heading;
use crate::progress::{Grade, Progress, QuestionRecord, QuestionRef, QuizKey, Schedule};
use crate::quiz::{Dealer, Item, Recipe, Skill, shared_quiz};
use crate::tutor::{Challenge, Question, Setting};

pub enum Plan {
    /// This many questions, each chosen by how the student is doing.
    Adaptive(usize),
    /// These questions, whatever the student does.
    Shared(QuizKey, Vec<(Recipe, Item)>),
}

/// The quiz that a student asks for.
pub struct QuizSetUp {
    /// With none, those that the student has met, and then new ones.
    pub skills: Vec<Skill>,
    pub length: QuizLength,
    /// It asks the same questions of everyone, and puts the results into the hand-in.
    pub seed: Option<u64>,
}

/// A number of questions that is within the limit.
#[derive(Clone, Copy)]
pub struct QuizLength(usize);

impl Default for QuizLength {
    fn default() -> Self {
        Self(10)
    }
}

impl FromStr for QuizLength {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const LONGEST: usize = 10_000;
        let count = text.parse().ok().filter(|count| (1..=LONGEST).contains(count));
        count.map(Self).ok_or_else(|| format!("a quiz has from 1 to {LONGEST} questions"))
    }
}

impl QuizSetUp {
    pub fn start(&self, progress: &Progress, now: Timestamp, solver: &mut Solver) -> QuizRun {
        let QuizLength(count) = self.length;
        let skills = self.skills_for(progress);
        let plan = match self.seed {
            Some(seed) => {
                let names: BTreeSet<String> = skills.iter().map(Skill::to_string).collect();
                let key = QuizKey { seed, skills: Vec::from_iter(names), count };
                Plan::Shared(key, self.deal(progress, seed, solver))
            }
            None => Plan::Adaptive(count),
        };
        let schedule = Schedule::new(&skills, progress, now);
        let mut run = QuizRun::new(
            plan,
            if self.skills.is_empty() { schedule.moving_on() } else { schedule },
        );
        run.follow(progress);
        run.is_retaken = (1..=count).all(|number| run.earlier_result(number).is_some());
        run
    }

    /// All the questions at once.
    pub fn deal(&self, progress: &Progress, seed: u64, solver: &mut Solver) -> Vec<(Recipe, Item)> {
        shared_quiz(&self.skills_for(progress), self.length.0, seed, solver)
    }

    fn skills_for(&self, progress: &Progress) -> Vec<Skill> {
        if !self.skills.is_empty() {
            self.skills.clone()
        } else if self.seed.is_some() {
            games::opening_skills()
        } else {
            progress.skills_in_play()
        }
    }
}

struct OpenQuestion {
    recipe: Recipe,
    item: Item,
    attempt: Attempt,
}

pub struct QuizRun {
    plan: Plan,
    schedule: Schedule,
    dealer: Dealer,
    results: Vec<(Skill, Grade)>,
    /// What the journal has on the questions of a seeded quiz that are not yet counted, by number.
    work: BTreeMap<usize, QuestionRecord>,
    /// Whether the student had finished this seeded quiz before.
    is_retaken: bool,
    current: Option<OpenQuestion>,
    previous: Option<Item>,
    /// A solved question that is shown in place of the current one.
    aside: Option<(Item, Option<Notice>)>,
}

impl QuizRun {
    pub fn new(plan: Plan, schedule: Schedule) -> Self {
        Self {
            plan,
            schedule,
            dealer: Dealer::default(),
            results: Vec::new(),
            work: BTreeMap::new(),
            is_retaken: false,
            current: None,
            previous: None,
            aside: None,
        }
    }

    /// The result that the hand-in will have, unless the quiz is being retaken.
    fn earlier_result(&self, number: usize) -> Option<Grade> {
        self.work.get(&number).filter(|_| !self.is_retaken)?.first()
    }

    fn count(&self) -> usize {
        match &self.plan {
            Plan::Adaptive(count) => *count,
            Plan::Shared(_, questions) => questions.len(),
        }
    }

    fn ask_next(&mut self, cx: &mut Context) {
        while let Plan::Shared(_, questions) = &self.plan
            && let Some(grade) = self.earlier_result(self.results.len() + 1)
            && let Some((_, Item { skill: Some(skill), .. })) = questions.get(self.results.len())
        {
            self.results.push((*skill, grade));
        }
        let index = self.results.len();
        let (recipe, item) = match &self.plan {
            _ if index == self.count() => return self.summarise(cx),
            Plan::Shared(_, questions) => questions[index].clone(),
            Plan::Adaptive(_) => {
                let mut recipe = self.schedule.next(&mut cx.dice);
                let item = self.dealer.deal(&recipe, &mut cx.solver, &mut cx.dice);
                recipe.trap.take_if(|trap| !item.puzzle.exposes(trap, &mut cx.solver));
                (recipe, item)
            }
        };
        // The heading keeps the skill to itself: seeing which idea applies is part of the task.
        let heading = Heading {
            title: "Quiz".to_owned(),
            place: Some(("question", index + 1, self.count())),
        };
        let card = Card::new(heading, None, Explain::Simplest).with_item(&item);
        let skill = item.skill.map(|skill| skill.to_string());
        let quiz = match &self.plan {
            Plan::Shared(key, _) => Some((key.clone(), index + 1)),
            Plan::Adaptive(_) => None,
        };
        let subject = QuestionRef {
            quiz,
            skill,
            position: Some(item.puzzle.position.to_string()),
            ..QuestionRef::default()
        };
        let mut attempt = Attempt::new(card, Exercise::from(&item.puzzle), subject);
        if let Some(record) = self.work.get(&(index + 1)) {
            attempt.recall(record);
        }
        attempt.start(cx);
        self.current = Some(OpenQuestion { recipe, item, attempt });
    }

    /// Counts the current question if it is finished. Returns its skill if an example is due.
    fn count_result(&mut self) -> Option<Skill> {
        let OpenQuestion { recipe, item, attempt } = self.current.take()?;
        let (skill, grade) = item.skill.zip(attempt.grade())?;
        let grade = self.earlier_result(self.results.len() + 1).unwrap_or(grade);
        self.results.push((skill, grade));
        self.schedule.note(recipe, grade, attempt.misconception);
        self.previous = Some(item);
        (grade != Grade::Unaided && self.schedule.needs_example(skill)).then_some(skill)
    }

    fn go_on(&mut self, cx: &mut Context) {
        let missed = self.count_result();
        let has_room = matches!(self.plan, Plan::Adaptive(count) if self.results.len() < count);
        if let Some(missed) = missed {
            self.show_example(missed, Notice::WorkedExample(missed), cx);
        } else if has_room && let Some(new) = self.schedule.move_on() {
            self.show_example(new, Notice::NewSkill(new), cx);
        } else {
            self.ask_next(cx);
        }
    }

    fn show_example(&mut self, skill: Skill, notice: Notice, cx: &mut Context) {
        let example = self.dealer.deal_example(skill, &mut cx.solver, &mut cx.dice);
        self.aside = Some((example, Some(notice)));
        self.draw(cx);
    }

    fn summarise(&self, cx: &mut Context) {
        let skills: BTreeSet<Skill> = self.results.iter().map(|&(skill, _)| skill).collect();
        let mastery =
            skills.into_iter().map(|skill| (skill, self.schedule.mastery(skill))).collect();
        cx.emit(Event::Summary(Summary::Quiz {
            results: self.results.clone(),
            mastery,
            advice: self.schedule.advice(),
            is_done: self.results.len() == self.count(),
        }));
    }
}

fn draw_solved(item: &Item, notice: Option<Notice>, cx: &mut Context) {
    let title = match notice {
        Some(Notice::NewSkill(_)) => "A new skill",
        Some(_) => "A worked example",
        None => "The question before",
    };
    cx.emit(Event::Page(Heading { title: title.to_owned(), place: None }));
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
        if self.is_retaken || !self.results.is_empty() {
            let notice = if self.is_retaken { Notice::Retaken } else { Notice::Resumed };
            cx.events.insert(first_event + 1, Event::Notice(notice));
        }
    }

    fn follow(&mut self, progress: &Progress) {
        self.schedule.follow(progress);
        let Plan::Shared(key, _) = &self.plan else { return };
        let Some(records) = progress.quizzes.get(key) else { return };
        let current = self.results.len() + 1;
        // A retake passes over no question, so it needs only this one and the next.
        let wanted = if self.is_retaken { 2 } else { usize::MAX };
        let ahead = records.range(current..).take(wanted);
        self.work = ahead.map(|(&number, record)| (number, record.clone())).collect();
        if let (Some(open), Some(record)) = (&mut self.current, self.work.get(&current)) {
            open.attempt.recall(record);
        }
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
