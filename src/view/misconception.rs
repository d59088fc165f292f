//! Faulty rules, in words.

use crate::games::Position;
use crate::tutor::Misconception;

/// Names a faulty rule, in words that fit after "you are".
pub fn habit(misconception: Misconception) -> &'static str {
    match misconception {
        Misconception::Distance => "counting the distance instead of the gap",
        Misconception::EvenSum => "making the ordinary sum even",
        Misconception::SubtractNimSum => "subtracting the nim-sum from a heap",
        Misconception::LargestPowerOnly => "fixing only the largest odd power",
        Misconception::LargestHeap => "always playing in the largest heap",
        Misconception::NormalRule => "using the normal rule in a misère ending",
        Misconception::SizeForValue => "using a heap's size for its Grundy value",
    }
}

pub fn correction(misconception: Misconception, position: Option<&Position>) -> String {
    let remedy = match misconception {
        Misconception::Distance => "The distance is one too many.",
        Misconception::EvenSum => "The total decides nothing.",
        Misconception::SubtractNimSum => "An odd power that it lacks has to be added instead.",
        Misconception::LargestPowerOnly => "The smaller odd powers count too.",
        Misconception::LargestHeap => "Here it holds no winning move.",
        Misconception::NormalRule => "Here the last move loses.",
        Misconception::SizeForValue => "Outside plain Nim, the two differ.",
    };
    let part = if matches!(position, Some(Position::Nimr(_))) { "gap" } else { "heap" };
    format!("Perhaps you are **{}**. {remedy}", habit(misconception).replace("heap", part))
}
