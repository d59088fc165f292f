//! The markup of lessons.
//!
//! This is less than Markdown on purpose: a single `*` is literal, as in `*3`.

use super::block::Block;
use super::styled::Styled;

enum MarkupBlock {
    Paragraph(String),
    /// A bullet or number, and its text.
    Item(String, String),
    Code(Vec<String>),
}

/// Paragraphs, list items and fenced blocks, with gaps between them. `inline` reads a line's marks.
pub fn prose(text: &str, inline: impl Fn(&str) -> Styled) -> Vec<Block> {
    let mut blocks = Vec::new();
    for written in written(text) {
        let is_in_list =
            matches!((blocks.last(), &written), (Some(Block::Item(..)), MarkupBlock::Item(..)));
        blocks.extend((!blocks.is_empty() && !is_in_list).then_some(Block::Gap));
        blocks.push(match written {
            MarkupBlock::Paragraph(text) => Block::Paragraph(inline(&text)),
            MarkupBlock::Item(marker, text) => Block::Item(marker, inline(&text)),
            MarkupBlock::Code(lines) => Block::Code(lines),
        });
    }
    blocks
}

fn written(text: &str) -> Vec<MarkupBlock> {
    let mut blocks = Vec::new();
    let mut is_open = false;
    let mut lines = text.lines();
    while let Some(line) = lines.next().map(str::trim) {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let is_number =
            first.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u8>().is_ok());
        match blocks.last_mut() {
            _ if line.is_empty() => {}
            _ if line.starts_with("```") && line.matches("```").count() == 1 => {
                let inside = lines.by_ref().take_while(|line| line.trim() != "```");
                blocks.push(MarkupBlock::Code(inside.map(str::to_owned).collect()));
            }
            _ if ["-", "•"].contains(&first) && !rest.is_empty() => {
                blocks.push(MarkupBlock::Item("•".to_owned(), rest.to_owned()))
            }
            // A product that only wraps before its sign has not ended above.
            Some(MarkupBlock::Paragraph(text)) if first == "*" && is_open && !has_ended(text) => {
                go_on(text, line);
            }
            _ if first == "*" && !rest.is_empty() => {
                blocks.push(MarkupBlock::Item("•".to_owned(), rest.to_owned()))
            }
            Some(MarkupBlock::Paragraph(text))
                if is_open && !starts_list(text, first, lines.clone()) =>
            {
                go_on(text, line);
            }
            _ if is_number && !rest.is_empty() => {
                blocks.push(MarkupBlock::Item(first.to_owned(), rest.to_owned()))
            }
            Some(MarkupBlock::Item(_, text)) if is_open => go_on(text, line),
            _ => blocks.push(MarkupBlock::Paragraph(line.to_owned())),
        }
        is_open = !line.is_empty();
    }
    blocks
}

/// Whether a line that begins with the word `first` starts a numbered list right under a paragraph.
/// A sentence that only wraps before its last number has not ended above, and has no `2.` below.
fn starts_list<'a>(above: &str, first: &str, below: impl Iterator<Item = &'a str>) -> bool {
    let second = match first {
        "1." => "2. ",
        "1)" => "2) ",
        _ => return false,
    };
    let mut below =
        below.map(str::trim).take_while(|line| !line.is_empty() && !line.starts_with(first));
    has_ended(above) || below.any(|line| line.starts_with(second))
}

fn has_ended(sentence: &str) -> bool {
    sentence.ends_with([':', '.', '!', '?', '：', '。', '！', '？']) || sentence.ends_with("**")
}

/// Chinese and Japanese are written without spaces, also where a line ends.
fn go_on(text: &mut String, line: &str) {
    let is_unspaced = |c: char| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}');
    if !(text.ends_with(is_unspaced) && line.starts_with(is_unspaced)) {
        text.push(' ');
    }
    text.push_str(line);
}
