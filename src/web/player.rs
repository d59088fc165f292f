//! Serving a page's requests. The script supplies the time and a seed, and stores the journal.

use std::str::FromStr;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::course::Course;
use super::home::{home, report, status};
use super::request::{Name, Request, Seating};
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
type Served = Result<Value, String>;

impl Player {
    pub fn new(course: Course, solver: Solver, seed: u64) -> Self {
        let (progress, unsaved, run, now) = Default::default();
        Self { course, progress, unsaved, run, solver, dice: Dice::new(seed), now }
    }

    /// Answers a [`Request`] in JSON. `now` is in milliseconds since 1970.
    pub fn serve(&mut self, request: &str, now: i64) -> String {
        self.now = Timestamp::from_millisecond(now).unwrap_or(self.now);
        let request = serde_json::from_str(request).map_err(|error| error.to_string());
        let mut reply = match request.and_then(|request| self.obey(request)) {
            Ok(value) => json!({"value": value}),
            Err(message) => json!({"error": message}),
        };
        if self.course.is_for_lms && !self.unsaved.is_empty() {
            reply["report"] = report(&self.course, &self.progress);
        }
        reply["journal"] = std::mem::take(&mut self.unsaved).into();
        reply.to_string()
    }

    fn obey(&mut self, request: Request) -> Served {
        match request {
            Request::Load { journal, bookmark } => self.load(&journal, &bookmark),
            Request::Home {} => Ok(home(&self.course, &self.progress, self.now)),
            Request::Learn { lesson, seed } => self.learn(&lesson, seed),
            Request::Quiz { skills, count, seed } => self.quiz(skills, count, seed),
            Request::Play(seating) => self.play(seating),
            Request::Send { line } => self.send(&line),
            Request::Pick { target } => self.pick(&target),
            Request::Hover { target } => {
                self.run()?.pointer().hover(target.and_then(|it| it.target()));
                Ok(self.run()?.pointing())
            }
            Request::Cancel {} => {
                self.run()?.pointer().cancel();
                Ok(self.run()?.pointing())
            }
            Request::Student { name, id } => {
                student(&name, id).map(|Student { name, id }| json!({"name": name, "id": id}))
            }
            Request::Export { name, id } => {
                let hand_in = HandIn::new(&student(&name, id)?, &self.progress, self.now);
                Ok(json!({"name": hand_in.file_name(), "text": hand_in.text()}))
            }
            Request::Reset {} => {
                self.record(Fact::Reset);
                Ok(Value::Null)
            }
        }
    }

    fn load(&mut self, journal: &str, bookmark: &str) -> Served {
        let newer = |NewerFormat(_)| {
            "Your progress was saved by a newer version of this page, so this one leaves it \
             alone and saves nothing. Open the newer page."
        };
        self.progress = Progress::from_journal(journal.as_bytes()).map_err(newer)?;
        for fact in self.progress.catch_up(bookmark, self.course.contents()).map_err(newer)? {
            self.record(fact);
        }
        Ok(Value::Null)
    }

    fn record(&mut self, fact: Fact) {
        self.unsaved += &self.progress.record(fact, self.dice.roll(0..=u64::MAX), self.now);
    }

    fn run(&mut self) -> Result<&mut Run, String> {
        self.run.as_mut().ok_or_else(|| "No lesson, quiz or game is open.".to_owned())
    }

    fn end_run(&mut self) {
        if let Some(run) = self.run.take() {
            self.solver = run.into_solver();
        }
    }

    fn start(&mut self, activity: impl Activity + 'static, seed: u64) -> Served {
        self.run = Some(Run::new(Session::start(activity, std::mem::take(&mut self.solver), seed)));
        self.show()
    }

    fn show(&mut self) -> Served {
        let facts = self.run.as_mut().map(|run| run.catch_up(&self.course));
        facts.into_iter().flatten().for_each(|fact| self.record(fact));
        Ok(self.run()?.shown())
    }

    fn send(&mut self, line: &str) -> Served {
        if let Some(run) = &mut self.run {
            run.follow(&self.progress);
        }
        self.run()?.send(line);
        self.show()
    }

    fn pick(&mut self, name: &Name) -> Served {
        let run = self.run()?;
        Ok(match name.target().and_then(|target| run.pointer().click(target)) {
            Some(Pointed::Answer(line)) => json!({"shown": self.send(&line)?}),
            Some(Pointed::Start(line)) => json!({"pointing": run.pointing(), "start": line}),
            None => json!({"pointing": run.pointing()}),
        })
    }

    fn seed(&mut self, given: Option<u64>) -> u64 {
        given.unwrap_or_else(|| self.dice.roll(0..=u64::MAX))
    }

    fn check(&mut self, id: &str) -> Result<(Contents, Lesson, Catalogue), String> {
        let missing = || format!("This course has no lesson “{}”.", excerpt(id));
        let packed = self.course.lesson(id).ok_or_else(missing)?;
        let checked = check_text(packed.source.clone(), id, &mut self.solver);
        let damaged = "This lesson is damaged. Ask your instructor for a new copy of the page.";
        Ok((packed.contents.clone(), checked.lesson.ok_or(damaged)?, checked.catalogue))
    }

    fn learn(&mut self, id: &str, seed: Option<String>) -> Served {
        let seed = self.seed(read(seed, "a seed")?);
        self.end_run();
        let (contents, lesson, _) = self.check(id)?;
        let (key, replay) =
            (contents.key.clone(), status(&contents, &self.progress) == Status::Done);
        self.record(contents.opened(None, replay));
        let record = self.progress.lessons.get(&key).cloned().unwrap_or_default();
        let start = if replay { Start::Step(0) } else { Start::Resume };
        self.start(LessonRun::new(lesson.into(), key, &record, start), seed)
    }

    fn quiz(
        &mut self,
        skills: Option<String>,
        count: Option<String>,
        seed: Option<String>,
    ) -> Served {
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

    fn play(&mut self, Seating { lesson, position, side, opponent, seed }: Seating) -> Served {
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

fn student(name: &str, id: Option<String>) -> Result<Student, String> {
    Student::new(name, id.as_deref()).map_err(|cause| format!("{}.", capitalised(&cause)))
}

/// A field of a form, or of a link. An empty one is not given.
fn read<T: FromStr>(text: Option<String>, what: &str) -> Result<Option<T>, String> {
    let given = text.map(|text| normalise(&text)).filter(|text| !text.is_empty());
    given.map(|text| text.parse().map_err(|_| unknown(&text, what))).transpose()
}

fn unknown(text: &str, what: &str) -> String {
    format!("“{}” is not {what}. Check the link, or what you typed.", excerpt(text))
}
