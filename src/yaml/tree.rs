//! YAML → a tree of text that knows its place in the file. Only this module uses `serde_yaml`.
//!
//! `serde_yaml` turns `0.10` into a number unless it is asked for a string. The file's
//! [`NodeLayout`] tells what to ask for at each point.

use std::collections::HashSet;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::diagnostic::{Diagnostic, Span};
use super::layout::{self, Document, NodeKind, NodeLayout};
use super::scalar::Style;
use super::{limits, traps};

pub struct Node {
    pub value: Value,
    pub span: Span,
}

pub enum Value {
    Text(Text),
    List(Vec<Node>),
    /// In the order of the file, repeated keys included.
    Map(Vec<(Node, Node)>),
}

pub struct Text {
    pub content: String,
    pub style: Style,
    /// Whether YAML reads it as no value: `null`, `~` or nothing, with no quotes.
    pub is_null: bool,
    /// A `!tag`, or an `&anchor` that no alias uses: most likely the first word of the text.
    pub idle_label: Option<Span>,
}

pub fn parse(source: &str) -> Result<Node, Diagnostic> {
    traps::refuse_control_characters(source)?;
    let source = traps::without_trailing_marker(source);
    let Document { root, aliases } = layout::survey(source)?;
    let Some(layout) = &root else {
        return Ok(Node { value: Value::List(Vec::new()), span: 0..0 });
    };
    let loader = Loader { layout, source, aliases: &aliases };
    loader.deserialize(serde_yaml::Deserializer::from_str(source)).map_err(|error| {
        let at = source.floor_char_boundary(error.location().map_or(0, |place| place.index()));
        match error.to_string().split(" at line ").next().unwrap_or_default() {
            problem if problem.contains("repetition limit") => limits::too_big(at),
            problem => traps::explain(source, at, problem, ""),
        }
    })
}

#[derive(Clone, Copy)]
struct Loader<'a> {
    layout: &'a NodeLayout,
    source: &'a str,
    aliases: &'a HashSet<String>,
}

impl<'a> Loader<'a> {
    fn of(self, layout: &'a NodeLayout) -> Self {
        Self { layout, ..self }
    }

    fn text(self, content: String, style: Style, labels: &[Span]) -> Text {
        let is_used = |label: &str| {
            label.strip_prefix('&').is_some_and(|anchor| self.aliases.contains(anchor))
        };
        let label = labels.iter().find(|&label| !is_used(&self.source[label.clone()]));
        let is_null = style == Style::Plain
            && label.is_none()
            && ["", "~", "null", "Null", "NULL"].contains(&content.as_str());
        let idle_label = label.filter(|&label| &self.source[label.clone()] != "!!str").cloned();
        Text { content, style, is_null, idle_label }
    }
}

impl<'de> DeserializeSeed<'de> for Loader<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        let value = match &self.layout.shape {
            NodeKind::Text { style, labels } => {
                Value::Text(self.text(String::deserialize(yaml)?, *style, labels))
            }
            NodeKind::List(_) => yaml.deserialize_seq(self)?,
            NodeKind::Map(_) => yaml.deserialize_map(self)?,
        };
        Ok(Node { value, span: self.layout.span.clone() })
    }
}

impl<'de> Visitor<'de> for Loader<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list or keys")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let layouts = if let NodeKind::List(items) = &self.layout.shape { &items[..] } else { &[] };
        let items =
            layouts.iter().filter_map(|layout| list.next_element_seed(self.of(layout)).transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let layouts = if let NodeKind::Map(items) = &self.layout.shape { &items[..] } else { &[] };
        let entries = layouts.as_chunks().0.iter().filter_map(|[key, value]| {
            map.next_entry_seed(self.of(key), self.of(value)).transpose()
        });
        entries.collect::<Result<_, _>>().map(Value::Map)
    }
}
