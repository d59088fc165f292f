//! A position with its diagram and its caption.

use super::games::{board_with_gaps, ending_rule, family};
use super::grid::side_by_side;
use super::phrases::capitalised;
use super::{Ink, Theme, diagram};
use crate::games::Position;
use crate::games::notation::joined;
use crate::runner::{Player, Scene};
use crate::tutor::Diagram;

impl Theme {
    pub(super) fn scene(&self, scene: &Scene) -> Vec<String> {
        let mut lines =
            if self.words { self.spoken(scene) } else { self.indent(self.drawn(scene)) };
        let separator = if self.words { "; " } else { " · " };
        lines.extend(self.plain(&caption(&scene.position, scene.mover, separator), Ink::Dim));
        lines
    }

    fn spoken(&self, Scene { position, diagram, .. }: &Scene) -> Vec<String> {
        let sentences = family(position)
            .in_words()
            .into_iter()
            .chain(diagram.iter().flat_map(diagram::in_words));
        sentences.flat_map(|sentence| self.plain(&sentence, Ink::Plain)).collect()
    }

    fn drawn(&self, Scene { position, last, diagram, .. }: &Scene) -> Vec<String> {
        if let (Position::Nimr(board), Some(Diagram::Gaps(_))) = (position, diagram) {
            return board_with_gaps(board, last.as_ref(), self);
        }
        let aids: Vec<Vec<String>> =
            diagram.iter().flat_map(diagram::grids).map(|it| it.lines(self)).collect();
        side_by_side(family(position).picture(last.as_ref(), self), aids.concat(), self)
    }
}

/// Whose turn it is, and which rule decides the game.
pub fn caption(position: &Position, mover: Player, separator: &str) -> String {
    let parts =
        [Some(turn(mover)), family(position).reminder(), Some(ending_rule(position).to_owned())];
    joined(parts.into_iter().flatten(), separator)
}

pub fn turn(mover: Player) -> String {
    match mover {
        Player::You => "Your move".to_owned(),
        Player::Opponent => "Opponent to move".to_owned(),
        Player::Side(side) => {
            capitalised(&format!("{} to move", side.to_string().trim_start_matches("the ")))
        }
    }
}
