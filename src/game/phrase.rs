//! A position's text, sorted into the game's name, its `key=value` options and the other words.

use super::error::{PositionError, bad_position};
use super::side::Side;
use super::terms::{BY_VALUE, Splitter};
use crate::text::{closest, excerpt, joined, normalise, one_line, suggestion};

/// No game has nearly so many.
const MOST_OPTIONS: usize = 9;
/// Spaces that mean nothing, and the same without them.
const ROUND_EQUALS: [(&str, &str); 2] = [(" =", "="), ("= ", "=")];
const ROUND_SEPARATORS: [(&str, &str); 3] = [(" /", "/"), ("/ ", "/"), (" ,", ", ")];

/// One game of a sum, or the whole of any other position.
pub struct Phrase {
    pub game: String,
    /// The words that give its parts.
    pub items: Vec<String>,
    /// `Some` if the text says `misere` or `normal`.
    pub misere: Option<bool>,
    /// Whether a minus stands before it.
    pub is_negated: bool,
    options: Vec<(String, String)>,
}

impl Phrase {
    /// The phrases between the `+` and `-` signs. There is at least one. `aliases` give other names of
    /// the `games`, and what they stand for. A phrase that starts with one of `exact` is read as
    /// it stands.
    pub fn all_in(
        text: &str,
        games: &[&str],
        aliases: &[(&str, &str)],
        exact: &[&str],
    ) -> Result<Vec<Self>, PositionError> {
        let mut names = Vec::from_iter(aliases.iter().map(|&(alias, _)| alias));
        names.extend(games);
        let splitter = Splitter { names, has_values: !exact.contains(&BY_VALUE) };
        let mut phrases = Vec::new();
        for term in splitter.terms(text)? {
            let first = phrases.len();
            match term.value {
                Some(value) => phrases.push(Self::by_value(value)?),
                None => phrases.extend(Self::by_names(term.text, games, aliases, exact)?),
            }
            phrases[first].is_negated = term.is_negated;
        }
        Ok(phrases)
    }

    /// A value keeps its brackets and commas, as one item.
    fn by_value(text: &str) -> Result<Self, PositionError> {
        let tight = tightened(one_line(text), &ROUND_EQUALS);
        let is_option =
            |word: &&str| word.contains('=') || ["misere", "normal"].contains(&&*normalise(word));
        let (options, value): (Vec<&str>, Vec<&str>) = tight.split(' ').partition(is_option);
        let mut phrase =
            Self::read(&normalise(&format!("{BY_VALUE} {}", options.join(" "))), &[BY_VALUE])?;
        phrase.items.extend(Some(value.join(" ")).filter(|value| !value.is_empty()));
        Ok(phrase)
    }

    /// There are several where a `+` shows only once the text is normalised.
    fn by_names(
        text: &str,
        games: &[&str],
        aliases: &[(&str, &str)],
        exact: &[&str],
    ) -> Result<Vec<Self>, PositionError> {
        refuse_spelt_row(text)?;
        let plain = without_brackets(without_full_stop(&normalise(text)));
        let tight = tightened(tightened(plain, &ROUND_EQUALS), &ROUND_SEPARATORS);
        let read = |text: &str| match text.split_whitespace().next() {
            Some(first) if exact.contains(&first) => Self::read(text, games),
            _ => Self::read(&with_usual_name(text, aliases), games),
        };
        tight.split('+').map(read).collect()
    }

    /// Refuses `nim 1,500` if `nim 1500` `is_position` too. In a lesson file it is two heaps.
    pub fn refuse_thousands(
        text: &str,
        is_position: impl Fn(&str) -> bool,
    ) -> Result<(), PositionError> {
        let mut words = without_full_stop(text).split_whitespace();
        let Some(word) = words.find(|word| may_be_thousands(word)) else { return Ok(()) };
        let one = word.replace(',', "");
        if is_position(&text.replacen(word, &one, 1)) {
            let several = word.replace(',', " ");
            bad_position!("`{word}` is ambiguous"; "write `{one}` for one number, or `{several}` for several");
        }
        Ok(())
    }

