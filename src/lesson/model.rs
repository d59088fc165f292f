//! A lesson that has passed its checks.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Homework, Points, RubricLine, Variant};
use crate::game::{DiagramKind, Explain, Move, Position};
use crate::quiz::Practice;
use crate::text::Misread;
use crate::tutor::{Answer, Family, Puzzle, Question, Verdict};

#[derive(Clone, Debug)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub summary: Option<String>,
    pub author: Option<String>,
    pub part: Option<String>,
    /// The student's. Their practice is dealt from it.
    pub seed: u64,
    pub homework: Option<Homework>,
    /// Never empty.
    pub steps: Vec<Step>,
}

/// Its texts have their placeholders filled in.
#[derive(Clone, Debug)]
pub struct Step {
    pub say: Option<String>,
    pub position: Option<Position>,
    /// The `positions` that the screen shows. Practice shows only those that it draws.
    pub family: Option<Arc<Family>>,
    pub diagram: Option<DiagramKind>,
    pub explain: Explain,
    pub action: Action,
    pub hints: Vec<String>,
    pub after: Option<String>,
    /// The questions that the step asks: one, or as many as its practice has, or none.
    pub questions: Vec<Outline>,
    /// Of a written answer. It may give the argument away, so no journal or hand-in holds it.
    pub rubric: Vec<RubricLine>,
    /// If it has this student's own numbers, or is the practice of a personal lesson.
    pub variant: Option<Variant>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Tell,
    Show(Vec<Move>),
    Ask(Exercise),
    Practise(Practice),
}

#[derive(Clone, Debug)]
pub struct Exercise {
    /// The word after `ask:`.
    pub keyword: &'static str,
    pub question: Question,
    /// What a wrong or illegal answer reads as, and the author's reply to it.
    pub mistakes: HashMap<Result<Answer, Misread>, String>,
}

/// A question, as the journal and the reports know it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    /// Stays the same when steps are reworded or moved.
    pub key: String,
    /// Counted from 1.
    pub step: usize,
    /// The `ask` keyword, or `practice`.
    pub ask: String,
    /// The position, skill or wording, for a person to know the question by.
    pub about: String,
    /// A hash of the step's whole text, which tells twins apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wording: Option<String>,
    /// Whether each choice is right, by a hash of its text. A `number` has its answer here.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub choices: BTreeMap<String, bool>,
    /// The key that a question with an `id` would have without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unnamed_key: Option<String>,
    /// A hash of the position that a `choice` or `number` sets, and does not just carry over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_position: Option<String>,
    /// What the file says that it is worth. [`Outline::worth`] knows the default too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<Points>,
}

impl Lesson {
    pub fn questions(&self) -> impl Iterator<Item = &Outline> {
        self.steps.iter().flat_map(|step| &step.questions)
    }
}

impl Step {
    /// Where a question stands among those of this step.
    pub fn place_of(&self, question: &Outline) -> Option<usize> {
        self.questions.iter().position(|own| own.key == question.key)
    }
}

impl Exercise {
    /// The author's reply to an answer, or to the part of it that is at fault.
    pub fn remark(&self, read: &Result<Answer, Misread>, verdict: &Verdict) -> Option<String> {
        let to_culprit = || self.mistakes.get(&Ok(verdict.culprit.clone()?));
        self.mistakes.get(read).or(verdict.remark.as_ref()).or_else(to_culprit).cloned()
    }

    /// The keyword of a question about one position, which is what a skill asks too.
    pub fn ask(&self) -> Option<&'static str> {
        let is_puzzle = self.question.setting().is_some() && self.question.game().is_none();
        is_puzzle.then_some(self.keyword)
    }
}

impl From<&Puzzle> for Exercise {
    fn from(puzzle: &Puzzle) -> Self {
        Self { keyword: puzzle.ask.keyword, question: puzzle.question(), mistakes: HashMap::new() }
    }
}
