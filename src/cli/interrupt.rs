//! Leaving the terminal as it was found, after Ctrl-C or a signal.

use std::time::Duration;

use console::Term;

pub const INTERRUPTED: u8 = 130;
/// A prompt that is just opening would otherwise set its modes after they have been restored.
const SETTLING: Duration = Duration::from_millis(30);

/// Every answer is in the journal before the next prompt, so there is nothing else to save.
pub fn install() {
    let restore_modes = saved_modes();
    // Without the handler, the signal still ends the program.
    let _ = ctrlc::set_handler(move || {
        std::thread::sleep(SETTLING);
        restore_modes();
        restore_cursor();
        std::process::exit(INTERRUPTED.into());
    });
}

/// A menu hides the cursor.
pub fn restore_cursor() {
    let term = Term::stdout();
    if term.is_term() && super::terminal::has_cursor_control() {
        let _ = term.show_cursor().and_then(|()| term.write_line(""));
    }
}

#[cfg(unix)]
fn saved_modes() -> impl Fn() + Send {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

    let modes = tcgetattr(std::io::stdin());
    move || {
        if let Ok(modes) = &modes {
            let _ = tcsetattr(std::io::stdin(), OptionalActions::Now, modes);
        }
    }
}

/// Elsewhere the console's modes belong to the process, and end with it.
#[cfg(not(unix))]
fn saved_modes() -> impl Fn() + Send {
    || {}
}
