//! The list of games.

use super::Renderer;
use super::event::rules;
use crate::games::Listing;
use crate::page::{Block, Styled, say};

impl Renderer {
    pub fn games(&self, games: &[Listing], in_full: bool) -> Vec<String> {
        let entry = |game: &Listing| match &game.example {
            Some((text, example)) if in_full => [
                rules(example),
                vec![Block::Gap, Block::Paragraph(say!("Try `nimr play {text}`.", text))],
            ]
            .concat(),
            example => {
                let example = example.as_ref().map_or(&game.name, |(text, _)| text);
                let title = say!("**{title}**: `{example}`", title = game.title, example);
                vec![Block::Paragraph(title), Block::Paragraph(Styled::marked(&game.rules))]
            }
        };
        self.lines(&Vec::from_iter(games.iter().map(entry)).join(&Block::Gap))
    }
}
