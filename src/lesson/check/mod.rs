//! A lesson is compiled once, and then instantiated for each student, which holds its steps
//! against the solver. Every check runs, whatever the others have found.

mod checker;
mod claim;
mod compile;
mod coverage;
mod family;
mod games;
mod homework;
mod identity;
mod instantiate;
mod markdown;
mod mistakes;
mod placeholder;
mod points;
mod practice;
mod question;
mod step;
mod template;
mod variants;
mod vary;

pub use compile::{CompiledLesson, check_games};
pub use coverage::Coverage;
pub use family::with_n;
pub use instantiate::Instance;
pub use variants::ProvedVariants;

/// Both halves at once.
#[cfg(test)]
pub fn check(bytes: &[u8], default_id: &str, solver: &mut crate::game::Solver) -> Instance {
    CompiledLesson::compile(bytes, default_id).instantiate(0, solver)
}
