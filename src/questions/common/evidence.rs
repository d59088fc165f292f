//! One position of a family as evidence. It is argued by moves alone, because a game's own
//! argument would give the pattern away.

use super::survey::Survey;
use crate::game::{Explain, Move, Outcome, Position, Solver};
use crate::page::{Ink, Styled, say, sentences};
use crate::text::{capitalised, counted};
use crate::tutor::partisan::{both_starts, value_working};
use crate::tutor::{
    Analysis, Label, MOST_OPTIONS, Player, Scene, Verdict, clearest_win, option_values, separated,
    the_move, the_position, values_reached,
};

/// How many moves from a lost position are answered.
const MOST_ANSWERED: usize = 3;
const MOST_NAMED: usize = 6;

impl Survey {
    /// The words, and then the member on the board with all that the question turns on.
    pub fn verdict(
        &self,
        label: Label,
        words: Styled,
        index: usize,
        solver: &mut Solver,
    ) -> Verdict {
        let position = &self.family.members[index].position;
        let uses = self.uses();
        let mut all = vec![words];
        all.extend(uses.outcome.then(|| outcome(position, solver)));
        all.extend(uses.value.then(|| value(position, solver)).flatten());
        all.extend(uses.class.then(|| class(position, solver)).flatten());
        all.extend(uses.winning_moves.then(|| winning_moves(position, solver)));
        let needs_mover = uses.outcome || uses.winning_moves || !position.is_partisan();
        let mover = if needs_mover { Player::FIRST } else { Player::Either };
        let mut scene = Scene::new(position, mover);
        if uses.winning_moves {
            scene.marked = solver.winning_moves(position, MOST_NAMED);
        } else if uses.outcome {
            scene.marked.extend(clearest_win(position, None, solver));
            if position.outcome(solver) == Outcome::Drawn {
                scene.marked = position.drawing_moves(1, solver);
            }
        }
        Verdict::new(label, sentences(all)).showing(scene)
    }

    /// The verdict on a student who says that this member fits.
    pub fn judge_member(&self, index: usize, solver: &mut Solver) -> Verdict {
        let name = self.family.name(index);
        // A letter keeps its case at the start of a sentence.
        let name = if self.family.is_listed { capitalised(&name) } else { name };
        if self.truth.fits(index) {
            self.verdict(Label::Correct, say!("**{name}** fits.", name), index, solver)
        } else {
            self.verdict(Label::NotQuite, say!("**{name}** does not fit.", name), index, solver)
        }
    }
}

fn outcome(position: &Position, solver: &mut Solver) -> Styled {
    if position.has_own_ending() && position.is_over() {
        return Analysis::of(position, Explain::None, solver).argument(Player::FIRST, false);
    }
    if position.outcome(solver) == Outcome::Drawn {
        let draw = the_move(&position.drawing_moves(1, solver)[0], Ink::Bold);
        return say!("It is drawn: no move wins, and {draw} holds the draw.", draw);
    }
    if let Some(win) = clearest_win(position, None, solver) {
        let after = position.after(&win);
        let win = the_move(&win, Ink::Bold);
        if let Some(goal) = after.finish().and_then(|finish| finish.goal) {
            return say!("The player to move wins by {win}, which leaves {goal}.", win, goal);
        }
        if after.is_over() {
            return say!("The player to move wins by {win}, which leaves no reply at all.", win);
        }
        return say!(
            "The player to move wins by {win}, which leaves {after}: a lost position.",
            win,
            after = the_position(&after)
        );
    }
    if !solver.is_lost(position) {
        return say!("No move is left and the last move loses, so the player to move has won.");
    }
    if position.is_over() {
        return say!("The player to move has no move, and loses.");
    }
    let answered = |tried: Move| {
        let reply = clearest_win(&position.after(&tried), None, solver);
        let tried = the_move(&tried, Ink::Plain);
        match reply.map(|reply| the_move(&reply, Ink::Plain)) {
            Some(reply) => say!("{tried} is answered by {reply}", tried, reply),
            None if position.has_own_ending() => say!("{tried} loses at once", tried),
            None => say!("{tried} is the last move", tried),
        }
    };
    let tries = separated(position.moves().take(MOST_ANSWERED).map(answered), "; ");
    match position.moves().nth(MOST_ANSWERED) {
        Some(_) => say!("Every move loses: {tries}; and so on.", tries),
        None => say!("Every move loses: {tries}.", tries),
    }
}

fn value(position: &Position, solver: &mut Solver) -> Option<Styled> {
    let Some(value) = position.grundy_value(solver) else { return value_working(position, solver) };
    let words = if position.moves().nth(MOST_OPTIONS).is_some() {
        format!("The value is {value}.")
    } else if position.is_over() {
        format!("There is no move, so the value is {value}.")
    } else {
        format!("{}, so the value is {value}.", values_reached(&option_values(position, solver)))
    };
    Some(words.into())
}

fn class(position: &Position, solver: &mut Solver) -> Option<Styled> {
    let class = solver.class(position)?.to_string();
    Some(say!("It is in {class}. {lines}", class, lines = both_starts(position, solver)))
}

fn winning_moves(position: &Position, solver: &mut Solver) -> Styled {
    let wins = solver.winning_moves(position, usize::MAX);
    match wins.len() {
        0 => say!("It has no winning move."),
        count @ ..=MOST_NAMED => {
            let moves = counted(count, "winning move");
            say!("It has {moves}: {wins}.", moves, wins = separated(wins, ", "))
        }
        count => say!("It has {count} winning moves.", count),
    }
}
