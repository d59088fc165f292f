//! `nimr play`: one game, and its review.

use super::activity::{Act, Context};
use super::bout::Bout;
use super::card::Card;
use super::{Activity, Event, Notice, Pause, Prompt};
use crate::game::{Explain, Position, Side, Solver};
use crate::games::{BoardSize, random_board, winnable_board};
use crate::page::Heading;
use crate::theory::Dice;
use crate::tutor::Opponent;

pub struct PlayRun {
    game: Bout,
    seating: Event,
    is_reviewed: bool,
}

/// Where a game starts.
pub enum SetUp {
    Given(Position),
    /// A Nimr board that the student can win.
    Random(BoardSize),
}

impl PlayRun {
    /// Without a `side`, the student moves first, or on a random board tosses a coin. If the game
    /// has no such side, the error is the side that starts it.
    pub fn seated(
        set_up: SetUp,
        side: Option<Side>,
        opponent: Opponent,
        seed: u64,
        solver: &mut Solver,
    ) -> Result<Self, Side> {
        let dice = &mut Dice::for_purpose(seed, "set-up");
        let (position, is_random) = match set_up {
            SetUp::Given(position) => (position, false),
            SetUp::Random(size) => (random_board(size, dice), true),
        };
        let (mover, by_toss) = (position.mover(), is_random && side.is_none());
        let side = side.unwrap_or_else(|| {
            if by_toss { dice.one_of([Side::First, Side::Second]) } else { mover }
        });
        let side = position.own_name(side).ok_or(mover)?;
        let position = match is_random && opponent != Opponent::Human {
            true => winnable_board(position, side, solver, dice),
            false => position,
        };
        Ok(Self::new(position, side, opponent, by_toss))
    }

    /// `side` is the student's, and `by_toss` says that a coin chose it.
    pub fn new(position: Position, side: Side, opponent: Opponent, by_toss: bool) -> Self {
        let heading = Heading { title: position.wording().name, place: None };
        let card = Card::new(heading, None, Explain::Simplest);
        let seating = Event::Seated { side, opponent, by_toss };
        Self { game: Bout::new(card, position, side, opponent), seating, is_reviewed: false }
    }

    fn draw_state(&self, cx: &mut Context) {
        match self.game.ending() {
            Some(ending) => cx.emit(Event::GameOver(ending, None)),
            None => self.game.draw_keys(cx),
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
            _ if self.is_reviewed => Prompt::Closed,
            Some(_) => Prompt::Pause(Pause::Review),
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
            Act::Proceed => {
                self.game.review(cx);
                self.is_reviewed = true;
            }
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
