//! Small pieces of English.

use std::fmt::{Display, Write};

/// The most numbers or moves that a sentence lists.
const LONGEST_LIST: usize = 50;

/// "1 move", "3 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "one 4", "five 1s".
pub fn occurrences(count: usize, number: u64) -> String {
    const NAMES: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let name = NAMES.get(count).map_or_else(|| count.to_string(), |&name| name.to_owned());
    format!("{name} {number}{}", if count == 1 { "" } else { "s" })
}

pub fn parity(count: usize) -> &'static str {
    if count.is_multiple_of(2) { "even" } else { "odd" }
}

/// "1, 2 and 3", cut short if it is very long.
pub fn series<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> =
        items.into_iter().take(LONGEST_LIST + 1).map(|item| item.to_string()).collect();
    if items.len() > LONGEST_LIST {
        return format!("{} and more", items[..LONGEST_LIST].join(", "));
    }
    listed(items, "and")
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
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

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            text += separator;
        }
        _ = write!(text, "{item}");
    }
    text
}

/// "1, 3 or 4", where `conjunction` is "or".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// For a move that names a part by a letter past the `last` one.
pub fn no_such(noun: &str, wanted: usize, last: usize) -> String {
    format!(
        "There is no {noun} {}: the last {noun} is {}.",
        super::letter(wanted),
        super::letter(last)
    )
}
