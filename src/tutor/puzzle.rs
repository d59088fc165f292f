//! Questions that can be put about any position, as practice and quizzes need them.

use super::{Label, Question, Setting};
use crate::game::{Explain, Misconception, Position, Solver};

/// What is asked about a position that is yet to be drawn. Each kind defines its own, such as
/// `Ask::MOVE`.
#[derive(Clone, Copy, Debug)]
pub struct Ask {
    /// Journals store it, so it must never change.
    pub keyword: &'static str,
    /// The other keys with which a lesson would ask the same, and their values.
    pub keys: &'static [(&'static str, &'static str)],
    pub pose: fn(Setting) -> Question,
    /// What keeps a position from being asked about, in words that follow "it has".
    pub obstacle: fn(&Position, &mut Solver) -> Option<String>,
}

/// An ask, and the position that was drawn for it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub position: Position,
    pub ask: Ask,
    pub explain: Explain,
}

impl Ask {
    pub const fn new(keyword: &'static str, pose: fn(Setting) -> Question) -> Self {
        Self { keyword, keys: &[], pose, obstacle: |_, _| None }
    }

    pub fn about(self, position: &Position, explain: Explain) -> Question {
        (self.pose)(Setting { position: position.clone(), explain })
    }
}

impl PartialEq for Ask {
    fn eq(&self, other: &Self) -> bool {
        self.keyword == other.keyword
    }
}

impl Puzzle {
    pub fn question(&self) -> Question {
        self.ask.about(&self.position, self.explain)
    }

    /// Whether following the rule leads to a wrong answer that gives it away.
    pub fn exposes(&self, rule: &Misconception, solver: &mut Solver) -> bool {
        if !self.position.misconceptions().contains(&rule) {
            return false;
        }
        let question = self.question();
        question.answers_by(rule, solver).first().is_some_and(|answer| {
            let verdict = question.judge(answer, solver);
            verdict.label == Label::NotQuite && verdict.misconception() == Some(rule)
        })
    }
}
