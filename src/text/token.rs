//! The one tokeniser: words, numbers and signs, with or without spaces between them.

use std::fmt;
use std::ops::Range;

/// What may stand in an exponent. Each of these is a sign, and no part of a word.
pub const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    /// A number too large to hold counts as the largest one, which no rule allows.
    Number(u64),
    /// Digits that only a value can make sense of, such as `1.75` or `1,000`.
    Numeral(&'a str),
    Sign(char),
}

/// What a text holds, which says where its words and numbers end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// `b4` is a word and a number, and `1,75` two numbers.
    Answer,
    /// A comma between digits is a decimal comma, or groups thousands.
    OneNumber,
    /// `b4` and `winning_moves` are names.
    Expression,
}

impl Token<'_> {
    /// Whether it is one of the words or signs in `list`, which has spaces between them.
    pub fn is_in(self, list: &str) -> bool {
        match self {
            Self::Word(word) => place_in(list, word).is_some(),
            Self::Sign(sign) => place_in(list, sign.encode_utf8(&mut [0; 4])).is_some(),
            Self::Number(_) | Self::Numeral(_) => false,
        }
    }

    pub fn is_in_any(self, lists: &[&str]) -> bool {
        lists.iter().any(|list| self.is_in(list))
    }

    pub fn number(self) -> Option<u64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Numeral(_))
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(text) | Self::Numeral(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Sign(sign) => sign.fmt(f),
        }
    }
}

/// Where a word stands in `list`, which has spaces between its words.
pub fn place_in(list: &str, word: &str) -> Option<usize> {
    // Most words are not in it, and one search of the whole list tells that soonest.
    if !list.contains(word) {
        return None;
    }
    list.as_bytes().split(|&byte| byte == b' ').position(|known| known == word.as_bytes())
}

/// Whether any of the tokens is in `list`.
pub fn has_any(tokens: &[Token], list: &str) -> bool {
    tokens.iter().any(|token| token.is_in(list))
}

/// The tokens that are not in `list`.
pub fn without<'a>(tokens: &[Token<'a>], list: &str) -> Vec<Token<'a>> {
    tokens.iter().copied().filter(|token| !token.is_in(list)).collect()
}

/// The numbers, if there is nothing but `padding` beside them.
pub fn only_numbers(tokens: &[Token], padding: &str) -> Option<Vec<u64>> {
    without(tokens, padding).into_iter().map(Token::number).collect()
}

pub fn tokens(text: &str, content: Content) -> Vec<Token<'_>> {
    located_tokens(text, content).map(|(token, _)| token).collect()
}

/// Each token, and the bytes of the text that it comes from.
pub fn located_tokens(
    text: &str,
    content: Content,
) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(|c: char| !c.is_whitespace() && c != '\u{200b}')?;
        let (before, rest) = text.split_at(start);
        let first = rest.chars().next()?;
        let (token, length) = if is_letter(first) {
            word(rest, content)
        } else if first.is_ascii_digit() || content == Content::OneNumber && is_point(before, rest)
        {
            number(rest, content)
        } else {
            (Token::Sign(first), first.len_utf8())
        };
        end = start + length;
        Some((token, start..end))
    })
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c.is_alphabetic() && !RAISED.contains(c)
}

fn word(text: &str, content: Content) -> (Token<'_>, usize) {
    let goes_on = |c: char| {
        is_letter(c) || content == Content::Expression && (c.is_ascii_digit() || c == '_')
    };
    let length = text.find(|c| !goes_on(c)).unwrap_or(text.len());
    (Token::Word(&text[..length]), length)
}

/// As in `.75`, and in `,75` where no word comes before it.
fn is_point(before: &str, text: &str) -> bool {
    match text.as_bytes() {
        [b'.', b'0'..=b'9', ..] => true,
        [b',', b'0'..=b'9', ..] => {
            matches!(before.trim_end().chars().next_back(), None | Some('-' | '='))
        }
        _ => false,
    }
}

fn number(text: &str, content: Content) -> (Token<'_>, usize) {
    let digits = |from: usize| text.bytes().skip(from).take_while(u8::is_ascii_digit).count();
    let is_answer = content != Content::Expression;
    if is_answer && text.starts_with("0b") && digits(2) > 0 {
        let end = 2 + digits(2);
        let binary = u64::from_str_radix(&text[2..end], 2);
        return (binary.map_or(Token::Numeral(&text[..end]), Token::Number), end);
    }
    let whole = digits(0);
    let mut end = whole;
    loop {
        match (&text.as_bytes()[end..], digits(end + 1)) {
            ([b'.', ..], more @ 1..) if is_answer || end == whole => end += 1 + more,
            ([b',', b'0', ..], more @ 3) if is_answer => end += 1 + more,
            ([b',', ..], more @ 1..) if content == Content::OneNumber => end += 1 + more,
            _ => break,
        }
    }
    let token = match text[..end].parse() {
        Ok(number) => Token::Number(number),
        Err(_) if content == Content::Answer && end == whole => Token::Number(u64::MAX),
        Err(_) => Token::Numeral(&text[..end]),
    };
    (token, end)
}
