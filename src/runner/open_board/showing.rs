//! What an open board shows: the position, and what is switched on.

use super::OpenBoard;
use super::timeline::Moment;
use crate::game::{DiagramKind, Explain, Move, Outcome, Position, PositionError, Solver, Value};
use crate::page::{Block, Heading, Styled, dim, say};
use crate::runner::activity::Context;
use crate::runner::{Ending, Event, Player, Scene};
use crate::text::{joined, series};
use crate::tutor::{Analysis, diagram, paragraph};

/// More arrows than this would hide the board.
const MOST_MOVES: usize = 16;

impl OpenBoard {
    /// Draws the board after something was `done` to it, or refused.
    pub(super) fn show(&mut self, done: Result<(), PositionError>, cx: &mut Context) {
        self.lay_out_bench();
        self.refused.take_if(|(refused, _)| *refused != self.timeline.now().position);
        if self.wants_solver() && self.refused.is_none() {
            let error = cx.solver.admit(self.position().clone()).err();
            self.refused = error.map(|error| (self.position().clone(), error));
        }
        self.fault = done.err();
        self.draw_page(cx);
    }

    fn wants_solver(&self) -> bool {
        self.shows_values || self.shows_wins
    }

    pub(super) fn draw_page(&self, cx: &mut Context) {
        let Moment { position, mover, last, .. } = self.timeline.now();
        let role = Player::Side(*mover);
        cx.emit(Event::Page(Heading {
            title: position.wording().name,
            place: None,
            results: None,
        }));

        let mut scene = Scene { last: last.clone(), ..Scene::new(position, role) };
        if let Some(turn) = last.clone().filter(|_| self.bench.is_none()) {
            cx.emit(Event::Played(Player::Side(mover.other()), turn));
        }
        match &self.refused {
            _ if !self.wants_solver() => {}
            Some((_, error)) => cx.refuse(error),
            None => self.tell_what_is_known(&mut scene, cx),
        }
        if let Some((bench, shown)) = &self.bench {
            let aid = scene.aid.filter(|_| position.terms().len() == 1);
            cx.emit(Event::Board(Scene { aid, ..Scene::new(shown, role) }));
            let advice = bench.tools.get(self.mode.tool).map(|tool| tool.advice.clone());
            cx.emit(Event::Reply(vec![Block::Keys(Vec::from_iter(advice))]));
            return;
        }
        cx.emit(Event::Board(scene));
        let ending = Ending::at(position, role, Player::Side(mover.other()));
        cx.events.extend(ending.map(|ending| Event::GameOver(ending, None)));
        let moves = self.timeline.moves_since_set_up();
        if moves.len() > 1 {
            let numbered = (1..).zip(moves).map(|(number, played)| format!("{number}. {played}"));
            cx.emit(Event::Reply(vec![Block::Note(dim(joined(numbered, " · ")))]));
        }
        cx.emit(Event::GameKeys { position: position.clone(), is_sandbox: true });
    }

    /// Says what is switched on, and marks it in the scene.
    fn tell_what_is_known(&self, scene: &mut Scene, cx: &mut Context) {
        // This is quick, since `show` has had it searched.
        let Ok(position) = cx.solver.admit(scene.position.clone()) else { return };
        if self.shows_values {
            let analysis = Analysis::of(&position, Explain::Theory, &mut cx.solver);
            let values = || diagram(DiagramKind::Values, &position, &mut cx.solver);
            scene.aid = analysis.aid.clone().or_else(values);
            let value = value_in_words(&position, &mut cx.solver);
            cx.emit(Event::Reply(paragraph(value)));
            cx.emit(Event::Why { analysis, role: scene.mover, with_move: false });
        }
        if self.shows_wins && !position.is_over() {
            let mut best = position.best_moves(MOST_MOVES + 1, &mut cx.solver);
            let words = moves_in_words(&best, position.outcome(&mut cx.solver));
            cx.emit(Event::Reply(paragraph(words)));
            best.truncate(MOST_MOVES);
            scene.marked = best;
        }
    }
}

fn value_in_words(position: &Position, solver: &mut Solver) -> Styled {
    match position.value(solver) {
        Some(Value::Nimber(value)) => say!("**Grundy value {value}**", value),
        Some(Value::Game(value)) => say!(
            "**Value {value}**, class {class}",
            value = value.to_string(),
            class = value.class().to_string()
        ),
        None if position.has_own_ending() => say!("A game with such an ending has no value."),
        None if position.is_misere() => say!("Misère play has no values."),
        None => say!("Its value is past the limits."),
    }
}

fn moves_in_words(best: &[Move], outcome: Outcome) -> Styled {
    let more = (best.len() > MOST_MOVES).then(|| "more".to_owned());
    let moves = series(best.iter().take(MOST_MOVES).map(Move::to_string).chain(more));
    match outcome {
        Outcome::Won => say!("**Winning moves:** {moves}", moves),
        Outcome::Drawn => say!("**No move wins.** These draw: {moves}", moves),
        Outcome::Lost => say!("**No move wins.**"),
    }
}
