//! An answer of any kind, and one that the tutor reveals.

use std::any::Any;
use std::fmt::{self, Display};
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use fnv::FnvBuildHasher;

use super::voice::paragraph;
use crate::page::{Aid, Block, Styled, say, sentences};
use crate::text::joined;

/// What is revealed of a question that is not marked.
pub const NO_ONE_ANSWER: &str = "This question has no one right answer.";

/// An answer, by its meaning. Two ways of writing one answer are equal values.
#[derive(Clone)]
pub struct Answer {
    meaning: Arc<dyn Any + Send + Sync>,
    hash: u64,
    /// It reads back as the same answer.
    line: String,
    /// For someone who does not have the question in front of them, where the line would not do.
    quote: Option<String>,
}

/// A right answer, as `reveal` and a worksheet's key give it.
pub struct Solution {
    pub answer: Answer,
    pub words: Vec<Block>,
    /// What stands beside the board to show the working.
    pub aid: Option<Aid>,
}

impl Answer {
    /// `meaning` has whatever type its question likes.
    pub fn new(meaning: impl Any + Hash + Send + Sync, line: String) -> Self {
        let hash = FnvBuildHasher::default().hash_one(&meaning);
        Self { meaning: Arc::new(meaning), hash, line, quote: None }
    }

    /// An answer that is written as it prints.
    pub fn of(meaning: impl Any + Hash + Send + Sync + Display) -> Self {
        let line = meaning.to_string();
        Self::new(meaning, line)
    }

    /// Items with commas between them, or `none`. Its meaning is the `Vec`.
    pub fn list<Item: Any + Hash + Send + Sync + Display>(items: Vec<Item>) -> Self {
        let line = if items.is_empty() { "none".to_owned() } else { joined(&items, ", ") };
        Self::new(items, line)
    }

    pub fn quoted_as(self, quote: String) -> Self {
        Self { quote: Some(quote), ..self }
    }

    pub fn meaning<Meaning: Any>(&self) -> &Meaning {
        self.try_meaning().expect("a question is given only its own answers")
    }

    /// For a question whose answers have several types.
    pub fn try_meaning<Meaning: Any>(&self) -> Option<&Meaning> {
        self.meaning.downcast_ref()
    }

    /// What the journal keeps.
    pub fn quote(&self) -> String {
        self.quote.clone().unwrap_or_else(|| self.line.clone())
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line)
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line)
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl Eq for Answer {}

impl Hash for Answer {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

impl Solution {
    /// The only right answer.
    pub fn only(answer: Answer, working: Styled) -> Self {
        let stated = say!("The answer is `{line}`.", line = answer.line);
        Self { answer, words: paragraph(sentences([stated, working])), aid: None }
    }

    /// One of what may be several.
    pub fn one_of(answer: Answer, working: Styled) -> Self {
        let stated = say!("One answer is `{line}`.", line = answer.line);
        Self { answer, words: paragraph(sentences([stated, working])), aid: None }
    }

    pub fn with_aid(self, aid: Option<Aid>) -> Self {
        Self { aid, ..self }
    }
}
