//! The table that a student fills in, and the one that follows a miss.

use super::diagnostics::reports;
use super::sitting::{PIPE, ROWS, Sitting, expert, key, lesson, typing};
use crate::progress::Grade;
use crate::runner::Start;
use crate::view::Renderer;

/// The gaps are 5, 0, 2, 2 and 3.
const TABLE: &str = "position: nimr rows=7 1/7 3/4 1/4 2/5 3/7, ask: table";
const FILLED: [&str; 4] = ["4+1", "2", "2", "2+1"];

fn sit(renderer: Renderer, step: &str, lines: &[&str]) -> (Sitting, Option<Grade>) {
    let lesson = lesson(&format!("title: T\nsteps: [{{{step}}}]"));
    let mut sitting = Sitting::new(renderer);
    sitting.learn(&lesson, Start::Resume, typing(lines));
    let grade = sitting.progress.lessons[&key(&lesson)].best(&lesson.steps[0].questions[0].key);
    (sitting, grade)
}

#[test]
fn the_table_grows_and_its_pairs_are_crossed_out() {
    let lines = [
        "3+2", "4+2", "hint", "4+1", "1+1", "2", "2", "2+1", "4", "8", "none", "2", "2", "1", "1",
        "4", "none", "4+2",
    ];
    let (sitting, grade) = sit(PIPE, TABLE, &lines);
    assert_eq!(grade, Some(Grade::Retried));
    insta::assert_snapshot!(sitting.text);
    let (window, _) = sit(Renderer { redraws: true, ..PIPE }, TABLE, &lines);
    assert!(window.screens.iter().all(|screen| screen.len() <= ROWS));
}

#[test]
fn a_screen_reader_hears_the_table() {
    let lines = ["4+1, 2, 2+1", "2 1", "4"];
    let step = "position: nim 5 2 3, ask: table";
    insta::assert_snapshot!(sit(Renderer { words: true, ..PIPE }, step, &lines).0.text);
}

#[test]
fn entries_are_read_as_people_type_them() {
    let splits = ["1+4", "4 1", "4, 1", "4 and 1", "5 = 4 + 1", "A: 4+1", "2^2+1"];
    let rests = ["6", "2+4", "4 and 2", "4, 2", "the 4 and the 2", "4+2=6"];
    let pairs = ["1 2", "2, 1", "the 2s and the 1s", "2's and 1's", "2 2 1 1", "2+1"];
    let with_split = splits.map(|split| [split, "2, 2, 2+1", "2 1", "6"]);
    let with_pairs = pairs.map(|pair| ["4+1, 0, 2, 2", "2+1", pair, "6"]);
    let with_rest = rests.map(|rest| ["4+1", "2, 2, 2+1", "2 1", rest]);
    for lines in [&with_split[..], &with_pairs, &with_rest].concat() {
        assert_eq!(sit(PIPE, TABLE, &lines).1, Some(Grade::Unaided), "{lines:?}");
    }
}

#[test]
fn a_slip_of_form_costs_no_try() {
    for slip in ["5", "101", "2+2+1", "4+1, 0, 2, 2, 2+1, 8", "x"] {
        let lines = [&[slip][..], &FILLED, &["1", "1", "2", "6"]].concat();
        assert_eq!(sit(PIPE, TABLE, &lines).1, Some(Grade::Unaided), "{slip}");
    }
}

#[test]
fn what_is_left_is_the_nim_sum_on_small_positions() {
    for (a, b, c) in (0..128_u64).map(|n| (n / 16, n / 4 % 4, n % 4 + 5)) {
        let lesson =
            lesson(&format!("title: T\nsteps: [{{position: nim {a} {b} {c}, ask: table}}]"));
        let mut sitting = Sitting::new(PIPE);
        let mut last = String::new();
        sitting.learn(&lesson, Start::Resume, |asked| {
            expert(asked).inspect(|line| last.clone_from(line))
        });
        assert!(sitting.labels().iter().all(|&label| label == "Correct"), "{}", sitting.text);
        assert_eq!(
            last.split('+').filter_map(|term| term.parse::<u64>().ok()).sum::<u64>(),
            a ^ b ^ c
        );
    }
}

#[test]
fn reveal_finishes_the_table() {
    let (sitting, grade) = sit(PIPE, TABLE, &["4+1", "reveal"]);
    assert_eq!(grade, Some(Grade::Revealed));
    assert!(sitting.text.contains("2s  ·  ·  ×  ×  2  unpaired"), "{}", sitting.text);
}

#[test]
fn a_position_that_has_no_table_is_refused() {
    for position in ["nim 0 0", "nim 64 1", "nim 1 1 1 1 1 1 1 1 1", "nimbi"] {
        let report = reports(&[&format!("- {{position: {position}, ask: table}}")]);
        assert!(report.contains("a table needs up to 8 gaps or heaps"), "{report}");
    }
}

#[test]
fn a_miss_brings_the_table_where_the_answer_turns_on_it() {
    let has_table = |step: &str, lines: &[&str]| {
        let (sitting, _) = sit(Renderer { redraws: true, ..PIPE }, step, lines);
        let last = sitting.screens.iter().rfind(|screen| screen.concat().contains("hint · help"));
        last.unwrap().iter().any(|line| line.contains(" 4s ") || line.contains(" sums "))
    };
    let board = "position: nimr rows=7 2/6 1/7 4/7";
    for (ask, miss) in [("value", "10"), ("move", "none"), ("move", "a3"), ("winner", "blue")] {
        let step = format!("{board}, ask: {ask}");
        assert!(has_table(&step, &[miss]), "{ask}: {miss}");
        assert!(!has_table(&step, &["z99"]), "{ask}");
    }
    assert!(has_table("position: nim 3 5 2, ask: value", &["10"]));
    for explain in ["pairs", "none"] {
        assert!(!has_table(&format!("{board}, ask: move, explain: {explain}"), &["none"]));
    }
    assert!(!has_table(
        "position: 'nim 75 take=1,3,4', ask: move, explain: theory",
        &["A-1", "why"]
    ));
}
