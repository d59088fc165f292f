//! What Markdown adds to a page, as lines: lists, quotations, tables, links, pictures and formulas.

use console::{Alignment, measure_text_width, pad_str};

use super::renderer::{MARGIN, Renderer};
use super::table::Grid;
use crate::page::{Align, Block, Ink, Inset, ListItem, Span, Spelling, Styled, TextTable};
use crate::text::joined;

impl Renderer {
    /// Each word is painted on its own, so that a line can break anywhere.
    pub fn inline(&self, text: &Styled) -> String {
        let mut line = String::new();
        let mut is_after_display = false;
        for span in text.with_addresses().spans() {
            let words = self.words_of(span);
            let word = |word: &str| {
                if word.is_empty() { String::new() } else { self.paint(word, span.ink) }
            };
            let painted = joined(words.split(' ').map(word), " ");
            let is_display = matches!(span.inset.as_deref(), Some(Inset::Formula(formula)) if formula.is_display());
            if is_display {
                line.truncate(line.trim_end().len());
                line += if line.is_empty() { "    " } else { "\n    " };
            } else if is_after_display && !words.trim_matches(['.', ',', ' ']).is_empty() {
                line += "\n";
            }
            line += if is_after_display { painted.trim_start() } else { &painted };
            is_after_display = is_display;
        }
        line
    }

    fn words_of(&self, Span { text, ink, inset }: &Span) -> String {
        match inset.as_deref() {
            Some(Inset::Formula(formula)) if self.words => Spelling::Words.line(formula),
            Some(Inset::Formula(formula)) if self.ascii => Spelling::Ascii.line(formula),
            Some(Inset::Picture(path)) if text.is_empty() => format!("[Picture: {path}]"),
            Some(Inset::Picture(path)) => format!("[Picture: {text} ({path})]"),
            _ if *ink == Ink::Code && !self.color && !self.words => format!("`{text}`"),
            _ => text.clone(),
        }
    }

    /// Blocks that stand to the right of `first` on their first line, and of `rest` on the others.
    fn beside(&self, first: &str, rest: &str, blocks: &[Block]) -> Vec<String> {
        let columns = (self.width() + 1).saturating_sub(measure_text_width(first));
        let mut lines = Renderer { columns, ..*self }.lines(blocks);
        lines.extend(lines.is_empty().then(String::new));
        let placed = |(index, line): (usize, &String)| {
            let start = if index == 0 { first } else { rest };
            let text = line.strip_prefix(MARGIN).unwrap_or(line);
            format!("{MARGIN}{start}{text}").trim_end().to_owned()
        };
        lines.iter().enumerate().map(placed).collect()
    }

    pub(super) fn list_item(&self, ListItem { marker, blocks }: &ListItem) -> Vec<String> {
        let first = self.paint(marker, Ink::Bold) + " ";
        self.beside(&first, &" ".repeat(measure_text_width(&first)), blocks)
    }

    pub(super) fn quote(&self, blocks: &[Block]) -> Vec<String> {
        if self.words {
            return self.beside("Quote: ", "", blocks);
        }
        let bar = self.paint("│", Ink::Dim) + " ";
        self.beside(&bar, &bar, blocks)
    }

    pub(super) fn subheading(&self, title: &Styled) -> Vec<String> {
        let bold = title.spans().iter().map(|span| span.within(Ink::Bold)).collect();
        let mut lines = self.wrap(&self.inline(&bold), MARGIN, MARGIN);
        if !self.words {
            let widest = lines.iter().map(|line| measure_text_width(line.trim())).max();
            lines.push(MARGIN.to_owned() + &self.paint(&"─".repeat(widest.unwrap_or(0)), Ink::Dim));
        }
        lines
    }

    pub(super) fn text_table(&self, TextTable { rows, alignments }: &TextTable) -> Vec<String> {
        let cell = |text: &Styled| self.inline(text).replace('\n', " ").trim().to_owned();
        let mut rows = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(cell))));
        let width_of = |column: usize| {
            let cells = rows.iter().filter_map(|row| row.get(column));
            cells.map(|text| measure_text_width(text)).max().unwrap_or(0)
        };
        let widths = Vec::from_iter((0..alignments.len()).map(width_of));
        // A wide grid goes on in bands, each of which needs room for the labels and one more column.
        let has_room = widths.iter().skip(1).all(|width| self.fits(widths[0] + 2 + width));
        if (self.words || !has_room) && rows.len() > 1 {
            return self.row_by_row(&rows[0], &rows[1..]);
        }
        for row in &mut rows {
            for ((text, &width), alignment) in row.iter_mut().zip(&widths).zip(alignments) {
                let alignment = match alignment {
                    Align::Left => Alignment::Left,
                    Align::Centre => Alignment::Center,
                    Align::Right => Alignment::Right,
                };
                *text = pad_str(text, width, alignment, None).into_owned();
            }
        }
        let rule = widths.iter().map(|&width| self.paint(&"─".repeat(width), Ink::Dim)).collect();
        rows.insert(rows.len().min(1), rule);
        self.indent(Grid { rows, spacing: 2, is_left: |_| true }.lines(self))
    }

    /// Each row as a sentence, in which each cell follows its heading.
    fn row_by_row(&self, headings: &[String], rows: &[Vec<String>]) -> Vec<String> {
        let named = |(heading, text): (&String, &String)| {
            if heading.is_empty() { text.clone() } else { format!("{heading}: {text}") }
        };
        let sentence = |row: &Vec<String>| joined(headings.iter().zip(row).map(named), "; ");
        rows.iter().flat_map(|row| self.wrap(&sentence(row), MARGIN, "    ")).collect()
    }
}
