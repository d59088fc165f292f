//! How much of a lesson the solver vouches for, and how much only its author can.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use crate::lesson::file::{ClaimFile, StepFile};
use crate::questions::Marker;
use crate::yaml::{items, keyword};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// Statements under `claim`, each proved true.
    pub claims: usize,
    /// Moves under `show`, each proved legal.
    pub moves: usize,
    /// Prose, which is not checked.
    pub texts: usize,
    /// Questions, by who marks them. Those of the solver are proved to have a right answer.
    pub questions: BTreeMap<Marker, usize>,
}

impl Coverage {
    /// Counts all of a step but its texts, which are counted as they are filled in.
    pub(super) fn count(&mut self, step: &StepFile) {
        self.claims += step.claim.as_ref().map_or(0, |claim| claim.statements());
        self.moves += items(&step.show).len();
        if let Some(kind) = keyword(&step.ask) {
            *self.questions.entry(kind.marker).or_default() += 1;
        }
    }
}

impl ClaimFile {
    pub(super) fn statements(&self) -> usize {
        let lists = [
            &self.gaps, &self.moves, &self.wins, &self.draws, &self.loses, &self.values,
            &self.lost, &self.drawn,
        ];
        let texts = [&self.winner, &self.value];
        lists.into_iter().flatten().count()
            + texts.into_iter().flatten().count()
            + self.of_kinds.places().count()
    }
}

impl AddAssign for Coverage {
    fn add_assign(&mut self, other: Self) {
        self.claims += other.claims;
        self.moves += other.moves;
        self.texts += other.texts;
        for (marker, count) in other.questions {
            *self.questions.entry(marker).or_default() += count;
        }
    }
}
