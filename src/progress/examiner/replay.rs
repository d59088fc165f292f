//! Going through one question's recorded answers, as the tutor did when they were given.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::{Doubt, Finding, Misfit};
use crate::game::Solver;
use crate::games::Catalogue;
use crate::lesson::{Action, Lesson, Outline, Step};
use crate::page::Styled;
use crate::progress::record::Basis;
use crate::progress::{Finish, Grade, QuestionRecord, Try};
use crate::quiz::{Item, Practice};
use crate::tutor::{Goal, Label, Misses, Next, Question, Verdict};

/// What the journal has in place of the moves of a game that reached its goal.
pub const FINISHED_GAME: &str = "a finished game";
/// What earlier releases had for that, if the goal was to win.
const WON_GAME: &str = "a won game";
/// A table has fewer stages than this, and each may have been begun again.
const MOST_STAGES: usize = 64;

/// An answer, as the instructor's lesson judges it.
#[derive(Debug)]
pub struct Judged {
    /// The stage that it answers, or the student's own practice question.
    pub question: Question,
    pub verdict: Verdict,
}

/// What the students of a class share.
#[derive(Default)]
pub struct Verdicts {
    pub refutes_all: bool,
    /// By the question's address, which stays its own because the verdict holds on to it.
    by_answer: HashMap<(*const (), String), Arc<Judged>>,
    /// What practice may have asked, by step and position.
    practice: HashMap<(usize, String), Vec<Question>>,
    /// The practice that was dealt last, after its seed and step.
    dealt: ((u64, usize), Vec<Item>),
}

pub struct Replay<'a> {
    lesson: &'a Lesson,
    outline: &'a Outline,
    step: &'a Step,
    catalogue: &'a Catalogue,
    verdicts: &'a mut Verdicts,
    solver: &'a mut Solver,
    /// The later stages that have been reached. Nothing records a reload, so each stays open.
    stages: Vec<Question>,
    /// The answers that finished the question.
    finishes: usize,
    /// The wrong answers before the first of those that cost something, and their position.
    misses: BTreeSet<(Option<String>, String)>,
    is_given_away: bool,
}

impl Judged {
    pub fn is_right(&self) -> bool {
        self.verdict.label == Label::Correct
    }

    fn finishes(&self) -> bool {
        self.is_right() && matches!(self.verdict.next, Next::Finish)
    }
}

impl<'a> Replay<'a> {
    pub fn new(
        lesson: &'a Lesson,
        outline: &'a Outline,
        catalogue: &'a Catalogue,
        verdicts: &'a mut Verdicts,
        solver: &'a mut Solver,
    ) -> Self {
        Self {
            lesson,
            outline,
            step: &lesson.steps[outline.step - 1],
            catalogue,
            verdicts,
            solver,
            stages: Vec::new(),
            finishes: 0,
            misses: BTreeSet::new(),
            is_given_away: false,
        }
    }

    /// Gives each answer its verdict, and says what speaks against the results.
    pub fn run(mut self, record: &mut QuestionRecord) -> Option<Finding> {
        let mut misfit = None;
        let mut other_numbers = None;
        let mut is_edited = false;
        let first_earns = record.first().is_some_and(earns);
        for answer in &mut record.answers {
            let variants = answer.variant.as_ref().zip(self.step.variant.as_ref());
            match variants {
                Some((recorded, own))
                    if recorded.lot != own.lot && recorded.numbers != own.numbers =>
                {
                    is_edited = true;
                }
                Some((recorded, own)) if recorded.lot == own.lot && recorded != own => {
                    let recorded = recorded.numbers.clone();
                    other_numbers =
                        Some(Misfit::OtherNumbers { recorded, own: own.numbers.clone() });
                }
                _ if answer.right == Some(false) && !first_earns && !self.verdicts.refutes_all => {}
                _ if self.outline.is_marked() => {
                    let is_of_lot = variants.is_some_and(|(recorded, own)| recorded.lot == own.lot);
                    is_edited |= answer.variant.is_some() && !is_of_lot;
                    let found = self.take(answer, first_earns && is_of_lot);
                    misfit = misfit.or(found);
                }
                _ => {}
            }
        }
        let has_other_numbers = other_numbers.is_some();
        if let Some(misfit) = misfit.or_else(|| self.misfit_of_results(record, other_numbers)) {
            return Some(if is_edited {
                Finding::Doubt(Doubt::Edited)
            } else {
                Finding::Misfit(misfit)
            });
        }
        // What is left unexplained now rests on a bookmark.
        let is_first_too_good = record.results.first().is_some_and(|first| self.is_too_good(first));
        if is_first_too_good || self.lacks_answers(record.results.iter()) {
            return Some(Finding::Doubt(Doubt::Bookmark));
        }
        has_other_numbers.then_some(Finding::Doubt(Doubt::OtherNumbers))
    }

    fn misfit_of_results(
        &self,
        record: &QuestionRecord,
        other_numbers: Option<Misfit>,
    ) -> Option<Misfit> {
        let own = record.results.iter().filter(|result| result.basis != Basis::Bookmark);
        if self.lacks_answers(own) {
            return other_numbers.or(Some(Misfit::ResultWithoutAnswer));
        }
        let first = record.results.first().filter(|first| first.basis != Basis::Bookmark)?;
        self.is_too_good(first).then_some(Misfit::TooGood)
    }

