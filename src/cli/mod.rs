//! The command line: one file a command, and the terminal, the clock and the environment.

mod app;
mod args;
mod asking;
mod class;
mod commands;
mod course_name;
mod editor;
mod editor_page;
mod enrolment;
mod essay;
mod failure;
mod feedback;
mod hand_ins;
mod input;
mod input_file;
mod interrupt;
mod journal_file;
mod keyboard;
mod library;
mod marking;
mod marks_file;
mod menu;
mod modes;
mod origin;
mod output_file;
mod own_games;
mod pager;
mod pictures;
mod scorm;
mod skill_names;
mod store;
mod terminal;
mod text_box;
mod viewport;
mod writing;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use app::App;
use commands::Args;
use failure::Failure;

/// Runs the `nimr` command with the arguments of this process.
pub fn run() -> ExitCode {
    let matches = Args::command().color(args::color_of_help()).try_get_matches_from(args::words());
    let args = match matches.and_then(|matches| Args::from_arg_matches(&matches)) {
        Ok(args) => args,
        Err(error) => return args::explain(&error),
    };
    let mut app = App::new(&args.options);
    // With no prompt to tidy up after, signals stay as they were inherited, as `nohup` needs.
    if app.terminal.is_interactive {
        interrupt::install();
    }
    let Err(failure) = commands::dispatch(args.command, &mut app) else {
        return ExitCode::SUCCESS;
    };
    match &failure {
        Failure::Bad(message) | Failure::Usage(message) => app.terminal.error(message),
        Failure::Interrupted if app.terminal.is_interactive => interrupt::pass_on(),
        _ => {}
    }
    failure.status()
}
