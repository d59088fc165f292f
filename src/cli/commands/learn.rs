//! `nimr learn`.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;

use super::progress::write_hand_in;
use crate::cli::app::{App, Exit, random_number};
use crate::cli::args::from_one_to;
use crate::cli::enrolment;
use crate::cli::failure::{Done, Failure};
use crate::cli::library::{Loaded, Selection};
use crate::cli::origin::LessonOrigin;
use crate::progress::{LessonKey, Status, Student};
use crate::runner::{JournalKeeper, LessonRun, SheetRun, lesson_seed};

const ALL_DONE: &str = "You have done every lesson of this course. `nimr quiz` keeps your skills \
                        fresh, and `--restart` starts again.";
const EXAMPLES: &str = "Examples:
  nimr learn                              the built-in course, from where you stopped
  nimr learn binary --restart             one lesson, from the top
  nimr learn sheet3.yaml --id 0429 --name \"Your Name\"
  nimr learn week1.yaml --preview --step 3";

/// Work through a lesson or a course, from where you stopped
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct LearnArgs {
    /// A built-in lesson, a lesson file or a folder of them [default: the built-in course]
    lesson: Option<PathBuf>,
    /// Start at this step
    #[arg(long, value_name = "N", value_parser = from_one_to::<1_000_000>)]
    step: Option<usize>,
    /// Start from the top; your best results stay
    #[arg(long)]
    restart: bool,
    /// Start from the top, and save nothing
    #[arg(long)]
    preview: bool,
    /// Make the practice questions and the opponent repeatable, unless they go by your number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Your student number [default: a lesson that needs it asks once]; with --preview, any student's
    #[arg(long, value_parser = Student::read_id)]
    id: Option<String>,
    /// Your name [default: a lesson that needs it asks once]; with --preview, any student's
    #[arg(long, value_parser = Student::read_name)]
    name: Option<String>,
}

impl LearnArgs {
    pub fn named(lesson: Option<PathBuf>) -> Self {
        Self { lesson, ..Self::default() }
    }

    pub fn run(mut self, app: &mut App) -> Done<Exit> {
        let selection = Selection::named(self.lesson.as_deref())?;
        let mut queue = Queue::of(&selection, app)?;
        if self.preview {
            queue.refuse_open_homework(app)?;
            app.store.forget();
        }
        let skips_done = selection.is_course && !self.restart;
        let mut next = queue.next(skips_done, app);
        if next.is_none() {
            app.terminal.say(ALL_DONE)?;
        }
        while let Some(loaded) = next {
            if self.take(loaded, app)? == Exit::Quit {
                if app.store.is_sound() {
                    app.terminal.say("Your place is saved. The same command goes on from here.")?;
                }
                return Ok(Exit::Quit);
            }
            self.step = None;
            self.restart &= selection.is_course;
            next = queue.next(skips_done, app);
            if let Some(next) = next.as_ref().filter(|_| app.terminal.is_interactive) {
                app.terminal.print(&[String::new()])?;
                if !app.terminal.confirm(&format!("Go on to \"{}\"?", next.lesson.title), true)? {
                    break;
                }
            }
        }
        Ok(Exit::Finished)
    }

    /// Whoever the flags name, which a preview does not record.
    fn stated_student(&self, app: &App) -> Option<Student> {
        let name = self.name.clone().or(app.student.clone());
        let is_stated = name.is_some() || self.id.is_some();
        is_stated.then(|| Student { name: name.unwrap_or_default(), id: self.id.clone() })
    }

    fn take(&self, mut loaded: Loaded, app: &mut App) -> Done<Exit> {
        let student = if loaded.compiled.is_personal() && !self.preview {
            Some(enrolment::student(self.name.as_deref(), self.id.as_deref(), app)?)
        } else {
            None
        };
        let stated = self.stated_student(app);
        let whose = student.as_ref().or(stated.as_ref());
        let seed = lesson_seed(&loaded.compiled, whose, self.seed, random_number(), &mut app.store);
        let lesson = loaded.instantiate(seed, app)?;
        let last = lesson.steps.len();
        if let Some(step) = self.step.filter(|&step| step > last) {
            let cause = format!("`{}` has no step {step}", lesson.id);
            return Err(Failure::Usage(format!("{cause}: give --step from 1 to {last}")));
        }
        let step = self.step.map(|step| step - 1);
        let contents = loaded.contents;
        // The opponent plays another game each time, though the questions stay.
        let seed = self.seed.unwrap_or_else(random_number);
        if lesson.homework.is_none() {
            let run = LessonRun::open(lesson.into(), contents, step, self.restart, &mut app.store);
            return app.drive(run, seed);
        }
        let key = contents.key.clone();
        let step = step.or(self.restart.then_some(0));
        let run = SheetRun::open(lesson.into(), contents, step, student.clone(), &mut app.store);
        let exit = app.drive(run, seed)?;
        match (exit, student) {
            (Exit::Finished, Some(student)) => write_hand_in(&student, Some(&key), None, app)?,
            (Exit::Finished, None) => app.terminal.say("A preview writes no hand-in.")?,
            (Exit::Quit, Some(_)) if app.store.progress().owes(&key) => {
                app.terminal.say("This homework is **not handed in** as it now stands.")?;
            }
            (Exit::Quit, _) => {}
        }
        Ok(exit)
    }
}

/// The lessons that are still to be taken.
#[derive(Default)]
struct Queue {
    waiting: VecDeque<LessonKey>,
    checked: BTreeMap<LessonKey, Loaded>,
}

impl Queue {
    fn of(selection: &Selection, app: &mut App) -> Done<Self> {
        let mut queue = Self::default();
        if selection.path.is_none() {
            // At a terminal, a single built-in lesson leads on to the rest of the course.
            let course = LessonOrigin::built_in_course().into_iter();
            let count =
                if app.terminal.is_interactive { usize::MAX } else { selection.origins.len() };
            let wanted = course.skip_while(|origin| *origin != selection.origins[0]).take(count);
            queue
                .waiting
                .extend(wanted.map(|origin| LessonKey { id: origin.default_id(), built_in: true }));
            return Ok(queue);
        }
        let (lessons, had_warnings) = selection.load_noting_warnings(app)?;
        // The first page would wipe the warnings off the screen.
        if had_warnings && app.terminal.renderer().redraws {
            app.terminal.read_line("Press Enter to start ")?;
        }
        for loaded in lessons {
            queue.waiting.push_back(loaded.contents.key.clone());
            queue.checked.insert(loaded.contents.key.clone(), loaded);
        }
        Ok(queue)
    }

    /// A preview would give free tries at a homework that the student is in the middle of.
    fn refuse_open_homework(&self, app: &mut App) -> Done {
        for Loaded { contents, .. } in
            self.checked.values().filter(|loaded| loaded.contents.homework)
        {
            if app.store.progress().status_of(contents) == Status::Started {
                return Err(Failure::Usage(format!(
                    "you have begun the homework `{}`, so it has no preview: leave out --preview",
                    contents.key.id
                )));
            }
        }
        Ok(())
    }

    fn next(&mut self, skips_done: bool, App { store, solver, .. }: &mut App) -> Option<Loaded> {
        let key = if skips_done {
            store.progress().next_lesson(&mut self.waiting, |key| {
                let loaded = self.checked.entry(key.clone());
                loaded.or_insert_with(|| Loaded::built_in(&key.id, solver)).contents.clone()
            })?
        } else {
            self.waiting.pop_front()?
        };
        Some(self.checked.remove(&key).unwrap_or_else(|| Loaded::built_in(&key.id, solver)))
    }
}
