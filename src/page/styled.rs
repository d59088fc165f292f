//! Text with its inks. What goes into a sentence stays text, whatever signs it holds.

use std::fmt;

use crate::text::capitalised;
use crate::theory::Fraction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Plain,
    Dim,
    Bold,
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
    Span { text: text.to_string(), ink }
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
        for span in part.0 {
            all.push(span);
        }
    }
    all
}

impl Styled {
    /// A line of markup.
    pub fn marked(text: &str) -> Self {
        stretches(text).into_iter().map(|(text, ink)| cell(text, ink)).collect()
    }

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
                    all.push(cell(&span.text, if span.ink == Ink::Plain { ink } else { span.ink }));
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
        if let Some(first) = self.0.first_mut() {
            first.text = capitalised(&first.text);
        }
        self
    }

    fn push(&mut self, span: Span) {
        match self.0.last_mut() {
            _ if span.text.is_empty() => {}
            Some(last) if last.ink == span.ink => last.text += &span.text,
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

/// The plain, bold and code stretches of a line. A mark that is never closed is literal.
fn stretches(text: &str) -> Vec<(&str, Ink)> {
    let mut spans = Vec::new();
    let mut done = 0;
    let mut at = 0;
    while let Some(start) = text[at..].find(['*', '`']).map(|found| at + found) {
        let (mark, ink) =
            if text[start..].starts_with('`') { ("`", Ink::Code) } else { ("**", Ink::Bold) };
        at = start + 1;
        // `2**3` and `2 ** 3` are powers.
        let is_power = ink == Ink::Bold
            && (text[..start].ends_with(|c: char| c.is_ascii_alphanumeric())
                || text[start..].starts_with("** "));
        if !is_power
            && let Some(rest) = text[start..].strip_prefix(mark)
            && let Some((inside, _)) = rest.split_once(mark)
        {
            spans.extend([(&text[done..start], Ink::Plain), (inside, ink)]);
            done = start + inside.len() + 2 * mark.len();
            at = done;
        }
    }
    spans.push((&text[done..], Ink::Plain));
    spans
}
