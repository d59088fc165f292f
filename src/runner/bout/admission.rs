//! A game that starts before the solver has admitted it, and searches only when that is needed.

use super::Bout;
use crate::game::{Move, PositionError, Solver};
use crate::page::say;
use crate::runner::Event;
use crate::runner::activity::Context;
use crate::tutor::paragraph;

impl Bout {
    /// An opponent that plays without a search cannot tell when to give up.
    pub fn unadmitted(self) -> Self {
        Self { admitted_from: None, opponent_resigns: self.opponent.needs_solver(), ..self }
    }

    /// Whether the opponent is to move, and has to search first.
    pub fn awaits_search(&self) -> bool {
        self.opponent.needs_solver() && !self.is_admitted() && self.is_opponents_turn()
    }

    pub fn is_admitted(&self) -> bool {
        self.admitted_from == Some(0)
    }

    /// Admits the whole game, or says why not.
    pub fn admit(&mut self, cx: &mut Context) -> bool {
        self.admit_from(0, &mut cx.solver).map_err(|error| cx.refuse(&error)).is_ok()
    }

    /// The same for the present position, which may be within the limits where the start is not.
    pub fn admit_the_rest(&mut self, cx: &mut Context) -> bool {
        self.admit_from(self.turns.len(), &mut cx.solver).map_err(|error| cx.refuse(&error)).is_ok()
    }

    /// Only a search can vouch for a position whose moves are faulty, or very many.
    pub fn check_move(&mut self, legal: &Move, solver: &mut Solver) -> Result<(), PositionError> {
        if self.admitted_from.is_some() || self.position.after(legal).has_listable_moves() {
            return Ok(());
        }
        self.admit_from(self.turns.len(), solver)
    }

    /// The solver may mark the position that it admits, so the later ones are made from that.
    pub fn admit_from(&mut self, index: usize, solver: &mut Solver) -> Result<(), PositionError> {
        if self.admitted_from.is_some_and(|first| first <= index) {
            return Ok(());
        }
        let from = self.turns.get(index).map_or(&self.position, |turn| &turn.from);
        self.position = solver.admit(from.clone())?;
        self.admitted_from = Some(index);
        for turn in &mut self.turns[index..] {
            let next = self.position.after(&turn.played);
            turn.from = std::mem::replace(&mut self.position, next);
        }
        Ok(())
    }
}

impl Context {
    /// Says why the solver has not admitted a position.
    pub fn refuse(&mut self, error: &PositionError) {
        let cause = error.cause.clone();
        let words = say!("The tutor cannot work this position out, because {cause}.", cause);
        self.emit(Event::Reply(paragraph(words)));
    }
}
