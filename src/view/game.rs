//! The course of a game, in words.

use super::games::family;
use super::phrases::{capitalised, sentences, series};
use super::reason::{facts, restored};
use crate::games::{Move, Side};
use crate::runner::{Ending, Player};
use crate::tutor::{Analysis, Opponent, Review, Turn};

pub fn seated(side: Side, opponent: Opponent, by_toss: bool) -> String {
    let role =
        if side.is_colour() { format!("play {side}") } else { format!("move {}", side.keyword()) };
    match opponent {
        Opponent::Human => "Two players take turns at this keyboard.".to_owned(),
        _ if by_toss => format!("The coin is tossed: you {role}, against the {opponent} opponent."),
        _ => format!("You {role}, against the {opponent} opponent."),
    }
}

pub fn played(player: Player, Turn { from, played }: &Turn) -> String {
    match played {
        Move::Nimbi(run) => format!("{} **{}**.", player.does("take"), series(run.stones())),
        _ => {
            format!("{} **{played}**, which {}.", player.does("play"), family(from).effect(*played))
        }
    }
}

pub fn ending(&Ending { winner, loser, by_resigning, is_misere }: &Ending) -> String {
    let how = match (by_resigning, is_misere) {
        (true, _) => loser.does("resign"),
        (_, true) => capitalised(&format!("{loser} made the last move")),
        _ => capitalised(&format!("{loser} cannot move")),
    };
    format!("{how}. **{}{}**", winner.does("win"), if winner == Player::You { "!" } else { "." })
}

pub fn review(player: Player, review: &Review) -> String {
    let name = capitalised(&player.to_string());
    match review {
        Review::Flawless => format!("{name} never let the win go. Well played."),
        Review::NeverWon => {
            format!(
                "{name} never had a winning move: the game was lost from the start. \
                 Next time, take the other side."
            )
        }
        Review::GaveUp(before) => {
            sentences([format!("{name} resigned in a won position."), missed(before)])
        }
        Review::Slip { number, played, before } => sentences([
            format!(
                "The win slipped away here, at move {number}, when {player} played **{played}**."
            ),
            missed(before),
        ]),
    }
}

fn missed(before: &Analysis) -> String {
    let win = before
        .best
        .as_ref()
        .map(|(win, reason)| format!("**{win}** wins: it leaves {}.", restored(reason)));
    sentences([facts(before), win.unwrap_or_default()])
}
