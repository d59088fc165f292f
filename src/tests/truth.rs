//! The tutor says only what is true of the position in front of the student.

use super::sitting::*;
use crate::runner::Start;

/// What is said, on one line, to a student who types `lines` at a step with these keys.
fn said(keys: &str, lines: &[&str]) -> String {
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson(&format!("title: T\nsteps: [{{{keys}}}]")), Start::Resume, typing(lines));
    crate::text::one_line(&sitting.text)
}

#[test]
fn advice_leads_to_a_move_that_exists() {
    assert!(
        said("position: nim 8 9 2, ask: move", &["A-3"]).contains("largest unpaired power was 2:")
    );
    assert!(
        said("position: nim 2 4 5 8 8, ask: move", &["A-2"]).contains("smaller unpaired powers")
    );
    assert!(said("position: nim 6 4 1, ask: move", &["A-3"]).contains("has to be added"));
    assert!(
        said("position: nimr rows=9 1/4 1/6 3/9, ask: move", &["c7"])
            .contains("no advance in it wins")
    );
}

#[test]
fn a_retreat_is_mentioned_only_where_one_is_missing() {
    let board = "ask: all-moves, position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6";
    let mentions = |keys: &str, line| said(keys, &[line]).contains("A retreat can win");
    assert!(mentions(board, "a5") && !mentions(board, "e2, h1"));
    assert!(!mentions(&format!("{board} turn=blue"), "a4"));
}

#[test]
fn a_misconception_is_not_named_where_it_fits_only_by_chance() {
    let value = "position: nimr rows=7 1/7 1/4 2/5 3/7, ask: value";
    assert!(said(value, &["2"]).contains("counting the distance"));
    for aid in ["diagram: binary", "diagram: gaps", "say: 'The gaps are {{gaps}}.'"] {
        assert!(!said(&format!("{value}, {aid}"), &["2"]).contains("Perhaps"), "{aid}");
    }
    assert!(
        !said("position: nimr rows=7 1/6 3/5 2/7 1/5 5/7, ask: move", &["d2"]).contains("Perhaps")
    );
}

#[test]
fn a_hint_fits_the_game_and_the_question() {
    assert!(!said("position: nimbi 1 2 5 normal, ask: value", &["hint"; 3]).contains("heap"));
    let retreat = "position: nimr rows=5 2/3 1/4 turn=blue, ask: move, only: retreat";
    assert!(said(retreat, &["hint"]).contains("equal pairs"));
}

#[test]
fn a_reply_to_an_illegal_move_is_for_that_move_alone() {
    let keys = "position: nim 2 2, ask: legal, mistakes: {A-5: Five!}";
    let fires =
        ["A-5", "take five from a", "A-9", "B-5"].map(|line| said(keys, &[line]).contains("Five!"));
    assert_eq!(fires, [true, true, false, false]);
}

#[test]
fn text_about_an_answer_waits_for_an_answer() {
    let shown = |ask, line| {
        said(&format!("position: nim 2, ask: {ask}, after: So there"), &[line]).contains("So there")
    };
    assert!(shown("move", "2") && shown("move", "reveal") && shown("play", "2"));
    assert!(!shown("move", "skip") && !shown("play", "skip") && !shown("play", "reveal"));
}

#[test]
fn remainders_and_pairs_are_not_spoken_of_as_other_things() {
    let hint = |keys: &str| said(&format!("position: {keys}, ask: move"), &["hint"]);
    assert!(hint("nim 100 100 max=3 misere").contains("no remainder above 1"));
    assert!(!hint("nim 1 6 max=3").contains("mirrored"));
    assert!(hint("nim 3 4 misere, explain: pairs").contains("leave equal pairs"));
    assert!(!hint("lasker 2").contains("twin") && hint("kayles 5").contains("twin"));
}

#[test]
fn exploring_says_when_it_counts_as_help() {
    let counts = |keys| said(keys, &["explore"]).contains("This counts as a hint");
    assert!(counts("position: nim 3 4, ask: move"));
    assert!(!counts("positions: 'nim n for n in 0..9', ask: pattern"));
}

#[test]
fn a_game_with_colours_has_no_value_in_misere_play() {
    let game = "games: {g: {shape: n, red: {a: n -> n-1 if n > 0}, blue: {b: n -> n-2 if n > 1}}}";
    let report =
        super::diagnostics::reports(&[&format!("- {{position: g 3 misere, ask: value}}\n{game}")]);
    assert!(report.contains("misère"), "{report}");
}
