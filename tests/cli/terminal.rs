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
        .at("step 2 of", "quit\r")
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
        .dies_tidily_by("Interrupt");
    assert!(home.run("learn a.yaml", "").ok().contains("step 2 of 2"));
}

#[test]
fn every_way_out_of_a_menu_or_a_game_restores_the_terminal() {
    let home = returning_student();
    for (line, ready, quit) in [("", "Quit", "q"), ("play nim 3 4", "and Enter", "quit\r")] {
        let open = || {
            let mut window = Window::usual(&home, line);
            window.at(ready, "\x1b[B");
            window
        };
        open().at("", quit).ends_tidily_with(0);
        open().at("", "\x04").ends_tidily_with(0);
        open().at("", "\x03").dies_tidily_by("Interrupt");
        for (signal, name) in [("TERM", "Terminated"), ("HUP", "Hangup"), ("INT", "Interrupt")] {
            open().signal(signal).dies_tidily_by(name);
        }
    }
}

/// No terminal reports column 0. With overflow checks on, crossterm panics at it.
#[test]
#[cfg(debug_assertions)]
fn a_panic_restores_the_terminal() {
    let home = Home::new();
    let mut window = Window::usual(&home, "play nim 3 4");
    window.at("and Enter", "\x1b[<0;0;0M").ends_tidily_with(101);
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_draws_the_game_again() {
    let home = Home::new();
    let script = r#"set -m; "$0" play nim 3 4; printf '\033[2Jstopped'; read line; fg"#;
    let mut window = Window::of_script(&home, script);
    window.at("and Enter", "a\x1a").at("stopped", "").is_tidy().write(b"\r");
    window.at("Your move › a", "\x15").at("and Enter", "").click(" B ", "┃", 3);
    window.at("You play B-1", "q\r").ends_tidily_with(0);
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_resume() {
    let home = Home::new();
    Window::usual(&home, "play nim 3 4").at("and Enter", "\x1aq\r").ends_tidily_with(0);
}

#[test]
fn a_menu_survives_any_size() {
    let home = returning_student();
    let mut window = Window::usual(&home, "");
    window.at("Quit", "").resize(2, 20).at("Continue", "\x1b[A").at("Quit", "");
    window.resize(24, 80).at("Lessons", "").at("Quit", "\r").ends_tidily_with(0);
}

#[test]
fn the_menu_offers_the_game_the_side_and_the_opponent() {
    let home = returning_student();
    let mut window = Window::usual(&home, "");
    window.click("Play", "Play", 0).click("Chomp", "Chomp", 0).click("Move second", "Move", 0);
    window.click("Random", "Random", 0).at("You move second, against the random opponent", "");
    window.at("Chomp", "q\r").ends_tidily_with(0);
}

#[test]
fn resigning_in_a_window_is_confirmed() {
    let home = returning_student();
    let mut window = Window::usual(&home, "play nim 3 4 5");
    window.at("Your move", "resign\r").at("Give up this game?", "no\r");
    window.at("The game goes on", "resign\ryes\r").at("You resign", "q\r").ends_tidily_with(0);
}

#[test]
fn the_menu_leads_to_the_last_lesson_without_scrolling() {
    let home = returning_student();
    let last = home.json("list --json").pop().unwrap();
    let mut window = Window::usual(&home, "");
    window.click("Lessons", "Lessons", 0);
    if let Some(part) = last["part"].as_str() {
        window.click(&format!("done  {part}"), part, 0);
    }
    let title = last["title"].as_str().unwrap();
    window.click(&format!("new      {title}"), title, 0).at("step 1 of", "").at(title, "");
    window.at("›", "q\r").ends_tidily_with(0);
}

#[test]
fn a_result_stays_in_view_until_the_menu_is_asked_for() {
    let home = returning_student();
    let mut window = Window::usual(&home, "");
    window.click("Progress", "Progress", 0).at("Nothing is due", "").at("for the menu", "\r");
    window.click("Quit", "Quit", 0).ends_tidily_with(0);
}

#[test]
fn a_line_is_edited_and_recalled() {
    let home = Home::new();
    let mut window = Window::usual(&home, "play nim 9 9 --opponent human");
    window.at("and Enter", "xy\x17z\x7f2\x1b[D-\x1b[Ha\r").at("leaving 7", "\x1b[A");
    window.at("› a-2", "\x7f3\r").at("leaving 4", "\x10\x10\x0e\r").at("leaving 1", "");
    window.at("", &("x".repeat(70_000) + "\r")).at("past the limit", "q\r").ends_tidily_with(0);
}

#[test]
fn a_text_that_is_pasted_with_the_answer_before_it_is_kept() {
    let home = Home::new();
    home.write("a.yaml", "title: T\nsteps: [{say: Hello}, {say: Why, ask: text}]");
    let mut window = Window::usual(&home, "learn a.yaml");
    window.at("to go on", "\rone\rtw").at("Your answer › one", "").write(b"o\r\r");
    window.at("to go on", "q\r").ends_tidily_with(0);
    assert!(home.read("home/journal.jsonl").contains(r#""one\ntwo""#));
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

#[test]
fn ctrl_c_at_a_prompt_ends_a_shell_loop() {
    let home = returning_student();
    let script = r#"trap 'echo stopped; exit 7' INT; for i in 1 2; do "$0" learn a.yaml; done"#;
    Window::of_script(&home, script)
        .at("Your move ›", "\x03")
        .at("stopped", "")
        .ends_tidily_with(7);
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let script = r#"trap '' HUP; mkfifo in out
        "$0" solve - <in >out & exec 3>in 4<out
        echo nim 1 >&3; read line <&4; kill -HUP $!; sleep 0.2; exec 3>&-; wait $!"#;
    let status = Home::new().command("sh").args(["-c", script, NIMR]).status().unwrap();
    assert!(status.success(), "{status}");
}

#[test]
fn colour_follows_the_flag_in_help_and_ignores_an_empty_no_color() {
    let scripts = [
        (r#"NO_COLOR= "$0" solve nim 1"#, true),
        (r#"NO_COLOR=1 "$0" solve nim 1"#, false),
        (r#""$0" schema --help"#, true),
        (r#""$0" --color never schema --help"#, false),
        (r#""$0" schema --help --color=never"#, false),
    ];
    for (script, is_styled) in scripts {
        let home = Home::new();
        let mut window = Window::of_script(&home, script);
        window.ends_tidily_with(0);
        let screen = window.parser.screen();
        let mut cells = (0..24 * 80).filter_map(|at| screen.cell(at / 80, at % 80));
        let styled = cells.any(|cell| cell.bold() || cell.fgcolor() != vt100::Color::Default);
        assert_eq!(styled, is_styled, "{script}");
    }
}

#[test]
fn a_text_takes_typed_and_pasted_lines_and_lone_commands() {
    let home = Home::new();
    home.write(
        "a.yaml",
        "title: T\nsteps: [{say: Why, ask: text, hints: [Think]}, {say: How, ask: text}]",
    );
    let mut window = Window::usual(&home, "learn a.yaml");
    window.at("Your answer ›", "").write(b"hint\r");
    // Before the prompt has opened, bytes that are not UTF-8 would be dropped.
    let is_asked_again = |text: &str| text.contains("Think") && text.trim_end().ends_with('›');
    window.until("the next prompt", |screen| is_asked_again(&screen.contents()));
    window.write(b"caf\xe9 one\r\rquit\r\rtwo").at("two", "").write(b" three\r\r");
    window.at("to go on", "\r").at("How", "").at("Your answer ›", "");
    window.write(b"quit\r").ends_tidily_with(0);
    let journal = home.read("home/journal.jsonl");
    assert!(journal.contains("\"caf\u{fffd} one\\n\\nquit\\n\\ntwo three\""), "{journal}");
}
