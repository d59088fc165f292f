//! `nimr quiz`.

use jiff::Timestamp;
use serde_json::json;

use crate::cli::app::{App, Exit, random_number};
use crate::cli::args::{from_one_to, keyword};
use crate::cli::failure::Done;
use crate::quiz::{Item, Skill, shared_quiz};
use crate::runner::QuizRun;

const EXAMPLES: &str = "Examples:
  nimr quiz                                 your weak and due skills first
  nimr quiz --skill nim --skill misere
  nimr quiz --skill nim --count 5 --seed 7  the same five for a whole class";

/// Practise on generated positions
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct Quiz {
    /// A skill to practise; give several to mix them [default: those you have met, then new ones]
    #[arg(long, value_parser = keyword::<Skill>(), ignore_case = true, value_delimiter = ',')]
    skill: Vec<Skill>,
    /// How many questions [default: 10]
    #[arg(long, value_name = "N", value_parser = from_one_to::<{ QuizRun::LONGEST }>)]
    count: Option<usize>,
    /// Ask the same questions of everyone who gives this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the questions as JSON instead of asking them
    #[arg(long)]
    json: bool,
    /// List the skills
    #[arg(long)]
    skills: bool,
}

impl Quiz {
    pub fn run(self, app: &mut App) -> Done<Exit> {
        if self.skills {
            return self.list_skills(app).map(|()| Exit::Finished);
        }
        let count = self.count.unwrap_or(QuizRun::USUAL_COUNT);
        let (seed, App { store, solver, terminal, .. }) =
            (self.seed.unwrap_or_else(random_number), &mut *app);
        if self.json {
            let skills =
                QuizRun::skills(self.skill, self.seed, || store.progress().skills_in_play());
            let questions = shared_quiz(&skills, count, seed, solver);
            questions.iter().try_for_each(|(_, item)| terminal.print_json(&as_json(item)))?;
            return Ok(Exit::Finished);
        }
        let (progress, now) = (store.progress(), Timestamp::now());
        let quiz = QuizRun::for_student(self.skill, count, self.seed, progress, now, solver);
        app.drive(quiz, seed)
    }

    fn list_skills(&self, App { terminal, .. }: &App) -> Done {
        if !self.json {
            return terminal.print(&terminal.renderer().skills());
        }
        Skill::in_course_order().into_iter().try_for_each(|skill| {
            let (name, summary, lesson) = (skill.to_string(), skill.summary(), skill.lesson());
            terminal.print_json(&json!({"skill": name, "summary": summary, "lesson": lesson}))
        })
    }
}

fn as_json(Item { skill, puzzle, .. }: &Item) -> serde_json::Value {
    let skill = skill.map(|skill| skill.to_string());
    let position = puzzle.position.to_string();
    let mut line = json!({"skill": skill, "position": position, "ask": puzzle.ask.keyword});
    for &(key, value) in puzzle.ask.keys {
        line[key] = value.into();
    }
    line
}
