//! Proofs, as an instructor writes them and a student puts them together.

use std::collections::BTreeSet;

use super::sitting::{PIPE, ROWS, Sitting, lesson, typing};
use crate::game::Solver;
use crate::lesson::{Action, check};
use crate::page::Block;
use crate::runner::Start;
use crate::theory::Dice;
use crate::tutor::{Label, Question, Verdict};
use crate::view::{Offer, Pointed, Pointer, Renderer, Target};

const EQUAL_HEAPS: &str = r#"title: T
steps:
  - positions: nim a b for a in 0..12, b in 0..12
    say: Prove that the second player wins from equal heaps.
    ask: proof
    lines:
      - {id: breaks, text: "From equal heaps, every move makes them unequal.", from: a = b, every_move: a != b}
      - {id: mends, text: "From unequal heaps, some move makes them equal.", from: a != b, some_move: a = b}
      - {text: "From unequal heaps, every move makes them equal.", from: a != b, every_move: a = b, wrong: true}
      - {text: "The first player starts, so they run out first.", wrong: true, reply: "Try `nim 1 0`."}
      - {id: answers, text: "So the second player always has an answer.", needs: [breaks, mends]}
      - {id: ends, text: "Every move takes matches, so the game ends."}
      - {text: "It ends on the first player's turn.", needs: [answers, ends]}
    mistakes:
      ends answers: An end is no answer.
"#;
/// Words that only one line has, in the author's order.
const WORDS: [&str; 7] =
    ["From equal", "some", "every move makes them equal", "starts", "always", "takes", "turn"];
const RIGHT: [usize; 5] = [0, 1, 4, 5, 6];

fn question(yaml: &str) -> Question {
    let Action::Ask(exercise) = lesson(yaml).steps.remove(0).action else { panic!("it asks") };
    exercise.question
}

fn texts(question: &Question) -> Vec<String> {
    let text =
        |block| if let Block::Choice(_, text) = block { Some(text.to_string()) } else { None };
    question.instruction().into_iter().filter_map(text).collect()
}

/// What a student types for these lines of `EQUAL_HEAPS`.
fn typed(order: &[usize]) -> String {
    let texts = texts(&question(EQUAL_HEAPS));
    let number =
        |&line: &usize| 1 + texts.iter().position(|text| text.contains(WORDS[line])).unwrap();
    crate::text::joined(order.iter().map(number), " ")
}

fn verdict(question: &Question, line: &str) -> Verdict {
    match question.read(line) {
        Ok(answer) => question.judge(&answer, &mut Solver::default()),
        Err(misread) => Verdict::misread(&misread, ""),
    }
}

fn sit(renderer: Renderer, lines: &[&str]) -> Sitting {
    let mut sitting = Sitting::new(renderer);
    sitting.learn(&lesson(EQUAL_HEAPS), Start::Step(0), typing(lines));
    sitting
}

fn proof(setting: &str, lines: &str) -> String {
    format!("title: T\nsteps:\n  - ask: proof\n    {setting}\n    lines: [{lines}]\n")
}

fn faults(yaml: &str) -> String {
    format!("{:?}", check(yaml.as_bytes(), "test", &mut Solver::default()).diagnostics)
}

#[test]
fn exactly_the_orders_that_respect_needs_are_right() {
    let question = question(EQUAL_HEAPS);
    let numbers = Vec::from_iter((0..7).map(|line| typed(&[line])));
    let mut right = BTreeSet::new();
    let mut waiting: Vec<Vec<usize>> = vec![Vec::new()];
    while let Some(order) = waiting.pop() {
        let line = crate::text::joined(order.iter().map(|&line| &numbers[line]), " ");
        if verdict(&question, &line).label == Label::Correct {
            right.insert(order.clone());
        }
        let others = (0..7).filter(|line| !order.contains(line));
        waiting.extend(others.map(|line| [&order[..], &[line]].concat()));
    }
    let expected = [
        [0, 1, 4, 5, 6],
        [0, 1, 5, 4, 6],
        [0, 5, 1, 4, 6],
        [5, 0, 1, 4, 6],
        [1, 0, 4, 5, 6],
        [1, 0, 5, 4, 6],
        [1, 5, 0, 4, 6],
        [5, 1, 0, 4, 6],
    ];
    assert_eq!(right, expected.map(Vec::from).into());
}

