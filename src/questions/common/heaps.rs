//! Questions about a range of single heaps.

use std::ops::RangeInclusive;

use crate::game::{HeapTable, Position, Solver};
use crate::questions::{Diagnose, Draft};
use crate::tutor::Setting;
use crate::yaml::{Key, Notation};

/// The most single heaps that one question asks about.
const MAX_ASKED: u64 = 200;

pub const HEAPS: Key<Notation> = Key::new(
    "heaps",
    "With `ask: values` or `ask: lost`, the single heaps to ask about, such as `0..12`.",
);

/// Single heaps of these sizes, under the rule of the setting's position.
pub struct Heaps {
    pub setting: Setting,
    pub sizes: RangeInclusive<u64>,
}

impl Heaps {
    pub fn check(draft: &mut Draft, setting: Setting) -> Option<Self> {
        let Some(text) = draft.get(&HEAPS) else {
            let fix = "add a range such as `heaps: 0..12`";
            return draft.fail(draft.ask, "this question needs `heaps`", fix);
        };
        let sizes = draft.checker.single_heaps(text, &setting.position)?;
        if sizes.end() - sizes.start() >= MAX_ASKED {
            let cause = format!("a question has at most {MAX_ASKED} heaps");
            return draft.fail(&text.span, cause, "ask for fewer");
        }
        Some(Self { setting, sizes })
    }

    pub fn first(&self) -> u64 {
        *self.sizes.start()
    }

    pub fn last(&self) -> u64 {
        *self.sizes.end()
    }

    /// As a lesson writes them.
    pub fn range(&self) -> String {
        format!("{}..{}", self.first(), self.last())
    }

    pub fn single(&self, size: u64) -> Position {
        let position = &self.setting.position;
        position.single(size).unwrap_or_else(|| position.clone())
    }

    /// It starts at heap 0.
    pub fn table(&self, solver: &mut Solver) -> Option<HeapTable> {
        solver.table(&self.setting.position, self.last()).ok()
    }
}
