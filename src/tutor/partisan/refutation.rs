//! Refuting by play. A wrong class, comparison or value each say who wins some game, and are wrong.

use crate::game::{Move, Position, Solver, Turn};
use crate::page::{Styled, say, sentences};
use crate::theory::{OutcomeClass, Player};
use crate::tutor::{self, Challenge, GameLine, Goal, Opponent, Scene, Verdict};

/// The most moves of a line that are spelt out.
const LONGEST_LINE: usize = 5;
/// How many moves are compared, for the loser's best try.
const CANDIDATES: usize = 16;

/// The verdict on a student whose answer puts the position into another class than its own.
/// `premise` says how it does. `None` if the game is past the limits.
pub fn refute_class(
    position: &Position,
    claimed: OutcomeClass,
    premise: Styled,
    solver: &mut Solver,
) -> Option<Verdict> {
    let class = solver.class(position)?;
    let mut players = [Player::Left, Player::Right].into_iter();
    let starter =
        players.find(|&player| class.wins_starting(player) != claimed.wins_starting(player))?;
    let start = solver.admit(position.started_by(starter)).ok()?;
    let loser = if class.wins_starting(starter) { start.mover().other() } else { start.mover() };
    let words = [premise, say!("But {result}", result = who_wins(&start, solver))];
    let offer = (!start.is_over()).then(|| Challenge {
        position: start.clone(),
        side: Some(loser),
        opponent: Opponent::Perfect,
        goal: Goal::Finish,
        resigns: false,
    });

    let turns = best_line(&start, solver);
    let end = say!("{winner} wins.", winner = loser.other()).capitalised();
    let roles = [start.mover(), start.mover().other()].map(tutor::Player::Side);
    let scene = Scene::new(&start, tutor::Player::FIRST);
    let mut line = GameLine::new(scene.clone(), &turns, roles, end);
    line.give_merits(&turns, solver);
    line.is_told = true;
    let line = (!turns.is_empty()).then_some(line);
    Some(Verdict { offer, line, ..Verdict::not_quite(sentences(words)).showing(scene) })
}

/// Who wins with each player starting, and how.
pub fn both_starts(position: &Position, solver: &mut Solver) -> Styled {
    let mut starts = Player::BOTH.map(|player| position.started_by(player)).to_vec();
    starts.dedup();
    sentences(starts.iter().map(|start| who_wins(start, solver).capitalised()))
}

/// "if Left starts, Right wins", with one way in which that game may go.
pub fn who_wins(start: &Position, solver: &mut Solver) -> Styled {
    let starter = start.mover();
    let winner = if solver.is_lost(start) { starter.other() } else { starter };
    let mut position = start.clone();
    let mut side = starter;
    let mut line = Vec::new();
    for turn in best_line(start, solver) {
        line.push(say!("{side} {played},", side, played = turn.played));
        position = turn.result();
        side = side.other();
    }
    let end = if position.is_over() { say!("{side} has no move", side) } else { say!("so on") };
    if line.is_empty() {
        return say!("if {starter} starts, {winner} wins: {end}.", starter, winner, end);
    }
    say!(
        "if {starter} starts, {winner} wins, as in: {line} and {end}.",
        starter,
        winner,
        line = sentences(line),
        end
    )
}

/// The first moves of a game in which both players do their best.
fn best_line(start: &Position, solver: &mut Solver) -> Vec<Turn> {
    let mut position = start.clone();
    let mut turns = Vec::new();
    while turns.len() < LONGEST_LINE
        && let Some(played) = best_try(&position, solver)
    {
        let next = position.after(&played);
        turns.push(Turn { from: std::mem::replace(&mut position, next), played });
    }
    turns
}

/// A winning move, or else the move that leaves the fewest winning replies.
fn best_try(position: &Position, solver: &mut Solver) -> Option<Move> {
    let win = solver.winning_advances(position, CANDIDATES).into_iter().next();
    win.or_else(|| {
        let tries = position.moves().take(CANDIDATES);
        tries.min_by_key(|tried| solver.winning_moves(&position.after(tried), CANDIDATES).len())
    })
}
