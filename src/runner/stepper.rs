//! Stepping back and forth through a line of play.
//!
//! An activity leaves a [`LookBack`] in its [`Context`]. The session serves it at the pause that
//! follows, and drops it when the activity turns the page.

use std::sync::Arc;

use super::activity::Context;
use super::bout::Bout;
use super::review::Detail;
use super::{Event, Notice, Scene};
use crate::game::{Explain, Position};
use crate::page::Heading;
use crate::text::Token::{Number, Word};
use crate::text::Typed;
use crate::tutor::{Analysis, GameLine};

/// More of a position's best moves than this are not drawn.
const MOST_MARKED: usize = 64;

pub enum LookBack {
    /// A game that is over, whose review waits for Enter.
    Due(Box<Bout>, Detail),
    Open(Box<Stepper>),
}

pub struct Stepper {
    heading: Heading,
    line: Arc<GameLine>,
    at: usize,
    /// What stands above the position that the line opens at.
    lead: Event,
    /// A display that keeps all that it has shown gets the lead once, as it may be a verdict.
    has_led: bool,
    explain: Explain,
    /// The game of a full review, which gives reasons and best moves, and can be played on.
    pub(super) game: Option<Bout>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepperCommand {
    Next,
    Previous,
    Start,
    End,
    /// The position before the move with this number.
    Show(u64),
    PlayOn,
}

/// Where a stepper stands.
#[derive(Clone, Debug)]
pub struct PlaceInLine {
    pub line: Arc<GameLine>,
    pub at: usize,
    pub can_play_on: bool,
}

impl StepperCommand {
    /// Where the line could be an answer too, a bare number is left to be one.
    pub fn read(line: &str, may_be_answer: bool) -> Option<Self> {
        Some(match Typed::new(line).tokens()[..] {
            [Word("next" | "forward")] => Self::Next,
            [Word("prev" | "previous")] => Self::Previous,
            [Word("start")] => Self::Start,
            [Word("end")] => Self::End,
            [Word("show"), Number(number)] => Self::Show(number),
            [Number(number)] | [Word("move"), Number(number)] if !may_be_answer => {
                Self::Show(number)
            }
            [Word("play"), Word("on")] | [Word("play"), Word("on"), Word("from"), Word("here")] => {
                Self::PlayOn
            }
            _ => return None,
        })
    }
}

impl Stepper {
    pub fn new(heading: Heading, line: GameLine, lead: Event, explain: Explain) -> Self {
        let at = line.opening;
        Self { heading, line: Arc::new(line), at, lead, has_led: false, explain, game: None }
    }

    pub fn scene(&self) -> &Scene {
        &self.line.waypoints[self.at].scene
    }

    pub fn focus(&self) -> (Position, Explain) {
        (self.scene().position.clone(), self.explain)
    }

    /// The game as it stood at the position on the screen.
    pub(super) fn game_from_here(&self) -> Option<Bout> {
        Some(self.game.as_ref()?.as_before_move(self.at))
    }

    pub fn place(&self) -> PlaceInLine {
        let can_play_on = self.game.is_some() && !self.scene().position.is_over();
        PlaceInLine { line: self.line.clone(), at: self.at, can_play_on }
    }

    /// Draws it, and leaves it for the session.
    pub(super) fn open(mut self, with_list: bool, cx: &mut Context) {
        self.draw(with_list, cx);
        cx.look_back = Some(LookBack::Open(Box::new(self)));
    }

    /// A display that keeps all that it has shown gets the list of moves only `with_list`.
    fn draw(&mut self, with_list: bool, cx: &mut Context) {
        cx.repeat(Event::Page(self.heading.clone()));
        let is_introduced = !std::mem::replace(&mut self.has_led, true);
        if is_introduced {
            cx.emit(self.lead.clone());
        } else if self.at == self.line.opening {
            cx.repeat(self.lead.clone());
        }
        let mut scene = self.scene().clone();
        let analysis = self.game.as_ref().map(|_| {
            let analysis = Analysis::of(&scene.position, self.explain, &mut cx.solver);
            scene.marked = scene.position.best_moves(MOST_MARKED, &mut cx.solver);
            scene.aid.clone_from(&analysis.aid);
            Box::new(analysis)
        });
        let place = self.place();
        let best = scene.marked.clone();
        cx.emit(Event::Board(scene));
        cx.emit(Event::Waypoint { place: place.clone(), is_introduced, analysis, best });
        if with_list { cx.emit(Event::Moves(place)) } else { cx.repeat(Event::Moves(place)) }
    }

    /// Serves any command but `play on`.
    pub(super) fn step(&mut self, command: StepperCommand, cx: &mut Context) {
        let last = self.line.length();
        self.at = match command {
            StepperCommand::Next => last.min(self.at + 1),
            StepperCommand::Previous => self.at.saturating_sub(1),
            StepperCommand::Start => 0,
            StepperCommand::End => last,
            StepperCommand::Show(number) if (1..=last as u64).contains(&number) => {
                number as usize - 1
            }
            StepperCommand::Show(_) => return cx.notice(Notice::NoSuchMove { last }),
            StepperCommand::PlayOn => return,
        };
        self.draw(false, cx);
    }
}
