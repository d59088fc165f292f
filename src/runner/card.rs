//! The content of one screen.

use std::sync::Arc;

use super::activity::Context;
use super::{Event, Player, Scene};
use crate::game::{DiagramKind, Explain, Position, Turn};
use crate::page::{Aid, Heading};
use crate::quiz::Item;
use crate::text::{Token, Typed};
use crate::tutor::{Family, diagram};

#[derive(Clone)]
pub struct Card {
    pub heading: Heading,
    pub say: Option<String>,
    pub position: Option<Position>,
    pub family: Option<Arc<Family>>,
    pub mover: Player,
    pub last: Option<Turn>,
    pub diagram: Option<DiagramKind>,
    /// The table that the student is filling in, which takes the place of the diagram.
    pub table: Option<Aid>,
    pub explain: Explain,
    pub hints: Vec<String>,
    pub after: Option<String>,
}

impl Card {
    pub fn new(heading: Heading, position: Option<Position>, explain: Explain) -> Self {
        Self {
            heading,
            say: None,
            position,
            family: None,
            mover: Player::FIRST,
            last: None,
            diagram: None,
            table: None,
            explain,
            hints: Vec::new(),
            after: None,
        }
    }

    /// The same card, with a generated question's position on it.
    pub fn with_item(self, item: &Item) -> Self {
        Self {
            position: Some(item.puzzle.position.clone()),
            last: None,
            diagram: self.diagram.or(item.diagram),
            explain: item.puzzle.explain,
            ..self
        }
    }

    pub fn focus(&self) -> Option<(Position, Explain)> {
        Some((self.position.clone()?, self.explain))
    }

    /// The aids on the screen. Text that gives the gaps counts as their diagram.
    pub fn aids(&self) -> impl Iterator<Item = DiagramKind> {
        let said = Typed::new(self.say.as_deref().unwrap_or_default());
        let positive =
            |token| if let Token::Number(number @ 1..) = token { Some(number) } else { None };
        let numbers: Vec<u64> = said.tokens().into_iter().filter_map(positive).collect();
        let mut gaps =
            self.position.as_ref().and_then(|position| position.gaps()).unwrap_or_default();
        gaps.retain(|&gap| gap > 0);
        let says_gaps = gaps.len() > 1 && numbers.windows(gaps.len()).any(|run| run == gaps);
        self.diagram.into_iter().chain(says_gaps.then_some(DiagramKind::Gaps))
    }

    pub fn draw(&self, cx: &mut Context) {
        cx.emit(Event::Page(self.heading.clone()));
        cx.events.extend(self.say.clone().map(Event::Prose));
        self.draw_board(cx);
    }

    /// Draws the card for a student who has read its text.
    pub fn redraw(&self, cx: &mut Context) {
        self.turn_page(cx);
        if let Some(say) = &self.say {
            cx.repeat(Event::Prose(say.clone()));
        }
        self.draw_board(cx);
    }

    /// Starts another screen under the same heading.
    pub fn turn_page(&self, cx: &mut Context) {
        cx.repeat(Event::Page(self.heading.clone()));
    }

    pub fn draw_board(&self, cx: &mut Context) {
        if let Some(family) = &self.family {
            let example = family.illustration().filter(|_| self.position.is_none());
            cx.emit(Event::Family(family.clone(), example.is_some()));
            cx.events
                .extend(example.map(|example| Event::Board(Scene::new(example, Player::FIRST))));
        }
        if let Some(position) = &self.position {
            let drawn = || diagram(self.diagram?, position, &mut cx.solver);
            let aid = self.table.clone().or_else(drawn);
            let last = self.last.clone();
            cx.emit(Event::Board(Scene { last, aid, ..Scene::new(position, self.mover) }));
        }
    }

    pub fn draw_after(&self, cx: &mut Context) {
        cx.events.extend(self.after.clone().map(Event::Prose));
    }
}
