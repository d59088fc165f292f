//! The terms on which a homework is set.

use std::collections::BTreeSet;

use strum::{Display, EnumString, VariantNames};

use super::{Action, Lesson};
use crate::game::{Position, Solver};
use crate::quiz::Source;
use crate::theory::Dice;
use crate::tutor::{Form, Misses, Question};

/// With more possible answers than this, nobody gets there by elimination.
const FEW_ANSWERS: usize = 20;

#[derive(Clone, Debug)]
pub struct Homework {
    pub allowed: Allowed,
    /// What the file says for each step.
    pub(super) tries: Vec<Option<usize>>,
}

/// What a homework has only if it lists it under `allow`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Help {
    Hint,
    Why,
    Explore,
    Reveal,
    /// Free play of its games.
    Play,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Allowed([bool; Help::VARIANTS.len()]);

impl Allowed {
    pub(super) fn add(&mut self, help: Help) {
        self.0[help as usize] = true;
    }

    pub fn has(self, help: Help) -> bool {
        self.0[help as usize]
    }

    /// Whether a command, such as `hint` or `rules`, is not ruled out by `allow`.
    pub fn admits(self, command: &str) -> bool {
        command.parse().ok().is_none_or(|help| self.has(help))
    }
}

impl Homework {
    /// The tries at a question of this step, counted from 0. They never cover more than half of
    /// the possible answers, or a mark could be had by elimination.
    pub fn tries(&self, step: usize, question: &Question, solver: &mut Solver) -> Option<usize> {
        let few = possible_answers(question, solver).filter(|&count| count <= FEW_ANSWERS);
        let half = few.map(|count| (count / 2).max(1));
        self.tries[step].into_iter().chain(half).min()
    }
}

/// Where it can, this counts what the student sees, so that the tries do not tell how many of
/// the answers are right.
fn possible_answers(question: &Question, solver: &mut Solver) -> Option<usize> {
    let moves = || Some(question.position()?.moves().take(FEW_ANSWERS + 1).count());
    let subsets = |count: usize| 2_usize.checked_pow(count.try_into().ok()?);
    match (question.form(), question.misses(solver)) {
        (Form::Choices(choices), _) => Some(choices.len()),
        (Form::Members { count, is_list: true }, _) => subsets(count),
        (Form::Members { count, .. }, _) => Some(count),
        (Form::Moves { is_list: true, .. }, _) => subsets(moves()?),
        (Form::Moves { may_be_none, .. }, _) => Some(moves()? + usize::from(may_be_none)),
        (_, Misses::Few(wrong)) => {
            Some(question.family().map_or(wrong + 1, |family| family.members.len()))
        }
        _ => None,
    }
}

impl Lesson {
    /// The games of its positions, by [`game_names`].
    pub fn game_names(&self) -> BTreeSet<String> {
        let mut positions = Vec::new();
        for step in &self.steps {
            positions.extend(step.position.clone());
            let members = step.family.iter().flat_map(|family| &family.members);
            positions.extend(members.map(|member| member.position.clone()));
            let Action::Practise(practice) = &step.action else { continue };
            match &practice.source {
                Source::Skill(skill) => {
                    positions.push((skill.generator.draw)(0, &mut Dice::new(0)))
                }
                Source::Like(model, _) => positions.push(model.clone()),
                Source::Pool(pool) => positions.extend(pool.won.iter().chain(&pool.lost).cloned()),
            }
        }
        positions.iter().flat_map(game_names).collect()
    }
}

/// The word that starts each term of a position, as `nim` and `kayles` in `nim 3 + kayles 4`.
pub fn game_names(position: &Position) -> Vec<String> {
    let name =
        |index| Some(position.part_as_played(index).view().written().split(' ').next()?.to_owned());
    (0..position.parts().len()).filter_map(name).collect()
}
