//! What a generated question should be like.

use std::sync::{Arc, OnceLock};

use super::Standard;
use super::skill::{Generator, Skill, TOP_LEVEL};
use crate::game::{Explain, Misconception, Position, Solver};
use crate::theory::Dice;
use crate::tutor::{Ask, Puzzle};

const MOST_MOVES_TO_LIST: usize = 3;
/// How many random moves may lead from a model to a position like it.
const LONGEST_WALK: u64 = 3;

#[derive(Clone, Debug)]
pub enum Source {
    Skill(Skill),
    /// Positions like this one, explained in this way.
    Like(Position, Explain),
    Pool(Arc<Pool>),
}

/// The positions of a family that are worth asking about. One of the lists may be empty.
#[derive(Debug)]
pub struct Pool {
    /// And the drawn ones, which have a right move too.
    pub won: Vec<Position>,
    pub lost: Vec<Position>,
    pub explain: Explain,
}

/// A lesson's practice.
#[derive(Clone, Debug)]
pub struct Practice {
    pub source: Source,
    /// `None` leaves it to the source.
    pub ask: Option<Ask>,
    /// Worked out once for a class, and only if they are needed.
    pub standards: Arc<OnceLock<Vec<Standard>>>,
}

impl Practice {
    /// All that it may ask.
    pub fn asks(&self) -> Vec<Ask> {
        self.ask.map_or_else(|| self.source.asks().to_vec(), |ask| vec![ask])
    }

    pub fn recipe(&self, index: usize, dice: &mut Dice) -> Recipe {
        let usual = Recipe::for_practice(&self.source, index, dice);
        Recipe { ask: self.ask.unwrap_or(usual.ask), ..usual }
    }
}

impl Pool {
    /// Mostly of the wanted outcome. The others let the dealer avoid a repeat.
    fn draw(&self, wants_lost: bool, dice: &mut Dice) -> Position {
        let is_lost =
            self.won.is_empty() || !self.lost.is_empty() && wants_lost == dice.percent(75);
        let positions = if is_lost { &self.lost } else { &self.won };
        positions[dice.index(positions.len())].clone()
    }
}

/// A question without its position. The variants of a worksheet share their recipes.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub source: Source,
    pub level: usize,
    pub ask: Ask,
    /// A faulty rule that should go wrong on the position.
    pub trap: Option<&'static Misconception>,
}

impl Source {
    fn asks(&self) -> &'static [Ask] {
        self.skill().map_or(&[Ask::MOVE][..], |skill| skill.generator.asks)
    }

    pub fn skill(&self) -> Option<Skill> {
        match self {
            Self::Skill(skill) => Some(*skill),
            Self::Like(..) | Self::Pool(_) => None,
        }
    }
}

impl Recipe {
    pub fn new(source: Source, level: usize, dice: &mut Dice) -> Self {
        let asks = source.asks();
        let ask = asks[dice.index(asks.len())];
        Self { source, level: level.min(TOP_LEVEL), ask, trap: None }
    }

    /// Question `index` of a lesson's practice. It starts with the skill's main question, at
    /// the lowest level.
    pub fn for_practice(source: &Source, index: usize, dice: &mut Dice) -> Self {
        let mut recipe = Self::new(source.clone(), index, dice);
        if index == 0
            && let Some(generator) = recipe.generator()
        {
            recipe.ask = generator.asks[0];
        }
        recipe
    }

    pub(super) fn generator(&self) -> Option<&'static Generator> {
        self.source.skill().map(|skill| skill.generator)
    }

    pub(super) fn draw(&self, wants_lost: bool, solver: &mut Solver, dice: &mut Dice) -> Puzzle {
        let (mut position, explain) = match &self.source {
            Source::Like(model, explain) => (similar(model, solver, dice), *explain),
            Source::Pool(pool) => {
                let position = pool.draw(wants_lost, dice);
                return Puzzle { position, ask: self.ask, explain: pool.explain };
            }
            Source::Skill(skill) => {
                let Generator { draw, explain, .. } = skill.generator;
                (draw(self.level, dice), *explain)
            }
        };
        // Lost positions are rare, but every winning move leaves one.
        if wants_lost {
            let wins = solver.winning_advances(&position, MOST_MOVES_TO_LIST);
            position = dice.pick(&wins).map_or(position.clone(), |win| position.after(win));
        }
        // A trace of that move would give the answer away.
        let position = position.afresh().unwrap_or(position);
        Puzzle { position, ask: self.ask, explain }
    }

    pub(super) fn is_usable(&self, position: &Position, solver: &mut Solver) -> bool {
        let has_empty_heap =
            !position.has_retreats() && position.sizes().is_some_and(|sizes| sizes.contains(&0));
        let mut is_long_list =
            || position.best_moves(MOST_MOVES_TO_LIST + 1, solver).len() > MOST_MOVES_TO_LIST;
        if position.is_over() || has_empty_heap || (self.ask == Ask::ALL_MOVES && is_long_list()) {
            return false;
        }
        self.generator().is_none_or(|generator| (generator.needs_idea)(position, solver))
    }
}

/// What a model leads to is always within the limits, so that is the way out.
fn similar(model: &Position, solver: &mut Solver, dice: &mut Dice) -> Position {
    if let Some(fresh) = model.similar(dice).and_then(|fresh| solver.admit(fresh).ok()) {
        return fresh;
    }
    let mut position = model.clone();
    for _ in 0..dice.roll(1..=LONGEST_WALK) {
        if let Some(legal) = position.random_move(dice) {
            position = position.after(&legal);
        }
    }
    position
}
