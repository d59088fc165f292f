//! `nimr worksheet`.

use std::path::{Path, PathBuf};

use crate::cli::app::{App, random_number};
use crate::cli::args::{from_one_to, keyword};
use crate::cli::failure::{Done, Failure};
use crate::cli::library::{Selection, pictures_of};
use crate::cli::output_file::Staged;
use crate::game::{DiagramKind, Solver};
use crate::games;
use crate::lesson::{Action, Step};
use crate::quiz::{Dealer, Recipe, Skill, shared_recipes};
use crate::text::joined;
use crate::theory::Dice;
use crate::tutor::{self, Question, Scene};
use crate::view::{self, Problem};

const DEFAULT_COUNT: usize = 8;
/// Questions on all the copies together.
const MAX_PRINTED: usize = 5_000;
/// A seed that is short enough to copy from paper.
const SEEDS: u64 = 1_000_000;
const EXAMPLES: &str = "Examples:
  nimr worksheet week1.yaml -o week1.html     also writes week1-key.html
  nimr worksheet --skill nim --count 6 --copies 30 -o exam.html";

/// Make a printable worksheet and its answer key
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct WorksheetArgs {
    /// A built-in lesson, a lesson file or a folder, whose questions are printed
    lesson: Option<PathBuf>,
    /// A skill to generate questions of [default: without a lesson, those of the Nimr course]
    #[arg(long, value_parser = keyword::<Skill>(), ignore_case = true, value_delimiter = ',')]
    skill: Vec<Skill>,
    /// How many questions to generate [default: 8]; or, of a lesson alone, to print
    #[arg(long, value_name = "N", value_parser = from_one_to::<MAX_PRINTED>)]
    count: Option<usize>,
    /// How many numbered variants
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one_to::<MAX_PRINTED>)]
    copies: usize,
    /// Make the same sheets again; the key gives the seed that was used
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The HTML file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

/// One place on every variant, and the step that it comes from.
enum Slot<'a> {
    Fixed(&'a Step, &'a Question),
    Generated(Option<&'a Step>, Recipe),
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
        let lessons = match &self.lesson {
            Some(name) => Selection::named(Some(name))?.load(app)?,
            None => Vec::new(),
        };
        let steps = lessons.iter().flat_map(|loaded| &loaded.lesson.steps);
        let slots = self.slots(steps, dice);
        if slots.is_empty() {
            return Err(Failure::Bad(
                "this lesson has no question to print: add an `ask`, or give --skill".to_owned(),
            ));
        }
        if slots.len() * self.copies > MAX_PRINTED {
            let cause = format!(
                "{} questions in all are past the limit of {MAX_PRINTED}",
                slots.len() * self.copies
            );
            return Err(Failure::Usage(format!(
                "{cause}: give a smaller --count, or fewer --copies"
            )));
        }
        let mut dealer = Dealer::default();
        let variant =
            |_| slots.iter().map(|slot| slot.problem(&mut dealer, &mut app.solver, dice)).collect();
        let title = match &lessons[..] {
            [] => "Practice sheet".to_owned(),
            _ => joined(lessons.iter().map(|loaded| &loaded.lesson.title), ", "),
        };
        let sheet =
            view::Worksheet { title, seed, variants: (0..self.copies).map(variant).collect() };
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

    fn slots<'a>(&self, steps: impl Iterator<Item = &'a Step>, dice: &mut Dice) -> Vec<Slot<'a>> {
        let mut slots = Vec::new();
        for step in steps {
            match &step.action {
                Action::Ask(exercise) => slots.push(Slot::Fixed(step, &exercise.question)),
                Action::Practise(practice) => slots.extend(
                    (0..step.questions.len())
                        .map(|index| Slot::Generated(Some(step), practice.recipe(index, dice))),
                ),
                Action::Tell | Action::Show(_) => {}
            }
        }
        if self.lesson.is_some() && self.skill.is_empty() {
            slots.truncate(self.count.unwrap_or(usize::MAX));
            return slots;
        }
        let skills = if self.skill.is_empty() { &games::opening_skills() } else { &self.skill };
        let recipes = shared_recipes(skills, self.count.unwrap_or(DEFAULT_COUNT), dice);
        slots.extend(recipes.into_iter().map(|recipe| Slot::Generated(None, recipe)));
        slots
    }
}

impl Slot<'_> {
    fn problem(&self, dealer: &mut Dealer, solver: &mut Solver, dice: &mut Dice) -> Problem {
        match self {
            Self::Fixed(step, question) => problem(Some(step), question, step.diagram, solver),
            Self::Generated(step, recipe) => {
                let item = dealer.deal(recipe, solver, dice);
                let diagram = step.and_then(|step| step.diagram).or(item.diagram);
                problem(*step, &item.puzzle.question(), diagram, solver)
            }
        }
    }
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
