//! What is done once for a lesson: reading its file, defining its games, and finding the faults
//! that need no position.

use std::collections::HashMap;

use super::checker::{CheckedStep, StepInputs};
use super::games::define_games;
use super::homework::{check_homework, homework_of};
use super::identity::refuse_repeated_ids;
use super::markdown::check_markdown;
use super::vary::Variation;
use crate::games::Catalogue;
use crate::lesson::Outline;
use crate::lesson::decode::Decoded;
use crate::lesson::file::{LessonFile, StepFile};
use crate::lesson::{BuiltIn, Help};
use crate::page::with_plain_maths;
use crate::questions::Diagnose;
use crate::text::{closest, folded, normalise, one_line};
use crate::theory::stable_hash;
use crate::yaml::limits::{FORMAT, MAX_BYTES, too_big};
use crate::yaml::{
    self, At, Diagnostic, Node, Prose, Read, Reader, Value, has_error, items, traps,
};

#[derive(Default)]
pub struct CompiledLesson {
    /// The decoded file, into which diagnostics point.
    pub source: String,
    /// The faults that every instance has.
    pub diagnostics: Vec<Diagnostic>,
    pub catalogue: Catalogue,
    /// The paths of its pictures, as they are written.
    pub pictures: Vec<At<String>>,
    pub(super) default_id: String,
    /// `None` if its keys, or its letters, cannot be read.
    pub(super) file: Option<At<LessonFile>>,
    /// Whether its claims are known to be true, so that no instance has to prove them.
    pub(super) is_trusted: bool,
    pub(super) variation: Variation,
    /// By step number, the questions of the varied steps, once the model variant is checked.
    pub(super) model_questions: HashMap<usize, Vec<Outline>>,
    /// The steps of its instances so far, which later ones share.
    pub(super) checked_steps: HashMap<StepInputs, CheckedStep>,
}

impl CompiledLesson {
    /// `default_id` comes from the file's name.
    pub fn compile(bytes: &[u8], default_id: &str) -> Self {
        decoding(bytes, |source| Self::compile_text(source, default_id))
    }

    pub fn compile_text(source: String, default_id: &str) -> Self {
        let (mut compiled, steps) = read_keys(source, |_| true);
        compiled.default_id = default_id.to_owned();
        if let Some(file) = &compiled.file {
            check_header(file, &mut compiled.diagnostics);
            check_homework(file, &mut compiled.diagnostics);
            refuse_repeated_ids(items(&file.steps), &mut compiled.diagnostics);
            match Variation::of(file, steps, &compiled.source, &mut compiled.diagnostics) {
                Some(variation) => compiled.variation = variation,
                None => compiled.file = None,
            }
        }
        compiled
    }

    /// Whether a host has to know its student before it makes an instance.
    pub fn is_personal(&self) -> bool {
        self.is_varied() || self.file.as_ref().is_some_and(|file| homework_of(file).is_some())
    }

    pub fn is_varied(&self) -> bool {
        !self.variation.steps.is_empty()
    }

    pub fn has_practice(&self) -> bool {
        self.steps().iter().any(|step| step.practice.is_some())
    }

    /// The seed of the student with this identity.
    pub fn seed_of(&self, identity: &str) -> u64 {
        stable_hash(format!("{}\n{identity}", self.name()).as_bytes())
    }

    /// Its own `id`, or else its title. A file's name would not do, as a download may change it.
    pub(super) fn name(&self) -> String {
        let Some(file) = &self.file else { return String::new() };
        let title = file.title.as_ref().map(|title| one_line(&folded(&title.0)));
        let id = file.id.as_ref().map(|id| id.0.clone()).filter(|id| !id.is_empty());
        id.or(title).unwrap_or_default()
    }

    /// Bytes of the decoded file.
    pub fn step_starts(&self) -> impl Iterator<Item = usize> {
        self.steps().iter().map(|step| step.span.start)
    }

    pub(super) fn steps(&self) -> &[At<StepFile>] {
        self.file.as_ref().map_or(&[], |file| items(&file.steps))
    }

    /// Whether it is a homework whose games may not be played freely.
    pub fn forbids_play(&self) -> bool {
        let homework = self.file.as_ref().and_then(|file| homework_of(file));
        homework.is_some_and(|homework| !homework.allowed.has(Help::Play))
    }

