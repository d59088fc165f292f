//! `nimr learn`.

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::cli::app::{App, Exit, random_number};
use crate::cli::args::from_one_to;
use crate::cli::failure::{Done, Failure};
use crate::cli::library::{Loaded, Selection};
use crate::cli::origin::Origin;
use crate::progress::Status;
use crate::runner::{LessonRun, Start};

const ALL_DONE: &str = "You have done every lesson of this course. `nimr quiz` keeps your skills \
                        fresh, and `--restart` starts again.";
const EXAMPLES: &str = "Examples:
  nimr learn                              the built-in course, from where you stopped
  nimr learn binary --restart             one lesson, from the top
  nimr learn week1.yaml --preview --step 3";

/// Work through a lesson or a course, from where you stopped
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct Learn {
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

impl Learn {
    pub fn named(lesson: Option<PathBuf>) -> Self {
        Self { lesson, ..Self::default() }
    }

    pub fn run(mut self, app: &mut App) -> Done<Exit> {
        if self.preview {
            app.store.forget();
        }
        let selection = Selection::named(self.lesson.as_deref())?;
        let mut waiting = self.line_up(&selection, app)?;
        let mut next = waiting.next(app)?;
        if next.is_none() {
            app.terminal.say(ALL_DONE)?;
        }
        while let Some(loaded) = next {
            if self.take(&loaded, app)? == Exit::Quit {
                if app.store.is_sound() {
                    app.terminal.say("Your place is saved. The same command goes on from here.")?;
                }
                return Ok(Exit::Quit);
            }
            self.step = None;
            next = waiting.next(app)?;
            if let Some(next) = next.as_ref().filter(|_| app.terminal.is_interactive)
                && !offer(next, app)?
            {
                return Ok(Exit::Finished);
            }
        }
        match following(&selection) {
            Some(next) if app.terminal.is_interactive => self.go_on_to(next, app),
            _ => Ok(Exit::Finished),
        }
    }

    fn load(&self, selection: &Selection, app: &mut App) -> Done<Vec<Loaded>> {
        let (lessons, had_warnings) = selection.load_noting_warnings(app)?;
        // The first page would wipe the warnings off the screen.
        if had_warnings && app.terminal.renderer().redraws {
            app.terminal.read_line("Press Enter to start ")?;
        }
        Ok(lessons)
    }

    /// The lessons to take: of a course the open ones, from the one that was opened last.
    fn line_up(&self, selection: &Selection, app: &mut App) -> Done<Waiting> {
        let skips_done = selection.is_course && !self.restart;
        let last = app.store.progress().last_opened.clone().filter(|_| skips_done).map(|it| it.0);
        let mut waiting = Waiting { skips_done, ..Waiting::default() };
        if selection.path.is_some() {
            waiting.checked = self.load(selection, app)?.into();
            let at = waiting.checked.iter().position(|it| Some(&it.key) == last.as_ref());
            waiting.checked.rotate_left(at.unwrap_or(0));
        } else {
            waiting.built_in = selection.origins.clone().into();
            let id = last.filter(|key| key.built_in).map(|key| key.id);
            let at = waiting.built_in.iter().position(|it| Some(it.default_id()) == id);
            waiting.built_in.rotate_left(at.unwrap_or(0));
        }
        Ok(waiting)
    }

    fn take(&self, loaded: &Loaded, app: &mut App) -> Done<Exit> {
        let Loaded { key, lesson, path, .. } = loaded;
        let contents = loaded.contents();
        let replay = self.restart || app.store.progress().status_of(&contents) == Status::Done;
        let start = match self.step {
            Some(step) if step > lesson.steps.len() => {
                let (id, last) = (&lesson.id, lesson.steps.len());
                return Err(Failure::Usage(format!(
                    "`{id}` has no step {step}: give --step from 1 to {last}"
                )));
            }
            Some(step) => Start::Step(step - 1),
            None if replay => Start::Step(0),
            None => Start::Resume,
        };
        app.store.record([contents.opened(path.clone(), replay)]);
        let record = app.store.progress().lessons.get(key).cloned().unwrap_or_default();
        app.drive(
            LessonRun::new(lesson.clone(), key.clone(), &record, start),
            self.seed.unwrap_or_else(random_number),
        )
    }

    fn go_on_to(self, next: Origin, app: &mut App) -> Done<Exit> {
        let lesson = Some(PathBuf::from(next.default_id()));
        match Selection::named(lesson.as_deref())?.load(app)?.first() {
            Some(next) if offer(next, app)? => Self { lesson, restart: false, ..self }.run(app),
            _ => Ok(Exit::Finished),
        }
    }
}

#[derive(Default)]
struct Waiting {
    checked: VecDeque<Loaded>,
    /// These have no faults to report, so each is checked only when its turn comes.
    built_in: VecDeque<Origin>,
    skips_done: bool,
}

impl Waiting {
    fn next(&mut self, app: &mut App) -> Done<Option<Loaded>> {
        loop {
            let origins = Vec::from_iter(self.built_in.pop_front());
            self.checked.extend(Selection { origins, path: None, is_course: false }.load(app)?);
            let Some(next) = self.checked.pop_front() else { return Ok(None) };
            let is_done = app.store.progress().status_of(&next.contents()) == Status::Done;
            if !(self.skips_done && is_done) {
                return Ok(Some(next));
            }
        }
    }
}

/// The built-in lesson after a single built-in one.
fn following(selection: &Selection) -> Option<Origin> {
    let [current] = &selection.origins[..] else { return None };
    Origin::built_in_course().into_iter().skip_while(|origin| origin != current).nth(1)
}

fn offer(next: &Loaded, app: &mut App) -> Done<bool> {
    app.terminal.print(&[String::new()])?;
    app.terminal.confirm(&format!("Go on to \"{}\"?", next.lesson.title), true)
}
