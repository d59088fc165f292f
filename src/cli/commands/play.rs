//! `nimr play`.

use crate::cli::app::{App, Exit, random_number};
use crate::cli::args::keyword;
use crate::cli::failure::{Done, Failure};
use crate::cli::own_games::OwnGames;
use crate::game::{Phrase, Side};
use crate::games::BoardSize;
use crate::runner::{PlayRun, SetUp};
use crate::tutor::Opponent;

const EXAMPLES: &str = "Examples:
  nimr play                                   Nimr on a random board, with a coin toss
  nimr play --size 11x11 --opponent fallible
  nimr play marienbad --as second";

/// Play a whole game, and review it
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    /// The position to start from [default: a random Nimr board that you can win]
    position: Vec<String>,
    /// Columns x rows of the random board [default: 8x8]
    #[arg(long, value_name = "9x9", conflicts_with = "position")]
    size: Option<BoardSize>,
    /// Your side [default: the one to move; on a random board, a coin decides]
    #[arg(long = "as", value_name = "SIDE", value_parser = keyword::<Side>(), ignore_case = true)]
    side: Option<Side>,
    /// Who plays the other side
    #[arg(long, default_value_t, value_parser = keyword::<Opponent>(), ignore_case = true)]
    opponent: Opponent,
    /// Make the board, the coin and the opponent repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    own: OwnGames,
}

impl Play {
    pub fn new(position: Option<&str>, side: Option<Side>, opponent: Opponent) -> Self {
        let position = position.into_iter().map(str::to_owned).collect();
        Self { position, side, opponent, ..Self::default() }
    }

    pub fn run(self, app: &mut App) -> Done<Exit> {
        let seed = self.seed.unwrap_or_else(random_number);
        let (is_random, games) = (self.position.is_empty(), self.own.load(&app.terminal)?);
        if is_random && let Some(name) = games.catalogue.own_names().next() {
            return Err(Failure::Usage(format!(
                "give a position to start from, as in `nimr play {name} … --lesson FILE`"
            )));
        }
        let set_up = if is_random {
            SetUp::Random(self.size.unwrap_or_default())
        } else {
            let text = self.position.join(" ");
            let position =
                Phrase::refuse_thousands(&text, |other| games.catalogue.parse(other).is_ok())
                    .and_then(|()| games.catalogue.read(&text, &mut app.solver));
            SetUp::Given(position.map_err(|error| games.failure(error, &app.terminal))?)
        };
        let game = PlayRun::seated(set_up, self.side, self.opponent, seed, &mut app.solver);
        let no_such_side = |mover: Side| {
            let sides = [self.side.unwrap_or(mover), mover, mover.other()];
            let [asked, first, second] = sides.map(Side::keyword);
            Failure::Usage(format!(
                "this game has no side `{asked}`: use --as {first} or --as {second}"
            ))
        };
        app.drive(game.map_err(no_such_side)?, seed)
    }
}
