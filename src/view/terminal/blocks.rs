//! The blocks of a page, as lines.

use console::measure_text_width;

use super::lights::Brush;
use super::renderer::{MARGIN, Renderer};
use crate::page::{Aid, Block, CaptionedFigure, Ink, Span, Styled, Table, cell};
use crate::runner::Prompt;
use crate::tutor::prose;
use crate::view::event::prompt_words;
use crate::view::pointing::Target;

impl Brush<'_> {
    pub fn lines(&self, blocks: &[Block]) -> Vec<String> {
        let draw = |block: &Block| match block {
            Block::Choice(number, text) if self.lights.is_some() => self.choice(*number, text),
            Block::Scene(scene) => self.renderer.scene(scene, self),
            Block::Moves(list) => self.moves(list),
            _ => self.renderer.block(block),
        };
        blocks.iter().flat_map(draw).collect()
    }

    /// Its number lights up, and all its text can be clicked.
    fn choice(&self, number: usize, text: &Styled) -> Vec<String> {
        let target = Target::Item(number - 1);
        let lit = self.lit(target, &cell(format!("{number}."), Ink::Bold), None);
        self.renderer.item(&lit, text).iter().map(|line| target.around(line)).collect()
    }
}

impl Renderer {
    pub fn lines(&self, blocks: &[Block]) -> Vec<String> {
        self.brush().lines(blocks)
    }

    fn brush(&self) -> Brush<'_> {
        Brush::new(self, None)
    }

    /// Marked-up text, wrapped and indented.
    pub fn prose(&self, text: &str) -> Vec<String> {
        self.lines(&prose(text))
    }

    fn block(&self, block: &Block) -> Vec<String> {
        match block {
            Block::Heading(heading) => self.heading(heading),
            Block::Paragraph(text) => self.wrap(&self.inline(text), MARGIN, MARGIN),
            Block::Labelled(Span { text: label, ink, .. }, text) => {
                self.wrap(&format!("{} {}", self.paint(label, *ink), self.inline(text)), "", MARGIN)
            }
            Block::Item(marker, text) => self.item(&self.paint(marker, Ink::Bold), text),
            Block::Choice(number, text) => {
                self.item(&self.paint(&format!("{number}."), Ink::Bold), text)
            }
            Block::List(items) => items.iter().flat_map(|item| self.list_item(item)).collect(),
            Block::Subheading(title) => self.subheading(title),
            Block::Quote(blocks) => self.quote(blocks),
            Block::TextTable(table) => self.text_table(table),
            Block::Code(code) => self.indent(
                code.iter().map(|line| self.paint(&format!("  {line}"), Ink::Plain)).collect(),
            ),
            Block::Note(Span { text, ink, .. }) => self.plain(text, *ink),
            Block::Keys(keys) => self.plain(&keys.join(self.separator()), Ink::Dim),
            Block::Term(name, job) => {
                let name = self.paint(&format!("{name:<8}"), Ink::Code);
                self.wrap(&format!("{name} {}", self.inline(job)), "  ", "    ")
            }
            Block::Scene(scene) => self.scene(scene, &self.brush()),
            Block::Aid(aid) if self.words => self.plain_each(&aid.words, Ink::Plain),
            Block::Table(table) | Block::Aid(Aid { table, .. }) => {
                self.indent(self.table_lines(table))
            }
            Block::Banner(result) => self.banner(result),
            Block::Moves(list) => self.brush().moves(list),
            Block::Gap => vec![String::new()],
        }
    }

    fn item(&self, painted_marker: &str, text: &Styled) -> Vec<String> {
        let first = format!("{MARGIN}{painted_marker} ");
        self.wrap(&self.inline(text), &first, &" ".repeat(measure_text_width(&first)))
    }

    /// Each text starts a line.
    fn plain_each<'a>(&self, texts: impl IntoIterator<Item = &'a String>, ink: Ink) -> Vec<String> {
        texts.into_iter().flat_map(|text| self.plain(text, ink)).collect()
    }

    fn separator(&self) -> &'static str {
        if self.words { "; " } else { " · " }
    }

    fn scene(
        &self,
        CaptionedFigure { figure, marked, aid, caption, .. }: &CaptionedFigure,
        brush: &Brush,
    ) -> Vec<String> {
        let sentences = figure.words.iter().chain(aid.iter().flat_map(|aid| &aid.words));
        let mut lines = if self.words {
            self.plain_each(sentences, Ink::Plain)
        } else {
            self.indent(Brush { pointed_out: marked, ..*brush }.figure(figure, aid.as_ref()))
        };
        let line = caption.join(self.separator());
        if self.fits(line.chars().count() + 1) {
            lines.extend(self.plain(&line, Ink::Dim));
        } else {
            lines.extend(self.plain_each(caption, Ink::Dim));
        }
        lines
    }

    /// A table whose rows wrap when it is too wide, as bands would tear them apart.
    pub fn table(&self, table: &Table) -> Vec<String> {
        let lines = self.table_lines(table);
        if lines.len() == table.rows.len() {
            return self.indent(lines);
        }
        let paint = |row: &[Span]| self.paint_each(row).join("  ");
        table.rows.iter().flat_map(|row| self.wrap(&paint(row), "  ", "    ")).collect()
    }

    /// The lines that lead up to the input, and the text in front of the cursor.
    pub fn prompt(&self, prompt: Prompt) -> (Vec<String>, String) {
        let is_pause = matches!(prompt, Prompt::Pause(_));
        let words = prompt_words(prompt);
        let short = if is_pause { "Enter" } else { "Move" };
        let label = if words.len() + 4 < self.width() { &words } else { short };
        (Vec::from_iter(is_pause.then(String::new)), self.paint(&format!("{label} › "), Ink::Plain))
    }
}
