//! `--lesson`, which lends a command the games that a lesson defines.

use std::path::PathBuf;

use super::failure::{Done, Failure};
use super::library::Selection;
use super::terminal::Terminal;
use crate::game::PositionError;
use crate::games::Catalogue;
use crate::lesson::{Diagnostic, check_games};
use crate::view::Located;
use crate::yaml::has_error;

#[derive(clap::Args, Default)]
pub struct LessonOption {
    /// Also know the games that this lesson defines
    #[arg(long, value_name = "FILE")]
    lesson: Option<PathBuf>,
}

#[derive(Default)]
pub struct OwnGames {
    pub catalogue: Catalogue,
    /// Whether they are those of a homework that does not allow free play.
    pub forbids_play: bool,
    file: String,
    source: String,
}

impl LessonOption {
    /// The steps are not checked, because these commands help an author to mend them.
    pub fn load(&self, terminal: &Terminal) -> Done<OwnGames> {
        let Some(path) = &self.lesson else { return Ok(OwnGames::default()) };
        let selection = Selection::at(path).or_else(|_| Selection::named(Some(path)))?;
        let file = path.display().to_string();
        if selection.is_course {
            return Err(Failure::Bad(format!(
                "`{file}` is a folder: give --lesson the one file that defines the game"
            )));
        }
        let bytes =
            selection.origins[0].read().map_err(|error| Failure::unreadable(path, &error))?;
        let compiled = check_games(&bytes);
        let faults = Located::all(&file, &compiled.source, &compiled.diagnostics);
        faults.iter().for_each(|fault| terminal.diagnose(fault));
        if has_error(&compiled.diagnostics) {
            return Err(Failure::Shown);
        }
        let forbids_play = compiled.forbids_play();
        Ok(OwnGames { catalogue: compiled.catalogue, forbids_play, file, source: compiled.source })
    }
}

impl OwnGames {
    /// Shows a fault of a rule in its place.
    pub fn failure(&self, error: PositionError, terminal: &Terminal) -> Failure {
        let Some(span) = &error.origin else { return error.into() };
        let diagnostic = Diagnostic::error(span, error.cause, error.fix);
        let faults = Located::all(&self.file, &self.source, &[diagnostic]);
        faults.iter().for_each(|fault| terminal.diagnose(fault));
        Failure::Shown
    }
}
