//! Who a piece of work is from.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::text::{folded, joined, one_line};

/// Both are as long as a SCORM 1.2 course site may give.
const LONGEST_NAME: usize = 255;
const LONGEST_ID: usize = 255;
const LONGEST_FILE_STEM: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Student {
    pub name: String,
    /// The student number, which is text: `0429` is not `429`.
    pub id: Option<String>,
}

impl Student {
    /// The student, or the cause. A blank number is none, as an empty box in a form is.
    pub fn new(name: &str, id: Option<&str>) -> Result<Self, String> {
        let id = id.filter(|id| !tidy_id(id).is_empty()).map(Self::read_id);
        Ok(Self { name: Self::read_name(name)?, id: id.transpose()? })
    }

    pub fn read_name(text: &str) -> Result<String, String> {
        match one_line(text) {
            name if name.is_empty() => Err("a name needs at least one letter".to_owned()),
            name if name.chars().count() > LONGEST_NAME => {
                Err(format!("a name has at most {LONGEST_NAME} letters"))
            }
            name => Ok(name),
        }
    }

    pub fn read_id(text: &str) -> Result<String, String> {
        match tidy_id(text) {
            id if id.is_empty() => Err("a student number needs a digit or a letter".to_owned()),
            id if id.chars().count() > LONGEST_ID => {
                Err(format!("a student number has at most {LONGEST_ID} characters"))
            }
            id if id.contains(char::is_control) => {
                Err("a student number cannot hold a control character".to_owned())
            }
            id => Ok(id),
        }
    }

    /// Whether a lesson is set for both alike: by their number or else their name, in any case.
    pub fn has_numbers_of(&self, other: &Self) -> bool {
        let known_by = |student: &Self| student.id.as_ref().unwrap_or(&student.name).to_lowercase();
        known_by(self) == known_by(other)
    }

    /// What their numbers follow from: their student number, or else the words of their name in
    /// any order, since a roster may put the surname first. It must never change.
    pub fn identity(&self) -> String {
        if let Some(id) = &self.id {
            return id.to_lowercase();
        }
        let name = folded(&self.name);
        let mut words = Vec::from_iter(name.split([' ', ',']).filter(|word| !word.is_empty()));
        words.sort_unstable();
        joined(words, " ")
    }

    /// Part of a name that any disk allows, such as `0429-Zoë-B`.
    pub fn file_stem(&self) -> String {
        let whose = format!("{} {}", self.id.as_deref().unwrap_or_default(), self.name);
        let whose: String = whose.nfc().take(LONGEST_FILE_STEM).collect();
        let words = whose.split(|letter: char| !letter.is_alphanumeric());
        joined(words.filter(|word| !word.is_empty()), "-")
    }

    /// As a hand-in has them, which someone may have edited.
    pub(super) fn as_stated(name: &str, id: Option<&str>) -> Self {
        Self {
            name: one_line(name).nfc().collect(),
            id: id.map(tidy_id).filter(|id| !id.is_empty()),
        }
    }
}

/// With plain digits for wide ones, and without the unseen marks that come along with a paste.
fn tidy_id(text: &str) -> String {
    let is_unseen = |c: &char| {
        matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}')
            || ('\u{2060}'..='\u{2069}').contains(c)
    };
    one_line(&text.nfkc().filter(|c| !is_unseen(c)).collect::<String>())
}

impl fmt::Display for Student {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.id {
            Some(id) => write!(f, "{} ({id})", self.name),
            None => f.write_str(&self.name),
        }
    }
}
