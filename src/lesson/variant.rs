//! What is one student's own in a lesson: their numbers, and their practice.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::joined;

/// The values of some letters of `vary`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Numbers(pub BTreeMap<String, i64>);

/// How a question was made for one student. Each of their answers records it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    #[serde(default, skip_serializing_if = "Numbers::is_empty")]
    pub numbers: Numbers,
    /// The student's seed, as [`Variant::seed_text`] writes it.
    pub seed: String,
    /// A hash of all else that decides the draw. It differs once the author has changed that.
    pub lot: String,
}

impl Numbers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pairs = self.0.iter().map(|(letter, value)| format!("{letter} = {value}"));
        f.write_str(&joined(pairs, ", "))
    }
}

impl Variant {
    /// As text, because JavaScript would round the number.
    pub fn seed_text(seed: u64) -> String {
        format!("{seed:016x}")
    }
}
