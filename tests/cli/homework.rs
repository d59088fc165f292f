//! A homework, through a pipe and at a terminal.

use crate::home::*;

const SHEET: &str = "title: Sheet 3
homework: true
tries: 2
steps:
  - {position: nim 3 4 5, ask: move, points: 2}
  - {say: Prove it., position: none, ask: text, points: 4}
";
const LEARN: &str = "learn s.yaml --id 0429 --name A";
const FILE: &str = "nimr-0429-A.json";

fn home() -> Home {
    let home = Home::new();
    home.write("s.yaml", SHEET);
    home
}

#[test]
fn the_student_is_asked_once_and_the_hand_in_carries_their_number() {
    let home = home();
    home.run("learn s.yaml", "").fails(2, "--id and --name");
    let first = home.run("learn s.yaml", "0429\nA\nA-2\n").ok();
    assert!(first.contains("homework of A (0429)") && first.contains("not handed in"), "{first}");
    let out = home.run("learn s.yaml", "2\nOne.\n\nnext\n.\nhand in\n").ok();
    assert!(out.contains(&home.path(FILE).display().to_string()), "{out}");
    assert!(home.read(FILE).contains(r#""One.\n\nnext""#));
    assert!(home.run("progress --export", "").ok().contains(FILE));
    home.run("progress --export --id 0430", "").fails(2, "set for A (0429)");
    home.run("learn s.yaml --id 0430 --name B", "").fails(1, "--student NAME");
    assert!(home.run("learn s.yaml --id 0430", "no\n").ok().contains("homework of A (0429)"));
    assert!(home.run("learn s.yaml --id 0430", "yes\n").ok().contains("homework of A (0430)"));
}

#[test]
fn no_option_gives_a_try_back() {
    let home = home();
    assert!(home.run("learn s.yaml --preview", "A-1\n").ok().contains("nobody's own numbers"));
    home.run(LEARN, "A-1\n").ok();
    home.run("progress --reset", "").ok();
    for option in ["--restart", "--step 1", "--step 1 --seed 7"] {
        assert!(home.run(&format!("learn s.yaml {option}"), "").ok().contains("1 try left"));
    }
    home.run("learn s.yaml --preview", "").fails(2, "has no preview");
    home.run("play nim 3 4 5 --lesson s.yaml", "").fails(1, "not for free play");
    home.write("s.yaml", format!("allow: [play]\n{SHEET}"));
    home.run("play nim 3 4 5 --lesson s.yaml", "").ok();
}

#[cfg(unix)]
#[test]
fn a_page_is_written_edited_and_kept_at_a_terminal() {
    use crate::window::Window;

    let home = home();
    let mut window = Window::usual(&home, "learn s.yaml");
    window.at("student number:", "0429\r").at("Your name:", "A\r").at("Are you A (0429)?", "y");
    window.at("2 tries left", "go 2\r").at("Ctrl-D saves", "Frst.\r\rSecond");
    window.at("│ Second", "\x03").dies_tidily_by("Interrupt");
    let mut window = Window::usual(&home, "learn s.yaml");
    window.at("│ Second", ".\x1b[A\x1b[A\x01\x1b[Ci").at("│ First.", "\x04");
    window.at("is saved", "\r").at("Still open: question 1", "2\r").at("│ Second.", " More");
    window.at("│ Second. More", "\x1b").at("A command", "list\r").at("half-written", "hand in\r");
    window.at("Hand in this file", "").ends_tidily_with(0);
    assert!(home.read(FILE).contains(r#""First.\n\nSecond. More""#));
}
