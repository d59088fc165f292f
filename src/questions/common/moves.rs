//! Questions that are answered with moves. Such an answer means a sorted `Vec<Move>`, and an
//! empty one is `none`. A move is judged by playing it.

use std::collections::BTreeSet;

use super::diagnosis::plausible_rules;
use crate::game::{
    Direction, Explain, Idea, Misconception, Move, Outcome, Position, Reason, Solver, Turn,
};
use crate::page::{Styled, say, sentences};
use crate::tutor::{
    Analysis, Answer, GameLine, Hint, Merit, Misses, Player, Scene, Setting, Verdict, opening_with,
};

/// Positions with more moves than this are too big for a guess at what the student thought.
const MOST_MOVES: usize = 4096;

pub fn answer(moves: impl IntoIterator<Item = Move>) -> Answer {
    let sorted: BTreeSet<Move> = moves.into_iter().collect();
    Answer::list(Vec::from_iter(sorted))
}

pub fn of(answer: &Answer) -> &[Move] {
    answer.meaning::<Vec<Move>>()
}

/// " for RED", where the sides have colours.
pub fn for_mover(position: &Position) -> Styled {
    let mover = position.mover();
    if mover.is_colour() { say!(" for {mover}", mover) } else { Styled::default() }
}

pub fn said_back(position: &Position, played: &Move) -> Styled {
    let effect = position.effect(played);
    match effect.takes {
        Some(_) => say!("That {does}.", does = effect.words),
        None => {
            say!("{played} {does}.", played = opening_with(played), does = effect.words)
        }
    }
}

/// The board that a student's move leaves, and all that there is to say about it.
pub fn outcome_of(played: &Move, setting: &Setting, solver: &mut Solver) -> (Scene, Analysis) {
    let turn = Turn { from: setting.position.clone(), played: played.clone() };
    let scene = Scene::after(turn, Player::Opponent);
    let after = Analysis::of(&scene.position, setting.explain, solver);
    (Scene { aid: after.aid.clone(), ..scene }, after)
}

/// The verdict on a move that is not the best: what it leaves, and the reply that shows it.
pub fn refute(played: &Move, setting: &Setting, solver: &mut Solver) -> Verdict {
    let position = &setting.position;
    let (mut scene, after) = outcome_of(played, setting, solver);
    scene.marked.extend(after.best.iter().map(|(reply, _)| reply.clone()));
    let has_facts = match &after.reason {
        Reason::Search => false,
        reason => reason.argument().is_none_or(|argument| argument.numbers.is_some()),
    };
    let facts = if after.outcome == Outcome::Drawn {
        say!("**This only draws,** and there is a win.")
    } else if has_facts {
        after.facts()
    } else {
        Styled::default()
    };
    let reply = after.conclusion(Player::Opponent, true);
    let mut rules = suspects(setting, solver).into_iter();
    let rule = rules.find(|rule| {
        !says_lost(rule, position, solver) && would_play(rule, position, played, solver)
    });
    Verdict {
        line: Some(refuting_line(&scene, after.outcome)),
        culprit: Some(answer([played.clone()])),
        diagnosis: rule.map(|rule| (rule, (rule.correction)(position, Some(played)))),
        ..Verdict::not_quite(sentences([said_back(position, played), facts, reply])).showing(scene)
    }
}

/// The wrong move that led to `scene`, and the reply that is marked there, with its `outcome`.
fn refuting_line(scene: &Scene, outcome: Outcome) -> GameLine {
    let reply = |reply: &Move| Turn { from: scene.position.clone(), played: reply.clone() };
    let turns = Vec::from_iter(scene.last.iter().cloned().chain(scene.marked.iter().map(reply)));
    let end = if outcome == Outcome::Drawn {
        say!("Neither player can force a win.")
    } else if turns[turns.len() - 1].result().is_over() {
        say!("You have lost.")
    } else {
        say!("You lose, whatever you try.")
    };
    let start = Scene::new(&turns[0].from, Player::You);
    let mut line = GameLine::new(start, &turns, [Player::You, Player::Opponent], end);
    for (index, result) in [outcome.reversed(), outcome].into_iter().enumerate().take(turns.len()) {
        line.waypoints[index].merit = Some(Merit::ComesTo(result));
    }
    line.opening = 1;
    line.is_told = true;
    line.waypoints[1].scene = scene.clone();
    line
}

