//! Text → a YAML tree → records of keys, each value with its place. Reading goes on after a fault.

mod diagnostic;
mod keys;
mod layout;
pub mod limits;
mod prose;
mod reader;
mod scalar;
mod schema;
pub mod traps;
mod tree;

pub use diagnostic::{Diagnostic, Severity, Span, has_error, put_in_order};
pub use keys::{AnyKey, Given, Key};
pub(crate) use reader::record;
pub use reader::{
    At, Filler, Keyword, List, ListOrLists, Notation, Pairs, Placed, Prose, Read, Reader, Replies,
    items, keyword, span_of,
};
pub use tree::{Node, Value, parse};
