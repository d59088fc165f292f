//! `nimr table`.

use crate::cli::app::App;
use crate::cli::failure::Done;
use crate::cli::own_games::LessonOption;

const EXAMPLES: &str = "Examples:
  nimr table kayles --to 200
  nimr table nim take=1,3,4 --to 20 --json
  nimr table kayles misere --to 30";

/// Print the values of single heaps, the lost ones, and a period if it is proved
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct TableArgs {
    /// A position without heaps
    #[arg(required = true)]
    game: Vec<String>,
    /// The largest heap
    #[arg(long, value_name = "N")]
    to: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    own: LessonOption,
}

impl TableArgs {
    pub fn run(self, App { terminal, solver, .. }: &mut App) -> Done {
        let games = self.own.load(terminal)?;
        let failure = |error| games.failure(error, terminal);
        let game = games.catalogue.read_without_heaps(&self.game.join(" ")).map_err(failure)?;
        let table = solver.table(&game, self.to).map_err(failure)?;
        if self.json {
            terminal.print_json(&table)
        } else {
            terminal.print(&terminal.renderer().heap_table(&game, self.to, &table))
        }
    }
}
