//! Writing a file whole or not at all, and never over someone's lesson, journal, hand-in or marks.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use tempfile::NamedTempFile;

use super::failure::{Done, Failure};
use super::hand_ins::holds_hand_in;
use super::origin::LessonOrigin;
use crate::lesson::is_lesson_name;
use crate::progress::{HandIn, Marks};

/// A finished file that is not yet in its place. Dropping it leaves nothing behind.
pub struct Staged {
    file: NamedTempFile,
    path: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, content: &[u8]) -> Done<Self> {
        // Following a link keeps the link, and finds a lesson behind it.
        let target = if path.is_symlink() { fs::canonicalize(path).ok() } else { None };
        let target = target.unwrap_or_else(|| path.to_owned());
        let stage = || {
            if target.exists() && !target.is_file() {
                return Err(io::Error::other("it is a folder or a device"));
            }
            let path = std::path::absolute(&target)?;
            let folder = path.parent().unwrap_or(&path);
            fs::metadata(folder)?;
            let mut file =
                tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
            if let Ok(replaced) = fs::metadata(&path) {
                // Some shared drives have no modes to keep.
                let _ = file.as_file().set_permissions(replaced.permissions());
            }
            file.as_file_mut().write_all(content)?;
            file.as_file().sync_all().or_else(unless_unsupported)?;
            Ok(Self { file, path })
        };
        stage().map_err(|error| Failure::unwritable(path, &error))
    }

    /// Like [`Self::new`], for a file that may replace an earlier one.
    pub fn output(path: &Path, content: &[u8]) -> Done<Self> {
        let staged = Self::new(path, content)?;
        let is_journal =
            staged.path.extension().is_some_and(|ending| ending == "jsonl") && staged.path.exists();
        if is_lesson_name(path)
            || is_lesson_name(&staged.path)
            || is_journal
            || holds_lesson(&staged.path)
        {
            let path = path.display();
            let kind = if is_journal { "journal" } else { "lesson" };
            return Err(Failure::Bad(format!(
                "`{path}` looks like a {kind}, which is never written over: choose another name"
            )));
        }
        let old = fs::read(&staged.path).unwrap_or_default();
        if Marks::are_in(&old) {
            return Err(Failure::Bad(format!(
                "`{}` holds marks, which are never written over: choose another name",
                path.display()
            )));
        }
        if let Some(cause) = loss_of_hand_in(&old, content) {
            return Err(Failure::Bad(format!("`{}` {cause}: choose another name", path.display())));
        }
        Ok(staged)
    }

    /// Puts the file in its place, and returns its full path.
    pub fn replace(self) -> Done<PathBuf> {
        let Self { file, path } = self;
        file.persist(&path).map_err(|failed| Failure::unwritable(&path, &failed.error))?;
        Ok(path)
    }

    pub fn create(self) -> Done {
        let Self { file, path } = self;
        file.persist_noclobber(&path)
            .map(drop)
            .map_err(|failed| Failure::unwritable(&path, &failed.error))
    }
}

/// What would be lost if `new` were written over `old`.
pub fn loss_of_hand_in(old: &[u8], new: &[u8]) -> Option<String> {
    if !holds_hand_in(old) {
        return None;
    }
    let (Ok(old), Ok(new)) = (HandIn::read(old), HandIn::read(new)) else {
        return Some("is a hand-in, which is never written over".to_owned());
    };
    if !new.student().may_be(&old.student()) {
        return Some(format!("is the hand-in of {}, and is not written over", old.student()));
    }
    let cause = "is a hand-in with work that this progress lacks, and is not written over";
    (!new.holds_work_of(&old)).then(|| cause.to_owned())
}

/// A lesson runs under any name, so the content counts too.
fn holds_lesson(path: &Path) -> bool {
    let bytes = LessonOrigin::File(path.to_owned()).read().unwrap_or_default();
    let (text, ..) = UTF_8.decode(&bytes);
    let is_schema = text.contains("\"$schema\":") && text.contains("\"definitions\":");
    let is_ours = text.starts_with('<') || is_schema;
    let is_steps = |line: &str| line.trim_start().to_lowercase().starts_with("steps:");
    !is_ours && (text.split(['\n', '\r']).any(is_steps) || text.contains("\"steps\":"))
}

/// Some shared drives cannot sync. Any other error means that the content may be lost.
fn unless_unsupported(error: io::Error) -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        if matches!(Errno::from_io_error(&error), Some(Errno::NOTSUP | Errno::NOTTY)) {
            return Ok(());
        }
    }
    match error.kind() {
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    #[test]
    fn only_a_sync_that_is_not_supported_is_passed_over() {
        let passes = |errno: Errno| super::unless_unsupported(errno.into()).is_ok();
        assert!([Errno::NOTSUP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS].into_iter().all(passes));
        assert!(![Errno::IO, Errno::NOSPC].into_iter().any(passes));
    }
}
