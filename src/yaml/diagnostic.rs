//! A fault in a lesson file, with its place, cause and fix.

use std::ops::Range;

/// Bytes of the decoded file.
pub type Span = Range<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub span: Span,
    pub cause: String,
    /// Empty where the cause says it all.
    pub fix: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The lesson does not run.
    Error,
    Warning,
}

impl Diagnostic {
    pub fn error(span: &Span, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Error, span: span.clone(), cause: cause.into(), fix: fix.into() }
    }

    pub fn warning(span: &Span, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, cause, fix) }
    }

    /// An error from a message of the form "cause: fix".
    pub fn explained(span: &Span, message: &str) -> Self {
        let (cause, fix) = message.split_once(": ").unwrap_or((message, ""));
        Self::error(span, cause, fix)
    }
}

pub fn has_error(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
}

/// In the order of the file, and each once.
pub fn put_in_order(diagnostics: &mut Vec<Diagnostic>) {
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    diagnostics.dedup();
}
