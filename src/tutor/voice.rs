//! How the tutor puts its sentences and an author's text into blocks.

use crate::game::{Move, Position, Side};
use crate::page::{self, Block, Ink, Span, Styled, ToStyled, cell, say};

pub fn move_example(position: &Position) -> String {
    format!("a move looks like {}", position.wording().example_move)
}

/// A move in a sentence, in `ink`. An author's name for it, such as `from 4 to 3`, can be any words.
pub fn the_move(legal: &Move, ink: Ink) -> Styled {
    let name: Styled = legal.to_styled().spans().iter().map(|span| span.within(ink)).collect();
    if is_phrase(legal) { say!("the move {name}", name) } else { name }
}

/// The same at the start of a sentence, where a name keeps its own case.
pub fn opening_with(legal: &Move) -> Styled {
    if is_phrase(legal) { say!("The move {legal}", legal) } else { legal.to_styled() }
}

fn is_phrase(legal: &Move) -> bool {
    let name = legal.to_string();
    name.contains(' ') && name.contains(char::is_lowercase)
}

/// A position in a sentence.
pub fn the_position(position: &Position) -> Styled {
    let mover = position.mover();
    match position.view().in_words() {
        Some(words) if mover.is_colour() => say!("{words} with {mover} to move", words, mover),
        Some(words) => words.into(),
        None => say!("`{position}`", position),
    }
}

/// A list whose items keep their inks, so that it is plain where each move's name ends.
pub fn separated(items: impl IntoIterator<Item = impl ToStyled>, separator: &str) -> Styled {
    let items = items.into_iter().map(|item| item.to_styled());
    let list = items.reduce(|list, item| say!("{list}{separator}{item}", list, separator, item));
    list.unwrap_or_default()
}

/// A lesson's Markdown.
pub fn prose(text: &str) -> Vec<Block> {
    page::prose(text, with_sides)
}

/// One line of it.
pub fn inline(text: &str) -> Styled {
    with_sides(Styled::marked(text))
}

/// An author marks a side by writing its name in capitals.
fn with_sides(line: Styled) -> Styled {
    let is_separator = |c: char| !c.is_alphabetic();
    let mut spans = Vec::new();
    for span @ Span { text, ink, inset } in line.spans() {
        if inset.is_some() {
            spans.push(span.clone());
            continue;
        }
        for piece in text.split_inclusive(is_separator) {
            let (word, rest) = piece.split_at(piece.trim_end_matches(is_separator).len());
            let side = [Side::Red, Side::Blue].into_iter().find(|side| side.to_string() == word);
            let own_ink = side.filter(|_| *ink != Ink::Code).map_or(*ink, Side::ink);
            spans.extend([cell(word, own_ink), cell(rest, *ink)]);
        }
    }
    spans.into_iter().collect()
}

/// The blocks, with `label` at the very start of their first line.
pub fn labelled(label: Span, mut blocks: Vec<Block>) -> Vec<Block> {
    match blocks.first_mut() {
        Some(Block::Paragraph(text)) => blocks[0] = Block::Labelled(label, std::mem::take(text)),
        _ => blocks.insert(0, Block::Labelled(label, Styled::default())),
    }
    blocks
}

/// Nothing, if the text is empty.
pub fn paragraph(text: Styled) -> Vec<Block> {
    Vec::from_iter((!text.is_empty()).then_some(Block::Paragraph(text)))
}

/// The parts that are not empty, with gaps between them.
pub fn apart(parts: impl IntoIterator<Item = Vec<Block>>) -> Vec<Block> {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(&Block::Gap)
}
