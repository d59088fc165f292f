//! `nimr games`.

use serde_json::json;

use crate::cli::app::App;
use crate::cli::failure::{Done, Failure};
use crate::cli::own_games::LessonOption;
use crate::games::game_file;
use crate::page::Styled;
use crate::text::{excerpt, joined, normalise, suggestion};

const EXAMPLES: &str = "Examples:
  nimr games
  nimr games turtles                      Its rules in full
  nimr games wythoff --yaml > mine.yaml   A lesson that defines it, to change";

/// List every game, with its rules and an example position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct GamesArgs {
    /// Show only this game, and how its moves are written
    name: Option<String>,
    /// Print the file that defines the game
    #[arg(long, requires = "name", conflicts_with_all = ["json", "lesson"])]
    yaml: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    own: LessonOption,
}

impl GamesArgs {
    pub fn run(self, App { terminal, solver, .. }: &mut App) -> Done {
        let mut games = self.own.load(terminal)?.catalogue.list(solver);
        if let Some(name) = self.name.as_deref().map(normalise) {
            let names = Vec::from_iter(games.iter().map(|game| game.name.as_str()));
            if !names.contains(&name.as_str()) {
                return Err(Failure::Bad(format!(
                    "there is no game `{}`: {}",
                    excerpt(&name),
                    suggestion(&name, &names)
                )));
            } else if self.yaml {
                let written = joined(names.iter().filter(|name| game_file(name).is_some()), ", ");
                let file = game_file(&name).ok_or_else(|| {
                    Failure::Bad(format!(
                        "`{name}` is not written as rules: choose one of {written}"
                    ))
                })?;
                return terminal.print(&Vec::from_iter(file.lines().map(str::to_owned)));
            }
            games.retain(|game| game.name == name);
        }
        if !self.json {
            return terminal.print(&terminal.renderer().games(&games, self.name.is_some()));
        }
        games.iter().try_for_each(|game| {
            terminal.print_json(&json!({
                "name": game.name,
                "title": game.title,
                "rules": Styled::marked(&game.rules).to_string(),
                "example": game.example.as_ref().map(|(text, _)| text),
            }))
        })
    }
}
