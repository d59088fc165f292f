//! One mark. Marks files hold these names, so they must never change.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::lesson::{Points, RubricLine};

/// A mark is never changed: a new one replaces it. It holds no name, so a page may hold it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub time: Timestamp,
    pub id: String,
    /// The marks of the same text that the marker had before them.
    pub replaces: Vec<String>,
    pub lesson: String,
    pub question: String,
    /// A hash of the student's number, or else of their name.
    pub student: String,
    /// The answer's id in the hand-in, which outlasts a change to any of the three above.
    pub answer: String,
    /// A hash of the text that was marked.
    pub text: String,
    /// `None` if there is only a comment so far, or the mark has been taken back.
    pub points: Option<Points>,
    /// What the question was worth.
    pub of: Points,
    /// As it was then.
    pub rubric: Vec<Tick>,
    pub comment: String,
}

/// A line of a rubric, and whether an answer meets it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tick {
    pub line: String,
    pub points: Points,
    pub ticked: bool,
}

impl Tick {
    /// The line with a student's numbers in it, if their `rubric` still has it.
    pub fn filled<'a>(&'a self, rubric: &'a [RubricLine]) -> &'a str {
        rubric.iter().find(|line| line.text == self.line).map_or(&self.line, |line| &line.filled)
    }
}

impl Mark {
    pub fn ticked(&self) -> impl Iterator<Item = &Tick> {
        self.rubric.iter().filter(|tick| tick.ticked)
    }

    pub fn sum_of_ticks(&self) -> Points {
        self.ticked().map(|tick| tick.points).sum()
    }

    /// In any order.
    pub(super) fn has_rubric_of(&self, other: &Self) -> bool {
        fn lines(mark: &Mark) -> BTreeSet<(&String, Points)> {
            mark.rubric.iter().map(|tick| (&tick.line, tick.points)).collect()
        }
        self.of == other.of && lines(self) == lines(other)
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        self.points == other.points
            && self.comment == other.comment
            && self.has_rubric_of(other)
            && BTreeSet::from_iter(self.ticked()) == BTreeSet::from_iter(other.ticked())
    }

    /// This mark under the rubric of `blank`. Ticks go by their wording, or to the one line that
    /// was reworded. It has no points if neither the ticks nor the question's worth tell them.
    pub(super) fn carried_to(&self, blank: &Self) -> Self {
        let lacks = |mark: &Self, tick: &Tick| mark.rubric.iter().all(|own| own.line != tick.line);
        let gone = Vec::from_iter(self.rubric.iter().filter(|tick| lacks(blank, tick)));
        let reworded = gone.first().filter(|_| gone.len() == 1);
        let reworded = reworded.filter(|_| self.rubric.len() == blank.rubric.len());
        let mut carried = Self { comment: self.comment.clone(), ..blank.clone() };
        for tick in &mut carried.rubric {
            let before = self.rubric.iter().find(|own| own.line == tick.line).or(reworded.copied());
            tick.ticked = before.is_some_and(|before| before.ticked);
        }
        let has_every_tick = carried.ticked().count() == self.ticked().count();
        carried.points = if has_every_tick && self.points == Some(self.sum_of_ticks()) {
            Some(carried.sum_of_ticks())
        } else {
            self.points.filter(|_| self.of == blank.of)
        };
        carried
    }
}
