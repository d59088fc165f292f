//! A question that is a whole game.

use super::{Attempt, State};
use crate::game::{Outcome, Side};
use crate::lesson::Help;
use crate::progress::{AnswerDraft, FINISHED_GAME, Fact, Grade};
use crate::runner::activity::{Act, Context};
use crate::runner::bout::Bout;
use crate::runner::card::Card;
use crate::runner::review::Detail;
use crate::runner::{Cause, Event, Notice, Player};
use crate::tutor::{Challenge, Goal, Label, Opponent};

impl Attempt {
    pub(super) fn begin_game(&mut self, side: Side, cx: &mut Context) {
        let Some(challenge) = self.exercise.question.game() else { return };
        let opponent = challenge.opponent;
        let mut game = Bout::of(challenge, self.card.clone(), side);
        game.let_opponent_move(cx);
        cx.emit(Event::Seated { side, opponent, by_toss: false });
        game.draw_board(cx);
        self.go_on_with(game, cx);
    }

    /// Goes on with a game that the student left. `None` if there is none that fits the question.
    pub(super) fn resume_game(&mut self, cx: &mut Context) -> Option<()> {
        let challenge = self.exercise.question.game()?;
        let AnswerDraft::Game { position, side, moves } = self.draft.take()? else { return None };
        let side: Side = side.parse().ok()?;
        let Challenge { position: start, opponent, side: given, .. } = challenge.clone();
        if position != start.to_string() || given.is_some_and(|given| given != side) {
            return None;
        }
        let game = Bout::of(challenge, self.card.clone(), side).after(&moves)?;
        Card { position: None, ..self.card.clone() }.draw(cx);
        cx.emit(Event::Seated { side, opponent, by_toss: false });
        game.draw_board(cx);
        self.draw_game_state(&game, cx);
        self.state = State::Playing(game);
        Some(())
    }

    pub(super) fn act_in_game(&mut self, act: Act, cx: &mut Context) {
        if self.is_homework() && matches!(act, Act::Undo | Act::Rewind) {
            return cx.notice(Notice::NoTakingBack);
        }
        let (State::Playing(game) | State::Lost(game)) = &mut self.state else {
            return;
        };
        if !game.act(act, cx) {
            return;
        }
        if matches!(act, Act::Undo | Act::Rewind) {
            self.lower(Grade::Retried, cx);
        }
        if let State::Playing(game) | State::Lost(game) =
            std::mem::replace(&mut self.state, State::Asking)
        {
            self.go_on_with(game, cx);
        }
    }

    fn goal(&self) -> Goal {
        self.exercise.question.game().map_or(Goal::Finish, |game| game.goal)
    }

    /// A homework never shows a best move. Where it has `why`, it tells what each move did.
    fn detail_of_review(&self) -> Detail {
        match self.terms {
            None => Detail::Reasons,
            Some(terms) if terms.allowed.has(Help::Why) => Detail::Merits,
            Some(_) => Detail::Moves,
        }
    }

    fn warns_of_slips(&self) -> bool {
        self.goal() != Goal::Finish && !self.is_homework()
    }

    /// What stands under the board while the game goes on.
    pub(super) fn draw_game_state(&self, game: &Bout, cx: &mut Context) {
        let slip = game.slip(cx).filter(|_| self.warns_of_slips());
        cx.events.extend(slip);
        self.draw_stakes(cx);
        game.draw_keys(cx);
    }

    /// Goes on with a game that has just changed, or marks it if it is over.
    fn go_on_with(&mut self, game: Bout, cx: &mut Context) {
        let goal = self.goal();
        let Some((ending, result)) = game.ending().zip(game.students_result()) else {
            let subject = self.subject.clone();
            cx.emit(Event::Record(Fact::Drafted { subject, draft: game.draft() }));
            // Only a new try can win now, and another tab must not start one unaided.
            let opponent = self.exercise.question.game().map(|game| game.opponent);
            let is_perfect = opponent == Some(Opponent::Perfect);
            if is_perfect && self.warns_of_slips() && game.slip(cx).is_some() {
                self.lower(Grade::Retried, cx);
            }
            self.draw_game_state(&game, cx);
            self.state = State::Playing(game);
            return;
        };
        game.offer_review(self.detail_of_review(), cx);
        let has_resigned = matches!(ending.cause, Cause::Resigned(..));
        if has_resigned && ending.winner != Some(Player::You) && goal == Goal::Finish {
            game.draw_ending(None, cx);
            // A homework's question is never skipped, but stays open.
            if self.is_homework() && !game.student_has_moved() {
                self.state = State::BetweenGames;
                return;
            }
            let grade = if game.student_has_moved() { self.ceiling } else { Grade::Skipped };
            return self.finish(grade, cx);
        }
        let is_right = goal.is_met_by(result);
        let summary = match result {
            _ if is_right => FINISHED_GAME,
            Outcome::Drawn => "a drawn game",
            _ => "a lost game",
        };
        let label = if is_right { Label::Correct } else { Label::NotQuite };
        self.record(summary.to_owned(), Some(is_right), None, cx);
        game.draw_ending(Some(label), cx);
        if !is_right && self.is_homework() {
            self.charge_for_game(cx);
        } else if !is_right {
            // A pipe goes straight on to the review and a new game, so it cannot take the offer.
            if let Some(slip) = game.slip(cx) {
                cx.repeat(slip);
            }
            self.lower(Grade::Retried, cx);
            self.state = State::Lost(game);
        } else {
            self.finish(self.ceiling, cx);
        }
    }
}
