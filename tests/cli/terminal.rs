//! The binary at a terminal.

use crate::home::*;
use crate::window::Window;

fn returning_student() -> Home {
    let home = Home::new();
    home.write("a.yaml", TWO_QUESTIONS).run("learn a.yaml", "").ok();
    home
}

#[test]
fn the_first_run_starts_the_first_lesson_and_pauses() {
    let home = Home::new();
    let mut window = Window::usual(&home, "");
    window
        .at("Welcome to Nimr", "")
        .at("Press Enter to go on", "\r")
        .at("see the move", "quit\r")
        .ends_tidily_with(0);
}

#[test]
fn the_menu_leads_to_a_question_and_ctrl_c_keeps_its_answer() {
    let home = returning_student();
    let mut window = Window::usual(&home, "");
    window.at("Quit", "\r").at("Your move ›", "a-1\r").at("Not quite", "").at("to try again", "\r");
    window
        .at("Your move ›", "oops\x15-1\x01b\r")
        .at("Correct", "")
        .at("to go on", "\x03")
        .ends_tidily_with(130);
    assert!(home.run("learn a.yaml", "").ok().contains("step 2 of 2"));
}

#[test]
fn ctrl_c_or_a_signal_in_the_menu_restores_the_terminal() {
    let home = returning_student();
    Window::usual(&home, "").at("Quit", "\x03").ends_tidily_with(130);
    let mut window = Window::usual(&home, "");
    let id = window.at("Quit", "x").child.process_id().unwrap();
    assert!(home.command("sh").args(["-c", &format!("kill {id}")]).status().unwrap().success());
    window.ends_tidily_with(130);
}

#[test]
fn pasted_lines_are_all_read_and_ctrl_d_quits() {
    let home = returning_student();
    let mut window = Window::usual(&home, "learn a.yaml");
    window
        .at("Your move ›", "b-1\r\rfirst\r")
        .at("step 2 of 2", "")
        .at("to go on", "\x04")
        .ends_tidily_with(0);
}

#[test]
fn many_hints_never_push_the_question_off_the_screen() {
    let home = Home::new();
    let mut window = Window::usual(&home, "learn two-gaps --preview --step 7");
    window.at("to move ›", "hint\rhint\rhint\rhint\rhint\r").at("Hint: Try", "");
    assert!(window.parser.screen().contents().contains("step 7 of"));
    window.at("", "q\r").ends_tidily_with(0);
}

#[test]
fn odd_terminals_get_a_numbered_menu() {
    let home = returning_student();
    for (line, term, size) in
        [("", "dumb", (24, 80)), ("--screen-reader", "xterm", (24, 80)), ("", "xterm", (2, 80))]
    {
        Window::open(&home, line, term, size).at("Number [1]", "6\r").ends_tidily_with(0);
    }
}

#[test]
fn a_window_of_unknown_size_gets_80_columns() {
    let home = returning_student();
    let mut window = Window::open(&home, "learn a.yaml", "xterm", (0, 0));
    window.at("Your move", "q\r").ends_tidily_with(0);
}

#[test]
fn a_reset_is_confirmed_first() {
    let home = returning_student();
    Window::usual(&home, "progress --reset")
        .at("Forget all", "n")
        .at("stays as it is", "")
        .ends_tidily_with(0);
    assert!(home.run("progress", "").ok().contains("started"));
}
