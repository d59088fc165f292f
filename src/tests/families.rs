//! Questions about many positions, as an instructor writes them and a student meets them.

use super::diagnostics::reports;
use super::sitting::{PIPE, ROWS, Sitting, expert, lesson, typing};
use crate::game::Solver;
use crate::lesson::{Action, Lesson};
use crate::progress::{Fact, Grade};
use crate::runner::{Event, Start};
use crate::text::Keywords;
use crate::tutor::{Ask, Label, Question, Verdict};
use crate::view::Renderer;

const TAKE_134: &str = "positions: nim n take=1,3,4 for n in 0..200";

/// A lesson of one step, whose keys are parted by `;`.
fn step(keys: &str) -> Lesson {
    lesson(&format!("title: T\nsteps:\n  - {}\n", keys.replace("; ", "\n    ")))
}

fn question(keys: &str) -> Question {
    let Action::Ask(exercise) = step(keys).steps.remove(0).action else {
        panic!("{keys} asks nothing")
    };
    exercise.question
}

fn sit(renderer: Renderer, keys: &str, lines: &[&str]) -> Sitting {
    let mut sitting = Sitting::new(renderer);
    sitting.learn(&step(keys), Start::Step(0), typing(lines));
    sitting
}

fn transcript(keys: &str, lines: &[&str]) -> String {
    let screens = sit(Renderer { redraws: true, ..PIPE }, keys, lines).screens;
    assert!(screens.iter().all(|screen| screen.len() <= ROWS), "{keys}");
    sit(PIPE, keys, lines).text
}

fn label(question: &Question, line: &str) -> Label {
    let verdict = question.read(line).map(|answer| question.judge(&answer, &mut Solver::default()));
    verdict.unwrap_or_else(|misread| Verdict::misread(&misread, "")).label
}

fn grade(keys: &str, lines: &[&str]) -> Option<Grade> {
    sit(PIPE, keys, lines).events.into_iter().find_map(|event| match event {
        Event::Record(Fact::Finished { grade, .. }) => Some(grade),
        _ => None,
    })
}

#[test]
fn a_family_may_have_more_numbers_as_its_letter_grows() {
    let last = |family: &str| {
        let question = question(&format!("positions: {family}; ask: count"));
        question.family().unwrap().members.last().unwrap().position.to_string()
    };
    assert_eq!(last("nim 1..n for n in 1..4"), "nim 1 2 3 4");
    assert_eq!(last("nim (1 for i in 1..n) 2 for n in 0..3"), "nim 1 1 1 2");
    assert_eq!(last("nim 9 take=(k^2 for k in 1..n) for n in 1..3"), "nim 9 take=1,4,9");
    assert_eq!(
        last("nim sum(k for k in 1..n) (sum(k for k in 1..n))+1 for n in 1..4"),
        "nim 10 11"
    );
    assert_eq!(last("nim 2^n n..(n+1) for n in 1..3"), "nim 8 3 4");
}

#[test]
fn a_family_is_described_in_words() {
    for (family, words) in [
        ("nim n for n in 0..60", "for every n from 0 to 60"),
        ("nim a b for a, b in 1..4 if a < b", "for every a and b from 1 to 4, where a < b"),
        ("nim a b for a in 1..4, b in 0..a", "for every a from 1 to 4 and every b from 0 to a"),
        ("nim n for n in {1, 3, 5..7}", "for every n among 1, 3 and 5 to 7"),
    ] {
        let question = question(&format!("ask: count; positions: {family}"));
        assert_eq!(question.family().unwrap().bounds_in_words(), words);
    }
}

#[test]
fn a_pattern_is_found_by_playing() {
    let keys =
        format!("say: Play a few games.; {TAKE_134}; ask: pattern; mistakes: {{even: Try 4.}}");
    let lines = [
        "explore 5", "A-3", "done", "explore 999", "multiples of 4", "multiples of 7",
        "n mod 2 = 0", "lost", "12/n = 1", "why 9", "hint", "hint", "0 or 2 mod 7",
    ];
    insta::assert_snapshot!(transcript(&keys, &lines));
}

