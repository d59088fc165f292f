//! Serving a page's requests. The script supplies the time and a seed, and stores the journal.

use std::str::FromStr;

use jiff::Timestamp;

use super::course::Course;
use super::home::{home, report, status};
use super::reply::{HandInFile, Outcome, Picked, Reply, Served, Shown};
use super::request::{self, GameLink, LessonLink, Name, QuizLink, Request};
use super::run::Run;
use crate::game::{Phrase, Solver};
use crate::games::{self, Catalogue};
use crate::lesson::{Lesson, check_text};
use crate::progress::{Contents, Fact, HandIn, NewerFormat, Progress, Status, Student};
use crate::runner::{Activity, LessonRun, PlayRun, QuizRun, Session, SetUp, Start};
use crate::text::{capitalised, excerpt, normalise};
use crate::theory::Dice;
use crate::view::Pointed;

pub struct Player {
    course: Course,
    progress: Progress,
    /// The journal's new lines, until the page has been given them.
    unsaved: String,
    run: Option<Run>,
    /// A run has the solver while it lasts.
    solver: Solver,
    dice: Dice,
    now: Timestamp,
}

/// What was asked for, or a message for the student.
type OrRefusal<T> = Result<T, String>;

impl Player {
    pub fn new(course: Course, solver: Solver, seed: u64) -> Self {
        let (progress, unsaved, run, now) = Default::default();
        Self { course, progress, unsaved, run, solver, dice: Dice::new(seed), now }
    }

    /// Answers a [`Request`] in JSON. `now` is in milliseconds since 1970.
    pub fn serve(&mut self, request: &str, now: i64) -> String {
        self.now = Timestamp::from_millisecond(now).unwrap_or(self.now);
        let request = serde_json::from_str(request).map_err(|error| error.to_string());
        let outcome = match request.and_then(|request| self.obey(request)) {
            Ok(served) => Outcome::Served(Box::new(served)),
            Err(message) => Outcome::Refused(message),
        };
        let journal = std::mem::take(&mut self.unsaved);
        let has_news = self.course.is_for_lms && !journal.is_empty();
        let report = has_news.then(|| report(&self.course, &self.progress));
        serde_json::to_string(&Reply { outcome, journal, report }).expect("a reply is plain data")
    }

    fn obey(&mut self, request: Request) -> OrRefusal<Served> {
        Ok(match request {
            Request::Load { journal, bookmark } => Served::Load(self.load(&journal, &bookmark)?),
            Request::Home {} => Served::Home(home(&self.course, &self.progress, self.now)),
            Request::Learn(link) => Served::Learn(self.learn(link)?),
            Request::Quiz(link) => Served::Quiz(self.quiz(link)?),
            Request::Play(link) => Served::Play(self.play(link)?),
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
            Request::Student(typed) => {
                let Student { name, id } = student(&typed)?;
                Served::Student(request::Student { name, id })
            }
            Request::Export(typed) => {
                let hand_in = HandIn::new(&student(&typed)?, &self.progress, self.now);
                Served::Export(HandInFile { name: hand_in.file_name(), text: hand_in.text() })
            }
            Request::Reset {} => {
                self.record(Fact::Reset);
                Served::Reset(())
            }
        })
    }

    fn load(&mut self, journal: &str, bookmark: &str) -> OrRefusal<()> {
        let newer = |NewerFormat(_)| {
            "Your progress was saved by a newer version of this page, so this one leaves it \
             alone and saves nothing. Open the newer page."
        };
        self.progress = Progress::from_journal(journal.as_bytes()).map_err(newer)?;
        for fact in self.progress.catch_up(bookmark, self.course.contents()).map_err(newer)? {
            self.record(fact);
        }
        Ok(())
    }

    fn record(&mut self, fact: Fact) {
        self.unsaved += &self.progress.record(fact, self.dice.roll(0..=u64::MAX), self.now);
    }

    fn run(&mut self) -> OrRefusal<&mut Run> {
        self.run.as_mut().ok_or_else(|| "No lesson, quiz or game is open.".to_owned())
    }

    fn end_run(&mut self) {
        if let Some(run) = self.run.take() {
            self.solver = run.into_solver();
        }
    }

    fn start(&mut self, activity: impl Activity + 'static, seed: u64) -> OrRefusal<Shown> {
        self.run = Some(Run::new(Session::start(activity, std::mem::take(&mut self.solver), seed)));
        self.show()
    }

