//! The review of a game, and the stepper that it shares with refutations.

use super::sitting::*;
use crate::game::{Outcome, Position, Solver, Turn};
use crate::games::Catalogue;
use crate::progress::Grade;
use crate::runner::{Event, PlaceInLine, PlayRun, Scene, Start};
use crate::theory::Dice;
use crate::tutor::{GameLine, Merit, Opponent, Player};
use crate::view::Renderer;

const WINDOW: Renderer = Renderer { redraws: true, ..PIPE };

fn play(position: &str, opponent: Opponent, renderer: Renderer, lines: &[&str]) -> Sitting {
    let mut sitting = Sitting { pauses: true, ..Sitting::new(renderer) };
    let position: Position = position.parse().unwrap();
    let side = position.mover();
    sitting.run(PlayRun::new(position, side, opponent, false), typing(lines));
    sitting
}

fn learn(yaml: &str, lines: &[&str]) -> (Sitting, Option<Grade>) {
    let lesson = lesson(&format!("title: T\n{yaml}"));
    let mut sitting = Sitting { pauses: true, ..Sitting::new(PIPE) };
    sitting.learn(&lesson, Start::Resume, typing(lines));
    let question = &lesson.questions().next().unwrap().key;
    let grade = sitting.progress.lessons[&key(&lesson)].best(question);
    (sitting, grade)
}

/// Each place that a stepper has shown, with its board.
fn places(sitting: &Sitting) -> Vec<(&PlaceInLine, &Scene)> {
    let pairs = sitting.events.windows(2).filter_map(|pair| match pair {
        [Event::Board(scene), Event::Waypoint { place, .. }] => Some((place, scene)),
        _ => None,
    });
    pairs.collect()
}

fn marked(scene: &Scene) -> Vec<String> {
    scene.marked.iter().map(ToString::to_string).collect()
}

fn in_one_line(sitting: &Sitting) -> String {
    Vec::from_iter(sitting.text.split_whitespace()).join(" ")
}

#[test]
fn a_review_opens_at_the_slip_and_steps_both_ways() {
    let moves = ["a-2", "b-1", "c-5", "a-1", "b-3", ""];
    let steps = ["prev", "start", "prev", "show 2", "4", "end", "next", "show 6", "show 0"];
    let sitting = play("nim 3 4 5", Opponent::Human, PIPE, &[&moves[..], &steps].concat());
    let places = places(&sitting);
    assert_eq!(Vec::from_iter(places.iter().map(|(place, _)| place.at)), [3, 2, 0, 0, 1, 3, 5, 5]);
    assert_eq!(sitting.text.matches("The moves are 1 to 5.").count(), 2);

    let merits = places[0].0.line.waypoints.iter().flat_map(|waypoint| waypoint.merit);
    let expected =
        ["keeps the win", "no better choice", "loses the win", "loses the win", "keeps the win"];
    assert_eq!(Vec::from_iter(merits.map(|merit| merit.to_string())), expected);
    assert_eq!(marked(places[0].1), ["B-2"]);
    assert_eq!(marked(places[2].1), ["A-2"]);
    assert!(places[4].1.marked.is_empty());
}

/// By the rules alone.
fn outcome(position: &Position) -> Outcome {
    let best = || position.moves().map(|legal| outcome(&position.after(&legal)).reversed()).max();
    position.finish().map(|finish| finish.outcome).or_else(best).unwrap()
}

#[test]
fn merits_agree_with_a_search_that_knows_only_the_rules() {
    let solver = &mut Solver::default();
    let dice = &mut Dice::new(7);
    let mut seen = Vec::new();
    for text in ["nim 1 2 3 misere", "chomp 2x3", "toads TT_FF", "tictactoe X__/_O_/___"] {
        for _ in 0..8 {
            let start = Catalogue::default().read_typed(text, solver).unwrap();
            let mut position = start.clone();
            let mut turns = Vec::new();
            while let Some(played) = position.random_move(dice) {
                let next = position.after(&played);
                turns.push(Turn { from: std::mem::replace(&mut position, next), played });
            }
            let roles = [Player::You, Player::Opponent];
            let scene = Scene::new(&start, Player::You);
            let mut line = GameLine::new(scene, &turns, roles, String::new().into());
            line.give_merits(&turns, solver);
            for (turn, waypoint) in turns.iter().zip(&line.waypoints) {
                let expected = match outcome(&turn.from) {
                    Outcome::Lost => Merit::NoBetterChoice,
                    kept if outcome(&turn.result()).reversed() == kept => Merit::Keeps(kept),
                    lost => Merit::Loses(lost),
                };
                assert_eq!(waypoint.merit, Some(expected), "{}", turn.from);
                seen.push(expected);
            }
        }
    }
    assert!(seen.contains(&Merit::Keeps(Outcome::Drawn)));
    assert!(seen.contains(&Merit::Loses(Outcome::Drawn)));
}

