//! Boiling tokens down to what they say.

use super::phrases::{place_named, spelt_number};
use super::reason::{without_conclusion, without_reason};
use super::token::Token::{self, Number, Sign, Word};
use super::token::{Content, tokens};
use super::vocabulary::{FILLER, MOVE_PHRASES, PLACES, SCENERY, SPEAKERS_VERBS, UNITS};

/// `2**3`, `2^3`, `101_2` and `twenty-one` each become one number.
pub fn with_numbers<'a>(mut rest: &[Token<'a>]) -> Vec<Token<'a>> {
    let power = |base: u64, exponent: u64| base.saturating_pow(exponent.min(64) as u32);
    let in_base =
        |digits: u64, base: u64| u64::from_str_radix(&digits.to_string(), base as u32).ok();
    let mut found = Vec::new();
    while let Some((&first, others)) = rest.split_first() {
        let is_alone = |after: &[Token]| ![found.last(), after.first()].contains(&Some(&Sign('^')));
        let number = match *rest {
            [
                Number(base),
                Word("to"),
                Word("the"),
                Word("power"),
                Word("of"),
                Number(exponent),
                ..,
            ] => Some((power(base, exponent), &rest[6..])),
            [Number(base), Sign('*'), Sign('*'), Number(exponent), ref after @ ..] => {
                Some((power(base, exponent), after))
            }
            // Programmers write `3^4^5` for a nim-sum, so only a usual base makes a power.
            [Number(base @ (2 | 10)), Sign('^'), Number(exponent), ref after @ ..]
                if is_alone(after) =>
            {
                Some((power(base, exponent), after))
            }
            [Number(digits), Sign('_') | Word("base"), Number(base @ 2..=10), ref after @ ..]
            | [Number(digits), Word("in"), Word("base"), Number(base @ 2..=10), ref after @ ..]
                if after.first() != Some(&Sign('/')) =>
            {
                in_base(digits, base).zip(Some(after))
            }
            [Number(digits), Word("in"), Word("binary"), ref after @ ..]
            | [Number(digits), Word("binary"), ref after @ ..]
            | [Word("binary"), Number(digits), ref after @ ..] => {
                in_base(digits, 2).zip(Some(after))
            }
            _ => spelt_number(rest),
        };
        found.push(number.map_or(first, |(number, _)| Number(number)));
        rest = number.map_or(others, |(_, after)| after);
    }
    found
}

/// Also without punctuation at either end.
pub fn without_filler<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept = Vec::new();
    for (at, &token) in tokens.iter().enumerate() {
        match (kept.last(), &tokens[at..]) {
            (_, [Word("i"), verb, ..]) if verb.is_in_any(&[FILLER, SPEAKERS_VERBS]) => {}
            // "A should be 1" gives the size that is left.
            (Some(Word(name)), [Word("is" | "be"), Number(_), ..]) if name.len() == 1 => {
                kept.push(Sign('='));
            }
            (None, _) if token.is_in(", : ; ? !") => {}
            _ if token.is_in(FILLER) => {}
            _ => kept.push(token),
        }
    }
    while kept.pop_if(|last| last.is_in(", : ; ? !")).is_some() {}
    kept
}

pub fn gist(text: &str, content: Content) -> Vec<Token<'_>> {
    let answer = with_numbers(&tokens(without_reason(text), content));
    let words = match &without_filler(without_conclusion(&answer))[..] {
        [Word("yes"), Sign(',' | ':' | '!'), rest @ ..] | [Word("yes"), rest @ ..] | rest => {
            without_brackets(rest)
        }
    };
    let is_noun = |word: &Token| word.is_in_any(&[PLACES, UNITS]);
    let meaning = |words: &[Token]| MOVE_PHRASES.longest(words);
    let mut found = Vec::new();
    let mut rest = &words[..];
    while let Some((&first, others)) = rest.split_first() {
        // "Leave 6 counters" takes no amount.
        let before = words[..words.len() - rest.len()].last();
        let by = (!before.is_some_and(|word| word.is_in("keep leave leaves leaving to")))
            .then_some(Word("by"));
        rest = match (first, others) {
            _ if let Some((length, meaning)) = meaning(rest) => {
                found.extend(tokens(meaning, Content::Answer));
                &rest[length..]
            }
            _ if let Some((place, [noun, after @ ..])) = place_named(rest)
                && (first.is_number() || is_noun(noun) || *noun == Word("pin")) =>
            {
                let named =
                    meaning(&[*noun]).map(|(_, meaning)| tokens(meaning, Content::Answer)[0]);
                found.extend([named.unwrap_or(Sign('#')), Number(place)]);
                after
            }
            (Word("a"), [unit, after @ ..]) if unit.is_in(UNITS) && !is_numbered(after) => {
                found.extend(by.into_iter().chain([Number(1)]));
                after
            }
            // "From a heap" does not name heap A.
            (Word("from" | "in"), [Word("a"), noun]) if noun.is_in(PLACES) => &[],
            // "1 at 2" is no pair of numbers.
            (Number(_), [link @ Word("at" | "of"), after @ ..]) if is_numbered(after) => {
                found.extend([first, *link]);
                after
            }
            // The hyphen of "down-left".
            (Sign('-'), [Word(next), ..])
                if next.len() > 1 && matches!(found.last(), Some(Word(last)) if last.len() > 3) =>
            {
                others
            }
            (Number(_), [unit, after @ ..])
                if unit.is_in_any(&[UNITS, "rows"]) && !is_numbered(after) =>
            {
                found.pop_if(|last| *last == Word("by"));
                found.extend(by.into_iter().chain([first]));
                after
            }
            _ => {
                if is_noun(&first) && is_numbered(others) {
                    found.push(Sign('#'));
                } else if !is_noun(&first) && !first.is_in(SCENERY) {
                    found.push(first);
                }
                others
            }
        };
    }
    found
}

fn is_numbered(after_noun: &[Token]) -> bool {
    matches!(after_noun, [Number(_), ..])
}

/// The places of each opening bracket and its partner, in the order in which they close.
pub fn bracket_pairs(tokens: &[Token]) -> Vec<(usize, usize)> {
    let mut open = Vec::new();
    let mut pairs = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            Sign('(' | '[' | '{') => open.push(at),
            Sign(')' | ']' | '}') => pairs.extend(open.pop().zip(Some(at))),
            _ => {}
        }
    }
    pairs
}

/// Brackets stay where they carry meaning: in arithmetic, and round one list among several.
fn without_brackets<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept: Vec<Option<Token>> = tokens.iter().copied().map(Some).collect();
    let first_number = tokens.iter().position(Token::is_number);
    let last_number = tokens.iter().rposition(Token::is_number);
    for (open, close) in bracket_pairs(tokens) {
        let mut neighbours = tokens[..open].last().into_iter().chain(tokens.get(close + 1));
        let is_operand = neighbours.any(|token| token.is_in("+ - * / ^"));
        let holds_all = first_number.is_none_or(|first| open < first) && last_number < Some(close);
        if !is_operand && (holds_all || !tokens[open..close].contains(&Sign(','))) {
            kept[open] = None;
            kept[close] = None;
        }
    }
    kept.into_iter().flatten().collect()
}
