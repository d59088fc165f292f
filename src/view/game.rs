//! The course of a game, in words.

use crate::game::{Move, Outcome, Side, Turn};
use crate::page::{Styled, ToStyled, say, sentences};
use crate::runner::{Cause, Ending, Player, Slip};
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

pub fn slipped(slip: Slip, at_stake: Outcome) -> Styled {
    let result = at_stake.noun();
    match slip {
        Slip::Now => say!(
            "**Your move let the {result} slip.** Type `rewind` to go back to it, now or later.",
            result
        ),
        Slip::Forgiven => say!(
            "**Your move let the {result} slip,** but the reply has given it back to you.",
            result
        ),
        Slip::Earlier(number) => say!(
            "The {result} slipped away at your move {number}. Type `rewind` to go back to it.",
            result,
            number
        ),
    }
}

pub fn rewound(played: &Move, at_stake: Outcome) -> Styled {
    let result = at_stake.noun();
    say!("This is where **{played}** let the {result} slip. Another move keeps it.", played, result)
}

pub fn ending(Ending { winner, cause }: &Ending) -> Styled {
    let how = match cause {
        Cause::Resigned(loser, None) => loser.does("resign", "resigns"),
        Cause::Resigned(loser, Some(reason)) => {
            say!("{resigns}: {reason}", resigns = loser.does("resign", "resigns"), reason)
        }
        Cause::MadeLastMove(loser) => say!("{loser} made the last move", loser).capitalised(),
        Cause::Stuck(mover) => say!("{mover} cannot move", mover).capitalised(),
        Cause::Goal(goal) => say!("The game ends with {goal}", goal),
    };
    match winner {
        None => say!("{how}. **It is a draw.**", how),
        Some(Player::You) => say!("{how}. **You win!**", how),
        Some(winner) => say!("{how}. **{wins}.**", how, wins = winner.wins()),
    }
}

pub fn review(player: Player, review: &Review) -> Styled {
    let name = player.to_styled().capitalised();
    match review {
        Review::Flawless => say!("{name} never let the win go. Well played.", name),
        Review::HeldDraw => {
            say!("{name} never had a winning move, and never let the draw go. Well played.", name)
        }
        Review::NeverWon => say!(
            "{name} never had a winning move: the game was lost from the start. \
             Next time, take the other side.",
            name
        ),
        Review::GaveUp(before) => {
            let outcome = before.outcome.to_string();
            sentences([
                say!("{name} resigned in a {outcome} position.", name, outcome),
                missed(before),
            ])
        }
        Review::Slip { number, played, before } => sentences([
            say!(
                "The {result} slipped away here, at move {number}, when {player} played **{played}**.",
                result = before.outcome.noun(),
                number,
                player,
                played
            ),
            missed(before),
        ]),
    }
}

fn missed(before: &Analysis) -> Styled {
    let better = match &before.best {
        Some((draw, _)) if before.outcome == Outcome::Drawn => say!("**{draw}** draws.", draw),
        Some((win, reason)) => say!("**{win}** wins: it leaves {left}.", win, left = left(reason)),
        None => Styled::default(),
    };
    sentences([before.facts(), better])
}
