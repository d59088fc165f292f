//! Sums of games with colours, against a search that knows only the rules.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::lesson::check_games;
use crate::theory::{Dice, GameValue, OutcomeClass, Player};

const TERMS: [&str; 19] = [
    "domineering 2x2",
    "domineering 2x3",
    "domineering _#/__/#_",
    "toads T_F",
    "toads TT_F",
    "clobber XO/OX",
    "clobber XXO",
    "cram 2x3",
    "towers BW",
    "towers WWB B",
    "nim 2",
    "kayles 4",
    "hackenbush 0-1:G 1-2:B",
    "hackenbush 0-1:R 1-2:B 0-2:G",
    "game {1|-1}",
    "game ^*",
    "game {0,1,*|{2|0},-1/2}",
    "chomp 2x2",
    "game *2",
];

fn value(text: &str) -> String {
    Solver::default().game_value(&position(text)).unwrap().to_string()
}

fn refusal(text: &str) -> String {
    text.parse::<Position>().expect_err(text).to_string()
}

fn is_lost_by_play(from: &Position, known: &mut HashMap<Position, bool>) -> bool {
    if let Some(&is_lost) = known.get(from) {
        return is_lost;
    }
    let is_lost = !from.moves().any(|legal| is_lost_by_play(&from.after(&legal), known));
    *known.entry(from.clone()).or_insert(is_lost)
}

fn random_sum(dice: &mut Dice) -> Position {
    let mut text = "game 0".to_owned();
    for _ in 0..2 {
        text = format!("{} {} {text}", dice.one_of(TERMS), dice.one_of(["+", "-"]));
    }
    position(&format!("{}{text} turn={}", dice.one_of(["", "-"]), dice.one_of(["left", "right"])))
}

#[test]
fn sums_agree_with_play() {
    let dice = &mut Dice::new(19);
    let solver = &mut Solver::default();
    for _ in 0..120 {
        let sum = random_sum(dice);
        let known = &mut HashMap::new();
        let wins = sum.moves().filter(|legal| is_lost_by_play(&sum.after(legal), known));
        let found = BTreeSet::from_iter(solver.winning_moves(&sum, 100));
        assert_eq!(found, BTreeSet::from_iter(wins), "{sum}");
        let class = OutcomeClass::of(|player| !is_lost_by_play(&sum.started_by(player), known));
        assert_eq!(solver.class(&sum), Some(class), "{sum}");
        let value = solver.game_value(&sum).unwrap();
        let difference = sum.minus_form(&value.into()).unwrap();
        for player in Player::BOTH {
            assert!(is_lost_by_play(&difference.started_by(player), known), "{difference}");
        }
        let misere = solver.admit(sum.clone().with_misere(true)).unwrap();
        let has_win = misere.moves().any(|legal| misere.after(&legal).is_lost(solver));
        assert_eq!(solver.is_lost(&misere), !has_win && !misere.is_over(), "{misere}");
    }
}

#[test]
fn sums_and_their_moves_read_back() {
    let dice = &mut Dice::new(20);
    for _ in 0..60 {
        let mut sum = random_sum(dice);
        while let Some(legal) = sum.random_move(dice) {
            assert_eq!(position(&sum.to_string()), sum);
            assert_eq!(sum.read_move(&legal.to_string()).as_ref(), Ok(&legal), "{sum}");
            let parts = sum.figure(None).parts;
            let is_drawn = |spot: &crate::page::Spot| spot.piece <= parts[spot.part].pieces.len();
            assert!(sum.gesture(&legal).iter().all(is_drawn), "{legal} in {sum}");
            sum = sum.after(&legal);
        }
    }
}

#[test]
fn values_are_the_published_ones() {
    let cases = [
        ("domineering 2x2", "±1"),
        ("domineering 2x3", "{2|-1/2}"),
        ("domineering 3x3", "±1"),
        ("domineering 2x5", "1/2"),
        ("toads T_F", "*"),
        ("toads T_TFF", "↑"),
        ("toads TT_FF", "*"),
        ("toads T__F", "0"),
        ("clobber XXO", "↑"),
        ("hackenbush 0-1:G 1-2:B", "↑*"),
    ];
    for (text, published) in cases {
        assert_eq!(value(text), published, "{text}");
    }
}

