//! How the skills belong to the built-in course.

use super::LessonKey;
use crate::games;
use crate::lesson::{COURSE, Exercise};
use crate::quiz::Skill;
use crate::tutor::{Ask, Form, Goal};

impl Skill {
    /// Where its lesson stands in the course.
    pub fn lesson_number(self) -> Option<usize> {
        COURSE.iter().position(|&lesson| lesson == self.lesson())
    }
}

impl LessonKey {
    /// The skill that one of this lesson's own questions counts towards. Of the lesson's skills,
    /// it is the last that asks such questions, or else the last.
    pub fn skill_for(&self, exercise: &Exercise) -> Option<Skill> {
        let question = &exercise.question;
        if question.form() == Form::Words
            || question.game().is_some_and(|game| game.goal == Goal::Finish)
        {
            return None;
        }
        let is_asked = |ask: &Ask| Some(ask.keyword) == exercise.ask();
        let taught = games::skills().filter(|skill| self.built_in && skill.lesson() == self.id);
        taught.max_by_key(|skill| skill.generator.asks.iter().any(is_asked))
    }
}

/// The skills that are not among `known`: first those after the furthest known one, in the order
/// of the course, and then those that the student has jumped over.
pub(super) fn skills_beyond(known: &[Skill]) -> Vec<Skill> {
    let furthest = known.iter().filter_map(|skill| skill.lesson_number()).max();
    let mut others: Vec<Skill> = games::skills().filter(|skill| !known.contains(skill)).collect();
    others.sort_by_cached_key(|skill| (skill.lesson_number() < furthest, skill.lesson_number()));
    others
}
