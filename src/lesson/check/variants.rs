//! Proving the variants of a lesson that no student has been dealt yet.

use std::collections::HashSet;

use super::checker::{Checker, Standing};
use super::compile::CompiledLesson;
use super::vary::{Draw, NO_NUMBERS, Redraws, WIDEN};
use crate::game::Solver;
use crate::lesson::Numbers;
use crate::lesson::model::Action;
use crate::yaml::{Diagnostic, Severity, span_of};

const SAMPLE: u64 = 500;
/// A step's variants are proved until their families have held this many positions.
const MOST_POSITIONS: usize = 500_000;

/// How far the variants of one step are proved.
pub struct ProvedVariants {
    pub step: usize,
    pub proved: usize,
    /// `None` if there are too many to count.
    pub of: Option<usize>,
    /// Those that ask for a winning move where there is none.
    pub lost: usize,
}

impl CompiledLesson {
    /// For a lesson that has been instantiated without an error. A step's faults are those of the
    /// first variant that has any.
    pub fn prove_variants(
        &mut self,
        solver: &mut Solver,
    ) -> (Vec<ProvedVariants>, Vec<Diagnostic>) {
        let mut proved = Vec::new();
        let mut faults = Vec::new();
        for number in Vec::from_iter(self.variation.steps.keys().copied()) {
            match self.prove_step(number, solver) {
                Ok(variants) => proved.push(variants),
                Err(errors) => faults.extend(errors),
            }
        }
        (proved, faults)
    }

    fn prove_step(
        &mut self,
        number: usize,
        solver: &mut Solver,
    ) -> Result<ProvedVariants, Vec<Diagnostic>> {
        let listed = self.variation.every_draw(number);
        let listed = listed.map_err(|numbers| self.left_without_numbers(number, &numbers))?;
        let is_listed = listed.is_some();
        let mut draws = listed.unwrap_or_else(|| {
            (0..SAMPLE).filter_map(|seed| self.variation.draw(seed, &Redraws::new())).collect()
        });
        let varied = &self.variation.steps[&number];
        let mut seen = HashSet::new();
        draws.retain(|draw| seen.insert(varied.values(draw)));
        let of = is_listed.then_some(draws.len());
        let mut variants = ProvedVariants { step: number, proved: 0, of, lost: 0 };
        let mut positions = 0;
        for draw in draws {
            let draw = self.variation.completed(draw);
            let mut checker = self.checker(solver);
            self.lead_up_to(number, &draw, &mut checker);
            checker.diagnostics.clear();
            let step = self.check_step(number, &draw, &mut checker).step;
            positions += checker.held.positions;
            let mut errors = checker.diagnostics;
            let mut objections = Self::objections(solver);
            varied.numbers(&draw).name_in(&mut objections);
            errors.extend(objections);
            errors.retain(|fault| fault.severity == Severity::Error);
            if !errors.is_empty() {
                return Err(errors.into_iter().map(with_way_out).collect());
            }
            if let (Action::Ask(exercise), Some(position)) = (&step.action, &step.position) {
                variants.lost +=
                    usize::from(exercise.keyword == "move" && solver.is_lost(position));
            }
            variants.proved += 1;
            if positions > MOST_POSITIONS {
                break;
            }
        }
        Ok(variants)
    }

    /// Sets up the position that a step takes over. The steps before it answer for their own faults.
    fn lead_up_to(&self, number: usize, draw: &Draw, checker: &mut Checker) {
        let steps = &self.steps()[..number];
        let origin = steps.iter().rposition(|step| step.sets_position()).unwrap_or(0);
        checker.standing = Standing::Nothing;
        for (index, file) in steps.iter().enumerate().take(number - 1).skip(origin) {
            if !file.sets_position() && file.show.is_none() {
                continue;
            }
            let varied = self.variation.steps.get(&(index + 1));
            let filled =
                varied.map(|varied| varied.read(file, &varied.numbers(draw), &self.source));
            let file = filled.as_ref().map_or(file, |(filled, _)| filled);
            checker.set_position(file);
            checker.show(file);
        }
    }

    fn left_without_numbers(&self, number: usize, numbers: &Numbers) -> Vec<Diagnostic> {
        let step = &self.steps()[number - 1];
        let span = span_of(&step.vary).unwrap_or(&step.span);
        let mut faults = vec![Diagnostic::error(span, NO_NUMBERS, WIDEN)];
        numbers.name_in(&mut faults);
        faults
    }
}

fn with_way_out(fault: Diagnostic) -> Diagnostic {
    let way_out = "rule these numbers out with an `if` under `vary`";
    let fix = if fault.fix.is_empty() {
        way_out.to_owned()
    } else {
        format!("{}; or {way_out}", fault.fix)
    };
    Diagnostic { fix, ..fault }
}
