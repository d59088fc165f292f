//! A pseudo-terminal, and the screen that it shows.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use vt100::{Color, MouseProtocolMode};

use crate::home::*;

/// Only a test that has already failed waits this long.
const GIVE_UP: Duration = Duration::from_secs(60);

pub struct Window {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub parser: vt100::Parser,
    pub child: Box<dyn Child + Send + Sync>,
    modes_before: String,
    /// Whether prompts read single keys.
    is_raw: bool,
}

impl Window {
    pub fn open(home: &Home, line: &str, term: &str, size: (u16, u16)) -> Self {
        let mut command = CommandBuilder::new(NIMR);
        command.args(line.split_whitespace());
        let is_raw = term != "dumb" && !line.contains("--screen-reader");
        Self { is_raw, ..Self::start(home, command, term, size) }
    }

    /// Runs a shell script, in which `$0` is nimr.
    pub fn of_script(home: &Home, script: &str) -> Self {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script, NIMR]);
        Self::start(home, command, "xterm", (24, 80))
    }

    fn start(
        home: &Home,
        mut command: CommandBuilder,
        term: &str,
        (rows, cols): (u16, u16),
    ) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let modes_before = modes(&*pty.master);
        command.cwd(home.path(""));
        command.env("NIMR_HOME", home.path("home"));
        command.env("TERM", term);
        command.env_remove("COLUMNS");
        command.env_remove("NO_COLOR");
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        let parser = vt100::Parser::default();
        Self { master: pty.master, keyboard, output, parser, child, modes_before, is_raw: true }
    }

    pub fn usual(home: &Home, line: &str) -> Self {
        Self::open(home, line, "xterm", (24, 80))
    }

    /// Waits for `text` to be on the screen, and then types `keys`.
    #[track_caller]
    pub fn at(&mut self, text: &str, keys: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text));
        // A key that comes before the prompt has opened would be edited by the system instead.
        while self.is_raw && modes(&*self.master) == self.modes_before && !keys.is_empty() {
            assert!(self.child.try_wait().unwrap().is_none(), "it ended at `{text}`");
            std::thread::sleep(Duration::from_millis(1));
        }
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !holds(self.parser.screen()) {
            let Ok(bytes) = self.output.recv_timeout(GIVE_UP) else {
                panic!("no `{what}` in\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
        self
    }

    /// The row and column of the `nth` `text`, counted from 0, in the last row that has `row`.
    #[track_caller]
    pub fn find(&mut self, row: &str, text: &str, nth: usize) -> (usize, usize) {
        let rows: Vec<String> = self.at(row, "").parser.screen().rows(0, u16::MAX).collect();
        let y = rows.iter().rposition(|line| line.contains(row)).unwrap();
        let (at, _) = rows[y].match_indices(text).nth(nth).expect(&rows[y]);
        (y, rows[y][..at].chars().count())
    }

    /// Presses the left button in one place, and lets go of it in another.
    pub fn drag(&mut self, from: (usize, usize), to: (usize, usize)) -> &mut Self {
        self.until("mouse", |screen| screen.mouse_protocol_mode() != MouseProtocolMode::None);
        let report = |(y, x): (usize, usize), end| format!("\x1b[<0;{};{}{end}", x + 1, y + 1);
        self.write((report(from, 'M') + &report(to, 'm')).as_bytes())
    }

    #[track_caller]
    pub fn click(&mut self, row: &str, text: &str, nth: usize) -> &mut Self {
        let place = self.find(row, text, nth);
        self.drag(place, place)
    }

    /// How many cells have this background.
    pub fn count(&self, ground: u8) -> usize {
        let screen = self.parser.screen();
        let cells = (0..24 * 80).filter_map(|at| screen.cell(at / 80, at % 80));
        cells.filter(|cell| cell.bgcolor() == Color::Idx(ground)).count()
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.parser.process(b"\x1b[2J");
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let script = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
        self
    }

    /// Types at a prompt whose lines the system edits.
    pub fn write(&mut self, bytes: &[u8]) -> &mut Self {
        self.keyboard.write_all(bytes).unwrap();
        self
    }

    #[track_caller]
    pub fn ends_tidily_with(&mut self, status: u32) {
        let end = self.ends_tidily();
        assert_eq!((end.exit_code(), end.signal()), (status, None));
    }

    /// `signal` is how the system's name for it starts.
    #[track_caller]
    pub fn dies_tidily_by(&mut self, signal: &str) {
        let end = self.ends_tidily();
        assert!(end.signal().is_some_and(|name| name.starts_with(signal)), "{end}");
    }

    #[track_caller]
    fn ends_tidily(&mut self) -> ExitStatus {
        while let Ok(bytes) = self.output.recv_timeout(GIVE_UP) {
            self.parser.process(&bytes);
        }
        let end = self.child.wait().unwrap();
        self.is_tidy();
        end
    }

    #[track_caller]
    pub fn is_tidy(&mut self) -> &mut Self {
        assert!(!self.parser.screen().hide_cursor());
        assert_eq!(self.parser.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(modes(&*self.master), self.modes_before);
        self
    }
}

fn modes(master: &dyn MasterPty) -> String {
    format!(
        "{:?}",
        master
            .get_termios()
            .map(|modes| (modes.local_flags, modes.input_flags, modes.output_flags))
    )
}
