//! `wins`, `loses` and `stuck`, against a minimax that shares nothing with the rule language.

use std::collections::HashMap;

use super::*;
use crate::lesson::{check, check_games};
use crate::theory::Dice;

const GAMES: &str = "games:
  sos:
    symbols: {_: free, S: s, O: o}
    moves:
      S at {i}: (..., _@i, ...) -> (..., S, ...)
      O at {i}: (..., _@i, ...) -> (..., O, ...)
    wins: SOS
    stuck: draw
  race:
    shape: n
    moves:
      add {k}: n -> n+k for k in 1..10 if n+k <= 100
    wins: n = 100
    strategy: {lost: n mod 11 = 1}
  tug:
    shape: n
    left:
      take {k}: n -> n-k for k in 1..min(n, 2)
    right:
      take {k}: n -> n-k for k in 1..min(n, 2)
    wins: {left: n = 2, right: n = 1}
    stuck: draw
  sweep:
    shape: (...)
    moves:
      drop {i}: (..., a@i, ...) -> (..., ...)
    loses: row[1] = 9
    stuck: draw
  splits:
    shape: n
    moves:
      split off {k}: n -> k & n-k for k in 1..n if 2k < n
    stuck: wins
  lines:
    shape: grid
    symbols: {_: free, X: taken}
    moves: {'{p}': _@p -> X}
    wins: [XXXX turned quarters]
    loses: XXX turned all
";

fn catalogue(yaml: &str) -> Catalogue {
    let checked = check_games(yaml.as_bytes());
    assert_eq!(checked.diagnostics, []);
    checked.catalogue
}

fn outcome(text: &str) -> Outcome {
    let solver = &mut Solver::default();
    let outcome = catalogue(GAMES).read(text, solver).unwrap().outcome(solver);
    assert_eq!(solver.take_objections(), []);
    outcome
}

