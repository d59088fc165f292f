//! `nimr table`.

use crate::cli::app::App;
use crate::cli::failure::Done;
use crate::cli::own_games::LessonOption;
use crate::game::{HeapTable, Outcome, Position, PositionError, Solver};
use crate::games::Catalogue;
use crate::lesson::with_n;
use crate::theory::GameValue;
use crate::view::ClassRow;

/// The largest number for which classes and their values are listed.
const MAX_CLASSES: u64 = 1_000;

const EXAMPLES: &str = "Examples:
  nimr table kayles --to 200
  nimr table nim take=1,3,4 --to 20 --json
  nimr table kayles misere --to 30
  nimr table domineering 2xn --to 6";

/// Print the values of single heaps, the lost ones, and a period if it is proved
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct TableArgs {
    /// A position without heaps, or one with the letter n in place of a number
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

/// Each list starts at 0, and has `null` where there is no such position, class or value.
#[derive(serde::Serialize)]
struct TableJson {
    #[serde(flatten)]
    table: HeapTable,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    game_values: Vec<Option<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    classes: Vec<Option<String>>,
}

impl TableArgs {
    pub fn run(self, App { terminal, solver, .. }: &mut App) -> Done {
        let games = self.own.load(terminal)?;
        let failure = |error| games.failure(error, terminal);
        let text = self.game.join(" ");
        let renderer = terminal.renderer();
        let (table, rows, lines) = match games.catalogue.read_without_heaps(&text) {
            Ok(game) => {
                let table = solver.table(&game, self.to).map_err(failure)?;
                let rows = heap_classes(&game, self.to, solver);
                let lines = if self.json {
                    Vec::new()
                } else {
                    renderer.heap_table(&game, self.to, &table)
                };
                (table, rows, lines)
            }
            Err(_) if with_n(&text, 1).is_ok() => {
                let positions =
                    family(&text, self.to, &games.catalogue, solver).map_err(failure)?;
                let rows = positions
                    .iter()
                    .map(|(number, position)| ClassRow::of(*number, position, solver));
                let rows = Vec::from_iter(rows);
                (outcomes(&positions, solver), rows, Vec::new())
            }
            Err(error) => return Err(failure(error)),
        };
        if self.json {
            return terminal.print_json(&TableJson::new(table, &rows));
        }
        let classes = (!rows.is_empty()).then(|| renderer.class_table(&rows));
        let parts = [lines].into_iter().chain(classes).filter(|part| !part.is_empty());
        terminal.print(&Vec::from_iter(parts).join(&String::new()))
    }
}

impl TableJson {
    fn new(table: HeapTable, rows: &[ClassRow]) -> Self {
        let missing = || (0..rows.first().map_or(0, |row| row.number)).map(|_| None);
        let values = rows.iter().map(|row| row.value.as_ref().map(GameValue::ascii));
        let classes = rows.iter().map(|row| row.class.map(|class| class.to_string()));
        Self {
            table,
            game_values: missing().chain(values).collect(),
            classes: missing().chain(classes).collect(),
        }
    }
}

/// Only a game with colours needs them. They end where the limits do.
fn heap_classes(game: &Position, last: u64, solver: &mut Solver) -> Vec<ClassRow> {
    let sizes = (0..=last.min(MAX_CLASSES)).filter(|_| game.is_partisan());
    let row = |size| Some(ClassRow::of(size, &game.single(size)?, solver));
    sizes.map_while(row).take_while(|row| row.class.is_some()).collect()
}

/// A board has no side of 0, so the positions may start at 1.
fn family(
    text: &str,
    last: u64,
    catalogue: &Catalogue,
    solver: &mut Solver,
) -> Result<Vec<(u64, Position)>, PositionError> {
    if last > MAX_CLASSES {
        let cause = format!("a table with a letter is past the limit of {MAX_CLASSES}");
        return Err(PositionError::new(cause, "ask for a shorter one"));
    }
    let parse = |number| catalogue.parse(&with_n(text, number)?);
    let first = u64::from(last > 0 && parse(0).is_err());
    let mut positions = Vec::new();
    // The largest comes first, because its search can foresee the limit.
    for number in (first..=last).rev() {
        let admitted = parse(number).and_then(|position| solver.admit_another(position));
        let in_member = |error: PositionError| PositionError {
            cause: format!("with n = {number}, {}", error.cause),
            ..error
        };
        positions.push((number, admitted.map_err(in_member)?));
    }
    positions.reverse();
    Ok(positions)
}

fn outcomes(positions: &[(u64, Position)], solver: &mut Solver) -> HeapTable {
    let mut those = |outcome| {
        let fitting = positions.iter().filter(|(_, position)| solver.outcome(position) == outcome);
        Vec::from_iter(fitting.map(|(number, _)| *number))
    };
    let lost = those(Outcome::Lost);
    let drawn = positions[0].1.can_be_drawn().then(|| those(Outcome::Drawn));
    HeapTable { values: None, lost, drawn, period: None }
}
