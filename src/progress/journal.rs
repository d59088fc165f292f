//! The journal file: JSON Lines that are only ever appended to.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use super::entry::{FORMAT, Versioned};
use super::{Entry, Progress};
use crate::lesson::decode;

/// A terminal that was suspended while it held the lock must not hang the others.
const LOCK_TRIES: u32 = 1_000;
const LOCK_PAUSE: Duration = Duration::from_millis(2);

pub struct Journal {
    path: PathBuf,
}

#[derive(Debug)]
pub enum JournalError {
    /// A newer version has written in this format.
    Newer(u64),
    Io(io::Error),
}

impl Journal {
    pub fn at(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A damaged line costs only itself.
    pub fn read(&self) -> Result<Progress, JournalError> {
        let mut progress = Progress::default();
        if !self.path.is_file() {
            return Ok(progress);
        }
        let mut file = BufReader::new(File::open(&self.path).map_err(JournalError::Io)?);
        let mut line = Vec::new();
        while file.read_until(b'\n', &mut line).map_err(JournalError::Io)? > 0 {
            match read_line(&line) {
                Ok(entry) if entry.format <= FORMAT => progress.apply(entry),
                Ok(Entry { format, .. }) | Err(Some(format)) if format > FORMAT => {
                    return Err(JournalError::Newer(format));
                }
                _ => {}
            }
            line.clear();
        }
        Ok(progress)
    }

    pub fn append(&self, entry: &Entry) -> io::Result<()> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(&self.path)?;
        lock(&file);
        // A torn last line would take this entry with it.
        let mut text = if ends_mid_line(&mut file)? { b"\n".to_vec() } else { Vec::new() };
        serde_json::to_writer(&mut text, entry)?;
        text.push(b'\n');
        file.write_all(&text)
    }
}

/// The entry, or else the format of the line if that much can be read.
fn read_line(line: &[u8]) -> Result<Entry, Option<u64>> {
    serde_json::from_slice(line).or_else(|_| {
        let text = decode(line).map_err(|_| None)?;
        let format = |_| serde_json::from_str(&text).ok().map(|it: Versioned| it.format);
        serde_json::from_str(&text).map_err(format)
    })
}

/// Where no lock can be had, one write in append mode is still the safest thing to do.
fn lock(file: &File) {
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => sleep(LOCK_PAUSE),
            _ => return,
        }
    }
}

fn ends_mid_line(file: &mut File) -> io::Result<bool> {
    let mut last = *b"\n";
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    Ok(last != *b"\n")
}
