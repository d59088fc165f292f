//! The binary in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::home::*;

/// Only a test that has already failed waits this long.
const GIVE_UP: Duration = Duration::from_secs(60);

struct Window {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
    modes_before: String,
}

impl Window {
    fn open(home: &Home, line: &str, term: &str, (rows, cols): (u16, u16)) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let modes_before = modes(&*pty.master);
        let mut command = CommandBuilder::new(NIMR);
        command.args(line.split_whitespace());
        command.cwd(home.path(""));
        command.env("NIMR_HOME", home.path("home"));
        command.env("TERM", term);
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let (keyboard, parser) = (pty.master.take_writer().unwrap(), vt100::Parser::default());
        Self { master: pty.master, keyboard, output, parser, child, modes_before }
    }

    fn usual(home: &Home, line: &str) -> Self {
        Self::open(home, line, "xterm", (24, 80))
    }

    /// Waits for `text` to be on the screen, and then types `keys`.
    #[track_caller]
    fn at(&mut self, text: &str, keys: &str) -> &mut Self {
        while !self.parser.screen().contents().contains(text) {
            let Ok(bytes) = self.output.recv_timeout(GIVE_UP) else {
                panic!("no `{text}` in\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn ends_tidily_with(&mut self, status: u32) {
        while let Ok(bytes) = self.output.recv_timeout(GIVE_UP) {
            self.parser.process(&bytes);
        }
        assert_eq!(
            self.child
                .try_wait()
                .unwrap()
                .unwrap_or_else(|| self.child.wait().unwrap())
                .exit_code(),
            status
        );
        assert!(!self.parser.screen().hide_cursor());
        assert_eq!(modes(&*self.master), self.modes_before);
    }
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().map(|modes| modes.local_flags))
}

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
    let id = window.at("Quit", "").child.process_id().unwrap();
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
