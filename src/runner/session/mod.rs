//! Turns each line into a command, an answer or another act.

mod command;
mod looking_back;
mod obeying;

use command::TutorCommand;
pub use command::is_command;

use super::activity::{Act, Context, SheetAct, Writing};
use super::sandbox::Sandbox;
use super::stepper::LookBack;
use super::{Activity, Event, Notice, Pause, Prompt, Switchboard};
use crate::game::Solver;
use crate::lesson::Allowed;
use crate::progress::{Fact, Progress};
use crate::text::{Typed, normalise, read_yes_or_no};
use crate::theory::Dice;
use crate::tutor::{Ask, Heard, Question, Verdict, look_up};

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

    /// Whether `undo` and `rewind` can reopen a game that is over.
    pub fn can_take_back(&self) -> bool {
        self.homework().is_none() && self.main.prompt() != Prompt::Pause(Pause::Next)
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

    fn act_outside_sandbox(&mut self, act: Act) {
        if self.sandbox.take().is_some() {
            self.draw();
        }
        self.act(act);
    }
}
