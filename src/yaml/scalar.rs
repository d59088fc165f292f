//! How a text is written in the file, and where each of its characters stands.

use std::ops::Range;

use super::diagnostic::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    SingleQuoted,
    DoubleQuoted,
    /// After `|`.
    Literal,
    /// After `>`.
    Folded,
}

/// What stands for each character of the text at `span`: itself, an escape or a doubled quote.
pub fn spellings<'a>(
    source: &'a str,
    span: &Span,
    style: Style,
) -> impl Iterator<Item = (Span, &'a str)> + use<'a> {
    let mut at = span.start;
    let end = span.end;
    std::iter::from_fn(move || {
        let rest = &source[at..end];
        let length = match (style, rest.as_bytes()) {
            (_, []) => return None,
            (Style::DoubleQuoted, [b'\\', b'x', ..]) => 4,
            (Style::DoubleQuoted, [b'\\', b'u', ..]) => 6,
            (Style::DoubleQuoted, [b'\\', b'U', ..]) => 10,
            (Style::DoubleQuoted, [b'\\', ..]) | (Style::SingleQuoted, [b'\'', ..]) => 2,
            _ => 1,
        };
        let spelling = &rest[..rest.ceil_char_boundary(length)];
        at += spelling.len();
        Some((at - spelling.len()..at, spelling))
    })
}

fn spells_white_space(spelling: &str) -> bool {
    match spelling.strip_prefix('\\').unwrap_or(spelling) {
        "t" | "n" | "v" | "f" | "r" | "N" | "_" | "L" | "P" => spelling.starts_with('\\'),
        code if code.starts_with(['x', 'u', 'U']) => {
            let spelled = u32::from_str_radix(&code[1..], 16).ok().and_then(char::from_u32);
            spelled.is_some_and(char::is_whitespace)
        }
        other => other.starts_with(char::is_whitespace),
    }
}

/// Stretches of a text, each with its place in the file.
#[derive(Clone)]
pub struct Places(Vec<(Range<usize>, Span)>);

impl Places {
    /// Folding, indenting and trimming change only white space, so all else pairs off in order.
    pub fn new(text: &str, source: &str, span: &Span, style: Style) -> Self {
        let read = text.match_indices(|c: char| !c.is_whitespace());
        let written =
            spellings(source, span, style).filter(|(_, spelt)| !spells_white_space(spelt));
        let mut stretches: Vec<(Range<usize>, Span)> = Vec::new();
        for ((at, character), (place, _)) in read.zip(written) {
            let end = at + character.len();
            match stretches.last_mut() {
                Some((part, span))
                    if part.len() == span.len()
                        && place.len() == character.len()
                        && place.end - span.end == end - part.end =>
                {
                    part.end = end;
                    span.end = place.end;
                }
                _ => stretches.push((at..end, place)),
            }
        }
        Self(stretches)
    }

    /// `None` if there is only white space from `part` on, or up to it.
    pub fn of(&self, part: Range<usize>) -> Option<Span> {
        let (first, from) =
            self.0.get(self.0.partition_point(|(stretch, _)| stretch.end <= part.start))?;
        let start = from.start + part.start.saturating_sub(first.start);
        if part.is_empty() {
            return Some(start..start);
        }
        let (last, to) =
            self.0[..self.0.partition_point(|(stretch, _)| stretch.start < part.end)].last()?;
        Some(start..start.max(to.end - last.end.saturating_sub(part.end)))
    }
}