#[test]
fn the_other_questions_refute_and_hint() {
    let cases: [(&str, &[&str]); 7] = [
        (
            "positions: nim a b max=2 for a in 0..20, b in 0..20; ask: pattern",
            &["a = b", "hint", "reveal"],
        ),
        (
            "positions: nim n take=1,3,4 for n in 0..60; ask: pattern; of: value",
            &["n mod 2", "hint", "reveal"],
        ),
        (
            "positions: nim n take=1,4,5 for n in 1..2025; ask: count; where: won",
            &["1000", "hint", "1519"],
        ),
        (
            "positions: nim a b c for a in 10..20, b in 10..20, c in 10..20; ask: find; where: winning_moves = 3",
            &["1 2 3", "16 10 11", "hint", "nim 10 11 12"],
        ),
        (
            "positions: [kayles 4 1 1, kayles 4 2 1, kayles 4 1]; ask: which",
            &["1 3", "none", "7", "hint", "3"],
        ),
        (
            "say: How many games of Nim start from a heap of 10?; ask: number; equals: 2^9",
            &["10", "hint", "512"],
        ),
        ("positions: chomp 2xn for n in 1..6; ask: pattern; of: won", &["even", "reveal"]),
    ];
    insta::assert_snapshot!(cases.map(|(keys, lines)| transcript(keys, lines)).concat());
}

#[test]
fn a_screen_reader_hears_the_grid_as_sentences() {
    let keys = "positions: nim a b for a in 0..2, b in 0..2; ask: pattern";
    let text = sit(Renderer { words: true, ..PIPE }, keys, &["hint"]).text;
    assert!(text.contains("With a = 1: b = 0 is won, 1 is lost, 2 is won."), "{text}");
}

#[test]
fn whatever_is_revealed_is_accepted() {
    let cases = [
        ("nim n max=3 for n in 0..50; ask: pattern", "n is a multiple of 4"),
        ("nim n take=1,3,4 for n in 5..90; ask: pattern", "n mod 7 in {0, 2}"),
        ("nim n take=1,3,4 for n in 5..90; ask: pattern; of: value", "3 2 0 1 0 1 2 repeating"),
        ("nim n take=2,4,7 for n in 0..90; ask: pattern", ""),
        ("nim n take=2,4,7 for n in 0..90; ask: pattern; of: value", ""),
        ("nim n max=k for n in 0..20, k in 1..5; ask: pattern", ""),
        ("nim 2n (n+1) for n in 0..9; ask: pattern", "only 1"),
        ("nim n take=1,k for n in 0..40, k in 2..30; ask: pattern", ""),
        ("nim a b c for a, b, c in 0..7; ask: pattern; of: won", ""),
        ("kayles a b for a, b in 0..30; ask: pattern; of: value", ""),
        ("kayles n for n in 1..30; ask: pattern", "none"),
        ("nim n misere for n in 0..30; ask: pattern; claim: {pattern: n = 1}", "n = 1"),
        ("nim n for n in 1..9; ask: count", "0"),
        ("nim n 3 for n in 1..5; ask: which; where: value > 1", "1, 4, 5"),
        ("[nim 1 2, nim 2 2]; ask: find", "2"),
    ];
    for (keys, expected) in cases {
        let question = question(&format!("positions: {keys}"));
        let revealed = question.solution(&mut Solver::default()).unwrap().answer.to_string();
        assert_eq!(label(&question, &revealed), Label::Correct, "{keys}: {revealed}");
        assert!(expected.is_empty() || revealed == expected, "{keys}: {revealed}");
    }
}

#[test]
fn a_position_is_named_whole_or_by_its_letters() {
    let question = question("positions: nim a + kayles b for a, b in 1..200 if b < 9; ask: find");
    for line in ["1 4", "1,4", "(1, 4)", "b=4, a=1", "a = 1 and b = 4", "Nim 1 + Kayles 4"] {
        assert_eq!(label(&question, line), Label::Correct, "{line}");
    }
    assert_eq!(label(&question, "4 1"), Label::NotQuite);
    assert_eq!(label(&question, "9 9"), Label::Almost);
    for line in ["1", "1 4 4", "a=1 a=4", "c=1 b=4"] {
        assert_eq!(label(&question, line), Label::Unreadable, "{line}");
    }
}

#[test]
fn playing_and_slips_cost_nothing() {
    let keys = format!("{TAKE_134}; ask: pattern");
    let costly = "sum(k for k in 1..10^12) = n";
    let lines =
        ["explore", "done", "n +", "1/n = 2", "n + 1 mod 2 = 0", costly, "n mod 7 in {0, 2}"];
    assert_eq!(grade(&keys, &lines), Some(Grade::Unaided));
    assert_eq!(grade(&keys, &["why 3", "0 or 2 mod 7"]), Some(Grade::Hinted));
    assert_eq!(grade(&keys, &["even", "0 or 2 mod 7"]), Some(Grade::Unaided));
}

