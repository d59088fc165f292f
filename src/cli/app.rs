//! What every command has at hand, and the loop that drives a lesson, quiz or game.

use std::io::IsTerminal;
use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::args::GlobalOptions;
use super::failure::Done;
use super::pager::Pager;
use super::store::Store;
use super::terminal::Terminal;
use crate::game::Solver;
use crate::progress::{AnswerDraft, Fact};
use crate::runner::{Activity, JournalKeeper, Prompt, Session};
use crate::view;

/// Work that ends sooner than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(300);

pub struct App {
    pub terminal: Terminal,
    pub solver: Solver,
    pub store: Store,
    pub student: Option<String>,
    /// Whether even a pipe is asked at a list of moves.
    waits_to_step: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Finished,
    Quit,
}

impl App {
    pub fn new(options: &GlobalOptions) -> Self {
        let shows_bars = std::io::stderr().is_terminal() && !options.screen_reader;
        Self {
            terminal: Terminal::new(options),
            solver: if shows_bars { Solver::reporting(progress_bar()) } else { Solver::default() },
            store: Store::of(options.student.as_deref()),
            student: options.student.clone(),
            waits_to_step: options.wait,
        }
    }

    pub fn drive(&mut self, activity: impl Activity + 'static, seed: u64) -> Done<Exit> {
        let mut session = Session::start(activity, std::mem::take(&mut self.solver), seed);
        if self.terminal.is_interactive {
            session.confirm_resigning();
        }
        let exit = self.converse(&mut session);
        self.solver = session.into_solver();
        exit
    }

    fn converse(&mut self, session: &mut Session) -> Done<Exit> {
        let Self { terminal, store, waits_to_step, .. } = self;
        let mut pager = Pager::default();
        loop {
            let events = session.save(store);
            pager.show(
                view::page_of(&events, terminal.renderer().redraws, session.homework()),
                terminal,
            )?;
            if let Some(warning) = store.take_warning() {
                pager.warn(warning, terminal);
            }

            // Through a pipe, only a homework's answer has more than one line.
            let has_lines = terminal.is_interactive || session.homework().is_some();
            let waits =
                terminal.is_interactive || *waits_to_step && session.place_in_line().is_some();
            let entered = match (session.prompt(), session.writing().filter(|_| has_lines)) {
                (Prompt::Closed, _) => break,
                (Prompt::Pause(_), _) if !waits => Some(String::new()),
                (_, Some(writing)) => {
                    let keep = |text| {
                        let subject = writing.subject.clone();
                        let draft = AnswerDraft::Sentence(text);
                        store.record(vec![Fact::Drafted { subject, draft }]);
                    };
                    if writing.is_essay {
                        pager.ask_for_essay(&writing, session, terminal, keep)?
                    } else {
                        pager.ask_for_text(writing.text(), terminal, keep)?
                    }
                }
                _ => pager.ask(session, terminal)?,
            };
            session.enter(entered.as_deref(), store);
        }
        pager.settle(1, terminal)?;
        Ok(if session.has_quit() { Exit::Quit } else { Exit::Finished })
    }
}

pub fn random_number() -> u64 {
    fastrand::u64(..)
}

fn progress_bar() -> impl Fn(usize, usize) + Send + Sync {
    let current: Mutex<Option<ProgressBar>> = Mutex::new(None);
    move |done, wanted| {
        let Ok(mut current) = current.lock() else { return };
        let bar = current.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("solving {pos}/{len} {wide_bar}");
            ProgressBar::hidden()
                .with_style(style.unwrap_or(ProgressStyle::default_bar()).progress_chars("#>-"))
        });
        if bar.is_hidden() && bar.elapsed() > BAR_DELAY {
            // After a pause, the cursor is still behind its prompt.
            let screen = console::Term::stderr();
            _ = screen.is_term().then(|| screen.clear_line());
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.set_length(wanted as u64);
        bar.set_position(done as u64);
        if let Some(bar) = current.take_if(|_| done == wanted) {
            bar.finish_and_clear();
        }
    }
}
