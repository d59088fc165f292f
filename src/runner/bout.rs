//! A game in progress, against an opponent or at one keyboard.

mod admission;
mod saving;

pub use saving::SavedGame;

use super::activity::{Act, Context};
use super::card::Card;
use super::{Cause, Ending, Event, Notice, Player, Scene, Slip};
use crate::game::{Explain, Move, Outcome, Position, PositionError, Side, Turn};
use crate::page::say;
use crate::progress::AnswerDraft;
use crate::text::{Misread, Typed, sounds_stuck};
use crate::tutor::{
    Analysis, Ask, Challenge, Goal, Hint, Opponent, Question, Verdict, diagram, move_example,
    reason_to_resign,
};

#[derive(Clone)]
pub struct Bout {
    pub(super) card: Card,
    position: Position,
    pub(super) turns: Vec<Turn>,
    side: Side,
    student_starts: bool,
    pub(super) opponent: Opponent,
    goal: Goal,
    opponent_resigns: bool,
    /// The player to move has given up.
    pub(super) has_resigned: bool,
    /// Why the opponent did.
    reason: Option<&'static str>,
    hints_given: usize,
    /// The first move whose position the solver has admitted, with all that follows from it.
    admitted_from: Option<usize>,
}

impl Bout {
    pub fn new(card: Card, position: Position, side: Side, opponent: Opponent) -> Self {
        let student_starts = position.is_turn_of(side) == Some(true);

        Self {
            card,
            position,
            turns: Vec::new(),
            side,
            student_starts,
            opponent,
            goal: Goal::Finish,
            opponent_resigns: true,
            has_resigned: false,
            reason: None,
            hints_given: 0,
            admitted_from: Some(0),
        }
    }

    /// The game that a question asks for.
    pub fn of(challenge: &Challenge, card: Card, side: Side) -> Self {
        let game = Self::new(card, challenge.position.clone(), side, challenge.opponent);
        Self { goal: challenge.goal, opponent_resigns: challenge.resigns, ..game }
    }

    pub fn draft(&self) -> AnswerDraft {
        AnswerDraft::Game {
            position: self.start().to_string(),
            side: self.side.keyword().to_owned(),
            moves: self.turns.iter().map(|turn| turn.played.to_string()).collect(),
        }
    }

    /// `None` unless the moves are legal, and leave the student a move to make.
    pub fn after(mut self, moves: &[String]) -> Option<Self> {
        for text in moves {
            self.push(self.position.read_move(text).ok()?);
        }
        (self.is_students(self.turns.len()) && !self.position.is_over()).then_some(self)
    }

    /// The game before move `index`, to be played to its very end.
    pub fn as_before_move(&self, index: usize) -> Self {
        let mut game = Self { opponent_resigns: false, ..self.clone() };
        game.forget_from(index);
        game
    }

