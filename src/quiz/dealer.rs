//! Dealing questions: draw many positions, and keep the one that teaches most.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::collections::VecDeque;
use std::iter::repeat_with;

use super::Standard;
use super::candidate::Candidate;
use super::fairness::Traits;
use super::recipe::{Recipe, Source};
use super::skill::{Generator, Skill};
use crate::game::{DiagramKind, Position, Solver};
use crate::theory::Dice;
use crate::tutor::Puzzle;

const DRAWS: usize = 600;
/// An author's position may be costly to solve, and has no traits to wait for.
const DRAWS_LIKE: usize = 12;
/// More are drawn where it has to meet a standard.
const DRAWS_TO_STANDARD: usize = 120;
/// A position does not come back within this many questions.
const MEMORY: usize = 30;
/// A short practice should not consist of the answer `none` alone.
const MOST_LOST_IN_A_ROW: usize = 2;
/// Nor should practice from a family go without it.
const MOST_WON_IN_A_ROW: usize = 2;

#[derive(Clone, Debug)]
pub struct Item {
    pub skill: Option<Skill>,
    pub puzzle: Puzzle,
    pub diagram: Option<DiagramKind>,
}

#[derive(Default)]
pub struct Dealer {
    recent: VecDeque<Position>,
    lost_in_a_row: usize,
    /// Counts only the questions that are drawn from a family.
    won_in_a_row: usize,
}

/// What the next position should be like.
struct Wish {
    is_lost: Option<bool>,
    /// Whether every copy has that outcome, which then matters most.
    is_standard: bool,
    traits: Traits,
}

/// How well a position suits a recipe. Earlier fields matter more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    is_usable: bool,
    has_standard_outcome: bool,
    /// How far its size is from the standard.
    distance: Reverse<u64>,
    is_fresh: bool,
    springs_trap: bool,
    has_wanted_outcome: bool,
    traits: usize,
}

const PERFECT_FIT: Fit = Fit {
    is_usable: true,
    has_standard_outcome: true,
    distance: Reverse(0),
    is_fresh: true,
    springs_trap: true,
    has_wanted_outcome: true,
    traits: Traits::COUNT,
};

impl Dealer {
    pub fn deal(&mut self, recipe: &Recipe, solver: &mut Solver, dice: &mut Dice) -> Item {
        let lost_percent = recipe
            .generator()
            .map_or(Some(Generator::USUAL_LOST_PERCENT), |generator| generator.lost_percent);
        let may_be_lost = self.lost_in_a_row < MOST_LOST_IN_A_ROW;
        let is_pooled = matches!(recipe.source, Source::Pool(_));
        let is_due = is_pooled && self.won_in_a_row >= MOST_WON_IN_A_ROW;
        let wants_lost = lost_percent.map(|percent| dice.percent(percent) && may_be_lost || is_due);
        self.won_in_a_row =
            if is_pooled && wants_lost == Some(false) { self.won_in_a_row + 1 } else { 0 };
        self.lost_in_a_row = if wants_lost == Some(true) { self.lost_in_a_row + 1 } else { 0 };
        self.deal_freely(recipe, wants_lost, solver, dice)
    }

    pub(super) fn deal_to(
        &mut self,
        standard: &Standard,
        solver: &mut Solver,
        dice: &mut Dice,
    ) -> Item {
        let recipe = &standard.recipe;
        let is_lost = Some(standard.is_lost);
        let wish = Wish { is_lost, is_standard: true, traits: Traits::toss(dice) };
        let draws = if recipe.generator().is_some() { DRAWS } else { DRAWS_TO_STANDARD };
        self.best_fit(recipe, &wish, repeat_with(|| standard.pick(solver, dice)).take(draws))
    }

    /// On a position that has a winning move to show.
    pub fn deal_example(&mut self, recipe: &Recipe, solver: &mut Solver, dice: &mut Dice) -> Item {
        self.deal_freely(recipe, Some(false), solver, dice)
    }

    fn deal_freely(
        &mut self,
        recipe: &Recipe,
        wants_lost: Option<bool>,
        solver: &mut Solver,
        dice: &mut Dice,
    ) -> Item {
        let wish = Wish { is_lost: wants_lost, is_standard: false, traits: Traits::toss(dice) };
        let draws = if recipe.generator().is_some() { DRAWS } else { DRAWS_LIKE };
        let draw = || Candidate::draw(recipe, wants_lost == Some(true), solver, dice);
        self.best_fit(recipe, &wish, repeat_with(draw).take(draws))
    }

    fn fit(&self, candidate: &Candidate, wish: &Wish) -> Fit {
        let has_wanted_outcome = wish.is_lost.is_none_or(|is_lost| is_lost == candidate.is_lost);
        Fit {
            is_usable: candidate.is_usable,
            has_standard_outcome: has_wanted_outcome || !wish.is_standard,
            distance: Reverse(candidate.distance),
            is_fresh: !self.recent.contains(&candidate.puzzle.position),
            springs_trap: candidate.springs_trap,
            has_wanted_outcome,
            traits: candidate.traits.map_or(Traits::COUNT, |found| wish.traits.met_by(found)),
        }
    }

    fn best_fit(
        &mut self,
        recipe: &Recipe,
        wish: &Wish,
        candidates: impl Iterator<Item = impl Borrow<Candidate>>,
    ) -> Item {
        let mut best: Option<(Fit, Puzzle)> = None;
        for candidate in candidates {
            let candidate = candidate.borrow();
            let fit = self.fit(candidate, wish);
            let is_perfect = fit == PERFECT_FIT;
            if best.as_ref().is_none_or(|(best_fit, _)| fit > *best_fit) {
                best = Some((fit, candidate.puzzle.clone()));
            }
            if is_perfect {
                break;
            }
        }
        let (_, mut puzzle) = best.expect("there is at least one draw");
        // A tiny model may have no relative with a move left.
        if let Source::Like(model, _) = &recipe.source
            && puzzle.position.is_over()
        {
            puzzle.position = model.clone();
        }
        self.recent.push_front(puzzle.position.clone());
        self.recent.truncate(MEMORY);
        let shows_values = recipe.generator().is_some_and(|generator| generator.shows_values);
        Item {
            skill: recipe.source.skill(),
            puzzle,
            diagram: shows_values.then_some(DiagramKind::Values),
        }
    }
}