    fn show(&mut self) -> OrRefusal<Shown> {
        let facts = self.run.as_mut().map(|run| run.catch_up(&self.course));
        facts.into_iter().flatten().for_each(|fact| self.record(fact));
        Ok(self.run()?.shown())
    }

    fn send(&mut self, line: &str) -> OrRefusal<Shown> {
        if let Some(run) = &mut self.run {
            run.follow(&self.progress);
        }
        self.run()?.send(line);
        self.show()
    }

    fn pick(&mut self, name: &Name) -> OrRefusal<Picked> {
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
        given.unwrap_or_else(|| self.dice.roll(0..=u64::MAX))
    }

    fn check(&mut self, id: &str) -> OrRefusal<(Contents, Lesson, Catalogue)> {
        let missing = || format!("This course has no lesson “{}”.", excerpt(id));
        let packed = self.course.lesson(id).ok_or_else(missing)?;
        let checked = check_text(packed.source.clone(), id, &mut self.solver);
        let damaged = "This lesson is damaged. Ask your instructor for a new copy of the page.";
        Ok((packed.contents.clone(), checked.lesson.ok_or(damaged)?, checked.catalogue))
    }

    fn learn(&mut self, LessonLink { lesson: id, seed }: LessonLink) -> OrRefusal<Shown> {
        let id = id.ok_or("The link names no lesson. Add `?lesson=` and its id.")?;
        let seed = self.seed(read(seed, "a seed")?);
        self.end_run();
        let (contents, lesson, _) = self.check(&id)?;
        let (key, replay) =
            (contents.key.clone(), status(&contents, &self.progress) == Status::Done);
        self.record(contents.opened(None, replay));
        let record = self.progress.lessons.get(&key).cloned().unwrap_or_default();
        let start = if replay { Start::Step(0) } else { Start::Resume };
        self.start(LessonRun::new(lesson.into(), key, &record, start), seed)
    }

    fn quiz(&mut self, QuizLink { skills, count, seed }: QuizLink) -> OrRefusal<Shown> {
        let names = skills.iter().flat_map(|names| names.split(',')).filter(|it| !it.is_empty());
        let skill = |name| games::skill(&normalise(name)).ok_or_else(|| unknown(name, "a skill"));
        let skills = names.map(skill).collect::<Result<Vec<_>, _>>()?;
        let count = read(count, "a number of questions")?.unwrap_or(QuizRun::USUAL_COUNT);
        if !(1..=QuizRun::LONGEST).contains(&count) {
            return Err(format!("A quiz has from 1 to {} questions.", QuizRun::LONGEST));
        }
        let shared = read(seed, "a quiz number")?;
        self.end_run();
        let quiz =
            QuizRun::for_student(skills, count, shared, &self.progress, self.now, &mut self.solver);
        let seed = self.seed(shared);
        self.start(quiz, seed)
    }

    fn play(
        &mut self,
        GameLink { lesson, position, side, opponent, seed }: GameLink,
    ) -> OrRefusal<Shown> {
        let (side, opponent) = (read(side, "a side")?, read(opponent, "an opponent")?);
        let seed = self.seed(read(seed, "a seed")?);
        self.end_run();
        let catalogue =
            lesson.map(|id| self.check(&id)).transpose()?.map(|it| it.2).unwrap_or_default();
        let set_up = match position.filter(|text| !text.trim().is_empty()) {
            None => SetUp::Random(Default::default()),
            Some(text) => SetUp::Given(
                Phrase::refuse_thousands(&text, |other| catalogue.parse(other).is_ok())
                    .and_then(|()| catalogue.read(&text, &mut self.solver))
                    .map_err(|error| format!("That position cannot be played, because {error}."))?,
            ),
        };
        let game =
            PlayRun::seated(set_up, side, opponent.unwrap_or_default(), seed, &mut self.solver);
        self.start(game.map_err(|_| "This game has no such side.")?, seed)
    }
}

fn student(request::Student { name, id }: &request::Student) -> OrRefusal<Student> {
    Student::new(name, id.as_deref()).map_err(|cause| format!("{}.", capitalised(&cause)))
}

/// A field of a form, or of a link. An empty one is not given.
fn read<T: FromStr>(text: Option<String>, what: &str) -> OrRefusal<Option<T>> {
    let given = text.map(|text| normalise(&text)).filter(|text| !text.is_empty());
    given.map(|text| text.parse().map_err(|_| unknown(&text, what))).transpose()
}

fn unknown(text: &str, what: &str) -> String {
    format!("“{}” is not {what}. Check the link, or what you typed.", excerpt(text))
}