#[test]
fn a_win_a_loss_and_a_draw_read_as_what_they_are() {
    let draw = ["b2", "a1", "a3", "c1", "b1", "b3", "a2", "c2", "c3"];
    let cases = [
        ("nim 1", Opponent::Perfect, &["a-1"][..], "★ ★ ★  YOU WIN!  ★ ★ ★"),
        ("nim 1 1", Opponent::Perfect, &["a-1"], "─  YOU LOSE  ─"),
        ("nimr rows=4 1/4", Opponent::Perfect, &["resign"], "─  YOU LOSE  ─"),
        ("nim 1 1", Opponent::Human, &["a-1", "b-1"], "★  THE SECOND PLAYER WINS!  ★"),
        ("tictactoe 3x3", Opponent::Human, &draw, "─  A DRAW  ─"),
    ];
    for (position, opponent, moves, banner) in cases {
        let text = play(position, opponent, WINDOW, moves).text;
        assert!(text.contains(banner), "{text}");
        assert!(!play(position, opponent, PIPE, moves).text.contains(banner));
    }
}

#[test]
fn playing_on_neither_earns_a_mark_nor_lowers_one() {
    let game = "steps: [{position: nim 1 2, ask: play}]";
    let lost_then_won = ["b-2", "", "play on", "b-1", "a-1", "b-1", "done"];
    let (sitting, grade) = learn(game, &lost_then_won);
    assert!(sitting.text.contains("You win!"));
    assert_eq!(grade, None);
    assert!(!sitting.labels().contains(&"Correct"));
    assert_eq!(places(&sitting).len(), 2, "`done` leads back to the review");

    let again = [&lost_then_won[..], &["", "b-1", "a-1", "b-1"]].concat();
    assert_eq!(learn(game, &again).1, Some(Grade::Retried));

    let only_wins = "steps: [{position: nim 1 1 1, ask: play}]";
    let won = ["a-1", "b-1", "c-1", "", "start", "why", "play on", "hint", "a-1", "undo", "done"];
    let (sitting, grade) = learn(only_wins, &won);
    assert!(sitting.text.contains("You play on"));
    assert_eq!(grade, Some(Grade::Unaided));
}

#[test]
fn a_review_argues_at_the_level_of_its_lesson() {
    let review = |explain: &str| {
        let yaml = format!("steps: [{{position: nim 3 4 5, ask: play, explain: {explain}}}]");
        in_one_line(&learn(&yaml, &["resign", ""]).0)
    };
    assert!(review("theory").contains("nim-sum"));
    for explain in ["pairs", "none"] {
        let text = review(explain);
        assert!(text.contains("You win by A-2") && !text.contains("nim-sum"), "{text}");
    }
}

#[test]
fn a_refutation_draws_its_reply_and_keeps_the_answer_to_itself() {
    let yaml = "steps: [{position: nim 1 2 4, ask: move}]";
    let (sitting, grade) = learn(yaml, &["c-4", "prev", "end", "c-1"]);
    let places = places(&sitting);
    let boards =
        places.iter().map(|(_, scene)| (scene.position.to_string(), marked(scene).concat()));
    let expected = [("nim 1 2 0", "B-1"), ("nim 1 2 4", ""), ("nim 1 1 0", "")];
    let expected = expected.map(|(position, reply)| (position.to_owned(), reply.to_owned()));
    assert_eq!(Vec::from_iter(boards), expected);
    assert_eq!(grade, Some(Grade::Retried));
}

#[test]
fn a_long_game_on_a_large_board_is_reviewed_within_80_by_24() {
    let board = format!("nimr rows=11{}", " 1/11".repeat(11));
    let mut lines = Vec::new();
    for row in 2..=5 {
        for column in 'a'..='k' {
            lines.extend([format!("{column}{row}"), format!("{column}{}", 12 - row)]);
        }
    }
    let count = lines.len();
    lines.extend(["resign", "", "start", "show 44", "prev", "end"].map(str::to_owned));
    let lines = Vec::from_iter(lines.iter().map(String::as_str));
    let sitting = play(&board, Opponent::Human, WINDOW, &lines);
    assert_eq!(places(&sitting)[0].0.line.length(), count);
    for screen in sitting.screens.iter().filter(|screen| screen[0].contains("review")) {
        let has_current_move = screen.iter().any(|line| line.starts_with('›'));
        assert!(screen.len() <= ROWS && has_current_move, "{}", screen.join("\n"));
    }
}

#[test]
fn an_instructors_moves_and_positions_are_named_in_english() {
    let games = "games:
  halves: {shape: n, moves: {'take {k}': n -> n-k for k in 1..n/2}}
  pets:
    shape: (a, b)
    labels: [kittens, puppies]
    moves:
      adopt {k} kittens: (a, b) -> (a-k, b) for k in 1..a
      adopt {k} puppies: (a, b) -> (a, b-k) for k in 1..b
";
    let cases = [
        ("position: halves 6, ask: move", "take 1", "The move `take 1` leaves a heap of 5."),
        (
            "position: halves 6, ask: move",
            "take 1",
            "by the move `take 2`, which leaves a lost position, a heap of 3.",
        ),
        ("position: pets 2 3, ask: move", "adopt 2 kittens", "leaves no kittens and 3 puppies."),
        ("position: nimble 0 0 1 1, ask: move", "from 3 to 2", "wins by the move `from 4 to 2`"),
        ("position: wythoff 3 4, ask: move", "left 1", "leaves the piece on (2, 4)."),
        ("position: grundys 9, ask: move", "split off 1", "leaves heaps of 8 and 1."),
        ("positions: halves n for n in 2..9, ask: find", "4", "which leaves a heap of 3: a lost"),
    ];
    for (step, answer, words) in cases {
        let text = in_one_line(&learn(&format!("{games}steps: [{{{step}}}]"), &[answer]).0);
        assert!(text.contains(words), "{words}\n{text}");
    }
}
