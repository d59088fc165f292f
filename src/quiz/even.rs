//! Dealing each student their own questions, as hard as everybody else's.

use std::sync::OnceLock;

use super::candidate::Candidate;
use super::{Dealer, Item, Recipe};
use crate::game::{Position, Solver};
use crate::theory::Dice;

/// A position's moves are counted up to here.
const MOST_MOVES: usize = 2_000;
/// How many candidates the copies of a question choose from.
const STOCK: usize = 1_000;

/// What a question has in common on every copy.
#[derive(Debug)]
pub struct Standard {
    pub(super) recipe: Recipe,
    pub(super) is_lost: bool,
    size: u64,
    /// Each candidate follows from this and its place in the stock, whoever picks it first.
    seed: u64,
    /// Drawn as they are picked, so a class draws each once, and one student only a few.
    stock: Vec<OnceLock<Box<Candidate>>>,
}

impl Standard {
    /// One for each recipe. The dice are those that all the copies share.
    pub fn all(recipes: Vec<Recipe>, solver: &mut Solver, dice: &mut Dice) -> Vec<Self> {
        let mut dealer = Dealer::default();
        let standard = |recipe: Recipe| {
            let position = dealer.deal(&recipe, solver, dice).puzzle.position;
            Self {
                recipe,
                is_lost: solver.is_lost(&position),
                size: size(&position),
                seed: dice.roll(0..=u64::MAX),
                stock: vec![OnceLock::new(); STOCK],
            }
        };
        recipes.into_iter().map(standard).collect()
    }

    pub(super) fn pick(&self, solver: &mut Solver, dice: &mut Dice) -> &Candidate {
        let place = dice.index(STOCK);
        self.stock[place].get_or_init(|| {
            let dice = &mut Dice::new(self.seed.wrapping_add(place as u64));
            let drawn = Candidate::draw(&self.recipe, self.is_lost, solver, dice);
            Box::new(Candidate { distance: self.distance(&drawn.puzzle.position), ..drawn })
        })
    }

    /// How far a position is from this size, in whole fifths of it. Small sizes may differ by 2.
    fn distance(&self, position: &Position) -> u64 {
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

/// The sum of its sizes, or else its moves.
fn size(position: &Position) -> u64 {
    match position.sizes() {
        Some(numbers) => numbers.iter().fold(0, |sum, &number| sum.saturating_add(number)),
        None => position.moves().take(MOST_MOVES).count() as u64,
    }
}
