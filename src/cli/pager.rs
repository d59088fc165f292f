//! A session's pages: printed one after another, or each drawn over the last.

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

use super::asking::{Asking, LastClick};
use super::editor::EnteredLine;
use super::essay::{self, EssayBox, Left};
use super::failure::Done;
use super::terminal::Terminal;
use crate::page::{Block, Ink, Page, cell};
use crate::runner::{Prompt, Session, Writing};
use crate::view::Transcript;

const HOW_TO_WRITE: &str = "Write one line or more. An empty line ends your answer.";
const HOW_TO_GO_ON: &str = "Add to what you wrote, or end your answer with an empty line.";

#[derive(Default)]
pub struct Pager {
    transcript: Transcript,
    last_click: LastClick,
}

impl Pager {
    /// A window that is redrawn shows the page with the next prompt.
    pub fn show(&mut self, page: Page, terminal: &Terminal) -> Done {
        let renderer = terminal.renderer();
        if !renderer.redraws {
            return terminal.print(&renderer.lines(&page.blocks));
        }
        self.transcript.show(page);
        Ok(())
    }

    /// Written beside the page, a warning would be drawn over at once.
    pub fn warn(&mut self, message: String, terminal: &Terminal) {
        if !terminal.renderer().redraws {
            return terminal.warn(&message);
        }
        let blocks = vec![Block::Labelled(cell("warning:", Ink::Warning), message.into())];
        self.transcript.show(Page { blocks, is_fresh: false });
    }

    /// Leaves the page in the window, with the cursor and `spare` rows under it.
    pub fn settle(&self, spare: usize, terminal: &Terminal) -> Done {
        let renderer = terminal.renderer();
        if !renderer.redraws {
            return Ok(());
        }
        let lines = self.transcript.lines(&renderer, None, terminal.rows().saturating_sub(spare));
        let blank = Clear(ClearType::UntilNewLine);
        let lines: String = lines.iter().map(|line| format!("{blank}{line}\n")).collect();
        let home = MoveTo(0, 0);
        let rest = Clear(ClearType::FromCursorDown);
        terminal.write(format!("{home}{lines}{rest}").as_bytes())
    }

    /// `keep` is given the text so far, in case it is never handed in.
    pub fn ask_for_text(
        &mut self,
        written: &str,
        terminal: &Terminal,
        keep: impl FnMut(String),
    ) -> Done<EnteredLine> {
        let renderer = terminal.renderer();
        let (_, label) = renderer.prompt(Prompt::Text);
        self.settle(2 + written.lines().count(), terminal)?;
        terminal.say(if written.is_empty() { HOW_TO_WRITE } else { HOW_TO_GO_ON })?;
        let entered = terminal.read_text(&label, written, keep)?;
        if renderer.redraws {
            self.transcript.echo(Prompt::Text, entered.as_deref().unwrap_or_default());
        }
        Ok(entered)
    }

    /// The same, with room for a page.
    pub fn ask_for_essay(
        &mut self,
        writing: &Writing,
        session: &Session,
        terminal: &mut Terminal,
        keep: impl FnMut(String),
    ) -> Done<EnteredLine> {
        if !terminal.renderer().redraws {
            return essay::read_lines(writing, session, terminal, keep);
        }
        match EssayBox::new(terminal, &self.transcript, writing.text(), keep).run(session)? {
            Left::With(entered) => Ok(entered),
            Left::ForCommand => {
                self.settle(2, terminal)?;
                let line = terminal.read_line("A command, or Enter to write on: ")?;
                // Any other line would take the place of the answer.
                Ok(line.map(|line| if session.is_command(&line) { line } else { String::new() }))
            }
        }
    }

    pub fn ask(&mut self, session: &Session, terminal: &mut Terminal) -> Done<EnteredLine> {
        let renderer = terminal.renderer();
        let prompt = session.prompt();
        let (lead, label) = renderer.prompt(prompt);
        let entered = if renderer.redraws {
            Asking::new(terminal, &self.transcript, session).run(&mut self.last_click)?
        } else {
            let keys = session.place_in_line().map(|place| renderer.stepper_keys(&place));
            terminal.print(&[lead, keys.unwrap_or_default()].concat())?;
            terminal.read_line(&label)?
        };
        if renderer.redraws {
            self.transcript.echo(prompt, entered.as_deref().unwrap_or_default());
        }
        Ok(entered)
    }
}