/// The verdict on `none`, where a best move is asked for.
pub fn judge_none(setting: &Setting, solver: &mut Solver) -> Verdict {
    let position = &setting.position;
    if position.best_moves(1, solver).is_empty() {
        return Verdict::correct(setting.analysis(solver).argument(Player::You, false));
    }
    if position.can_be_drawn() {
        return Verdict::not_quite(say!("Not every move loses here. Look again, or type `hint`."));
    }
    let rule = suspects(setting, solver).into_iter().find(|rule| says_lost(rule, position, solver));
    Verdict {
        diagnosis: rule.map(|rule| (rule, (rule.correction)(position, None))),
        ..Verdict::not_quite(say!("There is a winning move here. Look again, or type `hint`."))
    }
}

/// Where these moves start. A single heap has no places to tell apart.
pub fn places(moves: &[Move], position: &Position) -> Option<Hint> {
    if position.sizes().is_some_and(|sizes| sizes.len() == 1) {
        return None;
    }
    let noun = position.wording().part;
    let parts = position.figure(None).parts;
    let place = |legal: &Move| {
        if let Some(clue) = position.effect(legal).clue {
            return Some((0, clue));
        }
        let part = position.gesture(legal).first()?.part;
        Some((part, format!("{noun} {}", parts[part].label)))
    };
    let in_order: BTreeSet<_> = moves.iter().filter_map(place).collect();
    if in_order.is_empty() {
        return Some(Hint::detail(say!("Try each move, and look for the reply. Does any escape?")));
    }
    Some(Hint::places(in_order.into_iter().map(|(_, place)| place).collect()))
}

/// The moves that are not the best, and `none` if it is wrong, in a position with up to `most` moves.
pub fn misses(position: &Position, most: usize, solver: &mut Solver) -> Misses {
    let moves = Vec::from_iter(position.moves().take(most + 1));
    if moves.len() > most {
        return Misses::Many;
    }
    let wrong = moves.iter().filter(|legal| !position.is_best(legal, solver)).count();
    let is_none_wrong = wrong < moves.len();
    Misses::Few(wrong + usize::from(is_none_wrong))
}

/// What a student who follows the rule might give as a winning move.
pub fn answers_by(rule: &Misconception, position: &Position, solver: &mut Solver) -> Vec<Answer> {
    if says_lost(rule, position, solver) {
        return vec![answer([])];
    }
    let moves = position.moves().take(MOST_MOVES);
    let chosen = moves.filter(|legal| would_play(rule, position, legal, solver));
    chosen.map(|legal| answer([legal])).collect()
}

/// No student reaches for powers of 2 to find a move among a few numbers in plain view.
fn suspects(setting: &Setting, solver: &mut Solver) -> Vec<&'static Misconception> {
    let position = &setting.position;
    let is_in_plain_view = position.tally(solver).is_some_and(|tally| {
        tally.idea() != Idea::Binary && position.sizes() == Some(tally.numbers)
    });
    let mut rules = plausible_rules(setting, solver);
    if is_in_plain_view && setting.explain != Explain::Theory {
        rules.retain(|rule| !rule.needs_theory);
    }
    rules
}

fn says_lost(rule: &Misconception, position: &Position, solver: &mut Solver) -> bool {
    (rule.says_lost)(position, solver) == Some(true)
}

fn would_play(
    rule: &Misconception,
    position: &Position,
    legal: &Move,
    solver: &mut Solver,
) -> bool {
    position.effect(legal).direction == Direction::Advance
        && match rule.would_play {
            Some(would_play) => would_play(position, legal),
            None => says_lost(rule, &position.after(legal), solver),
        }
}
