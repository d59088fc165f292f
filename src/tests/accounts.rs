//! One account of a student's work, across tabs, reloads and editions, against a plain model.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::sitting::{key, lesson};
use crate::game::Solver;
use crate::lesson::Lesson;
use crate::progress::{
    Class, ClassReport, Contents, Counting, Fact, Grade, HandIn, Progress, Student,
};
use crate::runner::{Event, LessonRun, Prompt, Session, Start, Summary};
use crate::theory::Dice;

/// Twins, which only these words tell apart. The last two have one wrong answer, and the rest two.
const TOPICS: [&str; 6] = ["apples", "bridges", "comets", "drums", "engines", "flutes"];

fn has_two_answers(topic: &str) -> bool {
    TOPICS[4..].contains(&topic)
}

/// Some of the topics, in any order.
fn edition(dice: &mut Dice) -> Lesson {
    let mut topics = [&TOPICS[..1 + dice.index(4)], &TOPICS[4..5 + dice.index(2)]].concat();
    dice.shuffle(&mut topics);
    let steps = topics.iter().map(|topic| {
        let third = if has_two_answers(topic) { "" } else { ", {text: Other}" };
        format!(
            "{{say: {topic}, position: none, ask: choice, hints: [Think], \
             choices: [{{text: Good, right: true}}, {{text: Bad}}{third}]}}"
        )
    });
    lesson(&format!("title: T\nsteps: [{}]", Vec::from_iter(steps).join(", ")))
}

/// The first result is the worst thing that happened to a question until it was first finished.
#[derive(Default)]
struct Model {
    worst: BTreeMap<String, Grade>,
    first: BTreeMap<String, Grade>,
}

impl Model {
    fn note(&mut self, topic: &str, line: &str) {
        let grade = match line {
            "hint" => Grade::Hinted,
            "Bad" if has_two_answers(topic) => Grade::Revealed,
            "Bad" => Grade::Retried,
            "reveal" => Grade::Revealed,
            "skip" => Grade::Skipped,
            _ => Grade::Unaided,
        };
        let worst = self.worst.entry(topic.to_owned()).or_default();
        *worst = grade.max(*worst);
        if ["Good", "reveal", "skip"].contains(&line) {
            self.first.entry(topic.to_owned()).or_insert(*worst);
        }
    }

    fn score(&self, lesson: &Lesson) -> Option<f64> {
        let points = lesson.questions().map(|question| match self.first.get(&question.about) {
            Some(Grade::Unaided) => 100.0,
            Some(Grade::Hinted | Grade::Retried) => 50.0,
            _ => 0.0,
        });
        let mean = points.sum::<f64>() / lesson.questions().count() as f64;
        Some((mean * 100.0).round() / 100.0)
    }
}

/// What a student's tabs have stored.
struct Storage {
    lines: Vec<String>,
    dice: Dice,
}

impl Storage {
    fn record(&mut self, fact: Fact, progress: &mut Progress) {
        let now = Timestamp::from_second(self.lines.len() as i64).unwrap();
        self.lines.push(progress.record(fact, self.dice.roll(0..=u64::MAX), now));
    }

    /// Every line arrives, in any order, and those that came before come again.
    fn deliver(&mut self, progress: &mut Progress) {
        let mut lines = self.lines.clone();
        self.dice.shuffle(&mut lines);
        for piece in lines.chunks(1 + lines.len() / 3) {
            progress.take_in(piece.concat().as_bytes()).unwrap();
        }
    }
}

struct Tab {
    lesson: Lesson,
    progress: Progress,
    session: Session,
    topic: String,
}

impl Tab {
    fn open(lesson: &Lesson, storage: &mut Storage) -> Self {
        let mut progress = Progress::default();
        storage.deliver(&mut progress);
        let replay = storage.dice.percent(20);
        storage.record(contents(lesson).opened(replay), &mut progress);
        let start = if replay { Start::Step(0) } else { Start::Resume };
        let record = &progress.lessons[&key(lesson)];
        let run = LessonRun::new(lesson.clone().into(), key(lesson), record, start);
        let session = Session::start(run, Solver::default(), 1);
        Self { lesson: lesson.clone(), progress, session, topic: String::new() }
    }

