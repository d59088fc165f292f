//! What is picked for the moves of games that are written as rules, and what is offered instead.

use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::lesson::check_games;
use crate::page::{Ink, Layout, Piece, Spot};
use crate::tests::sitting::PIPE;
use crate::tutor::Ask;
use crate::view::{Canvas, Offer, Pointed, Pointer, Renderer, Target, drawn_spots};

const GAMES: &str = concat!(
    include_str!("shared.yaml"),
    "
  strip:
    symbols: {_: free}
    moves:
      cut at {i}: (..., _@i, _, ...) -> (...) & (...)
  pins:
    symbols: {I: pin}
    moves:
      one at {i}: (..., I@i, ...) -> (...) & (...)
      two at {i}: (..., I@i, I, ...) -> (...) & (...)
  clobber:
    symbols: {X: cross, O: nought, _: empty}
    red:
      right {i}: (..., X@i, O, ...) -> (..., _, X, ...)
      left {i}: (..., O, X@i, ...) -> (..., X, _, ...)
    blue:
      right {i}: (..., O@i, X, ...) -> (..., _, O, ...)
      left {i}: (..., X, O@i, ...) -> (..., O, _, ...)
  pegs:
    symbols: {P: peg, _: hole}
    moves:
      right over {i}: (..., P, P@i, _, ...) -> (..., _, _, P, ...)
      left over {i}: (..., _, P@i, P, ...) -> (..., P, _, _, ...)
  paint:
    symbols: {A: amber, G: green, _: bare}
    moves:
      amber {i}: (..., _@i, ...) -> (..., A, ...)
      green {i}: (..., _@i, ...) -> (..., G, ...)
  place:
    symbols: {X: cross, O: nought, _: empty}
    red:
      put {i}: (..., _@i, ...) -> (..., X, ...)
    blue:
      put {i}: (..., _@i, ...) -> (..., O, ...)
  capture:
    symbols: {R: red stone, B: blue stone}
    red:
      take {i}: (..., B@i, ...) -> (...)
    blue:
      take {i}: (..., R@i, ...) -> (...)
  ends:
    symbols: {H: heads, T: tails}
    moves:
      left: (x, ...) -> (...)
      right: (..., x) -> (...)
  race:
    shape: n
    picture: numbers
    moves:
      add {k}: n -> n+k for k in 1..10 if n+k <= 100
  erase:
    shape: (...)
    moves:
      erase {k} and its divisors: (...) -> (x for x in row if not x divides k) for k in row
"
);

