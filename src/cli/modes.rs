//! The terminal's modes: single keys, mouse reports and a hidden cursor. Only this file sets them.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::cursor::Show;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{Clear, ClearType, disable_raw_mode, enable_raw_mode};
use crossterm::{execute, queue};

pub const CTRL_C: u8 = 3;

static MODES: Mutex<Modes> =
    Mutex::new(Modes { is_raw: false, has_mouse: false, is_writing: false });

pub struct Modes {
    is_raw: bool,
    has_mouse: bool,
    is_writing: bool,
}

/// While this is held, no other thread changes the modes or draws.
pub fn lock() -> MutexGuard<'static, Modes> {
    MODES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Swaps the key that interrupts with the spare one that ends a line, if the first is Ctrl-C or
/// was. Returns whether it did.
#[cfg(unix)]
fn swap_ctrl_c() -> bool {
    use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    let Ok(mut settings) = tcgetattr(io::stdin()) else { return false };
    let interrupt = settings.special_codes[SpecialCodeIndex::VINTR];
    let end = settings.special_codes[SpecialCodeIndex::VEOL];
    settings.special_codes[SpecialCodeIndex::VINTR] = end;
    settings.special_codes[SpecialCodeIndex::VEOL] = interrupt;
    [interrupt, end].contains(&CTRL_C)
        && tcsetattr(io::stdin(), OptionalActions::Now, &settings).is_ok()
}

#[cfg(not(unix))]
fn swap_ctrl_c() -> bool {
    false
}

impl Modes {
    /// Without mouse reports, text can be selected as usual.
    pub fn enter(&mut self, wants_mouse: bool) -> io::Result<()> {
        enable_raw_mode()?;
        self.is_raw = true;
        if std::mem::replace(&mut self.has_mouse, wants_mouse) == wants_mouse {
            Ok(())
        } else if wants_mouse {
            execute!(io::stdout(), EnableMouseCapture)
        } else {
            execute!(io::stdout(), DisableMouseCapture)
        }
    }

    /// As a signal, Ctrl-C would make the terminal throw away the line that is being typed.
    pub fn end_lines_at_ctrl_c(&mut self) {
        self.is_writing = swap_ctrl_c();
    }

    /// Errors are ignored, because a terminal that has hung up needs no tidying.
    pub fn leave(&mut self) {
        if std::mem::take(&mut self.is_writing) {
            swap_ctrl_c();
        }
        if std::mem::take(&mut self.has_mouse) {
            let _ = execute!(io::stdout(), DisableMouseCapture);
        }
        if std::mem::take(&mut self.is_raw) {
            let _ = execute!(io::stdout(), Show);
            let _ = disable_raw_mode();
        }
    }

    /// Leaves in the middle of a prompt, so that the shell starts on a line of its own.
    pub fn abandon(&mut self) {
        if self.is_raw {
            let _ = queue!(io::stdout(), Clear(ClearType::FromCursorDown));
            let _ = io::stdout().write_all(b"\r\n");
        }
        self.leave();
    }
}
