//! The holes in a row of pins.

use crate::game::{Position, Turn};
use crate::page::Piece;
use crate::theory::Dice;

fn played(start: &str, moves: &[&str]) -> Turn {
    let turn = |from: Position, text| Turn { played: from.read_move(text).unwrap(), from };
    let first = turn(start.parse().unwrap(), moves[0]);
    moves[1..].iter().fold(first, |last, text| turn(last.result(), text))
}

/// A pin is `i`, one that has just fallen `o`, and an older hole `.`.
fn drawn(turn: &Turn) -> Vec<String> {
    let sign = |piece: &Piece| match piece {
        Piece::Vacated => 'o',
        Piece::Empty => '.',
        _ => 'i',
    };
    let parts = turn.result().figure(Some(turn)).parts;
    parts
        .iter()
        .map(|part| format!("{} {}", part.label, String::from_iter(part.pieces.iter().map(sign))))
        .collect()
}

#[test]
fn the_hole_is_where_the_pins_fell_and_the_halves_stay_together() {
    let cases: [(&str, &[&str], &[&str]); 7] = [
        ("kayles 7 3", &["a pins 3-4"], &["A+C iiooiii", "B iii"]),
        ("kayles 7 3", &["a pins 5-6"], &["A+C iiiiooi", "B iii"]),
        ("kayles 7 3", &["a pins 1-2"], &["A ooiiiii", "B iii"]),
        ("kayles 7 3", &["a pins 5", "a pins 2"], &["A+D+C ioii.ii", "B iii"]),
        ("kayles 7 3", &["a pins 2", "a-1", "c pins 1"], &["C ..oiiii", "B iii"]),
        ("kayles 4 + lasker 3", &["b=1+2", "a pins 2"], &["A+D ioii", "B i", "C ii"]),
        ("kayles 23 1", &["a pins 11-12"], &["A iiiiiiiiiioo", "C iiiiiiiiiii", "B i"]),
    ];
    for (start, moves, lines) in cases {
        assert_eq!(drawn(&played(start, moves)), lines);
    }
}

#[test]
fn holes_are_no_part_of_a_position_or_a_move() {
    let left = played("kayles 7", &["a pins 1-2"]);
    let right = played("kayles 7", &["a pins 6-7"]);
    assert_eq!((&left.played, left.played.to_string()), (&right.played, "A-2".to_owned()));
    let split = played("kayles 7 3", &["a pins 3-4"]).result();
    assert_eq!(split.to_string(), "kayles 2 3 3");
    assert_eq!(std::collections::HashSet::from([split, "kayles 2 3 3".parse().unwrap()]).len(), 1);
}

#[test]
fn a_gesture_points_at_the_pins_that_then_fall() {
    let dice = &mut Dice::new(1);
    for start in ["kayles 12 7", "kayles 21"].repeat(10) {
        let mut from: Position = start.parse().unwrap();
        while let Some(played) = from.random_move(dice) {
            let gesture = from.gesture(&played);
            let turn = Turn { from, played };
            from = turn.result();
            let pieces = &from.figure(Some(&turn)).parts[gesture[0].part].pieces;
            let fallen = (1..=pieces.len()).filter(|place| pieces[place - 1] == Piece::Vacated);
            assert!(fallen.eq(gesture[0].piece..=gesture[1].piece), "{turn:?}");
        }
    }
}

#[test]
fn each_run_of_pins_is_numbered_from_1_under_its_letter() {
    let figure = played("kayles 7", &["a pins 3-4"]).result().figure(None);
    assert_eq!(figure.parts[0].marks(), ["1", "2", "", "B:", "1", "2", "3"]);
    assert_eq!(figure.parts[0].amount(), "2+3");
}
