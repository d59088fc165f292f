//! Going through the written answers, and saving each mark as it is given.

use std::path::Path;

use jiff::Timestamp;

use super::command::{self, Command};
use super::screen::{Screen, Sheet};
use crate::cli::app::random_number;
use crate::cli::failure::{Done, Failure};
use crate::cli::marks_file;
use crate::cli::terminal::Terminal;
use crate::progress::{Mark, MarkState, Marks, Standing, WrittenAnswer};
use crate::view::marking::tally;

pub struct Round<'a> {
    /// All of the class's, which tell whose each mark is. The first are those to go through.
    pub(super) answers: Vec<WrittenAnswer<'a>>,
    /// Of those to go through.
    pub(super) standings: Vec<Standing>,
    pub(super) marks: Marks,
    pub(super) file: &'a Path,
    /// The answer on show. After the last comes the end.
    at: usize,
    /// The answers that were on show before it.
    trail: Vec<usize>,
    /// Whether it was marked already when it came up. Then Enter passes over no answer.
    is_revisit: bool,
}

impl<'a> Round<'a> {
    /// Question by question, those with points first. With `steps`, only those questions.
    pub fn new(
        mut answers: Vec<WrittenAnswer<'a>>,
        steps: &[usize],
        marks: Marks,
        file: &'a Path,
    ) -> Self {
        let is_wanted =
            |answer: &WrittenAnswer| steps.is_empty() || steps.contains(&answer.question.step);
        answers.sort_by_cached_key(|answer| {
            let question = (answer.lesson, answer.question.step);
            (!is_wanted(answer), !answer.question.needs_marker(), question, answer.shuffled_place())
        });
        let mut standings = marks.standings(&answers);
        standings.truncate(answers.partition_point(is_wanted));
        Self { answers, standings, marks, file, at: 0, trail: Vec::new(), is_revisit: false }
    }

    pub fn is_empty(&self) -> bool {
        self.standings.is_empty()
    }

    pub fn run(mut self, terminal: &mut Terminal) -> Done {
        let mut screen = Screen::default();
        let mut message = None;
        let mut shows_help = false;
        self.arrive(self.first_open());
        loop {
            let sheet = match self.standings.get(self.at) {
                _ if shows_help => Sheet::help(),
                Some(_) => Sheet::of_answer(&self.answers[self.at], self.at, &self.standings),
                None => Sheet::at_end(&self.standings),
            };
            let Some(line) = screen.ask(&sheet, message.take(), terminal)? else { break };
            let closes_help = std::mem::take(&mut shows_help) && line.trim().is_empty();
            match command::read(&line, self.standings.get(self.at)) {
                _ if closes_help => {}
                Ok(Command::Quit) => break,
                Ok(Command::GoOn) if self.at == self.standings.len() => break,
                Ok(Command::Help) => shows_help = true,
                Ok(command) => match self.obey(command) {
                    Err(Failure::Bad(cause) | Failure::Usage(cause)) if terminal.is_interactive => {
                        message = Some(cause);
                    }
                    done => done?,
                },
                Err(cause) if terminal.is_interactive => message = Some(cause),
                // The lines after it would go to the wrong answers.
                Err(cause) => return Err(Failure::Bad(cause)),
            }
        }
        terminal.tell(&tally(&self.standings))?;
        terminal.tell(&format!("Marks: {}", self.file.display()))
    }

    fn obey(&mut self, command: Command) -> Done {
        if let Command::Give(mark) = command {
            return self.give(*mark);
        }
        let end = self.standings.len();
        let is_only_read = self.standings.get(self.at).is_some_and(|standing| {
            !self.answers[self.at].question.needs_marker() && standing.state() != MarkState::Marked
        });
        if is_only_read && matches!(command, Command::GoOn) {
            let draft = self.standings[self.at].draft();
            self.give(Mark { points: Some(draft.of), ..draft })?;
        }
        // Another terminal may have marked some meanwhile.
        self.marks.merge(marks_file::read_or_start(self.file)?);
        self.take_stock();
        let next = match command {
            Command::Back => {
                let before = self.trail.pop().unwrap_or(self.at.saturating_sub(1));
                self.arrive(before);
                return Ok(());
            }
            Command::Go(number) if (1..=end).contains(&number) => number - 1,
            Command::Go(_) => return Err(Failure::Bad(format!("The answers are 1 to {end}."))),
            Command::Open => self.first_open(),
            Command::GoOn if self.is_revisit => self.at + 1,
            _ => self.first_from(self.at + 1, |state| state != MarkState::Marked).unwrap_or(end),
        };
        self.trail.push(self.at);
        self.arrive(next);
        Ok(())
    }

    /// A mark that cannot be saved is not given, so the screen never shows more than the file has.
    fn give(&mut self, mark: Mark) -> Done {
        let replaces = self.standings[self.at].latest.iter().map(|seen| seen.id.clone()).collect();
        let id = format!("{:016x}", random_number());
        let mut marks = self.marks.clone();
        marks.add(Mark { time: Timestamp::now(), id, replaces, ..mark });
        marks_file::save(self.file, &mut marks)?;
        self.marks = marks;
        self.take_stock();
        Ok(())
    }

    fn take_stock(&mut self) {
        let count = self.standings.len();
        self.standings = self.marks.standings(&self.answers);
        self.standings.truncate(count);
    }

    fn arrive(&mut self, at: usize) {
        self.at = at;
        self.is_revisit = self.standings.get(at).map(Standing::state) == Some(MarkState::Marked);
    }

    /// Those that leave a cell of the gradebook empty come first.
    fn first_open(&self) -> usize {
        let unmarked = self.first_from(0, |state| !state.counts());
        let open = unmarked.or_else(|| self.first_from(0, |state| state != MarkState::Marked));
        open.unwrap_or(self.standings.len())
    }

    fn first_from(&self, start: usize, holds: fn(MarkState) -> bool) -> Option<usize> {
        (start..self.standings.len()).find(|&place| holds(self.standings[place].state()))
    }
}
