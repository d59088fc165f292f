//! The end of a game: its result, and its review.

use super::activity::Context;
use super::bout::Bout;
use super::stepper::{LookBack, Stepper};
use super::{Event, Player, Scene};
use crate::game::Outcome;
use crate::page::{Heading, say};
use crate::tutor::{GameLine, Label, Opponent, Review};

/// How much a review gives away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Moves,
    /// Also what each move did for its player.
    Merits,
    /// Also the best moves of each position, and the reason.
    Reasons,
}

impl Bout {
    /// The `label` is there if the game was a question.
    pub fn draw_ending(&self, label: Option<Label>, cx: &mut Context) {
        let Some(ending) = self.ending() else { return };
        let is_lost = self.opponent != Opponent::Human && ending.winner != Some(Player::You);
        let banner = match ending.winner {
            None => Event::Banner(Outcome::Drawn, Player::You),
            Some(_) if is_lost => Event::Banner(Outcome::Lost, Player::You),
            Some(winner) => Event::Banner(Outcome::Won, winner),
        };
        cx.repeat(banner);
        cx.emit(Event::GameOver(ending, label));
    }

    /// Has Enter open the review of a game that is over.
    pub fn offer_review(&self, detail: Detail, cx: &mut Context) {
        cx.look_back = Some(LookBack::Due(Box::new(self.clone()), detail));
    }

    pub(super) fn review(mut self, detail: Detail, cx: &mut Context) {
        let refusal = self.admit_from(0, &mut cx.solver).err();
        let detail = if refusal.is_some() { Detail::Moves } else { detail };
        let Some(ending) = self.ending() else { return };
        let end = match ending.winner {
            Some(winner) => say!("{wins}.", wins = winner.wins()),
            None => say!("It is a draw."),
        };
        let roles = [self.player(0), self.player(1)];
        let mut line = GameLine::new(Scene::new(self.start(), roles[0]), &self.turns, roles, end);
        line.waypoints[self.turns.len()].scene.is_resigned = self.has_resigned;
        let review = if detail == Detail::Moves {
            Review::Unjudged
        } else {
            line.give_merits(&self.turns, &mut cx.solver);
            self.judged(cx)
        };
        line.opening = match review {
            Review::Slip { number, .. } => number - 1,
            Review::GaveUp(..) => line.length(),
            _ => 0,
        };
        let title = format!("{}: review", self.card.heading.title);
        let heading = Heading { title, ..self.card.heading.clone() };
        let mut stepper = Stepper::new(heading, line, Event::Review(review), self.card.explain);
        stepper.game = (detail == Detail::Reasons).then_some(self);
        stepper.open(true, cx);
        if let Some(error) = refusal {
            cx.refuse(&error);
        }
    }

    /// How the student played or, where two people did, whoever slipped last.
    fn judged(&self, cx: &mut Context) -> Review {
        let is_for_two = self.opponent == Opponent::Human;
        let name = |index| if is_for_two { self.player(index) } else { Player::You };
        if self.has_resigned && self.is_students(self.turns.len()) {
            let outcome = cx.solver.outcome(self.position());
            if outcome != Outcome::Lost {
                return Review::GaveUp(name(self.turns.len()), outcome);
            }
        }
        if let Some((index, at_stake)) = self.last_slip(cx) {
            let played = self.turns[index].played.clone();
            return Review::Slip { number: index + 1, player: name(index), played, at_stake };
        }
        match self.students_result() {
            _ if is_for_two => Review::NeitherSlipped,
            Some(Outcome::Won) => Review::Flawless,
            Some(Outcome::Drawn) => Review::HeldDraw,
            _ => Review::NeverWon,
        }
    }
}