/// A game of placing marks on a board. Player 0 is Left.
struct Naive {
    columns: usize,
    marks: [&'static str; 2],
    /// The lines that win, and those that lose: for both players, or for each.
    lines: [[String; 2]; 2],
    is_shared: bool,
    stuck: i8,
    /// -1 in misère play.
    sign: i8,
    known: HashMap<(Vec<u8>, usize), i8>,
}

impl Naive {
    fn has(&self, board: &[u8], line: &str) -> bool {
        let columns = self.columns as i32;
        let rows = board.len() as i32 / columns;
        let directions: &[(i32, i32)] = if rows == 1 {
            &[(0, 1)]
        } else {
            &[(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
        };
        (0..rows * columns).any(|start| {
            directions.iter().any(|(down, across)| {
                (0..).zip(line.bytes()).all(|(step, mark)| {
                    let row = start / columns + step * down;
                    let column = start % columns + step * across;
                    (0..rows).contains(&row)
                        && (0..columns).contains(&column)
                        && board[(row * columns + column) as usize] == mark
                })
            })
        })
    }

    /// 1, 0 or -1, for `player`, who is to move.
    fn score(&mut self, board: &[u8], player: usize) -> i8 {
        if let Some(&score) = self.known.get(&(board.to_vec(), player)) {
            return score;
        }
        let owners =
            if self.is_shared { vec![(0, -1)] } else { vec![(1 - player, -1), (player, 1)] };
        for (owner, sign) in owners {
            for (lines, score) in self.lines.iter().zip([1, -1]) {
                if self.has(board, &lines[owner]) {
                    return self.sign * sign * score;
                }
            }
        }

        let mut best = None;
        for place in (0..board.len()).filter(|&place| board[place] == b'_') {
            for mark in self.marks[player].bytes() {
                let mut after = board.to_vec();
                after[place] = mark;
                best = best.max(Some(-self.score(&after, 1 - player)));
            }
        }
        let score = best.unwrap_or(self.sign * self.stuck);
        self.known.insert((board.to_vec(), player), score);
        score
    }
}

#[test]
fn random_games_of_lines_agree_with_a_naive_minimax() {
    let mut seen = HashMap::<Outcome, usize>::new();
    for seed in 0..100 {
        let dice = &mut Dice::new(seed);
        let [rows, columns] = dice.one_of([[1, 5], [1, 7], [2, 3], [3, 3], [2, 4]]);
        let marks = dice.one_of([["XO", "XO"], ["X", "O"], ["X", "XO"]]);
        let has_colours = marks[0] != marks[1];
        let is_shared = !has_colours || dice.percent(40);
        let mut line =
            || String::from_iter((0..dice.one_of([3, 3, 4])).map(|_| dice.one_of(['X', 'O'])));
        let lines = [[line(), line()], [line(), line()]];
        let (stuck_word, stuck) =
            dice.one_of([("loses", -1), ("draw", 0), ("draw", 0), ("wins", 1)]);

        let rule = |mark: char| match rows {
            1 => format!("'{mark} at {{p}}': '(..., _@p, ...) -> (..., {mark}, ...)'"),
            _ => format!("'{mark} at {{p}}': _@p -> {mark}"),
        };
        let [left, right] = marks.map(|marks| joined(marks.chars().map(rule), ", "));
        let [wins, loses] = lines.clone().map(|[left, right]| {
            if is_shared { left } else { format!("{{left: {left}, right: {right}}}") }
        });
        let mut keys = vec![
            "symbols: {_: free, X: x, O: o}".to_owned(),
            format!("wins: {wins}, loses: {loses}, stuck: {stuck_word}"),
        ];
        keys.extend((rows > 1).then(|| "shape: grid, turned: all".to_owned()));
        keys.push(if has_colours {
            format!("left: {{{left}}}, right: {{{right}}}")
        } else {
            format!("moves: {{{left}}}")
        });
        let yaml = format!("games: {{g: {{{}}}}}", keys.join(", "));
        let catalogue = catalogue(&yaml);

        let (ending, sign) = dice.one_of([("", 1), ("", 1), (" misere", -1)]);
        let known = HashMap::new();
        let mut naive = Naive { columns, marks, lines, is_shared, stuck, sign, known };
        let solver = &mut Solver::default();
        for _ in 0..6 {
            let board = Vec::from_iter((0..rows * columns).map(|_| dice.one_of(*b"___XO")));
            let player = dice.index(2);
            let rows = joined(board.chunks(columns).map(String::from_utf8_lossy), "/");
            let turn = if has_colours && player == 1 { " turn=right" } else { "" };
            let text = format!("g {rows}{turn}{ending}");
            let position = catalogue.read(&text, solver).unwrap();
            let expected = [Outcome::Lost, Outcome::Drawn, Outcome::Won];
            let expected = expected[(naive.score(&board, player) + 1) as usize];
            assert_eq!(position.outcome(solver), expected, "{text} in {yaml}");
            assert_eq!(position.value(solver), None);
            let best = position.best_moves(usize::MAX, solver);
            assert_eq!(best.is_empty(), expected == Outcome::Lost || position.is_over());
            assert!(best.iter().all(|legal| position.outcome_of(legal, solver) == expected));
            *seen.entry(expected).or_default() += 1;
        }
    }
    assert!(seen.len() == 3 && seen.values().all(|&count| count > 20), "{seen:?}");
}

/// On 7 places the first player wins, as on each longer odd row; the second needs 16.
#[test]
fn sos_has_its_known_results() {
    for length in 1..=10 {
        let expected = if [7, 9].contains(&length) { Outcome::Won } else { Outcome::Drawn };
        assert_eq!(outcome(&format!("sos _^{length}")), expected, "{length}");
    }
    assert_eq!(outcome("sos S__S"), Outcome::Lost);
    assert_eq!(outcome("sos SOS_"), Outcome::Lost);
    assert_eq!(outcome("sos SOS_ misere"), Outcome::Won);
}

#[test]
fn tic_tac_toe_has_its_known_results() {
    let solver = &mut Solver::default();
    let mut best = |text: &str| {
        let position = position(text);
        format!("{} {}", position.outcome(solver), joined(position.best_moves(9, solver), " "))
    };
    assert_eq!(best("tictactoe 3x3"), "drawn a1 a2 a3 b1 b2 b3 c1 c2 c3");
    assert_eq!(best("tictactoe ___/___/X__ turn=right"), "drawn b2");
    assert_eq!(best("tictactoe ___/_X_/___ turn=right"), "drawn a1 a3 c1 c3");
    assert_eq!(best("tictactoe 3x3 misere"), "drawn b2");
    // A line that stands has ended the game, whoever is said to be next.
    assert_eq!(best("tictactoe XXX/OO_/___"), "won ");
    assert_eq!(best("tictactoe XXX/OO_/___ turn=right"), "lost ");
    let finish = position("tictactoe XO_/OX_/__X turn=right").finish().unwrap();
    assert_eq!(finish.goal.unwrap(), "XXX on a3, b2 and c1");
}

#[test]
fn conditions_end_games_of_numbers() {
    for start in [0, 1, 12, 50, 89, 99, 100] {
        assert_eq!(outcome(&format!("race {start}")) == Outcome::Lost, start % 11 == 1, "{start}");
    }
    // A condition counts only after a move of its own player's.
    assert_eq!(outcome("tug 3"), Outcome::Won);
    assert_eq!(outcome("tug 2 turn=right"), Outcome::Lost);
    assert_eq!(outcome("tug 2"), Outcome::Drawn);
    // Nothing is left of the row, and so the next player is stuck.
    assert_eq!(outcome("sweep 1"), Outcome::Drawn);
    assert_eq!(outcome("sweep 9 1"), Outcome::Won);
}

#[test]
fn a_move_that_completes_a_win_and_a_loss_wins() {
    assert_eq!(outcome("lines XX_X"), Outcome::Won);
    assert_eq!(outcome("lines XX_"), Outcome::Lost);
}

#[test]
fn stuck_wins_alone_is_misere_play() {
    let solver = &mut Solver::default();
    for size in 1..15 {
        let misere = position(&format!("grundys {size} misere"));
        assert_eq!(outcome(&format!("splits {size}")), misere.outcome(solver));
    }
    let error = catalogue(GAMES).parse("splits 5 normal").unwrap_err();
    assert!(error.cause.contains("stuck: wins"), "{error}");
}

#[test]
fn a_game_with_its_own_ending_joins_no_sum() {
    for (text, reason) in [
        ("sos ___ ____", "can be drawn"),
        ("nim 2 + sos ___", "can be drawn"),
        ("tictactoe 3x3 + tictactoe 3x3", "can be drawn"),
        ("race 3 4", "ends by `wins` or `loses`"),
        ("race 3 + nim 1 misere", "ends by `wins` or `loses`"),
    ] {
        let error = catalogue(GAMES).parse(text).unwrap_err();
        assert!(error.cause.contains(reason) && error.cause.contains("no sum"), "{text}: {error}");
    }
}

#[test]
fn a_table_tells_the_drawn_heaps_from_the_lost_ones() {
    let solver = &mut Solver::default();
    let table = solver.table(&catalogue(GAMES).read_without_heaps("tug").unwrap(), 4).unwrap();
    assert_eq!((table.values, table.lost, table.drawn), (None, vec![1], Some(vec![0, 2])));
}

#[test]
fn faults_in_an_ending_are_named() {
    let take = "take {k}: n -> n-k for k in 1..min(n, 2)";
    for (rule, keys, cause) in [
        (take, "wins: {left: n = 1}", "no player `left`"),
        (take, "wins: m = 1", "`m` is not known"),
        (take, "wins: 6/(n-2) = 1", "in `g 2`"),
        (take, "stuck: tie", "unknown stuck"),
        (take, "wins: n = 1\n    strategy: {nim: n}", "has no values"),
        (take, "wins: n = 1\n    strategy: {lost: n = 1}", "calls `g 0` won, but it is lost"),
        (take, "stuck: draw\n    strategy: {lost: n = 1}", "without draws"),
        ("split: n -> 1 & n-1 if n > 1", "wins: n = 2", "several parts"),
        ("flip: n -> 9-n", "stuck: draw", "circle"),
    ] {
        let yaml = format!(
            "title: T\ngames:\n  g:\n    shape: n\n    moves:\n      {rule}\n    {keys}\nsteps:\n  - position: g 5"
        );
        let found = check(yaml.as_bytes(), "a", &mut Solver::default()).diagnostics;
        assert!(found.iter().any(|fault| fault.cause.contains(cause)), "{keys}: {found:?}");
    }
}

/// A program that was written before there were draws.
#[test]
fn the_public_outcome_keeps_its_two_variants() {
    let mut solver = crate::Solver::new();
    let drawn: crate::Position = "tictactoe ___/___/X__ turn=right".parse().unwrap();
    let can_force_a_win = match solver.outcome(&drawn) {
        crate::Outcome::Won => true,
        crate::Outcome::Lost => false,
    };
    assert!(!can_force_a_win && solver.winning_moves(&drawn, 9).is_empty());
    assert_eq!(solver.result(&drawn), crate::GameResult::Drawn);
    assert_eq!(solver.best_moves(&drawn, 9), [drawn.read_move("b2").unwrap()]);
}
