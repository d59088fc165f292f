//! `explore`: the student moves for both sides, and no move is marked.

use super::activity::{Act, Context};
use super::bout::Bout;
use super::card::Card;
use super::{Activity, Event, Notice, Prompt};
use crate::game::{DiagramKind, Explain, Position, Side};
use crate::page::Heading;
use crate::tutor::Opponent;

pub struct Sandbox {
    game: Bout,
    is_help: bool,
}

impl Sandbox {
    pub fn new(
        position: Position,
        explain: Explain,
        diagram: Option<DiagramKind>,
        is_help: bool,
    ) -> Self {
        let heading = Heading { title: "Exploring".to_owned(), place: None };
        let card = Card { diagram, ..Card::new(heading, None, explain) };
        Self { game: Bout::new(card, position, Side::First, Opponent::Human), is_help }
    }

    fn draw_state(&self, cx: &mut Context) {
        cx.events.extend(self.game.ending().map(|ending| Event::GameOver(ending, None)));
        cx.emit(Event::GameKeys { position: self.game.position().clone(), is_sandbox: true });
    }
}

impl Activity for Sandbox {
    fn start(&mut self, cx: &mut Context) {
        self.draw(cx);
    }

    fn prompt(&self) -> Prompt {
        Prompt::Move(self.game.mover())
    }

    fn draw(&self, cx: &mut Context) {
        self.game.draw_heading(cx);
        cx.notice(Notice::Exploring { is_help: self.is_help });
        self.game.draw_board(cx);
        self.draw_state(cx);
    }

    fn focus(&self) -> Option<(Position, Explain)> {
        self.game.focus()
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        if matches!(act, Act::Reveal | Act::Skip | Act::Rewind | Act::Resign) {
            cx.notice(Notice::Exploring { is_help: self.is_help });
        } else if self.game.act(act, cx) {
            self.draw_state(cx);
        }
    }
}
