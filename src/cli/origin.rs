//! Where a lesson comes from: the binary, a file or a folder. Each is read only when it is needed.

use std::borrow::Cow;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::input_file;
use crate::lesson::{BuiltIn, MAX_BYTES, course_order, default_id, is_lesson_name};

#[derive(Clone, Debug, PartialEq)]
pub enum LessonOrigin {
    BuiltIn(BuiltIn),
    File(PathBuf),
}

impl LessonOrigin {
    pub fn built_in_course() -> Vec<Self> {
        BuiltIn::course().into_iter().map(Self::BuiltIn).collect()
    }

    pub fn in_folder(folder: &Path) -> io::Result<Vec<Self>> {
        let mut paths =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| is_lesson_name(path) && !is_hidden(path) && !path.is_dir());
        paths.sort_by(|a, b| course_order(a, b));
        Ok(paths.into_iter().map(Self::File).collect())
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self, Self::BuiltIn(_))
    }

    /// Reading a pipe or a device may never end.
    pub fn is_pipe_or_device(&self) -> bool {
        matches!(self, Self::File(path) if path.metadata().is_ok_and(|found| !found.is_file()))
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::BuiltIn(lesson) => lesson.path(),
            Self::File(path) => path,
        }
    }

    pub fn default_id(&self) -> String {
        default_id(self.path())
    }

    /// Enough bytes to tell whether the file is within the limit, even in UTF-16.
    pub fn read(&self) -> io::Result<Cow<'static, [u8]>> {
        match self {
            Self::BuiltIn(lesson) => Ok(lesson.bytes().into()),
            Self::File(path) => Ok(input_file::read(path, 2 * MAX_BYTES as u64 + 3)?.into()),
        }
    }
}

/// Editors and macOS leave hidden copies, such as `._a.yaml`, beside a file.
fn is_hidden(path: &Path) -> bool {
    path.file_name().unwrap_or_default().to_string_lossy().starts_with(['.', '~'])
}
