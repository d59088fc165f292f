//! Real clicks and keys, in a pseudo-terminal.

use crate::home::*;
use crate::window::Window;

const READY: &str = "type, click";
const NIMR_BOARD: &str = "nimr rows=8 1/8 2/5 3/7";
const LIT: u8 = 114;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const ESCAPE: &str = "\x1b";

/// Some text of a row, a piece, and how many such pieces come before it there.
type Click = (&'static str, &'static str, usize);

/// A position; clicks; keys, with `>`, `^` and `v` for arrows; and the move that either makes.
const GAMES: [(&str, &[Click], &str, &str); 19] = [
    (NIMR_BOARD, &[("2  ·", "R", 0), ("4  ·", "·", 1)], ">>\r^\r", "plays B2-B4"),
    ("nim 3 4 5", &[(" B ", "┃", 1)], ">v>\r", "B-3"),
    ("marienbad", &[(" C ", "┃", 0)], ">vv\r", "C-5"),
    ("bachet 21 max=3", &[("┃", "┃", 19)], ">>\r", "A-2"),
    ("lasker 5", &[("┃", "┃", 2), ("┃", "A", 0)], ">>>\r\t\r", "A=3+2"),
    ("kayles 7", &[("▲", "▲", 4), ("▲", "▲", 5)], ">>>>>\r>\r", "A=4+1"),
    ("kayles 7", &[("▲", "▲", 0), ("▲", "▲", 0)], ">\r\r", "○  ▲  ▲  ▲  ▲  ▲  ▲"),
    ("octal 12 code=0.137", &[("┃", "┃", 2), ("┃", "┃", 4)], ">>\r\r", "A=2+7"),
    ("towers BBWB WW", &[("  2 [B]", "B", 0)], ">v\r", "removes 3 stones"),
    ("nimbi", &[(" 6 ─", "6", 0), (" 6 ─", "7", 0)], "\t\r>\r", "takes 6 and 7"),
    ("chomp 3x4", &[("2  ■", "■", 1)], ">>v\r", "bites off 6"),
    ("wythoff 3 4", &[("4  ·", "·", 1)], ">>\r", "plays the move left 2"),
    ("fibonacci 9", &[("┃", "┃", 3)], ">>>\r", "plays the move take 6"),
    ("grundys 9", &[("┃", "┃", 6)], ">>>>>>\r", "plays the move split off 3"),
    ("fibonacci 40 4", &[("[take 1]", "take", 2)], ">>>\r", "plays the move take 3"),
    (
        "staircase 2 3 1 4",
        &[("2  ●", "●", 1), ("[1]", "1", 0)],
        ">>\r\r",
        "plays the move move 2 from 2",
    ),
    (
        "nimble 0 1 0 2",
        &[("●     ●", "●", 1), ("[1]", "3", 0)],
        ">>\r\r",
        "plays the move from 4 to 3",
    ),
    (
        "turtles HHTH",
        &[("H  T", "H", 2), ("H  T", "H", 1)],
        ">>>\r>>\r",
        "plays the move turn 2 and 4",
    ),
    ("moore 3 4 5", &[(" 1   3", "┃", 1), (" 2   4", "┃", 2)], ">>\rv>\r", "row (1, 2, 5)"),
];

fn playing(home: &Home, position: &str) -> Window {
    let mut window = Window::usual(home, &format!("play {position} --opponent human"));
    window.at(READY, "");
    window
}

fn learning(home: &Home, steps: &str) -> Window {
    home.write("a.yaml", format!("title: T\nsteps: [{steps}]"));
    let mut window = Window::usual(home, "learn a.yaml --preview");
    window.at(READY, "");
    window
}

#[test]
fn every_game_is_played_by_clicks() {
    let home = Home::new();
    for (position, clicks, _, played) in GAMES {
        let mut window = playing(&home, position);
        for &(row, piece, nth) in clicks {
            window.click(row, piece, nth);
        }
        window.at(played, "q\r").ends_tidily_with(0);
    }
}

#[test]
fn every_game_is_played_by_arrows_and_enter() {
    let home = Home::new();
    for (position, _, keys, played) in GAMES {
        let keys = keys.replace('>', RIGHT).replace('^', UP).replace('v', DOWN);
        playing(&home, position).at("", &keys).at(played, "q\r").ends_tidily_with(0);
    }
}

#[test]
fn legal_targets_light_up_until_escape_cancels() {
    let home = Home::new();
    let mut window = playing(&home, NIMR_BOARD);
    assert_eq!(window.count(LIT), 0);
    window.click("2  ·", "R", 0).at("now pick", "");
    assert_eq!(window.count(LIT), 3 * 3, "b1, b3 and b4, each three columns wide");
    window.at("", ESCAPE).at(READY, "").click("4  ·", "·", 1).at("", "c4\r");
    window.at("plays C3-C4", "q\r").ends_tidily_with(0);
}

#[test]
fn a_piece_can_be_dragged() {
    let home = Home::new();
    let mut window = playing(&home, NIMR_BOARD);
    let from = window.find("2  ·", "R", 0);
    let to = window.find("4  ·", "·", 1);
    window.drag(from, to).at("plays B2-B4", "q\r").ends_tidily_with(0);
}