#[test]
fn the_reply_names_the_first_line_that_does_not_follow() {
    let cases: [(&[usize], usize, &str); 4] = [
        (&[0, 4, 1, 3], 4, "comes too early"),
        (&[0, 4, 3], 4, "does not follow"),
        (&[0, 3, 4], 3, "does not belong"),
        (&[0, 2, 3], 2, "is false"),
    ];
    for (order, culprit, why) in cases {
        let text = sit(PIPE, &[&typed(order)]).text;
        assert!(text.contains(&format!("Line {} {why}", typed(&[culprit]))), "{text}");
    }
    assert!(sit(PIPE, &[&typed(&[3])]).text.contains("Not quite. Try `nim 1 0`."));
    assert!(sit(PIPE, &[&typed(&[0, 1, 4, 5])]).text.contains("one is missing"));
    assert!(sit(PIPE, &[&typed(&[5, 4, 0, 1, 6])]).text.contains("An end is no answer."));
}

#[test]
fn a_slip_in_typing_costs_no_try() {
    let question = question(EQUAL_HEAPS);
    let right = typed(&RIGHT);
    for separator in [",", ", ", " -> ", " → ", " then ", "; "] {
        assert_eq!(
            verdict(&question, &right.replace(' ', separator)).label,
            Label::Correct,
            "{separator}"
        );
    }
    for line in ["1 1", "0", "8", "31625", "4294967297"] {
        assert_eq!(verdict(&question, line).label, Label::Almost, "{line}");
    }
    for line in ["1-3", "not 3", "breaks mends", "1 or 2", "()"] {
        assert_eq!(verdict(&question, line).label, Label::Unreadable, "{line}");
    }
}

#[test]
fn a_false_line_is_shown_its_smallest_counterexample() {
    let cases = [
        (
            "positions: nim a b for a in 0..5, b in 0..5",
            "from: a != b, every_move: a = b",
            "From nim 0 2, the move B-1 leaves nim 0 1.",
        ),
        (
            "positions: nim n max=3 for n in 0..20",
            "some_move: n mod 4 = 0",
            "there is no move at all",
        ),
        ("positions: nim n max=3 for n in 1..20", "some_move: lost", "From nim 4 max=3, no move"),
        ("positions: kayles n for n in 0..9", "holds: value = n", "kayles 4. Its value is 1."),
        ("positions: [nim 1 1, nim 2 2]", "holds: lost and moves = 2", "It has 4 moves."),
        ("position: chomp 2x2", "every_move: won", "There the player to move loses."),
    ];
    for (setting, keys, evidence) in cases {
        let question =
            question(&proof(setting, &format!("{{text: A}}, {{text: B, wrong: true, {keys}}}")));
        let number = 1 + texts(&question).iter().position(|text| text == "B").unwrap();
        let verdict = verdict(&question, &number.to_string());
        assert!(verdict.words.to_string().contains(evidence), "{}", verdict.words);
        let has_move = verdict.scene.unwrap().last.is_some();
        assert_eq!(has_move, keys.contains("every_move"), "{keys}");
    }
}

#[test]
fn a_line_about_gaps_is_tested_on_retreats_too() {
    let family = "positions: nimr rows=6 gaps=a,b for a in 0..3, b in 0..3";
    let line = |keys: &str| {
        faults(&proof(family, &format!("{{id: a, text: A, {keys}}}, {{text: B, needs: a}}")))
    };
    assert_eq!(line("from: a = b, every_move: a != b"), "[]");
    assert!(line("from: a + b = 0, holds: moves = 0").contains("this line is false"));
}

#[test]
fn letters_follow_the_play_in_any_game() {
    let cases = [
        ("positions: wythoff a b for a in 1..6, b in 1..6", "from: a = b, some_move: a + b = 0"),
        (
            "positions: chomp a b for a in 1..6, b in 1..a",
            "from: a = b + 1, every_move: a != b + 1",
        ),
        (
            "positions: nim n max=m for n in 1..9, m in 1..3",
            "from: n = m, some_move: n = 0 and m > 0",
        ),
        ("position: nim 3 3", "every_move: a != b"),
    ];
    for (setting, keys) in cases {
        let lines = format!("{{id: a, text: A, {keys}}}, {{text: B, needs: a}}");
        assert_eq!(faults(&proof(setting, &lines)), "[]", "{setting}");
    }
}

