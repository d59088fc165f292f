//! `nimr new`.

use std::fs;
use std::path::PathBuf;

use crate::cli::app::App;
use crate::cli::failure::{Done, Failure};
use crate::cli::library::unknown_lesson;
use crate::cli::output_file::Staged;
use crate::lesson::{BuiltIn, is_lesson_name};

pub const TEMPLATE: &str = include_str!("new.yaml");

/// Write a commented lesson that runs as it is
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  nimr new week1.yaml\n  nimr new course/02-nim.yaml --from nim"
)]
pub struct NewArgs {
    /// The file to write; it must not exist yet
    path: PathBuf,
    /// Copy this built-in lesson instead
    #[arg(long, value_name = "LESSON")]
    from: Option<String>,
}

impl NewArgs {
    pub fn run(self, App { terminal, .. }: &mut App) -> Done {
        let content = match &self.from {
            Some(id) => BuiltIn::named(id).ok_or_else(|| unknown_lesson(id))?.bytes(),
            None => TEMPLATE.as_bytes(),
        };
        let path = &self.path;
        let shown = path.display();
        if path.symlink_metadata().is_ok() {
            return Err(Failure::Bad(format!(
                "`{shown}` already exists, and is never written over: choose another name"
            )));
        }
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(|error| Failure::unwritable(path, &error))?;
        }
        Staged::new(path, content)?.create()?;
        if !is_lesson_name(path) {
            terminal
                .warn("a course takes only the files of its folder that end in `.yaml` or `.yml`");
        }
        let quoted = if shown.to_string().contains(' ') {
            format!("\"{shown}\"")
        } else {
            shown.to_string()
        };
        terminal.tell(&format!("Wrote {shown}. Edit it, and then:"))?;
        terminal.tell(&format!("  nimr check {quoted}"))?;
        terminal.tell(&format!("  nimr learn {quoted} --preview"))
    }
}
