//! A stand-in for the terminal, and students to sit at it.

use jiff::Timestamp;

use super::reading::question;
use crate::game::{Explain, Solver};
use crate::lesson::{BuiltIn, CompiledLesson, Lesson, check};
use crate::progress::{Contents, Fact, LessonKey, Progress, Status};
use crate::runner::{Activity, Event, JournalKeeper, LessonRun, Prompt, QuizSetUp, Session, Start};
use crate::tutor::{Ask, Label, Question};
use crate::view::{Renderer, Transcript};

pub const ROWS: usize = 24;

pub const PIPE: Renderer =
    Renderer { color: false, ascii: false, words: false, redraws: false, columns: 80 };

pub struct Sitting {
    pub renderer: Renderer,
    pub seed: u64,
    pub now: Timestamp,
    /// Whether the student is asked at pauses too.
    pub pauses: bool,
    pub progress: Progress,
    pub events: Vec<Event>,
    pub text: String,
    /// Each screen as it stood when the student was to type, prompt included. One that has more
    /// than `ROWS` lines has scrolled.
    pub screens: Vec<Vec<String>>,
}

/// What the student is looking at.
pub struct Asked {
    pub question: Question,
    pub in_game: bool,
}

pub fn lesson(yaml: &str) -> Lesson {
    let checked = check(yaml.as_bytes(), "test", &mut Solver::default());
    checked.lesson.unwrap_or_else(|| panic!("{:?}", checked.diagnostics))
}

/// As students get them, trusted. Each is proved here too.
pub fn built_in() -> Vec<Lesson> {
    let load = |file: &BuiltIn| {
        let checked = check(file.bytes(), &file.id(), &mut Solver::default());
        assert_eq!(checked.diagnostics, []);
        let trusted = CompiledLesson::built_in(*file).instantiate(0, &mut Solver::default());
        let trusted = trusted.lesson.unwrap();
        assert!(trusted.questions().eq(checked.lesson.unwrap().questions()));
        trusted
    };
    BuiltIn::course().iter().map(load).collect()
}

pub fn skill(name: &str) -> crate::quiz::Skill {
    crate::games::skill(name).unwrap()
}

impl Progress {
    pub fn status(&self, key: &LessonKey, lesson: &Lesson) -> Status {
        self.status_of(&Contents::of(key, lesson))
    }
}

pub fn key(lesson: &Lesson) -> LessonKey {
    LessonKey { id: lesson.id.clone(), built_in: false }
}

pub fn expert(asked: &Asked) -> Option<String> {
    Some(
        asked
            .question
            .solution(&mut Solver::default())
            .map_or("In my own words.".to_owned(), |solution| solution.answer.to_string()),
    )
}

pub fn typing<'a>(lines: &'a [&str]) -> impl FnMut(&Asked) -> Option<String> + 'a {
    let mut lines = lines.iter();
    move |_| lines.next().map(|&line| line.to_owned())
}

/// An answer that is read, and is not right, if the question has one.
pub fn wrong_answer(question: &Question) -> Option<String> {
    let solver = &mut Solver::default();
    let moves = question.position().into_iter().flat_map(|position| position.moves().take(40));
    let changed = question
        .solution(solver)
        .map(|right| right.answer.to_string().replacen(|c: char| c.is_ascii_digit(), "9", 1));
    let guesses = ["1", "2", "first", "second"].map(str::to_owned);
    let mut lines = moves.map(|legal| legal.to_string()).chain(changed).chain(guesses);
    lines.find(|line| {
        let is_wrong = question
            .read(line)
            .is_ok_and(|answer| question.judge(&answer, solver).label == Label::NotQuite);
        is_wrong && !matches!(question.hear(line, solver), crate::tutor::Heard::Guessed(_))
    })
}

impl JournalKeeper for Sitting {
    fn progress(&mut self) -> &Progress {
        &self.progress
    }

