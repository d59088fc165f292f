//! A game as its author wrote it, compiled once.

mod cells;
mod definition;
mod ending;
mod file;
mod grid;
mod list_rule;
mod name;
mod owners;
mod rule;
mod shape;
mod source;
mod strategy;
mod symmetry;
mod syntax;
mod words;

pub use definition::{Definition, Picture};
pub use file::GameFile;
pub use grid::{Change, Grid, Images, Stencil, Symmetry};
pub use rule::{Leaves, Matched, Rule, Visitor, Workspace};
pub use shape::{BLANK, MAX_CELLS, Shape};
pub use source::SourceText;
pub use strategy::{Evidence, Strategy};
pub use words::parts_in_words;
