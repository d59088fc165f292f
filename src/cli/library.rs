//! Finding lessons by name or path, and loading them.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::app::App;
use super::failure::{CHECK_PATH, Done, Failure, in_words};
use super::origin::LessonOrigin;
use crate::game::Solver;
use crate::games::Catalogue;
use crate::lesson::{BuiltIn, Coverage, Lesson, Severity, check, check_text};
use crate::progress::{Contents, LessonKey, Progress};
use crate::text::closest;
use crate::view::{LessonLine, Located};

/// What a LESSON argument names.
pub struct Selection {
    pub origins: Vec<LessonOrigin>,
    /// The file or folder, unless the lessons are built in.
    pub path: Option<PathBuf>,
    pub is_course: bool,
}

pub struct Loaded {
    pub contents: Contents,
    pub lesson: Arc<Lesson>,
    /// The text that was checked.
    pub source: String,
    pub catalogue: Catalogue,
}

impl Selection {
    /// With no name, the built-in course. A built-in name wins over a path: write `./nim` for that.
    pub fn named(name: Option<&Path>) -> Done<Self> {
        let Some(path) = name else {
            return Ok(Self {
                origins: LessonOrigin::built_in_course(),
                path: None,
                is_course: true,
            });
        };
        match BuiltIn::named(&path.to_string_lossy()).map(LessonOrigin::BuiltIn) {
            Some(origin) => Ok(Self { origins: vec![origin], path: None, is_course: false }),
            None if path.exists() => {
                Self::at(path).map_err(|error| Failure::unreadable(path, &error))
            }
            None => Err(unknown_lesson(&path.to_string_lossy())),
        }
    }

    pub fn at(path: &Path) -> io::Result<Self> {
        let is_course = path.metadata()?.is_dir();
        let origins = if is_course {
            LessonOrigin::in_folder(path)?
        } else {
            vec![LessonOrigin::File(path.to_owned())]
        };
        if origins.iter().all(|origin| is_course && origin.is_pipe_or_device()) {
            return Err(io::Error::other("it holds no .yaml or .yml file"));
        }
        Ok(Self { origins, path: Some(std::path::absolute(path)?), is_course })
    }

    /// The lessons that run, every fault, and what the checks reach.
    pub fn check(&self, solver: &mut Solver) -> (Vec<Loaded>, Vec<Located>, Coverage) {
        let mut lessons = Vec::new();
        let mut faults = Vec::new();
        let mut coverage = Coverage::default();
        let mut files_by_id: HashMap<String, String> = HashMap::new();
        for origin in &self.origins {
            let file = origin.path().display().to_string();
            if self.is_course && origin.is_pipe_or_device() {
                let cause = "this is a pipe or a device, so the course goes without it";
                faults.push(Located::of_file(&file, Severity::Warning, cause, "move it elsewhere"));
                continue;
            }
            let checked = match origin.read() {
                Ok(bytes) if origin.is_built_in() => {
                    check_text(String::from_utf8_lossy(&bytes).into(), &origin.default_id(), solver)
                }
                Ok(bytes) => check(&bytes, &origin.default_id(), solver),
                Err(error) => {
                    faults.push(unreadable(origin.path(), &error));
                    continue;
                }
            };
            faults.extend(Located::all(&file, &checked));
            coverage += checked.coverage;
            let Some(lesson) = checked.lesson else { continue };
            if let Some(twin) = files_by_id.insert(lesson.id.clone(), file.clone()) {
                let cause = format!("this lesson and `{twin}` both have the id `{}`", lesson.id);
                faults.push(Located::of_file(
                    &file,
                    Severity::Error,
                    &cause,
                    "rename one, or give it its own `id`",
                ));
            }
            let key = LessonKey { id: lesson.id.clone(), built_in: origin.is_built_in() };
            // A journal can hold only a path that is text.
            let path = self.path.clone().filter(|path| path.to_str().is_some());
            lessons.push(Loaded {
                contents: Contents { path, ..Contents::of(&key, &lesson) },
                lesson: lesson.into(),
                source: checked.source,
                catalogue: checked.catalogue,
            });
        }
        (lessons, faults, coverage)
    }

    pub fn load(&self, app: &mut App) -> Done<Vec<Loaded>> {
        self.load_noting_warnings(app).map(|(lessons, _)| lessons)
    }

    /// The lessons, and whether warnings have been shown. Any error stops them all.
    pub fn load_noting_warnings(&self, app: &mut App) -> Done<(Vec<Loaded>, bool)> {
        let (lessons, faults, _) = self.check(&mut app.solver);
        faults.iter().for_each(|fault| app.terminal.diagnose(fault));
        if faults.iter().any(|fault| fault.severity == Severity::Error) {
            Err(Failure::Shown)
        } else {
            Ok((lessons, !faults.is_empty()))
        }
    }
}

impl Loaded {
    /// A built-in lesson has no faults to report, so it is checked only when it is needed.
    pub fn built_in(key: &LessonKey, solver: &mut Solver) -> Self {
        let origins = Vec::from_iter(BuiltIn::named(&key.id).map(LessonOrigin::BuiltIn));
        let (mut lessons, ..) = Selection { origins, path: None, is_course: false }.check(solver);
        lessons.pop().expect("a built-in lesson is valid")
    }

    pub fn line(&self, progress: &Progress) -> LessonLine {
        LessonLine {
            summary: self.lesson.summary.clone(),
            author: self.lesson.author.clone(),
            part: self.lesson.part.clone(),
            ..LessonLine::new(&self.contents, progress)
        }
    }
}

pub fn unreadable(path: &Path, error: &io::Error) -> Located {
    let cause = format!("this cannot be read, because {}", in_words(error));
    Located::of_file(&path.display().to_string(), Severity::Error, &cause, CHECK_PATH)
}

pub fn unknown_lesson(name: &str) -> Failure {
    let ids: Vec<String> = BuiltIn::course().iter().map(BuiltIn::id).collect();
    let with_extension = format!("{name}.yaml");
    let as_file = Path::new(&with_extension).exists().then_some(with_extension.as_str());
    let fix = match as_file.or(closest(name, ids.iter().map(String::as_str))) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("{CHECK_PATH}, or see the built-in lessons with `nimr list`"),
    };
    Failure::Bad(format!("there is no lesson, file or folder `{name}`: {fix}"))
}