#[test]
fn practice_draws_from_the_family_and_asks_as_told() {
    let cases = [
        ("positions: nim a b for a, b in 5..20; practice: {ask: winner, count: 3}", "winner"),
        ("practice: {skill: nim, ask: value}", "value"),
        ("practice: {like: kayles 4 5, ask: all-moves}", "all-moves"),
    ];
    for (seed, (keys, ask)) in (0..8).flat_map(|seed| cases.map(|case| (seed, case))) {
        let mut sitting = Sitting { seed, ..Sitting::new(PIPE) };
        sitting.learn(&step(keys), Start::Step(0), expert);
        assert_eq!(sitting.labels(), ["Correct"; 3]);
        let mut sizes = Vec::new();
        for event in sitting.events {
            if let Event::Task(question) = event {
                let position = question.position().unwrap();
                let wanted = Ask::from_keyword(ask).unwrap().about(position, Default::default());
                assert_eq!(format!("{question:?}"), format!("{wanted:?}"));
                sizes.extend(position.sizes());
            }
        }
        if ask == "winner" {
            assert!(sizes.concat().iter().all(|size| (5..=20).contains(size)));
            assert!(sizes.iter().any(|pair| pair[0] == pair[1]), "none is lost: {sizes:?}");
        }
    }
}

#[test]
fn a_key_follows_what_is_asked_and_not_how_it_is_written() {
    let key = |keys: &str| step(keys).steps[0].questions[0].key.clone();
    let first = key("positions: nim n max=3 for n in 0..9; ask: count");
    assert_eq!(
        first,
        key("say: Count.; positions: nim k  max=3 for k in 0 .. 9; ask: count; where: lost")
    );
    for other in ["max=4 for n in 0..9", "max=3 for n in 0..10", "max=3 for n in 0..9; where: won"]
    {
        assert_ne!(first, key(&format!("positions: nim n {other}; ask: count")));
    }
    assert_ne!(key("practice: {skill: nim}"), key("practice: {skill: nim, ask: winner}"));
    assert_eq!(first, "count:64ddb8c7ea0dcd80");
}

#[test]
fn faults_in_families() {
    let cases = [
        "positions: nim n max=3 for n in 0..50; ask: pattern; claim: {pattern: n is even}",
        "positions: nim n max=3 for n in 0..50; of: value; claim: {pattern: n mod 3}",
        "positions: nim n for n in 1..9; ask: find",
        "positions: nim m for n in 1..9; ask: count",
        "positions: nim n (n-3) for n in 1..9; ask: count",
        "positions: nim n take=1,k for n in 1..9, k in 0..3; ask: count",
        "positions: nim a b for a in 1..1000, b in 1..1000; ask: count",
        "positions: nim n for n in 9..1; ask: count",
        "positions: nim 1^n for n in 1..9; ask: count",
        "positions: nim 1..n for n in {3, 1001}; ask: count",
        "positions: nim (1 for i in 1..n, j) for n in 1..9; ask: count",
        "positions: nim n for n in 1..k; ask: count",
        "positions: nim n for n in 1..13; ask: which",
        "positions: nim n for n in 0..9; ask: count; where: 12/n = valu",
        "positions: nim n for n in 0..9; ask: count; where: 12/n = value",
        "positions: nim n misere for n in 0..9; ask: pattern; of: value",
        "positions: [nim 5 take=1,3,4, nim 6]; ask: which",
        "positions: [nim a b for a in 1..5, b in 1..5]; ask: count",
        "positions: [nim 5, nim 6]; ask: pattern",
        "positions: nim n for n in 0..9; claim: {pattern: n in {0, 2}}",
        "positions: nim n for n in 0..9; ask: move",
        "positions: nim n for n in 0..9; ask: pattern; where: won",
        "positions: nim n for n in 0..9; ask: pattern; mistakes: {n < 1: No.}",
        "positions: nim n misere for n in 0..9; practice: {ask: value}",
        "practice: {skill: nim, ask: gaps}",
        "position: nim 3; ask: pattern",
        "say: How many?; ask: number",
        "say: How many?; ask: number; equals: 3 + 2^70",
    ];
    let steps = cases.map(|keys| format!("- {}", keys.replace("; ", "\n  ")));
    insta::assert_snapshot!(reports(&steps.each_ref().map(String::as_str)));
}
