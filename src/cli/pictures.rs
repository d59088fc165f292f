//! Reading the file of a picture that a lesson names.

use std::path::Path;

use super::failure::in_words;
use super::input_file;
use crate::view::{PictureFault, Pictures};

/// A lesson may come from anybody, so no link leads out of its folder.
pub fn read(lesson_file: &Path, path: &str) -> Result<Vec<u8>, PictureFault> {
    let refuse = |cause: &str| Err((cause.to_owned(), Pictures::COPY_IT));
    let folder = lesson_file.with_file_name(".").canonicalize().map_err(unreadable)?;
    let found = folder.join(path).canonicalize().map_err(unreadable)?;
    if !found.starts_with(&folder) {
        return refuse("is a link to a file outside the course's folder");
    }
    if !found.is_file() {
        return refuse("is not a file");
    }
    input_file::read(&found, Pictures::MAX_BYTES as u64).map_err(unreadable)
}

fn unreadable(error: std::io::Error) -> PictureFault {
    let cause = format!("cannot be read, because {}", in_words(&error));
    (cause, "write its path from the lesson's folder, with `/` between the names")
}
