//! The course of a game, in words.

use crate::game::{Move, Outcome, Side};
use crate::page::{Ink, Span, Styled, cell, say};
use crate::runner::{Cause, Ending, Player, Slip};
use crate::tutor::{Opponent, the_move};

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
            "The {result} slipped away at move {number}. Type `rewind` to go back to it.",
            result,
            number
        ),
    }
}

pub fn rewound(played: &Move, at_stake: Outcome) -> Styled {
    let result = at_stake.noun();
    let played = the_move(played, Ink::Bold);
    say!("This is where {played} let the {result} slip. Another move keeps it.", played, result)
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

/// A game's result for `player`, in a few words.
pub fn banner(result: Outcome, player: Player) -> Span {
    match result {
        Outcome::Won => cell(format!("{}!", player.wins()), Ink::Good),
        Outcome::Drawn => cell("A draw", Ink::Warning),
        Outcome::Lost => cell(player.does("lose", "loses"), Ink::Bad),
    }
}