    /// The tests prove the claims of a built-in lesson, so its student need not wait for that.
    pub fn built_in(lesson: BuiltIn) -> Self {
        let source = String::from_utf8_lossy(lesson.bytes()).into_owned();
        Self { is_trusted: true, ..Self::compile_text(source, &lesson.id()) }
    }
}

/// Compiles only the games that the file defines, and whether they may be played.
pub fn check_games(bytes: &[u8]) -> CompiledLesson {
    let is_wanted =
        |key: &str| closest(key, ["games"]).is_some() || ["homework", "allow"].contains(&key);
    let mut compiled = decoding(bytes, |source| read_keys(source, is_wanted).0);
    yaml::put_in_order(&mut compiled.diagnostics);
    compiled
}

fn refused(source: String, diagnostic: Diagnostic) -> CompiledLesson {
    CompiledLesson { source, diagnostics: vec![diagnostic], ..CompiledLesson::default() }
}

fn decoding(bytes: &[u8], compile: impl FnOnce(String) -> CompiledLesson) -> CompiledLesson {
    match Decoded::new(bytes) {
        Ok(file) if file.text.len() <= MAX_BYTES => {
            let guessed = file.warning();
            let mut compiled = compile(file.text);
            compiled.diagnostics.extend(guessed);
            compiled
        }
        Err(message) if bytes.len() <= MAX_BYTES => {
            refused(String::new(), Diagnostic::explained(&(0..0), message))
        }
        _ => refused(String::new(), too_big(0)),
    }
}

/// Also gives the steps as they stand in the YAML tree.
fn read_keys(source: String, is_wanted: impl Fn(&str) -> bool) -> (CompiledLesson, Vec<Node>) {
    let mut root = match yaml::parse(&source).and_then(of_known_format) {
        Ok(root) => root,
        Err(diagnostic) => return (refused(source, diagnostic), Vec::new()),
    };
    if let Value::Map(entries) = &mut root.value {
        entries.retain(|(key, _)| is_wanted(&text(key)));
    }
    let mut reader = Reader::new(&source);
    let file = At::<LessonFile>::read(&root, "", &mut reader);
    let mut diagnostics = reader.diagnostics;
    if has_error(&diagnostics)
        && let Some(cause_of_all) = traps::invisible_structure(&source)
    {
        return (refused(source, cause_of_all), Vec::new());
    }
    let pictures = check_markdown(&reader.texts, &mut diagnostics);
    let games = file.as_ref().and_then(|file| file.games.as_ref());
    let catalogue = games.map(|games| define_games(games, &mut diagnostics)).unwrap_or_default();
    let compiled = CompiledLesson {
        source,
        diagnostics,
        catalogue,
        pictures,
        file,
        ..CompiledLesson::default()
    };
    (compiled, step_nodes(root))
}

fn step_nodes(root: Node) -> Vec<Node> {
    let Value::Map(entries) = root.value else { return Vec::new() };
    let is_steps = |(key, _): &(Node, Node)| closest(&text(key), ["steps"]).is_some();
    let lists = entries.into_iter().filter(is_steps).map(|(_, steps)| match steps.value {
        Value::List(items) => items,
        _ => vec![steps],
    });
    lists.flatten().collect()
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

fn check_header(file: &At<LessonFile>, diagnostics: &mut Vec<Diagnostic>) {
    if header_line(&file.title).is_none() && !file.damaged.contains(&"title") {
        let fix = "add a line such as `title: Two gaps`";
        diagnostics.error(&file.span, "the lesson has no `title`", fix);
    }
    if items(&file.steps).is_empty() && !file.damaged.contains(&"steps") {
        let fix = "add `steps:`, and under it a line such as `  - say: Welcome.`";
        diagnostics.error(&file.span, "the lesson has no `steps`", fix);
    }
    let headings = [&file.title, &file.summary, &file.part].into_iter().flatten();
    for heading in headings.filter(|heading| file.vary.is_some() && heading.0.contains("{{")) {
        let cause = "this line is the same for all students, so it cannot hold a letter of `vary`";
        diagnostics.error(&heading.span, cause, "move that into a step's `say`");
    }
    if let Some(At { value: 0, span }) = &file.format {
        diagnostics.error(span, "there is no format 0", format!("write `format: {FORMAT}`"));
    }
}

/// The title, or another text that takes one line, unless it is empty.
pub(super) fn header_line(field: &Option<At<Prose>>) -> Option<String> {
    field.as_ref().map(|text| with_plain_maths(&one_line(&text.0))).filter(|line| !line.is_empty())
}
