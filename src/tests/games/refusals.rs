//! What the solver refuses, and how early.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::lesson::{check, check_games};

const GAMES: &str = "
games:
  take:
    shape: n
    moves:
      take {k}: n -> n-k for k in 1..n
  squares:
    shape: n
    moves:
      take {k}: n -> n-k for k in 1..n if k is a square
";

/// A solver that forecasts at once, and the most progress that it has reported, in percent.
fn watched_solver() -> (Solver, Arc<AtomicUsize>) {
    let percent = Arc::new(AtomicUsize::new(0));
    let noted = percent.clone();
    let mut solver = Solver::reporting(move |done, _| {
        noted.fetch_max(100 * done / search::MAX_POSITIONS, Ordering::Relaxed);
    });
    solver.thresholds.tries_before_forecast = 30_000;
    (solver, percent)
}

#[test]
fn a_search_that_cannot_finish_is_refused_before_it_has_gone_far() {
    let catalogue = check_games(GAMES.as_bytes()).catalogue;
    for text in ["take 99999 misere", "squares 99999", "nim 40000 + kayles 1 misere"] {
        let (mut solver, percent) = watched_solver();
        let error = catalogue.read(text, &mut solver).unwrap_err();
        assert!(error.cause.contains("limit of 200000000 tries"), "{text}: {error}");
        assert!(percent.load(Ordering::Relaxed) < 10, "{text}");
    }
}

#[test]
fn a_search_with_far_too_many_positions_is_refused_before_it_has_met_half_of_them() {
    let (mut solver, percent) = watched_solver();
    // This leaves it to the census, since a forecast reports no progress.
    solver.thresholds.tries_before_forecast = u64::MAX;
    let error = check_games(GAMES.as_bytes())
        .catalogue
        .read("toads T^9_^9F^9 misere", &mut solver)
        .unwrap_err();
    assert!(error.cause.contains("limit of 2000000 positions"), "{error}");
    assert!(percent.load(Ordering::Relaxed) < 50);
}

/// Its random games meet few new positions well before they have shown that it is too large.
#[test]
fn the_forecast_of_a_search_near_the_limit_goes_on_until_it_can_tell() {
    let catalogue = check_games(include_bytes!("shared.yaml")).catalogue;
    let (mut solver, percent) = watched_solver();
    solver.thresholds = Thresholds::default();
    let error = catalogue.read("pets 120 120 + pets 10 10 misere", &mut solver).unwrap_err();
    assert!(error.cause.contains("limit of 200000000 tries"), "{error}");
    assert!(percent.load(Ordering::Relaxed) < 10);
}

#[test]
fn a_board_whose_value_is_past_the_limits_is_not_searched_again() {
    let searches = Arc::new(AtomicUsize::new(0));
    let ended = searches.clone();
    let mut solver = Solver::reporting(move |done, wanted| {
        ended.fetch_add(usize::from(done == wanted), Ordering::Relaxed);
    });
    let error = check_games(GAMES.as_bytes()).catalogue.read("domineering 8x8", &mut solver);
    assert!(search::is_past_the_limit(&error.unwrap_err()));
    assert_eq!(searches.load(Ordering::Relaxed), 1);
}

#[test]
fn a_family_of_boards_without_values_is_still_solved() {
    let game = "games: {slide: {shape: grid, symbols: {_: free, X: stone, O: ring},
      left: {'in {p}': X@p _ -> _ X, 'out {p}': _ X@p -> X _}, right: {'{p}': O@p -> _}}}";
    let catalogue = check_games(game.as_bytes()).catalogue;
    let mut solver = Solver::default();
    for text in ["slide X_/OO", "slide X__/OOO"] {
        let position = solver.admit_another(catalogue.parse(text).unwrap()).unwrap();
        assert!(position.is_past_values() && !position.is_lost(&mut solver), "{text}");
    }
}

#[test]
fn a_value_that_cannot_be_found_leaves_most_of_the_time_for_who_wins() {
    let game = "games: {two: {shape: '(a, b)', blue: {x: '(a, b) -> (a-1, b) if a > 0'},
      red: {y: '(a, b) -> (a, b-1) if b > 0'}}}";
    let (mut solver, percent) = watched_solver();
    let position =
        check_games(game.as_bytes()).catalogue.read("two 5000 5000", &mut solver).unwrap();
    assert!(position.is_past_values() && position.is_lost(&mut solver));
    assert!(percent.load(Ordering::Relaxed) <= 25);
}

/// The first positions that these searches meet are their dearest.
#[test]
fn a_forecast_refuses_no_search_that_fits() {
    let catalogue = check_games(GAMES.as_bytes()).catalogue;
    for (text, is_lost) in
        [("take 900 misere", false), ("squares 1015", false), ("grundys 1222", true)]
    {
        let (mut solver, _) = watched_solver();
        let position = catalogue.read(text, &mut solver).unwrap();
        assert_eq!(position.is_lost(&mut solver), is_lost, "{text}");
    }
}

fn errors(game: &str, position: &str) -> Vec<String> {
    let yaml = format!(
        "title: T\ngames:\n  g:\n    shape: n\n    moves:\n      take {{k}}: n -> n-k for k in 1..min(n, 2)\n    {game}\nsteps:\n  - position: {position}"
    );
    let checked = check(yaml.as_bytes(), "a", &mut Solver::default());
    checked.diagnostics.into_iter().map(|diagnostic| diagnostic.cause).collect()
}

#[test]
fn a_game_whose_rules_allow_a_draw_is_refused() {
    let is_refused = |rules: &str| {
        errors(&format!("rules: \"{rules}\""), "g 5").iter().any(|cause| cause.contains("draw"))
    };
    for rules in [
        "Whoever completes SOS wins. A full board is a draw.",
        "If the board fills up without SOS, the game is drawn.",
        "Three in a row wins; otherwise it's a tie!",
        "If no line is made, nobody wins.",
        "The game ends in a draw if no cell is left.",
        "A line wins (full board: draw).",
        "If nobody can move it is a draw.",
    ] {
        assert!(is_refused(rules), "{rules}");
    }
    for rules in [
        "Draw a line between two dots.",
        "Players draw one or two cards.",
        "There is never a draw.",
        "The game cannot end in a tie.",
        "There are no draws, and the last line that is drawn wins.",
        "Take from a draw pile.",
    ] {
        assert!(!is_refused(rules), "{rules}");
    }
}

#[test]
fn a_strategy_is_not_used_in_misere_play() {
    let strategy = "strategy: {say: Leave a multiple., lost: 3 divides n}";
    assert_eq!(errors(strategy, "g 7 misere"), [""; 0]);
    let yaml = format!(
        "games:\n  g:\n    shape: n\n    moves:\n      take {{k}}: n -> n-k for k in 1..min(n, 2)\n    {strategy}"
    );
    let catalogue = check_games(yaml.as_bytes()).catalogue;
    let solver = &mut Solver::default();
    let mut argument = |text: &str| {
        let reason = catalogue.read(text, solver).unwrap().argue(Explain::Simplest, solver);
        let argument = reason.argument().unwrap();
        format!("{} {}", argument.idea, argument.facts)
    };
    assert!(argument("g 7").contains("multiple") && argument("g 7").contains("divides"));
    assert!(
        !argument("g 7 misere").contains("multiple") && !argument("g 7 misere").contains("divides")
    );
}
