//! Grids and sums as students see them, point at them and type their moves.

use super::*;
use crate::lesson::check_games;
use crate::page::Spot;
use crate::runner::{Event, Player, Scene};
use crate::tests::sitting::PIPE;
use crate::tutor::Ask;
use crate::view::{Offer, Pointed, Pointer, Renderer, Target, drawn_spots, page};

const GAMES: &str = "
games:
  ells:
    shape: grid
    symbols: {_: free, L: covered}
    turned: quarters
    moves:
      ell at {p}: _?/_@p _ -> L?/L L
  hops:
    shape: grid
    symbols: {_: free, P: peg}
    turned: quarters
    moves:
      hop {p} to {q}: P@p P _@q -> _ _ P
  tips:
    shape: grid
    symbols: {_: free, S: standing, F: fallen}
    turned: quarters
    moves:
      tip {p} onto {q}: S@p S@q -> _ F
";

fn own(text: &str) -> Position {
    thread_local!(static CATALOGUE: Catalogue = check_games(GAMES.as_bytes()).catalogue);
    let read = CATALOGUE.with(|catalogue| catalogue.parse(text));
    read.unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The picture after some moves, without its caption.
pub fn picture(start: &str, moves: &[&str], renderer: Renderer) -> String {
    let mut scene = Scene::new(&own(start), Player::You);
    for line in moves {
        let played = scene.position.read_move(line).unwrap();
        scene = Scene::after(Turn { from: scene.position, played }, Player::You);
    }
    let lines = renderer.lines(&page(&[Event::Board(scene)], true).blocks);
    let is_caption = |line: &&String| ["move", "Game over"].iter().any(|word| line.contains(word));
    let drawn = lines.iter().take_while(|line| !is_caption(line));
    joined(drawn.map(|line| line.strip_prefix("  ").unwrap_or(line)), "\n")
        .trim_matches('\n')
        .to_owned()
}

/// The move, or why the line is none.
pub fn read(start: &str, line: &str) -> String {
    match own(start).read_move(line) {
        Ok(legal) => legal.to_string(),
        Err(Misread::Illegal { rule, .. }) => rule,
        Err(Misread::Ambiguous(moves)) => moves.join(" or "),
        Err(misread) => format!("{misread:?}"),
    }
}

/// The line that clicks give, each on a piece of a part of the figure.
pub fn clicked(start: &str, spots: &[(usize, usize)]) -> Option<String> {
    let position = own(start);
    let mut pointer = Pointer::default();
    let question = Ask::LEGAL.about(&position, Explain::None);
    pointer.offer(Offer::of(&question, &drawn_spots(&position.figure(None))));
    spots.iter().find_map(|&(part, piece)| {
        match pointer.click(Target::Spot(Spot { part, piece }))? {
            Pointed::Answer(line) | Pointed::Start(line) => Some(line),
        }
    })
}

#[test]
fn a_domino_is_one_piece_and_the_last_one_is_marked() {
    let drawn = |renderer| picture("domineering V__#/VHH_/____", &["d1 d2"], renderer);
    assert_eq!(drawn(PIPE), "3 ╭V╮ ·  ·\n2 ╰V╯(H══H)╭●╮\n1  ·  ·  · ╰●╯\n   a  b  c  d");
    assert_eq!(
        drawn(Renderer { ascii: true, ..PIPE }),
        "3 /V\\ .  .\n2 \\V/(H==H)/@\\\n1  .  .  . \\@/\n   a  b  c  d"
    );
    assert_eq!(
        own("domineering V__#/VHH_").figure(None).words.join(" "),
        "A board of 2 rows and 4 columns, with a1 at the bottom left. There is no square at d2. \
         Free: b2, c2 and d1. Upright: a1-a2. Flat: b1-c1."
    );
}

#[test]
fn pieces_stay_as_they_were_played() {
    assert_eq!(picture("cram 2x2", &["a1 b1", "a2 b2"], PIPE), "2 (●══●)\n1 (D══D)\n   a  b");
    assert_eq!(picture("cram 2x2", &["a1 a2", "b1 b2"], PIPE), "2 ╭D╮╭●╮\n1 ╰D╯╰●╯\n   a  b");
}

#[test]
fn a_typed_position_is_divided_into_pieces_where_it_can_be() {
    let covered = |text: &str| own(text).figure(None).words.pop().unwrap();
    assert_eq!(covered("cram D__/DDD"), "Covered: a1-a2 and b1-c1.");
    assert_eq!(covered("cram DDD_DD"), "Covered: a1, b1, c1 and e1-f1.");
    assert_eq!(covered("ells LL_/LLL/__L"), "Covered: a2-a3-b3 and b2-c1-c2.");
    assert_eq!(covered("hops PP_"), "Peg: a1 and b1.");
    // Two corners of one colour are missing, so no tiling exists.
    let board = format!("cram _D^11/{}D^11_", "D^12/".repeat(10));
    assert!(!covered(&board).contains('-'));
}

#[test]
fn the_largest_board_fits_a_small_window() {
    let drawn = picture("cram 12x12", &["l11 l12"], PIPE);
    assert_eq!(drawn.lines().count(), 13);
    assert!(drawn.lines().all(|line| console::measure_text_width(line) < 40), "{drawn}");
}

#[test]
fn a_move_is_typed_by_its_squares() {
    for line in [
        "a1 a2", "a1-a2", "A2,A1", "a1a2", "cover a2 and a1", "upright at a2", "upright a2", "a1",
        "A a1 a2",
    ] {
        assert_eq!(read("domineering 3x3", line), "upright at a2", "{line}");
    }
    assert_eq!(read("domineering 3x3", "a2"), "upright at a2 or upright at a3");
    assert_eq!(read("cram 2x12", "l1 k1"), "k1-l1");
    assert_eq!(read("clobber XO", "a1xb1"), "a1-b1");
    assert_eq!(read("hops PP_", "a1 c1"), "hop a1 to c1");
    assert_eq!(read("hops PP_", "c1 b1 a1"), "hop a1 to c1");
    assert_eq!(read("tips SS", "b1 a1"), "tip b1 onto a1");
}

#[test]
fn a_refusal_names_its_cause() {
    let board = "domineering V_#/V__/___";
    for (line, cause) in [
        ("a1 a2", "a2 is occupied."),
        ("c2 c3", "The board has no square at c3."),
        ("b3 b4", "b4 is off the board, which runs from a1 to c3."),
        ("b1 c1", "That is not your direction"),
        ("flat at b1", "That is not your direction"),
        ("upright at b1", "That move would reach off the board."),
        ("b1 c2", "You have no move on b1 and c2."),
    ] {
        assert!(read(board, line).starts_with(cause), "{line}: {}", read(board, line));
    }
    assert_eq!(read("clobber X_O", "a1 b1"), "b1 is empty, and that move needs O there.");
}

#[test]
fn a_list_of_moves_is_not_taken_for_halves_of_moves() {
    let question = Ask::ALL_MOVES.about(&position("domineering 2x2"), Explain::None);
    let heard = |line: &str| question.read(line).unwrap().quote();
    assert_eq!(heard("a1 a2, b1 b2"), heard("upright at a2, upright at b2"));
    assert_eq!(heard("a1-a2 b1-b2"), heard("upright at a2, upright at b2"));
    assert_eq!(heard("A2,A1"), heard("upright at a2"));
}

#[test]
fn a_move_is_said_back_by_its_squares() {
    let effect =
        |text: &str, line: &str| own(text).effect(&own(text).read_move(line).unwrap()).words;
    assert_eq!(effect("domineering 2x2", "a2 a1"), "covers a1 and a2");
    assert_eq!(effect("clobber XO", "a1 b1"), "moves X from a1 to b1 and captures on b1");
    assert_eq!(effect("cram 1x2 + cram 2x1", "a1 a2"), "covers a1 and a2 in B");
}

#[test]
fn squares_are_picked_in_any_order_unless_it_matters() {
    for spots in [[(0, 1), (0, 2)], [(0, 2), (0, 1)]] {
        assert_eq!(clicked("domineering 2x2", &spots).unwrap(), "upright at a2");
    }
    assert_eq!(clicked("domineering 2x2", &[(0, 1), (1, 1)]), None);
    assert_eq!(clicked("ells 2x2", &[(1, 1), (0, 2), (0, 1)]).unwrap(), "ell at a1");
    assert_eq!(clicked("tips SS", &[(0, 1), (1, 1)]).unwrap(), "tip a1 onto b1");
    assert_eq!(clicked("tips SS", &[(1, 1), (0, 1)]).unwrap(), "tip b1 onto a1");
}

#[test]
fn in_a_sum_a_square_is_no_letter_of_a_part() {
    let sum = "cram 2x2 + cram 1x3 + nim 2";
    assert_eq!(read(sum, "b1 c1"), "B b1-c1");
    assert_eq!(read(sum, "a1 b1"), "A a1-b1 or B a1-b1");
    assert_eq!(read(sum, "B a1 b1"), "B a1-b1");
    assert_eq!(read(sum, "b1 a1 in A"), "A a1-b1");
    assert_eq!(read(sum, "C-1"), "C-1");
    assert_eq!(clicked(sum, &[(4, 1), (3, 1)]).unwrap(), "B b1-c1");
    assert_eq!(clicked(sum, &[(5, 2)]).unwrap(), "C-1");
}

#[test]
fn each_part_of_a_mixed_sum_is_pointed_at_in_its_own_picture() {
    let sum = "domineering 2x2 - domineering 2x3 + hackenbush 0-1:B + nim 2 + game 1/2";
    let position = position(sum);
    for legal in position.moves() {
        let spots =
            Vec::from_iter(position.gesture(&legal).iter().map(|spot| (spot.part, spot.piece)));
        assert_eq!(clicked(sum, &spots), Some(legal.to_string()));
    }
    assert_eq!(clicked(sum, &[(2, 1), (3, 1)]).unwrap(), "B flat at a1");
    assert_eq!(read(sum, "0-1"), "C 0-1");
    let drawn = picture(sum, &[], PIPE);
    assert!(drawn.starts_with("A: Domineering    B: Domineering     C: Hackenbush"), "{drawn}");
    assert!(drawn.contains("players swapped"), "{drawn}");
}
