//! Skills, and generators of questions that practise them.

mod dealer;
mod fairness;
mod generator;
mod heaps;
mod like;
mod nimbi;
mod nimr;
mod recipe;
mod skill;
mod towers;

pub use dealer::{Dealer, Item, shared_quiz};
pub use generator::TOP_LEVEL;
pub use recipe::{Recipe, Source, shared_recipes};
pub use skill::Skill;

#[cfg(test)]
mod tests;
