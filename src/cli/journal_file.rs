//! The journal on disk, which several terminals may use at once.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

/// A terminal that was suspended while it held the lock must not hang the others.
const LOCK_TRIES: u32 = 1_000;
const LOCK_PAUSE: Duration = Duration::from_millis(2);
/// How many times to wait that long where a lock is mandatory, as on Windows and SMB.
const ROUNDS: u32 = 15;

/// All but the first `start` bytes. Only a journal that is known not to exist counts as empty.
pub fn read(path: &Path, start: usize) -> io::Result<Vec<u8>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        Ok(found) if !found.is_file() => {
            return Err(io::Error::other("it is a folder or a device"));
        }
        found => _ = found?,
    }
    with_lock(&File::open(path)?, File::try_lock_shared, |mut file| {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(start as u64))?;
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    })
}

/// The lines are on the disk when this returns.
pub fn append(path: &Path, lines: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    let is_new = file.metadata()?.len() == 0;
    with_lock(&file, File::try_lock, |mut file| {
        // A torn last line would take the first of these with it.
        let is_torn = last_byte(file)?.is_some_and(|byte| byte != b'\n');
        let lead = if is_torn { "\n" } else { "" };
        file.write_all(format!("{lead}{lines}").as_bytes())
    })?;
    // Other terminals need not wait for the disk.
    let _ = file.unlock();
    if is_new {
        // The file's name has to last too. Windows cannot open a folder, and needs no such step.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    file.sync_data()
}

/// Where no lock can be had, the work is tried without one. If it then fails, the lock that
/// someone else holds is mandatory, and the wait goes on.
fn with_lock<T>(
    file: &File,
    try_lock: impl Fn(&File) -> Result<(), TryLockError>,
    mut work: impl FnMut(&File) -> io::Result<T>,
) -> io::Result<T> {
    for tries in 1..LOCK_TRIES * ROUNDS {
        if !matches!(try_lock(file), Err(TryLockError::WouldBlock)) {
            break;
        }
        if tries.is_multiple_of(LOCK_TRIES)
            && let Ok(result) = work(file)
        {
            return Ok(result);
        }
        sleep(LOCK_PAUSE);
    }
    work(file)
}

fn last_byte(mut file: &File) -> io::Result<Option<u8>> {
    if file.metadata()?.len() == 0 {
        return Ok(None);
    }
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(Some(last[0]))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_torn_line_is_ended_before_the_next() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("journal.jsonl");
        for lines in ["whole\n", "to", "next\n"] {
            append(&path, lines).unwrap();
        }
        assert_eq!(read(&path, "whole\n".len()).unwrap(), b"to\nnext\n");
    }

    #[test]
    fn a_mandatory_lock_is_waited_for() {
        let held_for = Cell::new(LOCK_TRIES + 5);
        let try_lock = |_: &File| {
            held_for.set(held_for.get() - 1);
            if held_for.get() > 0 { Err(TryLockError::WouldBlock) } else { Ok(()) }
        };
        let read = |_: &File| match held_for.get() {
            0 => Ok("read"),
            _ => Err(io::Error::other("locked")),
        };
        assert_eq!(with_lock(&tempfile::tempfile().unwrap(), try_lock, read).unwrap(), "read");
    }
}
