//! What a quiz can be on: a built-in skill, or the practice of an instructor's lesson.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use super::{Dealer, Item, Practice, Recipe, Skill, Source};
use crate::game::{DiagramKind, Position, Solver};
use crate::theory::Dice;
use crate::tutor::{Ask, Puzzle};

#[derive(Clone, Debug)]
pub enum Topic {
    BuiltIn(Skill),
    Own(Arc<OwnSkill>),
}

/// Steps of one lesson that have a `practice`.
#[derive(Debug)]
pub struct OwnSkill {
    /// Its name, `@`, and a hash of what it draws. No built-in name has the name's `/`, and the
    /// hash tells it from another course's. Journals store it, so it must never change.
    pub key: String,
    pub summary: String,
    /// The id of its lesson.
    pub lesson: String,
    pub lesson_title: String,
    /// By step, counted from 0. Never empty.
    pub practices: Vec<(usize, Practice)>,
}

impl From<Skill> for Topic {
    fn from(skill: Skill) -> Self {
        Self::BuiltIn(skill)
    }
}

impl Topic {
    /// What a journal knows it by.
    pub fn key(&self) -> &str {
        match self {
            Self::BuiltIn(skill) => skill.generator.name,
            Self::Own(own) => &own.key,
        }
    }

    /// What people know the topic of this key by.
    pub fn name_in(key: &str) -> &str {
        key.rsplit_once('@').map_or(key, |(name, _)| name)
    }

    pub fn summary(&self) -> &str {
        match self {
            Self::BuiltIn(skill) => skill.summary(),
            Self::Own(own) => &own.summary,
        }
    }

    /// The id of the lesson that teaches it.
    pub fn lesson(&self) -> &str {
        match self {
            Self::BuiltIn(skill) => skill.lesson(),
            Self::Own(own) => &own.lesson,
        }
    }

    pub fn built_in(&self) -> Option<Skill> {
        match self {
            Self::BuiltIn(skill) => Some(*skill),
            Self::Own(_) => None,
        }
    }

    pub fn kinds(&self, is_mastered: bool) -> Vec<Ask> {
        match self {
            Self::BuiltIn(skill) => skill.kinds(is_mastered).collect(),
            Self::Own(own) => own.practices.iter().flat_map(|(_, step)| step.asks()).collect(),
        }
    }

    /// Where the positions for one of its kinds of question come from.
    fn sources(&self, ask: Ask) -> Vec<Source> {
        match self {
            Self::BuiltIn(skill) => vec![Source::Skill(*skill)],
            Self::Own(own) => {
                let asking = own.practices.iter().filter(|(_, step)| step.asks().contains(&ask));
                asking.map(|(_, step)| step.source.clone()).collect()
            }
        }
    }

    pub fn recipe(&self, level: usize, dice: &mut Dice) -> Recipe {
        match self {
            Self::BuiltIn(skill) => Recipe::new(Source::Skill(*skill), level, dice),
            Self::Own(own) => own.practices[dice.index(own.practices.len())].1.recipe(level, dice),
        }
    }

    /// One of its recipes, changed to another of its kinds of question.
    pub fn asking(&self, ask: Ask, recipe: Recipe, dice: &mut Dice) -> Recipe {
        let source = match &self.sources(ask)[..] {
            [] => return recipe,
            [only] => only.clone(),
            several => several[dice.index(several.len())].clone(),
        };
        Recipe { source, ask, ..recipe }
    }

    /// Its easiest question.
    pub fn first_recipe(&self, dice: &mut Dice) -> Recipe {
        match self {
            Self::BuiltIn(skill) => Recipe::for_practice(&Source::Skill(*skill), 0, dice),
            Self::Own(_) => self.recipe(0, dice),
        }
    }

    /// A question that was dealt before.
    pub fn item(&self, ask: Ask, position: Position) -> Option<Item> {
        let explain = match self.sources(ask).first()? {
            Source::Skill(skill) => skill.generator.explain,
            Source::Like(_, explain) => *explain,
            Source::Pool(pool) => pool.explain,
        };
        let skill = self.built_in();
        let shows_values = skill.is_some_and(|skill| skill.generator.shows_values);
        let diagram = shows_values.then_some(DiagramKind::Values);
        Some(Item { skill, puzzle: Puzzle { position, ask, explain }, diagram })
    }

    /// Seeds depend on this order.
    fn rank(&self) -> (usize, &str) {
        (self.built_in().map_or(usize::MAX, |skill| skill.order), self.key())
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::name_in(self.key()))
    }
}

impl Ord for Topic {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Topic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Topic {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Topic {}

/// Recipes that depend on the dice alone: the topics take turns, and the level rises.
pub fn shared_recipes(topics: &[Topic], count: usize, dice: &mut Dice) -> Vec<(Topic, Recipe)> {
    let mut topics = topics.to_vec();
    topics.sort_unstable();
    topics.dedup();
    dice.shuffle(&mut topics);
    let turns = topics.iter().cycle().take(count).enumerate();
    turns.map(|(index, topic)| (topic.clone(), topic.recipe(index / 3, dice))).collect()
}

/// The quiz that a seed stands for.
pub fn shared_quiz(
    topics: &[Topic],
    count: usize,
    seed: u64,
    solver: &mut Solver,
) -> Vec<(Topic, Item)> {
    let dice = &mut Dice::for_purpose(seed, "quiz");
    let mut dealer = Dealer::default();
    let recipes = shared_recipes(topics, count, &mut Dice::for_purpose(seed, "recipes"));
    recipes.into_iter().map(|(topic, recipe)| (topic, dealer.deal(&recipe, solver, dice))).collect()
}
