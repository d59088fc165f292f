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
