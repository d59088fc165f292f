//! An answer of several lines, typed or pasted at a terminal.
//!
//! The system edits these lines, as crossterm would drop a byte that is not UTF-8, and the next.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use super::failure::{Done, Failure};
use super::keyboard::Keyboard;
use super::modes::{self, CTRL_C};
use super::terminal::Terminal;
use crate::runner::is_command;
use crate::text::one_line;

/// Linux drops what is typed on a line past this many bytes.
const LONGEST_LINE: usize = 4095;
/// A line that comes sooner than this after the last is part of a paste.
const TYPING_TIME: Duration = Duration::from_millis(100);

impl Terminal {
    /// Goes on from what was `written` before a break. An empty line ends the text, unless it is in
    /// the middle of a paste. `None` at the end of input.
    pub fn read_text(
        &self,
        prompt: &str,
        written: &str,
        keep: impl FnMut(String),
    ) -> Done<Option<String>> {
        let ahead =
            if self.renderer().redraws { Keyboard::open()?.typed_ahead()? } else { String::new() };
        let lines: Vec<String> = written.lines().map(str::to_owned).collect();
        let shown: String = lines.iter().map(|line| one_line(line) + "\n").collect();
        modes::lock().end_lines_at_ctrl_c();
        let text = self
            .write(format!("{prompt}{shown}{ahead}").as_bytes())
            .and_then(|()| self.read_on(lines, &ahead, keep));
        modes::lock().leave();
        text
    }

    fn read_on(
        &self,
        mut lines: Vec<String>,
        mut ahead: &str,
        mut keep: impl FnMut(String),
    ) -> Done<Option<String>> {
        let first = lines.len();
        let mut asked = Instant::now();
        while let Some(line) = line_starting_with(&mut ahead)? {
            if cfg!(target_os = "linux") && line.len() >= LONGEST_LINE {
                self.warn("the terminal has cut this long line short: add the rest on a new line");
            }
            let line = console::strip_ansi_codes(&line).into_owned();
            if let Some(begun) = line.strip_suffix(char::from(CTRL_C)) {
                lines.push(begun.to_owned());
                keep(lines.join("\n").trim().to_owned());
                self.write(b"\n")?;
                return Err(Failure::Interrupted);
            }
            let is_command = lines.len() == first && is_command(&line);
            let may_end = is_command || line.trim().is_empty();
            lines.push(line);
            if may_end && ahead.is_empty() && !is_more_coming() {
                let start = if is_command { first } else { 0 };
                return Ok(Some(lines[start..].join("\n").trim().to_owned()));
            }
            if asked.elapsed() > TYPING_TIME {
                keep(lines.join("\n"));
            }
            asked = Instant::now();
        }
        self.write(b"\n")?;
        Ok((lines.len() > first).then(|| lines.join("\n")))
    }
}

/// A line without its end, unless that is Ctrl-C.
fn typed_line() -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    for byte in io::stdin().lock().bytes() {
        bytes.push(byte?);
        if matches!(bytes.last(), Some(&(b'\n' | CTRL_C))) {
            break;
        }
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((!bytes.is_empty()).then(|| line.trim_end_matches(['\r', '\n']).to_owned()))
}

/// The first line of what was typed `ahead`, which the terminal finishes if it has no end.
fn line_starting_with(ahead: &mut &str) -> Done<Option<String>> {
    if let Some((line, rest)) = ahead.split_once('\n') {
        *ahead = rest;
        return Ok(Some(line.to_owned()));
    }
    let start = std::mem::take(ahead).to_owned();
    Ok(match typed_line()? {
        Some(end) => Some(start + &end),
        None => Some(start).filter(|start| !start.is_empty()),
    })
}

/// Whether more input comes within a tenth of a second, be it only part of a line.
#[cfg(unix)]
fn is_more_coming() -> bool {
    use std::io::{BufRead, stdin};

    use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    let _no_signal_meanwhile = modes::lock();
    let Ok(usual) = tcgetattr(stdin()) else { return false };
    let mut brief = usual.clone();
    brief.local_modes.remove(LocalModes::ICANON);
    brief.special_codes[SpecialCodeIndex::VMIN] = 0;
    brief.special_codes[SpecialCodeIndex::VTIME] = 1;
    let has_input = tcsetattr(stdin(), OptionalActions::Now, &brief).is_ok()
        && stdin().lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty());
    let _ = tcsetattr(stdin(), OptionalActions::Now, &usual);
    has_input
}

#[cfg(not(unix))]
fn is_more_coming() -> bool {
    false
}
