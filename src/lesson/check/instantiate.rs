//! What is done for each student: making the steps, and holding them against the solver.

use std::mem;

use super::checker::{CheckedStep, Checker, Held, Standing, StepInputs, report_refusal};
use super::compile::{CompiledLesson, header_line};
use super::coverage::Coverage;
use super::homework::homework_of;
use super::identity::number_twins;
use super::vary::{Draw, Redraws, hashed};
use crate::game::Solver;
use crate::lesson::model::{Action, Lesson, Step};
use crate::lesson::{Numbers, Variant};
use crate::questions::{Marker, last_paragraph};
use crate::text::one_line;
use crate::yaml::{Diagnostic, has_error, keyword, put_in_order};

/// A student whose numbers have a fault this often gets the model's.
const MOST_DRAWS: usize = 40;

/// A lesson as one student gets it.
pub struct Instance {
    /// `None` if there is an error.
    pub lesson: Option<Lesson>,
    /// In the order of the file, with those of compiling it.
    pub diagnostics: Vec<Diagnostic>,
    pub coverage: Coverage,
}

impl CompiledLesson {
    /// The lesson of the student with this `seed`, with their numbers proved. Numbers that have a
    /// fault are drawn again, so only the model variant can stop a lesson. Use one solver for a
    /// whole class.
    pub fn instantiate(&mut self, seed: u64, solver: &mut Solver) -> Instance {
        if !self.is_varied() || self.model_questions.is_empty() {
            let model = self.model(seed, solver);
            if !self.is_varied() || model.lesson.is_none() {
                return model;
            }
        }
        let mut redraws = Redraws::new();
        for _ in 0..MOST_DRAWS {
            let mut failed = None;
            if let Some(draw) = self.variation.draw(seed, &redraws) {
                let instance;
                (instance, failed) = self.with_numbers(&draw, seed, solver);
                if instance.lesson.is_some() {
                    return instance;
                }
            }
            self.variation.redraw(failed, &mut redraws);
        }
        self.model(seed, solver)
    }

    /// The variant that stands for all, and gives the varied questions their identity.
    fn model(&mut self, seed: u64, solver: &mut Solver) -> Instance {
        let draw = self.variation.model.clone();
        let (instance, _) = self.with_numbers(&draw, seed, solver);
        if instance.lesson.is_none() {
            self.model_questions.clear();
        }
        instance
    }

    /// Also gives the number of the first step that has an error.
    fn with_numbers(
        &mut self,
        draw: &Draw,
        seed: u64,
        solver: &mut Solver,
    ) -> (Instance, Option<usize>) {
        // Those of other lessons are no fault of this one.
        solver.take_objections();
        let mut diagnostics = self.diagnostics.clone();
        let mut standing = Standing::Nothing;
        let mut held = Held::default();
        let mut steps = Vec::new();
        let mut coverage = Coverage::default();
        let mut failed = None;
        for number in 1..=self.steps().len() {
            if self.steps()[number - 1].sets_position() {
                standing = Standing::Nothing;
            }
            let varied = self.variation.steps.get(&number);
            let values = varied.map(|varied| varied.values(draw)).unwrap_or_default();
            let inputs = StepInputs { number, values, standing };
            let checked = if let Some(shared) = self.checked_steps.get(&inputs) {
                diagnostics.extend_from_slice(&shared.diagnostics);
                shared.clone()
            } else {
                let standing = inputs.standing.clone();
                let mut checker = Checker { diagnostics, standing, held, ..self.checker(solver) };
                let mut checked = self.check_step(number, draw, &mut checker);
                Checker { diagnostics, held, .. } = checker;
                self.give_identity(number, &mut checked.step);
                failed = failed.or(has_error(&checked.diagnostics).then_some(number));
                // A step may be silent about a fault that an earlier one has reported.
                if failed.is_none() {
                    self.checked_steps.insert(inputs, checked.clone());
                }
                checked
            };
            standing = checked.standing;
            coverage += checked.coverage;
            steps.push(checked.step);
        }
        number_twins(&mut steps);
        self.note_variants(&mut steps, draw, seed);

        // By now, every position that the lesson can reach has been solved. The solver objects to
        // a game's false strategy only once, so the lesson has to remember it.
        let objections = Self::objections(solver);
        if *draw == self.variation.model {
            self.diagnostics.extend_from_slice(&objections);
        }
        diagnostics.extend(objections);
        put_in_order(&mut diagnostics);
        let lesson = self.lesson_of(steps, seed).filter(|_| !has_error(&diagnostics));
        (Instance { lesson, diagnostics, coverage }, failed)
    }

