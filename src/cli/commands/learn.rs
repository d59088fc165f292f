//! `nimr learn`.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;

use crate::cli::app::{App, Exit, random_number};
use crate::cli::args::from_one_to;
use crate::cli::failure::{Done, Failure};
use crate::cli::library::{Loaded, Selection};
use crate::cli::origin::LessonOrigin;
use crate::progress::LessonKey;
use crate::runner::{JournalKeeper, LessonRun};

const ALL_DONE: &str = "You have done every lesson of this course. `nimr quiz` keeps your skills \
                        fresh, and `--restart` starts again.";
const EXAMPLES: &str = "Examples:
  nimr learn                              the built-in course, from where you stopped
  nimr learn binary --restart             one lesson, from the top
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
    /// Make the practice questions and the opponent repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl LearnArgs {
    pub fn named(lesson: Option<PathBuf>) -> Self {
        Self { lesson, ..Self::default() }
    }

    pub fn run(mut self, app: &mut App) -> Done<Exit> {
        if self.preview {
            app.store.forget();
        }
        let selection = Selection::named(self.lesson.as_deref())?;
        let mut queue = Queue::of(&selection, app)?;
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

    fn take(&self, mut loaded: Loaded, app: &mut App) -> Done<Exit> {
        let seed = self.seed.unwrap_or_else(random_number);
        let lesson = loaded.instantiate(seed, app)?;
        let last = lesson.steps.len();
        if let Some(step) = self.step.filter(|&step| step > last) {
            let cause = format!("`{}` has no step {step}", lesson.id);
            return Err(Failure::Usage(format!("{cause}: give --step from 1 to {last}")));
        }
        let step = self.step.map(|step| step - 1);
        let run =
            LessonRun::open(lesson.into(), loaded.contents, step, self.restart, &mut app.store);
        app.drive(run, seed)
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
