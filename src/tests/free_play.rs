//! Starting a game, giving it up, and going on with it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::sitting::PIPE;
use crate::game::{Outcome, Side, Solver};
use crate::games::{BoardSize, Catalogue};
use crate::lesson::CompiledLesson;
use crate::runner::{GameSetUp, OpenBoard, OpenGames, Opening, Pause, Playable, Prompt, Session};
use crate::theory::Dice;
use crate::tutor::Opponent;
use crate::view::page;

fn set_up(position: &str, side: Side, opponent: Opponent) -> GameSetUp {
    GameSetUp { position: position.into(), size: BoardSize::default(), side: Some(side), opponent }
}

fn game(position: &str, opponent: Opponent, games: &Catalogue) -> Session {
    let mut solver = Solver::default();
    let game = set_up(position, Side::First, opponent).start(games, 1, &mut solver);
    Session::start(game.ok().unwrap(), solver, 1)
}

fn resumed(saved: Option<String>, set_up: GameSetUp) -> Session {
    let mut solver = Solver::default();
    let game = set_up.resume(saved.as_deref(), &Catalogue::default(), 1, &mut solver);
    Session::start(game.ok().unwrap(), solver, 1)
}

/// What the last of these lines shows, or with none what has been shown.
fn say(session: &mut Session, lines: &[&str]) -> String {
    for line in lines {
        session.events();
        session.send(line);
    }
    let lines = PIPE.lines(&page(&session.events(), true).blocks);
    crate::text::one_line(&lines.join(" "))
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no “{wanted}” in: {text}");
}

#[test]
fn every_default_start_can_be_won_from_either_side() {
    let catalogue = Catalogue::default();
    let solver = &mut Solver::default();
    let dice = &mut Dice::new(3);
    let games = Playable::built_in();
    assert_eq!(games.iter().filter(|game| game.title == "Nimr").count(), 1);
    for game in &games {
        for size in 0..game.sizes.len() {
            for (order, wanted) in [(Side::First, Outcome::Won), (Side::Second, Outcome::Lost)] {
                let usual = game.at_size(size, &catalogue, dice).unwrap();
                let opening = Opening::winnable(usual, order, solver, dice).unwrap();
                let start = catalogue.read(&opening.position.to_string(), solver).unwrap();
                assert_eq!(
                    (opening.outcome, start.outcome(solver)),
                    (Outcome::Won, wanted),
                    "{start}"
                );
                assert_eq!(start.wording().name, game.title);
                assert!(!start.is_over(), "{start}");
            }
        }
    }
}

#[test]
fn a_start_that_cannot_be_won_says_so() {
    let yaml = "title: T\ngames: {pass: {shape: n, stuck: draw, moves: {go: n -> n-1 if n > 0}}}\n\
                steps: [{say: Hello.}]";
    let usual = CompiledLesson::compile(yaml.as_bytes(), "t").catalogue.parse("pass 9").unwrap();
    let opening = Opening::winnable(usual, Side::First, &mut Solver::default(), &mut Dice::new(1));
    let opening = opening.unwrap();
    assert_eq!((opening.outcome, opening.position.to_string()), (Outcome::Drawn, "pass 9".into()));
}

#[test]
fn a_game_against_random_or_a_friend_searches_only_for_help() {
    for opponent in [Opponent::Random, Opponent::Human] {
        let reports = Arc::new(AtomicUsize::new(0));
        let counter = reports.clone();
        let mut solver = Solver::reporting(move |_, _| _ = counter.fetch_add(1, Ordering::Relaxed));
        let set_up = set_up("nim 200000 take=2,3 misere", Side::Second, opponent);
        let game = set_up.start(&Catalogue::default(), 1, &mut solver).ok().unwrap();
        let mut session = Session::start(game, solver, 1);
        say(&mut session, &["2", "3", "2", "undo", "resign", "undo"]);
        assert_eq!(reports.load(Ordering::Relaxed), 0);
        assert_has(&say(&mut session, &["hint"]), "Hint:");
        assert!(reports.load(Ordering::Relaxed) > 0);
    }
}

