//! Where the reader has to guess, the student sees the guess before it can cost a try.
//!
//! Nothing here asks whether an answer is right, or asking back would be a free try. An author's
//! lines do not come this way: [`Task::read`] takes the guess.

use super::Task;
use crate::text::{Misread, Typed, with_dots};

/// What becomes of a student's line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// The line to hand in.
    Plain(String),
    /// The line to hand in if the student agrees, in plain notation.
    Guessed(String),
    /// The student has to say it in another way.
    Unclear(Misread),
}

impl Heard {
    pub fn as_typed(line: &str) -> Self {
        Self::Plain(with_dots(line))
    }

    /// The task's reading of a line that `is_loose`, unless that is just what was typed.
    pub fn doubting(task: &dyn Task, line: &str, is_loose: impl Fn(&Typed) -> bool) -> Self {
        let typed = Typed::new(line);
        let guess = is_loose(&typed).then(|| task.read(line).ok()).flatten();
        match guess.map(|answer| answer.to_string()) {
            Some(plain) if Typed::new(&plain).tokens() != typed.tokens() => Self::Guessed(plain),
            _ => Self::as_typed(line),
        }
    }
}
