//! Reading the YAML tree into the types of a lesson file, going on after every fault.

use std::ops::{Deref, Range};

use super::diagnostic::{Diagnostic, Severity, Span};
use super::prose::{MAX_ALIKE, Proofreader, paragraphs};
use super::scalar::Places;
use super::traps::{self, QUOTE_IT};
use super::tree::{Node, Text, Value};
use crate::text::{Keywords, closest, excerpt, normalise, suggestion};

/// The keys for which the schema offers no `null`.
const REQUIRED: [&str; 3] = ["title", "steps", "text"];
const TURN_IT: &str =
    "write it at the end of the text, as in `XXX turned all` or `_@p _ -> H H turned quarters`";

/// What may change each text as it is read, as `vary` does.
pub trait Filler {
    fn fill(&mut self, text: &str, key: &str, is_prose: bool, span: &Span) -> String;
}

pub struct Reader<'a> {
    proofreader: Proofreader<'a>,
    filler: Option<&'a mut dyn Filler>,
    pub diagnostics: Vec<Diagnostic>,
    /// Every text for the student that it has read.
    pub texts: Vec<At<Prose>>,
}

/// A value, and where it stands.
pub struct At<T> {
    pub value: T,
    pub span: Span,
}

/// Text for the student.
#[derive(Clone)]
pub struct Prose(pub String, Places);
/// Text in some notation, exactly as it is written.
pub struct Notation(pub String, Places);
/// One of a fixed set of words, in any letter case.
pub struct Keyword<T>(pub T);
/// A list. A single item needs no brackets.
pub struct List<T>(pub Vec<At<T>>);
/// Names of the author's choosing, each with its value, in the order of the file.
pub struct Pairs<T, Name = Notation>(pub Vec<(At<Name>, At<T>)>);
/// One list, or several under names of their own.
pub enum ListOrLists<T> {
    One(List<T>),
    Named(Pairs<List<T>>),
}
/// Answers, and the replies to them.
pub struct Replies(pub Vec<(At<Notation>, At<Prose>)>);

pub trait Read: Sized {
    const IS_PROSE: bool = false;

    /// `None` comes with a diagnostic. `key` names the value in it.
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self>;
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            proofreader: Proofreader { source },
            filler: None,
            diagnostics: Vec::new(),
            texts: Vec::new(),
        }
    }

    pub fn filling(source: &'a str, filler: &'a mut dyn Filler) -> Self {
        Self { filler: Some(filler), ..Self::new(source) }
    }

    fn filled(&mut self, text: String, key: &str, is_prose: bool, node: &Node) -> String {
        match &mut self.filler {
            Some(filler) => filler.fill(&text, key, is_prose, &node.span),
            None => text,
        }
    }

    fn fail<T>(&mut self, node: &Node, cause: String, fix: impl Into<String>) -> Option<T> {
        self.diagnostics.push(Diagnostic::error(&node.span, cause, fix));
        None
    }

    fn text<'n>(&mut self, node: &'n Node, key: &str) -> Option<&'n Text> {
        let found = match &node.value {
            Value::Text(text) => {
                let mut faults = self.proofreader.escapes(text, &node.span);
                let control = text.content.chars().find(|&c| traps::is_control(c));
                if !faults.iter().any(|fault| fault.severity == Severity::Error) {
                    faults.extend(control.map(|c| traps::control_character(&node.span, c)));
                }
                self.diagnostics.extend(faults);
                return control.is_none().then_some(text);
            }
            Value::List(_) => "a list, because of a `[` or `- `",
            Value::Map(_) => "keys, because of a `{` or `: `",
        };
        self.fail(
            node,
            format!("`{key}` takes text here, but YAML reads this as {found}"),
            QUOTE_IT,
        )
    }

    fn word(&mut self, node: &Node, key: &str) -> Option<String> {
        self.text(node, key).map(|text| normalise(&text.content))
    }

    fn places(&self, read: &str, text: &Text, span: &Span) -> Places {
        Places::new(read, self.proofreader.source, span, text.style)
    }

    /// Whether a key counts as not given. An empty `say`, or a null one that is all of its step,
    /// is rather a slip: it is read as text, and gets a warning.
    pub fn is_left_out(&mut self, key: &str, value: &Node, is_prose: bool, is_alone: bool) -> bool {
        let Value::Text(text @ Text { is_null: true, content, .. }) = &value.value else {
            return false;
        };
        if REQUIRED.contains(&key) || (key == "say" && (is_alone || content.is_empty())) {
            return false;
        }
        if is_prose && content.is_empty() {
            self.diagnostics.extend(self.proofreader.comment(&value.span));
        } else {
            self.diagnostics.extend(self.proofreader.cut_at_hole(text, &value.span, key));
        }
        true
    }

    /// The values of a map, under the `known` keys that they stand under or are meant to.
    pub fn entries<'n>(
        &mut self,
        node: &'n Node,
        what: &str,
        known: &[&'static str],
    ) -> Option<Vec<(&'static str, &'n Node)>> {
        let Value::Map(entries) = &node.value else {
            let fix = format!(
                "start it with a key, a plain colon and a space, as in `{}: ...`",
                known[0]
            );
            return self.fail(node, format!("{what} is made of keys"), fix);
        };
        let mut found: Vec<(&str, &Node)> = Vec::new();
        for (key, value) in entries {
            let Some(written) = self.word(key, "a key") else { continue };
            let exact = known.iter().copied().find(|&known| known == written);
            let meant = exact.or_else(|| closest(&written, known.iter().copied()));
            let is_repeat = found.iter().any(|&(earlier, _)| Some(earlier) == meant);
            if meant != Some(&written) {
                let fix = match &value.value {
                    Value::Text(text) if text.content.is_empty() && meant.is_none() => {
                        "inside braces, put text that has a comma in double quotes".to_owned()
                    }
                    _ if written == "<<" => {
                        "write the keys out, as merging is not supported".to_owned()
                    }
                    _ => suggestion(&written, known),
                };
                self.fail::<()>(key, format!("{what} has no key `{}`", excerpt(&written)), fix);
            } else if is_repeat {
                let fix = "keep one; if a new step starts here, put `- ` before it";
                self.fail::<()>(key, format!("`{written}` is given twice in {what}"), fix);
            }
            found.extend(meant.filter(|_| !is_repeat).map(|meant| (meant, value)));
        }
        Some(found)
    }
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Read> Read for At<T> {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        Some(Self { value: T::read(node, key, reader)?, span: node.span.clone() })
    }
}

