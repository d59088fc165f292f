//! An expression's tokens, with their places. Each sign has one spelling from here on.

use super::fault::{Fault, Span};
use super::limits::{MAX_BRACKETS, MAX_CHARACTERS};
use crate::text::{Content, RAISED, Token, folded, joined, located_tokens};

/// How each sign may be written. A longer one comes before its start.
const SPELLINGS: [(&str, &[&str]); 19] = [
    ("...", &["...", "…"]),
    ("..", &["..=", ".."]),
    ("->", &["->", "–>", "→", "=>", "⇒"]),
    ("<=", &["<=", "≤"]),
    (">=", &[">=", "≥"]),
    ("!=", &["!=", "≠", "<>", "=/="]),
    ("=", &["==", "="]),
    ("^", &["**"]),
    ("*", &["×", "·", "⋅"]),
    ("-", &["−", "–"]),
    ("/", &["÷"]),
    ("mod", &["%"]),
    ("xor", &["⊕"]),
    ("and", &["&&", "∧"]),
    ("or", &["||", "∨"]),
    ("not", &["¬"]),
    ("in", &["∈"]),
    ("divides", &["|", "∣"]),
    ("'", &["’"]),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lexeme {
    pub kind: Kind,
    /// A word keeps its case, because a capital letter may be a symbol.
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Digits,
    /// Raised digits, as in `n²`.
    Exponent,
    Word,
    Sign,
    End,
}

/// The lexemes of one text. The last is its end.
pub struct Lexemes(pub Vec<Lexeme>);

impl Lexeme {
    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    /// Whether it is one of the words or signs in `list`, which has spaces between them.
    pub fn is_in(&self, list: &str) -> bool {
        let mut words = list.as_bytes().split(|&byte| byte == b' ');
        words.any(|word| word.eq_ignore_ascii_case(self.text.as_bytes()))
    }
}

impl Lexemes {
    pub fn new(text: &str) -> Result<Self, Box<Fault>> {
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            let cause = format!("this is past the limit of {MAX_CHARACTERS} characters");
            return Err(Fault::new(&(0..text.len()), cause, "write a shorter expression"));
        }
        let mut lexemes = Vec::<Lexeme>::new();
        let mut depth = 0_usize;
        for (token, span) in located_tokens(text, Content::Expression) {
            // The signs of `<=` are one lexeme.
            if lexemes.last().is_some_and(|last| span.start < last.span.end) {
                continue;
            }
            let Lexeme { kind, text, span } = lexeme(token, span, text);
            match text.as_str() {
                "(" | "[" | "{" if depth == MAX_BRACKETS => {
                    let cause = format!("brackets are nested past the limit of {MAX_BRACKETS}");
                    return Err(Fault::new(&span, cause, "write a simpler expression"));
                }
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            if kind == Kind::Exponent && text.parse::<u64>().is_err() {
                // `2ᵏ⁺¹` is `2^(k+1)`.
                let exponent =
                    if text.len() == 1 { format!("^{text}") } else { format!("^({text})") };
                lexemes.extend(Self::standing_for(&exponent, &span)?);
                continue;
            }
            lexemes.push(Lexeme { kind, text, span });
        }
        let end = text.trim_end().len();
        lexemes.push(Lexeme { kind: Kind::End, text: String::new(), span: end..end });
        Ok(Self(lexemes))
    }

    /// The lexemes of `text`, without their end, in place of what stands at `span`.
    pub(super) fn standing_for(text: &str, span: &Span) -> Result<Vec<Lexeme>, Box<Fault>> {
        let mut lexemes =
            Self::new(text).map_err(|fault| Fault::new(span, fault.cause, fault.fix))?.0;
        lexemes.pop();
        lexemes.iter_mut().for_each(|lexeme| lexeme.span = span.clone());
        Ok(lexemes)
    }

    /// The same for any spacing, and any spelling of the signs.
    pub fn canonical(&self) -> String {
        joined(self.0.iter().map(|lexeme| &lexeme.text), " ")
    }
}

/// The lexeme that starts with this token of `source`.
fn lexeme(token: Token, span: Span, source: &str) -> Lexeme {
    let rest = &source[span.start..];
    let made = |kind, text: &str, length| Lexeme {
        kind,
        text: text.to_owned(),
        span: span.start..span.start + length,
    };
    let kind = match token {
        Token::Sign(sign) if RAISED.contains(sign) => {
            let length = rest.find(|c| !RAISED.contains(c)).unwrap_or(rest.len());
            return made(Kind::Exponent, &folded(&rest[..length]), length);
        }
        Token::Sign(_) if let Some((sign, spelling)) = spelt_sign(rest) => {
            return made(Kind::Sign, sign, spelling.len());
        }
        Token::Sign(_) => Kind::Sign,
        Token::Word(_) => Kind::Word,
        Token::Number(_) | Token::Numeral(_) => Kind::Digits,
    };
    made(kind, &rest[..span.len()], span.len())
}

/// The sign that a text starts with, and its spelling there.
fn spelt_sign(text: &str) -> Option<(&'static str, &'static str)> {
    SPELLINGS.iter().find_map(|&(sign, spellings)| {
        Some((sign, *spellings.iter().find(|&spelling| text.starts_with(spelling))?))
    })
}
