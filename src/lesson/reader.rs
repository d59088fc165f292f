//! Reading the YAML tree into the types of a lesson file, going on after every fault.

use std::ops::Deref;
use std::str::FromStr;

use strum::VariantNames;

use super::diagnostic::{Diagnostic, Span};
use super::prose::Proofreader;
use super::traps::{self, QUOTE_IT};
use super::yaml::{Node, Value};
use crate::games::notation::{closest, excerpt, normalise, suggestion};

pub struct Reader<'a> {
    proofreader: Proofreader<'a>,
    pub diagnostics: Vec<Diagnostic>,
}

/// A value, and where it stands.
pub struct At<T> {
    pub value: T,
    pub span: Span,
}

/// Text for the student.
pub struct Prose(pub String);
/// Text in some notation, exactly as it is written.
pub struct Notation(pub String);
/// One of a fixed set of words, in any letter case.
pub struct Keyword<T>(pub T);
/// A list. A single item needs no brackets.
pub struct List<T>(pub Vec<At<T>>);
/// Answers, and the replies to them.
pub struct Replies(pub Vec<(At<Notation>, At<Prose>)>);

pub trait Read: Sized {
    /// `None` comes with a diagnostic. `key` names the value in it.
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self>;
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { proofreader: Proofreader::new(source), diagnostics: Vec::new() }
    }

    fn fail<T>(&mut self, node: &Node, cause: String, fix: impl Into<String>) -> Option<T> {
        self.diagnostics.push(Diagnostic::error(&node.span, cause, fix));
        None
    }

    fn text<'n>(&mut self, node: &'n Node, key: &str) -> Option<&'n str> {
        let found = match &node.value {
            Value::Text(text) => {
                let control = text.chars().find(|&c| traps::is_control(c));
                self.diagnostics.extend(control.map(|c| traps::control_character(&node.span, c)));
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
            let Some(written) = self.text(key, "a key").map(normalise) else { continue };
            let meant = closest(&written, known.iter().copied());
            let is_repeat = found.iter().any(|&(earlier, _)| Some(earlier) == meant);
            if meant != Some(&written) {
                let fix = match &value.value {
                    Value::Text(text) if text.is_empty() && meant.is_none() => {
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

impl Read for Prose {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        let text = reader.text(node, key)?.trim_end();
        let warning = reader.proofreader.warning(text, &node.span).or_else(|| {
            let fix = "write some text, in double quotes if it starts with `#`, `!` or `&`";
            text.is_empty().then(|| {
                Diagnostic::warning(&node.span, format!("this text under `{key}` is empty"), fix)
            })
        });
        reader.diagnostics.extend(warning);
        Some(Self(reader.proofreader.paragraphs(text, &node.span)))
    }
}

impl Read for Notation {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        reader.text(node, key).map(|text| Self(text.trim().to_owned()))
    }
}

impl<T: FromStr + VariantNames> Read for Keyword<T> {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        let word = normalise(reader.text(node, key)?).replace([' ', '_'], "-");
        word.parse().map(Self).ok().or_else(|| {
            let cause = match word.as_str() {
                "" => format!("`{key}` is empty"),
                _ => format!("unknown {key} `{}`", excerpt(&word)),
            };
            reader.fail(node, cause, suggestion(&word, T::VARIANTS))
        })
    }
}

impl Read for bool {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        match normalise(reader.text(node, key)?).as_str() {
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
        normalise(reader.text(node, key)?).parse().ok().or_else(|| {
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
            Value::Text(text) if text.is_empty() => &[],
            _ => std::slice::from_ref(node),
        };
        let read: Vec<At<T>> = items.iter().filter_map(|it| At::read(it, key, reader)).collect();
        (!read.is_empty() || items.is_empty()).then_some(Self(read))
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

/// Defines a map of a lesson file once, for both the reader and the schema.
macro_rules! record {
    ($(#[$doc:meta])* $name:ident, $what:literal { $($(#[$meta:meta])* $key:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Default, JsonSchema)]
        #[schemars(deny_unknown_fields)]
        pub struct $name {
            $($(#[$meta])* pub $key: Option<At<$type>>,)*
            /// Keys that are there, but could not be read.
            #[schemars(skip)]
            pub damaged: Vec<&'static str>,
        }

        impl Read for $name {
            fn read(node: &Node, _: &str, reader: &mut Reader) -> Option<Self> {
                let known = [$(stringify!($key).trim_start_matches("r#")),*];
                let mut record = Self::default();
                for (key, value) in reader.entries(node, $what, &known)? {
                    $(if key == stringify!($key).trim_start_matches("r#") {
                        record.$key = At::read(value, key, reader);
                        record.damaged.extend(record.$key.is_none().then_some(key));
                    })*
                }
                Some(record)
            }
        }
    };
}

pub(super) use record;
