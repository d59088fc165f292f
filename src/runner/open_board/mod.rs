//! The open board: any position, set up by pointing and played for both sides.

mod showing;
mod switches;
mod timeline;

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use switches::{Action, SwitchGroup};
use timeline::{Step, Timeline};

use super::activity::{Act, Context};
use super::{Activity, Event, Notice, Player, Prompt};
use crate::game::{Explain, Move, Part, Position, PositionError, Workbench, bad_position};
use crate::games::Catalogue;
use crate::lesson::game_names;
use crate::tutor::{Verdict, move_example};

pub struct OpenBoard {
    games: OpenGames,
    timeline: Timeline,
    pub shows_values: bool,
    pub shows_wins: bool,
    mode: Mode,
    /// While it is being set up: the chosen term's workbench, and what is drawn and pointed at.
    bench: Option<(Workbench, Position)>,
    /// The last position that the solver refused, so that it is not searched twice.
    refused: Option<(Position, PositionError)>,
    /// Why the last change was not made.
    fault: Option<PositionError>,
}

/// The games that may be put on the board.
pub struct OpenGames {
    pub catalogue: Catalogue,
    /// The names of those that a homework keeps from free play.
    pub closed: BTreeSet<String>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Mode {
    is_setting_up: bool,
    /// Which term of a sum, and with which of its tools.
    term: usize,
    tool: usize,
}

/// What a reload needs, beside the switches.
#[derive(Serialize, Deserialize)]
struct SavedBoard {
    steps: Vec<Step>,
    undone: usize,
    mode: Mode,
}

/// All that a host shows around an open board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Switchboard {
    pub position: String,
    pub shows_values: bool,
    pub shows_wins: bool,
    pub is_setting_up: bool,
    pub fault: Option<String>,
    /// Those that are always there.
    pub toolbar: Vec<SwitchGroup>,
    pub set_up: Vec<SwitchGroup>,
}

impl OpenGames {
    /// No search is made, so that the board is there at once.
    fn check(&self, position: Position) -> Result<Position, PositionError> {
        if game_names(&position).iter().any(|name| self.closed.contains(name)) {
            bad_position!("a homework of this course keeps that game from free play");
        }
        if !position.has_listable_moves() {
            bad_position!("its moves are too many to list, or its rules fail there"; "use a smaller one");
        }
        Ok(position)
    }

    fn read(&self, text: &str) -> Result<Position, PositionError> {
        self.check(self.catalogue.parse_typed(text)?)
    }
}

impl OpenBoard {
    pub fn new(games: OpenGames, position: &str) -> Result<Self, PositionError> {
        Ok(Self {
            timeline: Timeline::new(games.read(position)?),
            games,
            shows_values: false,
            shows_wins: false,
            mode: Mode::default(),
            bench: None,
            refused: None,
            fault: None,
        })
    }

    /// Takes up what [`Activity::saved`] gave, if that still leads to the board's position.
    pub fn resume(&mut self, saved: &str) -> Option<()> {
        let SavedBoard { steps, undone, mode } = serde_json::from_str(saved).ok()?;
        let timeline = Timeline::replayed(&steps, undone, &self.games)?;
        (timeline.now().position == *self.position()).then(|| {
            self.timeline = timeline;
            self.mode = mode;
        })
    }

    fn position(&self) -> &Position {
        &self.timeline.now().position
    }

    /// The parts that are being set up.
    fn term(&self) -> Range<usize> {
        self.position().terms().swap_remove(self.mode.term)
    }

