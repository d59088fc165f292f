//! The text of lessons. `pulldown-cmark` reads it, and `literal` keeps the notation of games from
//! being taken for Markdown.

mod formulas;
mod inline;
mod literal;
mod reader;

pub use formulas::{formula_ranges, with_plain_maths, written_answer};

use super::block::Block;
use super::styled::Styled;
use reader::Reader;

const LIVE_SCHEMES: [&str; 3] = ["http://", "https://", "mailto:"];

/// Something in a text that the checker of a lesson has to know of.
pub struct Finding {
    /// How it is written.
    pub written: String,
    pub kind: FindingKind,
}

pub enum FindingKind {
    /// The address of a picture.
    Picture(String),
    /// It is not shown as its author hopes.
    Fault { cause: String, fix: &'static str },
}

/// The blocks of a text, with gaps between them. Each line of words goes through `recolour`.
pub fn prose(text: &str, recolour: fn(Styled) -> Styled) -> Vec<Block> {
    read(&literal::guarded(text), recolour).0
}

pub fn findings(text: &str) -> Vec<Finding> {
    if text.contains(['$', '[']) {
        read(&literal::guarded(text), |line| line).1
    } else {
        Vec::new()
    }
}

impl Styled {
    /// A line of Markdown, which has no lists or other blocks.
    pub fn marked(text: &str) -> Self {
        let line = literal::GUARD.to_owned() + &text.replace(['\n', '\r'], " ");
        match read(&line, |line| line).0.pop() {
            Some(Block::Paragraph(line)) => line,
            _ => Self::default(),
        }
    }
}

fn read(source: &str, recolour: fn(Styled) -> Styled) -> (Vec<Block>, Vec<Finding>) {
    let masked = literal::masked(source);
    let mut reader = Reader::new(source, &masked, recolour);
    (reader.blocks(), reader.findings)
}

fn is_live(address: &str) -> bool {
    let has = |scheme: &str| {
        address.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
    };
    LIVE_SCHEMES.into_iter().any(has)
}
