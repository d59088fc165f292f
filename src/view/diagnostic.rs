//! Faults in a lesson file, shown as rustc shows its own.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Snippet};
use serde::Serialize;

use super::escape::printable;
use super::terminal::Renderer;
use crate::lesson::{Diagnostic, Severity};
use crate::page::Ink;

/// Characters of a long line that are shown on each side of a fault.
const CONTEXT: usize = 160;

#[derive(Serialize)]
pub struct Located {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub severity: Severity,
    /// The cause and the fix together.
    pub message: String,
    pub cause: String,
    pub fix: String,
    /// The start of the line, and the fault's bytes in it. `None` for a fault of the whole file.
    #[serde(skip)]
    excerpt: Option<(String, Range<usize>)>,
}

impl Located {
    pub fn all(file: &str, source: &str, diagnostics: &[Diagnostic]) -> Vec<Self> {
        let line_starts: Vec<usize> =
            std::iter::once(0).chain(source.match_indices('\n').map(|(at, _)| at + 1)).collect();
        // The last fault's place and column, so that a long line is counted only once.
        let mut counted_to = 0;
        let mut column = 1;
        let mut located = Vec::new();
        for Diagnostic { span, severity, cause, fix } in diagnostics {
            let start = Self::start(source, span);
            let line = line_starts.partition_point(|&at| at <= start);
            let line_start = line_starts[line - 1];
            if !(line_start..=start).contains(&counted_to) {
                counted_to = line_start;
                column = 1;
            }
            column += source[counted_to..start].chars().count();
            counted_to = start;
            let excerpt = (!source.trim().is_empty())
                .then(|| excerpt(&source[line_start..start], &source[start..], span.len()));
            located.push(Self {
                line,
                column,
                excerpt,
                ..Self::of_file(file, *severity, cause, fix)
            });
        }
        located
    }

    /// A fault at the very end belongs to the last line that has text.
    pub fn start(source: &str, span: &Range<usize>) -> usize {
        span.start.min(source.trim_end().len())
    }

    pub fn of_file(file: &str, severity: Severity, cause: &str, fix: &str) -> Self {
        Self {
            file: file.to_owned(),
            line: 1,
            column: 1,
            severity,
            message: format!("{cause}: {fix}").trim_end_matches(": ").to_owned(),
            cause: cause.to_owned(),
            fix: fix.to_owned(),
            excerpt: None,
        }
    }
}

/// The line around a fault that is `length` bytes long, and where the fault stands in it.
fn excerpt(before: &str, from_fault: &str, length: usize) -> (String, Range<usize>) {
    let lead =
        printable(&before[before.floor_char_boundary(before.len().saturating_sub(CONTEXT))..]);
    let rest = from_fault[..from_fault.ceil_char_boundary(CONTEXT)].lines().next().unwrap_or("");
    let (marked, after) = rest.split_at(rest.floor_char_boundary(length));
    let marked = printable(marked);
    let span = lead.len()..lead.len() + marked.len();
    (lead + &marked + &printable(after), span)
}

impl Renderer {
    pub fn diagnostic(&self, fault: &Located) -> String {
        let level = match fault.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let [file, cause, fix] =
            [&fault.file, &fault.cause, &fault.fix].map(|text| self.paint(text, Ink::Plain));
        let title = level.primary_title(cause);
        let place = match &fault.excerpt {
            Some((line, span)) => title.element(
                Snippet::source(line)
                    .path(file)
                    .line_start(fault.line)
                    .annotation(AnnotationKind::Primary.span(span.clone())),
            ),
            None => title.element(annotate_snippets::Origin::path(file).line(1).char_column(1)),
        };
        let renderer = if self.color {
            annotate_snippets::Renderer::styled()
        } else {
            annotate_snippets::Renderer::plain()
        };
        let help = (!fix.is_empty()).then(|| Level::HELP.message(fix));
        renderer.term_width(self.columns.max(60)).render(&[place.elements(help)]) + "\n"
    }
}