/// Text in which a fault can be pointed at.
pub trait Placed {
    fn places(&self) -> &Places;
}

impl Placed for Prose {
    fn places(&self) -> &Places {
        &self.1
    }
}

impl Placed for Notation {
    fn places(&self) -> &Places {
        &self.1
    }
}

impl<T: Placed> At<T> {
    /// Where these bytes of the text stand in the file, however it is quoted or folded there.
    pub fn span_of(&self, part: Range<usize>) -> Span {
        self.places().of(part).unwrap_or(self.span.end..self.span.end)
    }
}

impl Read for Prose {
    const IS_PROSE: bool = true;

    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        let text = reader.text(node, key)?;
        let prose = paragraphs(text);
        let warning = reader.proofreader.warning(text, &node.span).or_else(|| {
            let (cause, fix) = if prose.is_empty() {
                let fix = "write some text, in double quotes if it starts with `#`, `!` or `&`";
                (format!("this text under `{key}` is empty"), fix)
            } else if text.is_null {
                let fix = "write some text, or put this in double quotes if you mean it";
                (format!("`{key}` needs text here, so students will see `{prose}`"), fix)
            } else {
                return None;
            };
            Some(Diagnostic::warning(&node.span, cause, fix))
        });
        reader.diagnostics.extend(warning);
        let prose = reader.filled(prose, key, true, node);
        let places = reader.places(&prose, text, &node.span);
        let read = Self(prose, places);
        reader.texts.push(At { value: read.clone(), span: node.span.clone() });
        Some(read)
    }
}

fn has_key(node: &Node, key: &str) -> bool {
    let Value::Map(entries) = &node.value else { return false };
    entries.iter().any(|(name, _)| matches!(&name.value, Value::Text(text) if text.content == key))
}

impl Read for Notation {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        if has_key(node, "turned") {
            return reader.fail(node, "`turned` is no key of one rule or win".to_owned(), TURN_IT);
        }
        let text = reader.text(node, key)?;
        let at_comma = reader.proofreader.cut_at_comma(text, &node.span);
        let at_hole = reader.proofreader.cut_at_hole(text, &node.span, key);
        if let Some(cut_short) = at_comma.or(at_hole) {
            reader.diagnostics.push(cut_short);
            return None;
        }
        let notation = reader.filled(text.content.trim().to_owned(), key, false, node);
        let places = reader.places(&notation, text, &node.span);
        Some(Self(notation, places))
    }
}

impl<T: Keywords> Read for Keyword<T> {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        let word = reader.word(node, key)?.replace([' ', '_'], "-");
        T::from_keyword(&word).map(Self).or_else(|| {
            let cause = match word.as_str() {
                "" => format!("`{key}` is empty"),
                _ => format!("unknown {key} `{}`", excerpt(&word)),
            };
            reader.fail(node, cause, suggestion(&word, &T::keywords()))
        })
    }
}

impl Read for bool {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        match reader.word(node, key)?.as_str() {
            "true" | "yes" | "y" | "on" => Some(true),
            "false" | "no" | "n" | "off" => Some(false),
            _ => reader.fail(
                node,
                format!("`{key}` is true or false"),
                format!("write `{key}: true`"),
            ),
        }
    }
}