    pub fn focus(&self) -> Option<(Position, Explain)> {
        Some((self.position.clone(), self.card.explain))
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn start(&self) -> &Position {
        self.turns.first().map_or(&self.position, |turn| &turn.from)
    }

    /// Who makes move `index`, counted from 0.
    pub(super) fn player(&self, index: usize) -> Player {
        let starter = self.start().mover();
        let side = if index.is_multiple_of(2) { starter } else { starter.other() };
        if side.is_colour() || self.opponent == Opponent::Human {
            Player::Side(side)
        } else if self.is_students(index) {
            Player::You
        } else {
            Player::Opponent
        }
    }

    pub(super) fn is_students(&self, index: usize) -> bool {
        self.opponent == Opponent::Human || index.is_multiple_of(2) == self.student_starts
    }

    pub fn mover(&self) -> Player {
        self.player(self.turns.len())
    }

    /// Once the game is over, its result for whoever makes move `index`.
    fn result_for(&self, index: usize) -> Option<Outcome> {
        let for_mover =
            if self.has_resigned { Outcome::Lost } else { self.position.finish()?.outcome };
        Some(self.seen_by(index, for_mover))
    }

    /// An outcome of the player to move, as whoever makes move `index` has it.
    fn seen_by(&self, index: usize, for_mover: Outcome) -> Outcome {
        if index % 2 == self.turns.len() % 2 { for_mover } else { for_mover.reversed() }
    }

    /// The index of the student's first move.
    fn students_index(&self) -> usize {
        usize::from(!self.student_starts)
    }

    /// `None` while the game goes on.
    pub fn students_result(&self) -> Option<Outcome> {
        self.result_for(self.students_index())
    }

    pub fn ending(&self) -> Option<Ending> {
        let name = |index| {
            if self.is_students(index) && self.opponent != Opponent::Human {
                Player::You
            } else {
                self.player(index)
            }
        };
        let mover = name(self.turns.len());
        let other = name(self.turns.len() + 1);
        if self.has_resigned {
            return Some(Ending {
                winner: Some(other),
                cause: Cause::Resigned(mover, self.reason),
            });
        }
        Ending::at(&self.position, mover, other)
    }

    pub fn student_has_moved(&self) -> bool {
        (0..self.turns.len()).any(|index| self.is_students(index))
    }

    pub fn is_opponents_turn(&self) -> bool {
        !self.is_students(self.turns.len()) && self.ending().is_none()
    }

    pub fn let_opponent_move(&mut self, cx: &mut Context) {
        if !self.is_opponents_turn() {
            return;
        }
        match self.opponents_move(cx) {
            Ok(Some(reply)) => self.push(reply),
            Ok(None) => self.has_resigned = true,
            Err(_) => {
                self.reason = Some("the game is past what it can work out");
                self.has_resigned = true;
            }
        }
    }

    /// `None` if the opponent gives up, for the `reason` that it leaves.
    fn opponents_move(&mut self, cx: &mut Context) -> Result<Option<Move>, PositionError> {
        if self.opponent.needs_solver() {
            self.admit_from(0, &mut cx.solver)?;
        }
        if self.opponent_resigns {
            self.reason = reason_to_resign(&self.turns, &mut cx.solver);
        }
        if self.reason.is_some() {
            return Ok(None);
        }
        let reply = self.opponent.reply(&self.position, &self.turns, &mut cx.solver, &mut cx.dice);
        reply.iter().try_for_each(|reply| self.check_move(reply, &mut cx.solver))?;
        Ok(reply)
    }

    fn push(&mut self, played: Move) {
        let next = self.position.after(&played);
        self.turns.push(Turn { from: std::mem::replace(&mut self.position, next), played });
        self.hints_given = 0;
    }

    /// The question that each turn poses.
    pub fn question(&self) -> Question {
        Ask::MOVE.about(&self.position, self.card.explain)
    }

    /// Serves a move, a hint, `undo`, `rewind` or `resign`. Returns whether the game has changed.
    pub fn act(&mut self, act: Act, cx: &mut Context) -> bool {
        match act {
            Act::Answer(line) => return self.play(line, cx),
            Act::Undo | Act::Back => return self.undo(cx),
            Act::Rewind => return self.rewind(cx),
            Act::Resign => self.has_resigned = true,
            Act::Hint => self.hint(cx),
            Act::Proceed | Act::Reveal | Act::Skip | Act::Sheet(_) => {}
        }
        act == Act::Resign
    }

    /// Plays the student's move and the reply. Returns whether the move was legal.
    fn play(&mut self, line: &str, cx: &mut Context) -> bool {
        let read = self.position.read_move(line);
        match read.clone() {
            Ok(played) => {
                if let Err(error) = self.check_move(&played, &mut cx.solver) {
                    cx.refuse(&error);
                    return false;
                }
                self.push(played);
                self.let_opponent_move(cx);
                self.card.turn_page(cx);
                self.draw_board(cx);
            }
            Err(Misread::Unreadable) if sounds_stuck(&Typed::new(line)) => cx.notice(Notice::Stuck),
            Err(misread) => {
                let verdict = Verdict::misread(&misread, &move_example(&self.position));
                cx.emit(Event::Reply(verdict.blocks()));
            }
        }
        read.is_ok()
    }

    /// Takes back the student's last move, and the reply. Returns whether there was one.
    fn undo(&mut self, cx: &mut Context) -> bool {
        let Some(index) = (0..self.turns.len()).rfind(|&index| self.is_students(index)) else {
            cx.notice(Notice::NothingToUndo);
            return false;
        };
        self.take_back_to(index, cx);
        cx.notice(Notice::Undone);
        self.draw_board(cx);
        true
    }

    /// Goes back to the last slip, and shows its aid. Returns whether there was one.
    fn rewind(&mut self, cx: &mut Context) -> bool {
        if !self.admit(cx) {
            return false;
        }
        let Some((index, at_stake)) = self.last_slip(cx) else {
            cx.notice(Notice::NothingToRewind);
            return false;
        };
        let played = self.turns[index].played.clone();
        self.take_back_to(index, cx);
        cx.emit(Event::Rewound(played, at_stake));
        let analysis = Analysis::of(&self.position, self.card.explain, &mut cx.solver);
        if analysis.aid.is_some() && self.card.diagram.is_none() {
            cx.emit(Event::Board(Scene::explained(&analysis, self.mover())))
        } else {
            self.draw_position(None, cx)
        }
        true
    }

    fn take_back_to(&mut self, index: usize, cx: &mut Context) {
        self.forget_from(index);
        self.card.turn_page(cx);
    }

    fn forget_from(&mut self, index: usize) {
        if let Some(turn) = self.turns.drain(index..).next() {
            self.position = turn.from;
        }
        self.has_resigned = false;
        self.reason = None;
        self.hints_given = 0;
        self.admitted_from.take_if(|first| *first > index);
    }

    /// The index of that move, and the result that it threw away.
    pub(super) fn last_slip(&self, cx: &mut Context) -> Option<(usize, Outcome)> {
        let own = (0..self.turns.len()).filter(|&index| self.is_students(index));
        own.rev().find_map(|index| {
            Some((index, self.goal.thrown_away(&self.turns[index], &mut cx.solver)?))
        })
    }

    /// The slip that the student should hear of: one just made, or one that still costs the game.
    pub fn slip(&self, cx: &mut Context) -> Option<Event> {
        let (index, at_stake) = self.last_slip(cx).filter(|_| self.opponent != Opponent::Human)?;
        let is_regained = self.seen_by(index, cx.solver.outcome(&self.position)) >= at_stake;
        let slip = if index + 2 >= self.turns.len() {
            Some(if is_regained { Slip::Forgiven } else { Slip::Now })
        } else {
            (!is_regained).then_some(Slip::Earlier(index + 1))
        };
        slip.map(|slip| Event::Slipped(slip, at_stake))
    }

    pub fn hint(&mut self, cx: &mut Context) {
        let is_lost = cx.solver.is_lost(&self.position);
        let hint = if is_lost && self.position.can_be_drawn() {
            Hint::detail(say!(
                "Every move loses from here. If you stood better before, `undo` goes back."
            ))
        } else if is_lost {
            Hint::detail(say!(
                "No move wins from here. If you had a win before, `undo` goes back towards it."
            ))
        } else {
            self.question().hint(self.hints_given, &[], &[], &mut cx.solver)
        };
        self.hints_given += 1;
        cx.emit(Event::Hint(hint.blocks()));
    }

    pub fn draw_heading(&self, cx: &mut Context) {
        cx.emit(Event::Page(self.card.heading.clone()));
    }

    /// The last round of moves, and the board after it.
    pub fn draw_board(&self, cx: &mut Context) {
        let shown = if self.opponent == Opponent::Human { 1 } else { 2 };
        for (index, turn) in
            self.turns.iter().enumerate().skip(self.turns.len().saturating_sub(shown))
        {
            if index + 1 == self.turns.len() || self.is_students(index) {
                cx.emit(Event::Played(self.player(index), turn.clone()));
            }
        }
        self.draw_position(self.turns.last().cloned(), cx);
    }

    fn draw_position(&self, last: Option<Turn>, cx: &mut Context) {
        let aid = self.card.diagram.and_then(|kind| diagram(kind, &self.position, &mut cx.solver));
        let scene = Scene::new(&self.position, self.mover());
        cx.emit(Event::Board(Scene { last, aid, is_resigned: self.has_resigned, ..scene }));
    }

    pub fn draw_keys(&self, cx: &mut Context) {
        cx.emit(Event::GameKeys { position: self.position.clone(), is_sandbox: false });
    }
}
