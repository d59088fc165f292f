//! The commands at a prompt, and whole games.

use super::sitting::*;
use crate::game::Side;
use crate::progress::Grade::{self, *};
use crate::runner::{PlayRun, Start};
use crate::tutor::Opponent;
use crate::view::Renderer;

const MOVE: &str =
    "title: T\nsteps:\n  - say: Hello.\n  - {position: nim 1 2 4, ask: move}\n  - {ask: winner}";
const GAME: &str = "title: T\nsteps:\n  - {position: nim 2 3, ask: play, as: choose}";

/// The best grade of the first question after each visit, and the labels of the last visit.
fn visits(yaml: &str, visits: &[&[&str]]) -> (Option<Grade>, Vec<&'static str>) {
    let lesson = lesson(yaml);
    let mut sitting = Sitting::new(PIPE);
    visits.iter().for_each(|lines| sitting.learn(&lesson, Start::Resume, typing(lines)));
    let first = &lesson.questions().next().unwrap().key;
    (sitting.progress.lessons[&key(&lesson)].best(first), sitting.labels())
}

#[test]
fn the_five_kinds_of_answer_are_told_apart() {
    let cases: [(&[&str], _); 11] = [
        (&["", "x y z", "D-1", "rules", "board", "help", "?", "undo", "done", "c-1"], Unaided),
        (&["hint", "c-1"], Hinted),
        (&["why", "c-1"], Hinted),
        (&["explore", "a-1", "b-2", "undo", "done", "c-1"], Hinted),
        (&["a-1", "c-1"], Retried),
        (&["reveal"], Revealed),
        (&["skip"], Skipped),
        (&["explore", "a-1", "reveal"], Revealed),
        (&["hint", "back", "c-1"], Hinted),
        (&["reveal", "back", "c-1"], Revealed),
        (&["skip", "back", "c-1"], Unaided),
    ];
    for (lines, grade) in cases {
        assert_eq!(visits(MOVE, &[lines]).0, Some(grade), "{lines:?}");
    }
}

#[test]
fn help_on_another_screen_with_the_same_position_counts() {
    let same = "title: T\nsteps:\n  - position: nim 1 2 4\n  - ask: move";
    let other = "title: T\nsteps:\n  - position: nim 1 2 5\n  - {position: nim 1 2 4, ask: move}";
    let cases: [(&str, &[&str], _); 4] = [
        (same, &["back", "why", "", "c-1"], Hinted),
        (same, &["back", "explore", "done", "", "c-1"], Hinted),
        (other, &["back", "why", "", "c-1"], Unaided),
        (other, &["back", "explore", "c-1", "hint", "done", "", "c-1"], Hinted),
    ];
    for (yaml, lines, grade) in cases {
        let lesson = lesson(yaml);
        let mut sitting = Sitting { pauses: true, ..Sitting::new(PIPE) };
        sitting.learn(&lesson, Start::Step(1), typing(lines));
        let first = &lesson.questions().next().unwrap().key;
        assert_eq!(sitting.progress.lessons[&key(&lesson)].best(first), Some(grade), "{lines:?}");
    }
}

#[test]
fn help_sticks_across_quitting() {
    assert_eq!(visits(MOVE, &[&["hint", "QUIT"], &["c-1"]]).0, Some(Hinted));
    assert_eq!(visits(MOVE, &[&["a-1"], &["c-1"]]).0, Some(Retried));
}

#[test]
fn experiments_leave_the_step_as_it_was() {
    let lines = ["c-4", "explore", "c-4", "b-2", "a-1", "done", "d-1", "banana", "C-1"];
    assert_eq!(visits(MOVE, &[&lines]).1, ["Not quite", "Illegal move", "Cannot read", "Correct"]);
}

#[test]
fn a_game_in_a_lesson_must_be_won() {
    assert_eq!(
        visits(GAME, &[&["second", "first", "b-3", "first", "resign"]]),
        (None, vec!["Not quite"; 3])
    );
    assert_eq!(visits(GAME, &[&["reveal"]]).0, Some(Revealed));
    assert_eq!(visits(GAME, &[&["first", "skip"]]).0, Some(Skipped));
    let two_ones = "title: T\nsteps:\n  - {position: nim 1 2, ask: play}";
    let win = ["b-1", "a-1", "b-1"];
    assert_eq!(visits(two_ones, &[&win]).0, Some(Unaided));
    assert_eq!(visits(two_ones, &[&[&["b-1", "undo"][..], &win].concat()]).0, Some(Retried));
}

