//! What the checks of a lesson share: the standing position, and the faults so far.

use super::coverage::Coverage;
use crate::game::{Position, PositionError, Solver};
use crate::games::Catalogue;
use crate::lesson::model::Step;
use crate::questions::Diagnose;
use crate::yaml::{Diagnostic, Span};

pub struct Checker<'a> {
    pub solver: &'a mut Solver,
    pub catalogue: &'a Catalogue,
    /// The text of the file.
    pub source: &'a str,
    /// Whether the lesson's claims are known to be true.
    pub is_trusted: bool,
    pub diagnostics: Vec<Diagnostic>,
    pub standing: Standing,
    pub held: Held,
    /// Of the step that is being checked.
    pub coverage: Coverage,
}

/// How much the families and the practice of a lesson hold so far.
#[derive(Default)]
pub struct Held {
    pub positions: usize,
    pub text: usize,
    pub practice_questions: u64,
}

/// The position that holds at a step.
#[derive(Clone, PartialEq, Eq, Hash)]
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

/// All that a step depends on. Students who agree in this share the step, which is checked once.
#[derive(PartialEq, Eq, Hash)]
pub struct StepInputs {
    pub number: usize,
    /// Of the letters of `vary` that it depends on.
    pub values: Vec<i64>,
    /// What it takes over from the steps before it.
    pub standing: Standing,
}

#[derive(Clone)]
pub struct CheckedStep {
    pub step: Step,
    /// What it hands on to the steps after it.
    pub standing: Standing,
    pub diagnostics: Vec<Diagnostic>,
    pub coverage: Coverage,
}

impl Diagnose for Checker<'_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }
}

/// Reports what the games have refused: at the rule that is at fault, or else at `span`.
pub fn report_refusal(diagnostics: &mut Vec<Diagnostic>, span: &Span, error: PositionError) {
    match error.origin {
        // One fault of a rule comes up at every step that uses it.
        Some(rule) if diagnostics.iter().any(|earlier| earlier.span == rule) => {}
        origin => diagnostics.error(origin.as_ref().unwrap_or(span), error.cause, error.fix),
    }
}

impl Checker<'_> {
    pub fn accepted<T>(&mut self, span: &Span, result: Result<T, PositionError>) -> Option<T> {
        result.map_err(|error| report_refusal(&mut self.diagnostics, span, error)).ok()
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
