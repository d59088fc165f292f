//! The seed that a lesson is made from, for both hosts.

use super::JournalKeeper;
use crate::lesson::CompiledLesson;
use crate::progress::{Fact, Student};

/// A personal lesson goes by its `student`. In any other, a `given` seed comes first. Someone who
/// has not said who they are gets a nickname from `random`, so that a reload deals the same.
pub fn lesson_seed(
    lesson: &CompiledLesson,
    student: Option<&Student>,
    given: Option<u64>,
    random: u64,
    journal: &mut impl JournalKeeper,
) -> u64 {
    if let Some(seed) = given.filter(|_| student.is_none() || !lesson.is_personal()) {
        return seed;
    } else if !lesson.is_personal() && !lesson.has_practice() {
        return random;
    }
    let progress = journal.progress();
    let known = student.or(progress.student.as_ref()).map(Student::identity);
    let identity = known.or(progress.nickname.clone()).unwrap_or_else(|| {
        let nickname = format!("{random:016x}");
        journal.record(vec![Fact::Nicknamed(nickname.clone())]);
        nickname
    });
    lesson.seed_of(&identity)
}
