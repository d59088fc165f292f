//! The marks on disk, which several terminals may add to at once.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use super::failure::{Done, Failure};
use super::input_file;
use super::output_file::Staged;
use crate::progress::Marks;

/// A mark takes less than a kilobyte.
const MAX_MEGABYTES: u64 = 256;
/// A terminal that was suspended while it held the lock must not hang the others.
const LOCK_TRIES: u32 = 2_000;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// The marks of all the files, each of which has to exist.
pub fn read_all(paths: &[PathBuf]) -> Done<Marks> {
    let mut marks = Marks::default();
    for path in paths {
        marks.merge(read(path)?);
    }
    Ok(marks)
}

fn read(path: &Path) -> Done<Marks> {
    let limit = MAX_MEGABYTES << 20;
    let bytes = input_file::read(path, limit).map_err(|error| Failure::unreadable(path, &error))?;
    let marks = if bytes.len() as u64 > limit {
        Err(format!("it is past the limit of {MAX_MEGABYTES} MB: give --marks another name"))
    } else {
        Marks::read(&bytes)
    };
    marks.map_err(|cause| {
        Failure::Bad(format!("`{}` is left as it is, because {cause}", path.display()))
    })
}

/// Only a file that is known not to exist counts as empty.
pub fn read_or_start(path: &Path) -> Done<Marks> {
    if matches!(path.try_exists(), Ok(false)) { Ok(Marks::default()) } else { read(path) }
}

/// Afterwards the file and `marks` each hold all that either did.
pub fn save(path: &Path, marks: &mut Marks) -> Done {
    let _lock = lock(path).map_err(|error| Failure::unwritable(path, &error))?;
    marks.merge(read_or_start(path)?);
    let path = Staged::new(path, marks.text().as_bytes())?.replace()?;
    // The file's name has to last too. Windows cannot open a folder, and needs no such step.
    let _ = File::open(path.parent().unwrap_or(&path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The marks file is replaced with each mark, so the lock is on a hidden file beside it.
fn lock(path: &Path) -> io::Result<File> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let name = path.file_name().unwrap_or_default().display();
    let path = path.with_file_name(format!(".{name}.lock"));
    // On a shared drive, another marker may own it.
    let file = File::create(&path).or_else(|error| File::open(&path).map_err(|_| error))?;
    for _ in 0..LOCK_TRIES {
        // Some shared drives have no locks.
        if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(file);
        }
        sleep(LOCK_PAUSE);
    }
    Err(io::Error::other("another `nimr mark` holds it, and may be suspended"))
}