#[test]
fn help_that_the_solver_refuses_leaves_the_game_going() {
    let yaml = "title: T\nsteps: [{say: Hello.}]\ngames:\n  \
                round: {shape: n, moves: {go: n -> (n+1) mod 3}}\n  \
                faulty: {shape: n, moves: {go: n -> 12/(n-2) if n > 1}}";
    let games = CompiledLesson::compile(yaml.as_bytes(), "t").catalogue;
    let mut session = game("round 0", Opponent::Human, &games);
    for help in ["hint", "why", "reveal", "rewind", "explore"] {
        assert_has(&say(&mut session, &["go", help]), "cannot work this position out");
    }
    assert_has(&say(&mut session, &["resign", ""]), "cannot work this position out");
    let mut session = game("faulty 8", Opponent::Human, &games);
    assert_has(&say(&mut session, &["go"]), "cannot work this position out");
    assert_eq!(session.question().unwrap().position().unwrap().to_string(), "faulty 8");
    let huge = set_up("wythoff 10^15 10^15", Side::First, Opponent::Random);
    assert!(huge.start(&games, 1, &mut Solver::default()).is_err());
}

#[test]
fn resigning_is_confirmed_where_someone_can_answer() {
    let start = || game("nim 3 4 5", Opponent::Perfect, &Catalogue::default());
    assert_has(&say(&mut start(), &["resign"]), "You resign.");
    let mut session = start();
    session.confirm_resigning();
    assert_has(&say(&mut session, &["resign"]), "Give up this game?");
    assert_has(&say(&mut session, &["no"]), "The game goes on.");
    assert_has(&say(&mut session, &["resign", "a-2"]), "You play A-2");
    assert!(!say(&mut session, &["yes"]).contains("You resign."));
    assert_has(&say(&mut session, &["resign", "yes"]), "You resign.");
    assert_has(&say(&mut session, &["undo", "I want to resign now", "yes"]), "You resign.");
}

#[test]
fn a_saved_game_goes_on_where_it_was() {
    let link = || set_up("kayles 9", Side::First, Opponent::Perfect);
    let mut first = game("kayles 9", Opponent::Perfect, &Catalogue::default());
    let shown = say(&mut first, &["pin 1"]);
    let mut second = resumed(first.saved(), link());
    assert_has(&say(&mut second, &[]), &shown[shown.find("You play").unwrap()..]);
    assert_has(&say(&mut second, &["a-1"]), "Your opponent plays");
    say(&mut second, &["resign"]);
    assert_has(&say(&mut resumed(second.saved(), link()), &[]), "You resign.");

    let random = || set_up("", Side::Second, Opponent::Fallible);
    let dealt = random().start(&Catalogue::default(), 7, &mut Solver::default()).ok().unwrap();
    let dealt = Session::start(dealt, Solver::default(), 7);
    assert_eq!(resumed(dealt.saved(), random()).saved(), dealt.saved());
}

#[test]
fn after_a_stopped_search_the_opponent_waits_to_be_asked() {
    let mut session = resumed(None, set_up("kayles 9 misere", Side::Second, Opponent::Perfect));
    assert_eq!(session.prompt(), Prompt::Pause(Pause::Move));
    assert_has(&say(&mut session, &[""]), "Your opponent plays");
}

fn open(position: &str) -> OpenBoard {
    let games = OpenGames { catalogue: Catalogue::default(), closed: ["toads".to_owned()].into() };
    OpenBoard::new(games, position).unwrap()
}

fn board_after(position: &str, lines: &[&str]) -> (Session, String) {
    let mut session = Session::start(open(position), Solver::default(), 1);
    let shown = say(&mut session, lines);
    (session, shown)
}

