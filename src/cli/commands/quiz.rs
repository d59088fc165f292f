//! `nimr quiz`.

use jiff::Timestamp;
use serde_json::json;

use crate::cli::app::{App, Exit, random_number};
use crate::cli::args::keyword;
use crate::cli::failure::Done;
use crate::quiz::{Item, Skill};
use crate::runner::{JournalKeeper, QuizLength, QuizSetUp};

const EXAMPLES: &str = "Examples:
  nimr quiz                                 your weak and due skills first
  nimr quiz --skill nim --skill misere
  nimr quiz --skill nim --count 5 --seed 7  the same five for a whole class";

/// Practise on generated positions
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct QuizArgs {
    /// A skill to practise; give several to mix them [default: those you have met, then new ones]
    #[arg(long, value_parser = keyword::<Skill>(), ignore_case = true, value_delimiter = ',')]
    skill: Vec<Skill>,
    /// How many questions [default: 10]
    #[arg(long, value_name = "N")]
    count: Option<QuizLength>,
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

impl QuizArgs {
    pub fn run(self, app: &mut App) -> Done<Exit> {
        if self.skills {
            return self.list_skills(app).map(|()| Exit::Finished);
        }
        let set_up = QuizSetUp {
            skills: self.skill,
            length: self.count.unwrap_or_default(),
            seed: self.seed,
        };
        let seed = self.seed.unwrap_or_else(random_number);
        if self.json {
            for (_, item) in set_up.deal(app.store.progress(), seed, &mut app.solver) {
                app.terminal.print_json(&as_json(&item))?;
            }
            return Ok(Exit::Finished);
        }
        let quiz = set_up.start(app.store.progress(), Timestamp::now(), &mut app.solver);
        app.drive(quiz, seed)
    }

    fn list_skills(&self, App { terminal, .. }: &App) -> Done {
        if !self.json {
            return terminal.print(&terminal.renderer().skills());
        }
        crate::games::skills().try_for_each(|skill| {
            terminal.print_json(&json!({
                "skill": skill.to_string(),
                "summary": skill.summary(),
                "lesson": skill.lesson(),
            }))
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