fn own(text: &str) -> Position {
    thread_local!(static CATALOGUE: Catalogue = check_games(GAMES.as_bytes()).catalogue);
    let read = CATALOGUE.with(|catalogue| catalogue.read(text, &mut Solver::default()));
    read.unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn pointer(position: &Position, ask: Ask) -> Pointer {
    let question = ask.about(position, Explain::None);
    let mut pointer = Pointer::default();
    pointer.offer(Offer::of(&question, &drawn_spots(&position.figure(None))));
    pointer
}

/// Each gesture as `ROW.PIECE … = LINE`, and then each button. Every line has to read as itself.
fn offered(text: &str) -> String {
    let position = own(text);
    let offer = pointer(&position, Ask::LEGAL).offer;
    let mut found = BTreeSet::new();
    let mut open = vec![Vec::<Spot>::new()];
    while let Some(picked) = open.pop() {
        if let Some(played) = offer.completed(&picked) {
            let line = offer.spelling(played.expect("no named move starts with a label"));
            let read = position.read_move(&line).unwrap();
            assert_eq!(position.spelling(&read), line, "{text}");
            assert_eq!(position.after(&read), position.after(played.unwrap()), "{text}");
            assert_eq!(offer.after(&picked), HashSet::new(), "{text}");
            let spots = picked.iter().map(|spot| format!("{}.{}", spot.part + 1, spot.piece));
            found.insert(format!("{} = {line}", joined(spots, " ")));
        }
        open.extend(offer.after(&picked).into_iter().map(|next| [&picked[..], &[next]].concat()));
    }
    let buttons = offer.items.iter().map(|item| format!("[{}]", item.answer.as_ref().unwrap()));
    joined(found.into_iter().chain(buttons), "; ")
}

#[test]
fn the_cell_that_a_move_names_is_the_one_that_is_picked() {
    assert_eq!(
        offered("strip ______"),
        "1.1 = cut at 1; 1.2 = cut at 2; 1.3 = cut at 3; 1.4 = cut at 4; 1.5 = cut at 5"
    );
    assert_eq!(offered("strip __ ___"), "1.1 = A cut at 1; 2.1 = B cut at 1; 2.2 = B cut at 2");
    assert_eq!(offered("ends HTT"), "1.1 = left; 1.3 = right");
    let strip = own("strip ______");
    assert_eq!(strip.after(&strip.read_move("cut at 4").unwrap()), own("strip ___ _"));
}

#[test]
fn the_start_of_a_long_gesture_never_makes_a_short_move() {
    assert_eq!(
        offered("pins III"),
        "1.1 1.1 = one at 1; 1.1 1.2 = two at 1; 1.2 1.2 = one at 2; 1.2 1.3 = two at 2; \
         1.3 1.3 = one at 3"
    );
    assert_eq!(offered("turtles HH"), "1.1 1.1 = turn 1; 1.2 1.1 = turn 1 and 2; 1.2 1.2 = turn 2");
    assert_eq!(
        offered("pets 1 1"),
        "1.1 1.1 = adopt 1 kittens; 1.1 2.1 = adopt 1 of each; 2.1 1.1 = adopt 1 of each; \
         2.1 2.1 = adopt 1 puppies"
    );
}

#[test]
fn a_piece_that_moves_is_picked_and_then_where_it_lands() {
    assert_eq!(offered("toads T_TF_"), "1.1 1.2 = step 1; 1.3 1.5 = jump 3");
    assert_eq!(offered("toads _TF_F turn=blue"), "1.3 1.1 = jump 3; 1.5 1.4 = step 5");
    assert_eq!(offered("clobber OXO"), "1.2 1.1 = left 2; 1.2 1.3 = right 2");
    assert_eq!(offered("pegs _PP_"), "1.2 1.4 = right over 3; 1.3 1.1 = left over 2");
}

#[test]
fn a_coin_is_picked_and_then_its_square() {
    assert!(matches!(own("nimble 0 2").figure(None).layout, Layout::Strip));
    assert_eq!(offered("nimble 0 2"), "2.1 1.0 = from 2 to 1; 2.2 1.0 = from 2 to 1");
    assert_eq!(
        offered("staircase 1 2"),
        "1.1 1.1 = move 1 from 1; 2.1 1.0 = move 2 from 2; 2.2 1.0 = move 1 from 2"
    );
    assert!(matches!(own("staircase 13 2").figure(None).layout, Layout::Rows));
}

#[test]
fn few_moves_that_cannot_be_picked_have_buttons_and_many_have_nothing() {
    assert_eq!(offered("race 98"), "[add 1]; [add 2]");
    assert_eq!(offered("paint A_"), "[amber 2]; [green 2]");
    assert_eq!(offered("erase 2 3"), "[erase 2 and its divisors]; [erase 3 and its divisors]");
    assert_eq!(offered("fibonacci 9 2"), "1.8 = take 2; 1.9 = take 1");
    assert_eq!(offered("fibonacci 32 2"), "[take 1]; [take 2]");
    assert_eq!(offered("fibonacci 32 12").matches('[').count(), 12);
    assert_eq!(offered("fibonacci 32 13"), "");
}

#[test]
fn in_a_sum_only_what_is_drawn_is_picked() {
    assert_eq!(
        offered("strip __ + chomp 2x2"),
        "1.1 = A cut at 1; 2.2 = B A2; 3.1 = B B1; 3.2 = B B2"
    );
    assert_eq!(offered("strip __ + nim 100"), "1.1 = A cut at 1");
    assert_eq!(offered("strip __ + wythoff 0 1"), "1.1 = A cut at 1; [A cut at 1]; [B down 1]");
    assert_eq!(offered("strip _ + kayles 4").matches(" = ").count(), 4 + 2 * 3);
}

#[test]
fn buttons_make_a_list_and_wrap() {
    let mut pointer = pointer(&own("race 80"), Ask::ALL_MOVES);
    for index in [8, 2, 0, 2] {
        assert!(pointer.click(Target::Item(index)).is_none());
    }
    for columns in [20, 80] {
        let canvas = Canvas::of(&Renderer { columns, ..PIPE }.answer_line("> ", &pointer));
        let widths = canvas.lines.iter().map(|line| console::measure_text_width(line));
        assert!(widths.max().unwrap() < columns, "{:?}", canvas.lines);
        assert!((0..12).all(|index| canvas.place(Target::Item(index)).is_some()));
    }
    let done = pointer.click(Target::Item(10));
    assert!(matches!(done, Some(Pointed::Answer(line)) if line == "add 9, add 1"));
}

#[test]
fn a_sides_pieces_have_its_colour() {
    let looks = |text: &str| {
        let position = own(text);
        let ink =
            |piece: &Piece| if let Piece::Token { ink, .. } = piece { Some(*ink) } else { None };
        let inks = Vec::from_iter(position.figure(None).parts[0].pieces.iter().map(ink));
        (inks, position.wording().reminder.unwrap_or_default())
    };
    let coloured = vec![Some(Ink::Red), None, Some(Ink::Blue)];
    assert_eq!(looks("toads T_F"), (coloured.clone(), "RED has T, BLUE has F".to_owned()));
    for text in ["clobber X_O", "place X_O"] {
        assert_eq!(looks(text), (coloured.clone(), "RED has X, BLUE has O".to_owned()));
    }
    assert_eq!(looks("capture RB"), (vec![Some(Ink::Warning); 2], String::new()));
    assert_eq!(own("toads T_F").figure(None).parts[0].marks(), ["1", "2", "3"]);
}

#[test]
fn coins_need_a_row_of_numbers() {
    let text = "games: {g: {shape: n, picture: coins, moves: {down: n -> n-1 if n > 0}}}";
    let report = format!("{:?}", check_games(text.as_bytes()).diagnostics);
    assert!(report.contains("coins lie on a row of numbered squares"), "{report}");
}
