//! Skills, and fair dealing of questions that practise them, for any game.

mod candidate;
mod dealer;
mod even;
mod fairness;
mod recipe;
mod skill;
mod topic;

pub use dealer::{Dealer, Item};
pub use even::Standard;
pub use recipe::{Pool, Practice, Recipe, Source};
pub use skill::{Generator, Skill, TOP_LEVEL, is_hard_to_guess, needs_binary, sizes};
pub use topic::{OwnSkill, Topic, shared_quiz, shared_recipes};
