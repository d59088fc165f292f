//! Dealing each student their own questions, as hard as everybody else's.

use super::{Dealer, Item, Recipe};
use crate::game::{Position, Solver};
use crate::theory::Dice;

/// A position's moves are counted up to here.
const MOST_MOVES: usize = 2_000;

/// What a question has in common on every copy.
#[derive(Clone, Debug)]
pub struct Standard {
    pub(super) recipe: Recipe,
    pub(super) is_lost: bool,
    size: u64,
}

impl Standard {
    /// One for each recipe. The dice are those that all the copies share.
    pub fn all(recipes: Vec<Recipe>, solver: &mut Solver, dice: &mut Dice) -> Vec<Self> {
        let mut dealer = Dealer::default();
        let standard = |recipe: Recipe| {
            let position = dealer.deal(&recipe, solver, dice).puzzle.position;
            Self { recipe, is_lost: solver.is_lost(&position), size: size(&position) }
        };
        recipes.into_iter().map(standard).collect()
    }

    /// How far a position is from this size, in whole fifths of it. Small sizes may differ by 2.
    pub(super) fn distance(&self, position: &Position) -> u64 {
        size(position).abs_diff(self.size) / (self.size / 5).max(3)
    }
}

impl Dealer {
    /// One copy. Questions of one kind change places, or all would know which are the lost ones.
    pub fn deal_evenly(
        &mut self,
        standards: &[Standard],
        solver: &mut Solver,
        dice: &mut Dice,
    ) -> Vec<Item> {
        let kind = |standard: &Standard| (standard.recipe.source.skill(), standard.recipe.ask);
        let mut left = Vec::from_iter(standards);
        dice.shuffle(&mut left);
        let deal = |place: &Standard| {
            let next = left.iter().position(|standard| kind(standard) == kind(place));
            self.deal_to(left.remove(next.expect("each place has a standard")), solver, dice)
        };
        standards.iter().map(deal).collect()
    }
}

/// The counters of its heaps or gaps, or else its moves.
fn size(position: &Position) -> u64 {
    match position.gaps().or_else(|| position.sizes()) {
        Some(numbers) => numbers.iter().fold(0, |sum, &number| sum.saturating_add(number)),
        None => position.moves().take(MOST_MOVES).count() as u64,
    }
}
