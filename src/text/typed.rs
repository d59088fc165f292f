//! A line that a person has typed. Each view of it is plainer than the one before.

use super::gist::{bracket_pairs, gist, with_numbers, without_filler};
use super::normalise::normalise;
use super::reason::without_reason;
use super::token::{Content, Token, has_any, tokens};

const QUOTES: [char; 10] = ['"', '`', '“', '”', '„', '«', '»', '\'', '‘', '’'];

/// A line, in lower case and without quotes or a full stop.
#[derive(Clone, Debug)]
pub struct Typed {
    text: String,
    /// Whether it is one item of a list, where `1 and 2` are two moves and not one.
    pub is_listed: bool,
    /// Whether it ends in "...".
    pub trails_off: bool,
}

impl Typed {
    pub fn new(line: &str) -> Self {
        let text = with_points(&normalise(line)).replace(QUOTES, "");
        Self {
            text: text.trim_end_matches(['.', '!', '?', ' ']).trim().to_owned(),
            is_listed: false,
            trails_off: text.trim_end_matches([')', ']', '}', ' ']).ends_with(".."),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Every word, number and sign, as written.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        tokens(&self.text, Content::Answer)
    }

    /// Whether it has any of the words in `list`.
    pub fn says(&self, list: &str) -> bool {
        has_any(&self.tokens(), list)
    }

    /// With numbers worked out, and without filler words or a reason.
    pub fn words(&self) -> Vec<Token<'_>> {
        without_filler(&with_numbers(&tokens(without_reason(&self.text), Content::Answer)))
    }

    /// Like [`Self::words`], where a reason may be the point.
    pub fn words_in_full(&self) -> Vec<Token<'_>> {
        without_filler(&with_numbers(&self.tokens()))
    }

    /// What is left of a move or a list: one word for each meaning, and no needless brackets.
    /// `#` marks a number that names a place, and `by` one that is an amount.
    pub fn gist(&self) -> Vec<Token<'_>> {
        gist(&self.text, Content::Answer)
    }

    /// Whether the whole answer stands in brackets.
    pub fn is_bracketed(&self) -> bool {
        let words = self.words();
        bracket_pairs(&words).last().is_some_and(|&(_, close)| close + 1 == words.len())
    }

    /// The items between commas and semicolons that are outside brackets. Brackets round the whole
    /// list are dropped.
    pub fn items(&self) -> Vec<Self> {
        let split = |text: &str| -> Vec<Self> {
            let mut depth = 0_i32;
            let parts = text.split(|c| {
                depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
                depth <= 0 && ",;".contains(c)
            });
            parts
                .map(str::trim)
                .filter(|part| !part.is_empty())
                .map(|part| self.item(part))
                .collect()
        };
        let items = split(&self.text);
        let opened = self.text.strip_prefix(['(', '[', '{']);
        match opened.and_then(|text| text.strip_suffix([')', ']', '}'])) {
            Some(inside) if items.len() == 1 => split(inside),
            _ => items,
        }
    }

    /// The items of a list that has no commas.
    pub fn split(&self, separator: &str) -> Vec<Self> {
        self.text.split(separator).map(|part| self.item(part)).collect()
    }

    /// An item of the same list.
    pub fn item(&self, text: &str) -> Self {
        Self { text: text.to_owned(), is_listed: true, ..*self }
    }
}

/// In `1'000`, `1'75` and `1_000`, the mark does what a point may do.
fn with_points(text: &str) -> String {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let is_point = |at: usize, mark: char| {
        let follows = |count| digits(&text[at + mark.len_utf8()..]) >= count;
        text[..at].ends_with(|c: char| c.is_ascii_digit())
            && ("'’".contains(mark) && follows(1) || mark == '_' && follows(3))
    };
    text.char_indices().map(|(at, c)| if is_point(at, c) { '.' } else { c }).collect()
}
