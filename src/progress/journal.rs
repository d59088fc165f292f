//! The journal: a set of entries, whose text is JSON Lines in UTF-8.
//!
//! Entries may arrive in any order, and more than once. Progress is always the fold over them in
//! the order that they state themselves.

mod fold;

use std::collections::HashSet;

use jiff::Timestamp;

use super::entry::{FORMAT, Versioned};
use super::{Fact, JournalEntry, Progress};

/// A newer version has written in this format.
#[derive(Debug)]
pub struct NewerFormat(pub u64);

#[derive(Clone, Debug, Default)]
pub(super) struct Journal {
    /// Sorted by [`JournalEntry::place`].
    entries: Vec<JournalEntry>,
    known: HashSet<(String, Timestamp)>,
}

impl Progress {
    pub fn from_journal(text: &[u8]) -> Result<Self, NewerFormat> {
        let mut progress = Self::default();
        progress.take_in(text)?;
        Ok(progress)
    }

    /// Adds lines from another tab or terminal. If one has a newer format, none is added.
    pub fn take_in(&mut self, text: &[u8]) -> Result<(), NewerFormat> {
        let mut news = read_entries(text)?;
        news.retain(|entry| self.journal.known.insert((entry.id.clone(), entry.time)));
        let last = self.journal.entries.last().map(JournalEntry::place);
        if news.iter().any(|entry| Some(entry.place()) < last) {
            let Journal { entries, known } = std::mem::take(self).journal;
            self.journal.known = known;
            news.extend(entries);
        }
        news.sort_by(|one, other| one.place().cmp(&other.place()));
        news.into_iter().for_each(|entry| self.push(entry));
        Ok(())
    }

    /// Adds what has just happened, under a random `id`. Returns the line to store.
    pub fn record(&mut self, event: Fact, id: u64, time: Timestamp) -> String {
        let order = order_after(self.journal.entries.last(), time);
        let entry = JournalEntry { format: FORMAT, id: format!("{id:016x}"), time, order, event };
        let line = serde_json::to_string(&entry).map(|json| json + "\n").unwrap_or_default();
        self.journal.known.insert((entry.id.clone(), time));
        self.push(entry);
        line
    }

    fn push(&mut self, entry: JournalEntry) {
        self.apply(&entry);
        self.journal.entries.push(entry);
    }
}

/// The time in microseconds, unless the clock has stood still or gone back.
fn order_after(last: Option<&JournalEntry>, time: Timestamp) -> i64 {
    let earliest = last.map_or(i64::MIN, |entry| entry.order.saturating_add(1));
    earliest.max(time.as_microsecond())
}

/// A damaged line costs only itself.
fn read_entries(text: &[u8]) -> Result<Vec<JournalEntry>, NewerFormat> {
    let mut entries = Vec::new();
    for line in String::from_utf8_lossy(text).lines() {
        let line = line.trim_start_matches('\u{feff}');
        match serde_json::from_str::<JournalEntry>(line) {
            Ok(entry) if entry.format == FORMAT => entries.push(entry),
            // Format 1 has only the order of its lines.
            Ok(entry) if entry.format < FORMAT => {
                entries
                    .push(JournalEntry { order: order_after(entries.last(), entry.time), ..entry });
            }
            _ => match serde_json::from_str(line) {
                Ok(Versioned { format }) if format > FORMAT => return Err(NewerFormat(format)),
                _ => {}
            },
        }
    }
    Ok(entries)
}
