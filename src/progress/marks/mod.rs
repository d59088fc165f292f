//! The marks that an instructor gives to written answers.

mod answer;
mod file;
mod mark;
mod standing;

pub use answer::WrittenAnswer;
pub use file::Marks;
pub use mark::{Mark, Tick};
pub use standing::{MarkState, Standing};
