//! A review or a refutation, which stands in for the activity's own page at a pause.

use super::{Session, TutorCommand};
use crate::game::{Explain, Position};
use crate::runner::activity::Act;
use crate::runner::sandbox::Sandbox;
use crate::runner::stepper::{LookBack, Stepper, StepperCommand};
use crate::runner::{Activity, Event, Pause, PlaceInLine, Prompt};

impl Session {
    pub(super) fn look_back(&self) -> Option<&LookBack> {
        let is_at_pause = matches!(self.main.prompt(), Prompt::Pause(_)) && !self.has_quit;
        self.cx.look_back.as_ref().filter(|_| is_at_pause && self.sandbox.is_none())
    }

    pub(super) fn stepper(&self) -> Option<&Stepper> {
        if let LookBack::Open(stepper) = self.look_back()? { Some(stepper) } else { None }
    }

    /// Where the student is, in a line of play that can be stepped through.
    pub fn place_in_line(&self) -> Option<PlaceInLine> {
        self.stepper().map(Stepper::place)
    }

    /// The position on the screen.
    pub(super) fn focus(&self) -> Option<(Position, Explain)> {
        self.stepper().map(Stepper::focus).or_else(|| self.activity().focus())
    }

    /// Shows the current page again.
    pub(super) fn draw(&mut self) {
        if self.stepper().is_none() {
            let (activity, cx) = self.parts();
            activity.draw(cx);
        } else if let Some(LookBack::Open(stepper)) = self.cx.look_back.take() {
            stepper.open(true, &mut self.cx);
        }
    }

    pub(super) fn stepper_command(&self, line: &str) -> Option<StepperCommand> {
        self.stepper()?;
        StepperCommand::read(line, self.prompt() == Prompt::Pause(Pause::Retry))
    }

    /// Playing on is never marked. Where there is no game to go on with, it is `explore`.
    pub(super) fn step(&mut self, command: StepperCommand) {
        if command == StepperCommand::PlayOn {
            match self.stepper().and_then(Stepper::game_from_here) {
                Some(game) => self.sandbox.insert(Sandbox::playing_on(game)).start(&mut self.cx),
                None => self.obey(TutorCommand::Explore),
            }
        } else if let Some(LookBack::Open(mut stepper)) = self.cx.look_back.take() {
            stepper.step(command, &mut self.cx);
            self.cx.look_back = Some(LookBack::Open(stepper));
        }
    }

    pub(super) fn act(&mut self, act: Act) {
        if let Some(sandbox) = &mut self.sandbox {
            return sandbox.act(act, &mut self.cx);
        }
        match self.cx.look_back.take() {
            Some(LookBack::Due(game, detail)) if act == Act::Proceed => {
                game.review(detail, &mut self.cx);
            }
            earlier => {
                let first = self.cx.events.len();
                self.main.act(act, &mut self.cx);
                let is_same_page = !self.cx.events[first..].iter().any(Event::turns_page);
                if is_same_page && self.cx.look_back.is_none() {
                    self.cx.look_back = earlier;
                }
            }
        }
    }
}
