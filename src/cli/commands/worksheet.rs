//! `nimr worksheet`.

use std::path::{Path, PathBuf};

use super::copies::{equally_hard, read_roster};
use crate::cli::app::{App, random_number};
use crate::cli::args::from_one_to;
use crate::cli::failure::{Done, Failure};
use crate::cli::library::{Loaded, Selection, pictures_of};
use crate::cli::output_file::Staged;
use crate::cli::skill_names::{SkillName, lessons_at, skills_named, topics_of};
use crate::game::{DiagramKind, Solver};
use crate::games;
use crate::lesson::{Action, Lesson, Step};
use crate::progress::Student;
use crate::quiz::{Dealer, Item, Standard, Topic, shared_recipes};
use crate::text::joined;
use crate::theory::Dice;
use crate::tutor::{self, Question, Scene};
use crate::view::{self, Problem};

const DEFAULT_COUNT: usize = 8;
/// Questions on all the copies together.
const MAX_PRINTED: usize = 5_000;
/// A large class must not have to be split.
const MAX_FOR_ROSTER: usize = 30_000;
/// A seed that is short enough to copy from paper.
const SEEDS: u64 = 1_000_000;
const EXAMPLES: &str = "Examples:
  nimr worksheet week1.yaml -o week1.html     also writes week1-key.html
  nimr worksheet sheet3.yaml --roster class.csv -o sheet3.html
  nimr worksheet --skill nim --count 6 --copies 30 -o exam.html";

/// Make a printable worksheet and its answer key
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct WorksheetArgs {
    /// A built-in lesson, a lesson file or a folder, whose questions are printed
    lesson: Option<PathBuf>,
    /// A skill to generate questions of [default: without a lesson, those of the Nimr course]
    #[arg(long, value_parser = SkillName, value_delimiter = ',')]
    skill: Vec<String>,
    /// Know the skills of this lesson or folder, without printing its questions
    #[arg(long = "lesson", value_name = "FILE", requires = "skill")]
    skills_from: Option<PathBuf>,
    /// How many questions to generate [default: 8]; or, of a lesson alone, to print
    #[arg(long, value_name = "N", value_parser = from_one_to::<MAX_PRINTED>)]
    count: Option<usize>,
    /// How many numbered variants
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one_to::<MAX_PRINTED>)]
    copies: usize,
    /// Print each student's own variant; the file is a list of numbers or names, or a CSV
    #[arg(long, value_name = "FILE", conflicts_with = "copies")]
    roster: Option<PathBuf>,
    /// Make the same sheets again; the key gives the seed that was used
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The HTML file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl WorksheetArgs {
    pub fn run(self, app: &mut App) -> Done {
        let ending = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        if ending == "pdf" || ending == "json" {
            return Err(Failure::Bad(
                "a worksheet is HTML: name it `.html`, and print it from a browser".to_owned(),
            ));
        }
        let seed = self.seed.unwrap_or_else(|| random_number() % SEEDS);
        let dice = &mut Dice::for_purpose(seed, "worksheet");
        let students = match &self.roster {
            Some(path) => read_roster(path, app)?,
            None => Vec::new(),
        };
        let mut lessons = match &self.lesson {
            Some(name) => Selection::named(Some(name))?.load_proved(app)?,
            None => Vec::new(),
        };
        let skills = self.skills(&lessons, app)?;
        let copies = self.copies.max(students.len());
        let length = self.length(&lessons, copies)?;
        let mut variants = Vec::from_iter((0..copies).map(|_| Vec::new()));
        let mut dealer = Dealer::default();
        for loaded in &mut lessons {
            let instances = instances(loaded, &students, copies, dice, app)?;
            for (variant, lesson) in variants.iter_mut().zip(instances) {
                let mut deal = |index, solver: &mut Solver| {
                    if students.is_empty() {
                        dealer.deal_evenly(lesson.standards(index, solver), solver, dice)
                    } else {
                        lesson.deal(index, 0, solver)
                    }
                };
                let room = length.saturating_sub(variant.len());
                variant.extend(problems(&lesson, room, &mut deal, &mut app.solver));
            }
        }
        let recipes = shared_recipes(&skills, self.generated(), dice);
        let recipes = recipes.into_iter().map(|(_, recipe)| recipe).collect();
        let standards = Standard::all(recipes, &mut app.solver, dice);
        for variant in &mut variants {
            let items = dealer.deal_evenly(&standards, &mut app.solver, dice);
            variant.extend(items.iter().map(|item| generated(None, item, &mut app.solver)));
        }
        let title = match &lessons[..] {
            [] => "Practice sheet".to_owned(),
            _ => joined(lessons.iter().map(|loaded| &loaded.lesson.title), ", "),
        };
        let seed = Some(seed).filter(|_| students.is_empty() || !standards.is_empty());
        let sheet = view::Worksheet { title, seed, variants, students };
        let pictures = pictures_of(&lessons);
        let questions =
            Staged::output(&self.output, pictures.embedded_in(&sheet.questions()).as_bytes())?;
        let key =
            Staged::output(&key_path(&self.output), pictures.embedded_in(&sheet.key()).as_bytes())?;
        let questions = questions.replace()?;
        let key = key.replace()?;
        app.terminal.tell(&format!("Worksheet: {}", questions.display()))?;
        app.terminal.tell(&format!("Key:       {}", key.display()))
    }

    fn skills(&self, printed: &[Loaded], app: &mut App) -> Done<Vec<Topic>> {
        if self.skill.is_empty() {
            return Ok(games::opening_skills().into_iter().map(Topic::from).collect());
        }
        let topics = match &self.skills_from {
            Some(path) => topics_of(&lessons_at(path, app)?),
            None => topics_of(printed),
        };
        skills_named(&self.skill, &topics)
    }

    /// How many questions are generated from skills.
    fn generated(&self) -> usize {
        let has_skills = self.lesson.is_none() || !self.skill.is_empty();
        if has_skills { self.count.unwrap_or(DEFAULT_COUNT) } else { 0 }
    }

    /// How many questions a copy has.
    fn length(&self, lessons: &[Loaded], copies: usize) -> Done<usize> {
        let asked = lessons.iter().flat_map(|loaded| loaded.lesson.questions()).count();
        let length = match self.generated() {
            0 => asked.min(self.count.unwrap_or(usize::MAX)),
            generated => asked + generated,
        };
        if length == 0 {
            return Err(Failure::Bad(
                "this lesson has no question to print: add an `ask`, or give --skill".to_owned(),
            ));
        }
        let (limit, way_out) = if self.roster.is_some() {
            (MAX_FOR_ROSTER, "split the roster")
        } else {
            (MAX_PRINTED, "fewer --copies")
        };
        if length * copies > limit {
            let cause =
                format!("{} questions in all are past the limit of {limit}", length * copies);
            return Err(Failure::Usage(format!("{cause}: give a smaller --count, or {way_out}")));
        }
        Ok(length)
    }
}

