//! What the editor's page asks for: a lesson that is being written is decoded, checked and published.

use std::collections::BTreeMap;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::course::Course;
use crate::game::Solver;
use crate::lesson::{CompiledLesson, Decoded, Severity, default_id};
use crate::progress::LessonKey;
use crate::view::{Located, Pictures};
use crate::yaml::limits::{MAX_BYTES, too_big};

const HAS_ERROR: &str =
    "A lesson with an error cannot be published. The errors are listed under its text.";
const ADD_IT: &str = "press Pictures, and choose its file";

/// What `publish --editor` puts into the editor's page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditorKit {
    /// The students' page, with its gaps.
    pub player: String,
    /// A course of no lessons, as JSON, with which a worker starts.
    pub blank_course: String,
    /// The lesson that the editor was published with.
    pub own: Option<OpenedLesson>,
    /// A hash of that, by which its drafts are found again. Empty without it.
    pub origin: String,
    /// The template comes first.
    pub starting_points: Vec<StartingPoint>,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub schema: serde_json::Value,
    /// The title of each built-in game, and a position of it.
    pub games: Vec<(String, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StartingPoint {
    pub title: String,
    pub lesson: Manuscript,
}

/// A lesson as it is being written.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Manuscript {
    /// Of its file. The lesson's id comes from it.
    pub name: String,
    pub text: String,
    /// Each file in base 64, by its path from the lesson's folder.
    pub pictures: BTreeMap<String, String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenedLesson {
    pub lesson: Manuscript,
    /// If the file's encoding is a guess.
    pub warning: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PreviewRequest {
    /// As [`Checked`] has it.
    pub course: String,
    /// Counted from 0.
    pub step: usize,
    /// Of the student whose numbers it has.
    pub seed: u32,
}

/// Its places count UTF-16 units, as a script's strings do.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Checked {
    pub faults: Vec<PlacedFault>,
    /// Where each step starts.
    pub steps: Vec<usize>,
    /// The paths of the pictures that it names, whether or not they are there.
    pub pictures: Vec<String>,
    /// Whether students get numbers of their own.
    pub is_varied: bool,
    /// The course of this one lesson, as JSON, unless there is an error.
    pub course: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlacedFault {
    pub from: usize,
    pub to: usize,
    pub is_error: bool,
    pub cause: String,
    pub fix: String,
}

impl OpenedLesson {
    pub(super) fn from_base_64(name: &str, letters: &str) -> Result<Self, String> {
        Self::decode(name, &BASE64_STANDARD.decode(letters).map_err(|error| error.to_string())?)
    }

    /// A lesson with faults opens. The error says why a file is no lesson's text at all.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let decoded = match Decoded::new(bytes) {
            Ok(decoded) if decoded.text.len() <= MAX_BYTES => decoded,
            Err(message) if bytes.len() <= MAX_BYTES => return Err(message.to_owned()),
            _ => {
                let fault = too_big(0);
                return Err(format!("{}: {}", fault.cause, fault.fix));
            }
        };
        let warning = decoded.warning().map(|warning| warning.cause);
        Ok(Self { lesson: Manuscript::new(name, decoded.text), warning })
    }
}

impl Manuscript {
    pub fn new(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text, pictures: BTreeMap::new() }
    }

    pub(super) fn check(&self) -> Checked {
        self.examine().0
    }

    /// The page that `nimr publish` writes for this file.
    pub(super) fn publish(&self, player: &str) -> Result<String, String> {
        let (_, course) = self.examine();
        let page = course.and_then(|course| course.page(player));
        page.ok_or_else(|| HAS_ERROR.to_owned())
    }

    /// As `nimr check` does, and with a new solver, so that no earlier draft has a say.
    fn examine(&self) -> (Checked, Option<Course>) {
        let solver = &mut Solver::default();
        let id = default_id(Path::new(&self.name));
        let mut compiled = CompiledLesson::compile(self.text.as_bytes(), &id);
        let mut paths = Vec::new();
        let pictures = Pictures::gather(&mut compiled, |path| {
            paths.push(path.to_owned());
            let bytes = self.pictures.get(path).and_then(|file| BASE64_STANDARD.decode(file).ok());
            bytes.ok_or(("is not in the editor".to_owned(), ADD_IT))
        });
        let instance = compiled.instantiate(0, solver);
        let mut diagnostics = instance.diagnostics;
        let lesson = instance.lesson.filter(|_| {
            let (_, errors) = compiled.prove_variants(solver);
            let is_proved = errors.is_empty();
            diagnostics.extend(errors);
            is_proved
        });
        let course = lesson.map(|lesson| {
            let mut course = Course::new(lesson.id.clone(), lesson.title.clone(), false);
            course.pictures = pictures;
            let key = LessonKey { id: lesson.id.clone(), built_in: false };
            course.add(&key, &lesson, &compiled, compiled.catalogue.list_own(solver));
            course
        });

        let source = &compiled.source;
        let places = Places::new(&self.text, source);
        let faults = diagnostics.into_iter().map(|fault| PlacedFault {
            from: places.of(Located::start(source, &fault.span)),
            to: places.of(fault.span.end.min(source.trim_end().len())),
            is_error: fault.severity == Severity::Error,
            cause: fault.cause,
            fix: fault.fix,
        });
        // The dash of a step is part of it.
        let before_dash = |start: usize| source[..start].trim_end_matches([' ', '-', '{']).len();
        let checked = Checked {
            faults: faults.collect(),
            steps: compiled.step_starts().map(|start| places.of(before_dash(start))).collect(),
            pictures: paths,
            is_varied: compiled.is_varied() || compiled.has_practice(),
            course: course.as_ref().map(Course::json),
        };
        (checked, course)
    }
}

