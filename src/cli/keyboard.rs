//! Keys, clicks and new sizes, while a prompt is open.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::failure::{Done, Failure};
use super::{interrupt, modes};

/// Long enough to see input that has come already. With no time at all, crossterm does not look.
const GLANCE: Duration = Duration::from_micros(100);

/// Dropping it gives the terminal its usual modes back, so that Ctrl-C can stop a long search.
pub struct Keyboard(());

impl Keyboard {
    pub fn open() -> Done<Self> {
        let keyboard = Self(());
        modes::lock().enter(false)?;
        // Crossterm listens for new sizes from its first look on.
        keyboard.has_more()?;
        Ok(keyboard)
    }

    /// Writes in one piece, so that nothing flickers.
    pub fn draw(&self, text: &str, wants_mouse: bool) -> Done {
        let mut modes = modes::lock();
        modes.enter(wants_mouse)?;
        let mut stdout = io::stdout().lock();
        Ok(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush())?)
    }

    pub fn has_more(&self) -> Done<bool> {
        self.has_more_within(GLANCE)
    }

    pub fn has_more_within(&self, time: Duration) -> Done<bool> {
        Ok(event::poll(time)?)
    }

    /// Serves Ctrl-C and Ctrl-Z. After Ctrl-L and after `fg`, it reports a size.
    pub fn next(&self) -> Done<Event> {
        loop {
            let event = event::read()?;
            let Event::Key(key) = event else { return Ok(event) };
            match (key.code, key.modifiers) {
                _ if key.kind == KeyEventKind::Release => {}
                (KeyCode::Char('c'), KeyModifiers::CONTROL) => {
                    modes::lock().abandon();
                    return Err(Failure::Interrupted);
                }
                (KeyCode::Char('z'), KeyModifiers::CONTROL) => interrupt::suspend(),
                (KeyCode::Char('l'), KeyModifiers::CONTROL) => return Ok(Event::Resize(0, 0)),
                // An Enter that was typed before the prompt opened has become a line feed.
                (KeyCode::Char('j'), KeyModifiers::CONTROL) => {
                    return Ok(Event::Key(KeyCode::Enter.into()));
                }
                _ if is_escaped(key, &[']', 'P', '_']) => self.skip_report()?,
                _ => return Ok(event),
            }
        }
    }

    /// A terminal's late reply to another program, such as its colours, would look like typing.
    fn skip_report(&self) -> Done {
        let bell = KeyEvent::new(KeyCode::Char('g'), KeyModifiers::CONTROL);
        while self.has_more()? {
            if matches!(event::read()?, Event::Key(key) if key == bell || is_escaped(key, &['\\']))
            {
                break;
            }
        }
        Ok(())
    }

    /// The text that has been typed or pasted past the last prompt.
    pub fn typed_ahead(self) -> Done<String> {
        let mut text = String::new();
        while self.has_more()? {
            let Event::Key(KeyEvent { code, modifiers, .. }) = self.next()? else { continue };
            match code {
                KeyCode::Char(c) if (modifiers - KeyModifiers::SHIFT).is_empty() => text.push(c),
                KeyCode::Enter => text.push('\n'),
                KeyCode::Tab => text.push(' '),
                _ => {}
            }
        }
        Ok(text)
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        modes::lock().leave();
    }
}

/// Escape and a letter arrive as that letter with Alt. With Ctrl too, it is AltGr on Windows.
fn is_escaped(key: KeyEvent, letters: &[char]) -> bool {
    key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT
        && matches!(key.code, KeyCode::Char(c) if letters.contains(&c))
}

pub fn is_end_of_input(key: KeyEvent) -> bool {
    (key.code, key.modifiers) == (KeyCode::Char('d'), KeyModifiers::CONTROL)
}