/// The lesson of each student of a roster, or else of each copy.
fn instances(
    loaded: &mut Loaded,
    students: &[Student],
    copies: usize,
    dice: &mut Dice,
    app: &mut App,
) -> Done<Vec<Lesson>> {
    if students.is_empty() {
        return equally_hard(loaded, copies, dice, app);
    }
    let own =
        |student: &Student| loaded.instantiate(loaded.compiled.seed_of(&student.identity()), app);
    students.iter().map(own).collect()
}

/// The first `count` questions of a lesson. `deal` gives the practice of a step.
fn problems(
    lesson: &Lesson,
    count: usize,
    deal: &mut impl FnMut(usize, &mut Solver) -> Vec<Item>,
    solver: &mut Solver,
) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (index, step) in lesson.steps.iter().enumerate() {
        match &step.action {
            _ if problems.len() >= count => break,
            Action::Ask(exercise) => {
                problems.push(problem(Some(step), &exercise.question, step.diagram, solver));
            }
            Action::Practise(_) => {
                let items = deal(index, solver);
                problems.extend(items.iter().map(|item| generated(Some(step), item, solver)));
            }
            Action::Tell | Action::Show(_) => {}
        }
    }
    problems.truncate(count);
    problems
}

fn generated(step: Option<&Step>, item: &Item, solver: &mut Solver) -> Problem {
    let diagram = step.and_then(|step| step.diagram).or(item.diagram);
    problem(step, &item.puzzle.question(), diagram, solver)
}

fn problem(
    step: Option<&Step>,
    question: &Question,
    diagram: Option<DiagramKind>,
    solver: &mut Solver,
) -> Problem {
    let position = question.position().or(step.and_then(|step| step.position.as_ref()));
    let family = step.and_then(|step| step.family.as_ref());
    let example = family.and_then(|family| family.illustration()).filter(|_| position.is_none());
    let paper = question.paper(solver);
    Problem {
        say: step.and_then(|step| step.say.clone()),
        family: family.map(|family| (family.clone(), example.is_some())),
        scene: position.or(example).map(|position| Scene {
            aid: diagram.and_then(|kind| tutor::diagram(kind, position, solver)),
            ..Scene::new(position, paper.mover)
        }),
        after: step.and_then(|step| step.after.clone()),
        paper,
    }
}

/// `a.html` has its key in `a-key.html`.
fn key_path(sheet: &Path) -> PathBuf {
    let mut name = sheet.file_stem().unwrap_or_default().to_owned();
    name.push("-key");
    sheet.with_file_name(name).with_added_extension(sheet.extension().unwrap_or_default())
}
