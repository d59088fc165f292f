//! A faulty rule that students follow.

use super::part::Move;
use super::position::Position;
use super::reason::DiagramKind;
use super::solver::Solver;
use crate::page::Styled;

/// The functions say what a student who follows the rule makes of a position, or `None` where
/// the rule has no view of its own.
#[derive(Debug)]
pub struct Misconception {
    /// Journals store it, so it must never change.
    pub name: &'static str,
    /// In words that fit after "you are".
    pub habit: &'static str,
    /// What the student is told, given the move that they played.
    pub correction: fn(&Position, Option<&Move>) -> Styled,
    pub says_lost: fn(&Position, &mut Solver) -> Option<bool>,
    /// For a rule that picks its moves without asking what is lost.
    pub would_play: Option<fn(&Position, &Move) -> bool>,
    pub sizes: fn(&Position) -> Option<Vec<u64>>,
    pub value: fn(&Position) -> Option<u64>,
    /// Whether it is about who wins at the end, so that calling a position won gives it away too.
    pub is_about_ending: bool,
    /// Whether it allows so many moves that one may fit it by chance.
    pub is_loose: bool,
    /// Whether naming it would give away binary or Grundy values.
    pub needs_theory: bool,
    /// The aids with which no student could follow it.
    pub ruled_out_by: &'static [DiagramKind],
}

impl Misconception {
    pub const fn new(
        name: &'static str,
        habit: &'static str,
        correction: fn(&Position, Option<&Move>) -> Styled,
    ) -> Self {
        Self {
            name,
            habit,
            correction,
            says_lost: |_, _| None,
            would_play: None,
            sizes: |_| None,
            value: |_| None,
            is_about_ending: false,
            is_loose: false,
            needs_theory: true,
            ruled_out_by: &[],
        }
    }
}

impl PartialEq for Misconception {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
