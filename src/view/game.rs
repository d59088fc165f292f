//! The course of a game, in words.

use crate::game::{Move, Side, Turn};
use crate::page::{Styled, ToStyled, say, sentences};
use crate::runner::{Ending, Player, Slip};
use crate::tutor::{Analysis, Opponent, Review, left};

pub fn seated(side: Side, opponent: Opponent, by_toss: bool) -> Styled {
    let role = if side.is_colour() {
        say!("play {side}", side)
    } else {
        say!("move {order}", order = side.keyword())
    };
    let kind = opponent.to_string();
    match opponent {
        Opponent::Human => say!("Two players take turns at this keyboard."),
        _ if by_toss => {
            say!("The coin is tossed: you {role}, against the {kind} opponent.", role, kind)
        }
        _ => say!("You {role}, against the {kind} opponent.", role, kind),
    }
}

pub fn played(player: Player, Turn { from, played }: &Turn) -> Styled {
    let effect = from.effect(played);
    match effect.takes {
        Some(taken) => say!("{takes} **{taken}**.", takes = player.does("take", "takes"), taken),
        None => say!(
            "{plays} **{played}**, which {does}.",
            plays = player.does("play", "plays"),
            played,
            does = effect.words
        ),
    }
}

pub fn slipped(slip: Slip) -> Styled {
    match slip {
        Slip::Now => {
            say!("**Your move let the win slip.** Type `rewind` to go back to it, now or later.")
        }
        Slip::Forgiven => {
            say!("**Your move let the win slip,** but the reply has given it back to you.")
        }
        Slip::Earlier(number) => say!(
            "The win slipped away at your move {number}. Type `rewind` to go back to it.",
            number
        ),
    }
}

pub fn rewound(played: &Move) -> Styled {
    say!("This is where **{played}** let the win slip. Another move keeps it.", played)
}

pub fn ending(&Ending { winner, loser, by_resigning, is_misere, reason }: &Ending) -> Styled {
    let resigns = loser.does("resign", "resigns");
    let how = match reason {
        Some(reason) => say!("{resigns}: {reason}", resigns, reason),
        None if by_resigning => resigns,
        None if is_misere => say!("{loser} made the last move", loser).capitalised(),
        None => say!("{loser} cannot move", loser).capitalised(),
    };
    match winner {
        Player::You => say!("{how}. **You win!**", how),
        _ => say!("{how}. **{wins}.**", how, wins = winner.wins()),
    }
}

pub fn review(player: Player, review: &Review) -> Styled {
    let name = player.to_styled().capitalised();
    match review {
        Review::Flawless => say!("{name} never let the win go. Well played.", name),
        Review::NeverWon => say!(
            "{name} never had a winning move: the game was lost from the start. \
             Next time, take the other side.",
            name
        ),
        Review::GaveUp(before) => {
            sentences([say!("{name} resigned in a won position.", name), missed(before)])
        }
        Review::Slip { number, played, before } => sentences([
            say!(
                "The win slipped away here, at move {number}, when {player} played **{played}**.",
                number,
                player,
                played
            ),
            missed(before),
        ]),
    }
}

fn missed(before: &Analysis) -> Styled {
    let win = before
        .best
        .as_ref()
        .map(|(win, reason)| say!("**{win}** wins: it leaves {left}.", win, left = left(reason)));
    sentences([before.facts(), win.unwrap_or_default()])
}
