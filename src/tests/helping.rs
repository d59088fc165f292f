//! Hints, examples and verdicts lead a student on, and never astray.

use super::sitting::{PIPE, ROWS, Sitting, built_in, key, lesson, typing, wrong_answer};
use crate::game::Solver;
use crate::lesson::{Action, Lesson};
use crate::runner::{LessonRun, Session, Start};
use crate::tutor::{Form, Label, Question};
use crate::view::{Canvas, Offer, Pointer, Renderer, Step, Target, Transcript, page};

const WINDOW: Renderer = Renderer { redraws: true, ..PIPE };

fn one_step(keys: &str) -> Lesson {
    let games = "{halves: {shape: n, moves: {'take {k}': n -> n-k for k in 1..n/2}}}";
    lesson(&format!("title: T\ngames: {games}\nsteps: [{{say: Look., {keys}}}]"))
}

fn named(id: &str) -> Lesson {
    built_in().into_iter().find(|lesson| lesson.id == id).unwrap()
}

/// What the tutor says at a step, counted from 1, without line breaks.
fn said(lesson: &Lesson, step: usize, lines: &[&str]) -> String {
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(lesson, Start::Step(step - 1), typing(lines));
    crate::text::one_line(&sitting.text)
}

fn hints(text: &str) -> Vec<&str> {
    text.split("Hint: ").skip(1).collect()
}

/// The session and its window, after these lines.
fn window(lesson: Lesson, step: usize, lines: &[&str]) -> (Session, Transcript) {
    let name = key(&lesson);
    let run = LessonRun::new(lesson.into(), name, &Default::default(), Start::Step(step - 1));
    let mut session = Session::start(run, Solver::default(), 1);
    let mut transcript = Transcript::default();
    transcript.show(page(&session.events(), true));
    for line in lines {
        transcript.echo(session.prompt(), line);
        session.send(line);
        transcript.show(page(&session.events(), true));
    }
    (session, transcript)
}

fn questions(lesson: &Lesson) -> impl Iterator<Item = (usize, &Question)> {
    (1..).zip(&lesson.steps).filter_map(|(number, step)| match &step.action {
        Action::Ask(exercise) => Some((number, &exercise.question)),
        _ => None,
    })
}

#[test]
fn a_value_is_explained_by_the_options_in_any_game() {
    for position in ["chomp 3x3", "halves 6", "wythoff 2 3", "kayles 4", "nim 5 take=1,3,4"] {
        let lesson = one_step(&format!("position: '{position}', ask: value"));
        let hinted = said(&lesson, 1, &["hint", "hint"]);
        assert!(hints(&hinted)[1].contains("move leaves value"), "{hinted}");
        assert!(!hinted.contains("So the value is"), "{hinted}");
        for command in ["why", "reveal"] {
            let text = said(&lesson, 1, &[command]);
            assert!(text.contains("The moves reach") && text.contains("So the value is"), "{text}");
        }
    }
}

#[test]
fn no_example_of_a_written_answer_is_right() {
    let solver = &mut Solver::default();
    let unreadable = ["z99", "?!", "n", "4k", "remainder"];
    for lesson in built_in() {
        for (step, question) in questions(&lesson).filter(|(_, asked)| asked.position().is_none()) {
            // A list to choose from has to hold its answers.
            let is_listed = question.family().is_some_and(|family| family.is_listed);
            if is_listed || matches!(question.form(), Form::Words | Form::Choices(_)) {
                continue;
            }
            for line in unreadable.into_iter().filter(|line| question.read(line).is_err()) {
                let text = said(&lesson, step, &[line]);
                let (_, help) = text.split_once(&format!("answer: {line}")).unwrap_or(("", &text));
                for example in help.split('`').skip(1).step_by(2) {
                    let Ok(answer) = question.read(example) else { continue };
                    let label = question.judge(&answer, solver).label;
                    assert_ne!(label, Label::Correct, "{} {step}: {example}", lesson.id);
                }
            }
        }
    }
}

#[test]
fn a_list_that_trails_off_is_not_met_with_a_wrong_rule() {
    let text = said(&named("bachet"), 4, &["4,8,12...", "yes"]);
    assert!(text.contains("Correct.") && !text.contains("4k + 4"), "{text}");
}

#[test]
fn the_tutor_goes_on_from_where_the_authors_hints_have_led() {
    let vague = ["Try the same question", "Whoever faces", "Think backwards", "Start from the end"];
    for lesson in built_in() {
        for (step, _) in questions(&lesson) {
            let own = lesson.steps[step - 1].hints.len();
            if own > 0 {
                let text = said(&lesson, step, &vec!["hint"; own + 1]);
                let next = hints(&text)[own];
                assert!(
                    !vague.iter().any(|start| next.starts_with(start)),
                    "{}: {next}",
                    lesson.id
                );
            }
        }
    }
    let text = said(&named("kissing"), 5, &["hint"; 3]);
    assert!(hints(&text)[1].starts_with("Only column D") && hints(&text)[2].starts_with("Try `"));
    let text = said(&named("binary"), 3, &["hint"; 2]);
    assert!(hints(&text)[1].starts_with("Try `B1-B4`"), "{text}");
}

#[test]
fn no_hint_rules_out_what_was_just_rejected() {
    for lesson in built_in() {
        for (step, question) in questions(&lesson).filter(|(_, asked)| asked.position().is_none()) {
            let Some(wrong) = wrong_answer(question) else { continue };
            let text = said(&lesson, step, &[&wrong, "hint", "hint", "hint", "hint"]);
            assert!(!text.contains(&format!("It is not number {wrong}.")), "{} {step}", lesson.id);
        }
    }
}

#[test]
fn the_right_arrow_visits_every_row_of_a_table() {
    let (session, transcript) = window(named("powers"), 7, &[]);
    let mut canvas = Canvas::of(&transcript.lines(&WINDOW, Some(&[].into()), ROWS - 2));
    let mut pointer = Pointer::default();
    pointer.offer(Offer::of(&session.question().unwrap(), &canvas.spots()));
    WINDOW.answer_line("> ", &pointer).iter().for_each(|line| canvas.push(line));
    for item in 0..4 {
        pointer.step(Step::Right, &canvas);
        assert_eq!(pointer.cursor(), Some(Target::Item(item)));
    }
}

#[test]
fn the_window_shows_the_last_verdict_and_none_above_the_board() {
    let shown = |id: &str, step: usize, lines: &[&str]| {
        window(named(id), step, lines).1.lines(&WINDOW, None, ROWS - 2).join("\n")
    };
    let text = shown("binary", 6, &["3", "4"]);
    assert!(text.contains("Correct.") && !text.contains("Not quite"), "{text}");
    let text = shown("powers", 7, &["4+1", "3"]);
    assert!(text.contains("Not quite.") && !text.contains("Correct"), "{text}");
    let text = shown("binary", 6, &["4", "next", "go on", "please"]);
    assert!(text.contains("Correct.") && text.matches("nothing to answer").count() == 1, "{text}");
}
