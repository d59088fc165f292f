//! A terminal tutor for Nimr (Northcott's game), Nim and their relatives, and its exact solver.
//!
//! Positions and moves are written as on the command line:
//!
//! ```
//! use nimr::{Outcome, Position, Solver};
//!
//! let mut solver = Solver::new();
//! let position: Position = "nim 1 2 4".parse()?;
//! assert_eq!(solver.outcome(&position), Outcome::Won);
//!
//! let wins = solver.winning_moves(&position, 10);
//! assert_eq!(wins, [position.read_move("take 1 from C")?]);
//!
//! let next = position.play(&wins[0])?;
//! assert_eq!(next.to_string(), "nim 1 2 3");
//! assert_eq!(solver.outcome(&next), Outcome::Lost);
//! # Ok::<(), nimr::Error>(())
//! ```

// The browser's player leaves out `cli`, and so has no use for much that is here for it.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

// Each module uses only those above it. The blank lines keep rustfmt from sorting them.
// What `internals` takes from some of them is no public API, and needs no docs for its users.
mod theory;

#[allow(missing_docs)]
mod text;

mod yaml;

mod lang;

#[allow(missing_docs)]
mod page;

// Only the examples in `internals` see these from outside.
#[allow(missing_docs)]
mod game;

#[allow(missing_docs)]
mod tutor;

#[allow(missing_docs)]
mod questions;

mod quiz;

#[allow(missing_docs)]
mod games;

mod lesson;

mod progress;

mod runner;

mod view;

// Outside a browser, only `publish` uses a part of it.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
mod web;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

mod api;

pub use api::{Error, GameResult, Move, Outcome, Position, Solver};
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;

/// What the examples on the crate's own traits need. It is no part of the public API, and changes
/// with any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::game::{Ruleset, Side, Solver};

    /// For the example of a kind of question.
    pub mod questions {
        pub use crate::game::Solver;
        pub use crate::games::Catalogue;
        pub use crate::page::{Block, Styled};
        pub use crate::questions::{Checks, Diagnose, Draft, Kind, Posed};
        pub use crate::text::Misread;
        pub use crate::tutor::{Answer, Hint, Label, Setting, Solution, Task, Verdict, prose};
    }
}

#[cfg(test)]
mod tests;
