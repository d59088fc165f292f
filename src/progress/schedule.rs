//! Which question a student should get next.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use jiff::Timestamp;

use super::syllabus::skills_beyond;
use super::{Grade, LessonKey, Mastery, Progress};
use crate::game::Misconception;
use crate::games;
use crate::quiz::{Recipe, Skill, Source};
use crate::theory::Dice;
use crate::tutor::Ask;

/// Misses in a row that bring a worked example.
const MISSES_FOR_EXAMPLE: usize = 2;
/// Right answers that it takes to stop testing a misconception.
const TRAPS: usize = 3;
/// Unaided answers in a row that show a skill to be going well.
const GOING_WELL: usize = 2;

pub struct Schedule {
    now: Timestamp,
    skills: BTreeMap<Skill, Mastery>,
    /// The skills to move on to, the next one first.
    ahead: VecDeque<Skill>,
    asked: Vec<Skill>,
    /// Missed questions, which come back in a new position.
    missed: VecDeque<Recipe>,
    /// A faulty rule that the student follows, and how many more questions should expose it.
    suspected: Option<(&'static Misconception, usize)>,
}

/// What to do after a quiz.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Reread(Skill),
    Practise(Skill),
    MoveOn,
}

impl Progress {
    /// The skills of the lessons begun and of earlier quizzes. A newcomer gets the first ones.
    pub fn skills_in_play(&self) -> Vec<Skill> {
        let key = |skill: Skill| LessonKey { id: skill.lesson().to_owned(), built_in: true };
        let is_begun =
            |skill: &Skill| self.lessons.get(&key(*skill)).is_some_and(|record| !record.is_reset);
        let is_newcomer = !games::skills().any(|skill| is_begun(&skill));
        let is_in_play = |skill: &Skill| {
            is_begun(skill)
                || self.skills.contains_key(skill)
                || (is_newcomer && games::first_skills().contains(skill))
        };
        games::skills().filter(is_in_play).collect()
    }

    pub fn mastery(&self, skill: Skill) -> Mastery {
        self.skills.get(&skill).cloned().unwrap_or_default()
    }
}

impl Schedule {
    /// `skills` is not empty.
    pub fn new(skills: &[Skill], progress: &Progress, now: Timestamp) -> Self {
        Self {
            now,
            skills: skills.iter().map(|&skill| (skill, progress.mastery(skill))).collect(),
            ahead: VecDeque::new(),
            asked: Vec::new(),
            missed: VecDeque::new(),
            suspected: progress.commonest_misconception().map(|(rule, _)| (rule, 1)),
        }
    }

    /// Lets the quiz go beyond its skills, once the student is ready.
    pub fn moving_on(self) -> Self {
        Self { ahead: skills_beyond(&Vec::from_iter(self.skills.keys().copied())).into(), ..self }
    }

    /// Takes up a new skill, if nothing is due and at most one other is left to master. That one
    /// must be going well, and then has the new one to take turns with.
    pub fn move_on(&mut self) -> Option<Skill> {
        let open = self
            .skills
            .values()
            .filter(|mastery| !mastery.is_mastered() || mastery.is_due(self.now));
        let is_ready = match Vec::from_iter(open)[..] {
            [] => true,
            [only] => only.streak >= GOING_WELL && !only.is_mastered(),
            _ => false,
        };
        let new = self.ahead.pop_front_if(|_| is_ready && self.missed.is_empty())?;
        self.skills.insert(new, Mastery::default());
        Some(new)
    }

    pub fn next(&mut self, dice: &mut Dice) -> Recipe {
        // Another skill comes in between, so that the student has to recall the idea.
        let last = self.asked.last().copied().filter(|_| self.skills.len() > 1);
        let is_ripe = self.missed.front().is_some_and(|missed| missed.source.skill() != last);
        let again = is_ripe.then(|| self.missed.pop_front()).flatten();
        let skill = again
            .as_ref()
            .and_then(|missed| missed.source.skill())
            .unwrap_or_else(|| self.neediest(last, dice));
        self.asked.push(skill);
        let fresh = Recipe::new(Source::Skill(skill), self.mastery(skill).level, dice);
        let trap = self.suspected.map(|(rule, _)| rule);
        let ask =
            again.map(|missed| missed.ask).or_else(|| dice.pick(&self.untried(skill)).copied());
        Recipe { ask: ask.unwrap_or(fresh.ask), trap, ..fresh }
    }

    /// The kinds of question that the student is ready for, and has not yet shown they can answer.
    fn untried(&self, skill: Skill) -> Vec<Ask> {
        let mastery = self.mastery(skill);
        let is_new =
            |ask: &Ask| mastery.streak >= GOING_WELL && !mastery.kinds.contains(ask.keyword);
        skill.kinds(mastery.is_mastered()).filter(is_new).collect()
    }

    fn neediest(&self, last: Option<Skill>, dice: &mut Dice) -> Skill {
        let mut skills: Vec<Skill> = self.skills.keys().copied().collect();
        dice.shuffle(&mut skills);
        let need = |&skill: &Skill| {
            let mastery = self.mastery(skill);
            let need = match mastery {
                Mastery { misses: 1.., .. } => 100,
                _ if mastery.is_due(self.now) => 90,
                _ if !mastery.is_mastered() => 50 - 3 * mastery.streak as i64,
                _ if self.untried(skill).is_empty() => -100,
                _ => -20,
            };
            let times_asked =
                self.asked.iter().rev().take(20).filter(|&&asked| asked == skill).count();
            need - 6 * times_asked as i64 - if last == Some(skill) { 120 } else { 0 }
        };
        skills.into_iter().max_by_key(need).unwrap_or_else(|| games::first_skills()[0])
    }

    pub fn follow(&mut self, progress: &Progress) {
        for (&skill, mastery) in &mut self.skills {
            *mastery = progress.mastery(skill);
        }
    }

    pub fn note(
        &mut self,
        recipe: Recipe,
        grade: Grade,
        misconception: Option<&'static Misconception>,
    ) {
        self.suspected = match (misconception, self.suspected) {
            (Some(rule), _) => Some((rule, TRAPS)),
            // A question on which the rule gives the right answer does not clear the student of it.
            (None, Some((rule, left))) if grade == Grade::Unaided && recipe.trap.is_some() => {
                (left > 1).then(|| (rule, left - 1))
            }
            (None, suspected) => suspected,
        };
        if grade > Grade::Hinted {
            self.missed.push_back(recipe);
        }
    }

    pub fn mastery(&self, skill: Skill) -> Mastery {
        self.skills.get(&skill).cloned().unwrap_or_default()
    }

    /// After every second miss in a row.
    pub fn needs_example(&self, skill: Skill) -> bool {
        let misses = self.mastery(skill).misses;
        misses > 0 && misses.is_multiple_of(MISSES_FOR_EXAMPLE)
    }

    pub fn advice(&self) -> Advice {
        let shaky = self.skills.iter().filter(|(_, mastery)| mastery.streak < mastery.finished);
        match shaky.min_by_key(|(_, mastery)| (Reverse(mastery.misses), mastery.streak)) {
            Some((&skill, weakest)) if weakest.misses >= MISSES_FOR_EXAMPLE => {
                Advice::Reread(skill)
            }
            Some((&skill, weakest)) if !weakest.is_mastered() => Advice::Practise(skill),
            _ => Advice::MoveOn,
        }
    }
}
