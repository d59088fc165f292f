//! Finding the faulty rule behind an answer. One is named only when it gives exactly that answer.

use crate::game::{Explain, Idea, Misconception, Solver};
use crate::tutor::{Answer, Label, Setting, Task, Verdict};

impl Verdict {
    /// The verdict on a wrong answer, with the faulty rule that gives it, if one does.
    pub fn diagnosed(
        mut self,
        answer: &Answer,
        task: &dyn Task,
        setting: &Setting,
        solver: &mut Solver,
    ) -> Self {
        if self.label == Label::NotQuite {
            let mut rules = plausible_rules(setting, solver).into_iter();
            let rule = rules.find(|rule| task.answers_by(rule, solver).contains(answer));
            self.diagnosis = rule.map(|rule| (rule, (rule.correction)(&setting.position, None)));
        }
        self
    }
}

/// The faulty rules that a student might follow here, and that may be named.
pub fn plausible_rules(setting: &Setting, solver: &mut Solver) -> Vec<&'static Misconception> {
    let Setting { position, explain } = setting;
    // Where pairs settle a position, a slip in counting explains more than a loose rule.
    let is_simple = position.tally(solver).is_some_and(|tally| tally.idea() != Idea::Binary);
    // Naming a rule must not give away an idea that the lesson keeps back.
    let can_name = |rule: &Misconception| match explain {
        Explain::Simplest | Explain::Theory => true,
        Explain::Pairs => !rule.needs_theory,
        Explain::None => false,
    };
    let mut rules = position.misconceptions();
    rules.retain(|rule| can_name(rule) && !(rule.is_loose && is_simple));
    rules
}
