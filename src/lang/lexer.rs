//! Text as numbers, words and signs. Each sign has one spelling from here on.

use winnow::combinator::{alt, opt, preceded};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, take_while};
use winnow::{LocatingSlice, Parser};

use super::fault::{Fault, Span};
use super::limits::{MAX_BRACKETS, MAX_CHARACTERS};
use crate::text::folded;

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ";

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
}

impl Lexemes {
    pub fn new(text: &str) -> Result<Self, Box<Fault>> {
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            let cause = format!("this is past the limit of {MAX_CHARACTERS} characters");
            return Err(Fault::new(&(0..text.len()), cause, "write a shorter expression"));
        }
        let (mut input, mut lexemes, mut depth) = (LocatingSlice::new(text), Vec::new(), 0_usize);
        let mut next = preceded(
            take_while(0.., |c: char| c.is_whitespace() || c == '\u{200b}'),
            lexeme.with_span(),
        );
        while let Ok(((kind, text), span)) = next.parse_next(&mut input) {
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
                let inner =
                    Self::new(&exponent)?.0.into_iter().filter(|inner| inner.kind != Kind::End);
                lexemes.extend(inner.map(|inner| Lexeme { span: span.clone(), ..inner }));
                continue;
            }
            lexemes.push(Lexeme { kind, text, span });
        }
        let end = text.trim_end().len();
        lexemes.push(Lexeme { kind: Kind::End, text: String::new(), span: end..end });
        Ok(Self(lexemes))
    }

    /// The same for any spacing, and any spelling of the signs.
    pub fn canonical(&self) -> String {
        crate::text::joined(self.0.iter().map(|lexeme| &lexeme.text), " ")
    }
}

fn lexeme(input: &mut LocatingSlice<&str>) -> Result<(Kind, String), EmptyError> {
    for (sign, spellings) in SPELLINGS {
        for &spelling in spellings {
            if opt(spelling).parse_next(input)?.is_some() {
                return Ok((Kind::Sign, sign.to_owned()));
            }
        }
    }
    let digits = || take_while(1.., '0'..='9');
    let is_letter = |c: char| c.is_alphabetic() && !RAISED.contains(c);
    let word = (
        one_of(is_letter),
        take_while(0.., |c: char| is_letter(c) || c.is_ascii_digit() || c == '_'),
    );
    alt((
        (digits(), opt(('.', digits()))).take().map(|text: &str| (Kind::Digits, text.to_owned())),
        take_while(1.., |c| RAISED.contains(c)).map(|text: &str| (Kind::Exponent, folded(text))),
        word.take().map(|text: &str| (Kind::Word, text.to_owned())),
        any.map(|sign: char| (Kind::Sign, sign.to_string())),
    ))
    .parse_next(input)
}
