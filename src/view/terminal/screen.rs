//! Keeping a page in view while replies and hints pile up under it.

/// What a window that can be redrawn holds.
#[derive(Default)]
pub struct Screen {
    page: Vec<String>,
    /// The prompts and replies under the page.
    below: Vec<String>,
    /// Where the last prompt, and what came of it, start in `below`.
    latest: usize,
}

impl Screen {
    pub fn show(&mut self, lines: &[String], is_new_page: bool) {
        if is_new_page {
            *self = Self { page: lines.to_vec(), ..Self::default() };
        } else {
            self.below.extend_from_slice(lines);
        }
    }

    /// Notes a prompt with what was typed at it, and the lines that led up to it.
    pub fn echo(&mut self, lead: &[String], line: String) {
        self.below.extend_from_slice(lead);
        self.latest = self.below.len();
        self.below.push(line);
    }

    pub fn height(&self) -> usize {
        self.page.len() + self.below.len()
    }

    /// The lines that fit in `rows`. Older replies make way first, then blank lines, and then
    /// the prompt that the newest reply answers.
    pub fn fitted(&mut self, rows: usize) -> Vec<String> {
        if self.height() > rows {
            self.below.drain(..std::mem::take(&mut self.latest));
        }
        let mut excess = self.height().saturating_sub(rows);
        let mut lines = [&self.page[..], &self.below].concat();
        lines.retain(|line| {
            let goes = excess > 0 && line.is_empty();
            excess -= usize::from(goes);
            !goes
        });
        if excess > 0 && self.below.len() > 1 {
            lines.remove(lines.len() - self.below.iter().filter(|line| !line.is_empty()).count());
        }
        lines
    }
}
