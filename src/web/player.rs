//! Serving a page's requests. The script supplies the time and a seed, and stores the journal.

use std::str::FromStr;

use jiff::Timestamp;

use super::course::Course;
use super::editor::{OpenedLesson, PreviewRequest};
use super::free_play::{NO_FREE_PLAY, unplayable};
use super::home::{home, report};
use super::reply::{HandInFile, Picked, Reply, Response, Served, Shown};
use super::request::{GameLink, LessonLink, QuizLink, Request, TargetName};
use super::run::PageSession;
use crate::game::Solver;
use crate::games::BoardSize;
use crate::lesson::{CompiledLesson, Topics};
use crate::progress::{
    AnswerDraft, Contents, Fact, HandIn, NewerFormat, Progress, QuestionRef, Student,
};
use crate::runner::{
    Activity, GameSetUp, JournalKeeper, LessonRun, QuizSetUp, Session, SetUpError, SheetRun,
    hand_in, lesson_seed,
};
use crate::text::{capitalised, excerpt, normalise};
use crate::theory::Dice;
use crate::view::Pointed;

const DAMAGED: &str = "This lesson is damaged. Ask your instructor for a new copy of the page.";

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

/// Where a lesson opens.
enum Place<'a> {
    /// Counted from 0.
    Step(usize),
    /// Where the student left it: as the tab has saved that, or else as the journal has it.
    Left(Option<&'a str>),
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
        let sheet = sheet.and_then(|id| self.course.lesson(&id)).map(|lesson| &lesson.contents.key);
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

    fn seed(&mut self, given: Option<u64>) -> u64 {
        given.unwrap_or_else(|| self.journal.dice.roll(0..=u64::MAX))
    }

    fn compile(&self, id: &str) -> OrRefusal<(Contents, CompiledLesson)> {
        let missing = || format!("This course has no lesson “{}”.", excerpt(id));
        let packed = self.course.lesson(id).ok_or_else(missing)?;
        Ok((packed.contents.clone(), CompiledLesson::compile_text(packed.source.clone(), id)))
    }

    fn learn(
        &mut self,
        LessonLink { student: typed, lesson: id, seed, saved }: LessonLink,
    ) -> OrRefusal<Shown> {
        let id = id.ok_or("The link names no lesson. Add `?lesson=` and its id.")?;
        let given = read(seed, "a seed")?;
        let seed = self.seed(given);
        self.end_run();
        let (contents, compiled) = self.compile(&id)?;
        let student = typed.as_ref().map(student).transpose()?;
        if student.is_none() && compiled.is_personal() {
            return Err("This lesson needs your name and student number.".to_owned());
        }
        let own = lesson_seed(&compiled, student.as_ref(), given, seed, &mut self.journal);
        self.open(contents, compiled, own, Place::Left(saved.as_deref()), student, seed)
    }

    fn preview(
        &mut self,
        PreviewRequest { course, step, seed }: PreviewRequest,
    ) -> OrRefusal<Shown> {
        self.end_run();
        self.course = serde_json::from_str(&course).map_err(|error| error.to_string())?;
        self.journal.progress = Progress::default();
        let id = &self.course.contents().next().ok_or(NOTHING_OPEN)?.key.id;
        let (contents, compiled) = self.compile(id)?;
        self.open(contents, compiled, seed.into(), Place::Step(step), None, seed.into())
    }

    /// `own` decides the student's numbers, and `seed` the opponent's moves.
    fn open(
        &mut self,
        contents: Contents,
        mut compiled: CompiledLesson,
        own: u64,
        place: Place,
        student: Option<Student>,
        seed: u64,
    ) -> OrRefusal<Shown> {
        let lesson = compiled.instantiate(own, &mut self.solver).lesson.ok_or(DAMAGED)?;
        let (step, saved) = match place {
            Place::Step(step) => (Some(step), None),
            Place::Left(saved) => (None, saved),
        };
        if lesson.homework.is_some() {
            let mut run = SheetRun::open(lesson.into(), contents, step, student, &mut self.journal);
            run.return_to(saved);
            return self.start(run, seed);
        }
        let mut run = LessonRun::open(lesson.into(), contents, step, false, &mut self.journal);
        run.return_to(saved);
        self.start(run, seed)
    }

    fn quiz(&mut self, QuizLink { skills, count, seed, opening }: QuizLink) -> OrRefusal<Shown> {
        let names = skills.iter().flat_map(|names| names.split(','));
        let names = Vec::from_iter(names.filter(|name| !name.trim().is_empty()));
        let length = given(count).map(|text| text.parse()).transpose().map_err(sentence)?;
        let seed = read(seed, "a quiz number")?;
        self.end_run();
        let topics = self.topics_for(&names)?;
        let mut skills = Vec::new();
        for name in names {
            skills.extend(topics.named(name).map_err(sentence)?);
        }
        let set_up = QuizSetUp {
            skills,
            topics,
            length: length.unwrap_or_default(),
            seed,
            opening: opening.unwrap_or_default(),
        };
        let seed = self.seed(seed);
        let now = self.journal.now;
        let quiz = set_up.start(&mut self.journal, now, seed, &mut self.solver);
        self.start(quiz, seed)
    }

    /// Only the lessons that the names speak of are checked again.
    fn topics_for(&mut self, names: &[&str]) -> OrRefusal<Topics> {
        let mut topics = Topics::default();
        for key in self.course.contents().map(|lesson| &lesson.key).filter(|key| !key.built_in) {
            if names.iter().any(|name| Topics::points_to(name, &key.id)) {
                let (_, mut compiled) = self.compile(&key.id)?;
                let lesson = compiled.instantiate(0, &mut self.solver).lesson.ok_or(DAMAGED)?;
                topics.add(&lesson, &compiled.catalogue);
            }
        }
        Ok(topics)
    }

    fn play(
        &mut self,
        GameLink { lesson, position, side, opponent, seed, saved, is_after_stop }: GameLink,
    ) -> OrRefusal<Shown> {
        let set_up = GameSetUp {
            position: position.unwrap_or_default(),
            size: BoardSize::default(),
            side: read(side, "a side")?,
            opponent: read(opponent, "an opponent")?.unwrap_or_default(),
        };
        let seed = self.seed(read(seed, "a seed")?);
        self.end_run();
        let catalogue = self.course.catalogue(lesson.as_deref())?;
        if set_up.position.trim().is_empty() && catalogue.own_names().next().is_some() {
            return Err("The link names a lesson, but no position. Add `&position=`.".to_owned());
        }
        let started = if saved.is_some() || is_after_stop == Some(true) {
            set_up.resume(saved.as_deref(), &catalogue, seed, &mut self.solver)
        } else {
            set_up.start(&catalogue, seed, &mut self.solver)
        };
        match started {
            Ok(game)
                if game.focus().is_some_and(|(position, _)| self.course.forbids(&position)) =>
            {
                Err(NO_FREE_PLAY.to_owned())
            }
            Ok(game) => self.start(game, seed),
            Err(SetUpError::Position(error)) => Err(unplayable(error)),
            Err(SetUpError::NoSuchSide { .. }) => Err("This game has no such side.".to_owned()),
        }
    }
}

fn student(typed: &Student) -> OrRefusal<Student> {
    Student::new(&typed.name, typed.id.as_deref()).map_err(sentence)
}

fn sentence(cause: String) -> String {
    let stop = if cause.ends_with('?') { "" } else { "." };
    format!("{}{stop}", capitalised(&cause))
}

/// A field of a form, or of a link. An empty one is not given.
fn given(text: Option<String>) -> Option<String> {
    text.map(|text| normalise(&text)).filter(|text| !text.is_empty())
}

fn read<T: FromStr>(text: Option<String>, what: &str) -> OrRefusal<Option<T>> {
    given(text).map(|text| text.parse().map_err(|_| unknown(&text, what))).transpose()
}

fn unknown(text: &str, what: &str) -> String {
    format!("“{}” is not {what}. Check the link, or what you typed.", excerpt(text))
}