    fn record(&mut self, facts: Vec<Fact>) {
        for fact in facts {
            self.progress.record(fact, 0, self.now);
        }
    }
}

impl Sitting {
    pub fn new(renderer: Renderer) -> Self {
        let progress = Progress::default();
        let text = String::new();
        Self {
            renderer,
            seed: 1,
            now: Timestamp::UNIX_EPOCH,
            pauses: false,
            progress,
            events: Vec::new(),
            text,
            screens: Vec::new(),
        }
    }

    pub fn learn(
        &mut self,
        lesson: &Lesson,
        start: Start,
        student: impl FnMut(&Asked) -> Option<String>,
    ) {
        self.record(vec![Contents::of(&key(lesson), lesson).opened(start == Start::Step(0))]);
        let record = self.progress.lessons[&key(lesson)].clone();
        let own = Lesson { seed: self.seed, ..lesson.clone() };
        self.run(LessonRun::new(own.into(), key(lesson), &record, start), student);
    }

    /// With no skills, those that the student needs.
    pub fn quiz(
        &mut self,
        skills: &[crate::quiz::Skill],
        count: usize,
        student: impl FnMut(&Asked) -> Option<String>,
    ) {
        let skills = skills.iter().map(|&skill| skill.into()).collect();
        let length = count.to_string().parse().unwrap();
        let set_up = QuizSetUp { skills, length, ..QuizSetUp::default() };
        let now = self.now;
        let seed = self.seed;
        let quiz = set_up.start(self, now, seed, &mut Solver::default());
        self.run(quiz, student);
    }

    pub fn run(
        &mut self,
        activity: impl Activity + 'static,
        mut student: impl FnMut(&Asked) -> Option<String>,
    ) {
        let mut session = Session::start(activity, Solver::default(), self.seed);
        let mut asked = Asked { question: question("say: Anything., ask: text"), in_game: false };
        let mut transcript = Transcript::default();
        (self.events, self.text) = (Vec::new(), String::new());
        for _ in 0..5_000 {
            let events = session.events();
            let page = crate::view::page(&events, self.renderer.redraws);
            let lines = self.renderer.lines(&page.blocks);
            self.text.extend(lines.iter().flat_map(|line| [line, "\n"]));
            transcript.show(page);
            events.into_iter().for_each(|event| self.note(event, &mut asked));
            session.follow(&self.progress);
            let (lead, label) = self.renderer.prompt(session.prompt());
            let mut shown = lines;
            if self.renderer.redraws {
                shown = transcript.lines(&self.renderer, None, ROWS - lead.len() - 1);
            }
            self.screens.push([shown, lead.clone(), vec![label.clone()]].concat());
            transcript.echo(session.prompt(), "");
            match session.prompt() {
                Prompt::Closed => return,
                Prompt::Pause(_) if !self.pauses => session.send(""),
                _ => match student(&asked) {
                    Some(line) => {
                        self.text += &format!("{label}{line}\n");
                        session.send(&line);
                    }
                    None => session.quit(),
                },
            }
        }
        panic!("the session does not end");
    }

    fn note(&mut self, event: Event, asked: &mut Asked) {
        match event.clone() {
            Event::Record(fact) => self.record(vec![fact]),
            Event::Task(question) => *asked = Asked { question, in_game: false },
            Event::GameKeys { position, .. } => {
                let ask = if Solver::default().is_lost(&position) { Ask::LEGAL } else { Ask::MOVE };
                let question = ask.about(&position, Explain::Simplest);
                *asked = Asked { question, in_game: true };
            }
            _ => {}
        }
        self.events.push(event);
    }

    /// The labels that start lines of the transcript.
    pub fn labels(&self) -> Vec<&'static str> {
        use strum::VariantNames;
        let label =
            |line: &str| Label::VARIANTS.iter().copied().find(|label| line.starts_with(label));
        self.text.lines().filter_map(label).collect()
    }
}
