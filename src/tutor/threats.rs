//! Looking one move ahead, in a game that a goal ends.

use crate::game::{Argument, Move, Outcome, Position, Solver};
use crate::page::{Styled, ToStyled, say, sentences};
use crate::text::counted;

/// With more moves than this, nobody looks at every reply to each.
const MOST_MOVES: usize = 150;

/// The first move that ends the game, and wins it.
pub fn win_at_once(position: &Position) -> Option<Move> {
    position.moves().find(|legal| has_ended(&position.after(legal), Outcome::Lost))
}

/// The moves that neither lose at once, nor allow a reply that wins at once. `None` if there are
/// too many to look at.
pub fn safe_moves(position: &Position) -> Option<Vec<Move>> {
    let mut safe = Vec::new();
    for legal in few_moves(position)? {
        let after = position.after(&legal);
        few_moves(&after)?;
        if !has_ended(&after, Outcome::Won) && win_at_once(&after).is_none() {
            safe.push(legal);
        }
    }
    Some(safe)
}

fn few_moves(position: &Position) -> Option<Vec<Move>> {
    let moves = Vec::from_iter(position.moves().take(MOST_MOVES + 1));
    (moves.len() <= MOST_MOVES).then_some(moves)
}

fn has_ended(position: &Position, for_mover: Outcome) -> bool {
    position.finish().is_some_and(|finish| finish.outcome == for_mover)
}

/// Why a position that has a move is won, drawn or lost. `None` if it has too many moves.
pub fn by_threats(position: &Position, solver: &mut Solver) -> Option<Argument> {
    let moves = few_moves(position)?;
    let safe = safe_moves(position)?;
    let idea = say!(
        "Can a move win at once? If not, rule out those that let the other player do so. Then \
         look for a threat that cannot be met."
    );
    let mover = position.mover();
    let player = if mover.is_colour() { mover.to_styled() } else { say!("the player to move") };
    if win_at_once(position).is_some() {
        let facts = say!("{player} can win at once.", player).capitalised();
        return Some(Argument::new(idea, facts, Styled::default()));
    }
    if safe.is_empty() {
        let facts = say!(
            "{player} has no safe move: each loses at once, or to the very next move.",
            player
        )
        .capitalised();
        let left = say!("the other player no safe move");
        return Some(Argument { difficulty: 1, ..Argument::new(idea, facts, left) });
    }
    let forced = if safe.len() == 1 && moves.len() > 1 {
        say!("All but one let the other player win at once.")
    } else if safe.iter().any(|legal| leaves_no_defence(position, legal)) {
        say!("One leaves the other player no safe move.")
    } else {
        Styled::default()
    };
    let facts = sentences([tally(player, &moves, position, solver), forced]);
    Some(Argument::new(idea, facts, say!("a lost position")))
}

fn leaves_no_defence(position: &Position, legal: &Move) -> bool {
    let after = position.after(legal);
    !after.is_over() && safe_moves(&after).is_some_and(|safe| safe.is_empty())
}

/// "LEFT has 8 moves: 1 draws, and 7 lose."
fn tally(player: Styled, moves: &[Move], position: &Position, solver: &mut Solver) -> Styled {
    let outcomes = Vec::from_iter(moves.iter().map(|legal| position.outcome_of(legal, solver)));
    let mut groups = Vec::new();
    for outcome in [Outcome::Won, Outcome::Drawn, Outcome::Lost] {
        let verb = outcome.verb();
        match outcomes.iter().filter(|&&found| found == outcome).count() {
            0 => {}
            1 if moves.len() == 1 => groups.push(format!("it {verb}")),
            1 => groups.push(format!("1 {verb}")),
            count if count == moves.len() => groups.push(format!("each {verb}")),
            count => groups.push(format!("{count} {}", verb.trim_end_matches('s'))),
        }
    }
    let all = counted(moves.len(), "move");
    say!("{player} has {all}: {groups}.", player, all, groups = groups.join(", ")).capitalised()
}
