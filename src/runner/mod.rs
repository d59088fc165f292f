//! A lesson, quiz or game as a state machine: a line goes in, and events come out.
//!
//! Nothing here does I/O, so a terminal, a pipe and a test drive the same machine.

mod activity;
mod attempt;
mod bout;
mod card;
mod event;
mod hand_in;
mod lesson;
mod open_board;
mod overview;
mod play;
mod playable;
mod quiz;
mod review;
mod sandbox;
mod seed;
mod session;
mod stepper;

pub use activity::{Activity, Pause, Prompt, Writing};
pub use event::{Cause, Ending, Event, Notice, Slip, Summary};
pub use hand_in::hand_in;
pub use lesson::{LessonRun, SheetRun};
pub use open_board::{OpenBoard, OpenGames, Switchboard};
pub use overview::{Overview, OverviewRow, QuestionState, Stakes};
pub use play::{GameSetUp, SetUpError};
pub use playable::{Opening, Playable};
pub use quiz::{QuizLength, QuizOpening, QuizSetUp};
pub use seed::lesson_seed;
pub use session::{JournalKeeper, MAX_LINE, Session, is_command};
pub use stepper::PlaceInLine;

pub use crate::tutor::{Player, Scene};

#[cfg(test)]
pub use {lesson::Start, play::PlayRun};
