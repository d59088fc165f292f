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
pub use event::{Cause, Ending, Event, Notice, Slip, Summary};
pub use lesson::LessonRun;
pub use play::{GameSetUp, Playable, SetUpError};

pub use quiz::{QuizLength, QuizSetUp};
pub use session::{JournalKeeper, MAX_LINE, Session, is_command};

pub use crate::tutor::{Player, Scene};

#[cfg(test)]
pub use {lesson::Start, play::PlayRun, quiz::Plan, quiz::QuizRun};