    fn read(text: &str, games: &[&str]) -> Result<Self, PositionError> {
        let mut words: Vec<&str> = text.split_whitespace().collect();
        let mut phrase = Self {
            game: take_game(&mut words, games)?,
            items: Vec::new(),
            misere: None,
            is_negated: false,
            options: Vec::new(),
        };
        for (index, word) in words.iter().enumerate() {
            let bare = word.trim_matches(',');
            let number_follows = || {
                let next = words.get(index + 1);
                next.is_some_and(|next| next.starts_with(|c: char| c.is_ascii_digit()))
            };
            match bare.split_once('=') {
                Some(("take", _)) if word.ends_with(',') && number_follows() => bad_position!(
                    "a space inside `take=` is ambiguous, because the next number could be a \
                     heap"; "write it without spaces, as in `take=1,3,4`"
                ),
                Some(("take", takes))
                    if number_follows() && !phrase.items.is_empty() && !takes.contains(',') =>
                {
                    bad_position!(
                        "the numbers after `{}` are ambiguous, because they could be takes or \
                         heaps",
                        excerpt(bare); "join the takes with commas, and put the heaps before them, as in \
                         `21 take=1,3,4`"
                    )
                }
                Some((key, _)) if phrase.options.iter().any(|(given, _)| given == key) => {
                    bad_position!("`{}=` is given twice", excerpt(key); "keep one")
                }
                Some((key, value)) => phrase.options.push((key.to_owned(), value.to_owned())),
                None if bare == "misere" || bare == "normal" => {
                    phrase.misere = Some(agreed(phrase.misere, bare == "misere")?);
                }
                None => {
                    let items = bare.split(',').filter(|item| !item.is_empty());
                    phrase.items.extend(items.map(str::to_owned));
                }
            }
            if phrase.options.len() > MOST_OPTIONS {
                bad_position!("too many options"; "no game has more than two");
            }
        }
        Ok(phrase)
    }

    pub fn option(&self, key: &str) -> Option<&str> {
        let found = self.options.iter().find(|(given, _)| given == key);
        found.map(|(_, value)| value.as_str())
    }

    pub fn take_option(&mut self, key: &str) -> Option<String> {
        let index = self.options.iter().position(|(given, _)| given == key)?;
        Some(self.options.remove(index).1)
    }

    /// Refuses any option that is not `known`.
    pub fn allow_only(&self, known: &[&str]) -> Result<(), PositionError> {
        let Some((key, _)) = self.options.iter().find(|(key, _)| !known.contains(&key.as_str()))
        else {
            return Ok(());
        };
        let fix = match (closest(key, known.iter().copied()), known) {
            (Some(meant), _) => format!("did you mean `{meant}=`?"),
            (None, []) => "leave it out".to_owned(),
            (None, _) => format!("it has `{}=`", known.join("=` and `")),
        };
        bad_position!("`{}` has no option `{}=`", self.game, excerpt(key); "{fix}")
    }

    /// The side that `turn=` names: `default` or its opponent.
    pub fn turn(&self, default: Side) -> Result<Side, PositionError> {
        let word = self.option("turn").unwrap_or(default.keyword());
        let sides = [default, default.other()];
        let [first, second] = sides.map(Side::keyword);
        match sides.into_iter().find(|side| side.keyword() == word) {
            Some(side) => Ok(side),
            None => bad_position!("`turn=` is {first} or {second}, not `{}`", excerpt(word)),
        }
    }
}

fn tightened(mut text: String, spellings: &[(&str, &str)]) -> String {
    for (loose, tight) in spellings {
        if text.contains(loose) {
            text = text.replace(loose, tight);
        }
    }
    text
}

