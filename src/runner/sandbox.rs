//! A game in which no move is marked: `explore`, where the student moves for both sides; `play`,
//! where the tutor refutes an answer; and `play on`, from a position of a review.

use super::activity::{Act, Context};
use super::bout::Bout;
use super::card::Card;
use super::{Activity, Event, Notice, Prompt};
use crate::game::{DiagramKind, Explain, Position, Side};
use crate::page::Heading;
use crate::tutor::{Challenge, Opponent};

pub struct Sandbox {
    game: Bout,
    /// What the student is told of this game.
    notice: Notice,
}

impl Sandbox {
    pub fn new(
        position: Position,
        explain: Explain,
        diagram: Option<DiagramKind>,
        is_help: bool,
    ) -> Self {
        let heading = Heading { title: "Exploring".to_owned(), place: None, results: None };
        let card = Card { diagram, ..Card::new(heading, None, explain) };
        let game = Bout::new(card, position, Side::First, Opponent::Human);
        Self { game, notice: Notice::Exploring { is_help } }
    }

    pub fn against_tutor(challenge: &Challenge) -> Self {
        let heading = Heading { title: "Playing it out".to_owned(), place: None, results: None };
        let card = Card::new(heading, None, Explain::None);
        let side = challenge.side.unwrap_or(Side::First);
        Self { game: Bout::of(challenge, card, side), notice: Notice::PlayingOut(side) }
    }

    pub fn playing_on(mut game: Bout) -> Self {
        game.card.heading = Heading { title: "Playing on".to_owned(), place: None, results: None };
        Self { game, notice: Notice::PlayingOn }
    }

    pub fn is_playing_on(&self) -> bool {
        self.notice == Notice::PlayingOn
    }

    fn draw_state(&self, cx: &mut Context) {
        if let Notice::Exploring { .. } = self.notice {
            cx.events.extend(self.game.ending().map(|ending| Event::GameOver(ending, None)));
        } else {
            self.game.draw_ending(None, cx);
        }
        if self.game.ending().is_some() && matches!(self.notice, Notice::PlayingOut(_)) {
            cx.notice(Notice::PlayedOut);
        }
        cx.emit(Event::GameKeys { position: self.game.position().clone(), is_sandbox: true });
    }
}

impl Activity for Sandbox {
    fn start(&mut self, cx: &mut Context) {
        self.game.let_opponent_move(cx);
        self.draw(cx);
    }

    fn prompt(&self) -> Prompt {
        Prompt::Move(self.game.mover())
    }

    fn draw(&self, cx: &mut Context) {
        self.game.draw_heading(cx);
        cx.notice(self.notice);
        self.game.draw_board(cx);
        self.draw_state(cx);
    }

    fn focus(&self) -> Option<(Position, Explain)> {
        self.game.focus()
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        if matches!(act, Act::Reveal | Act::Skip | Act::Rewind | Act::Resign) {
            cx.notice(self.notice);
        } else if self.game.act(act, cx) {
            self.draw_state(cx);
        }
    }
}