    fn obey(&mut self, action: Action) -> Result<(), PositionError> {
        match action {
            Action::Choose(mode) => self.mode = mode,
            Action::SwitchValues => self.shows_values = !self.shows_values,
            Action::SwitchWins => self.shows_wins = !self.shows_wins,
            Action::Undo => self.timeline.undo(),
            Action::Redo => self.timeline.redo(),
            Action::Read(text) => self.set(self.games.catalogue.parse_typed(&text)?)?,
            Action::Set(wanted) => {
                let read = self.games.catalogue.reread(&wanted)?;
                if read.is_misere() != wanted.is_misere() {
                    bad_position!("this game has only the one ending");
                }
                self.set(read)?;
            }
            Action::Replace(parts) => self.splice(self.term(), &parts)?,
            Action::Add(text) => {
                let end = self.position().parts().len();
                self.splice(end..end, self.games.catalogue.parse_typed(&text)?.parts())?;
                self.mode = Mode { term: self.position().terms().len() - 1, tool: 0, ..self.mode };
            }
            Action::Edit(text) => {
                let term = self.games.catalogue.parse(&text)?;
                let is_negated = self.position().parts()[self.term().start].is_negated();
                let term = if is_negated { term.negated() } else { term };
                self.splice(self.term(), term.parts())?;
            }
        }
        Ok(())
    }

    fn splice(&mut self, old: Range<usize>, new: &[Part]) -> Result<(), PositionError> {
        self.set(self.games.catalogue.spliced(self.position(), old, new)?)
    }

    fn set(&mut self, position: Position) -> Result<(), PositionError> {
        if position != *self.position() {
            self.timeline.set(self.games.check(position)?);
        }
        Ok(())
    }

    fn play(&mut self, legal: Move) -> Result<(), PositionError> {
        self.games.check(self.position().after(&legal))?;
        self.timeline.play(legal);
        Ok(())
    }

    /// Brings the workbench into line with the position and the mode.
    fn lay_out_bench(&mut self) {
        self.mode.term = self.mode.term.min(self.position().terms().len() - 1);
        self.bench = None;
        if !self.mode.is_setting_up {
            return;
        }
        let bench = self.position().term(self.term()).view().workbench();
        self.mode.tool = self.mode.tool.min(bench.tools.len().saturating_sub(1));
        let edits = bench.tools.get(self.mode.tool).map(|tool| tool.edits.clone());
        let shown = self.position().being_set_up(bench.figure.clone(), edits.unwrap_or_default());
        self.bench = Some((bench, shown));
    }
}

impl Activity for OpenBoard {
    fn start(&mut self, cx: &mut Context) {
        self.show(Ok(()), cx);
    }

    fn prompt(&self) -> Prompt {
        Prompt::Move(Player::Side(self.timeline.now().mover))
    }

    fn draw(&self, cx: &mut Context) {
        self.draw_page(cx);
    }

    fn focus(&self) -> Option<(Position, Explain)> {
        let shown = self.bench.as_ref().map_or(self.position(), |(_, shown)| shown);
        Some((shown.clone(), Explain::None))
    }

    fn obey_own(&mut self, line: &str, cx: &mut Context) -> bool {
        let Some(action) = self.action_of(line) else { return false };
        let done = self.obey(action);
        self.show(done, cx);
        true
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        let done = match act {
            Act::Undo | Act::Back => self.obey(Action::Undo),
            Act::Answer(line) if self.bench.is_none() => match self.position().read_move(line) {
                Ok(legal) => self.play(legal),
                Err(misread) => {
                    let verdict = Verdict::misread(&misread, &move_example(self.position()));
                    return cx.emit(Event::Reply(verdict.blocks()));
                }
            },
            _ => return cx.notice(Notice::OpenBoard),
        };
        self.show(done, cx);
    }

    /// The switches take the place of `hint` and `why`.
    fn prepare_help(&mut self, cx: &mut Context) -> bool {
        cx.notice(Notice::OpenBoard);
        false
    }

    fn saved(&self) -> Option<String> {
        let (steps, undone) = self.timeline.steps();
        serde_json::to_string(&SavedBoard { steps, undone, mode: self.mode }).ok()
    }

    fn switchboard(&self) -> Option<Switchboard> {
        Some(Switchboard {
            position: self.position().to_string(),
            shows_values: self.shows_values,
            shows_wins: self.shows_wins,
            is_setting_up: self.mode.is_setting_up,
            fault: self.fault.as_ref().map(|fault| format!("The board stays, because {fault}.")),
            toolbar: self.toolbar(),
            set_up: self.set_up_switches(),
        })
    }
}