    fn lesson_of(&self, steps: Vec<Step>, seed: u64) -> Option<Lesson> {
        let file = self.file.as_ref()?;
        let own_id = file.id.as_ref().map(|id| &id.0).filter(|id| !id.is_empty());
        Some(Lesson {
            id: own_id.unwrap_or(&self.default_id).clone(),
            title: header_line(&file.title).unwrap_or_default(),
            summary: header_line(&file.summary),
            author: header_line(&file.author),
            part: header_line(&file.part),
            seed,
            homework: homework_of(file),
            steps,
        })
    }

    pub(super) fn checker<'a>(&'a self, solver: &'a mut Solver) -> Checker<'a> {
        Checker {
            solver,
            catalogue: &self.catalogue,
            source: &self.source,
            is_trusted: self.is_trusted,
            diagnostics: Vec::new(),
            standing: Standing::Nothing,
            held: Held::default(),
            coverage: Coverage::default(),
        }
    }

    pub(super) fn objections(solver: &mut Solver) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        for objection in solver.take_objections() {
            report_refusal(&mut faults, &(0..0), objection);
        }
        faults
    }

    pub(super) fn check_step(
        &self,
        number: usize,
        draw: &Draw,
        checker: &mut Checker,
    ) -> CheckedStep {
        let file = &self.steps()[number - 1];
        let explain =
            self.file.as_ref().and_then(|file| keyword(&file.explain)).unwrap_or_default();
        let earlier = checker.diagnostics.len();
        let step = if let Some(varied) = self.variation.steps.get(&number) {
            let numbers = varied.numbers(draw);
            let (filled, faults) = varied.read(file, &numbers, &self.source);
            let step = checker.step(number, &filled, explain);
            if !faults.is_empty() {
                checker.diagnostics.splice(earlier.., faults);
            }
            numbers.name_in(&mut checker.diagnostics[earlier..]);
            step
        } else {
            checker.step(number, file, explain)
        };
        CheckedStep {
            step,
            standing: checker.standing.clone(),
            diagnostics: checker.diagnostics[earlier..].to_vec(),
            coverage: mem::take(&mut checker.coverage),
        }
    }

    /// Gives a varied step the names that it has for all students.
    fn give_identity(&mut self, number: usize, step: &mut Step) {
        let Some(varied) = self.variation.steps.get(&number) else { return };
        let file = &self.steps()[number - 1];
        let written = file.rubric.iter().flat_map(|rubric| &rubric.0);
        for (line, (name, _)) in step.rubric.iter_mut().zip(written) {
            line.text = one_line(&name.0);
        }
        if let Some(model) = self.model_questions.get(&number) {
            return step.questions.clone_from(model);
        }
        let is_in_words = keyword(&file.ask).is_some_and(|kind| kind.marker != Marker::Solver);
        let words = file.say.as_ref().map(|say| last_paragraph(&say.0));
        let ranges = self.variation.ranges(varied);
        let is_practice = file.practice.is_some();
        for (part, question) in (1..).zip(&mut step.questions) {
            let about = match (&words, &varied.form) {
                (Some(words), _) if is_in_words => words.clone(),
                (_, Some(form)) if is_practice => format!("{form}, question {part}"),
                (_, Some(form)) => format!("{form} for {ranges}"),
                _ => question.about.clone(),
            };
            question.stand_for_all(about);
        }
        self.model_questions.insert(number, step.questions.clone());
    }

    fn note_variants(&self, steps: &mut [Step], draw: &Draw, seed: u64) {
        if !self.is_personal() {
            return;
        }
        let name = self.name();
        for (number, step) in (1..).zip(steps) {
            let varied = self.variation.steps.get(&number);
            let mut lot = format!("{name}\n{}", varied.map_or("", |varied| &varied.lot));
            if let (Action::Practise(_), Some(last)) = (&step.action, step.questions.last()) {
                lot += &format!("\n{} {:?}", last.key, last.unnamed_key);
            } else if varied.is_none() {
                continue;
            }
            let numbers = varied.map_or_else(Numbers::default, |varied| varied.numbers(draw));
            step.variant =
                Some(Variant { numbers, seed: Variant::seed_text(seed), lot: hashed(&lot) });
        }
    }
}
