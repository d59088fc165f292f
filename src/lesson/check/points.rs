//! Checking a step's `points` and `rubric`.

use std::collections::HashSet;

use super::checker::Checker;
use crate::lesson::file::StepFile;
use crate::lesson::{Points, RubricLine};
use crate::questions::{Diagnose, Marker};
use crate::text::{excerpt, folded, one_line};
use crate::yaml::{At, keyword};

impl Checker<'_> {
    pub(super) fn rubric(&mut self, file: &StepFile) -> Vec<RubricLine> {
        let Some(rubric) = &file.rubric else { return Vec::new() };
        let is_written = keyword(&file.ask).is_some_and(|kind| kind.marker == Marker::Nobody);
        if !is_written && !file.damaged.contains(&"ask") {
            let fix = "remove it, or use `ask: text`";
            self.error(&rubric.span, "only a written answer has a `rubric`", fix);
        }
        let mut seen = HashSet::new();
        let mut lines = Vec::new();
        for (name, points) in &rubric.0 {
            let text = one_line(&name.0);
            if !seen.insert(folded(&text)) {
                let cause = format!("the rubric has `{}` twice", excerpt(&text));
                self.error(&name.span, cause, "word each line in its own way");
            }
            let filled = one_line(&self.fill(name));
            lines.push(RubricLine { text, filled, points: points.value });
        }
        lines
    }

    /// What each question of the step is worth, if the file says so.
    pub(super) fn points(&mut self, file: &StepFile, rubric: &[RubricLine]) -> Option<Points> {
        let total: Points = rubric.iter().map(|line| line.points).sum();
        let Some(At { value: points, span }) = &file.points else {
            let span = &file.rubric.as_ref()?.span;
            let within_limit = Points::try_from(total.number());
            return within_limit.map_err(|cause| self.error(span, cause, "give fewer")).ok();
        };
        if file.ask.is_none() && file.practice.is_none() && file.damaged.is_empty() {
            self.error(span, "`points` need a question", "add `ask`, or remove them");
        }
        if !rubric.is_empty() && total != *points {
            let cause = format!("`points` is {points}, but the rubric adds up to {total}");
            self.error(span, cause, "make them agree, or leave `points` out");
        }
        Some(*points)
    }
}
