//! Finished work stays finished.

use super::sitting::*;
use crate::lesson::Lesson;
use crate::progress::{Contents, Grade, Status};
use crate::runner::{Event, Start};

fn of_steps(steps: &[&str]) -> Lesson {
    lesson(&format!("title: T\nsteps: [{}]", steps.join(", ")))
}

const A: &str = "{say: First, position: nim 1 2, ask: move}";
const B: &str = "{say: Second, position: nim 3 4, ask: winner}";
const C: &str =
    "{say: Third, position: none, ask: choice, choices: [{text: Yes, right: y}, {text: No}]}";

fn asked(sitting: &Sitting) -> usize {
    sitting.events.iter().filter(|event| matches!(event, Event::Task(_))).count()
}

#[test]
fn a_lesson_can_be_quit_and_resumed_at_every_prompt() {
    for lesson in built_in() {
        let mut sitting = Sitting::new(PIPE);
        for done in 0..lesson.questions().count() {
            sitting.learn(&lesson, Start::Resume, typing(&["quit"]));
            assert_eq!(
                sitting.progress.count_finished(&Contents::of(&key(&lesson), &lesson)),
                done
            );
            sitting.learn(&lesson, Start::Resume, typing(&["reveal", "exit", "reveal"]));
        }
        assert_eq!(sitting.progress.status(&key(&lesson), &lesson), Status::Done);
    }
}

#[test]
fn it_resumes_at_the_steps_that_lead_up_to_the_first_open_question() {
    let lesson = of_steps(&["{say: Intro}", A, "{say: Lead-up}", B]);
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson, Start::Resume, typing(&["b-1"]));
    sitting.learn(&lesson, Start::Resume, typing(&[]));
    assert!(
        sitting.text.contains("Lead-up")
            && !sitting.text.contains("Intro")
            && !sitting.text.contains("First\n")
    );
}

#[test]
fn edits_to_a_lesson_keep_finished_questions_finished() {
    let reworded = "{say: Other words, hints: [New], position: 'NIM 1,2', ask: MOVE}";
    let reordered_choices =
        "{position: none, ask: choice, choices: [{text: No}, {text: Yes, right: true}]}";
    let new = "{position: nim 5, ask: move}";
    let edits: [(&[&str], usize); 5] = [
        (&[reworded, B, reordered_choices], 0),
        (&[C, B, A], 0),
        (&[A, C], 0),
        (&[new, A, "{say: More}", B, C], 1),
        (&[A, B, C, A], 1),
    ];
    for (steps, open) in edits {
        let mut sitting = Sitting::new(PIPE);
        sitting.learn(&of_steps(&[A, B, C]), Start::Resume, expert);
        sitting.learn(&of_steps(steps), Start::Resume, expert);
        assert_eq!(asked(&sitting), open, "{steps:?}");
    }
}

#[test]
fn a_question_with_an_id_survives_a_new_position() {
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&of_steps(&["{id: one, position: nim 1 2, ask: move}"]), Start::Resume, expert);
    sitting.learn(&of_steps(&["{id: one, position: nim 5 2, ask: move}"]), Start::Resume, expert);
    assert_eq!(asked(&sitting), 0);
}

#[test]
fn a_replay_can_raise_a_result_and_never_lowers_one() {
    let lesson = of_steps(&[A, B]);
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson, Start::Resume, typing(&["b-1", "reveal"]));
    sitting.learn(&lesson, Start::Step(0), typing(&["skip", "first"]));
    let record = &sitting.progress.lessons[&key(&lesson)];
    assert!(lesson.questions().all(|question| record.best(&question.key) == Some(Grade::Unaided)));
}

#[test]
fn a_page_tells_another_courses_lesson_from_a_new_edition() {
    let titled =
        |title: &str, steps: &[&str]| Lesson { title: title.to_owned(), ..of_steps(steps) };
    let own = titled("Nim", &[A, B]);
    let other = titled("Choices", &[A, C]);
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&own, Start::Resume, expert);
    assert_eq!(sitting.progress.status(&key(&other), &other), Status::New);
    sitting.learn(&other, Start::Resume, typing(&["reveal"]));
    for (edition, open) in [(titled("Heaps", &[A, B]), 0), (titled("Heaps", &[C, B]), 1)] {
        sitting.learn(&edition, Start::Resume, expert);
        assert_eq!(asked(&sitting), open);
    }
    assert_eq!(sitting.progress.status(&key(&other), &other), Status::Started);
}