#[test]
fn a_revealed_retreat_is_the_one_that_is_explained() {
    let yaml = "title: T\nsteps: [{position: nimr rows=6 3/4 2/5 2/6 turn=blue, ask: move, only: retreat}]";
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson(yaml), Start::Resume, typing(&["reveal"]));
    assert_eq!(sitting.text.matches("B5-B6").count(), 2);
}

#[test]
fn an_authors_text_never_passes_for_a_label() {
    let yaml = "title: Correct\nsteps:\n  - say: Correct me.\n    position: nim 1 2\n    ask: move\n    hints: [Almost there]\n    \
                mistakes: {A-1: \"Oh.\\n\\nCorrect it.\"}\n    after: Not quite the end.";
    assert_eq!(visits(yaml, &[&["hint", "take 1 from a", "b-1"]]).1, ["Not quite", "Correct"]);
}

fn played(position: &str, opponent: Opponent, theme: Renderer, lines: &[&str]) -> Sitting {
    let mut sitting = Sitting::new(theme);
    let position: crate::game::Position = position.parse().unwrap();
    let side: Side = position.mover();
    sitting.run(PlayRun::new(position, side, opponent, false), typing(lines));
    sitting
}

#[test]
fn the_review_shows_where_the_win_slipped_away() {
    let lines = ["hint", "why", "reveal", "skip", "b4", "undo", "undo", "a3", "hint", "resign"];
    insta::assert_snapshot!(
        played("nimr rows=6 1/5 2/6 3/5", Opponent::Perfect, PIPE, &lines).text
    );
}

#[test]
fn two_people_play_misere_with_a_screen_reader() {
    let lines = ["rules", "a pins 2-3", "why", "b-2", "a-1"];
    insta::assert_snapshot!(
        played("kayles 5 misere", Opponent::Human, Renderer { words: true, ..PIPE }, &lines).text
    );
}

#[test]
fn a_game_or_a_refutation_on_an_11_by_11_board_fits_80_by_24() {
    let board = format!("nimr rows=11{}", " 2/10".repeat(11));
    let sitting =
        played(&board, Opponent::Perfect, Renderer { redraws: true, ..PIPE }, &["a3", "b4"]);
    assert!(sitting.screens[..3].iter().all(|screen| screen.len() <= 24));
    let board = "nimr rows=11 1/11 1/9 2/8 1/7 3/7 1/3 2/11 1/4 5/6 2/6 1/10";
    let mut sitting = Sitting::new(Renderer { redraws: true, ..PIPE });
    sitting.learn(
        &lesson(&format!("title: T\nsteps: [{{position: {board}, ask: move}}]")),
        Start::Resume,
        typing(&["a2", "a6"]),
    );
    assert!(sitting.screens[..4].iter().all(|screen| screen.len() <= 24));
}

#[test]
fn a_misconception_is_named_only_while_the_screen_leaves_room_for_it() {
    // The gaps are 1, 2 and 5. After C6, their distances 2, 3 and 1 would be balanced.
    let step = "position: nimr rows=8 1/3 1/4 1/7, ask: move";
    let cases: [(&str, &[&str], bool); 6] = [
        ("", &[], true),
        ("", &["hint"], true),
        ("", &["hint", "hint"], false),
        ("", &["why"], false),
        (", diagram: gaps", &[], false),
        (", say: 'The gaps are 1, 2 and 5.'", &[], false),
    ];
    for (more, help, is_named) in cases {
        let lesson = lesson(&format!("title: T\nsteps: [{{{step}{more}}}]"));
        let mut sitting = Sitting::new(PIPE);
        sitting.learn(&lesson, Start::Resume, typing(&[help, &["c6"]].concat()));
        assert_eq!(
            sitting.progress.misconceptions.contains_key("distance"),
            is_named,
            "{more} {help:?}"
        );
    }
}
