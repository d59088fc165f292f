//! What has been said since a page began, kept as blocks so that any window can show it.

use super::lights::Brush;
use super::renderer::Renderer;
use super::screen::Screen;
use crate::page::{Block, Page};
use crate::runner::{Prompt, is_command};
use crate::text::excerpt;
use crate::view::pointing::Lights;
use crate::view::printable;

/// No window has room for more prompts and replies under a page.
const MOST_ENTRIES: usize = 100;
/// A longer answer would push its page out of the window.
const LONGEST_ECHO: usize = 1_000;
const FEW_MOVES: usize = 5;

#[derive(Default)]
pub struct Transcript {
    page: Vec<Block>,
    below: Vec<Exchange>,
    /// Whether the last entry only answers a stray word at a pause.
    ends_in_aside: bool,
}

enum Exchange {
    Reply(Vec<Block>),
    Typed(Prompt, String),
}

impl Transcript {
    pub fn show(&mut self, Page { blocks, is_fresh }: Page) {
        if is_fresh {
            *self = Self { page: blocks, ..Self::default() };
        } else {
            let blocks = self.without_second_board(blocks);
            self.below.push(Exchange::Reply(blocks));
        }
    }

    /// `why` draws the position again for the sake of its aid, which joins the board on the page.
    fn without_second_board(&mut self, mut reply: Vec<Block>) -> Vec<Block> {
        let drawn = self.page.iter_mut().find_map(|block| match block {
            Block::Scene(scene) => Some(scene),
            _ => None,
        });
        if let (Some(drawn), [.., Block::Gap, Block::Scene(again)]) = (drawn, &mut reply[..])
            && again.aid.is_some()
            && again.figure.words == drawn.figure.words
        {
            drawn.aid = again.aid.take();
            reply.truncate(reply.len() - 2);
        }
        reply
    }

    pub fn echo(&mut self, prompt: Prompt, line: &str) {
        // A stray word takes up no room, so that the verdict above it stays in the window.
        let is_stray =
            matches!(prompt, Prompt::Pause(_)) && !line.trim().is_empty() && !is_command(line);
        let follows_aside = std::mem::replace(&mut self.ends_in_aside, is_stray);
        if is_stray {
            self.below.pop_if(|_| follows_aside);
            return;
        }
        self.below.drain(..self.below.len().saturating_sub(MOST_ENTRIES));
        let shown = if line.len() > LONGEST_ECHO { excerpt(line) } else { line.to_owned() };
        self.below.push(Exchange::Typed(prompt, shown));
    }

    /// The lines that fit in `rows`, as far as any can be spared. With lights, the page's board
    /// and its choices are marked for a [`super::Canvas`].
    pub fn lines(&self, renderer: &Renderer, lights: Option<&Lights>, rows: usize) -> Vec<String> {
        let mut rows_for_moves = 0;
        if self.page.iter().any(|block| matches!(block, Block::Moves(_))) {
            // A list of moves takes the rows that are left, and for its first few the blank ones.
            let mut screen = self.screen(renderer, lights, 0);
            let rest = screen.fitted(rows);
            let blank = rest.iter().filter(|line| line.is_empty()).count();
            let spare = rows.saturating_sub(rest.len());
            rows_for_moves = spare.max(FEW_MOVES.min(spare + blank));
        }
        self.screen(renderer, lights, rows_for_moves).fitted(rows)
    }

    fn screen(
        &self,
        renderer: &Renderer,
        lights: Option<&Lights>,
        rows_for_moves: usize,
    ) -> Screen {
        let mut screen = Screen::default();
        let brush = Brush { rows_for_moves, ..Brush::new(renderer, lights) };
        screen.show(&brush.lines(&self.page), true);
        for entry in &self.below {
            match entry {
                Exchange::Reply(blocks) => {
                    // The same position, drawn again, may push the first out of view.
                    let lights = lights.filter(|_| position(blocks) == position(&self.page));
                    screen.show(&Brush::new(renderer, lights).lines(blocks), false);
                }
                Exchange::Typed(prompt, text) => {
                    let (lead, label) = renderer.prompt(*prompt);
                    let typed = format!("{label}{}", printable(&text.replace('\n', " ")));
                    let mut rows = renderer.wrap(&typed, "", "  ");
                    let first = rows.remove(0);
                    screen.echo(&lead, first);
                    screen.show(&rows, false);
                }
            }
        }
        screen
    }
}

fn position(blocks: &[Block]) -> Option<&[String]> {
    blocks.iter().find_map(|block| match block {
        Block::Scene(scene) => Some(&scene.figure.words[..]),
        _ => None,
    })
}
