//! The formulas of a text in which nothing else is markup.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser};

use super::literal::is_between_prices;
use crate::page::{Block, Inset, MathNode, Span, Spelling, Styled, plain};

/// `written` has its dollar signs.
pub(super) fn formula(written: &str) -> Result<Span, String> {
    let is_display = written.starts_with("$$");
    let marks = if is_display { 2 } else { 1 };
    let tex = written.get(marks..written.len() - marks).unwrap_or_default();
    let formula = MathNode::from_tex(tex, is_display)?;
    let line = Spelling::Unicode.line(&formula);
    if line.is_empty() {
        return Err("it is empty".to_owned());
    }
    Ok(Span::inset(line, Inset::Formula(formula)))
}

/// Where the formulas stand, with their dollar signs.
pub fn formula_ranges(text: &str) -> Vec<Range<usize>> {
    if !text.contains('$') {
        return Vec::new();
    }
    let mask = |byte: u8| match byte {
        b'$' | b'\\' | b'{' | b'}' | b'`' => char::from(byte),
        _ if byte.is_ascii_whitespace() => ' ',
        _ => 'x',
    };
    let mut ranges = Vec::new();
    let mut start = 0;
    for paragraph in text.split_inclusive("\n\n") {
        // After a letter, neither spaces nor backticks start a block.
        let masked: String = std::iter::once('x').chain(paragraph.bytes().map(mask)).collect();
        for (event, range) in Parser::new_ext(&masked, Options::ENABLE_MATH).into_offset_iter() {
            if let Event::InlineMath(_) | Event::DisplayMath(_) = event {
                ranges.push(start + range.start - 1..start + range.end - 1);
            }
        }
        start += paragraph.len();
    }
    ranges.retain(|range| !is_between_prices(&text[..range.start], &text[range.end..]));
    ranges
}

fn with_formulas(text: &str) -> Styled {
    let mut line = Styled::default();
    let mut done = 0;
    for range in formula_ranges(text) {
        if let Ok(formula) = formula(&text[range.clone()]) {
            line.push(plain(&text[done..range.start]));
            line.push(formula);
            done = range.end;
        }
    }
    line.push(plain(&text[done..]));
    line
}

/// For a title, which also stands in menus and spreadsheets.
pub fn with_plain_maths(text: &str) -> String {
    with_formulas(text).to_string()
}

/// Anybody's text, such as a student's proof. It keeps its lines and all its signs, and has no links
/// or pictures: only formulas are read.
pub fn written_answer(text: &str) -> Vec<Block> {
    let mut lines = vec![Styled::default()];
    for span in with_formulas(&text.trim().replace("\r\n", "\n").replace('\r', "\n")).spans() {
        for (index, piece) in span.text.split('\n').enumerate() {
            lines.extend((index > 0).then(Styled::default));
            let line = lines.last_mut().expect("it starts with a line");
            line.push(Span { text: piece.to_owned(), ..span.clone() });
        }
    }
    // HTML would drop a gap, and run two paragraphs together.
    let block =
        |line: Styled| Block::Paragraph(if line.is_empty() { " ".to_owned().into() } else { line });
    lines.into_iter().map(block).collect()
}
