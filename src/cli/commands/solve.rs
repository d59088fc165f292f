//! `nimr solve`.

use serde_json::json;

use crate::cli::app::App;
use crate::cli::failure::{Done, Failure};
use crate::cli::input::next_line;
use crate::cli::own_games::LessonOption;
use crate::game::{
    Explain, Move, Outcome, Position, PositionError, Side, Solver, Value, bad_position,
};
use crate::games::Catalogue;
use crate::runner::MAX_LINE;
use crate::text::excerpt;
use crate::tutor::Analysis;

const MOST_MOVES: usize = 1_000;
const EXAMPLES: &str = "Examples:
  nimr solve nimr rows=8 1/8 1/5 3/7 turn=blue
  nimr solve nim 9 max=3 + kayles 5
  nimr solve towers BBWB WW --json
  nimr solve domineering 2x3 - game '{2|-1/2}'
  nimr solve - < positions.txt";

/// Say who wins a position, by which moves, and why
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveArgs {
    /// A position, or - to read one position a line
    #[arg(required = true)]
    position: Vec<String>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    own: LessonOption,
}

struct SolvedPosition {
    position: Position,
    /// The moves that win or, in a drawn position, draw.
    best: Vec<Move>,
    more: bool,
}

impl SolvedPosition {
    fn of(text: &str, catalogue: &Catalogue, solver: &mut Solver) -> Result<Self, PositionError> {
        if text.len() > MAX_LINE {
            bad_position!("the line is past the limit of 64 KB"; "use a shorter one");
        }
        let position = catalogue.read_typed(text, solver)?;
        let mut best = position.best_moves(MOST_MOVES + 1, solver);
        let more = best.len() > MOST_MOVES;
        best.truncate(MOST_MOVES);
        best.iter().try_for_each(|legal| position.check_result(legal))?;
        Ok(Self { position, best, more })
    }
}

impl SolveArgs {
    pub fn run(self, app: &mut App) -> Done {
        let games = self.own.load(&app.terminal)?;
        match self.position.join(" ").as_str() {
            "-" => self.batch(&games.catalogue, app),
            text => match SolvedPosition::of(text, &games.catalogue, &mut app.solver) {
                Ok(solved) => self.print(solved, app),
                Err(error) => Err(games.failure(error, &app.terminal)),
            },
        }
    }

    fn batch(&self, catalogue: &Catalogue, app: &mut App) -> Done {
        let mut result = Ok(());
        for number in 1.. {
            let Some(line) = next_line()? else { break };
            match SolvedPosition::of(&line, catalogue, &mut app.solver) {
                _ if line.trim().is_empty() => continue,
                Ok(solved) => self.print(solved, app)?,
                Err(error) => {
                    let error = error.to_string();
                    result = Err(Failure::Shown);
                    if self.json {
                        app.terminal.print_json(&json!({"input": line, "error": error}))?
                    } else {
                        app.terminal.error(&format!("line {number}, `{}`: {error}", excerpt(&line)))
                    }
                }
            }
            if !self.json {
                app.terminal.print(&[String::new()])?;
            }
        }
        result
    }

    fn print(&self, solved: SolvedPosition, App { terminal, solver, .. }: &mut App) -> Done {
        let SolvedPosition { ref position, best, more } = solved;
        if !self.json {
            let analysis = Analysis::of(position, Explain::Simplest, solver);
            let value = solver.value(position);
            return terminal.print(&terminal.renderer().solved(&analysis, value, &best, more));
        }
        let described = |moves: &[Move]| {
            let describe = |legal: &Move| json!({"move": legal.to_string(), "result": position.after(legal).to_string()});
            Vec::from_iter(moves.iter().map(describe))
        };
        let outcome = solver.outcome(position);
        let wins = if outcome == Outcome::Won { &best[..] } else { &[] };
        let value = solver.value(position);
        let game_value = value.clone().map(Value::into_game).filter(|value| !value.is_too_long());
        let game_value = game_value.map(|value| value.ascii());
        let grundy_value = value.and_then(|value| value.nimber()).map(|value| value.to_string());
        let mut object = json!({
            "position": position.to_string(),
            "outcome": outcome.to_string(),
            "winner": position.winner(outcome).map(Side::keyword),
            "value": grundy_value.or(game_value.clone()),
            "game_value": game_value,
            "class": solver.class(position).map(|class| class.to_string()),
            "more": more,
            "winning_moves": described(wins),
        });
        if outcome == Outcome::Drawn {
            object["drawing_moves"] = described(&best).into();
        }
        terminal.print_json(&object)
    }
}
