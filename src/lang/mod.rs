//! The one small language of rules, families, claims and students' patterns.
//!
//! Text → lexemes → an [`Expr`] → a [`Number`], [`Condition`] or [`Clauses`] whose names are slots
//! of a [`Frame`].

mod arithmetic;
mod compile;
mod eval;
mod fault;
mod lexer;
mod limits;
pub mod parser;
pub mod pattern;
mod print;
mod syntax;

pub use compile::Scope;
pub use eval::{Clauses, Condition, Frame, Number, Sweep, Worked};
pub use fault::{Fault, Span};
pub use lexer::{Lexeme, Lexemes};
pub use syntax::{ClauseSyntax, Comparison, Expr, Form, Operator};

#[cfg(test)]
mod tests;
