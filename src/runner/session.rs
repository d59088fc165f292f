//! Turns lines into acts, and serves the commands that are the same everywhere.

use std::sync::Arc;

use strum::EnumString;

use super::activity::{Act, Context, SheetAct, Writing};
use super::sandbox::Sandbox;
use super::stepper::{LookBack, Stepper, StepperCommand};
use super::{Activity, Event, Notice, Pause, PlaceInLine, Player, Prompt, Scene, Switchboard};
use crate::game::{Explain, Position, Solver};
use crate::lesson::{Allowed, Help};
use crate::progress::{Fact, Progress};
use crate::text::Token::{Sign, Word};
use crate::text::{Typed, normalise, read_yes_or_no};
use crate::theory::Dice;
use crate::tutor::{Analysis, Ask, Family, Heard, Question, Setting, Verdict, look_up};

/// The limit on an input line, in bytes.
pub const MAX_LINE: usize = 64 * 1024;

/// Where a host keeps the student's journal. What goes into it, and when, is decided here.
pub trait JournalKeeper {
    /// With all that other tabs or terminals have written by now.
    fn progress(&mut self) -> &Progress;

    fn record(&mut self, facts: Vec<Fact>);
}

pub struct Session {
    main: Box<dyn Activity>,
    sandbox: Option<Sandbox>,
    cx: Context,
    has_quit: bool,
    /// The line that `yes` hands in, while the tutor asks back.
    guess: Option<String>,
    asks_before_resigning: bool,
}

#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "lowercase")]
enum TutorCommand {
    Hint,
    Reveal,
    Why,
    Skip,
    Back,
    Board,
    Explore,
    Done,
    Undo,
    Rewind,
    Resign,
    Rules,
    #[strum(serialize = "help", serialize = "?")]
    Help,
    #[strum(serialize = "quit", serialize = "q", serialize = "exit")]
    Quit,
}

/// Whether the line is a command even where a sentence is asked for.
pub fn is_command(line: &str) -> bool {
    normalise(line).parse::<TutorCommand>().is_ok()
}

impl TutorCommand {
    /// What a homework has to allow for it.
    fn help(self) -> Option<Help> {
        match self {
            Self::Hint => Some(Help::Hint),
            Self::Why => Some(Help::Why),
            Self::Explore => Some(Help::Explore),
            Self::Reveal => Some(Help::Reveal),
            _ => None,
        }
    }

    /// Also in quotes, or as in `hint please` and `/help`.
    fn read(line: &str, prompt: Prompt) -> Option<Self> {
        let typed = Typed::new(line);
        match typed.words()[..] {
            _ if is_command(line) => normalise(line).parse().ok(),
            _ if prompt == Prompt::Text && typed.tokens().len() > 1 => None,
            [Word(word)] | [Sign('/' | '\\'), Word(word)] => word.parse().ok(),
            _ => None,
        }
    }

    /// The command that a sentence such as "can I have a hint" may ask for.
    fn wished_in(line: &str) -> Option<&'static str> {
        let typed = Typed::new(line);
        let wishes = ["hint", "reveal", "skip", "rules", "explore", "undo", "resign", "quit"];
        wishes.into_iter().find(|wish| typed.tokens().contains(&Word(wish)))
    }
}

impl Session {
    pub fn start(mut activity: impl Activity + 'static, solver: Solver, seed: u64) -> Self {
        let mut cx = Context { solver, dice: Dice::new(seed), events: Vec::new(), look_back: None };
        activity.start(&mut cx);
        Self {
            main: Box::new(activity),
            sandbox: None,
            cx,
            has_quit: false,
            guess: None,
            asks_before_resigning: false,
        }
    }

    /// For a student who is there to answer. In a pipe, `resign` is meant as it stands.
    pub fn confirm_resigning(&mut self) {
        self.asks_before_resigning = true;
    }

    pub fn saved(&self) -> Option<String> {
        self.main.saved()
    }

    pub fn switchboard(&self) -> Option<Switchboard> {
        self.main.switchboard()
    }

    /// The solver, with all that it has worked out.
    pub fn into_solver(self) -> Solver {
        self.cx.solver
    }

    /// The events to show. Their facts are in the journal first, so a closed pipe loses no answer.
    pub fn save(&mut self, journal: &mut impl JournalKeeper) -> Vec<Event> {
        let events = self.events();
        journal.record(events.iter().filter_map(Event::fact).cloned().collect());
        self.follow(journal.progress());
        events
    }

