//! `nimr play`: one game, and its review.

use serde::{Deserialize, Serialize};

use super::activity::{Act, Context};
use super::bout::Bout;
use super::card::Card;
use super::review::Detail;
use super::{Activity, Event, Notice, Pause, Prompt};
use crate::game::{Explain, Position, PositionError, Side, Solver};
use crate::games::{BoardSize, Catalogue, random_board, winnable_board};
use crate::page::Heading;
use crate::theory::Dice;
use crate::tutor::Opponent;

pub struct PlayRun {
    game: Bout,
    seating: Event,
    is_closed: bool,
}

/// A game that a host's menu offers.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Playable {
    pub title: String,
    /// Empty for a random board.
    pub position: String,
    /// The id of the lesson that defines the game.
    pub lesson: Option<String>,
}

impl Playable {
    /// A random board, and then each built-in game in its first example.
    pub fn built_in() -> Vec<Self> {
        let title = "Nimr, on a random board".to_owned();
        let mut games = vec![Self { title, position: String::new(), lesson: None }];
        let catalogue = Catalogue::default();
        for example in catalogue.examples() {
            let title = catalogue.parse(example).expect("an example is valid").wording().name;
            if games.iter().all(|game| game.title != title) {
                games.push(Self { title, position: example.to_owned(), lesson: None });
            }
        }
        games
    }
}

/// The game that a student asks for.
pub struct GameSetUp {
    /// As typed. A blank one is a random Nimr board of this `size`, which the student can win.
    pub position: String,
    pub size: BoardSize,
    /// Without one, the student moves first, or on a random board tosses a coin.
    pub side: Option<Side>,
    pub opponent: Opponent,
}

pub enum SetUpError {
    Position(PositionError),
    NoSuchSide { asked: Side, starter: Side },
}

impl GameSetUp {
    pub fn start(
        self,
        games: &Catalogue,
        seed: u64,
        solver: &mut Solver,
    ) -> Result<PlayRun, SetUpError> {
        let dice = &mut Dice::for_purpose(seed, "set-up");
        let is_random = self.position.trim().is_empty();
        let mut position = if is_random {
            random_board(self.size, dice)
        } else {
            games.read_typed(&self.position, solver).map_err(SetUpError::Position)?
        };
        let starter = position.mover();
        let by_toss = is_random && self.side.is_none();
        let asked = if by_toss {
            dice.one_of([Side::First, Side::Second])
        } else {
            self.side.unwrap_or(starter)
        };
        let side = position.own_name(asked).ok_or(SetUpError::NoSuchSide { asked, starter })?;
        if is_random && self.opponent != Opponent::Human {
            position = winnable_board(position, side, solver, dice);
        }
        Ok(PlayRun::new(position, side, self.opponent, by_toss))
    }
}

impl PlayRun {
    /// `side` is the student's, and `by_toss` says that a coin chose it.
    pub fn new(position: Position, side: Side, opponent: Opponent, by_toss: bool) -> Self {
        let heading = Heading { title: position.wording().name, place: None };
        let card = Card::new(heading, None, Explain::Simplest);
        let seating = Event::Seated { side, opponent, by_toss };
        Self { game: Bout::new(card, position, side, opponent), seating, is_closed: false }
    }

    fn draw_state(&self, cx: &mut Context) {
        if self.game.ending().is_some() {
            self.game.draw_ending(None, cx);
            self.game.offer_review(Detail::Reasons, cx);
        } else {
            self.game.draw_keys(cx);
        }
    }
}

impl Activity for PlayRun {
    fn start(&mut self, cx: &mut Context) {
        self.game.let_opponent_move(cx);
        self.draw(cx);
    }

    fn prompt(&self) -> Prompt {
        match self.game.ending() {
            _ if self.is_closed => Prompt::Closed,
            Some(_) => Prompt::Pause(Pause::Finish),
            None => Prompt::Move(self.game.mover()),
        }
    }

    fn draw(&self, cx: &mut Context) {
        self.game.draw_heading(cx);
        cx.emit(self.seating.clone());
        self.game.draw_board(cx);
        self.draw_state(cx);
    }

    fn focus(&self) -> Option<(Position, Explain)> {
        self.game.focus()
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        let is_over = self.game.ending().is_some();
        match act {
            Act::Proceed => self.is_closed = true,
            _ if is_over && !matches!(act, Act::Undo | Act::Rewind | Act::Back) => cx.decline(act),
            Act::Reveal => {
                let solution = self.game.question().solution(&mut cx.solver);
                cx.events.extend(solution.map(|solution| Event::Reply(solution.words)));
            }
            Act::Skip => cx.notice(Notice::NoSkipping),
            _ => {
                if self.game.act(act, cx) {
                    self.draw_state(cx);
                }
            }
        }
    }
}