#[test]
fn an_open_board_is_set_up() {
    for (start, lines, wanted) in [
        ("nim 3 4", &["Set heap A to 7", "Board: Add a heap", "Remove heap B"][..], "nim 7 3"),
        ("nim 3", &["Play: Misère", "Add: chomp 2x2", "Add square C1"], "nim 3 + chomp 3 2 misere"),
        ("nim 3 + chomp 2", &["Board: Remove this part"], "chomp 2"),
        ("nimbi 1 2", &["Add stone 5", "Play: Misère"], "nimbi 1 2 5 normal"),
        ("nimr rows=4 1/4", &["Put BLUE on A3", "Play: BLUE to move"], "nimr rows=4 1/3 turn=blue"),
        ("towers BW", &["Board: Swap the players", "Put black on A3"], "-towers BWB"),
        (
            "hackenbush 0-1:B",
            &["Grow an edge on 0-1:B", "Tool: Red", "Make 1-2:B red"],
            "hackenbush 0-1:B 1-2:R",
        ),
        (
            "domineering 2x2",
            &["Board: Add a column", "Tool: A hole", "Make a1 a hole"],
            "domineering ___/#__",
        ),
        ("fibonacci 5", &["Set heap to 8"], "fibonacci 8 7"),
        (
            "wythoff 1 2",
            &["Put the piece on (7, 3)", "History: Undo", "History: Redo"],
            "wythoff 7 3",
        ),
        (
            "game {0|}",
            &["Change Left's option 0 to 1", "Board: Give Right an option"],
            "game {1|0}",
        ),
    ] {
        let (session, _) = board_after(start, &[&["Mode: Set up"], lines].concat());
        assert_eq!(session.switchboard().unwrap().position, wanted);
    }
}

#[test]
fn an_open_board_stays_as_it_was_after_a_refusal() {
    for (start, line, reason) in [
        ("chomp 10x10", "Board: Add a row", "past the limit of 100"),
        ("chomp 2x2", "Play: Misère", "the poison"),
        ("tictactoe 3x3", "Add: nim 3", "joins no sum"),
        ("nim 3", "Add: toads T_F", "homework"),
        ("nim 3", "Position: nim 3 - toads T_F", "homework"),
        ("nim 3", "Position: wythoff 10^15 10^15", "too many to list"),
    ] {
        let (session, _) = board_after(start, &["Mode: Set up", line]);
        assert_has(&session.switchboard().unwrap().fault.unwrap(), reason);
        let position = Catalogue::default().parse(start).unwrap();
        assert_eq!(session.switchboard().unwrap().position, position.to_string());
    }
}

#[test]
fn an_open_board_tells_only_what_is_switched_on() {
    let (mut session, shown) = board_after("nim 3 4 5", &["hint"]);
    assert!(!shown.contains("A-2"), "{shown}");
    let shown = say(&mut session, &["Show: Values"]);
    assert!(shown.contains("Grundy value 2") && !shown.contains("A-2"), "{shown}");
    assert_has(&say(&mut session, &["Show: Winning moves"]), "Winning moves: A-2");
    let shown = say(&mut session, &["a-2"]);
    assert!(shown.contains("No move wins") && shown.contains("Second player to move"), "{shown}");
    assert_has(&say(&mut session, &["b-1"]), "1. A-2 · 2. B-1");
    assert_has(&say(&mut session, &["Position: tictactoe 3x3"]), "These draw: ");
    assert_has(&say(&mut session, &["Position: nim 1 misere", "a-1"]), "second player wins");
}

#[test]
fn an_open_board_that_the_solver_refuses_can_still_be_played() {
    let yaml =
        "title: T\nsteps: [{say: Hello.}]\ngames: {round: {shape: n, moves: {go: n -> 1-n}}}";
    let catalogue = CompiledLesson::compile(yaml.as_bytes(), "t").catalogue;
    let board = OpenBoard::new(OpenGames { catalogue, closed: [].into() }, "round 1").unwrap();
    let mut session = Session::start(board, Solver::default(), 1);
    assert_has(&say(&mut session, &["Show: Values", "go"]), "cannot work this position out");
    assert_eq!(session.switchboard().unwrap().position, "round 0");
    assert_has(&say(&mut session, &["Position: nim 2"]), "Grundy value 2");
}

#[test]
fn an_open_board_is_resumed_with_its_history() {
    let (first, _) = board_after("kayles 7", &["pin 3", "b-1", "undo"]);
    let mut board = open(&first.switchboard().unwrap().position);
    assert!(board.resume(&first.saved().unwrap()).is_some());
    let mut second = Session::start(board, Solver::default(), 1);
    say(&mut second, &["History: Redo"]);
    assert_eq!(second.switchboard().unwrap().position, "kayles 2 3");
    assert!(open("nim 1").resume(&first.saved().unwrap()).is_none());
}
