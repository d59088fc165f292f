//! The edges as a picture.

use super::workbench::workbench;
use super::{Bush, Colour, Cut, Edge};
use crate::game::{Alone, Drawing, Move, Turn, Workbench};
use crate::page::{Figure, FigurePart, Ink, Layout, Piece, Plant, Spot};
use crate::text::{capitalised, series};

impl Drawing for Alone<'_, Bush> {
    fn workbench(&self) -> Workbench {
        workbench(self)
    }

    fn figure(&self, last: Option<&Turn>) -> Figure {
        let before = self.before(last);
        let cut = last.map(|turn| turn.played.action::<Cut>().edge);
        let part = |edge: &Edge| {
            let ink = edge.colour.owner().map_or(Ink::Good, |owner| owner.ink());
            let piece = if self.has(edge) {
                Piece::Token { letter: edge.colour.letter(), ink, has_landed: false }
            } else if before.has(edge) {
                Piece::Vacated
            } else {
                Piece::Empty
            };
            let has_moved = cut.is_some_and(|cut| cut.place.0 == edge.place.0);
            FigurePart { has_moved, ..FigurePart::new(edge.name(), [piece]) }
        };
        let planted = &self.planted.0;
        Figure {
            layout: Layout::Plant(Plant::of(&Vec::from_iter(planted.iter().map(|edge| edge.ends)))),
            parts: planted.iter().map(part).collect(),
            words: self.in_words(),
        }
    }

    fn gesture(&self, legal: &Move) -> Vec<Spot> {
        vec![Spot { part: legal.action::<Cut>().edge.place.0.into(), piece: 1 }]
    }

    fn moves_to_point_at(&self) -> Vec<Move> {
        self.cuts(self.mover()).map(|cut| self.as_move(cut)).collect()
    }
}

impl Bush {
    fn in_words(&self) -> Vec<String> {
        if self.edges.is_empty() {
            return vec!["No edge is left.".to_owned()];
        }
        let of_colour = |colour: Colour| {
            let own =
                series(self.edges.iter().filter(|edge| edge.colour == colour).map(Edge::name));
            (!own.is_empty()).then(|| format!("{} edges: {own}.", capitalised(colour.name())))
        };
        let mut words = vec!["Joint 0 is the ground.".to_owned()];
        words.extend(Colour::ALL.into_iter().filter_map(of_colour));
        words
    }
}
