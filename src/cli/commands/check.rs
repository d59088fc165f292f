//! `nimr check`.

use std::path::PathBuf;

use crate::cli::library::{Selection, unreadable};
use crate::cli::{App, Done, Failure};
use crate::lesson::Severity;
use crate::view::counted;

/// Prove lessons right, or show every fault
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimr check week1.yaml\n  nimr check course --json")]
pub struct Check {
    /// Lesson files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print each fault as one line of JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, App { terminal, solver, .. }: &mut App) -> Done {
        let (mut lessons, mut errors, mut warnings) = (0, 0, 0);
        for path in &self.paths {
            let selection = Selection::at(path)
                .or_else(|error| Selection::named(Some(path)).map_err(|_| error));
            let (loaded, faults) = match selection {
                Ok(selection) => selection.check(solver),
                Err(error) => (Vec::new(), vec![unreadable(path, &error)]),
            };
            lessons += loaded.len();
            for fault in &faults {
                *(if fault.severity == Severity::Error { &mut errors } else { &mut warnings }) += 1;
                match self.json {
                    true => terminal.print_json(fault)?,
                    false => terminal.diagnose(fault),
                }
            }
        }
        if !self.json {
            let faults =
                format!("{} and {}", counted(errors, "error"), counted(warnings, "warning"));
            terminal.tell(&match (errors, warnings) {
                (0, 0) => format!("{} proved right.", counted(lessons, "lesson")),
                (0, _) => format!(
                    "{} proved right, with {}.",
                    counted(lessons, "lesson"),
                    counted(warnings, "warning")
                ),
                _ => format!("Found {faults}. A lesson with an error does not run."),
            })?;
        }
        if errors == 0 { Ok(()) } else { Err(Failure::Shown) }
    }
}
