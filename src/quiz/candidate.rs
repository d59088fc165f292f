//! A position that has been drawn, with all that a dealer wants to know of it.

use super::Recipe;
use super::fairness::Traits;
use crate::game::{Solver, Unit};
use crate::theory::Dice;
use crate::tutor::Puzzle;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub puzzle: Puzzle,
    pub is_usable: bool,
    pub is_lost: bool,
    pub springs_trap: bool,
    /// `None` unless it is won, and takes the binary strategy.
    pub traits: Option<Traits>,
    /// How far its size is from the standard, if there is one.
    pub distance: u64,
}

impl Candidate {
    pub fn draw(recipe: &Recipe, wants_lost: bool, solver: &mut Solver, dice: &mut Dice) -> Self {
        let puzzle = recipe.draw(wants_lost, solver, dice);
        let position = &puzzle.position;
        let tally = position.tally(solver).filter(|tally| tally.unit != Unit::Value);
        Self {
            is_usable: recipe.is_usable(position, solver),
            is_lost: solver.is_lost(position),
            springs_trap: recipe.trap.is_none_or(|trap| {
                !position.misconceptions().contains(&trap) || puzzle.exposes(trap, solver)
            }),
            traits: tally.as_ref().and_then(Traits::of),
            distance: 0,
            puzzle,
        }
    }
}
