//! The formulas, links and pictures of a lesson's texts, at their places in the file.

use std::collections::HashMap;

use crate::page::{Finding, FindingKind, findings};
use crate::yaml::{At, Diagnostic, Prose};

/// The most faults that are reported in one text.
const MAX_FAULTS: usize = 10;

/// Returns the paths of the pictures, which only a host can look for. A formula or link that cannot
/// be read is shown as text, so it stops no lesson.
pub fn check_markdown(texts: &[At<Prose>], diagnostics: &mut Vec<Diagnostic>) -> Vec<At<String>> {
    let mut pictures = Vec::new();
    for text in texts {
        let mut faults = Vec::new();
        // Where to look next, for what is written more than once.
        let mut searched: HashMap<(String, bool), usize> = HashMap::new();
        for Finding { written, kind } in findings(&text.0) {
            let first_line = written.lines().next().unwrap_or_default();
            let is_picture = matches!(kind, FindingKind::Picture(_));
            let from = searched.entry((first_line.to_owned(), is_picture)).or_default();
            let start = text.0[*from..].find(first_line).map(|at| *from + at);
            let part = start.map_or(0..text.0.len(), |start| start..start + first_line.len());
            *from = part.end;
            let span = text.span_of(part);
            match kind {
                FindingKind::Picture(path) => pictures.push(At { value: path, span }),
                FindingKind::Fault { cause, fix } => {
                    faults.push(Diagnostic::warning(&span, cause, fix))
                }
            }
        }
        diagnostics.extend(faults.into_iter().take(MAX_FAULTS));
    }
    pictures
}
