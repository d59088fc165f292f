//! Looking words up: phrases that share a meaning, and numbers that are spelt out.

use super::token::Token::{self, Number, Sign, Word};
use super::token::{self, Content, tokens};
use super::vocabulary::{ORDINALS, SMALL_NUMBERS, TENS};

/// A number, and the tokens after those that give it.
type Found<'t, 'a> = Option<(u64, &'t [Token<'a>])>;

/// Phrases and their meanings.
pub struct Phrases(Vec<(Vec<Token<'static>>, &'static str)>);

impl Phrases {
    /// Each row has a meaning, and the phrases that have it, with bars between them.
    pub(super) fn new(rows: &[(&'static str, &'static str)]) -> Self {
        let mut all = Vec::new();
        for &(meaning, phrases) in rows {
            all.extend(phrases.split('|').map(|phrase| (tokens(phrase, Content::Answer), meaning)));
        }
        Self(all)
    }

    /// The length and the meaning of the longest phrase that the words start with.
    pub fn longest(&self, words: &[Token]) -> Option<(usize, &'static str)> {
        let fitting = self.0.iter().filter(|(phrase, _)| words.starts_with(phrase));
        fitting.map(|(phrase, meaning)| (phrase.len(), *meaning)).max()
    }
}

fn place_in(list: &str, token: Token) -> Option<u64> {
    let Word(word) = token else { return None };
    token::place_in(list, word).map(|place| place as u64)
}

pub fn ordinal(word: Token) -> Option<u64> {
    place_in(ORDINALS, word).map(|place| place + 1)
}

/// `third` or `3rd`.
pub fn place_named<'t, 'a>(words: &'t [Token<'a>]) -> Found<'t, 'a> {
    match words {
        [Number(place), Word("st" | "nd" | "rd" | "th"), rest @ ..] => Some((*place, rest)),
        [word, rest @ ..] => Some((ordinal(*word)?, rest)),
        [] => None,
    }
}

/// The number that the first words spell.
pub fn spelt_number<'t, 'a>(words: &'t [Token<'a>]) -> Found<'t, 'a> {
    scaled(words, &[("thousand", 1000), ("hundred", 100)])
}

fn scaled<'t, 'a>(words: &'t [Token<'a>], scales: &[(&str, u64)]) -> Found<'t, 'a> {
    let Some((&(name, scale), smaller)) = scales.split_first() else { return below_100(words) };
    match scaled(words, smaller)? {
        (times, [Word(word), rest @ ..]) if *word == name => {
            let more = scaled(rest.strip_prefix(&[Word("and")]).unwrap_or(rest), smaller);
            let (more, rest) = more.unwrap_or((0, rest));
            Some((times * scale + more, rest))
        }
        found => Some(found),
    }
}

fn below_100<'t, 'a>(words: &'t [Token<'a>]) -> Found<'t, 'a> {
    let (&first, rest) = words.split_first()?;
    let Some(tens) = place_in(TENS, first).map(|place| 10 * (place + 2)) else {
        return Some((place_in(SMALL_NUMBERS, first)?, rest));
    };
    let units = rest.strip_prefix(&[Sign('-')]).unwrap_or(rest).split_first();
    match units.map(|(&word, after)| (place_in(SMALL_NUMBERS, word), after)) {
        Some((Some(units @ 1..=9), after)) => Some((tens + units, after)),
        _ => Some((tens, rest)),
    }
}
