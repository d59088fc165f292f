//! Serving the commands.

use std::sync::Arc;

use super::{Session, TutorCommand};
use crate::game::{Explain, Position};
use crate::lesson::Help;
use crate::runner::activity::Act;
use crate::runner::sandbox::Sandbox;
use crate::runner::{Activity, Event, Notice, Pause, Player, Prompt, Scene};
use crate::text::Token::Word;
use crate::text::{Typed, normalise};
use crate::tutor::{Analysis, Family, Setting};

impl Session {
    pub(super) fn obey(&mut self, command: TutorCommand) {
        if let Some(help) = self.lack(command) {
            return self.cx.notice(Notice::Off(help));
        }
        if command.help().is_some() && !self.main.prepare_help(&mut self.cx) {
            return;
        }
        let example = |(family, explain): (Arc<Family>, _)| {
            (family.members[family.example].position.clone(), explain)
        };
        let own = self.focus();
        let is_example = own.is_none();
        let focus = own.or_else(|| self.main.family().map(example));
        match (command, focus) {
            (TutorCommand::Hint, focus) => {
                if let Some((position, _)) = focus.filter(|_| self.sandbox.is_some()) {
                    self.main.peek(&position, &mut self.cx);
                }
                self.act(Act::Hint);
            }
            (TutorCommand::Reveal, _) => self.act_outside_sandbox(Act::Reveal),
            (TutorCommand::Skip, _) => self.act_outside_sandbox(Act::Skip),
            (TutorCommand::Back, _) => self.act(Act::Back),
            (TutorCommand::Undo, _) => self.act(Act::Undo),
            (TutorCommand::Rewind, _) => self.act(Act::Rewind),
            (TutorCommand::Resign, _) if self.asks_before_resigning && self.can_resign() => {
                self.cx.notice(Notice::AskedToResign);
                self.guess = Some("resign".to_owned());
            }
            (TutorCommand::Resign, _) => self.act(Act::Resign),
            (TutorCommand::Help, _) => self.cx.emit(Event::Help),
            (TutorCommand::Quit, _) => self.quit(),
            (TutorCommand::Rules, focus) => {
                self.cx.emit(Event::Rules(focus.map(|(position, _)| position)))
            }
            (TutorCommand::Board, focus) => {
                self.draw();
                self.cx.events.extend(focus.map(|(position, _)| Event::Notation(position)));
            }
            (TutorCommand::Done, _) => match self.sandbox.take() {
                Some(_) => self.draw(),
                None => self.cx.notice(Notice::NotExploring),
            },
            (TutorCommand::Why | TutorCommand::Explore, None) => self.cx.notice(Notice::NoPosition),
            (command @ (TutorCommand::Why | TutorCommand::Explore), Some((position, explain))) => {
                self.look_at(command, position, explain, is_example);
            }
        }
    }

    /// The help that a command needs, if the homework has it off.
    pub(super) fn lack(&self, command: TutorCommand) -> Option<Help> {
        let allowed = self.homework()?;
        command.help().filter(|&help| !allowed.has(help))
    }

    fn can_resign(&self) -> bool {
        self.is_in_game() && !self.is_exploring() && self.switchboard().is_none()
    }

    /// Serves `play`, which is a command only while a game is on offer.
    pub(super) fn take_offer(&mut self, line: &str) -> Option<()> {
        let challenge = self.main.offer().filter(|_| Typed::new(line).words() == [Word("play")])?;
        let sandbox = Sandbox::against_tutor(challenge);
        self.sandbox.insert(sandbox).start(&mut self.cx);
        Some(())
    }

    /// Serves `explore 13` and `why 3 5`. `None` if the line is neither.
    pub(super) fn obey_with_member(&mut self, line: &str) -> Option<()> {
        let (family, explain) = self.main.family()?;
        let (word, rest) = line.trim().split_once(char::is_whitespace)?;
        match (normalise(word).parse().ok()?, family.read_member(rest)) {
            (command, _) if self.lack(command).is_some() => {
                return (self.prompt() != Prompt::Text).then(|| self.obey(command));
            }
            (command @ (TutorCommand::Explore | TutorCommand::Why), Ok(index)) => {
                self.look_at(command, family.members[index].position.clone(), explain, true);
            }
            (TutorCommand::Explore | TutorCommand::Why, Err(misread))
                if self.prompt() != Prompt::Text =>
            {
                self.cx.emit(Event::NoMember(family, misread));
            }
            _ => return None,
        }
        Some(())
    }

    /// `why` or `explore`. Playing a family's positions is how its questions are meant to be
    /// solved, so that is no help.
    fn look_at(
        &mut self,
        command: TutorCommand,
        position: Position,
        explain: Explain,
        is_named: bool,
    ) {
        if let TutorCommand::Why = command {
            let setting = Setting { position, explain };
            let analysis = match self.question().filter(|_| !is_named) {
                Some(question) => question.why(&setting, &mut self.cx.solver),
                None => setting.analysis(&mut self.cx.solver),
            };
            return self.why(analysis, is_named);
        }
        let before = self.cx.events.len();
        if self.main.family().is_none() {
            self.main.peek(&position, &mut self.cx);
        }
        let is_help = self.cx.events[before..].iter().any(|event| event.fact().is_some());
        let sandbox = Sandbox::new(position, explain, self.main.diagram(), is_help);
        self.sandbox.insert(sandbox).start(&mut self.cx);
    }

    /// While a question is open, the reason comes without the move. A position that
    /// `is_named` need not be on the screen, so it is drawn.
    fn why(&mut self, analysis: Analysis, is_named: bool) {
        self.main.peek(&analysis.position, &mut self.cx);
        let is_aside = self.sandbox.is_some() || matches!(self.prompt(), Prompt::Pause(_));
        let with_move = is_aside && self.homework().is_none();
        let role = match self.prompt() {
            _ if is_named => Player::FIRST,
            _ if let Some(stepper) = self.stepper() => stepper.scene().mover,
            Prompt::Move(player) => player,
            Prompt::Pause(Pause::Retry) if self.main.family().is_none() => Player::Opponent,
            _ => Player::FIRST,
        };
        let scene = Scene::explained(&analysis, role);
        self.cx.emit(Event::Why { analysis, role, with_move });
        if scene.aid.is_some() || is_named {
            self.cx.emit(Event::Board(scene));
        }
    }
}
