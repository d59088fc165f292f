//! Which question a student should get next.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use jiff::Timestamp;

use super::syllabus::skills_beyond;
use super::{Grade, LessonKey, Mastery, Progress};
use crate::game::Misconception;
use crate::games;
use crate::quiz::{Recipe, Skill, Topic};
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
    skills: BTreeMap<Topic, Mastery>,
    /// The skills to move on to, the next one first.
    ahead: VecDeque<Skill>,
    asked: Vec<Topic>,
    /// Missed questions, which come back in a new position.
    missed: VecDeque<(Topic, Ask)>,
    /// A faulty rule that the student follows, and how many more questions should expose it.
    suspected: Option<(&'static Misconception, usize)>,
}

/// What to do after a quiz.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Reread(Topic),
    Practise(Topic),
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

    pub fn mastery_in(&self, topic: &Topic) -> Mastery {
        match topic {
            Topic::BuiltIn(skill) => self.mastery(*skill),
            Topic::Own(own) => self.own_skills.get(&own.key).cloned().unwrap_or_default(),
        }
    }

    /// The skills in play and then those of instructors' lessons, by name. Namesakes go by their keys.
    pub fn standings(&self) -> Vec<(String, Mastery)> {
        let built_in = self.skills_in_play().into_iter();
        let mut all =
            Vec::from_iter(built_in.map(|skill| (skill.to_string(), self.mastery(skill))));
        for (key, mastery) in &self.own_skills {
            let name = Topic::name_in(key);
            let namesakes = self.own_skills.keys().filter(|other| Topic::name_in(other) == name);
            let label = if namesakes.count() > 1 { key } else { name };
            all.push((label.to_owned(), mastery.clone()));
        }
        all
    }
}

impl Schedule {
    /// `skills` is not empty.
    pub fn new(skills: &[Topic], progress: &Progress, now: Timestamp) -> Self {
        Self {
            now,
            skills: skills
                .iter()
                .map(|skill| (skill.clone(), progress.mastery_in(skill)))
                .collect(),
            ahead: VecDeque::new(),
            asked: Vec::new(),
            missed: VecDeque::new(),
            suspected: progress.commonest_misconception().map(|(rule, _)| (rule, 1)),
        }
    }

    /// Lets the quiz go beyond its skills, once the student is ready.
    pub fn moving_on(self) -> Self {
        let known = Vec::from_iter(self.skills.keys().filter_map(Topic::built_in));
        Self { ahead: skills_beyond(&known).into(), ..self }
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
        self.skills.insert(new.into(), Mastery::default());
        Some(new)
    }

    pub fn next(&mut self, dice: &mut Dice) -> (Topic, Recipe) {
        // Another skill comes in between, so that the student has to recall the idea.
        let last = self.asked.last().filter(|_| self.skills.len() > 1).cloned();
        let again = self.missed.pop_front_if(|(skill, _)| Some(&*skill) != last.as_ref());
        let (skill, missed_ask) = match again {
            Some((skill, ask)) => (skill, Some(ask)),
            None => (self.neediest(last.as_ref(), dice), None),
        };
        self.asked.push(skill.clone());
        let mut recipe = skill.recipe(self.mastery(&skill).level, dice);
        if let Some(ask) = missed_ask.or_else(|| dice.pick(&self.untried(&skill)).copied()) {
            recipe = skill.asking(ask, recipe, dice);
        }
        recipe.trap = self.suspected.map(|(rule, _)| rule);
        (skill, recipe)
    }

    /// Takes in a question that was chosen before a break, or in another tab.
    pub fn recall(&mut self, skill: &Topic, ask: Ask) {
        self.skills.entry(skill.clone()).or_default();
        self.ahead.retain(|&new| Some(new) != skill.built_in());
        self.missed.pop_front_if(|missed| missed.0 == *skill && missed.1 == ask);
        self.asked.push(skill.clone());
    }

    /// The kinds of question that the student is ready for, and has not yet shown they can answer.
    fn untried(&self, skill: &Topic) -> Vec<Ask> {
        let mastery = self.mastery(skill);
        let is_new =
            |ask: &Ask| mastery.streak >= GOING_WELL && !mastery.kinds.contains(ask.keyword);
        skill.kinds(mastery.is_mastered()).into_iter().filter(is_new).collect()
    }

    fn neediest(&self, last: Option<&Topic>, dice: &mut Dice) -> Topic {
        let mut skills: Vec<&Topic> = self.skills.keys().collect();
        dice.shuffle(&mut skills);
        let need = |&skill: &&Topic| {
            let mastery = self.mastery(skill);
            let need = match mastery {
                Mastery { misses: 1.., .. } => 100,
                _ if mastery.is_due(self.now) => 90,
                _ if !mastery.is_mastered() => 50 - 3 * mastery.streak as i64,
                _ if self.untried(skill).is_empty() => -100,
                _ => -20,
            };
            let times_asked =
                self.asked.iter().rev().take(20).filter(|&asked| asked == skill).count();
            need - 6 * times_asked as i64 - if last == Some(skill) { 120 } else { 0 }
        };
        skills
            .into_iter()
            .max_by_key(need)
            .cloned()
            .unwrap_or_else(|| games::first_skills()[0].into())
    }

    pub fn follow(&mut self, progress: &Progress) {
        for (skill, mastery) in &mut self.skills {
            *mastery = progress.mastery_in(skill);
        }
    }

    /// `is_trap` says that the suspected rule goes wrong on the question.
    pub fn note(
        &mut self,
        skill: &Topic,
        ask: Ask,
        is_trap: bool,
        grade: Grade,
        misconception: Option<&'static Misconception>,
    ) {
        self.suspected = match (misconception, self.suspected) {
            (Some(rule), _) => Some((rule, TRAPS)),
            // A question on which the rule gives the right answer does not clear the student of it.
            (None, Some((rule, left))) if grade == Grade::Unaided && is_trap => {
                (left > 1).then(|| (rule, left - 1))
            }
            (None, suspected) => suspected,
        };
        if grade > Grade::Hinted {
            self.missed.push_back((skill.clone(), ask));
        }
    }

    pub fn mastery(&self, skill: &Topic) -> Mastery {
        self.skills.get(skill).cloned().unwrap_or_default()
    }

    /// After every second miss in a row.
    pub fn needs_example(&self, skill: &Topic) -> bool {
        let misses = self.mastery(skill).misses;
        misses > 0 && misses.is_multiple_of(MISSES_FOR_EXAMPLE)
    }

    pub fn advice(&self) -> Advice {
        let shaky = self.skills.iter().filter(|(_, mastery)| mastery.streak < mastery.finished);
        match shaky.min_by_key(|(_, mastery)| (Reverse(mastery.misses), mastery.streak)) {
            Some((skill, weakest)) if weakest.misses >= MISSES_FOR_EXAMPLE => {
                Advice::Reread(skill.clone())
            }
            Some((skill, weakest)) if !weakest.is_mastered() => Advice::Practise(skill.clone()),
            _ => Advice::MoveOn,
        }
    }
}