/// Turns bytes of the decoded text into places in the editor, whose lines end as that text's do.
struct Places {
    /// Decoding drops byte order marks from the start.
    dropped: usize,
    /// For each UTF-16 unit, the first byte of its character.
    starts: Vec<usize>,
}

impl Places {
    fn new(text: &str, decoded: &str) -> Self {
        let units = |(start, letter): (usize, char)| std::iter::repeat_n(start, letter.len_utf16());
        Self {
            dropped: text.chars().take_while(|&letter| letter == '\u{feff}').count(),
            starts: decoded.char_indices().flat_map(units).collect(),
        }
    }

    fn of(&self, byte: usize) -> usize {
        self.dropped + self.starts.partition_point(|&start| start < byte)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::BuiltIn;

    fn check(text: &str) -> Checked {
        Manuscript::new("a.yaml", text.to_owned()).check()
    }

    /// What a script finds between two places.
    fn between(text: &str, from: usize, to: usize) -> String {
        String::from_utf16(&Vec::from_iter(text.encode_utf16())[from..to]).unwrap()
    }

    #[test]
    fn faults_and_steps_are_placed_as_a_script_counts() {
        let lesson = "title: Žluťoučký 🎲\nsteps:\n  - say: 能\n  - {say: é🎲, ask: mvoe}\n";
        for text in [lesson.to_owned(), format!("\u{feff}{lesson}")] {
            let Checked { faults, steps, course, .. } = check(&text);
            assert_eq!(between(&text, faults[0].from, faults[0].to), "mvoe");
            assert_eq!(between(&text, steps[0], steps[1]), "  - say: 能\n");
            assert!(course.is_none());
        }
    }

    #[test]
    fn a_lesson_that_is_cut_off_anywhere_has_its_faults_within_its_text() {
        let whole =
            "title: é\nsteps:\n  - say: \"🎲 $x$\"\n    position: nim 1\n    show: [A-1]\n\n";
        for (end, _) in whole.char_indices() {
            let length = whole[..end].encode_utf16().count();
            for fault in check(&whole[..end]).faults {
                assert!(fault.from <= fault.to && fault.to <= length, "{}", &whole[..end]);
            }
        }
    }

    #[test]
    fn a_fault_in_one_variant_keeps_a_lesson_from_being_published() {
        let text = "title: T\nsteps:\n  - vary: a in 1..9\n    position: nim a 7\n    \
                    claim: {winner: first}\n    ask: move";
        let manuscript = Manuscript::new("a.yaml", text.to_owned());
        assert!(manuscript.check().faults[0].cause.contains("a = 7"));
        assert!(manuscript.publish("{{course}}").is_err());
    }

    #[test]
    fn a_warning_stops_nothing() {
        let Checked { faults, course, .. } = check("title: T\nsteps: [say: '$\\nosuch{x}$']");
        assert!(!faults[0].is_error && course.is_some());
    }

    #[test]
    fn a_picture_is_asked_for_by_its_path_and_checked() {
        let text = "title: T\nsteps: [say: '![A](art/a%20b.svg)']";
        let mut manuscript = Manuscript::new("a.yaml", text.to_owned());
        let checked = manuscript.check();
        assert_eq!(checked.pictures, ["art/a b.svg"]);
        assert_eq!(checked.faults[0].fix, ADD_IT);
        for (file, is_good) in [("<svg xmlns='http://www.w3.org/2000/svg'/>", true), ("<p>", false)]
        {
            manuscript.pictures.insert("art/a b.svg".to_owned(), BASE64_STANDARD.encode(file));
            assert_eq!(manuscript.check().course.is_some(), is_good);
        }
    }

    #[test]
    fn a_file_opens_as_the_terminal_reads_it() {
        let open = |bytes: &[u8]| OpenedLesson::decode("a.yaml", bytes);
        assert_eq!(open(b"\xef\xbb\xbfa\r\nb\r\n").unwrap().lesson.text, "a\nb\n");
        assert!(open(b"title: caf\xe9 cr\xe8me").unwrap().warning.unwrap().contains("1252"));
        assert!(open(b"PK\x03\x04").is_err_and(|cause| cause.contains("plain text")));
        assert!(open(&vec![b'a'; MAX_BYTES + 1]).is_err_and(|cause| cause.contains("1 MB")));
        assert!(open(BuiltIn::course()[0].bytes()).unwrap().warning.is_none());
    }
}
