//! How a move is written: words, with expressions in braces.

use std::fmt::Write;

use super::shape::Shape;
use super::source::SourceText;
use crate::game::PositionError;
use crate::lang::parser::{self, arithmetic};
use crate::lang::{Fault, Form, Frame, Number, Scope, Span};
use crate::text::{COMMANDS, Square, Token, Typed, one_line};

const MAX_CHARACTERS: usize = 200;
const USUAL_NAME: &str = "write the name as in `take {k}`";

pub struct MoveName {
    pub text: SourceText,
    /// The words before each hole, and after the last.
    words: Vec<String>,
    holes: Vec<NameHole>,
}

struct NameHole {
    number: Number,
    /// The letter, where it holds nothing else.
    letter: Option<String>,
    may_be_symbol: bool,
    reads_board: bool,
}

impl MoveName {
    pub fn compile(text: &SourceText, scope: &mut Scope) -> Result<Self, PositionError> {
        let refuse = |at: usize, cause: &str, fix: &str| {
            Err(text.blame(Fault::new(&(at..at + 1), cause, fix)))
        };
        if text.text.chars().count() > MAX_CHARACTERS {
            return Err(text.error(
                format!("this name is past the limit of {MAX_CHARACTERS} characters"),
                "use a shorter one",
            ));
        }
        let mut words = Vec::new();
        let mut holes = Vec::new();
        let mut start = 0;
        let mut depth = 0;
        for (at, sign) in text.text.match_indices(['{', '}', ',', ';', '`']) {
            match (sign, depth) {
                ("{", 0) => words.push(text.text[start..at].to_owned()),
                ("}", 1) => holes.push(hole(text, start..at, scope)?),
                ("}", 0) => return refuse(at, "this brace closes nothing", USUAL_NAME),
                ("," | ";", 0) => {
                    let cause = "a name cannot have this sign, which separates the moves of a list";
                    return refuse(at, cause, "use a word, such as `and`");
                }
                ("`", _) => return refuse(at, "a name is plain text", "remove the backticks"),
                _ => {}
            }
            let outer = depth;
            depth += i32::from(sign == "{") - i32::from(sign == "}");
            if outer == 0 || depth == 0 {
                start = at + 1;
            }
        }
        if depth > 0 {
            return refuse(start - 1, "this brace is never closed", USUAL_NAME);
        }
        words.push(text.text[start..].to_owned());
        let name = Self { text: text.clone(), words, holes };
        let typed = Typed::new(&text.text);
        match typed.words()[..] {
            [Token::Word(word)] if COMMANDS.contains(&word) || word == "none" => Err(text.error(
                format!("`{word}` has a meaning of its own at the prompt"),
                "give the move another name",
            )),
            _ if typed.tokens().is_empty() => {
                Err(text.error("this move has no name", "write one, as in `take {k}`"))
            }
            _ => Ok(name),
        }
    }

    pub fn write(
        &self,
        out: &mut String,
        shape: &Shape,
        frame: &mut Frame,
    ) -> Result<(), PositionError> {
        out.clone_from(&self.words[0]);
        for (hole, words) in self.holes.iter().zip(&self.words[1..]) {
            let number = hole.number.whole(frame).map_err(|fault| self.text.blame(fault))?;
            if let Some(square) = Square::from_number(number).filter(|_| shape.is_grid()) {
                _ = write!(out, "{square}");
            } else if let Some(symbol) = shape.symbol(number).filter(|_| hole.may_be_symbol) {
                out.push(symbol);
            } else {
                _ = write!(out, "{number}");
            }
            out.push_str(words);
        }
        Ok(())
    }

    /// With a letter in each hole: `take k`.
    pub fn pattern(&self) -> String {
        self.filled(|hole| hole.letter.as_deref().unwrap_or("N"))
    }

    /// With `<place>` in each hole that the `rule` marks with `@`, and `other` in the rest.
    pub fn form(&self, rule: &SourceText, other: &str) -> String {
        let rule = Typed::new(&rule.text);
        let tokens = rule.tokens();
        let is_place = |letter: &str| {
            tokens.windows(2).any(|pair| pair == [Token::Sign('@'), Token::Word(letter)])
        };
        self.filled(
            |hole| if hole.letter.as_deref().is_some_and(is_place) { "<place>" } else { other },
        )
    }

    /// With `filling` in each hole.
    pub fn blanked(&self, filling: &str) -> String {
        self.filled(|_| filling)
    }

    fn filled<'a>(&'a self, filling: impl Fn(&'a NameHole) -> &'a str) -> String {
        let mut name = self.words[0].clone();
        for (hole, words) in self.holes.iter().zip(&self.words[1..]) {
            name += filling(hole);
            name += words;
        }
        one_line(&name)
    }

    /// Whether each hole holds one of these letters.
    pub fn shows_only(&self, letters: &[String]) -> bool {
        self.holes
            .iter()
            .all(|hole| hole.letter.as_ref().is_some_and(|letter| letters.contains(letter)))
    }

    /// Whether a hole uses the size of a grid, or what stands on it.
    pub fn reads_board(&self) -> bool {
        self.holes.iter().any(|hole| hole.reads_board)
    }

    /// The most bytes that it can have when it is written.
    pub fn longest(&self) -> usize {
        self.words.iter().map(String::len).sum::<usize>() + 20 * self.holes.len()
    }

    /// Whether the name can always be written, and tells the values of all these letters.
    pub fn shows(&self, letters: &[String]) -> bool {
        let shown =
            |letter: &String| self.holes.iter().any(|hole| hole.letter.as_ref() == Some(letter));
        let mut between_holes = self.words[..self.holes.len()].iter().skip(1);
        let are_apart = between_holes.all(|words| words.contains(|c: char| !c.is_ascii_digit()));
        are_apart
            && self.holes.iter().all(|hole| hole.letter.is_some())
            && letters.iter().all(shown)
    }
}

/// The expression is read in place, so that its faults point into the whole name.
fn hole(text: &SourceText, inside: Span, scope: &mut Scope) -> Result<NameHole, PositionError> {
    let padded = format!("{}{}", " ".repeat(inside.start), &text.text[inside]);
    let expression = parser::parse(&padded, arithmetic).map_err(|fault| text.blame(fault))?;
    Ok(NameHole {
        number: scope.number(&expression).map_err(|fault| text.blame(fault))?,
        may_be_symbol: matches!(expression.form, Form::Name(_) | Form::Cell(..) | Form::Choice(_)),
        reads_board: expression.reads_board(),
        letter: if let Form::Name(letter) = expression.form {
            Some(letter.to_lowercase())
        } else {
            None
        },
    })
}
