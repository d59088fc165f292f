//! The events inside a line, as styled text. Words come from the source, so `&lt;` and a backslash
//! stay as they are written.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::formulas::formula;
use super::literal::{broken_formula, is_between_prices, is_stressed, near, unguarded};
use super::reader::Reader;
use super::{Finding, FindingKind, is_live};
use crate::page::{Ink, Inset, Span, Styled, cell, plain};
use crate::text::joined;

pub fn is_inline(event: &Event) -> bool {
    match event {
        Event::Start(tag) => {
            matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. })
        }
        Event::End(_) | Event::Rule => false,
        _ => true,
    }
}

impl Reader<'_> {
    pub fn inline(&mut self) -> Styled {
        let mut line = Styled::default();
        while let Some((event, range)) = self.events.next_if(|(event, _)| is_inline(event)) {
            match event {
                Event::Start(tag) => {
                    line.append(self.inside(&tag, |reader| reader.element(&tag, range.clone())));
                }
                Event::Code(_) => line.push(self.code_span(range.clone())),
                Event::InlineMath(_) | Event::DisplayMath(_) => {
                    line.push(self.maths(range.clone()))
                }
                Event::SoftBreak | Event::HardBreak => line.push(self.line_end(range.clone())),
                _ => line.push(self.words(range.clone())),
            }
            self.done = range.end;
        }
        let is_in_link = self.open.contains(&TagEnd::Link) || self.open.contains(&TagEnd::Image);
        if is_in_link { line } else { line.spans().iter().flat_map(with_bare_addresses).collect() }
    }

    /// On one line, without the marks of a quotation round it.
    fn written(&self, range: Range<usize>) -> String {
        let is_quoted = self.open.iter().any(|tag| matches!(tag, TagEnd::BlockQuote(_)));
        let margin: &[char] = if is_quoted { &[' ', '>'] } else { &[' '] };
        let mut lines = self.source[range].split('\n');
        let first = lines.next();
        let later = lines.map(|line| line.trim_start_matches(margin));
        let line = unguarded(&joined(first.into_iter().chain(later), " "));
        if self.open.contains(&TagEnd::TableCell) { line.replace("\\|", "|") } else { line }
    }

    /// The parser leaves out a backslash before any sign. Here only `\$` loses it.
    fn words(&mut self, range: Range<usize>) -> Span {
        let (before, rest) = self.source.split_at(range.start);
        let is_escaped =
            range.start > self.done && before.ends_with('\\') && !rest.starts_with('$');
        let line = near(rest);
        if &self.source[range.clone()] == "![" && line.contains("](") {
            let fix = "if its name has a space, write it as in `![A board](<my board.png>)`";
            self.fault("![", "this picture cannot be read, so it is shown as text", fix);
        }
        for (at, _) in self.source[range.clone()].match_indices('$') {
            let (before, rest) = self.source.split_at(range.start + at);
            if let Some(written) = broken_formula(before, rest) {
                let fix =
                    "close it and each `{` in it, and put no space just inside its dollar signs";
                self.fault(
                    written,
                    "this looks like a formula, but is shown as it is written",
                    fix,
                );
            }
        }
        plain(self.written(range.start - usize::from(is_escaped)..range.end))
    }

    /// Chinese and Japanese are written without spaces, also where a line ends.
    fn line_end(&self, range: Range<usize>) -> Span {
        let is_unspaced = |c: char| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}');
        let is_joined = self.source[..range.start].ends_with(is_unspaced)
            && self.source[range.end..].trim_start_matches([' ', '>']).starts_with(is_unspaced);
        plain(self.source[range].trim().to_owned() + if is_joined { "" } else { " " })
    }

    fn code_span(&self, range: Range<usize>) -> Span {
        let written = self.written(range);
        let code = written.trim_matches('`');
        cell(if code.contains('`') { code.trim() } else { code }, Ink::Code)
    }

    fn maths(&mut self, range: Range<usize>) -> Span {
        let written = self.written(range.clone());
        if is_between_prices(&self.source[..range.start], &self.source[range.end..]) {
            return plain(written);
        }
        formula(&written).unwrap_or_else(|reason| {
            let cause = format!("this formula is shown as it is written: {reason}");
            let fix = "mend its TeX or, if you mean a dollar sign, write `\\$`";
            self.fault(&self.source[range], cause, fix);
            plain(written)
        })
    }

    fn element(&mut self, tag: &Tag, range: Range<usize>) -> Styled {
        match tag {
            _ if self.is_too_deep() => self.written(range).into(),
            Tag::Link { dest_url, .. } => self.link(self.unmasked(dest_url, &range), range),
            Tag::Image { dest_url, .. } => self.picture(self.unmasked(dest_url, &range), range),
            Tag::Strong => self.stressed(range, 2, Ink::Bold),
            _ => self.stressed(range, 1, Ink::Italic),
        }
    }

    fn unmasked(&self, address: &str, element: &Range<usize>) -> String {
        let start = self.masked[element.clone()].rfind(address).map(|at| element.start + at);
        let written = start.and_then(|start| self.source.get(start..start + address.len()));
        written.unwrap_or(address).to_owned()
    }

    fn stressed(&mut self, range: Range<usize>, mark_length: usize, ink: Ink) -> Styled {
        let inside = self.inline();
        let written = &self.source[range.clone()];
        if is_stressed(&self.source[..range.start], written, mark_length) {
            return inside.spans().iter().map(|span| span.within(ink)).collect();
        }
        let mut line = Styled::from(plain(&written[..mark_length]));
        line.append(inside);
        line.push(plain(&written[written.len() - mark_length..]));
        line
    }

    fn link(&mut self, address: String, range: Range<usize>) -> Styled {
        if is_live(&address) {
            let words = self.inline();
            let words = if words.is_empty() { address.clone().into() } else { words };
            return Span::inset(words.to_string(), Inset::Link { words, address }).into();
        }
        // `[0, n](k+1)` is not meant as a link.
        let mut pieces = address.split(['.', ':']).skip(1);
        if pieces.any(|piece| piece.starts_with(|c: char| c.is_alphabetic() || c == '/')) {
            let fix = "start its address with `https://`, `http://` or `mailto:`";
            self.fault(&self.source[range.clone()], "this link is shown as it is written", fix);
        }
        self.written(range).into()
    }

    fn picture(&mut self, path: String, range: Range<usize>) -> Styled {
        let description = self.inline().to_string();
        let written = &self.source[range];
        if description.is_empty() {
            let cause = "this picture has no words for a terminal or a screen reader";
            self.fault(written, cause, "describe it between `![` and `]`");
        }
        let kind = FindingKind::Picture(path.clone());
        self.findings.push(Finding { written: written.to_owned(), kind });
        Span::inset(description, Inset::Picture(path)).into()
    }

    fn fault(&mut self, written: &str, cause: impl Into<String>, fix: &'static str) {
        let kind = FindingKind::Fault { cause: cause.into(), fix };
        self.findings.push(Finding { written: written.to_owned(), kind });
    }
}

/// An address that stands in a sentence is a link too.
fn with_bare_addresses(span: &Span) -> Vec<Span> {
    if span.inset.is_some() || span.ink == Ink::Code || !span.text.contains("://") {
        return vec![span.clone()];
    }
    let mut spans = Vec::new();
    for word in span.text.split_inclusive(|c: char| " \"<>。，）".contains(c)) {
        let start = word.len() - word.trim_start_matches(['(', '“']).len();
        let has_bracket = word[start..].contains('(');
        let is_stop = |c: char| " \"<>。，）”.,;:!?".contains(c) || c == ')' && !has_bracket;
        let address = word[start..].trim_end_matches(is_stop);
        if is_live(address) {
            let link =
                Inset::Link { words: address.to_owned().into(), address: address.to_owned() };
            let after = &word[start + address.len()..];
            spans.extend([
                cell(&word[..start], span.ink),
                Span::inset(address, link),
                cell(after, span.ink),
            ]);
        } else {
            spans.push(cell(word, span.ink));
        }
    }
    spans
}
