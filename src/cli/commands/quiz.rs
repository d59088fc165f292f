//! `nimr quiz`.

use std::path::PathBuf;

use jiff::Timestamp;
use serde_json::json;

use super::progress::write_hand_in;
use crate::cli::app::{App, Exit, random_number};
use crate::cli::enrolment;
use crate::cli::failure::{Done, Failure};

use crate::cli::skill_names::{SkillName, lessons_at, skills_named, topics_of};
use crate::games;
use crate::lesson::Topics;
use crate::progress::Take;
use crate::quiz::{Item, Topic};
use crate::runner::{JournalKeeper, QuizLength, QuizOpening, QuizSetUp};
use crate::text::series;

const LATER: &str = "`nimr progress --export` writes your hand-in, which has this score.";
const EXAMPLES: &str = "Examples:
  nimr quiz                                 your weak and due skills first
  nimr quiz --skill nim --skill misere
  nimr quiz --lesson week1.yaml             the practice of that lesson
  nimr quiz --skill nim --count 5 --seed 7  the same five for a whole class";

/// Practise on generated positions
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct QuizArgs {
    /// A skill to practise; give several to mix them [default: those you have met, then new ones]
    #[arg(long, value_parser = SkillName, value_delimiter = ',')]
    skill: Vec<String>,
    /// Also know the skills of this lesson or folder; without --skill, practise just those
    #[arg(long, value_name = "FILE")]
    lesson: Option<PathBuf>,
    /// How many questions [default: 10]
    #[arg(long, value_name = "N")]
    count: Option<QuizLength>,
    /// Ask the same questions of everyone who gives this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start a new quiz, and do not go on with one that you left
    #[arg(long)]
    restart: bool,
    /// Print the questions as JSON instead of asking them
    #[arg(long)]
    json: bool,
    /// List the skills
    #[arg(long)]
    skills: bool,
}

impl QuizArgs {
    pub fn run(self, app: &mut App) -> Done<Exit> {
        let lessons = match &self.lesson {
            Some(path) => lessons_at(path, app)?,
            None => Vec::new(),
        };
        let topics = topics_of(&lessons);
        if self.skills {
            return self.list_skills(&topics, app).map(|()| Exit::Finished);
        }
        let set_up = QuizSetUp {
            skills: self.chosen_skills(&topics)?,
            topics,
            length: self.count.unwrap_or_default(),
            seed: self.seed,
            opening: if self.restart { QuizOpening::Restart } else { QuizOpening::Resume },
        };
        let seed = self.seed.unwrap_or_else(random_number);
        if self.json {
            for (skill, item) in set_up.deal(app.store.progress(), seed, &mut app.solver) {
                app.terminal.print_json(&as_json(&skill, &item))?;
            }
            return Ok(Exit::Finished);
        }
        let quiz = set_up.start(&mut app.store, Timestamp::now(), seed, &mut app.solver);
        let take = quiz.take().clone();
        let exit = app.drive(quiz, seed)?;
        say_what_follows(&take, app)?;
        Ok(exit)
    }

    fn chosen_skills(&self, topics: &Topics) -> Done<Vec<Topic>> {
        if self.skill.is_empty() && self.lesson.is_some() {
            let own = Vec::from_iter(topics.own().cloned());
            if own.is_empty() {
                return Err(Failure::Bad(
                    "that has no skill of its own: it needs a `practice` with `like` or \
                     `positions`, outside a homework"
                        .to_owned(),
                ));
            }
            return Ok(own);
        }
        let skills = skills_named(&self.skill, topics)?;
        // Whoever names a lesson and then none of its skills may well have meant the namesake.
        let is_namesake =
            |own: &&Topic| skills.iter().any(|skill| Topics::points_to(own.key(), skill.key()));
        let namesakes = Vec::from_iter(topics.own().filter(is_namesake));
        if !namesakes.is_empty() && skills.iter().all(|skill| skill.built_in().is_some()) {
            return Err(Failure::Usage(format!(
                "a built-in skill has that lesson's name: give --skill {} for the lesson's, or \
                 leave out --lesson for the built-in one",
                series(namesakes)
            )));
        }
        Ok(skills)
    }

    fn list_skills(&self, topics: &Topics, App { terminal, .. }: &App) -> Done {
        let skills = Vec::from_iter(games::skills().map(Topic::from).chain(topics.own().cloned()));
        if !self.json {
            return terminal.print(&terminal.renderer().skills(&skills));
        }
        skills.iter().try_for_each(|skill| {
            terminal.print_json(&json!({
                "skill": skill.to_string(),
                "summary": skill.summary(),
                "lesson": skill.lesson(),
            }))
        })
    }
}

/// How to go on with a quiz that was left. A seeded one that is done leads to the hand-in.
fn say_what_follows(take: &Take, app: &mut App) -> Done {
    let progress = app.store.progress();
    // Another terminal may have put a new quiz in the place of this one.
    let is_latest = take.is_seeded || progress.unseeded_take(&take.quiz).as_ref() == Some(take);
    let is_left = is_latest && progress.open_question(take).is_some();
    if is_left && app.store.is_sound() {
        let restart = if take.is_seeded { "" } else { " With `--restart`, it starts a new quiz." };
        let saved = format!("Your place is saved. The same command goes on from here.{restart}");
        return app.terminal.say(&saved);
    }
    if is_left || !take.is_seeded {
        return Ok(());
    }
    app.terminal.print(&[String::new()])?;
    if !app.terminal.is_interactive || !app.terminal.confirm("Write your hand-in now?", true)? {
        return app.terminal.say(LATER);
    }
    let student = enrolment::student(None, None, app)?;
    write_hand_in(&student, None, None, app)
}

fn as_json(skill: &Topic, Item { puzzle, .. }: &Item) -> serde_json::Value {
    let skill = skill.to_string();
    let position = puzzle.position.to_string();
    let mut line = json!({"skill": skill, "position": position, "ask": puzzle.ask.keyword});
    for &(key, value) in puzzle.ask.keys {
        line[key] = value.into();
    }
    line
}
