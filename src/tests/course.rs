//! The built-in lessons, from start to end.

use console::measure_text_width;

use super::sitting::*;
use crate::lesson::{Action, BuiltIn, Lesson};
use crate::progress::{Grade, Status};
use crate::runner::Start;
use crate::tutor::Form;
use crate::view::Renderer;

/// Is unreadable, illegal, hinted and wrong at each question before being right, and slips
/// once in the first game.
fn struggler() -> impl FnMut(&Asked) -> Option<String> {
    let (mut plan, mut has_slipped): (Vec<String>, bool) = (Vec::new(), false);
    move |asked| {
        if asked.in_game && !std::mem::replace(&mut has_slipped, true) {
            let first_move = wrong_answer(&asked.question).or_else(|| expert(asked));
            plan = ["resign".to_owned()].into_iter().chain(first_move).collect();
        } else if plan.is_empty() && !asked.in_game && asked.question.form() != Form::Words {
            plan.extend(expert(asked).into_iter().chain(wrong_answer(&asked.question)));
            plan.extend(["hint", "hint", "hint", "z99"].map(str::to_owned));
        }
        plan.pop().or_else(|| expert(asked))
    }
}

/// Is wrong at each question, and then right.
fn wrong_once() -> impl FnMut(&Asked) -> Option<String> {
    let mut was_wrong = false;
    move |asked| {
        let wrong = wrong_answer(&asked.question).filter(|_| !was_wrong && !asked.in_game);
        was_wrong = wrong.is_some();
        wrong.or_else(|| expert(asked))
    }
}

fn taken(
    lesson: &Lesson,
    theme: Renderer,
    student: impl FnMut(&Asked) -> Option<String>,
) -> Sitting {
    let mut sitting = Sitting::new(theme);
    sitting.learn(lesson, Start::Resume, student);
    assert_eq!(sitting.progress.status(&key(lesson), lesson), Status::Done, "{}", lesson.id);
    sitting
}

#[test]
fn the_course_has_its_lessons_in_order_and_each_ends_in_a_game_and_practice() {
    let lessons = built_in();
    let ids: Vec<&str> = lessons.iter().map(|lesson| lesson.id.as_str()).collect();
    assert_eq!(ids, crate::lesson::COURSE);
    assert!(crate::games::skills().all(|skill| ids.contains(&skill.lesson())));
    for lesson in &lessons {
        assert!(lesson.questions().any(|question| question.ask == "play"), "{}", lesson.id);
        assert!(
            lesson.steps.iter().any(|step| matches!(step.action, Action::Practise(_))),
            "{}",
            lesson.id
        );
    }
}

#[test]
fn right_answers_finish_every_lesson_unaided() {
    for lesson in built_in() {
        let sitting = taken(&lesson, PIPE, expert);
        let record = &sitting.progress.lessons[&key(&lesson)];
        assert!(
            lesson.questions().all(|question| record.best(&question.key) == Some(Grade::Unaided))
        );
        assert!(!sitting.text.contains("Not quite"), "{}", lesson.id);
    }
}

#[test]
fn transcripts_with_wrong_illegal_and_hinted_answers() {
    for lesson in built_in() {
        insta::assert_snapshot!(
            format!("{}-wrong", lesson.id),
            taken(&lesson, PIPE, struggler()).text
        );
    }
}

#[test]
fn every_page_fits_80_by_24() {
    let mut too_tall = Vec::new();
    for lesson in built_in() {
        let window = Renderer { redraws: true, ..PIPE };
        let sittings = [
            taken(&lesson, window, expert),
            taken(&lesson, window, wrong_once()),
            taken(&lesson, window, struggler()),
        ];
        let pages =
            sittings.iter().flat_map(|sitting| &sitting.screens).filter(|screen| screen.len() > 24);
        too_tall.extend(pages.map(|screen| format!("{} lines: {}", screen.len(), screen[0])));
    }
    assert!(too_tall.is_empty(), "{too_tall:#?}");
}

#[test]
fn every_lesson_can_be_finished_at_any_width() {
    for (lesson, columns) in
        built_in().iter().flat_map(|lesson| [20, 40, 80, 2480].map(|columns| (lesson, columns)))
    {
        let sitting =
            taken(lesson, Renderer { columns, color: true, redraws: true, ..PIPE }, struggler());
        for line in sitting.screens.iter().flatten() {
            assert!(measure_text_width(line) <= columns.min(80), "{columns} columns: {line}");
        }
    }
}

