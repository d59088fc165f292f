//! Skills, and fair dealing of questions that practise them, for any game.

mod candidate;
mod dealer;
mod even;
mod fairness;
mod recipe;
mod skill;

pub use dealer::{Dealer, Item, shared_quiz};
pub use even::Standard;
pub use recipe::{Pool, Practice, Recipe, Source, shared_recipes};
pub use skill::{Generator, Skill, TOP_LEVEL, is_hard_to_guess, needs_binary, sizes};
