//! One compiled lesson, instantiated for many students.

use std::sync::Arc;

use crate::game::Solver;
use crate::lesson::{Action, CompiledLesson, Lesson};

use crate::tutor::Question;

fn compiled(yaml: &str) -> CompiledLesson {
    CompiledLesson::compile(yaml.as_bytes(), "a")
}

fn questions(lesson: &Lesson) -> Vec<&Question> {
    let asked = lesson.steps.iter().filter_map(|step| match &step.action {
        Action::Ask(exercise) => Some(&exercise.question),
        _ => None,
    });
    asked.collect()
}

#[test]
fn students_share_the_steps_that_are_the_same_for_them() {
    let mut sheet = compiled(
        "title: T
steps:
  - {position: nim 3 4 5, show: A-1, claim: {winner: first}}
  - {ask: move}
  - {ask: move}
  - {practice: {skill: nim, count: 2}}
  - {practice: {skill: nim, count: 2}}
  - {say: ~, positions: nim n for n in 0..9, ask: count}",
    );
    let solver = &mut Solver::default();
    let first = sheet.instantiate(1, solver);
    let second = sheet.instantiate(2, solver);
    assert_eq!(first.diagnostics, second.diagnostics);
    assert_eq!(first.coverage, second.coverage);

    let first = first.lesson.unwrap();
    let second = second.lesson.unwrap();
    assert_eq!([first.seed, second.seed], [1, 2]);
    assert!(first.questions().eq(second.questions()));
    let endings = second.questions().map(|question| {
        let (_, hash) = question.key.split_once(':').unwrap();
        &hash[16..]
    });
    assert_eq!(Vec::from_iter(endings), ["", "#2", "/1", "/2", "#2/1", "#2/2", ""]);
    let pairs = questions(&first).into_iter().zip(questions(&second));
    assert_eq!(pairs.filter(|(one, other)| Arc::ptr_eq(one, other)).count(), 3);
}

#[test]
fn a_false_claim_stops_the_lesson_for_every_student() {
    let false_strategy = crate::games::game_file("nimble").unwrap().replace("nim: i - 1", "nim: i");
    let false_claim = "title: T\nsteps: [{position: nim 1 1, claim: {winner: first}}]";
    for yaml in [&false_strategy, false_claim] {
        let mut sheet = compiled(yaml);
        assert_eq!(sheet.diagnostics, []);
        let solver = &mut Solver::default();
        let first = sheet.instantiate(1, solver);
        let second = sheet.instantiate(2, solver);
        assert!(first.lesson.is_none() && second.lesson.is_none(), "{yaml}");
        assert_eq!(first.diagnostics, second.diagnostics);
    }
}
