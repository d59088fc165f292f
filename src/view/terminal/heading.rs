//! The first line of a page: its title, and how far the student has come.

use console::measure_text_width;

use super::renderer::Renderer;
use crate::page::{Heading, Ink, ResultSign};
use crate::text::joined;

const BAR_WIDTH: usize = 12;
/// A longer quiz shows its latest results.
const MOST_SIGNS: usize = 20;

impl Renderer {
    pub(super) fn heading(&self, Heading { title, place, results }: &Heading) -> Vec<String> {
        let mut lines = self.plain(title, Ink::Bold);
        let count = place.map(|(noun, number, total)| format!("{noun} {number} of {total}"));
        let gauge = match (results, *place) {
            (Some(results), _) => self.signs(results, place.map(|(_, _, total)| total)),
            (None, Some((_, number, total))) => self.bar(number, total, BAR_WIDTH),
            (None, None) => return lines,
        };
        let count = count.unwrap_or_default();
        let progress = format!("{}  {gauge}", self.paint(&count, Ink::Dim));
        if let [line] = &mut lines[..]
            && !self.words
            && measure_text_width(line) + measure_text_width(&progress) + 2 <= self.width()
        {
            let space = self.width() - measure_text_width(line) - measure_text_width(&progress);
            *line += &(" ".repeat(space) + &progress);
            return lines;
        }
        if !count.is_empty() {
            lines.extend(self.plain(&count, Ink::Dim));
        }
        match results {
            Some(results) if results.is_empty() => {}
            Some(results) if self.words => lines.extend(self.plain(&in_words(results), Ink::Plain)),
            Some(_) => lines.extend(self.indent(vec![gauge])),
            None => {}
        }
        lines
    }

    /// One for each result. With a `total`, one for the open question and each later one.
    fn signs(&self, results: &[ResultSign], total: Option<usize>) -> String {
        let mut signs = Vec::from_iter(results.iter().map(|result| match result {
            ResultSign::Unaided => (if self.ascii { "+" } else { "✓" }, Ink::Good),
            ResultSign::Helped => (if self.ascii { "~" } else { "½" }, Ink::Warning),
            ResultSign::Missed => ("×", Ink::Bad),
        }));
        if let Some(total) = total {
            signs.push(("?", Ink::Bold));
            signs.resize(total.min(MOST_SIGNS).max(signs.len()), ("·", Ink::Dim));
        }
        if signs.len() > MOST_SIGNS {
            signs.splice(..=signs.len() - MOST_SIGNS, [("…", Ink::Dim)]);
        }
        joined(signs.into_iter().map(|(sign, ink)| self.paint(sign, ink)), " ")
    }
}

fn in_words(results: &[ResultSign]) -> String {
    let count = |sign| results.iter().filter(|&&result| result == sign).count();
    format!(
        "So far: {} unaided, {} with help, {} missed.",
        count(ResultSign::Unaided),
        count(ResultSign::Helped),
        count(ResultSign::Missed)
    )
}