#[test]
fn a_minus_swaps_the_players_only_before_a_game() {
    let cases = [
        ("-towers BW", "-1/2"),
        ("towers BW - WBB", "1/4"),
        ("towers BW - - towers B", "-1/2"),
        ("towers BW−towers B", "refused"),
        ("hackenbush 0-1:B - hackenbush 0-1:R", "2"),
        ("game -1", "-1"),
        ("game +-1 + game 1 + *", "{2*|*}"),
        ("game 1 - 1/2 - game 1/4", "1/4"),
        ("game {1|-1} + game 1/2 + nim 2", "{3/2*2|-1/2*2}"),
        ("the game of nim 3 - game nim 1", "*2"),
        ("nimr rows=8 1/5 + towers B", "1*3"),
    ];
    for (text, wanted) in cases {
        let read = text.parse::<Position>().map_or("refused".to_owned(), |_| value(text));
        assert_eq!(read, wanted, "{text}");
    }
    assert!(refusal("towers B - (towers B + nim 1)").contains("before each game"));
    assert!(refusal("-tictactoe 3x3").contains("no value"));
    assert!(refusal("nimr rows=5 1/3 + nim 1 misere").contains("misère Nimr"));
    assert!(refusal("game 1/3").contains("power of 2"));
    assert!(refusal("game 1 + nimm 2").contains("nimm"));
    assert!(refusal("nim 2 game 1").contains("sign is missing"));
    assert!(refusal("game 1 nim 2").contains("out of place"));
    assert!(refusal("nim 2 + 1/2").contains("write `game`"));
    assert_eq!(position("towers B + toads TF_ turn=right").mover(), Side::White);
}

#[test]
fn large_numbers_and_heaps_need_no_search() {
    assert_eq!(wins("game *1000000 - game *7"), "A to *7");
    assert_eq!(wins("game 1000000"), "to 999999");
    assert_eq!(value("nim 1000000 + domineering 2x2"), "±(1*1000000)");
    assert_eq!(wins("nim 1000000000000 + game *5"), "A-999999999995");
    // The canonical form of this sum has a million options.
    let sum = position("nim 1000000 + game {0||0|-1} turn=right");
    let solver = &mut Solver::default();
    assert_eq!(solver.game_value(&sum), None::<GameValue>);
    assert_eq!(solver.class(&sum), Some(OutcomeClass::N));
}

/// In `odds` the forms grow too deep, and in `idle` RED alone could move for ever.
#[test]
fn past_the_limits_of_values_a_search_says_who_wins() {
    let games = "
games:
  odds:
    shape: n
    red: {'take {k}': n -> n-k for k in 1..n if k is odd}
    blue: {'take {k}': n -> n-k for k in 1..n if k is a square}
  idle:
    shape: (n, t)
    red:
      take: (n, t) -> (n-1, 0) if n > 0
      wait: (n, t) -> (n, 1-t) if n > 0
    blue:
      take: (n, t) -> (n-1, 0) if n > 0
";
    let catalogue = check_games(games.as_bytes()).catalogue;
    for text in ["odds 450", "idle 5 0", "towers WB - idle 3 0 + nim 2"] {
        let start = catalogue.read(text, &mut Solver::default()).unwrap();
        let solver = &mut Solver::default();
        let known = &mut HashMap::new();
        assert!(start.is_past_values() && solver.game_value(&start).is_none(), "{text}");
        for later in start.moves().take(5).map(|legal| start.after(&legal)) {
            assert_eq!(later.is_lost(solver), is_lost_by_play(&later, known), "{later}");
        }
    }
}

#[test]
fn the_winner_of_a_sum_with_nimr_need_never_retreat() {
    let dice = &mut Dice::new(3);
    let solver = &mut Solver::default();
    for _ in 0..20 {
        let mut sum = position("nimr rows=7 3/5 2/6 + game {1|-1} - game ^ turn=left");
        while let Some(win) = crate::tutor::clearest_win(&sum, None, solver) {
            assert_eq!(sum.effect(&win).direction, Direction::Advance, "{win} in {sum}");
            sum = sum.after(&win);
            let Some(reply) = sum.random_move(dice) else { break };
            sum = sum.after(&reply);
        }
        assert!(sum.is_over() && !sum.mover().is_left(), "{sum}");
    }
}
