//! The built-in course, and what a file's name says about its lesson.

use std::cmp::Ordering;
use std::path::Path;

use include_dir::{Dir, File, include_dir};
use unicode_normalization::UnicodeNormalization;

use crate::text::normalise;

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// A lesson in the binary, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BuiltIn(&'static File<'static>);

impl BuiltIn {
    pub fn course() -> Vec<Self> {
        let mut lessons: Vec<Self> = LESSONS.files().map(Self).collect();
        lessons.sort_by(|a, b| course_order(a.path(), b.path()));
        lessons
    }

    pub fn named(id: &str) -> Option<Self> {
        let id = normalise(id);
        LESSONS.files().map(Self).find(|lesson| lesson.id() == id)
    }

    pub fn id(&self) -> String {
        default_id(self.path())
    }

    pub fn path(&self) -> &'static Path {
        self.0.path()
    }

    pub fn bytes(&self) -> &'static [u8] {
        self.0.contents()
    }
}

/// The file's name without a leading number: `02-kissing.yaml` is `kissing`.
pub fn default_id(path: &Path) -> String {
    let stem: String = path.file_stem().unwrap_or_default().to_string_lossy().nfc().collect();
    let after_number = stem.trim_start_matches(|c: char| c.is_ascii_digit());
    match after_number.trim_start_matches(['-', '_', '.', ' ']) {
        bare if bare.is_empty() || bare == after_number || after_number == stem => stem.clone(),
        bare => bare.to_owned(),
    }
}

pub fn is_lesson_name(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
}

/// The natural order of file names: `week2`, `Week03`, `week10`.
pub fn course_order(a: &Path, b: &Path) -> Ordering {
    natord::compare_ignore_case(&sort_name(a), &sort_name(b)).then(a.cmp(b))
}

/// The name without zeros before its numbers, which `natord` would read as fractions.
fn sort_name(path: &Path) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut name = String::new();
    for c in path.file_name().unwrap_or_default().to_string_lossy().chars() {
        if is_digit(c) && name.strip_suffix('0').is_some_and(|start| !start.ends_with(is_digit)) {
            name.pop();
        }
        name.push(c);
    }
    name
}
