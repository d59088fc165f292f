//! What a lesson, a quiz, a game and the sandbox have in common.

use std::sync::Arc;

use super::stepper::LookBack;
use super::{Event, Notice, Player, Switchboard};
use crate::game::{DiagramKind, Explain, Position, Solver};
use crate::lesson::Allowed;
use crate::progress::{Progress, QuestionRef};
use crate::text::normalise;
use crate::theory::Dice;
use crate::tutor::{Challenge, Family, Question};

pub trait Activity {
    fn start(&mut self, cx: &mut Context);

    fn prompt(&self) -> Prompt;

    /// Shows the current page again.
    fn draw(&self, cx: &mut Context);

    /// The position that `why`, `explore` and `rules` speak of.
    fn focus(&self) -> Option<(Position, Explain)>;

    /// The aid that stays beside the board in `explore`.
    fn diagram(&self) -> Option<DiagramKind> {
        None
    }

    /// The question whose answer is awaited, outside a game.
    fn asked(&self) -> Option<&Question> {
        None
    }

    /// The game that refutes the last answer, which `play` starts.
    fn offer(&self) -> Option<&Challenge> {
        None
    }

    /// The positions that `why` and `explore` may name.
    fn family(&self) -> Option<(Arc<Family>, Explain)> {
        None
    }

    fn act(&mut self, act: Act, cx: &mut Context);

    /// The student sees what the solver knows of this position, through `why` or `explore`.
    fn peek(&mut self, _position: &Position, _cx: &mut Context) {}

    /// Takes in what the journal holds now, whichever tab or terminal wrote it.
    fn follow(&mut self, _progress: &Progress) {}

    /// The question that awaits the student's own words.
    fn writing(&self) -> Option<Writing> {
        None
    }

    /// In a homework, the help that there is.
    fn homework(&self) -> Option<Allowed> {
        None
    }

    /// Serves a command that only this activity has. Returns whether the line was one.
    fn obey_own(&mut self, _line: &str, _cx: &mut Context) -> bool {
        false
    }

    /// Comes before any help that asks the solver. If there can be none, it says why and gives `false`.
    fn prepare_help(&mut self, _cx: &mut Context) -> bool {
        true
    }

    /// What a page keeps to go on after a reload, where the journal has nothing.
    fn saved(&self) -> Option<String> {
        None
    }

    fn switchboard(&self) -> Option<Switchboard> {
        None
    }

    /// The student leaves before the end.
    fn quit(&mut self, _cx: &mut Context) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act<'a> {
    /// Enter, at a pause.
    Proceed,
    Answer(&'a str),
    Hint,
    Reveal,
    Skip,
    Back,
    Undo,
    Rewind,
    Resign,
    Sheet(SheetAct),
}

/// What only a homework has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetAct {
    /// Going to the question with this number.
    Question(usize),
    List,
    HandIn,
}

/// An answer in the student's own words, as far as it has come.
pub struct Writing {
    pub subject: QuestionRef,
    /// What was written before a break.
    pub draft: Option<String>,
    /// The answer that stands, if this one revises it.
    pub saved: Option<String>,
    /// Whether it is for marks, and so gets room for a page.
    pub is_essay: bool,
}

impl Writing {
    pub fn text(&self) -> &str {
        self.draft.as_deref().or(self.saved.as_deref()).unwrap_or_default()
    }
}

impl Act<'_> {
    /// A command that only a homework has. A bare number is one at the overview.
    pub(super) fn in_sheet(line: &str, prompt: Prompt) -> Option<Self> {
        let line = normalise(line);
        let number = match Vec::from_iter(line.split_whitespace())[..] {
            ["next"] => return Some(Self::Skip),
            ["list" | "overview" | "questions"] => return Some(Self::Sheet(SheetAct::List)),
            ["hand", "in"] | ["hand-in" | "handin" | "submit"] => {
                return Some(Self::Sheet(SheetAct::HandIn));
            }
            ["go" | "question" | "goto", number] | ["go", "to", number] => number,
            [number] if prompt == Prompt::Overview => number.trim_end_matches('.'),
            _ => return None,
        };
        Some(Self::Sheet(SheetAct::Question(number.parse().ok()?)))
    }
}

/// What the machine is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Move(Player),
    Answer,
    /// The student's own words, which on a terminal may take several lines.
    Text,
    /// The last screen of a homework.
    Overview,
    /// Only a terminal waits here.
    Pause(Pause),
    Closed,
}

/// What Enter leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Next,
    Move,
    Retry,
    Review,
    Replay,
    Finish,
}

pub struct Context {
    pub solver: Solver,

    pub dice: Dice,
    pub events: Vec<Event>,
    pub look_back: Option<LookBack>,
}

impl Context {
    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn notice(&mut self, notice: Notice) {
        self.emit(Event::Notice(notice));
    }

    /// Emits an event that repeats what a display without redrawing has shown already.
    pub fn repeat(&mut self, event: Event) {
        self.emit(Event::Repeated(Box::new(event)));
    }

    /// Says why an act does nothing here.
    pub fn decline(&mut self, act: Act) {
        match act {
            Act::Proceed | Act::Sheet(_) => {}
            Act::Answer(_) | Act::Hint | Act::Reveal | Act::Skip => self.notice(Notice::NoQuestion),
            Act::Back => self.notice(Notice::AtStart),
            Act::Undo | Act::Rewind | Act::Resign => self.notice(Notice::NoGame),
        }
    }
}
