//! Where lessons come from: the binary, a file or a folder. Each is read only when it is needed.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use unicode_normalization::UnicodeNormalization;

use super::MAX_BYTES;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// One lesson, not yet read.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    BuiltIn(&'static include_dir::File<'static>),
    File(PathBuf),
}

/// Lessons in the natural order of their file names.
pub struct Course(pub Vec<Origin>);

impl Course {
    pub fn built_in() -> Self {
        Self::sorted(BUILT_IN.files().map(Origin::BuiltIn).collect())
    }

    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        let mut paths =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        // Editors and macOS leave hidden copies, such as `._a.yaml`, beside a file.
        let is_hidden = |path: &Path| file_name(path).starts_with(['.', '~']);
        paths.retain(|path| is_lesson_name(path) && !is_hidden(path) && !path.is_dir());
        Ok(Self::sorted(paths.into_iter().map(Origin::File).collect()))
    }

    fn sorted(mut lessons: Vec<Origin>) -> Self {
        lessons.sort_by(|a, b| {
            let by_name = natord::compare_ignore_case(&sort_name(a.path()), &sort_name(b.path()));
            by_name.then(a.path().cmp(b.path()))
        });
        Self(lessons)
    }
}

impl Origin {
    pub fn built_in(id: &str) -> Option<Self> {
        let id = crate::games::notation::normalise(id);
        Course::built_in().0.into_iter().find(|origin| origin.default_id() == id)
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self, Self::BuiltIn(_))
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::BuiltIn(file) => file.path(),
            Self::File(path) => path,
        }
    }

    /// The file's name without a leading number: `02-kissing.yaml` is `kissing`.
    pub fn default_id(&self) -> String {
        let stem: String =
            self.path().file_stem().unwrap_or_default().to_string_lossy().nfc().collect();
        let after_number = stem.trim_start_matches(|c: char| c.is_ascii_digit());
        match after_number.trim_start_matches(['-', '_', '.', ' ']) {
            bare if bare.is_empty() || bare == after_number || after_number == stem => stem.clone(),
            bare => bare.to_owned(),
        }
    }

    /// Enough bytes to tell whether the file is within the limit, even in UTF-16.
    pub fn read(&self) -> io::Result<Cow<'static, [u8]>> {
        match self {
            Self::BuiltIn(file) => Ok(file.contents().into()),
            Self::File(path) => {
                let mut bytes = Vec::new();
                File::open(path)?.take(2 * MAX_BYTES as u64 + 4).read_to_end(&mut bytes)?;
                Ok(bytes.into())
            }
        }
    }
}

pub fn is_lesson_name(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
}

fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// The name without zeros before its number, which `natord` would read as a fraction.
fn sort_name(path: &Path) -> String {
    let name = file_name(path);
    let bare = name.trim_start_matches('0');
    let is_zero = bare.len() < name.len() && !bare.starts_with(|c: char| c.is_ascii_digit());
    format!("{}{bare}", if is_zero { "0" } else { "" })
}
