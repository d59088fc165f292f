//! The room that a game's pictures take, so that the board keeps its place and size as pieces go.

use std::collections::HashSet;

use crate::game::{Position, Turn};
use crate::page::{Figure, FigurePart, Layout, Piece};

/// How far the stacks on a strip can grow before the picture has to.
const SPARE_LEVELS: usize = 2;

/// It lasts while each position that is shown follows from an earlier one, or is one.
#[derive(Default)]
pub struct Room {
    /// Each game has its own.
    pub number: usize,
    positions: HashSet<Position>,
    /// The latest figure, with all the places that any earlier one had.
    outline: Option<Figure>,
}

impl Room {
    /// Takes in a position and the turns that led to it. Returns whether that starts another game.
    pub fn enter(&mut self, position: &Position, turns: &[Turn]) -> bool {
        let passed = || turns.iter().map(|turn| &turn.from).chain([position]);
        let is_new = !passed().any(|position| self.positions.contains(position));
        if is_new {
            self.clear();
        }
        self.positions.extend(passed().cloned());
        is_new
    }

    pub fn clear(&mut self) {
        *self = Self { number: self.number + 1, ..Self::default() };
    }

    /// The figure, with empty places where earlier ones had more.
    pub fn padded(&mut self, mut figure: Figure) -> Figure {
        match &self.outline {
            Some(outline) => pad(&mut figure, outline),
            None => leave_room_to_grow(&mut figure),
        }
        self.outline = Some(figure.clone());
        figure
    }
}

fn pad(figure: &mut Figure, outline: &Figure) {
    match (&mut figure.layout, &outline.layout) {
        (Layout::Panels(panels), Layout::Panels(earlier)) => {
            for (panel, earlier) in panels.iter_mut().zip(earlier) {
                pad(&mut panel.figure, &earlier.figure);
            }
        }
        (Layout::Board { .. }, Layout::Board { .. }) => {
            let gone = outline.parts.iter().skip(figure.parts.len());
            figure.parts.extend(gone.map(|part| FigurePart::new(part.label.clone(), [])));
            let height = figure.height().max(outline.height());
            for column in &mut figure.parts {
                column.pieces.resize(height, Piece::Empty);
            }
        }
        (Layout::Stacks, Layout::Stacks)
        | (Layout::Strip, Layout::Strip)
        | (Layout::Rows, Layout::Rows) => {
            for (part, earlier) in figure.parts.iter_mut().zip(&outline.parts) {
                let length = part.pieces.len().max(earlier.pieces.len());
                part.pieces.resize(length, Piece::Hole);
            }
        }
        _ => {}
    }
}

fn leave_room_to_grow(figure: &mut Figure) {
    if matches!(figure.layout, Layout::Strip) {
        let coins = figure.pieces().filter(|(_, piece)| piece.is_there()).count();
        let height = coins.clamp(figure.height(), figure.height() + SPARE_LEVELS);
        for stack in &mut figure.parts {
            stack.pieces.resize(height, Piece::Hole);
        }
    }
}
