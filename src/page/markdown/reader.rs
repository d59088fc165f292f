//! The parser's events, as blocks.

use std::iter::Peekable;
use std::ops::Range;

use pulldown_cmark::{Alignment, Event, OffsetIter, Options, Parser, Tag, TagEnd};

use super::Finding;
use super::literal::unguarded;
use crate::page::{Align, Block, ListItem, Styled, TextTable, plain};

/// What is nested more deeply is shown as it is written.
const MAX_DEPTH: usize = 16;

pub struct Reader<'a> {
    pub source: &'a str,
    pub masked: &'a str,
    pub events: Peekable<OffsetIter<'a>>,
    /// The elements round the next event.
    pub open: Vec<TagEnd>,
    /// Where the last piece of text ended.
    pub done: usize,
    pub findings: Vec<Finding>,
    recolour: fn(Styled) -> Styled,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a str, masked: &'a str, recolour: fn(Styled) -> Styled) -> Self {
        let parser = Parser::new_ext(masked, Options::ENABLE_TABLES | Options::ENABLE_MATH);
        let events = parser.into_offset_iter().peekable();
        Self { source, masked, events, open: Vec::new(), done: 0, findings: Vec::new(), recolour }
    }

    /// Reads the element that has just started with `read`, and passes over what that leaves of it.
    pub fn inside<T>(&mut self, tag: &Tag, read: impl FnOnce(&mut Self) -> T) -> T {
        self.open.push(tag.to_end());
        let content = read(self);
        let mut depth = 1;
        while depth > 0
            && let Some((event, _)) = self.events.next()
        {
            depth += i32::from(matches!(event, Event::Start(_)));
            depth -= i32::from(matches!(event, Event::End(_)));
        }
        self.open.pop();
        content
    }

    pub fn is_too_deep(&self) -> bool {
        self.open.len() > MAX_DEPTH
    }

    /// The next event, unless it ends the element that is being read.
    fn next_child(&mut self) -> Option<(Event<'a>, Range<usize>)> {
        self.events.next_if(|(event, _)| !matches!(event, Event::End(_)))
    }

    /// Reads each element inside this one.
    fn each<T>(&mut self, mut read: impl FnMut(&mut Self, Range<usize>) -> T) -> Vec<T> {
        let mut all = Vec::new();
        while let Some((Event::Start(tag), range)) = self.next_child() {
            all.push(self.inside(&tag, |reader| read(reader, range)));
        }
        all
    }

    pub fn blocks(&mut self) -> Vec<Block> {
        let mut blocks = Vec::new();
        while let Some(block) = self.block() {
            let goes_on = matches!(block, Block::List(_))
                && (self.open.contains(&TagEnd::Item)
                    || matches!(blocks.last(), Some(Block::List(_))));
            blocks.extend((!blocks.is_empty() && !goes_on).then_some(Block::Gap));
            blocks.push(block);
        }
        blocks
    }

    fn block(&mut self) -> Option<Block> {
        // The text of a short list item has no paragraph round it.
        if self.events.peek().is_some_and(|(event, _)| super::inline::is_inline(event)) {
            return Some(Block::Paragraph(self.line()));
        }
        let (event, range) = self.next_child()?;
        let Event::Start(tag) = event else { return Some(self.as_written(range)) };
        self.inside(&tag, |reader| {
            Some(match &tag {
                _ if reader.is_too_deep() => reader.as_written(range),
                Tag::Paragraph => Block::Paragraph(reader.line()),
                Tag::Heading { .. } => Block::Subheading(reader.line()),
                Tag::BlockQuote(_) => Block::Quote(reader.blocks()),
                Tag::List(_) => Block::List(reader.each(Self::item)),
                Tag::CodeBlock(_) => Block::Code(reader.code()),
                Tag::Table(alignments) => Block::TextTable(TextTable {
                    rows: reader.each(Self::row),
                    alignments: alignments.iter().map(align).collect(),
                }),
                _ => reader.as_written(range),
            })
        })
    }

    fn as_written(&self, range: Range<usize>) -> Block {
        Block::Paragraph(unguarded(&self.source[range]).trim().to_owned().into())
    }

    fn line(&mut self) -> Styled {
        (self.recolour)(self.inline())
    }

    /// It keeps the number that it is written with.
    fn item(&mut self, range: Range<usize>) -> ListItem {
        let first = self.source[range].split_whitespace().next().unwrap_or_default();
        let marker = if first.ends_with(['.', ')']) { first } else { "•" };
        ListItem { marker: marker.to_owned(), blocks: self.blocks() }
    }

    fn code(&mut self) -> Vec<String> {
        let mut code = String::new();
        while let Some((_, range)) = self.next_child() {
            code += &self.source[range];
        }
        code.lines().map(str::to_owned).collect()
    }

    fn row(&mut self, row: Range<usize>) -> Vec<Styled> {
        let mut end = row.start;
        let mut cells = self.each(|reader, cell| {
            end = cell.end;
            reader.line()
        });
        // The parser drops the cells that the header has no column for.
        let extra =
            self.source.get(end..row.end).unwrap_or_default().trim_matches(['|', ' ', '\n']);
        if let Some(last) = cells.last_mut().filter(|_| !extra.is_empty()) {
            last.push(plain(format!(" | {}", unguarded(extra))));
        }
        cells
    }
}

fn align(alignment: &Alignment) -> Align {
    match alignment {
        Alignment::None | Alignment::Left => Align::Left,
        Alignment::Center => Align::Centre,
        Alignment::Right => Align::Right,
    }
}