#[test]
fn a_double_click_gives_one_answer() {
    let home = Home::new();
    let choices = "[{text: Wrong}, {text: Fine, right: true}]";
    let mut window = learning(&home, &format!("{{say: Pick, ask: choice, choices: {choices}}}"));
    let (row, column) = window.find("1. Wrong", "Wrong", 0);
    let click = format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1);
    window.at("", &(click.repeat(2) + "2\r")).at("Correct", "");
    assert_eq!(window.parser.screen().contents().matches("Not quite").count(), 1);
    window.at("", "q\r").ends_tidily_with(0);
}

#[test]
fn stray_sequences_and_clicks_off_the_board_do_nothing() {
    let home = Home::new();
    let mut window = playing(&home, NIMR_BOARD);
    for place in [(0, 0), (5, 70), (23, 79), (500, 500), window.find("5  ·", "B", 0)] {
        window.drag(place, place);
    }
    let stray = "\x1b[I\x1b[O\x1b[99~\x1b[12;40R\x1b[?1;2c\x1bOP\x1b[<64;9;9M\x1b[<1;9;9M\
                 \x1b]11;rgb:0/0/0\x07\x1bP>|term\x1b\\\x1b[200~\x1b[201~\r";
    window.at("", stray).write(b"\xff").at("", "c4\r").at("RED plays C3-C4", "");
    window.at("BLUE to move ›", "q\r").ends_tidily_with(0);
}

#[test]
fn a_new_size_is_drawn_and_clicks_follow_it() {
    let home = Home::new();
    let mut window = playing(&home, NIMR_BOARD);
    window.resize(1, 1).resize(30, 24).at("Two players take\n", "").at("RED to move ›", "");
    window.resize(24, 80).at(READY, "").click("2  ·", "R", 0).click("4  ·", "·", 1);
    window.at("plays B2-B4", "q\r").ends_tidily_with(0);
}

#[test]
fn a_tall_board_scrolls() {
    let home = Home::new();
    let mut window = playing(&home, "nimr rows=40 1/40");
    window.at("more above", "").click(" 1  R", "R", 0).at("now pick", "\x1b[5~\x1b[5~\x1b[5~");
    window.click("39  ·", "·", 0).at("BLUE cannot move", "q\r").ends_tidily_with(0);
}

#[test]
fn a_heap_that_is_not_drawn_starts_a_typed_move() {
    let home = Home::new();
    let mut window = playing(&home, "nim 1000000000000000000 3");
    window.click(" B ", "┃", 2).at("B-1", "").at(READY, "").click(" A ", "A", 0);
    window.at("› A", "-7\r").at("takes 7", "q\r").ends_tidily_with(0);
}

#[test]
fn a_lesson_is_finished_by_pointing() {
    let home = Home::new();
    let mut window = learning(
        &home,
        "{say: \"Pick.\\n\\n1. A list\", ask: choice, choices: [{text: Wrong}, {text: Fine, right: true}]},
         {position: nim 2 2, ask: move},
         {ask: winner},
         {position: nim 1 1 1, ask: all-moves},
         {position: nim 1, ask: play, as: choose}",
    );
    window.click("A list", "list", 0).click("1. Wrong", "Wrong", 0).at("Not quite", "");
    window.at(READY, &[DOWN, DOWN, "\r"].concat()).at("to go on", "\r");
    window.click("[none]", "none", 0).at("to go on", "\r");
    window.at("[second]", &[RIGHT, RIGHT, "\r"].concat()).at("to go on", "\r").at("[done]", "");
    for heap in ["A", "B", "A", "C", "A"] {
        window.click(&format!("{heap}   1  ┃"), "┃", 0);
    }
    window.at("› B-1, C-1, A-1", "").click("[done]", "[done]", 0).at("to go on", "\r");
    window.click("[first]", "first", 0).at("Your move ›", "").click("┃", "┃", 0);
    window.at("You win", "\r").at("keeps the win", "\r").ends_tidily_with(0);
}

#[test]
fn exploring_and_the_quiz_take_pointing() {
    let home = Home::new();
    let mut window = learning(&home, "{position: nim 3 4, ask: move}");
    window.at("", "explore\r").at("Exploring", "").at(READY, "").click(" B ", "┃", 0);
    window.at("B-4", "q\r").ends_tidily_with(0);
    let mut window = Window::usual(&home, "quiz --skill nim --seed 1");
    window.click("[none]", "none", 0).until("a verdict", |screen| {
        screen.contents().contains("Correct") || screen.contents().contains("Not quite")
    });
    window.at("", "q\r").ends_tidily_with(0);
}

#[test]
fn plain_terminals_stay_line_by_line() {
    let home = Home::new();
    for (line, term) in [("play nim 3 4", "dumb"), ("play nim 3 4 --screen-reader", "xterm")] {
        let mut window = Window::open(&home, line, term, (24, 80));
        window.at("Your move", "").is_tidy();
        assert!(!window.parser.screen().contents().contains(READY));
        window.at("", "q\r").ends_tidily_with(0);
    }
}
