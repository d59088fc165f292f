//! A draw, in each kind of question and in a whole game.

use std::collections::BTreeMap;

use super::sitting::*;
use crate::game::{Outcome, Position, Side, Solver};
use crate::lesson::check;
use crate::quiz::shared_quiz;
use crate::runner::{PlayRun, Start};
use crate::theory::Dice;
use crate::tutor::Opponent;

const CORNER: &str = "position: tictactoe ___/___/X__ turn=right";
/// Left wins, and `b1` only draws.
const SIDE: &str = "position: tictactoe _O_/_X_/___";
const ROWS_OF_SOS: &str = "positions: sos _^n for n in 1..7";

/// In `last`, heap 1 is lost, 2 and 3 are won, and the others are drawn.
fn yaml(keys: &str) -> String {
    format!(
        "title: T
games:
  sos:
    rules: Whoever completes SOS wins. A full row is a draw.
    symbols: {{_: free, S: s, O: o}}
    moves:
      S at {{i}}: (..., _@i, ...) -> (..., S, ...)
      O at {{i}}: (..., _@i, ...) -> (..., O, ...)
    wins: SOS
    stuck: draw
  last:
    shape: n
    moves:
      take {{k}}: n -> n-k for k in 1..min(n, 2)
      give up: n -> 0 if n > 2
    wins: n = 1
    stuck: draw
steps:
  - {{{keys}}}"
    )
}

fn answered(keys: &str, lines: &[&str]) -> Sitting {
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson(&yaml(keys)), Start::Resume, typing(lines));
    sitting
}

#[track_caller]
fn assert_says(sitting: &Sitting, phrases: &[&str]) {
    let text = crate::text::one_line(&sitting.text);
    for phrase in phrases {
        assert!(text.contains(phrase), "no `{phrase}` in\n{}", sitting.text);
    }
}

#[test]
fn draw_is_an_answer_where_a_game_has_draws() {
    let keys = format!("{CORNER}, ask: winner");
    for line in ["draw", "It's a draw.", "a tie", "nobody", "no one wins", "neither player wins"] {
        assert_eq!(answered(&keys, &[line]).labels(), ["Correct"], "{line}");
    }
    let sitting = answered(&keys, &["not a draw", "no draw", "left", "draw"]);
    assert_eq!(sitting.labels(), ["Cannot read", "Cannot read", "Not quite", "Correct"]);
    assert!(!sitting.text.contains("counts as revealed"));
    assert!(!answered(&keys, &["left"]).text.contains("so it is a draw"));
    assert_eq!(answered(&format!("{SIDE}, ask: winner"), &["draw"]).labels(), ["Not quite"]);
    assert_eq!(answered("position: nim 1 2, ask: winner", &["draw"]).labels(), ["Almost"]);
}

#[test]
fn a_right_move_keeps_the_best_result() {
    let drawn = answered(&format!("{CORNER}, ask: move"), &["none", "c3", "b2"]);
    assert_eq!(drawn.labels(), ["Not quite", "Not quite", "Correct"]);
    assert_says(&drawn, &["Not every move loses", "Left wins by", "holds the draw"]);

    let won = answered(&format!("{SIDE}, ask: move"), &["b1", "a1"]);
    assert_eq!(won.labels(), ["Not quite", "Correct"]);
    assert_says(&won, &["This only draws", "Right holds the draw by"]);

    let keys = "position: tictactoe ___/_X_/___ turn=right, ask: all-moves";
    let listed = answered(keys, &["a1, a3", "a1, a2", "a1, a3, c1, c3"]);
    assert_eq!(listed.labels(), ["Not quite", "Not quite", "Correct"]);
    assert_says(&listed, &["Those moves draw", "No other move draws"]);
}

#[test]
fn a_drawn_member_of_a_family_is_neither_won_nor_lost() {
    for (condition, count) in
        [("drawn", "6"), ("won", "1"), ("lost", "0"), ("not lost", "7"), ("drawn and n > 4", "2")]
    {
        let sitting = answered(&format!("{ROWS_OF_SOS}, ask: count, where: {condition}"), &[count]);
        assert_eq!(sitting.labels(), ["Correct"], "{condition}");
    }
    let sitting = answered(&format!("{ROWS_OF_SOS}, ask: count, where: not lost"), &[]);
    assert_says(&sitting, &["the player to move does not lose"]);

    let pattern = format!("{ROWS_OF_SOS}, ask: pattern, of: drawn");
    let sitting = answered(&pattern, &["hint", "n < 6", "n < 7"]);
    assert_says(&sitting, &["D drawn", "n = 6, which is drawn", "holds the draw", "Correct"]);

    let sitting = answered("position: last 5, ask: lost, heaps: 0..5", &["0 1", "1"]);
    assert_says(&sitting, &["A heap of 0 is drawn", "Correct"]);
}

#[test]
fn false_claims_and_impossible_steps_are_refused() {
    for (keys, cause) in [
        (format!("{CORNER}, claim: {{winner: left}}"), "it is a draw"),
        (format!("{SIDE}, claim: {{winner: draw}}"), "Left wins"),
        (format!("{CORNER}, claim: {{wins: b2}}"), "b2 draws"),
        (format!("{CORNER}, claim: {{loses: b2}}"), "b2 draws"),
        (format!("{CORNER}, claim: {{draws: c3}}"), "c3 loses"),
        (format!("{SIDE}, claim: {{moves: b1}}"), "b1 draws"),
        (format!("{CORNER}, claim: {{value: 0}}"), "can be drawn"),
        (format!("{CORNER}, ask: value"), "can be drawn"),
        (format!("{CORNER}, ask: play"), "this position is drawn"),
        (format!("{SIDE}, ask: play, as: right, goal: draw"), "cannot force a draw"),
        ("position: nim 3, ask: play, goal: draw".to_owned(), "cannot be drawn"),
        ("position: last 5, claim: {heaps: 0..5, drawn: [0]}".to_owned(), "are 0, 4, 5"),
    ] {
        let found = check(yaml(&keys).as_bytes(), "a", &mut Solver::default()).diagnostics;
        assert!(found.iter().any(|fault| fault.cause.contains(cause)), "{keys}: {found:?}");
    }
    lesson(&yaml(&format!("{CORNER}, claim: {{winner: draw, moves: [], draws: b2}}")));
}

