//! `nimr play`.

use crate::cli::app::{App, Exit, random_number};
use crate::cli::args::keyword;
use crate::cli::failure::{Done, Failure};
use crate::cli::own_games::LessonOption;
use crate::game::Side;
use crate::games::BoardSize;
use crate::runner::{GameSetUp, SetUpError};
use crate::tutor::Opponent;

const EXAMPLES: &str = "Examples:
  nimr play                                   Nimr on a random board, with a coin toss
  nimr play --size 11x11 --opponent fallible
  nimr play marienbad --as second";

/// Play a whole game, and review it
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct PlayArgs {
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
    own: LessonOption,
}

impl PlayArgs {
    pub fn new(position: &str, side: Option<Side>, opponent: Opponent) -> Self {
        Self { position: vec![position.to_owned()], side, opponent, ..Self::default() }
    }

    pub fn run(self, app: &mut App) -> Done<Exit> {
        let seed = self.seed.unwrap_or_else(random_number);
        let games = self.own.load(&app.terminal)?;
        if games.forbids_play {
            return Err(Failure::Bad(
                "that lesson is a homework, whose games are not for free play: its author can add \
                 `allow: [play]`"
                    .to_owned(),
            ));
        }
        if self.position.is_empty()
            && let Some(name) = games.catalogue.own_names().next()
        {
            return Err(Failure::Usage(format!(
                "give a position to start from, as in `nimr play {name} … --lesson FILE`"
            )));
        }
        let set_up = GameSetUp {
            position: self.position.join(" "),
            size: self.size.unwrap_or_default(),
            side: self.side,
            opponent: self.opponent,
        };
        match set_up.start(&games.catalogue, seed, &mut app.solver) {
            Ok(game) => app.drive(game, seed),
            Err(SetUpError::Position(error)) => Err(games.failure(error, &app.terminal)),
            Err(SetUpError::NoSuchSide { asked, starter }) => Err(Failure::Usage(format!(
                "this game has no side `{}`: use --as {} or --as {}",
                asked.keyword(),
                starter.keyword(),
                starter.other().keyword()
            ))),
        }
    }
}
