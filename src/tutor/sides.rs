//! Reading who wins.

use crate::game::{Position, Side};
use crate::text::Misread::{self, Ambiguous, Unreadable};
use crate::text::Token::{self, Number, Sign, Word};
use crate::text::vocabulary::{
    AROUND_SIDES, DRAWS, LOSES, MOVER, NEGATIONS, NOT_MOVER, SPEAKER, WINS,
};
use crate::text::{Typed, joined};

/// Also "I win". That is about the mover, unless the student is yet to get a side, or might have
/// the one that usually starts.
pub fn read_winner(position: &Position, typed: &Typed, has_side: bool) -> Result<Side, Misread> {
    if let Some(side) = read_side(position, typed) {
        return Ok(side);
    }
    let words =
        typed.text().split(' ').map(|word| if Word(word).is_in(SPEAKER) { "mover" } else { word });
    // "I am lost" is a cry for help.
    let side = read_side(position, &Typed::new(&joined(words, " ")))
        .filter(|_| typed.says(WINS) || typed.says("beat lose losing"))
        .ok_or(Unreadable)?;
    let mover = position.mover();
    if !has_side || !mover.starts() {
        return Err(Ambiguous([mover, mover.other()].map(|side| side.keyword().to_owned()).into()));
    }
    Ok(side)
}

/// "A draw", "nobody" or "neither player can force a win".
pub fn says_draw(typed: &Typed) -> bool {
    let words = typed.words();
    let is_known = |word: &&Token| word.is_in(AROUND_SIDES) || word.is_in("end ends in side");
    let rest = Vec::from_iter(words.iter().filter(|word| !is_known(word)).copied());
    let subject = match &rest[..] {
        [subject @ .., verb] if verb.is_in(WINS) => subject,
        [word] if word.is_in(DRAWS) => return true,
        all => all,
    };
    matches!(subject, [Word("nobody" | "neither" | "none")] | [Word("no"), Word("one") | Number(1)])
}

/// A side of this game, by its colour if it has one.
pub fn read_side(position: &Position, typed: &Typed) -> Option<Side> {
    let words = typed.words();
    let mut named = Vec::new();
    let mut wins = None;
    let mut is_denied = false;
    let mut rest = &words[..];
    while let Some((&first, others)) = rest.split_first() {
        rest = others;
        // In "blue wins and red loses" and "blue wins, not red", the rest is about the other side.
        let is_settled = wins.is_some() && !named.is_empty();
        let side = match (first, others) {
            (Word("player" | "p"), [Number(place @ 1..=2), after @ ..])
            | (Word("player"), [Sign('#'), Number(place @ 1..=2), after @ ..]) => {
                rest = after;
                if *place == 1 { Side::First } else { Side::Second }
            }
            (Number(1), [Word("st"), ..])
            | (Word("to" | "whoever" | "who"), [Word("move" | "moves"), ..]) => Side::First,
            (Number(2), [Word("nd"), ..]) => Side::Second,
            _ if first.is_in(MOVER) => Side::First,
            _ if first.is_in(NOT_MOVER) => Side::Second,
            (Word("l"), _) => Side::Left,
            (Word("r"), _) if position.is_turn_of(Side::Right).is_some() => Side::Right,
            (Word("r"), _) => Side::Red,
            (Word("w"), _) => Side::White,
            (Word("b"), _) if position.is_turn_of(Side::Blue).is_some() => Side::Blue,
            (Word("b"), _) => Side::Black,
            (Word(colour), _) if let Ok(side) = colour.parse() => side,
            _ => {
                // "Beats" has an object, which must not be taken for its subject.
                let has_subject = !named.is_empty();
                match first {
                    _ if first.is_in_any(&[WINS, "winner"]) => wins = wins.or(Some(true)),
                    _ if first.is_in_any(&[LOSES, "loser"]) => wins = wins.or(Some(false)),
                    Word("beat" | "beats" | "defeats") if has_subject => wins = wins.or(Some(true)),
                    Word("beaten" | "defeated") if has_subject => wins = wins.or(Some(false)),
                    Word("against" | "over" | "to" | "by") if is_settled => {}
                    Word("by") if wins == Some(true) => {}
                    Word("no") if !has_subject => return None,
                    _ if first.is_in(NEGATIONS) => is_denied ^= !is_settled,
                    Number(1) if has_subject => {}
                    _ if first.is_in(AROUND_SIDES) => {}
                    _ => return None,
                }
                continue;
            }
        };
        if !is_settled {
            named.push(position.own_name(side)?);
        }
    }
    // "The opponent goes second" says who moves, and not who wins.
    if wins.is_none() && named.len() > 1 && words.contains(&Word("opponent")) {
        return None;
    }
    named.dedup();
    let side = match named[..] {
        [side] => side,
        // "I win" names no side.
        [] if wins.is_some() && !typed.says(SPEAKER) => position.mover(),
        _ => return None,
    };
    Some(if wins.unwrap_or(true) != is_denied { side } else { side.other() })
}