#[test]
fn a_game_for_a_draw_tells_the_slip_and_takes_the_draw() {
    let keys = format!("{CORNER}, ask: play, goal: draw");
    assert_says(&answered(&keys, &["c3", "rewind"]), &["let the draw slip", "Another move keeps"]);

    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson(&yaml(&keys)), Start::Resume, expert);
    assert_eq!(sitting.labels(), ["Correct"]);
    assert_says(&sitting, &["It is a draw."]);
    assert!(!sitting.text.contains("slip") && !sitting.text.contains("task was"));
}

#[test]
fn a_draw_does_not_pass_for_a_win() {
    let mut first = Some("b1".to_owned());
    let mut moves_left = 0..4;
    let mut sitting = Sitting::new(PIPE);
    sitting.learn(&lesson(&yaml(&format!("{SIDE}, ask: play"))), Start::Resume, |asked| {
        moves_left.next()?;
        first.take().or_else(|| expert(asked))
    });
    assert_eq!(sitting.labels(), ["Not quite"]);
    assert_says(&sitting, &["let the win slip", "It is a draw.", "The win slipped away here"]);
}

#[test]
fn the_end_of_a_game_names_its_line() {
    let start: Position = "tictactoe XX_/OO_/___".parse().unwrap();
    let mut sitting = Sitting::new(PIPE);
    sitting.run(PlayRun::new(start.clone(), Side::Left, Opponent::Perfect, false), typing(&["c3"]));
    assert_says(&sitting, &["ends with XXX on a3, b3 and c3. You win!"]);
    sitting.run(PlayRun::new(start, Side::Left, Opponent::Perfect, false), typing(&["a1"]));
    assert_says(&sitting, &["ends with OOO on a2, b2 and c2. Right wins.", "Left wins by `c3`"]);
}

#[test]
fn the_perfect_opponent_keeps_its_best_result_and_blocks_when_it_is_lost() {
    let solver = &mut Solver::default();
    let empty: Position = "tictactoe 3x3".parse().unwrap();
    for seed in 0..100 {
        let dice = &mut Dice::new(seed);
        let mut position = empty.clone();
        while let Some(reply) = Opponent::Perfect.reply(&position, &[], solver, dice) {
            assert_eq!(position.outcome_of(&reply, solver), position.outcome(solver));
            position = position.after(&position.random_move(dice).unwrap());
        }
        let lost: Position = "tictactoe _O_/_X_/X__ turn=right".parse().unwrap();
        assert_eq!(Opponent::Perfect.reply(&lost, &[], solver, dice).unwrap().to_string(), "c3");
    }
}

#[test]
fn a_strategy_must_reach_the_best_result() {
    let best = "take {n-1} if n <= 3; give up";
    let keys =
        format!("positions: last n for n in 0..8, ask: strategy, claim: {{strategy: '{best}'}}");
    let sitting =
        answered(&keys, &["take 2 if n = 2; give up", "take {n-1} if n <= 3; take 1", best]);
    assert_eq!(sitting.labels(), ["Not quite", "Not quite", "Correct"]);
    assert_says(&sitting, &["a draw, and there was a win", "The draw slips", "the best result"]);
}

#[test]
fn a_line_of_a_proof_may_speak_of_draws() {
    let lines = "lines: [{id: a, text: Short rows are drawn., from: n < 7, holds: drawn}, \
                 {text: So is one move., needs: a, from: n = 3, some_move: drawn}, \
                 {text: They are won., holds: won, wrong: true}]";
    let sitting =
        answered(&format!("{ROWS_OF_SOS}, say: Prove it., ask: proof, {lines}"), &["1", "2", "3"]);
    assert_says(&sitting, &["There the player to move draws."]);
}

/// Prints the figures, when run with `--nocapture`.
#[test]
fn guessing_does_not_pay_in_the_quiz() {
    let solver = &mut Solver::default();
    let mut outcomes = BTreeMap::<Outcome, usize>::new();
    let mut by_chance = 0.0;
    let mut by_centre = 0;
    for (_, item) in shared_quiz(&[skill("draws").into()], 200, 1, solver) {
        let position = item.puzzle.position;
        *outcomes.entry(position.outcome(solver)).or_default() += 1;
        let best = position.best_moves(usize::MAX, solver);
        by_chance += best.len() as f64 / position.moves().count() as f64;
        let usual =
            ["b2", "a1", "a3", "c1", "c3"].iter().find_map(|text| position.read_move(text).ok());
        by_centre += usize::from(usual.is_some_and(|usual| best.contains(&usual)));
    }
    println!("of 200: {outcomes:?}; by chance {by_chance:.0}; by centre or corner {by_centre}");
    assert!(outcomes.len() == 3 && outcomes.values().all(|count| (20..=120).contains(count)));
    assert!(by_chance < 70.0 && by_centre < 70);
}
