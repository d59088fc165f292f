//! Prose that is valid YAML, and still not what its author meant.

use std::collections::HashSet;

use super::diagnostic::{Diagnostic, Span};
use super::traps::QUOTE_IT;
use crate::games::notation::excerpt;

/// How much of the file around a text is looked at.
const NEARBY: usize = 400;
const STEP_KEYS: [&str; 5] = ["ask: ", "position: ", "show: ", "claim: ", "practice: "];

/// Compares the text that YAML gives with the way that it is written.
pub struct Proofreader<'a> {
    source: &'a str,
    /// The names after a `*`, which tell a real anchor from a word that starts with `&`.
    aliases: HashSet<&'a str>,
}

impl<'a> Proofreader<'a> {
    pub fn new(source: &'a str) -> Self {
        let words = source.split([' ', '\n', ',', '[', ']', '{', '}']);
        Self { source, aliases: words.filter_map(|word| word.strip_prefix('*')).collect() }
    }

    /// After `|` a line break is just the end of a line. Anywhere else, YAML has joined the lines
    /// already, and a break that is left stands for a blank line.
    pub fn paragraphs(&self, text: &str, span: &Span) -> String {
        let is_folded = !self.is_literal(span) && !text.contains("```");
        if is_folded { text.replace('\n', "\n\n") } else { text.to_owned() }
    }

    pub fn warning(&self, text: &str, span: &Span) -> Option<Diagnostic> {
        if self.is_literal(span) {
            return self.swallowed_key(span);
        }
        let lost = self.comment(span).or_else(|| self.label(span));
        lost.or_else(|| self.escape(text, span)).or_else(|| self.folded_list(span))
    }

    fn before(&self, span: &Span) -> &'a str {
        &self.source[self.source.floor_char_boundary(span.start.saturating_sub(NEARBY))..span.start]
    }

    fn after(&self, at: usize) -> &'a str {
        &self.source[at..self.source.floor_char_boundary(at + NEARBY)]
    }

    fn warn(&self, part: &str, cause: String, fix: &str) -> Diagnostic {
        let start = part.as_ptr().addr() - self.source.as_ptr().addr();
        Diagnostic::warning(&(start..start + part.len()), cause, fix)
    }

    fn is_literal(&self, span: &Span) -> bool {
        let header = self.before(span).trim_end().lines().next_back().unwrap_or("");
        let header = header.split(" #").next().unwrap_or(header);
        header.trim_end_matches(|c: char| c.is_ascii_digit() || "+- ".contains(c)).ends_with('|')
    }

    fn comment(&self, span: &Span) -> Option<Diagnostic> {
        let rest = self.after(span.end);
        let comment = rest.trim_start().lines().next()?;
        let is_same_line = rest.trim_start_matches([' ', '\t']).starts_with('#');
        let is_number = comment.strip_prefix('#')?.starts_with(|c: char| c.is_ascii_digit());
        (rest.starts_with(char::is_whitespace) && (is_same_line || is_number) && !span.is_empty())
            .then(|| {
                self.warn(
                    comment,
                    format!("YAML takes `{}` for a comment, and drops it", excerpt(comment)),
                    QUOTE_IT,
                )
            })
    }

    fn label(&self, span: &Span) -> Option<Diagnostic> {
        let word = self
            .before(span)
            .strip_suffix(' ')?
            .trim_end_matches(' ')
            .rsplit([' ', '\n', '['])
            .next()?;
        let is_anchor = word.strip_prefix('&').is_some_and(|name| !self.aliases.contains(name));
        (is_anchor || (word.starts_with('!') && word != "!!str")).then(|| {
            self.warn(
                word,
                format!("YAML takes `{}` for a label, and drops it", excerpt(word)),
                QUOTE_IT,
            )
        })
    }

    /// In double quotes, `\times` is a tab and "imes".
    fn escape(&self, text: &str, span: &Span) -> Option<Diagnostic> {
        let line = self.after(span.start).lines().next().filter(|_| text.contains(['\n', '\t']))?;
        let is_word = |&at: &usize| {
            let word = line[at + 1..].strip_prefix(['n', 't']);
            word.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()))
        };
        let at = line
            .match_indices('\\')
            .map(|(at, _)| at)
            .find(is_word)
            .filter(|_| !text.contains('\\'))?;
        let cause =
            format!("inside double quotes, YAML turns `{}` into white space", &line[at..at + 2]);
        Some(self.warn(
            &line[at..at + 2],
            cause,
            "write the backslash twice, or put the text after `|`",
        ))
    }

    fn folded_list(&self, span: &Span) -> Option<Diagnostic> {
        let lines: Vec<&str> = self.source[span.clone()].lines().map(str::trim).collect();
        let pair =
            lines.windows(2).find(|pair| !pair[0].is_empty() && pair[1].starts_with("- "))?;
        let cause = "YAML joins this list item to the line above it".to_owned();
        Some(self.warn(pair[1], cause, "write `|` before the text, and not `>`"))
    }

    fn swallowed_key(&self, span: &Span) -> Option<Diagnostic> {
        let written = self.source[span.clone()].split("```").next()?;
        let line = written
            .lines()
            .map(str::trim)
            .find(|line| STEP_KEYS.iter().any(|key| line.starts_with(key)))?;
        let cause =
            "this looks like a key, but it is indented as a part of the text above".to_owned();
        Some(self.warn(line, cause, "line it up with the other keys of its step"))
    }
}
