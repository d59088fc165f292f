//! The screen and the keyboard, or the pipes that stand in for them.

use std::env;
use std::io::{self, IsTerminal, Write};

use clap::ColorChoice;
use console::Term;
use serde::Serialize;

use super::args::GlobalOptions;
use super::editor::Editor;
use super::failure::Done;
use super::input;
use crate::page::Ink;
use crate::runner::MAX_LINE;
use crate::text::excerpt;
use crate::view::{Located, Renderer};

const DEFAULT_COLUMNS: usize = 80;
const DEFAULT_ROWS: usize = 24;

pub struct Terminal {
    look: Renderer,
    colors_errors: bool,
    /// Whether a person is at both ends. Only then are there pauses and menus.
    pub is_interactive: bool,
    pub editor: Editor,
}

fn has_cursor_control() -> bool {
    env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn shows_colors(term: &Term) -> bool {
    // On Windows, asking also turns escape codes on. `console` takes an empty NO_COLOR for a no.
    term.features().colors_supported()
        || (env::var_os("NO_COLOR").is_some() && term.is_term() && has_cursor_control())
}

impl Terminal {
    pub fn new(options: &GlobalOptions) -> Self {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let colors = |term: Term| match options.color {
            ColorChoice::Auto if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) => {
                false
            }
            ColorChoice::Auto => !options.screen_reader && shows_colors(&term),
            choice => choice == ColorChoice::Always,
        };
        let look = Renderer {
            color: colors(Term::stdout()),
            ascii: options.ascii,
            words: options.screen_reader,
            redraws: is_interactive && has_cursor_control() && !options.screen_reader,
            columns: DEFAULT_COLUMNS,
        };
        console::set_colors_enabled(look.color);
        console::set_colors_enabled_stderr(look.color);
        Self {
            look,
            colors_errors: colors(Term::stderr()),
            is_interactive,
            editor: Editor::default(),
        }
    }

    /// The look for the window's size at this moment.
    pub fn renderer(&self) -> Renderer {
        let measured = Term::stdout().size_checked().map(|(_, columns)| usize::from(columns));
        let stated = || env::var("COLUMNS").ok()?.parse().ok();
        let columns = measured.or_else(stated).filter(|&columns| columns > 0);
        Renderer { columns: columns.unwrap_or(DEFAULT_COLUMNS), ..self.look }
    }

    pub fn rows(&self) -> usize {
        Term::stdout().size_checked().map_or(DEFAULT_ROWS, |(rows, _)| rows.into())
    }

    fn error_renderer(&self) -> Renderer {
        Renderer { color: self.colors_errors, ..self.renderer() }
    }

    pub fn write(&self, bytes: &[u8]) -> Done {
        let mut stdout = io::stdout().lock();
        Ok(stdout.write_all(bytes).and_then(|()| stdout.flush())?)
    }

    pub fn print(&self, lines: &[String]) -> Done {
        self.write(lines.iter().flat_map(|line| [line, "\n"]).collect::<String>().as_bytes())
    }

    /// Prints the tutor's own marked-up text.
    pub fn say(&self, text: &str) -> Done {
        self.print(&self.renderer().prose(text))
    }

    /// Prints a line that holds a path, which wrapping would break.
    pub fn tell(&self, line: &str) -> Done {
        self.print(&[crate::view::printable(line)])
    }

    pub fn print_json(&self, value: &impl Serialize) -> Done {
        self.print(&[serde_json::to_string(value).map_err(io::Error::from)?])
    }

    pub fn clear(&self) -> Done {
        if self.look.redraws {
            Term::stdout().clear_screen()?;
        }
        Ok(())
    }

    fn write_error(&self, text: &str) {
        // If even this fails, the exit status still tells.
        let _ = io::stderr().write_all(text.as_bytes());
    }

    pub fn diagnose(&self, fault: &Located) {
        self.write_error(&(self.error_renderer().diagnostic(fault) + "\n"));
    }

    pub fn error(&self, message: &str) {
        self.complain("error", Ink::Bad, message);
    }

    pub fn warn(&self, message: &str) {
        self.complain("warning", Ink::Warning, message);
    }

    /// For what must stay out of the output, and is no fault.
    pub fn note(&self, message: &str) {
        self.complain("note", Ink::Dim, message);
    }

    fn complain(&self, level: &str, ink: Ink, message: &str) {
        let renderer = self.error_renderer();
        self.write_error(&format!(
            "{}: {}\n",
            renderer.paint(level, ink),
            renderer.paint(message, Ink::Plain)
        ));
    }

    /// `None` at the end of input.
    pub fn read_line(&mut self, prompt: &str) -> Done<Option<String>> {
        if self.look.redraws {
            let columns = self.renderer().columns;
            return self.editor.read_line(prompt, columns);
        }
        self.write(prompt.as_bytes())?;
        let line = input::next_line()?;
        match &line {
            Some(_) if self.is_interactive => {}
            Some(line) if line.len() > MAX_LINE => self.tell(&excerpt(line))?,
            _ => self.tell(line.as_deref().unwrap_or_default())?,
        }
        Ok(line)
    }
}
