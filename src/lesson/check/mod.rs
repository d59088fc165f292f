//! Holding a lesson against the solver. Every check runs, whatever the others have found.

mod checker;
mod claim;
mod coverage;
mod family;
mod games;
mod identity;
mod mistakes;
mod placeholder;
mod practice;
mod question;
mod step;
mod template;

use std::collections::HashMap;

use checker::{Checker, Held, Standing};
pub use coverage::Coverage;

use super::decode::Decoded;
use super::file::LessonFile;
use super::model::Lesson;
use crate::game::Solver;
use crate::games::Catalogue;
use crate::text::{closest, normalise, one_line};
use crate::yaml::limits::{FORMAT, MAX_BYTES, too_big};
use crate::yaml::{
    self, At, Diagnostic, Node, Prose, Read, Reader, Severity, Value, items, keyword, traps,
};

#[derive(Default)]
pub struct Checked {
    /// The decoded file, into which the diagnostics point.
    pub source: String,
    /// In the order of the file.
    pub diagnostics: Vec<Diagnostic>,
    /// `None` if there is an error.
    pub lesson: Option<Lesson>,
    pub coverage: Coverage,
    pub catalogue: Catalogue,
}

/// Checks the bytes of a lesson file. `default_id` comes from its name.
pub fn check(bytes: &[u8], default_id: &str, solver: &mut Solver) -> Checked {
    decoding(bytes, |source| check_text(source, default_id, solver))
}

pub fn check_text(source: String, default_id: &str, solver: &mut Solver) -> Checked {
    check_keys(source, |_| true, solver, |checker, file| Some(checker.lesson(file, default_id)))
}

/// Checks only the games that the file defines.
pub fn check_games(bytes: &[u8]) -> Checked {
    let is_wanted = |key: &str| closest(key, ["games"]).is_some();
    decoding(bytes, |source| check_keys(source, is_wanted, &mut Solver::default(), |_, _| None))
}

fn refused(source: String, diagnostic: Diagnostic) -> Checked {
    Checked { source, diagnostics: vec![diagnostic], ..Checked::default() }
}

fn decoding(bytes: &[u8], check_text: impl FnOnce(String) -> Checked) -> Checked {
    let (guessed, mut checked) = match Decoded::new(bytes) {
        Ok(file) if file.text.len() <= MAX_BYTES => (file.warning(), check_text(file.text)),
        Err(message) if bytes.len() <= MAX_BYTES => {
            return refused(String::new(), Diagnostic::explained(&(0..0), message));
        }
        _ => return refused(String::new(), too_big(0)),
    };
    checked.diagnostics.extend(guessed);
    checked.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    checked
}

fn check_keys(
    source: String,
    is_wanted: impl Fn(&str) -> bool,
    solver: &mut Solver,
    check_rest: impl FnOnce(&mut Checker, &At<LessonFile>) -> Option<Lesson>,
) -> Checked {
    let mut root = match yaml::parse(&source).and_then(of_known_format) {
        Ok(root) => root,
        Err(diagnostic) => return refused(source, diagnostic),
    };
    if let Value::Map(entries) = &mut root.value {
        entries.retain(|(key, _)| is_wanted(&text(key)));
    }
    let mut reader = Reader::new(&source);
    let file = At::<LessonFile>::read(&root, "", &mut reader);
    if has_error(&reader.diagnostics)
        && let Some(cause_of_all) = traps::invisible_structure(&source)
    {
        return refused(source, cause_of_all);
    }
    let mut checker = Checker {
        solver,
        catalogue: Catalogue::default(),
        diagnostics: reader.diagnostics,
        standing: Standing::Nothing,
        identities: HashMap::new(),
        generated: 0,
        held: Held::default(),
        coverage: Coverage::default(),
    };
    let lesson = file.and_then(|file| {
        checker.define_games(&file.games);
        check_rest(&mut checker, &file)
    });
    checker.check_strategies();
    let Checker { mut diagnostics, catalogue, coverage, .. } = checker;
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    diagnostics.dedup();
    let lesson = lesson.filter(|_| !has_error(&diagnostics));
    Checked { lesson, diagnostics, source, coverage, catalogue }
}

fn has_error(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
}

fn text(node: &Node) -> String {
    if let Value::Text(text) = &node.value { normalise(&text.content) } else { String::new() }
}

/// A newer format may have any keys, so nothing else is said about such a file.
fn of_known_format(root: Node) -> Result<Node, Diagnostic> {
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
            let fix = "add a line such as `title: Two gaps`";
            self.error(&file.span, "the lesson has no `title`", fix);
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
            part: line(&file.part),
            steps: steps.map(|(number, step)| self.step(number, step, explain)).collect(),
        }
    }
}