#[test]
fn check_names_each_fault_of_a_proof() {
    let heaps = "positions: nim n for n in 0..5";
    let many = crate::text::joined((0..21).map(|line| format!("{{text: L{line}}}")), ", ");
    let cases = [
        (heaps, "{text: A, holds: won}, {text: B}", "this line is false. It fails in"),
        (heaps, "{text: A, holds: n < 9, wrong: true}, {text: B}", "true of every position"),
        (heaps, "{text: A, from: n > 9, holds: won}, {text: B}", "no position fits"),
        (heaps, "{text: A, from: won}, {text: B}", "says nothing to test"),
        (heaps, "{text: A, holds: 1 / n > 0}, {text: B}", "in `nim 0`, this divides by zero"),
        ("position: nim 900000000", "{text: A, holds: moves > 0}, {text: B}", "past the limit"),
        ("", "{text: A, holds: won}, {text: B}", "position"),
        ("", "{id: a, text: A, needs: b}, {id: b, text: B, needs: a}", "through `a` and `b`"),
        ("", "{id: a, text: A, needs: a}, {text: B}", "circle"),
        ("", "{id: ends, text: A}, {text: B, needs: end}", "no line has the id `end`"),
        ("", "{id: a, text: A}, {id: a, text: B}", "has the id `a` too"),
        ("", "{id: a b, text: A}, {text: B}", "one word"),
        ("", "{id: a, text: A, wrong: true}, {text: B, needs: a}", "which is marked `wrong`"),
        ("", "{text: A}, {text: a, wrong: true}", "this text too"),
        ("", "{text: A}, {id: b}", "no `text`"),
        ("", "{text: A}, {text: B}", "right in every order"),
        ("", "{text: A, wrong: true}, {text: B, wrong: true}", "every line is marked"),
        ("", "{text: A}", "at least two"),
        ("", &many, "past the limit of 20"),
        ("mistakes: {1 2: No.}", "{id: a, text: A}, {text: B, needs: a}", "by their ids"),
        ("mistakes: {a b: No.}", "{id: a, text: A}, {id: b, text: B, needs: a}", "it is right"),
    ];
    for (setting, lines, fault) in cases {
        let faults = faults(&proof(setting, lines));
        assert!(faults.contains(fault), "{lines}: {faults}");
    }
    assert_eq!(faults(EQUAL_HEAPS), "[]");
}

#[test]
fn the_shuffle_is_never_right_and_owes_nothing_to_the_authors_order() {
    let dice = &mut Dice::new(1);
    for round in 0..40 {
        let mut lines =
            vec![format!("{{id: a, text: A{round}}}"), "{text: B, needs: a}".to_owned()];
        lines.extend((0..dice.index(4)).map(|line| format!("{{text: W{line}, wrong: true}}")));
        let shown = texts(&question(&proof("", &lines.join(", "))));
        let place = |start: char| shown.iter().position(|text| text.starts_with(start));
        assert!(place('B') < place('A'), "{shown:?}");
        dice.shuffle(&mut lines);
        assert_eq!(texts(&question(&proof("", &lines.join(", ")))), shown);
    }
}

#[test]
fn a_result_survives_new_words_but_not_new_logic() {
    let key = |lines: &str| lesson(&proof("", lines)).questions().next().unwrap().key.clone();
    let first = key("{id: a, text: A}, {text: B}, {text: C, needs: a}");
    assert_eq!(
        first,
        key("{text: Z, needs: x}, {text: W, wrong: true}, {id: x, text: X}, {text: Y}")
    );
    assert_ne!(first, key("{id: a, text: A}, {id: b, text: B}, {text: C, needs: [a, b]}"));
    assert_ne!(first, key("{id: a, text: A}, {text: B, wrong: true}, {text: C, needs: a}"));
}

#[test]
fn hints_climb_to_the_answer_and_the_key_has_every_order() {
    let text = sit(PIPE, &["hint"; 6]).text;
    let answer = format!("Try `{}`.", typed(&RIGHT));
    let said =
        ["Find the conclusion", "5 of the 7", "can end with", "Leave out", "can start", &answer];
    assert!(said.map(|words| text.find(words).expect(words)).is_sorted(), "{text}");

    let key = PIPE.lines(&question(EQUAL_HEAPS).paper(&mut Solver::default()).key).join(" ");
    assert!(key.contains(&format!("{} after", typed(&[4]))) && key.contains("B-1"), "{key}");
}

#[test]
fn seven_lines_and_a_reply_fit_the_window() {
    for order in [&[0, 4, 1][..], &[2], &[3], &RIGHT] {
        let screens = sit(Renderer { redraws: true, ..PIPE }, &[&typed(order)]).screens;
        assert!(screens.iter().all(|screen| screen.len() <= ROWS), "{screens:#?}");
    }
}

#[test]
fn pointing_keeps_the_order_of_the_picks() {
    let mut pointer = Pointer::default();
    pointer.offer(Offer::of(&question(EQUAL_HEAPS), &[].into()));
    for item in [2, 6, 0, 6, 5] {
        assert!(pointer.click(Target::Item(item)).is_none());
    }
    assert!(matches!(pointer.hand_in(), Some(Pointed::Answer(line)) if line == "3 1 6"));
}
