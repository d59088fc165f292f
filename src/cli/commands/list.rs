//! `nimr list`.

use std::path::PathBuf;

use crate::cli::app::App;
use crate::cli::failure::{Done, Failure};
use crate::cli::library::Selection;

/// List lessons in course order, with their status
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimr list\n  nimr list course --json")]
pub struct ListArgs {
    /// A folder of lesson files [default: the built-in course]
    folder: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl ListArgs {
    pub fn run(self, app: &mut App) -> Done {
        let selection = match &self.folder {
            Some(folder) => {
                Selection::at(folder).map_err(|error| Failure::unreadable(folder, &error))?
            }
            None => Selection::named(None)?,
        };
        let lessons = selection.load(app)?;
        let progress = app.store.read()?;
        let lines: Vec<_> = lessons.iter().map(|lesson| lesson.line(progress)).collect();
        if self.json {
            return lines.iter().try_for_each(|line| app.terminal.print_json(line));
        }
        app.terminal.print(&app.terminal.renderer().course(&lines))
    }
}
