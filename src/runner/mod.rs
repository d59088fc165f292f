//! A lesson, quiz or game as a state machine: a line goes in, and events come out.
//!
//! Nothing here does I/O, so a terminal, a pipe and a test drive the same machine.

mod activity;
mod attempt;
mod bout;
mod card;
mod event;
mod lesson;
mod play;
mod quiz;
mod sandbox;
mod session;

pub use activity::{Activity, Pause, Prompt};
pub use event::{Ending, Event, Notice, Slip, Summary};
pub use lesson::{LessonRun, Start};
pub use play::{PlayRun, SetUp};
#[cfg(test)]
pub use quiz::Plan;
pub use quiz::QuizRun;
pub use session::{MAX_LINE, Session, is_command};

pub use crate::tutor::{Player, Scene};
