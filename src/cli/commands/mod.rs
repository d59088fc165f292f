//! One file a command. Each has the command's arguments, its help and its `run`.

pub mod check;
pub mod completions;
mod home;
pub mod learn;
pub mod list;
pub mod new;
pub mod play;
pub mod progress;
pub mod quiz;
pub mod report;
pub mod schema;
pub mod solve;
pub mod table;
pub mod worksheet;

use super::args::Command;
use super::{App, Done};

pub fn dispatch(command: Option<Command>, app: &mut App) -> Done {
    match command {
        None => home::run(app),
        Some(Command::Learn(it)) => it.run(app).map(drop),
        Some(Command::List(it)) => it.run(app),
        Some(Command::Quiz(it)) => it.run(app).map(drop),
        Some(Command::Play(it)) => it.run(app).map(drop),
        Some(Command::Solve(it)) => it.run(app),
        Some(Command::Table(it)) => it.run(app),
        Some(Command::Progress(it)) => it.run(app),
        Some(Command::New(it)) => it.run(app),
        Some(Command::Check(it)) => it.run(app),
        Some(Command::Worksheet(it)) => it.run(app),
        Some(Command::Report(it)) => it.run(app),
        Some(Command::Schema(it)) => it.run(app),
        Some(Command::Completions(it)) => it.run(app),
    }
}