impl Read for u64 {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        reader.word(node, key)?.parse().ok().or_else(|| {
            reader.fail(
                node,
                format!("`{key}` is a whole number"),
                format!("write it as in `{key}: 1`"),
            )
        })
    }
}

impl<T: Read> Read for List<T> {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        let items = match &node.value {
            Value::List(items) => &items[..],
            Value::Text(text) if text.content.is_empty() => {
                reader.diagnostics.extend(reader.proofreader.cut_at_hole(text, &node.span, key));
                &[]
            }
            _ => std::slice::from_ref(node),
        };
        if T::IS_PROSE {
            let split = |pair: &[Node]| reader.proofreader.split_sentence(&pair[0], &pair[1]);
            reader.diagnostics.extend(items.windows(2).filter_map(split).take(MAX_ALIKE));
        }
        let read: Vec<At<T>> =
            items.iter().filter_map(|item| At::read(item, key, reader)).collect();
        (!read.is_empty() || items.is_empty()).then_some(Self(read))
    }
}

impl<T: Read, Name: Read> Read for Pairs<T, Name> {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        let Value::Map(entries) = &node.value else {
            let fix = "write each on its own line as `name: …`, indented, with no `- ` before it";
            return reader.fail(node, format!("`{key}` takes names, each with a colon"), fix);
        };
        let pair = |(name, value): &(Node, Node)| {
            At::read(name, key, reader).zip(At::read(value, key, reader))
        };
        Vec::from_iter(entries.iter().map(pair)).into_iter().collect::<Option<_>>().map(Self)
    }
}

impl<T: Read> Read for ListOrLists<T> {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        match node.value {
            Value::Map(_) if !has_key(node, "turned") => {
                Pairs::read(node, key, reader).map(Self::Named)
            }
            _ => List::read(node, key, reader).map(Self::One),
        }
    }
}

impl Read for Replies {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        let Value::Map(entries) = &node.value else {
            let fix = "write each on its own line as `answer: reply`, with no `- ` before it";
            return reader.fail(node, format!("`{key}` pairs wrong answers with replies"), fix);
        };
        let pair = |(answer, reply): &(Node, Node)| {
            At::read(answer, key, reader).zip(At::read(reply, key, reader))
        };
        Some(Self(entries.iter().filter_map(pair).collect()))
    }
}

/// The word under an optional key.
pub fn keyword<T: Copy>(field: &Option<At<Keyword<T>>>) -> Option<T> {
    field.as_ref().map(|word| word.0)
}

/// Where an optional key's value stands.
pub fn span_of<T>(field: &Option<At<T>>) -> Option<&Span> {
    field.as_ref().map(|value| &value.span)
}

/// The items under an optional key.
pub fn items<T>(field: &Option<At<List<T>>>) -> &[At<T>] {
    field.as_ref().map_or(&[], |list| &list.0)
}

/// Defines a map of a lesson file once, for both the reader and the schema. After `and`, it may
/// name a field for further keys, and list them.
macro_rules! record {
    (
        $(#[$doc:meta])* $name:ident, $what:literal { $($(#[$meta:meta])* $key:ident: $type:ty,)* }
        $(and $others:ident: $other_keys:expr)?
    ) => {
        $(#[$doc])*
        #[derive(Default, schemars::JsonSchema)]
        #[schemars(deny_unknown_fields)]
        pub struct $name {
            $($(#[$meta])* pub $key: Option<$crate::yaml::At<$type>>,)*
            $(#[schemars(skip)] pub $others: $crate::yaml::Given,)?
            /// Keys that are there, but could not be read.
            #[schemars(skip)]
            pub damaged: Vec<&'static str>,
        }

        impl $crate::yaml::Read for $name {
            fn read(
                node: &$crate::yaml::Node,
                _: &str,
                reader: &mut $crate::yaml::Reader,
            ) -> Option<Self> {
                let key_of = |field: &'static str| field.strip_prefix("r#").unwrap_or(field);
                let known = [$(key_of(stringify!($key))),*].into_iter();
                $(let $others = $other_keys;
                let known = known.chain($others.iter().map(|key| key.name));)?
                let mut record = Self::default();
                let entries = reader.entries(node, $what, &Vec::from_iter(known))?;
                for &(key, value) in &entries {
                    $(let is_prose = <$type as $crate::yaml::Read>::IS_PROSE;
                    if key == key_of(stringify!($key))
                        && !reader.is_left_out(key, value, is_prose, entries.len() == 1)
                    {
                        record.$key = $crate::yaml::Read::read(value, key, reader);
                        record.damaged.extend(record.$key.is_none().then_some(key));
                    })*
                }
                $(record.damaged.extend(record.$others.read(&$others, &entries, reader));)?
                Some(record)
            }
        }
    };
}

pub(crate) use record;
