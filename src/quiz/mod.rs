//! Skills, and generators of questions that practise them.

mod dealer;
mod fairness;
mod generator;
mod heaps;
mod like;
mod nimbi;
mod nimr;
mod skill;
mod towers;

pub use dealer::{Dealer, Item, Recipe, Source, shared_quiz, shared_recipes};
pub use generator::TOP_LEVEL;
pub use skill::Skill;

#[cfg(test)]
mod tests;
