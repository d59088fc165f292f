//! `nimr play`: one game, and its review.

use super::activity::{Act, Context};
use super::bout::{Bout, SavedGame};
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
    /// Whether it was saved with moves that are no longer legal.
    has_lost_moves: bool,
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
    /// Only an opponent that plays by the solver waits for a search.
    pub fn start(
        self,
        games: &Catalogue,
        seed: u64,
        solver: &mut Solver,
    ) -> Result<PlayRun, SetUpError> {
        let must_search = self.opponent.needs_solver();
        self.seat(must_search, games, seed, solver)
    }

    /// Goes on from what [`Activity::saved`] gave, or else from the start. Any search waits until
    /// the student does something that needs it.
    pub fn resume(
        mut self,
        saved: Option<&str>,
        games: &Catalogue,
        seed: u64,
        solver: &mut Solver,
    ) -> Result<PlayRun, SetUpError> {
        let saved = saved.and_then(|text| serde_json::from_str::<SavedGame>(text).ok());
        if let Some(saved) = &saved {
            self.position = saved.position.clone();
            self.side = saved.side.parse().ok();
        }
        let mut run = self.seat(false, games, seed, solver)?;
        run.has_lost_moves = saved.is_some_and(|saved| !run.game.catch_up(&saved, solver));
        Ok(run)
    }

    fn seat(
        self,
        must_search: bool,
        games: &Catalogue,
        seed: u64,
        solver: &mut Solver,
    ) -> Result<PlayRun, SetUpError> {
        let dice = &mut Dice::for_purpose(seed, "set-up");
        let is_random = self.position.trim().is_empty();
        let mut position = if is_random {
            random_board(self.size, dice)
        } else {
            games.parse_typed(&self.position).map_err(SetUpError::Position)?
        };
        let is_admitted = must_search || !position.has_listable_moves();
        if is_admitted {
            position = solver.admit(position).map_err(SetUpError::Position)?;
        }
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
        let run = PlayRun::new(position, side, self.opponent, by_toss);
        Ok(if is_admitted { run } else { PlayRun { game: run.game.unadmitted(), ..run } })
    }
}

impl PlayRun {
    /// `side` is the student's, and `by_toss` says that a coin chose it.
    pub fn new(position: Position, side: Side, opponent: Opponent, by_toss: bool) -> Self {
        let heading = Heading { title: position.wording().name, place: None, results: None };
        let card = Card::new(heading, None, Explain::Simplest);
        let seating = Event::Seated { side, opponent, by_toss };
        Self {
            game: Bout::new(card, position, side, opponent),
            seating,
            is_closed: false,
            has_lost_moves: false,
        }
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
        if !self.game.awaits_search() {
            self.game.let_opponent_move(cx);
        }
        self.draw(cx);
        if self.has_lost_moves {
            cx.notice(Notice::PartlyResumed);
        }
    }

    fn prompt(&self) -> Prompt {
        match self.game.ending() {
            _ if self.is_closed => Prompt::Closed,
            Some(_) => Prompt::Pause(Pause::Finish),
            None if self.game.awaits_search() => Prompt::Pause(Pause::Move),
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

    fn prepare_help(&mut self, cx: &mut Context) -> bool {
        // A review can ask about any position of a game that is over.
        if self.game.ending().is_some() {
            self.game.admit(cx)
        } else {
            self.game.admit_the_rest(cx)
        }
    }

    fn saved(&self) -> Option<String> {
        serde_json::to_string(&self.game.saved()).ok()
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        let is_over = self.game.ending().is_some();
        match act {
            Act::Proceed if is_over => self.is_closed = true,
            Act::Proceed => {
                self.game.let_opponent_move(cx);
                self.draw(cx);
            }
            _ if self.game.awaits_search() => cx.decline(act),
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
