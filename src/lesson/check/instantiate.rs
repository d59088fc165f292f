//! What is done for each student: making the steps, and holding them against the solver.

use std::collections::HashMap;
use std::mem;

use super::checker::{CheckedStep, Checker, Held, Standing, StepInputs, report_refusal};
use super::compile::{CompiledLesson, header_line};
use super::coverage::Coverage;
use super::homework::homework_of;
use super::identity::number_twins;
use crate::game::{Explain, Solver};
use crate::lesson::file::StepFile;
use crate::lesson::model::Lesson;
use crate::yaml::{At, Diagnostic, has_error, items, keyword, put_in_order};

/// A lesson as one student gets it.
pub struct Instance {
    /// `None` if there is an error.
    pub lesson: Option<Lesson>,
    /// In the order of the file, with those of compiling it.
    pub diagnostics: Vec<Diagnostic>,
    pub coverage: Coverage,
}

impl CompiledLesson {
    /// The lesson of the student with this `seed`. Use one solver for a whole class.
    pub fn instantiate(&mut self, seed: u64, solver: &mut Solver) -> Instance {
        let Some(file) = &self.file else {
            let mut diagnostics = self.diagnostics.clone();
            put_in_order(&mut diagnostics);
            return Instance { lesson: None, diagnostics, coverage: Coverage::default() };
        };
        // Those of other lessons are no fault of this one.
        solver.take_objections();
        let mut checker = Checker {
            solver,
            catalogue: &self.catalogue,
            is_trusted: self.is_trusted,
            diagnostics: self.diagnostics.clone(),
            standing: Standing::Nothing,
            held: Held::default(),
            coverage: Coverage::default(),
        };
        let explain = keyword(&file.explain).unwrap_or_default();
        let mut steps = Vec::new();
        let mut coverage = Coverage::default();
        let mut new_steps = HashMap::new();
        for (number, step) in (1..).zip(items(&file.steps)) {
            let has_own = step.position.is_some() || step.positions.is_some();
            let standing = if has_own { Standing::Nothing } else { checker.standing.clone() };
            let inputs = StepInputs { number, standing };
            let checked = match self.checked_steps.get(&inputs) {
                Some(shared) => checker.reuse(shared),
                None => new_steps.entry(inputs).or_insert(checker.check(number, step, explain)),
            };
            steps.push(checked.step.clone());
            coverage += checked.coverage.clone();
        }
        number_twins(&mut steps);

        let mut diagnostics = checker.diagnostics;
        // By now, every position that the lesson can reach has been solved. The solver objects to
        // a game's false strategy only once, so the lesson has to remember it.
        for objection in solver.take_objections() {
            report_refusal(&mut self.diagnostics, &(0..0), objection.clone());
            report_refusal(&mut diagnostics, &(0..0), objection);
        }
        put_in_order(&mut diagnostics);
        // A step may be silent about a fault that an earlier one has reported, so none is kept.
        if has_error(&diagnostics) {
            return Instance { lesson: None, diagnostics, coverage };
        }
        self.checked_steps.extend(new_steps);
        let own_id = file.id.as_ref().map(|id| &id.0).filter(|id| !id.is_empty());
        let lesson = Lesson {
            id: own_id.unwrap_or(&self.default_id).clone(),
            title: header_line(&file.title).unwrap_or_default(),
            summary: header_line(&file.summary),
            author: header_line(&file.author),
            part: header_line(&file.part),
            seed,
            homework: homework_of(file),
            steps,
        };
        Instance { lesson: Some(lesson), diagnostics, coverage }
    }
}

impl Checker<'_> {
    fn check(&mut self, number: usize, file: &At<StepFile>, explain: Explain) -> CheckedStep {
        let earlier = self.diagnostics.len();
        let step = self.step(number, file, explain);
        CheckedStep {
            step,
            standing: self.standing.clone(),
            diagnostics: self.diagnostics[earlier..].to_vec(),
            coverage: mem::take(&mut self.coverage),
        }
    }

    fn reuse<'a>(&mut self, shared: &'a CheckedStep) -> &'a CheckedStep {
        self.standing = shared.standing.clone();
        self.diagnostics.extend_from_slice(&shared.diagnostics);
        shared
    }
}
