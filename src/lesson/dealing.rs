//! A student's practice questions.

use super::{Action, Lesson};
use crate::game::{Explain, Solver};
use crate::quiz::{Dealer, Item, Standard};
use crate::theory::Dice;

impl Lesson {
    /// The practice of the step at `index`, which follows from the seed and that step alone.
    /// `round` counts the times that the student has been through it before.
    pub fn deal(&self, index: usize, round: usize, solver: &mut Solver) -> Vec<Item> {
        let step = &self.steps[index];
        let Action::Practise(practice) = &step.action else { return Vec::new() };
        let dice_of = |key: &str| Dice::for_purpose(self.seed.wrapping_add(round as u64), key);
        let mut dealer = Dealer::default();
        let mut items: Vec<Item> = if step.variant.is_some() {
            let standards = self.standards(index, solver);
            dealer.deal_evenly(standards, solver, &mut dice_of(&step.questions[0].key))
        } else {
            let parts = step.questions.iter().enumerate().map(|(part, question)| {
                let dice = &mut dice_of(&question.key);
                dealer.deal(&practice.recipe(part, dice), solver, dice)
            });
            parts.collect()
        };
        for item in items.iter_mut().filter(|_| step.explain != Explain::Simplest) {
            item.puzzle.explain = step.explain;
        }
        items
    }

    /// What the practice of the step at `index` has in common for all students.
    pub fn standards(&self, index: usize, solver: &mut Solver) -> &[Standard] {
        let step = &self.steps[index];
        let Action::Practise(practice) = &step.action else { return &[] };
        let work_out = || {
            let dice = &mut Dice::for_purpose(0, &step.questions[0].key);
            let recipes = (0..step.questions.len()).map(|part| practice.recipe(part, dice));
            Standard::all(recipes.collect(), solver, dice)
        };
        practice.standards.get_or_init(work_out)
    }
}
