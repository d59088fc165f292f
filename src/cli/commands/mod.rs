//! One file a command. Each has the command's arguments, its help and its `run`.

pub mod check;
pub mod completions;
mod copies;
mod games;
mod home;
pub mod learn;
pub mod list;
mod mark;
pub mod new;
pub mod play;
pub mod progress;
mod publish;
pub mod quiz;
pub mod report;
pub mod schema;
pub mod solve;
pub mod table;
pub mod worksheet;

use clap::{CommandFactory, Parser, Subcommand};

use super::app::App;
use super::args::GlobalOptions;
use super::failure::Done;

const EXAMPLES: &str = "Examples:
  nimr                           start the course, or go on with it
  nimr quiz                      practise what you are weakest in
  nimr play marienbad            play a game
  nimr solve nim 3 4 5           see who wins, how and why
  nimr new week1.yaml            write a lesson of your own
  nimr publish -o course.html    the course as one web page

Progress is kept in the folder NIMR_HOME, or else in your data folder.";

/// A tutor for Nimr (Northcott's game), Nim and their relatives
#[derive(Parser)]
#[command(name = "nimr", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: GlobalOptions,
}

#[derive(Subcommand)]
pub enum Command {
    Learn(learn::LearnArgs),
    List(list::ListArgs),
    Quiz(quiz::QuizArgs),
    Play(play::PlayArgs),
    Solve(solve::SolveArgs),
    Table(table::TableArgs),
    Games(games::GamesArgs),
    Progress(progress::ProgressArgs),
    New(new::NewArgs),
    Check(check::CheckArgs),
    Worksheet(worksheet::WorksheetArgs),
    Publish(publish::PublishArgs),
    Mark(mark::MarkArgs),
    Report(report::ReportArgs),
    Schema(schema::SchemaArgs),
    Completions(completions::CompletionsArgs),
}

pub fn dispatch(command: Option<Command>, app: &mut App) -> Done {
    match command {
        None => home::run(app),
        Some(Command::Learn(args)) => args.run(app).map(drop),
        Some(Command::List(args)) => args.run(app),
        Some(Command::Quiz(args)) => args.run(app).map(drop),
        Some(Command::Play(args)) => args.run(app).map(drop),
        Some(Command::Solve(args)) => args.run(app),
        Some(Command::Table(args)) => args.run(app),
        Some(Command::Games(args)) => args.run(app),
        Some(Command::Progress(args)) => args.run(app),
        Some(Command::New(args)) => args.run(app),
        Some(Command::Check(args)) => args.run(app),
        Some(Command::Worksheet(args)) => args.run(app),
        Some(Command::Publish(args)) => args.run(app),
        Some(Command::Mark(args)) => args.run(app),
        Some(Command::Report(args)) => args.run(app),
        Some(Command::Schema(args)) => args.run(app),
        Some(Command::Completions(args)) => args.run(Args::command(), app),
    }
}
