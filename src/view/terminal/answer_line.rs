//! The empty answer line: what is pointed at, how to point, and the buttons.

use console::{measure_text_width, truncate_str};

use super::lights::Brush;
use super::renderer::Renderer;
use crate::page::{Ink, cell};
use crate::view::pointing::{Pointer, Target};

impl Renderer {
    /// The line that starts with `label`, and more where the buttons need them.
    pub fn answer_line(&self, label: &str, pointer: &Pointer) -> Vec<String> {
        let below = self.lines_of_moves(pointer);
        let buttons =
            if below.is_empty() { self.buttons(pointer).join("  ") } else { String::new() };
        let room = self.width().saturating_sub(measure_text_width(&buttons));
        let pointed = pointer.in_words();
        let tip = pointer.tip(self.ascii);
        let mut line = format!("{label}{}", self.paint(&pointed, Ink::Bold));
        if measure_text_width(&line) + measure_text_width(tip) < room {
            line += &self.paint(tip, Ink::Dim);
        }
        let cut = |line: &str| truncate_str(line, self.width(), "...").into_owned();
        match room.checked_sub(measure_text_width(&line) + 1) {
            _ if !below.is_empty() => [vec![cut(&line)], below].concat(),
            _ if buttons.is_empty() => vec![line],
            Some(space) => vec![format!("{line} {}{buttons}", " ".repeat(space))],
            None => vec![cut(&line), buttons],
        }
    }

    /// Where moves have buttons, all stand below the answer line, so that pointing moves none.
    pub fn lines_of_moves(&self, pointer: &Pointer) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        if !pointer.offer.has_move_buttons() {
            return lines;
        }
        for button in self.buttons(pointer) {
            let fits = |line: &str| {
                measure_text_width(line) + 2 + measure_text_width(&button) <= self.width()
            };
            match lines.last_mut() {
                Some(line) if fits(line) => *line += &format!("  {button}"),
                _ => lines.push(button),
            }
        }
        lines
    }

    fn buttons(&self, pointer: &Pointer) -> Vec<String> {
        let lights = pointer.lights();
        let brush = Brush::new(self, Some(&lights));
        let buttons = pointer.offer.items.iter().enumerate().filter_map(|(index, item)| {
            let button = item.button.as_ref()?;
            let ink = if button.ink == Ink::Plain { Ink::Code } else { button.ink };
            let words = truncate_str(&button.text, self.width() - 2, "...");
            Some(brush.text(Target::Item(index), &cell(format!("[{words}]"), ink)))
        });
        buttons.collect()
    }
}

impl Pointer {
    /// The answer as it would be typed, and a space before the tip.
    fn in_words(&self) -> String {
        let words = match self.focus() {
            _ if self.offer.is_list() => self.list(),
            Some(Target::Item(index)) => self.offer.items[index].answer.clone().unwrap_or_default(),
            _ => self.move_in_focus().map(|played| self.offer.spelling(played)).unwrap_or_default(),
        };
        if words.is_empty() { " ".to_owned() } else { words + "  " }
    }

    fn tip(&self, is_ascii: bool) -> &'static str {
        let has_choices = self.offer.items.iter().any(|item| item.button.is_none());
        let is_midway = !self.picked.is_empty() && self.move_in_focus().is_none();
        let may_repeat =
            self.offer.after(&self.picked).iter().any(|spot| self.picked.contains(spot));
        match self.focus() {
            _ if !self.has_targets() => "",
            _ if is_midway && may_repeat => "now pick it again, or a lit one; Esc cancels",
            _ if is_midway => "now pick a lit place; Esc cancels",
            _ if !self.list().is_empty() => "pick more, or done",
            Some(_) if self.cursor().is_some() => "Enter picks; Esc cancels",
            Some(_) => "click to pick",
            None if is_ascii => "type, click, or use arrows and Enter",
            None if has_choices => "type, click, or use ↓ and Enter",
            None => "type, click, or use ← → and Enter",
        }
    }
}
