//! Cutting a position's text at the `+` and `-` between its games, and not at those within one.

use super::error::{PositionError, bad_position};
use crate::text::excerpt;
use crate::theory::GameValue;

const MINUS: [char; 3] = ['-', '−', '–'];
/// The game that is given by a value. Before another game's name, it is only a word.
pub const BY_VALUE: &str = "game";

/// One game of a sum, as it was typed.
pub struct TermText<'a> {
    pub text: &'a str,
    pub is_negated: bool,
    /// What follows `game`, if the term is given by a value.
    pub value: Option<&'a str>,
}

pub struct Splitter<'a> {
    /// All that the games are called, in lower case.
    pub names: Vec<&'a str>,
    /// Whether `game` has its built-in meaning.
    pub has_values: bool,
}

impl Splitter<'_> {
    pub fn terms<'t>(&self, text: &'t str) -> Result<Vec<TermText<'t>>, PositionError> {
        let mut terms = Vec::new();
        let mut start = 0;
        let mut is_negated = false;
        for (at, sign) in text.match_indices(|sign| sign == '+' || MINUS.contains(&sign)) {
            let before = &text[start..at];
            let after = &text[at + sign.len()..];
            let is_minus = sign != "+";
            if is_minus && !self.is_minus(before, after)?
                || !is_minus && self.is_within(before, after)
            {
                continue;
            }
            if is_minus && before.trim().is_empty() {
                is_negated = !is_negated;
            } else {
                terms.push(self.term(before, is_negated)?);
                is_negated = is_minus;
            }
            start = at + sign.len();
        }
        terms.push(self.term(&text[start..], is_negated)?);
        Ok(terms)
    }

    fn term<'t>(&self, text: &'t str, is_negated: bool) -> Result<TermText<'t>, PositionError> {
        if !self.has_values {
            return Ok(TermText { text, is_negated, value: None });
        }
        let words = Vec::from_iter(text.split_whitespace());
        let lacks_sign = |three: &[&str]| {
            three[0].bytes().all(|byte| byte.is_ascii_digit())
                && three[1].eq_ignore_ascii_case(BY_VALUE)
                && three[2].parse::<GameValue>().is_ok()
        };
        if words.windows(3).any(lacks_sign) {
            bad_position!("a sign is missing before `{BY_VALUE}`"; "join the games with `+` or `-`");
        }
        let bare = text.trim();
        if bare.parse::<u64>().is_err()
            && !self.starts_with_name(bare)
            && bare.parse::<GameValue>().is_ok()
        {
            bad_position!("`{}` is a value, and no position", excerpt(bare); "write `{BY_VALUE}` before it");
        }
        let value = after_game(text).filter(|rest| !self.describes_game(rest));
        Ok(TermText { text, is_negated, value })
    }

    /// Whether `game` is only a word before this, as in "game of nim 3 4".
    fn describes_game(&self, rest: &str) -> bool {
        let words = rest.trim_start_matches([' ', ':', ',', '(']);
        let later = words.match_indices(' ').map(|(at, _)| &words[at..]);
        let mut starts = later.chain([words]).filter(|start| after_game(start).is_none());
        words.starts_with(char::is_alphabetic) && starts.any(|start| self.starts_with_name(start))
    }

    /// A hyphen is a minus only before the name of a game, and outside any name.
    fn is_minus(&self, before: &str, after: &str) -> Result<bool, PositionError> {
        if after
            .trim_start()
            .strip_prefix(['(', '['])
            .is_some_and(|rest| self.starts_with_name(rest))
        {
            bad_position!("a `-` cannot stand before a bracket of games"; "put one before each game");
        }
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let is_in_word = word.ends_with(char::is_alphabetic)
            || !word.is_empty()
                && self.names.iter().any(|name| starts_with(name, &format!("{word}-")));
        Ok(self.starts_with_name(after) && (!is_in_word || after.starts_with(' ')))
    }

    /// Whether a `+` lies within a value, as in `game +-1`.
    fn is_within(&self, before: &str, after: &str) -> bool {
        let next = after.trim_start().trim_start_matches(MINUS).trim_start();
        let word = next.split(|sign: char| !sign.is_alphabetic()).next().unwrap_or_default();
        self.has_values
            && after_game(before).is_some()
            && !self.starts_with_name(next)
            && (word.is_empty() || word.parse::<GameValue>().is_ok())
    }

    fn starts_with_name(&self, text: &str) -> bool {
        let text = text.trim_start();
        let is_start = |name: &&str| {
            starts_with(text, name) && !text[name.len()..].starts_with(char::is_alphabetic)
        };
        self.names.iter().any(is_start)
    }
}

fn starts_with(text: &str, start: &str) -> bool {
    text.get(..start.len()).is_some_and(|found| found.eq_ignore_ascii_case(start))
}

fn after_game(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let rest = starts_with(text, BY_VALUE).then(|| &text[BY_VALUE.len()..])?;
    (!rest.starts_with(char::is_alphabetic)).then(|| rest.trim_start_matches(':'))
}
