//! `nimr report`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::cli::failure::{CHECK_PATH, in_words};
use crate::cli::library::Selection;
use crate::cli::{App, Done, Failure};
use crate::progress::{ClassReport, HandIn};
use crate::view::csv;

/// Years of daily work make a hand-in of a few megabytes.
const MAX_MEGABYTES: u64 = 64;
const EXAMPLES: &str = "Examples:
  nimr report hand-ins
  nimr report hand-ins/*.json --lesson week1.yaml --csv > grades.csv";

/// Give an overview of a class, from handed-in files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Report {
    /// Files from `nimr progress --export`, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Report on the questions of this lesson or folder only
    #[arg(long, value_name = "PATH")]
    lesson: Option<PathBuf>,
    /// Print CSV, with one row a student and lesson
    #[arg(long)]
    csv: bool,
}

impl Report {
    pub fn run(self, app: &mut App) -> Done {
        let mut report = ClassReport::default();
        if let Some(name) = &self.lesson {
            for loaded in Selection::named(Some(name))?.load(app)? {
                report.assign(loaded.key, &loaded.lesson);
            }
        }
        let mut result = Ok(());
        for path in self.files.iter().flat_map(|path| files_at(path)) {
            match read(&path) {
                Ok(hand_in) => report.add(hand_in),
                Err(message) => {
                    app.terminal
                        .error(&format!("`{}` is left out, because {message}", path.display()));
                    result = Err(Failure::Shown);
                }
            }
        }
        if self.csv && self.lesson.is_none() {
            report.idle_students().for_each(|name| {
                app.terminal.warn(&format!("{name} has begun no lesson, and has no row"))
            });
        }
        match self.csv {
            true => app.terminal.write(&csv(&report).map_err(io::Error::from)?)?,
            false => app.terminal.print(&app.terminal.theme().report(&report))?,
        }
        result
    }
}

/// The files in a folder and its subfolders, whatever they are called. Any other path stands for
/// itself.
fn files_at(path: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    // A link to a folder is not followed, as it could lead round in a circle.
    let inside = |entry: fs::DirEntry| match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
        true => files_at(&entry.path()),
        false => vec![entry.path()],
    };
    let mut files: Vec<PathBuf> = visible.flat_map(inside).collect();
    files.sort();
    if files.is_empty() { vec![path.to_owned()] } else { files }
}

fn read(path: &Path) -> Result<HandIn, String> {
    if path.is_dir() {
        return Err(format!("it holds no file: {CHECK_PATH}"));
    }
    let (mut bytes, limit) = (Vec::new(), MAX_MEGABYTES << 20);
    match File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
        Ok(size) if size as u64 > limit => {
            Err(format!("it is past the limit of {MAX_MEGABYTES} MB: {CHECK_PATH}"))
        }
        Ok(_) => HandIn::read(&bytes),
        Err(error) => Err(format!("{}: {CHECK_PATH}", in_words(&error))),
    }
}
