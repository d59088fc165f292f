//! The marks file. It only ever grows, so any two merge by keeping all the marks of both.

use std::collections::BTreeSet;

use encoding_rs::UTF_8;
use serde::{Deserialize, Serialize};

use super::Mark;
use crate::progress::entry::Versioned;

const FORMAT: u64 = 1;
const KIND: &str = "nimr marks";
/// The kind comes within so many bytes, before anything that a person has written.
const HEAD: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marks {
    kind: String,
    format: u64,
    /// In the order of their times.
    pub(super) marks: BTreeSet<Mark>,
}

impl Default for Marks {
    fn default() -> Self {
        Self { kind: KIND.to_owned(), format: FORMAT, marks: BTreeSet::new() }
    }
}

impl Marks {
    /// Whether the file is a marks file or was one: it may be damaged, or newer.
    pub fn are_in(bytes: &[u8]) -> bool {
        let (head, ..) = UTF_8.decode(&bytes[..bytes.len().min(HEAD)]);
        head.replace(char::is_whitespace, "").contains(r#""kind":"nimrmarks""#)
    }

    /// The marks, or the cause and the fix.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        const MEND: &str = "mend it, or go back to a copy";
        if bytes.is_empty() {
            return Err("it is empty: go back to a copy, or delete it to start anew".to_owned());
        }
        if !Self::are_in(bytes) {
            return Err("it is not a marks file of nimr: give --marks another name".to_owned());
        }
        let (text, _, is_garbled) = UTF_8.decode(bytes);
        let format = serde_json::from_str(&text).map_or(0, |Versioned { format }| format);
        if format > FORMAT {
            return Err(format!(
                "it has format {format}, which is newer than this nimr reads: install a newer nimr"
            ));
        }
        if is_garbled {
            return Err("it is not UTF-8: save it in that encoding".to_owned());
        }
        let file: Self = serde_json::from_str(&text).map_err(|error| {
            let fault = if error.is_eof() { "cut off" } else { "damaged" };
            format!("it is {fault} at line {}: {MEND}", error.line())
        })?;
        match file.marks.iter().find(|mark| mark.points > Some(mark.of)) {
            Some(Mark { id, of, .. }) => {
                Err(format!("its mark `{id}` gives more than the question's {of} points: {MEND}"))
            }
            None => Ok(file),
        }
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key of a marks file is text") + "\n"
    }

    pub fn add(&mut self, mark: Mark) {
        self.marks.insert(mark);
    }

    pub fn merge(&mut self, other: Self) {
        self.marks.extend(other.marks);
    }
}
