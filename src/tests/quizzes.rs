//! A quiz goes on after a break, and shows how it has gone.

use super::sitting::*;
use crate::game::Solver;
use crate::games;
use crate::page::{Block, Heading, ResultSign};
use crate::runner::Event;
use crate::view::Renderer;

/// From the board on.
fn question_on(sitting: &Sitting) -> Vec<String> {
    let shown =
        sitting.events.iter().filter(|event| matches!(event, Event::Board(_) | Event::Task(_)));
    PIPE.lines(&crate::view::page(&Vec::from_iter(shown.cloned()), false).blocks)
}

#[test]
fn every_skill_asks_the_same_after_a_break() {
    for skill in games::skills() {
        let mut sitting = Sitting::new(PIPE);
        for _ in 0..4 {
            let mut asked = Vec::new();
            for _ in 0..2 {
                sitting.seed += 1;
                sitting.quiz(&[skill], 9, typing(&[]));
                asked.push(question_on(&sitting));
            }
            assert_eq!(asked[0], asked[1], "{skill}");
            assert!(!asked[0].is_empty());
            // This leaves at the verdict, so that the next visit deals the next question.
            sitting.pauses = true;
            sitting.quiz(&[skill], 9, typing(&["skip"]));
        }
    }
}

#[test]
fn results_and_help_outlast_a_break_and_the_next_quiz_is_new() {
    let mut sitting = Sitting::new(PIPE);
    let skills = [skill("nim"), skill("bachet")];
    let mut visit = |mut answers: usize, last: &[&str]| {
        let mut last = typing(last);
        sitting.seed += 1;
        sitting.quiz(&skills, 3, |asked| {
            let Some(fewer) = answers.checked_sub(1) else { return last(asked) };
            answers = fewer;
            expert(asked)
        });
        sitting.text.clone()
    };
    visit(1, &["hint"]);
    let rest = visit(1, &["reveal"]);
    assert!(rest.contains("question 2 of 3  ✓ ? ·") && rest.contains("3 of 3  ✓ ½ ?"), "{rest}");
    assert!(rest.contains("Quiz done. 3 questions: 1 unaided, 1 hinted, 1 revealed."), "{rest}");
    assert!(visit(0, &[]).contains("question 1 of 3  ? · ·"));
    assert!(sitting.progress.quizzes.is_empty());
}

#[test]
fn the_row_of_results_needs_no_colour_and_fits_any_quiz() {
    let drawn = |renderer: Renderer, rounds: usize, total| {
        let results = [ResultSign::Unaided, ResultSign::Helped, ResultSign::Missed].repeat(rounds);
        let place = Some(("question", results.len() + 1, total));
        let heading = Heading { title: "Quiz".to_owned(), place, results: Some(results) };
        renderer.lines(&[Block::Heading(heading)]).join("\n")
    };
    assert!(drawn(Renderer { ascii: true, ..PIPE }, 1, 5).ends_with("4 of 5  + ~ x ? ."));
    let spoken = drawn(Renderer { words: true, ..PIPE }, 2, 9);
    assert!(spoken.ends_with("So far: 2 unaided, 2 with help, 2 missed."), "{spoken}");
    let long = drawn(PIPE, 3_000, 10_000);
    assert!(long.chars().count() < 80 && long.contains("  … ") && long.ends_with("× ?"), "{long}");
    assert!(drawn(Renderer { columns: 24, ..PIPE }, 1, 5).ends_with("\n  ✓ ½ × ? ·"));
}

#[test]
fn each_skill_knows_the_part_of_its_lesson() {
    for skill in games::skills() {
        let file = crate::lesson::BuiltIn::named(skill.lesson()).unwrap();
        let mut compiled = crate::lesson::CompiledLesson::built_in(file);
        let lesson = compiled.instantiate(0, &mut Solver::default()).lesson.unwrap();
        assert_eq!(skill.part(), lesson.part.as_deref());
    }
}