    /// Returns the score, if the lesson has ended.
    fn store_events(&mut self, storage: &mut Storage) -> Option<f64> {
        let mut shown = None;
        for event in self.session.events() {
            match event {
                Event::Record(fact) => storage.record(fact, &mut self.progress),
                Event::Prose(text) => self.topic = text,
                Event::Summary(Summary::Lesson { score, .. }) => shown = score,
                _ => {}
            }
        }
        shown
    }
}

fn contents(lesson: &Lesson) -> Contents {
    Contents::of(&key(lesson), lesson)
}

/// Works in three tabs. Returns all that they stored, and the bookmarks that reached the site.
fn study(editions: &[Lesson], model: &mut Model, dice: &mut Dice) -> (Progress, Vec<String>) {
    let storage = &mut Storage { lines: Vec::new(), dice: Dice::new(dice.roll(0..=u64::MAX)) };
    let mut tabs = [0, 1, 2].map(|index| Tab::open(&editions[index], storage));
    let mut bookmarks = Vec::new();
    for _ in 0..30 {
        let tab = &mut tabs[dice.index(3)];
        // A tab that is killed or reloaded leaves only what it has stored.
        if dice.percent(10) || tab.session.prompt() == Prompt::Closed {
            *tab = Tab::open(dice.pick(editions).unwrap(), storage);
        }
        tab.store_events(storage);
        let is_up_to_date = dice.percent(60);
        if is_up_to_date {
            storage.deliver(&mut tab.progress);
        }
        let mut line = "";
        if tab.session.prompt() == Prompt::Answer {
            line = dice.one_of(["Good", "Good", "Good", "hint", "hint", "Bad", "reveal", "skip"]);
            model.note(&tab.topic, line);
        }
        tab.session.follow(&tab.progress);
        tab.session.send(line);
        let shown = tab.store_events(storage);
        if is_up_to_date && shown.is_some() {
            assert_eq!(shown, model.score(&tab.lesson));
        }
        if is_up_to_date && dice.percent(30) {
            bookmarks.push(tab.progress.bookmark(&[contents(&editions[0])]));
        }
    }
    let mut progress = Progress::default();
    storage.deliver(&mut progress);
    (progress, bookmarks)
}

#[test]
fn the_summary_the_site_and_the_gradebook_give_the_models_score() {
    for seed in 0..40 {
        let dice = &mut Dice::new(seed);
        let editions = [(); 3].map(|()| edition(dice));
        let today = [contents(&editions[0])];
        let mut class = Class::default();
        class.assign(today[0].clone());
        let mut scores = Vec::new();
        for name in ["A", "B"] {
            let mut model = Model::default();
            let (progress, mut bookmarks) = study(&editions, &mut model, dice);
            for lesson in &editions {
                assert_eq!(progress.score(&contents(lesson)), model.score(lesson), "seed {seed}");
            }
            let score = model.score(&editions[0]);

            bookmarks.push(progress.bookmark(&today));
            dice.shuffle(&mut bookmarks);
            let mut elsewhere = Progress::default();
            for bookmark in bookmarks {
                for fact in elsewhere.catch_up(&bookmark, &today).unwrap() {
                    elsewhere.record(fact, 0, Timestamp::UNIX_EPOCH);
                }
            }
            assert_eq!(elsewhere.score(&today[0]), score, "seed {seed}");

            let student = Student::new(name, None).unwrap();
            let file = HandIn::new(&student, &progress, Timestamp::UNIX_EPOCH).text();
            class.add(name.to_owned(), HandIn::read(file.as_bytes()).unwrap());
            scores.push(score);
        }
        let report = ClassReport::of(&class, None);
        let cells = report.scores(Counting::First).into_iter().map(|row| row[0]);
        assert_eq!(Vec::from_iter(cells), scores, "seed {seed}");
    }
}
