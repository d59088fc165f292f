//! YAML → a tree of text that knows its place in the file. Only this module uses `serde_yaml`.
//!
//! `serde_yaml` has no spans, and turns `0.10` into a number unless it is asked for a string. So
//! the file is read twice: once for its shape, and once for the text of each scalar.

use std::cell::Cell;
use std::fmt;

use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, IgnoredAny, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};

use super::diagnostic::{Diagnostic, Span};
use super::{MAX_BYTES, traps};

pub const MAX_DEPTH: usize = 32;
/// How far past the previous scalar the next one is looked for.
const LOOKAHEAD: usize = 2_000;

pub struct Node {
    pub value: Value,
    pub span: Span,
}

pub enum Value {
    Text(String),
    List(Vec<Node>),
    /// In the order of the file, repeated keys included.
    Map(Vec<(Node, Node)>),
}

pub fn parse(source: &str) -> Result<Node, Diagnostic> {
    traps::refuse_before_parsing(source)?;
    let text = traps::without_trailing_marker(source);
    let read = || {
        let yaml = || serde_yaml::Deserializer::from_str(text);
        let shape = ShapeReader { depth: 0, size: &Cell::new(0) }.deserialize(yaml())?;
        let filler = Filler { shape: &shape, source: text, cursor: &Cell::new(0) };
        filler.deserialize(yaml())
    };
    read().map_err(|error: serde_yaml::Error| {
        let at = error.location().map_or(0, |location| location.index());
        traps::explain(text, text.floor_char_boundary(at), &error.to_string())
    })
}

enum Shape {
    Text,
    List(Vec<Shape>),
    Map(Vec<(Shape, Shape)>),
}

/// The first pass, which also enforces the limits on depth and expanded size.
#[derive(Clone, Copy)]
struct ShapeReader<'a> {
    depth: usize,
    size: &'a Cell<usize>,
}

impl ShapeReader<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<Shape, E> {
        self.size.set(self.size.get() + bytes.max(1));
        if self.size.get() > MAX_BYTES { Err(E::custom(traps::TOO_BIG)) } else { Ok(Shape::Text) }
    }

    fn inside<E: de::Error>(self) -> Result<Self, E> {
        self.spend(1)?;
        let inside = Self { depth: self.depth + 1, ..self };
        if inside.depth > MAX_DEPTH { Err(E::custom(traps::TOO_DEEP)) } else { Ok(inside) }
    }
}

impl<'de> DeserializeSeed<'de> for ShapeReader<'_> {
    type Value = Shape;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Shape, D::Error> {
        yaml.deserialize_any(self)
    }
}

macro_rules! visit_as_text {
    ($($visit:ident($($scalar:ty)?)),*) => {
        $(fn $visit<E: de::Error>(self $(, _: $scalar)?) -> Result<Shape, E> {
            self.spend(1)
        })*
    };
}

impl<'de> Visitor<'de> for ShapeReader<'_> {
    type Value = Shape;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text, a list or keys")
    }

    visit_as_text!(visit_none(), visit_unit(), visit_bool(bool), visit_f64(f64));
    visit_as_text!(visit_u64(u64), visit_i64(i64), visit_u128(u128), visit_i128(i128));

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Shape, E> {
        self.spend(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Shape, A::Error> {
        let inside = self.inside()?;
        let items = std::iter::from_fn(|| list.next_element_seed(inside).transpose());
        items.collect::<Result<_, _>>().map(Shape::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Shape, A::Error> {
        let inside = self.inside()?;
        let entries = std::iter::from_fn(|| map.next_entry_seed(inside, inside).transpose());
        entries.collect::<Result<_, _>>().map(Shape::Map)
    }

    /// A value after a `!tag`.
    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<Shape, A::Error> {
        tagged.variant::<IgnoredAny>()?.1.newtype_variant_seed(self)
    }
}

/// The second pass, which fills a shape with text and places.
#[derive(Clone, Copy)]
struct Filler<'a> {
    shape: &'a Shape,
    source: &'a str,
    /// The end of the last scalar.
    cursor: &'a Cell<usize>,
}

impl<'a> Filler<'a> {
    fn of(self, shape: &'a Shape) -> Self {
        Self { shape, ..self }
    }

    fn text<E: de::Error>(self, text: &str, span: Span) -> Result<Node, E> {
        if text.len() > MAX_BYTES {
            return Err(E::custom(traps::TOO_BIG));
        }
        self.cursor.set(self.cursor.get().max(span.end));
        Ok(Node { value: Value::Text(text.to_owned()), span })
    }

    /// Finds folded or escaped text, as far as its words stand in the file unchanged.
    fn locate(self, text: &str) -> Span {
        let from = self.cursor.get();
        let near = &self.source[from..self.source.floor_char_boundary(from + LOOKAHEAD)];
        let mut words = text.split_whitespace().peekable();
        let after_signs = || near.find(|c: char| !c.is_whitespace() && !":-,[]{}\"".contains(c));
        let start = from
            + words.peek().and_then(|first| near.find(first).or_else(after_signs)).unwrap_or(0);
        let mut rest = &self.source[start..];
        while let Some(after) = words.next().and_then(|word| rest.trim_start().strip_prefix(word)) {
            rest = after;
        }
        start..self.source.len() - rest.len()
    }

    fn here(self) -> Span {
        self.cursor.get()..self.cursor.get()
    }
}

impl<'de> DeserializeSeed<'de> for Filler<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        match self.shape {
            Shape::Text if self.source.trim().is_empty() => self.text("", 0..0),
            Shape::Text => yaml.deserialize_str(self),
            Shape::List(_) => yaml.deserialize_seq(self),
            Shape::Map(_) => yaml.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Filler<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the shape of the first pass")
    }

    /// Text that is borrowed from the file tells its place by its address.
    fn visit_borrowed_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        let start = text.as_ptr().addr().wrapping_sub(self.source.as_ptr().addr());
        let span = start..start.saturating_add(text.len());
        match self.source.get(span.clone()) {
            Some(_) if !text.is_empty() => self.text(text, span),
            _ => self.visit_str(text),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.text(text, self.locate(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let shapes = if let Shape::List(shapes) = self.shape { &shapes[..] } else { &[] };
        let items = shapes.iter().filter_map(|it| list.next_element_seed(self.of(it)).transpose());
        let items: Vec<Node> = items.collect::<Result<_, _>>()?;
        let span = items.first().map_or(self.here(), |first| first.span.clone());
        Ok(Node { value: Value::List(items), span })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let shapes = if let Shape::Map(shapes) = self.shape { &shapes[..] } else { &[] };
        let entry = |(key, value)| map.next_entry_seed(self.of(key), self.of(value)).transpose();
        let entries = shapes.iter().map(|(key, value)| (key, value)).filter_map(entry);
        let entries: Vec<(Node, Node)> = entries.collect::<Result<_, _>>()?;
        let span = entries.first().map_or(self.here(), |(key, _)| key.span.clone());
        Ok(Node { value: Value::Map(entries), span })
    }
}
