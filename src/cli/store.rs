//! Where a student's journal lives, and what happens when it cannot be used.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use jiff::Timestamp;
use unicode_normalization::UnicodeNormalization;

use super::failure::{Done, Failure, in_words};
use super::journal_file;
use crate::progress::{Fact, NewerFormat, Progress};
use crate::runner::JournalKeeper;
use crate::theory::stable_hash;

const ELSEWHERE: &str = "set NIMR_HOME to a folder of your own";

pub struct Store {
    journal: PathBuf,
    progress: Progress,
    /// How many bytes of the journal `progress` has taken in.
    bytes_read: usize,
    /// Lines that the disk has refused so far.
    unsaved: String,
    is_saving: bool,
    has_warned: bool,
    /// A warning that waits until the screen has been drawn, as clearing it would wipe it out.
    warning: Option<String>,
}

impl Store {
    pub fn of(student: Option<&str>) -> Self {
        let stated =
            env::var_os("NIMR_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || {
            etcetera::base_strategy::choose_native_strategy()
                .ok()
                .map(|folders| folders.data_dir().join("nimr"))
        };
        let folder = stated.or_else(usual).unwrap_or_else(|| ".nimr".into());
        let journal = folder.join(journal_name(student));
        Self {
            journal,
            progress: Progress::default(),
            bytes_read: 0,
            unsaved: String::new(),
            is_saving: true,
            has_warned: false,
            warning: None,
        }
    }

    /// Neither reads the journal nor saves to it from now on.
    pub fn forget(&mut self) {
        self.is_saving = false;
        self.progress = Progress::default();
    }

    /// For a command that is about the progress, and makes no sense without it.
    pub fn read(&mut self) -> Done<&Progress> {
        self.read_on().map_err(Failure::Bad)?;
        Ok(&self.progress)
    }

    /// Whether all that was recorded is in the journal.
    pub fn is_sound(&self) -> bool {
        self.is_saving && self.unsaved.is_empty()
    }

    pub fn reset(&mut self) -> Done {
        self.append(vec![Fact::Reset]).map_err(|error| Failure::unwritable(&self.journal, &error))
    }

    fn append(&mut self, facts: Vec<Fact>) -> std::io::Result<()> {
        self.progress();
        for fact in facts {
            self.unsaved += &self.progress.record(fact, fastrand::u64(..), Timestamp::now());
        }
        if self.is_saving && !self.unsaved.is_empty() {
            journal_file::append(&self.journal, &self.unsaved)?;
        }
        self.unsaved.clear();
        Ok(())
    }

    fn warn_once(&mut self, message: String) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.warning = Some(message);
        }
    }

    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// Takes in what any terminal has added since the last call.
    fn read_on(&mut self) -> Result<(), String> {
        if !self.is_saving {
            return Ok(());
        }
        let path = self.journal.display();
        let bytes = journal_file::read(&self.journal, self.bytes_read).map_err(|error| {
            format!("`{path}` cannot be read: {}: {ELSEWHERE}", in_words(&error))
        })?;
        self.progress.take_in(&bytes).map_err(|NewerFormat(format)| {
            format!(
                "`{path}` has format {format}, which is newer than this nimr reads: \
                 install a newer nimr"
            )
        })?;
        // A line without an end may still be being written.
        self.bytes_read += bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        Ok(())
    }
}

/// A lesson or quiz goes on whatever becomes of the journal.
impl JournalKeeper for Store {
    fn progress(&mut self) -> &Progress {
        if let Err(message) = self.read_on() {
            self.is_saving = false;
            self.warn_once(format!("progress will not be saved, because {message}"));
        }
        &self.progress
    }

    fn record(&mut self, facts: Vec<Fact>) {
        if let Err(error) = self.append(facts) {
            let path = self.journal.display();
            let cause = in_words(&error);
            self.warn_once(format!("progress cannot be saved to `{path}`: {cause}: {ELSEWHERE}"));
        }
    }
}

/// The letters help a person find the file. The hash keeps any two names apart, on any disk.
fn journal_name(student: Option<&str>) -> String {
    let Some(name) = student else { return "journal.jsonl".to_owned() };
    let name: String = name.to_lowercase().nfc().collect();
    let letters: String = name.nfd().filter(char::is_ascii_alphanumeric).take(24).collect();
    format!("journal-{letters}-{:016x}.jsonl", stable_hash(name.as_bytes()))
}
