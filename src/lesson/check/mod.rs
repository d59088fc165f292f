//! Proving a lesson right. Every check runs, whatever the others have found.

mod claim;
mod identity;
mod mistakes;
mod placeholder;
mod question;
mod step;

use std::collections::HashMap;

use super::diagnostic::{Diagnostic, Severity, Span};
use super::file::{LessonFile, items, keyword};
use super::reader::{At, Prose, Read, Reader};
use super::yaml::{self, Node, Value};
use super::{FORMAT, Lesson, MAX_BYTES, decode, traps};
use crate::games::notation::{normalise, one_line};
use crate::games::{Position, PositionError, Solver};

pub struct Checked {
    /// The decoded file, into which the diagnostics point.
    pub source: String,
    /// In the order of the file.
    pub diagnostics: Vec<Diagnostic>,
    /// `None` if there is an error.
    pub lesson: Option<Lesson>,
}

struct Checker<'a> {
    source: &'a str,
    solver: &'a mut Solver,
    diagnostics: Vec<Diagnostic>,
    standing: Standing,
    /// How often each question's identity has come up.
    identities: HashMap<String, usize>,
    /// Practice questions so far.
    generated: u64,
}

/// The position that holds at a step.
enum Standing {
    Nothing,
    Known(Position),
    /// It has a fault, which is reported once and not again at each step that uses it.
    Broken,
}

impl Standing {
    fn known(&self) -> Option<&Position> {
        if let Self::Known(position) = self { Some(position) } else { None }
    }
}

/// Checks the bytes of a lesson file. `default_id` comes from its name.
pub fn check(bytes: &[u8], default_id: &str, solver: &mut Solver) -> Checked {
    let refused =
        |source, diagnostic| Checked { source, diagnostics: vec![diagnostic], lesson: None };
    let source = match decode(bytes) {
        Ok(source) if source.len() <= MAX_BYTES => source,
        Err(message) if bytes.len() <= MAX_BYTES => {
            return refused(String::new(), Diagnostic::explained(&(0..0), message));
        }
        _ => return refused(String::new(), traps::too_big()),
    };
    let root = match yaml::parse(&source).and_then(of_known_format) {
        Ok(root) => root,
        Err(diagnostic) => return refused(source, diagnostic),
    };
    let mut reader = Reader::new(&source);
    let file = At::<LessonFile>::read(&root, "", &mut reader);
    if has_error(&reader.diagnostics)
        && let Some(cause_of_all) = traps::invisible_structure(&source)
    {
        return refused(source, cause_of_all);
    }
    let mut checker = Checker {
        source: &source,
        solver,
        diagnostics: reader.diagnostics,
        standing: Standing::Nothing,
        identities: HashMap::new(),
        generated: 0,
    };
    let lesson = file.map(|file| checker.lesson(&file, default_id));
    let mut diagnostics = checker.diagnostics;
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    diagnostics.dedup();
    Checked { lesson: lesson.filter(|_| !has_error(&diagnostics)), diagnostics, source }
}

fn has_error(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
}

/// A newer format may have any keys, so nothing else is said about such a file.
fn of_known_format(root: Node) -> Result<Node, Diagnostic> {
    let text = |node: &Node| {
        if let Value::Text(text) = &node.value { normalise(text) } else { String::new() }
    };
    let entries = if let Value::Map(entries) = &root.value { &entries[..] } else { &[] };
    let format = entries.iter().find(|(key, _)| text(key) == "format");
    match format.map(|(_, value)| (text(value).parse::<u128>(), &value.span)) {
        Some((Ok(newer), span)) if newer > FORMAT.into() => Err(Diagnostic::error(
            span,
            format!("this lesson has format {newer}, which is newer than this nimr reads"),
            format!("install a newer nimr; this one reads format {FORMAT}"),
        )),
        _ => Ok(root),
    }
}

impl Checker<'_> {
    fn lesson(&mut self, file: &At<LessonFile>, default_id: &str) -> Lesson {
        let line = |field: &Option<At<Prose>>| {
            field.as_ref().map(|text| one_line(&text.0)).filter(|line| !line.is_empty())
        };
        if line(&file.title).is_none() && !file.damaged.contains(&"title") {
            self.error(
                &file.span,
                "the lesson has no `title`",
                "add a line such as `title: Two gaps`",
            );
        }
        if items(&file.steps).is_empty() && !file.damaged.contains(&"steps") {
            let fix = "add `steps:`, and under it a line such as `  - say: Welcome.`";
            self.error(&file.span, "the lesson has no `steps`", fix);
        }
        if let Some(At { value: 0, span }) = &file.format {
            self.error(span, "there is no format 0", format!("write `format: {FORMAT}`"));
        }
        let explain = keyword(&file.explain).unwrap_or_default();
        let steps = (1..).zip(items(&file.steps));
        let own_id = file.id.as_ref().map(|id| id.0.as_str()).filter(|id| !id.is_empty());
        Lesson {
            id: own_id.unwrap_or(default_id).to_owned(),
            title: line(&file.title).unwrap_or_default(),
            summary: line(&file.summary),
            author: line(&file.author),
            steps: steps.map(|(number, step)| self.step(number, step, explain)).collect(),
        }
    }

    fn error(&mut self, span: &Span, cause: impl Into<String>, fix: impl Into<String>) {
        self.diagnostics.push(Diagnostic::error(span, cause, fix));
    }

    /// Reports an error, for a check that then has no result.
    fn fail<T>(
        &mut self,
        span: &Span,
        cause: impl Into<String>,
        fix: impl Into<String>,
    ) -> Option<T> {
        self.error(span, cause, fix);
        None
    }

    /// Reports what the games have refused.
    fn accepted<T>(&mut self, span: &Span, result: Result<T, PositionError>) -> Option<T> {
        result.map_err(|error| self.diagnostics.push(Diagnostic::explained(span, &error.0))).ok()
    }

    /// The standing position, which `user` needs.
    fn position(&mut self, span: &Span, user: &str) -> Option<Position> {
        match &self.standing {
            Standing::Known(position) => Some(position.clone()),
            Standing::Broken => None,
            Standing::Nothing => {
                let fix = "add one to this step or an earlier one, as in `position: nim 3 4 5`";
                self.fail(span, format!("{user} needs a position"), fix)
            }
        }
    }
}