    /// Takes a line, or `None` at the end of input. Another tab or terminal may have gone on while
    /// this one waited.
    pub fn enter(&mut self, line: Option<&str>, journal: &mut impl JournalKeeper) {
        self.follow(journal.progress());
        match line {
            Some(line) => self.send(line),
            None => self.quit(),
        }
    }

    /// What has happened since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.cx.events)
    }

    pub fn prompt(&self) -> Prompt {
        match &self.sandbox {
            _ if self.has_quit => Prompt::Closed,
            Some(sandbox) => sandbox.prompt(),
            None if matches!(self.look_back(), Some(LookBack::Due(..))) => {
                Prompt::Pause(Pause::Review)
            }
            None => self.main.prompt(),
        }
    }

    fn look_back(&self) -> Option<&LookBack> {
        let is_at_pause = matches!(self.main.prompt(), Prompt::Pause(_)) && !self.has_quit;
        self.cx.look_back.as_ref().filter(|_| is_at_pause && self.sandbox.is_none())
    }

    fn stepper(&self) -> Option<&Stepper> {
        if let LookBack::Open(stepper) = self.look_back()? { Some(stepper) } else { None }
    }

    /// Where the student is, in a line of play that can be stepped through.
    pub fn place_in_line(&self) -> Option<PlaceInLine> {
        self.stepper().map(Stepper::place)
    }

    /// Whether `undo` and `rewind` can reopen a game that is over.
    pub fn can_take_back(&self) -> bool {
        self.homework().is_none() && self.main.prompt() != Prompt::Pause(Pause::Next)
    }

    /// The position on the screen.
    fn focus(&self) -> Option<(Position, Explain)> {
        self.stepper().map(Stepper::focus).or_else(|| self.activity().focus())
    }

    /// Shows the current page again.
    fn draw(&mut self) {
        if self.stepper().is_none() {
            let (activity, cx) = self.parts();
            activity.draw(cx);
        } else if let Some(LookBack::Open(stepper)) = self.cx.look_back.take() {
            stepper.open(true, &mut self.cx);
        }
    }

    fn stepper_command(&self, line: &str) -> Option<StepperCommand> {
        self.stepper()?;
        StepperCommand::read(line, self.prompt() == Prompt::Pause(Pause::Retry))
    }

    /// Playing on is never marked. Where there is no game to go on with, it is `explore`.
    fn step(&mut self, command: StepperCommand) {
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

    /// What the next line answers, for a host that lets the student point.
    pub fn question(&self) -> Option<Question> {
        let activity = self.activity();
        activity.asked().cloned().or_else(|| {
            let (position, explain) = self.is_in_game().then(|| activity.focus())??;
            Some(Ask::LEGAL.about(&position, explain))
        })
    }

    fn activity(&self) -> &dyn Activity {
        self.sandbox.as_ref().map_or(&*self.main, |sandbox| sandbox)
    }

    pub fn is_in_game(&self) -> bool {
        matches!(self.prompt(), Prompt::Move(_)) && self.activity().asked().is_none()
    }

    fn can_resign(&self) -> bool {
        self.is_in_game() && !self.is_exploring() && self.switchboard().is_none()
    }

    pub fn is_asking_back(&self) -> bool {
        self.guess.is_some()
    }

    pub fn is_exploring(&self) -> bool {
        self.sandbox.is_some()
    }

    pub fn is_playing_on(&self) -> bool {
        self.sandbox.as_ref().is_some_and(Sandbox::is_playing_on)
    }

    /// Whether `play` starts a game that refutes the last answer.
    pub fn has_offer(&self) -> bool {
        self.main.offer().is_some()
    }

    /// Whether `why`, `explore` and `rules` have something to speak of.
    pub fn has_position(&self) -> bool {
        self.focus().is_some() || self.main.family().is_some()
    }

    pub fn follow(&mut self, progress: &Progress) {
        self.main.follow(progress);
    }

    pub fn writing(&self) -> Option<Writing> {
        self.activity().writing()
    }

    /// In a homework, the help that there is.
    pub fn homework(&self) -> Option<Allowed> {
        self.main.homework()
    }

    /// Whether the student has asked to hand a homework in, which is the host's to do.
    pub fn wants_hand_in(&self) -> bool {
        self.homework().is_some() && self.main.prompt() == Prompt::Closed
    }

    /// Whether the line is a command here, even where a sentence is asked for.
    pub fn is_command(&self, line: &str) -> bool {
        is_command(line)
            || self.sheet_command(line).is_some()
            || self.stepper_command(line).is_some()
    }

    fn sheet_command(&self, line: &str) -> Option<Act<'static>> {
        self.homework()?;
        let act = Act::in_sheet(line, self.prompt())?;
        // A strategy is handed in by the same words as the whole sheet.
        let is_answer = act == Act::Sheet(SheetAct::HandIn)
            && self.prompt() == Prompt::Answer
            && self.question().is_some_and(|question| question.read(line).is_ok());
        (!is_answer).then_some(act)
    }

    /// The help that a command needs, if the homework has it off.
    fn lack(&self, command: TutorCommand) -> Option<Help> {
        let allowed = self.homework()?;
        command.help().filter(|&help| !allowed.has(help))
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn quit(&mut self) {
        self.main.quit(&mut self.cx);
        self.has_quit = true;
    }

    pub fn send(&mut self, line: &str) {
        if line.len() > MAX_LINE {
            return self.cx.notice(Notice::LineTooLong);
        }
        let is_empty = normalise(line).is_empty();
        if let Some(guess) = self.guess.take_if(|_| !is_empty)
            && let Some(is_meant) = read_yes_or_no(&Typed::new(line))
        {
            return match guess.parse() {
                Ok(TutorCommand::Resign) if is_meant => self.act(Act::Resign),
                Ok(TutorCommand::Resign) => self.cx.notice(Notice::NotResigned),
                _ if !is_meant => self.cx.notice(Notice::NotMeant),
                Ok(command) => self.obey(command),
                Err(_) => self.act(Act::Answer(&guess)),
            };
        }
        if self.main.obey_own(line, &mut self.cx) {
            return;
        }
        match (TutorCommand::read(line, self.prompt()), self.prompt()) {
            (_, Prompt::Closed) => {}
            (Some(command), _) => self.obey(command),
            _ if let Some(command) = self.stepper_command(line) => self.step(command),
            _ if let Some(act) = self.sheet_command(line) => self.act_outside_sandbox(act),
            _ if self.obey_with_member(line).is_some() => {}
            _ if self.take_offer(line).is_some() => {}
            _ if let Some(meaning) = self.look_up(line) => {
                self.cx.emit(Event::Prose(meaning.to_owned()));
            }
            (_, Prompt::Pause(_)) if is_empty => self.act(Act::Proceed),
            _ if is_empty => {}
            (_, Prompt::Pause(Pause::Retry)) => {
                self.act(Act::Proceed);
                self.answer(line);
            }
            _ => self.answer(line),
        }
    }

    fn look_up(&self, line: &str) -> Option<&'static str> {
        let explain = self.activity().focus().map(|(_, explain)| explain);
        look_up(&Typed::new(line), explain.or(self.main.family().map(|(_, explain)| explain)))
    }

    /// Hands a line in, unless its meaning has to be guessed.
    fn answer(&mut self, line: &str) {
        let Some(question) = self.question() else { return self.act(Act::Answer(line)) };
        let heard = match TutorCommand::wished_in(line) {
            Some(command) if question.read(line).is_err() => Heard::Guessed(command.to_owned()),
            _ => question.hear(line, &mut self.cx.solver),
        };
        match heard {
            Heard::Plain(plain) => self.act(Act::Answer(&plain)),
            Heard::Guessed(guess)
                if let Some(help) = guess.parse().ok().and_then(|command| self.lack(command)) =>
            {
                self.cx.notice(Notice::Off(help));
            }
            Heard::Guessed(guess) => {
                self.cx.emit(Event::AskedBack(guess.clone()));
                self.guess = Some(guess);
            }
            Heard::Unclear(misread) => {
                let verdict = Verdict::misread(&misread, &question.example());
                self.cx.emit(Event::Reply(verdict.blocks()));
            }
        }
    }

    fn parts(&mut self) -> (&mut dyn Activity, &mut Context) {
        match &mut self.sandbox {
            Some(sandbox) => (sandbox, &mut self.cx),
            None => (self.main.as_mut(), &mut self.cx),
        }
    }

    fn act(&mut self, act: Act) {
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

    fn act_outside_sandbox(&mut self, act: Act) {
        if self.sandbox.take().is_some() {
            self.draw();
        }
        self.act(act);
    }

    /// Serves `play`, which is a command only while a game is on offer.
    fn take_offer(&mut self, line: &str) -> Option<()> {
        let challenge = self.main.offer().filter(|_| Typed::new(line).words() == [Word("play")])?;
        let sandbox = Sandbox::against_tutor(challenge);
        self.sandbox.insert(sandbox).start(&mut self.cx);
        Some(())
    }

    /// Serves `explore 13` and `why 3 5`. `None` if the line is neither.
    fn obey_with_member(&mut self, line: &str) -> Option<()> {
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

    fn obey(&mut self, command: TutorCommand) {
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
