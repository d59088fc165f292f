//! Marking written answers: in a terminal, through a pipe, or on a page.

mod command;
mod page;
mod round;
mod screen;

pub use page::page;
pub use round::Round;
