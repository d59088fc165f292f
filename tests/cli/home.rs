//! A fresh folder to run `nimr` in, with its own progress.

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const NIMR: &str = env!("CARGO_BIN_EXE_nimr");
pub const TWO_QUESTIONS: &str =
    "title: Two\nsteps:\n  - {position: nim 1 2, ask: move}\n  - {ask: winner}\n";

pub struct Home(TempDir);

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        command
            .current_dir(self.0.path())
            .env("NIMR_HOME", self.path("home"))
            .env_remove("COLUMNS");
        command
    }

    /// Runs a line of arguments that have no spaces in them.
    pub fn run(&self, line: &str, input: &str) -> Run {
        self.run_args(&line.split_whitespace().collect::<Vec<_>>(), input)
    }

    pub fn run_args(&self, args: &[&str], input: &str) -> Run {
        Run::of(self.command(NIMR), args, input)
    }

    pub fn json(&self, line: &str) -> Vec<Value> {
        self.run(line, "").json()
    }
}

impl Run {
    pub fn of(command: std::process::Command, args: &[&str], input: &str) -> Self {
        let output = Command::from_std(command).args(args).write_stdin(input).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{err}");
        Self { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert!(self.status == status && self.err.contains(cause), "{self:?}");
    }

    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
