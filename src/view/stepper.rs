//! A line of play: its list of moves, and the words under the position that is shown.

use crate::game::{Move, Outcome};
use crate::page::{Block, Ink, MoveList, MoveRow, Span, Styled, cell, say, sentences};
use crate::runner::PlaceInLine;
use crate::tutor::{Analysis, GameLine, Merit, Player, Review, Waypoint, separated, the_move};

/// Of the other best moves.
const MOST_NAMED: usize = 7;

pub fn moves(line: &GameLine, current: usize) -> Block {
    let row = |waypoint: &Waypoint| MoveRow {
        words: waypoint.words.clone(),
        merit: waypoint.merit.map(in_ink),
    };
    let rows = line.waypoints.iter().map(row).collect();
    Block::Moves(MoveList { rows, current })
}

fn in_ink(merit: Merit) -> Span {
    let ink = match merit {
        Merit::Keeps(_) | Merit::ComesTo(Outcome::Won) => Ink::Good,
        Merit::Loses(_) | Merit::ComesTo(Outcome::Lost) => Ink::Bad,
        Merit::NoBetterChoice | Merit::ComesTo(Outcome::Drawn) => Ink::Dim,
    };
    cell(merit, ink)
}

/// Which move this is, unless it `is_introduced`, and the `reason` for the position before it.
pub fn waypoint(place: &PlaceInLine, is_introduced: bool, reason: Styled) -> Styled {
    let Waypoint { words, merit, note, .. } = &place.line.waypoints[place.at];
    let count = place.line.length();
    if is_introduced {
        return sentences([note.clone(), reason]);
    }
    if place.at == count {
        return sentences([say!("**The end.** {words}", words), note.clone(), reason]);
    }
    let number = say!("**Move {number} of {count}.**", number = place.at + 1, count);
    let merit = merit.map(|merit| match merit {
        Merit::NoBetterChoice => say!("There was no better choice."),
        _ => say!("That {merit}.", merit = Styled::from(in_ink(merit))),
    });
    let reason = (!reason.is_empty()).then(|| say!("**Before that move:** {reason}", reason));
    sentences(
        [Some(number), Some(words.clone()), merit, Some(note.clone()), reason]
            .into_iter()
            .flatten(),
    )
}

/// Why a position is won or lost, and its `best` moves.
pub fn reason(analysis: &Analysis, mover: Player, best: &[Move]) -> Styled {
    if analysis.position.is_over() {
        return Styled::default();
    }
    let argument = analysis.argument(mover, true);
    let named = analysis.best.as_ref().map(|(named, _)| named);
    let mut others = best.iter().filter(|&other| Some(other) != named);
    let list = separated(others.by_ref().take(MOST_NAMED), ", ");
    if list.is_empty() {
        return argument;
    }
    let verb = if analysis.outcome == Outcome::Drawn { "drawing" } else { "winning" };
    let more = if others.next().is_some() { ", and more" } else { "" };
    say!("{argument} Also {verb}: {list}{more}.", argument, verb, list, more)
}

pub fn review(review: &Review) -> Styled {
    match review {
        Review::Unjudged => say!("These are the moves of the game."),
        Review::Flawless => say!("You never let the win go. Well played."),
        Review::HeldDraw => {
            say!("You never had a winning move, and never let the draw go. Well played.")
        }
        Review::NeverWon => say!(
            "You never had a winning move: the game was lost from the start. \
             Next time, take the other side."
        ),
        Review::NeitherSlipped => say!("Neither player made a slip."),
        Review::GaveUp(player, outcome) => say!(
            "{player} resigned in a {outcome} position.",
            player,
            outcome = outcome.to_string()
        )
        .capitalised(),
        Review::Slip { number, player, played, at_stake } => say!(
            "The {result} slipped away here, at move {number}, when {player} played {played}.",
            result = at_stake.noun(),
            number,
            player,
            played = the_move(played, Ink::Bold)
        ),
    }
}
