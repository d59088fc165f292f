//! The shape of a YAML file, with the places and styles that `serde_yaml` does not report.
//!
//! They come from the events of `libyaml_safer`, which has the same grammar. Both parsers take
//! quadratic time on nested brackets, so this pass goes first, and stops at the limit on depth.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use libyaml_safer::{Event, EventData, Parser, ScalarStyle};

use super::diagnostic::{Diagnostic, Span};
use super::limits::{MAX_BYTES, MAX_DEPTH, too_big, too_deep};
use super::scalar::Style;
use super::traps;

pub struct Document {
    /// `None` if the file has only comments.
    pub root: Option<Rc<NodeLayout>>,
    /// The names after a `*`, which tell a real anchor from a word that starts with `&`.
    pub aliases: HashSet<String>,
}

/// An alias shares the layout of its anchor.
pub struct NodeLayout {
    pub shape: NodeKind,
    /// A text without its quotes or `|`. A list or a map stands where its first text does.
    pub span: Span,
    /// In bytes, with aliases expanded.
    size: usize,
    height: usize,
}

pub enum NodeKind {
    /// `labels` are the `&anchor` and `!tag` before it.
    Text {
        style: Style,
        labels: Vec<Span>,
    },
    List(Vec<Rc<NodeLayout>>),
    /// Keys and values in turn.
    Map(Vec<Rc<NodeLayout>>),
}

pub fn survey(source: &str) -> Result<Document, Diagnostic> {
    let input = safe_to_scan(source);
    let mut parser = Parser::new();
    parser.set_input(input.as_bytes());
    let mut surveyor =
        Surveyor { source, parser, anchors: HashMap::new(), aliases: HashSet::new() };
    let mut root = None;
    loop {
        let event = surveyor.next()?;
        match event.data {
            EventData::StreamEnd => return Ok(Document { root, aliases: surveyor.aliases }),
            EventData::DocumentStart { .. } if root.is_some() => {
                return Err(traps::second_document(surveyor.span(&event).start));
            }
            EventData::DocumentStart { .. } => root = surveyor.node(0)?,
            _ => {}
        }
    }
}

/// `libyaml_safer` 0.3 panics on a last line with no end, and on a tag that touches a comma, as in
/// `[!a, b]`. Such a tag becomes a word here, which leaves the shape and the places as they are.
fn safe_to_scan(source: &str) -> String {
    let mut safe = String::new();
    for word in source.split_inclusive([' ', '\t', '\n', ',']) {
        if word.ends_with(',') {
            safe += &word.replace('!', "_");
        } else {
            safe += word;
        }
    }
    safe + "\n"
}

struct Surveyor<'a> {
    source: &'a str,
    parser: Parser<&'a [u8]>,
    anchors: HashMap<String, Rc<NodeLayout>>,
    aliases: HashSet<String>,
}

impl Surveyor<'_> {
    fn next(&mut self) -> Result<Event, Diagnostic> {
        self.parser.parse().map_err(|error| {
            let at = error.problem_mark().map_or(0, |mark| self.place(mark.index));
            traps::explain(self.source, at, error.problem(), error.context().unwrap_or(""))
        })
    }

    fn place(&self, index: u64) -> usize {
        self.source.floor_char_boundary(index as usize)
    }

    fn span(&self, event: &Event) -> Span {
        self.place(event.start_mark.index)..self.place(event.end_mark.index)
    }

    /// The next value, or `None` at the end of a list or a map.
    fn node(&mut self, depth: usize) -> Result<Option<Rc<NodeLayout>>, Diagnostic> {
        let event = self.next()?;
        let span = self.span(&event);
        let (anchor, layout) = match event.data {
            EventData::Alias { anchor } => return self.alias(anchor, span.start, depth).map(Some),
            EventData::Scalar { anchor, tag, value, style, .. } => {
                let labels = anchor.iter().chain(&tag).count();
                (anchor, self.text(span, style, labels, value.len()))
            }
            EventData::SequenceStart { anchor, .. } => {
                (anchor, self.collection(NodeKind::List, span, depth)?)
            }
            EventData::MappingStart { anchor, .. } => {
                (anchor, self.collection(NodeKind::Map, span, depth)?)
            }
            _ => return Ok(None),
        };
        let layout = Rc::new(layout);
        self.anchors.extend(anchor.map(|name| (name, layout.clone())));
        Ok(Some(layout))
    }

    fn alias(
        &mut self,
        name: String,
        at: usize,
        depth: usize,
    ) -> Result<Rc<NodeLayout>, Diagnostic> {
        let layout = self.anchors.get(&name).cloned();
        self.aliases.insert(name);
        match layout {
            None => Err(traps::explain(self.source, at, "unknown anchor", "")),
            Some(layout) if depth + layout.height > MAX_DEPTH => Err(too_deep(at)),
            Some(layout) => Ok(layout),
        }
    }

    fn collection(
        &mut self,
        shape: fn(Vec<Rc<NodeLayout>>) -> NodeKind,
        opening: Span,
        depth: usize,
    ) -> Result<NodeLayout, Diagnostic> {
        if depth == MAX_DEPTH {
            return Err(too_deep(opening.start));
        }
        let mut items = Vec::new();
        let mut size = 1;
        let mut height = 1;
        while let Some(item) = self.node(depth + 1)? {
            size += item.size;
            height = height.max(item.height + 1);
            if size > MAX_BYTES {
                return Err(too_big(item.span.start));
            }
            items.push(item);
        }
        let span = items.first().map_or(opening, |first| first.span.clone());
        Ok(NodeLayout { shape: shape(items), span, size, height })
    }

    /// The event's span takes in the labels, and the quotes or the line of the `|`.
    fn text(
        &self,
        Span { mut start, end }: Span,
        style: ScalarStyle,
        labels: usize,
        size: usize,
    ) -> NodeLayout {
        let rest = |start: usize| &self.source[start..end];
        let past = |start: usize, ends: fn(char) -> bool| {
            start + rest(start).find(ends).unwrap_or(end - start)
        };
        let next_word = |start| past(start, |c| !c.is_whitespace());
        let next_line = |start| next_word(past(start, |c| c == '\n'));
        let label = |_| {
            let label = start..past(start, char::is_whitespace);
            start = next_word(label.end);
            while rest(start).starts_with('#') {
                start = next_line(start);
            }
            label
        };
        let labels = (0..labels).map(label).collect();
        let in_quotes = || self.source.ceil_char_boundary(start + 1).min(end - 1)..end - 1;
        let in_block =
            || next_line(start)..next_line(start) + rest(next_line(start)).trim_end().len();
        let (style, span) = match style {
            ScalarStyle::SingleQuoted => (Style::SingleQuoted, in_quotes()),
            ScalarStyle::DoubleQuoted => (Style::DoubleQuoted, in_quotes()),
            ScalarStyle::Literal => (Style::Literal, in_block()),
            ScalarStyle::Folded => (Style::Folded, in_block()),
            _ => (Style::Plain, start..end),
        };
        NodeLayout { shape: NodeKind::Text { style, labels }, span, size: size.max(1), height: 0 }
    }
}
