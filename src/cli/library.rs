//! Finding lessons by name or path, and loading them.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use super::app::App;
use super::failure::{CHECK_PATH, Done, Failure, in_words};
use super::origin::LessonOrigin;
use super::pictures;
use crate::game::Solver;

use crate::lesson::{
    BuiltIn, CompiledLesson, Coverage, Instance, Lesson, ProvedVariants, Severity,
};
use crate::progress::{Contents, LessonKey, Progress};
use crate::text::closest;
use crate::view::{LessonLine, Located, Pictures};

/// What a LESSON argument names.
pub struct Selection {
    pub origins: Vec<LessonOrigin>,
    /// The file or folder, unless the lessons are built in.
    pub path: Option<PathBuf>,
    pub is_course: bool,
}

pub struct Loaded {
    pub contents: Contents,
    /// The instance that was checked, for what is the same for every student.
    pub lesson: Lesson,
    pub compiled: CompiledLesson,
    pub pictures: Pictures,
    /// What its faults name.
    file: String,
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
            let mut compiled = match origin.read() {
                Ok(bytes) => CompiledLesson::compile(&bytes, &origin.default_id()),
                Err(error) => {
                    faults.push(unreadable(origin.path(), &error));
                    continue;
                }
            };
            let pictures =
                Pictures::gather(&mut compiled, |path| pictures::read(origin.path(), path));
            let instance = compiled.instantiate(0, solver);
            faults.extend(Located::all(&file, &compiled.source, &instance.diagnostics));
            coverage += instance.coverage;
            let Some(lesson) = instance.lesson else { continue };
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
            let contents = Contents { path, ..Contents::of(&key, &lesson) };
            lessons.push(Loaded { contents, lesson, compiled, pictures, file });
        }
        (lessons, faults, coverage)
    }

    pub fn load(&self, app: &mut App) -> Done<Vec<Loaded>> {
        self.load_noting_warnings(app).map(|(lessons, _)| lessons)
    }

    /// For an instructor, who has to hear of a fault in any student's variant.
    pub fn load_proved(&self, app: &mut App) -> Done<Vec<Loaded>> {
        let mut lessons = self.load(app)?;
        let proofs = lessons.iter_mut().map(|loaded| loaded.prove_variants(&mut app.solver));
        let faults = Vec::from_iter(proofs.flat_map(|(_, faults)| faults));
        faults.iter().for_each(|fault| app.terminal.diagnose(fault));
        if faults.is_empty() { Ok(lessons) } else { Err(Failure::Shown) }
    }

    /// The lessons, and whether warnings have been shown. Any error stops them all.
    pub fn load_noting_warnings(&self, app: &mut App) -> Done<(Vec<Loaded>, bool)> {
        if self.path.is_none() {
            let ids = self.origins.iter().map(LessonOrigin::default_id);
            return Ok((ids.map(|id| Loaded::built_in(&id, &mut app.solver)).collect(), false));
        }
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
    /// A built-in lesson has no faults to report, so it is loaded only when it is needed.
    pub fn built_in(id: &str, solver: &mut Solver) -> Self {
        let built_in = BuiltIn::named(id).expect("the id is that of a built-in lesson");
        let mut compiled = CompiledLesson::built_in(built_in);
        let lesson = compiled.instantiate(0, solver).lesson.expect("a built-in lesson is valid");
        let key = LessonKey { id: lesson.id.clone(), built_in: true };
        let file = built_in.path().display().to_string();
        Self {
            contents: Contents::of(&key, &lesson),
            lesson,
            compiled,
            pictures: Pictures::default(),
            file,
        }
    }

    /// The lesson of the student with this `seed`.
    pub fn instantiate(&mut self, seed: u64, app: &mut App) -> Done<Lesson> {
        let Instance { lesson, diagnostics, .. } = self.compiled.instantiate(seed, &mut app.solver);
        lesson.ok_or_else(|| {
            let faults = Located::all(&self.file, &self.compiled.source, &diagnostics);
            faults.iter().for_each(|fault| app.terminal.diagnose(fault));
            Failure::Shown
        })
    }

    pub fn prove_variants(&mut self, solver: &mut Solver) -> (Vec<ProvedVariants>, Vec<Located>) {
        let (proved, faults) = self.compiled.prove_variants(solver);
        (proved, Located::all(&self.file, &self.compiled.source, &faults))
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

/// The lessons of a course share a folder, so a path means the same picture in each.
pub fn pictures_of(lessons: &[Loaded]) -> Pictures {
    Pictures(lessons.iter().flat_map(|loaded| loaded.pictures.0.clone()).collect())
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
