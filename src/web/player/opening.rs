//! Starting the lesson, quiz or game that a link names.

use std::str::FromStr;

use super::{NOTHING_OPEN, OrRefusal, PageHost, sentence, student};
use crate::games::BoardSize;
use crate::lesson::{CompiledLesson, Topics};
use crate::progress::{Contents, Progress, Student};
use crate::runner::{Activity, GameSetUp, LessonRun, QuizSetUp, SetUpError, SheetRun, lesson_seed};
use crate::text::{excerpt, normalise};
use crate::web::editor::PreviewRequest;
use crate::web::free_play::{NO_FREE_PLAY, unplayable};
use crate::web::reply::Shown;
use crate::web::request::{GameLink, LessonLink, QuizLink};

const DAMAGED: &str = "This lesson is damaged. Ask your instructor for a new copy of the page.";

/// Where a lesson opens.
enum Place<'a> {
    /// Counted from 0.
    Step(usize),
    /// Where the student left it: as the tab has saved that, or else as the journal has it.
    Left(Option<&'a str>),
}

impl PageHost {
    pub(super) fn learn(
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

    pub(super) fn preview(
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

    pub(super) fn quiz(
        &mut self,
        QuizLink { skills, count, seed, opening }: QuizLink,
    ) -> OrRefusal<Shown> {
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

    pub(super) fn play(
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

    fn seed(&mut self, given: Option<u64>) -> u64 {
        given.unwrap_or_else(|| self.journal.dice.roll(0..=u64::MAX))
    }

    fn compile(&self, id: &str) -> OrRefusal<(Contents, CompiledLesson)> {
        let packed = self.course.lesson(id)?;
        Ok((packed.contents.clone(), packed.compile()))
    }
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