/// The point of `code=4.` is part of the code.
fn without_full_stop(text: &str) -> &str {
    let is_code = || {
        let code = text.rsplit_once("code=").map(|(_, code)| code);
        code.is_some_and(|code| !code.contains(' ') && code.matches('.').count() == 1)
    };
    text.strip_suffix(['.', '?']).filter(|rest| !is_code() && !rest.ends_with('.')).unwrap_or(text)
}

/// `1,500` may be one number, but `100,200,300` is a list.
fn may_be_thousands(word: &str) -> bool {
    let lengths: Vec<usize> = word.split(',').map(str::len).collect();
    word.bytes().all(|c| c.is_ascii_digit() || c == b',')
        && !word.starts_with('0')
        && matches!(lengths[..], [1..=3, 3] | [1..=2, 3, ..])
        && lengths[1..].iter().all(|&length| length == 3)
}

/// `(H, H, T)` may be one row of three cells, or three rows of one.
fn refuse_spelt_row(text: &str) -> Result<(), PositionError> {
    for (inside, _) in text.split(['(', '[']).skip(1).filter_map(|rest| rest.split_once([')', ']']))
    {
        let cells = Vec::from_iter(inside.split([',', ' ']).filter(|cell| !cell.is_empty()));
        let is_symbol = |cell: &&str| matches!(cell.as_bytes(), [b'A'..=b'Z' | b'_']);
        if cells.len() > 1 && cells.iter().all(is_symbol) {
            let [one, several] = ["", " "].map(|between| excerpt(&cells.join(between)));
            bad_position!("`({})` is ambiguous", excerpt(inside); "write `{one}` for one part, or `{several}` for several");
        }
    }
    Ok(())
}

/// `game(3,4,5)` is `game 3,4,5`, and `take={1, 3, 4}` is `take=1,3,4`.
fn without_brackets(text: &str) -> String {
    let mut plain = String::new();
    for (index, piece) in text.split(['(', '[', '{']).enumerate() {
        match piece.split_once([')', ']', '}']) {
            Some((set, rest)) if index > 0 && plain.trim_end().ends_with('=') => {
                let items = set.split([',', ' ']).filter(|item| !item.is_empty());
                plain += &format!("{} {}", joined(items, ","), rest.trim_start_matches(','));
            }
            _ => plain.extend([" ", piece]),
        }
    }
    one_line(&plain.replace([')', ']', '}', '"', '“', '”', '`'], " "))
}

/// Without "the game of", and without the "'s" of its inventor.
fn with_usual_name(text: &str, aliases: &[(&str, &str)]) -> String {
    let words = text.split_whitespace().filter(|word| !["the", "game", "of"].contains(word));
    let mut text = " ".to_owned();
    let mut names = Vec::new();
    for word in words {
        let name = word.strip_suffix("'s").or(word.strip_suffix("’s")).unwrap_or(word);
        let name = name.trim_end_matches(':');
        text.extend([name, " "]);
        names.push(name);
    }
    for (alias, name) in aliases {
        if names.iter().any(|word| alias.starts_with(word)) {
            text = text.replace(&format!(" {alias} "), &format!(" {name} "));
        }
    }
    text
}

/// One position has one way of ending.
pub fn agreed(so_far: Option<bool>, misere: bool) -> Result<bool, PositionError> {
    if so_far == Some(!misere) {
        bad_position!("a game cannot be both `misere` and `normal`"; "keep one");
    }
    Ok(misere)
}

fn take_game(words: &mut Vec<&str>, games: &[&str]) -> Result<String, PositionError> {
    let named = |word: &str| games.iter().find(|&&game| game == word.trim_end_matches(','));
    let found = (0..).zip(words.iter()).find_map(|(index, word)| Some((index, named(word)?)));
    match (found, words.first()) {
        (Some((index, game)), _) => {
            words.remove(index);
            Ok(game.to_string())
        }
        (None, None) => bad_position!("a position is missing"; "write one on each side of `+`"),
        (None, Some(word)) => {
            let fix = suggestion(word, games);
            bad_position!("a position starts with its game, not `{}`", excerpt(word); "{fix}")
        }
    }
}
