//! Serving a page's requests. The script supplies the time and a seed, and stores the journal.

mod opening;

use jiff::Timestamp;

use super::course::Course;
use super::editor::OpenedLesson;
use super::home::{home, report};
use super::reply::{HandInFile, Picked, Reply, Response, Served, Shown};
use super::request::{Request, TargetName};
use super::run::PageSession;
use crate::game::Solver;
use crate::progress::{AnswerDraft, Fact, HandIn, NewerFormat, Progress, QuestionRef, Student};
use crate::runner::{Activity, JournalKeeper, Session, hand_in};
use crate::text::capitalised;
use crate::theory::Dice;
use crate::view::Pointed;

const NOTHING_OPEN: &str = "No lesson, quiz or game is open.";

pub struct PageHost {
    course: Course,
    journal: PageJournal,
    run: Option<PageSession>,
    /// A run has the solver while it lasts.
    solver: Solver,
}

struct PageJournal {
    progress: Progress,
    /// The new lines, until the page has been given them.
    unsaved: String,
    dice: Dice,
    now: Timestamp,
}

/// The script loads what other tabs have written before it sends a request.
impl JournalKeeper for PageJournal {
    fn progress(&mut self) -> &Progress {
        &self.progress
    }

    fn record(&mut self, facts: Vec<Fact>) {
        for fact in facts {
            self.unsaved += &self.progress.record(fact, self.dice.roll(0..=u64::MAX), self.now);
        }
    }
}

/// What was asked for, or a message for the student.
type OrRefusal<T> = Result<T, String>;

impl PageHost {
    pub fn new(course: Course, solver: Solver, seed: u64) -> Self {
        let journal = PageJournal {
            progress: Progress::default(),
            unsaved: String::new(),
            dice: Dice::new(seed),
            now: Timestamp::UNIX_EPOCH,
        };
        Self { course, journal, run: None, solver }
    }

    /// Answers a [`Request`] in JSON. `now` is in milliseconds since 1970.
    pub fn serve(&mut self, request: &str, now: i64) -> String {
        self.journal.now = Timestamp::from_millisecond(now).unwrap_or(self.journal.now);
        let request = serde_json::from_str(request).map_err(|error| error.to_string());
        let outcome = match request.and_then(|request| self.obey(request)) {
            Ok(served) => Response::Served(Box::new(served)),
            Err(message) => Response::Refused(message),
        };
        let journal = std::mem::take(&mut self.journal.unsaved);
        let has_news = self.course.is_for_lms && !journal.is_empty();
        let report = has_news.then(|| report(&self.course, &self.journal.progress));
        serde_json::to_string(&Reply { outcome, journal, report }).expect("a reply is plain data")
    }

    fn obey(&mut self, request: Request) -> OrRefusal<Served> {
        Ok(match request {
            Request::Load { journal, bookmark } => Served::Load(self.load(&journal, &bookmark)?),
            Request::Home {} => {
                Served::Home(home(&self.course, &self.journal.progress, self.journal.now))
            }
            Request::Learn(link) => Served::Learn(self.learn(link)?),
            Request::Quiz(link) => Served::Quiz(self.quiz(link)?),
            Request::Gallery {} => Served::Gallery(self.course.gallery()),
            Request::Offer(choice) => {
                Served::Offer(self.course.offer(&choice, &mut self.solver, &mut self.journal.dice)?)
            }
            Request::Play(link) => Served::Play(self.play(link)?),
            Request::Board(link) => {
                let board = self.course.open_board(link)?;
                self.end_run();
                Served::Board(self.start(board, 0)?)
            }
            Request::Send { line } => Served::Send(self.send(&line)?),
            Request::Pick { target } => Served::Pick(self.pick(&target)?),
            Request::Hover { target } => {
                self.run()?.pointer().hover(target.and_then(|name| name.target()));
                Served::Hover(self.run()?.pointing())
            }
            Request::Cancel {} => {
                self.run()?.pointer().cancel();
                Served::Cancel(self.run()?.pointing())
            }
            Request::Relist { entries } => {
                let entries = entries
                    .into_iter()
                    .map(|(entry, name)| (entry, name.and_then(|name| name.target())));
                self.run()?.pointer().relist(entries);
                Served::Relist(self.run()?.pointing())
            }
            Request::Student(typed) => Served::Student(student(&typed)?),
            Request::Draft { key, text } => {
                self.keep_draft(&key, text);
                Served::Draft(())
            }
            Request::Export { student, sheet } => Served::Export(self.export(&student, sheet)?),
            Request::Reset {} => {
                self.journal.record(vec![Fact::Reset]);
                Served::Reset(())
            }
            Request::Decode { name, bytes } => {
                Served::Decode(OpenedLesson::from_base_64(&name, &bytes)?)
            }
            Request::Check(lesson) => Served::Check(lesson.check()),
            Request::Publish { lesson, player } => Served::Publish(lesson.publish(&player)?),
            Request::Preview(request) => Served::Preview(self.preview(request)?),
        })
    }

