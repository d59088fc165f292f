//! Menus and confirmations, with plain stand-ins where the terminal cannot show them.
//!
//! Dialoguer draws them, and the keys come from [`Keyboard`]. Its own loop ignores Ctrl-D, Ctrl-Z
//! and the mouse, panics in a window of two rows, and takes the signal of a new size for Ctrl-C.

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use dialoguer::theme::{ColorfulTheme, SimpleTheme, Theme};

use super::failure::{Done, Failure};
use super::keyboard::{Keyboard, is_end_of_input};
use super::terminal::Terminal;
use super::viewport::Viewport;
use crate::page::Ink;
use crate::text::normalise;
use crate::view::{Canvas, Target};

/// A smaller window would show too little of a menu.
const FEWEST_ROWS: usize = 6;

impl Terminal {
    /// The index of the chosen item, or `None` if the student leaves the menu.
    pub fn choose(&mut self, title: &str, items: &[String], default: usize) -> Done<Option<usize>> {
        if !self.renderer().redraws || self.rows() < FEWEST_ROWS {
            return self.choose_by_number(title, items, default);
        }
        let chosen = self.choose_by_pointing(title, items, default);
        if !matches!(chosen, Err(Failure::Interrupted)) {
            self.clear()?;
        }
        chosen
    }

    fn choose_by_pointing(
        &self,
        title: &str,
        items: &[String],
        mut at: usize,
    ) -> Done<Option<usize>> {
        let keyboard = Keyboard::open()?;
        let count = items.len();
        let mut viewport = Viewport::new(self.renderer(), self.rows());
        let mut pressed = None;
        loop {
            let canvas = self.menu(title, items, at);
            viewport.reveal(canvas.lines.len() - count + at);
            keyboard.draw(&viewport.update(&canvas, None), true)?;
            match keyboard.next()? {
                Event::Resize(..) => viewport = Viewport::new(self.renderer(), self.rows()),
                Event::Key(key) if is_end_of_input(key) => return Err(Failure::EndOfInput),
                Event::Key(key) => match key.code {
                    KeyCode::Enter | KeyCode::Char(' ') => return Ok(Some(at)),
                    KeyCode::Esc | KeyCode::Char('q') => return Ok(None),
                    KeyCode::Down | KeyCode::Tab | KeyCode::Char('j') => at = (at + 1) % count,
                    KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k') => {
                        at = (at + count - 1) % count;
                    }
                    KeyCode::PageUp => at = at.saturating_sub(self.rows() / 2),
                    KeyCode::PageDown => at = (at + self.rows() / 2).min(count - 1),
                    _ => {}
                },
                // An item is chosen on release, which could otherwise reach the shell after Quit.
                Event::Mouse(mouse) => match (mouse.kind, viewport.target_under(mouse, &canvas)) {
                    (MouseEventKind::ScrollUp, _) => at = at.saturating_sub(1),
                    (MouseEventKind::ScrollDown, _) => at = (at + 1).min(count - 1),
                    (MouseEventKind::Up(MouseButton::Left), item @ Some(Target::Item(index)))
                        if item == pressed =>
                    {
                        return Ok(Some(index));
                    }
                    (MouseEventKind::Down(_), item) => pressed = item,
                    (_, Some(Target::Item(index))) => at = index,
                    _ => {}
                },
                _ => {}
            }
        }
    }

    fn menu(&self, title: &str, items: &[String], at: usize) -> Canvas {
        let renderer = self.renderer();
        let theme = self.menu_theme();
        let keys = renderer.paint("(click, or arrow keys and Enter; q leaves)", Ink::Dim);
        let heading = format!("{} {keys}", renderer.paint(title, Ink::Bold));
        let mut canvas = Canvas::of(&renderer.wrap(&heading, "  ", "  "));
        canvas.push("");
        for (index, item) in items.iter().enumerate() {
            let mut line = String::new();
            let item = renderer.paint(item, Ink::Plain);
            let _ = theme.format_select_prompt_item(&mut line, &item, index == at);
            canvas.push(&Target::Item(index).around(&line));
        }
        canvas
    }

    fn choose_by_number(
        &mut self,
        title: &str,
        items: &[String],
        default: usize,
    ) -> Done<Option<usize>> {
        let renderer = self.renderer();
        self.print(&[vec![String::new()], renderer.plain(title, Ink::Bold)].concat())?;
        for (number, item) in (1..).zip(items) {
            self.print(&renderer.plain(&format!("{number}. {item}"), Ink::Plain))?;
        }
        while let Some(line) = self.read_line(&format!("Number [{}]: ", default + 1))? {
            match (normalise(&line).as_str(), line.trim().parse::<usize>()) {
                ("", _) => return Ok(Some(default)),
                ("q" | "quit" | "exit", _) => return Ok(None),
                (_, Ok(number)) if (1..=items.len()).contains(&number) => {
                    return Ok(Some(number - 1));
                }
                _ => self.say(&format!("Type a number from 1 to {}, or `quit`.", items.len()))?,
            }
        }
        Err(Failure::EndOfInput)
    }

    pub fn confirm(&mut self, question: &str, default: bool) -> Done<bool> {
        let renderer = self.renderer();
        let question = renderer.paint(question, Ink::Plain);
        if renderer.redraws && question.len() + 16 < renderer.columns {
            return self.confirm_by_key(&question, default);
        }
        self.print(&renderer.plain(&question, Ink::Plain))?;
        let answer =
            self.read_line(if default { "[Y/n] " } else { "[y/N] " })?.map(|line| normalise(&line));
        Ok(answer.is_some_and(|answer| {
            answer == "y" || answer == "yes" || (answer.is_empty() && default)
        }))
    }

    fn confirm_by_key(&self, question: &str, default: bool) -> Done<bool> {
        let keyboard = Keyboard::open()?;
        let theme = self.menu_theme();
        let mut asked = String::new();
        let mut answered = String::new();
        let _ = theme.format_confirm_prompt(&mut asked, question, Some(default));
        let answer = loop {
            keyboard.draw(&format!("\r{asked}"), false)?;
            let Event::Key(key) = keyboard.next()? else { continue };
            match key.code {
                KeyCode::Enter => break default,
                KeyCode::Char('y' | 'Y') => break true,
                KeyCode::Char('n' | 'N' | 'q') | KeyCode::Esc => break false,
                _ if is_end_of_input(key) => break false,
                _ => {}
            }
        };
        let _ = theme.format_confirm_prompt_selection(&mut answered, question, Some(answer));
        keyboard.draw(&format!("\r{answered}\x1b[K\r\n"), false).map(|()| answer)
    }

    fn menu_theme(&self) -> Box<dyn Theme> {
        if self.renderer().color && !self.renderer().ascii {
            Box::new(ColorfulTheme::default())
        } else {
            Box::new(SimpleTheme)
        }
    }
}