#[test]
fn plain_ascii_and_plain_words_carry_every_lesson() {
    for lesson in built_in() {
        let ascii = Renderer { ascii: true, ..PIPE };
        // The transcript has the student's lines too, so they type `^` for `↑`.
        let typist = || {
            let mut student = struggler();
            move |asked: &Asked| Some(ascii.paint(&student(asked)?, crate::page::Ink::Plain))
        };
        let drawn = taken(&lesson, ascii, typist());
        let spoken = taken(&lesson, Renderer { words: true, ..PIPE }, typist());
        // A form has a bar in it, and a grid that is written out may have a `#`.
        let has_notation = lesson.part.as_deref() == Some("Games with two colours");
        assert!(drawn.text.is_ascii() && !drawn.text.contains('\x1b'), "{}", lesson.id);
        assert!(
            spoken.text.chars().all(|c| c.is_ascii() || c.is_alphabetic())
                && !spoken.text.contains('\x1b')
                && (has_notation || !spoken.text.contains(['|', '#'])),
            "{}",
            lesson.id
        );
        assert_eq!(drawn.labels(), spoken.labels());
    }
}

#[test]
fn the_lessons_before_binary_never_use_it_whatever_the_student_types() {
    for (lesson, seed) in
        built_in()[..4].iter().flat_map(|lesson| (0..20).map(move |seed| (lesson, seed)))
    {
        let mut dice = crate::theory::Dice::new(seed);
        let mut lines = 0;
        let mut sitting = Sitting { seed, ..Sitting::new(PIPE) };
        sitting.learn(lesson, Start::Resume, |asked| {
            lines += 1;
            let any_move =
                asked.question.position().and_then(|position| position.random_move(&mut dice));
            let typed = any_move.filter(|_| dice.percent(70)).map(|legal| legal.to_string());
            let command = dice.one_of([
                "hint", "why", "explore", "done", "done", "none", "red", "reveal", "resign",
            ]);
            (lines < 300).then(|| typed.unwrap_or(command.to_owned()))
        });
        // The title of the next lesson gives nothing away.
        let text = sitting.text.replace("\"Powers of 2\"", "").to_lowercase();
        assert!(!["binary", "nim-sum", "power"].iter().any(|word| text.contains(word)), "{text}");
    }
}

/// The transcript of a built-in lesson, from the question with this id on.
fn from_question(lesson_id: &str, id: &str, lines: &[&str]) -> Sitting {
    let file = BuiltIn::named(lesson_id).unwrap();
    let lesson = lesson(str::from_utf8(file.bytes()).unwrap());
    let step = lesson.questions().find(|question| question.key == format!("id:{id}")).unwrap().step;
    let mut sitting = Sitting::new(Renderer { redraws: true, ..PIPE });
    sitting.learn(&lesson, Start::Step(step - 1), typing(lines));
    assert!(sitting.screens.iter().all(|screen| screen.len() <= ROWS), "{}", sitting.text);
    sitting
}

#[test]
fn the_first_strategies_are_built_from_the_form_with_the_text_in_sight() {
    let in_a = ["answer", "retreat in A", "advance in A", "k", "always"];
    let in_b = ["answer", "retreat in B", "advance in B", "k", "always"];
    let kissing = from_question("kissing", "no-escape", &[&in_a[..], &in_b, &["hand in"]].concat());
    assert_eq!(kissing.labels(), ["Correct"], "{}", kissing.text);
    assert!(kissing.screens[..11].iter().all(|screen| screen.concat().contains("Pick")));

    let keep = ["keep a = b", "keep", "equal", "a", "b", "that is all", "advancing", "hand in"];
    let two_gaps = from_question("two-gaps", "why-mirroring-wins", &keep);
    assert_eq!(two_gaps.labels(), ["Not quite", "Correct"], "{}", two_gaps.text);
}

#[test]
fn the_table_follows_a_move_from_a_paired_board_and_stays_while_exploring() {
    for lines in [&["A3-A1"][..], &["explore", "A3-A1"]] {
        let text = from_question("binary", "break-a-row", lines).text;
        let after_move = text.split("A3-A1\n").nth(1).unwrap();
        let screen = after_move.split("to move").next().unwrap();
        assert!(screen.contains("unpaired"), "{text}");
    }
}
