//! What the checks of a lesson share: the standing position, and the faults so far.

use std::collections::HashMap;

use super::coverage::Coverage;
use crate::game::{Position, PositionError, Solver};
use crate::games::Catalogue;
use crate::yaml::{Diagnostic, Span};

pub struct Checker<'a> {
    pub solver: &'a mut Solver,
    pub catalogue: Catalogue,
    pub diagnostics: Vec<Diagnostic>,
    pub standing: Standing,
    /// How often each question's identity has come up.
    pub identities: HashMap<String, usize>,
    /// Practice questions so far.
    pub generated: u64,
    pub held: Held,
    pub coverage: Coverage,
}

/// How much the families of a lesson hold so far.
#[derive(Default)]
pub struct Held {
    pub positions: usize,
    pub text: usize,
}

/// The position that holds at a step.
pub enum Standing {
    Nothing,
    Known(Position),
    /// It has a fault, which is reported once and not again at each step that uses it.
    Broken,
}

impl Standing {
    pub fn known(&self) -> Option<&Position> {
        if let Self::Known(position) = self { Some(position) } else { None }
    }
}

impl Checker<'_> {
    pub fn error(&mut self, span: &Span, cause: impl Into<String>, fix: impl Into<String>) {
        self.diagnostics.push(Diagnostic::error(span, cause, fix));
    }

    /// Reports an error, for a check that then has no result.
    pub fn fail<T>(
        &mut self,
        span: &Span,
        cause: impl Into<String>,
        fix: impl Into<String>,
    ) -> Option<T> {
        self.error(span, cause, fix);
        None
    }

    /// Reports what the games have refused.
    pub fn accepted<T>(&mut self, span: &Span, result: Result<T, PositionError>) -> Option<T> {
        let report = |PositionError { cause, fix, origin }| match origin {
            // One fault of a rule comes up at every step that uses it.
            Some(rule) if self.diagnostics.iter().any(|earlier| earlier.span == rule) => {}
            origin => self.error(origin.as_ref().unwrap_or(span), cause, fix),
        };
        result.map_err(report).ok()
    }

    /// The standing position, which `user` needs.
    pub fn position(&mut self, span: &Span, user: &str) -> Option<Position> {
        match &self.standing {
            Standing::Known(position) => Some(position.clone()),
            Standing::Broken => None,
            Standing::Nothing => {
                let fix = "add one to this step or an earlier one, as in `position: nim 3 4 5`";
                self.fail(span, format!("{user} needs a position"), fix)
            }
        }
    }
}