    fn load(&mut self, journal: &str, bookmark: &str) -> OrRefusal<()> {
        let newer = |NewerFormat(_)| {
            "Your progress was saved by a newer version of this page, so this one leaves it \
             alone and saves nothing. Open the newer page."
        };
        self.journal.progress = Progress::from_journal(journal.as_bytes()).map_err(newer)?;
        let news = self.journal.progress.catch_up(bookmark, self.course.contents());
        self.journal.record(news.map_err(newer)?);
        Ok(())
    }

    /// A draft for a question that has left the course has nowhere to go.
    fn keep_draft(&mut self, key: &str, text: String) -> Option<()> {
        let (lesson, question) = self.course.contents().find_map(|lesson| {
            let question = key.strip_prefix(&lesson.key.id)?.strip_prefix('/')?;
            lesson.questions.iter().any(|known| known.key == question).then_some((lesson, question))
        })?;
        let subject = QuestionRef {
            question: Some((lesson.key.clone(), question.to_owned())),
            edition: Some(lesson.edition()),
            ..QuestionRef::default()
        };
        self.journal.record(vec![Fact::Drafted { subject, draft: AnswerDraft::Sentence(text) }]);
        Some(())
    }

    fn export(&mut self, typed: &Student, sheet: Option<String>) -> OrRefusal<HandInFile> {
        let sheet =
            sheet.and_then(|id| self.course.lesson(&id).ok()).map(|lesson| &lesson.contents.key);
        let file =
            |hand_in: &HandIn| Ok(HandInFile { name: hand_in.file_name(), text: hand_in.text() });
        hand_in(&student(typed)?, sheet, self.journal.now, &mut self.journal, file)
    }

    fn run(&mut self) -> OrRefusal<&mut PageSession> {
        self.run.as_mut().ok_or_else(|| NOTHING_OPEN.to_owned())
    }

    fn end_run(&mut self) {
        if let Some(run) = self.run.take() {
            self.solver = run.into_solver();
        }
    }

    fn start(&mut self, activity: impl Activity + 'static, seed: u64) -> OrRefusal<Shown> {
        self.run = Some(PageSession::new(Session::start(
            activity,
            std::mem::take(&mut self.solver),
            seed,
        )));
        self.show()
    }

    fn show(&mut self) -> OrRefusal<Shown> {
        let run = self.run.as_mut().ok_or(NOTHING_OPEN)?;
        run.catch_up(&self.course, &mut self.journal);
        Ok(run.shown())
    }

    fn send(&mut self, line: &str) -> OrRefusal<Shown> {
        self.run.as_mut().ok_or(NOTHING_OPEN)?.send(line, &mut self.journal);
        self.show()
    }

    fn pick(&mut self, name: &TargetName) -> OrRefusal<Picked> {
        let run = self.run()?;
        Ok(match name.target().and_then(|target| run.pointer().click(target)) {
            Some(Pointed::Answer(line)) => Picked::Answer { shown: Box::new(self.send(&line)?) },
            Some(Pointed::Start(line)) => {
                Picked::Step { pointing: run.pointing(), start: Some(line) }
            }
            None => Picked::Step { pointing: run.pointing(), start: None },
        })
    }
}

fn student(typed: &Student) -> OrRefusal<Student> {
    Student::new(&typed.name, typed.id.as_deref()).map_err(sentence)
}

fn sentence(cause: String) -> String {
    let stop = if cause.ends_with('?') { "" } else { "." };
    format!("{}{stop}", capitalised(&cause))
}
