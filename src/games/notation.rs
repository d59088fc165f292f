//! The pieces that every game's notation is made of.

use unicode_normalization::UnicodeNormalization;

use super::PositionError;
use super::error::bad_position;

/// Lower case, with what word processors put in (no-break spaces, long dashes, accents) undone.
pub fn normalise(text: &str) -> String {
    let plain = text.nfkd().filter_map(|c| match c {
        '\u{300}'..='\u{36f}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{2044}' => Some('/'),
        _ => Some(c),
    });
    let plain: String = plain.flat_map(char::to_lowercase).collect();
    one_line(&plain)
}

/// The words, with single spaces between them.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    /// A number too large to hold counts as the largest one, which no rule allows.
    Number(u64),
    Sign(char),
}

/// Splits normalised text into words, numbers and signs, with or without spaces between them.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut found = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let run = |alike: fn(&char) -> bool| rest.chars().take_while(alike).count();
        let (token, length) = if first.is_ascii_alphabetic() {
            let length = run(char::is_ascii_alphabetic);
            (Token::Word(&rest[..length]), length)
        } else if first.is_ascii_digit() {
            let length = run(char::is_ascii_digit);
            (Token::Number(rest[..length].parse().unwrap_or(u64::MAX)), length)
        } else {
            (Token::Sign(first), first.len_utf8())
        };
        found.push(token);
        rest = rest[length..].trim_start();
    }
    found
}

/// A, B … Z, AA, AB …
pub fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => last.to_string(),
        before => format!("{}{last}", letter(before - 1)),
    }
}

/// Which of `count` columns, heaps or towers (the `noun`) a word names.
pub(super) fn lettered(word: &str, count: usize, noun: &str) -> Result<usize, super::MoveError> {
    let last = letter(count - 1);
    if word.len() > last.len() {
        return Err(super::MoveError::Unreadable);
    }
    let index = word.bytes().fold(0, |n, c| n * 26 + usize::from(c - b'a') + 1) - 1;
    if index >= count {
        let wanted = letter(index);
        super::error::illegal!("There is no {noun} {wanted}: the last {noun} is {last}.");
    }
    Ok(index)
}

/// A whole number in a position. `what` names it in an error.
pub(super) fn number(word: &str, what: &str, limit: u64) -> Result<u64, PositionError> {
    let shown = excerpt(word);
    if word.is_empty() || !word.bytes().all(|c| c.is_ascii_digit()) {
        bad_position!("{what} must be a whole number, such as 5, not `{shown}`");
    }
    if word.len() > 1 && word.starts_with('0') {
        bad_position!(
            "`{shown}` is ambiguous: write {what} without leading zeros, \
             and 1000 without a separator"
        );
    }
    match word.parse() {
        Ok(number) if number <= limit => Ok(number),
        _ => bad_position!("{what} of {shown} is past the limit of {limit}: use a smaller one"),
    }
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    shortened(text, 40)
}

pub fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The known word that `word` is probably a slip for.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word).to_lowercase();
    let distances = known.into_iter().map(|to| (strsim::osa_distance(&word, to), to));
    let near = distances.filter(|&(distance, to)| distance <= (to.len() + 1) / 3);
    near.min_by_key(|&(distance, _)| distance).map(|(_, to)| to)
}

/// "did you mean …?", or else the whole list.
pub fn suggestion(word: &str, known: &[&str]) -> String {
    match closest(word, known.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("use one of: {}", known.join(", ")),
    }
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// "1, 3 or 4", where `conjunction` is "or".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}
