//! Text with its inks. What goes into a sentence stays text, whatever signs it holds.

use std::fmt;
use std::sync::Arc;

use super::maths::MathNode;
use crate::text::capitalised;
use crate::theory::Fraction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Plain,
    Dim,
    Bold,
    Italic,
    BoldItalic,
    Code,
    Red,
    Blue,
    Reversed,
    Good,
    Bad,
    Warning,
    /// A bar that only repeats the words beside it, so that a screen reader leaves it out.
    Meter {
        is_full: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub ink: Ink,
    /// What the text stands in for, where that cannot be shown.
    pub inset: Option<Arc<Inset>>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Inset {
    Formula(MathNode),
    Link {
        words: Styled,
        address: String,
    },
    /// Its path, from the lesson's folder.
    Picture(String),
}

impl Span {
    pub fn inset(text: impl ToString, inset: Inset) -> Self {
        Self { inset: Some(Arc::new(inset)), ..plain(text) }
    }

    /// As it looks inside text of that ink.
    pub fn within(&self, outer: Ink) -> Self {
        let ink = match (self.ink, outer) {
            (Ink::Plain, _) => outer,
            (Ink::Italic, Ink::Bold) | (Ink::Bold, Ink::Italic) => Ink::BoldItalic,
            (own, _) => own,
        };
        Self { ink, ..self.clone() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Styled(Vec<Span>);

/// Like `format!`, for a sentence with `**bold**` and `` `code` `` in it. It lists its values:
/// `say!("{mover} wins by **{win}**.", mover, win = wins[0])`.
macro_rules! say {
    ($template:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let values = [$((stringify!($name), $crate::page::say!(@ $name $($value)?))),*];
        $crate::page::Styled::filled($template, &values)
    }};
    (@ $name:ident) => { $crate::page::ToStyled::to_styled(&$name) };
    (@ $name:ident $value:expr) => { $crate::page::ToStyled::to_styled(&$value) };
}

pub(crate) use say;

pub trait ToStyled {
    fn to_styled(&self) -> Styled;
}

pub fn cell(text: impl ToString, ink: Ink) -> Span {
    Span { text: text.to_string(), ink, inset: None }
}

pub fn plain(text: impl ToString) -> Span {
    cell(text, Ink::Plain)
}

pub fn dim(text: impl ToString) -> Span {
    cell(text, Ink::Dim)
}

/// The sentences that are not empty, as one paragraph.
pub fn sentences(parts: impl IntoIterator<Item = Styled>) -> Styled {
    let mut all = Styled::default();
    for part in parts.into_iter().filter(|part| !part.is_empty()) {
        let space = if all.is_empty() { "" } else { " " };
        all.push(plain(space));
        all.append(part);
    }
    all
}

impl Styled {
    /// What `say!` calls. A value without an ink of its own takes that of its place.
    pub fn filled(template: &str, values: &[(&str, Self)]) -> Self {
        let mut all = Self::default();
        for (mut rest, ink) in stretches(template) {
            while let Some((before, opened)) = rest.split_once('{')
                && let Some((name, after)) = opened.split_once('}')
            {
                let value = values.iter().find(|(known, _)| *known == name);
                debug_assert!(value.is_some(), "`{template}` is not given its `{name}`");
                all.push(cell(before, ink));
                for span in value.iter().flat_map(|(_, value)| &value.0) {
                    all.push(span.within(ink));
                }
                rest = after;
            }
            all.push(cell(rest, ink));
        }
        all
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn capitalised(mut self) -> Self {
        if let Some(first) = self.0.first_mut().filter(|first| first.inset.is_none()) {
            first.text = capitalised(&first.text);
        }
        self
    }

    /// With each link as its words and its address, for where none can be followed.
    pub fn with_addresses(&self) -> Self {
        let mut all = Self::default();
        for span in &self.0 {
            if let Some(Inset::Link { words, address }) = span.inset.as_deref() {
                all.append(words.0.iter().map(|word| word.within(span.ink)).collect());
                all.push(plain(if span.text == *address {
                    String::new()
                } else {
                    format!(" ({address})")
                }));
            } else {
                all.push(span.clone());
            }
        }
        all
    }

    pub(super) fn append(&mut self, more: Self) {
        for span in more.0 {
            self.push(span);
        }
    }

    pub(super) fn push(&mut self, span: Span) {
        match self.0.last_mut() {
            _ if span.inset.is_some() => self.0.push(span),
            _ if span.text.is_empty() => {}
            Some(last) if last.ink == span.ink && last.inset.is_none() => last.text += &span.text,
            _ => self.0.push(span),
        }
    }
}

impl FromIterator<Span> for Styled {
    fn from_iter<Spans: IntoIterator<Item = Span>>(spans: Spans) -> Self {
        let mut all = Self::default();
        for span in spans {
            all.push(span);
        }
        all
    }
}

impl From<Span> for Styled {
    fn from(span: Span) -> Self {
        [span].into_iter().collect()
    }
}

impl From<String> for Styled {
    fn from(text: String) -> Self {
        plain(text).into()
    }
}

impl fmt::Display for Styled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

impl ToStyled for Styled {
    fn to_styled(&self) -> Styled {
        self.clone()
    }
}

impl<T: ToStyled + ?Sized> ToStyled for &T {
    fn to_styled(&self) -> Styled {
        (**self).to_styled()
    }
}

macro_rules! plain_as_printed {
    ($($type:ty),*) => {$(
        impl ToStyled for $type {
            fn to_styled(&self) -> Styled {
                plain(self).into()
            }
        }
    )*};
}

plain_as_printed!(str, String, u64, usize, Fraction);

/// The plain, bold and code stretches of one of the tutor's own templates.
fn stretches(template: &str) -> impl Iterator<Item = (&str, Ink)> {
    let by_weight = template.split("**").zip([Ink::Plain, Ink::Bold].into_iter().cycle());
    by_weight.flat_map(|(text, ink)| text.split('`').zip([ink, Ink::Code].into_iter().cycle()))
}
