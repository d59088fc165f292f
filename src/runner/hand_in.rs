//! Making a hand-in, for both hosts.

use jiff::Timestamp;

use super::JournalKeeper;
use crate::progress::{HandIn, LessonKey, Student};

/// Gives the student's file to `deliver`. If that succeeds, the `sheet` counts as handed in.
pub fn hand_in<Delivered, Failure>(
    student: &Student,
    sheet: Option<&LessonKey>,
    now: Timestamp,
    journal: &mut impl JournalKeeper,
    deliver: impl FnOnce(&HandIn) -> Result<Delivered, Failure>,
) -> Result<Delivered, Failure> {
    let half_written = journal.progress().drafts_as_answers();
    journal.record(half_written);
    let delivered = deliver(&HandIn::new(student, journal.progress(), now))?;
    let receipts = journal.progress().receipts(sheet);
    journal.record(receipts);
    Ok(delivered)
}