    /// Whether more of these results earn points than right answers stand behind them.
    fn lacks_answers<'r>(&self, results: impl Iterator<Item = &'r Finish>) -> bool {
        self.needs_answer() && results.filter(|result| earns(result.grade)).count() > self.finishes
    }

    fn is_too_good(&self, first: &Finish) -> bool {
        // Earlier releases gave half the mark for an answer that was left by elimination.
        let is_void = self.is_given_away && first.basis != Basis::EarlierRelease;
        (first.grade == Grade::Unaided && !self.misses.is_empty())
            || (earns(first.grade) && is_void)
    }

    /// A game that only has to be finished may be resigned, which records no answer.
    fn needs_answer(&self) -> bool {
        self.outline.is_marked() && self.goal() != Some(Goal::Finish)
    }

    fn goal(&self) -> Option<Goal> {
        let Action::Ask(exercise) = &self.step.action else { return None };
        Some(exercise.question.game()?.goal)
    }

    /// `must_be_dealt` says that the first result is on the practice that the student is dealt.
    fn take(&mut self, answer: &mut Try, must_be_dealt: bool) -> Option<Misfit> {
        let is_said_right = answer.right == Some(true);
        if self.goal().is_some() && [FINISHED_GAME, WON_GAME].contains(&answer.answer.as_str()) {
            self.finishes += 1;
            return None;
        }
        let questions = match &self.step.action {
            Action::Practise(_) if must_be_dealt && self.finishes == 0 => {
                let Some(dealt) = self.dealt(answer) else {
                    return Some(Misfit::OtherPosition(
                        answer.position.clone().unwrap_or_default(),
                    ));
                };
                vec![dealt]
            }
            Action::Practise(practice) => self.practised(practice, answer),
            Action::Ask(exercise) => {
                [vec![exercise.question.clone()], self.stages.clone()].concat()
            }
            Action::Tell | Action::Show(_) => Vec::new(),
        };
        let judged = questions.iter().filter_map(|question| self.judge(question, &answer.answer));
        let judged = Vec::from_iter(judged);
        let agreeing = judged.iter().rfind(|judged| judged.is_right() == is_said_right);
        answer.judged = agreeing.or(judged.last()).cloned();
        if !is_said_right {
            self.note_miss(answer);
            return None;
        }
        self.finishes += usize::from(judged.iter().any(|judged| judged.finishes()));
        for judged in judged.iter().filter(|judged| judged.is_right()) {
            if let Next::Ask(next) = &judged.verdict.next {
                self.stages.push(next.clone());
            }
        }
        self.stages.drain(..self.stages.len().saturating_sub(MOST_STAGES));
        match &answer.judged {
            Some(judged) if judged.is_right() => None,
            Some(_) => Some(Misfit::WrongAnswer(answer.answer.clone())),
            None => Some(Misfit::NoAnswer(answer.answer.clone())),
        }
    }

    fn note_miss(&mut self, answer: &Try) {
        let cost = match &answer.judged {
            _ if self.finishes > 0 => return,
            Some(judged) => judged.question.misses(self.solver),
            None if self.goal().is_some() => Misses::Many,
            None => return,
        };
        if cost != Misses::Free {
            self.misses.insert((answer.position.clone(), answer.answer.clone()));
        }
        // Each stage has its own few answers, and a reload forgets which of them were tried.
        let has_stages =
            answer.judged.iter().any(|judged| matches!(judged.verdict.next, Next::Ask(_)));
        let here = self.misses.iter().filter(|(position, _)| *position == answer.position);
        self.is_given_away |=
            !has_stages && matches!(cost, Misses::Few(count) if count <= here.count());
    }

    /// The student's own practice question, if the answer is about that.
    fn dealt(&mut self, answer: &Try) -> Option<Question> {
        let part = self.step.place_of(self.outline)?;
        let wanted = (self.lesson.seed, self.outline.step);
        if self.verdicts.dealt.0 != wanted {
            self.verdicts.dealt = (wanted, self.lesson.deal(self.outline.step - 1, 0, self.solver));
        }
        let item = &self.verdicts.dealt.1[part];
        let is_about_it = answer.position == Some(item.puzzle.position.to_string());
        is_about_it.then(|| item.puzzle.question())
    }

    /// A hand-in has the position of a practice question, but not which of a skill's it was.
    fn practised(&mut self, practice: &Practice, answer: &Try) -> Vec<Question> {
        let written = answer.position.clone().unwrap_or_default();
        let known = self.verdicts.practice.entry((self.outline.step, written.clone()));
        let questions = || {
            let Ok(position) = self.catalogue.read(&written, self.solver) else {
                return Vec::new();
            };
            let asks = practice.asks().into_iter();
            let fitting = asks.filter(|ask| (ask.obstacle)(&position, self.solver).is_none());
            fitting.map(|ask| ask.about(&position, self.step.explain)).collect()
        };
        known.or_insert_with(questions).clone()
    }

    fn judge(&mut self, question: &Question, quote: &str) -> Option<Arc<Judged>> {
        let key = (Arc::as_ptr(question).cast(), quote.to_owned());
        if let Some(known) = self.verdicts.by_answer.get(&key) {
            return Some(known.clone());
        }
        let read = question.read_quote(quote);
        let answer = read.as_ref().ok()?;
        let quick =
            if self.verdicts.refutes_all { None } else { question.is_right(answer, self.solver) };
        let mut verdict = match quick {
            Some(true) => Verdict::correct(Styled::default()),
            Some(false) => Verdict::not_quite(Styled::default()),
            None => question.judge(answer, self.solver),
        };
        if let Action::Ask(exercise) = &self.step.action {
            verdict.remark = exercise.remark(&read, &verdict);
        }
        let judged = Arc::new(Judged { question: question.clone(), verdict });
        self.verdicts.by_answer.insert(key, judged.clone());
        Some(judged)
    }
}

fn earns(grade: Grade) -> bool {
    grade <= Grade::Retried
}
