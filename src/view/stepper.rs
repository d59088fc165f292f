//! A line of play: its list of moves, and the words under the position that is shown.

use crate::game::{Move, Outcome};
use crate::page::{Block, Ink, MoveList, MoveRow, Span, Styled, ToStyled, cell, say, sentences};
use crate::runner::PlaceInLine;
use crate::tutor::{Analysis, GameLine, Merit, Review, Waypoint, separated, the_move};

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

/// Which move this is. At the opening, the words above the board have said so.
pub fn place(PlaceInLine { line, at, .. }: &PlaceInLine) -> Styled {
    let Waypoint { words, merit, note, .. } = &line.waypoints[*at];
    let count = line.length();
    let own = if *at == line.opening {
        Styled::default()
    } else if *at == count {
        say!("**The end.** {words}", words)
    } else {
        let merit = merit.map(|merit| match merit {
            Merit::NoBetterChoice => say!("There was no better choice."),
            _ => say!("That {merit}.", merit = Styled::from(in_ink(merit))),
        });
        let number = say!("**Move {number} of {count}.**", number = at + 1, count);
        sentences([number, words.clone(), merit.unwrap_or_default()])
    };
    sentences([own, note.clone()])
}

/// Why a position is won or lost, and its `best` moves, of which it `has_more`.
pub fn reason(place: &PlaceInLine, analysis: &Analysis, best: &[Move], has_more: bool) -> Styled {
    if analysis.position.is_over() {
        return Styled::default();
    }
    let mut argument = analysis.argument(place.line.waypoints[place.at].scene.mover, true);
    // The move that was made here has just been told.
    if place.at != place.line.opening && place.at < place.line.length() {
        argument = say!("**Before that move:** {argument}", argument);
    }
    let named = analysis.best.as_ref().map(|(named, _)| named);
    let others = best.iter().filter(|&other| Some(other) != named).map(Move::to_styled);
    let others = others.chain(has_more.then(|| say!("and more")));
    let others = separated(others, ", ");
    if others.is_empty() {
        return argument;
    }
    let verb = if analysis.outcome == Outcome::Drawn { "drawing" } else { "winning" };
    say!("{argument} Also {verb}: {others}.", argument, verb, others)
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
