//! How Hackenbush is spoken of.

use std::sync::Arc;

use super::{Bush, Edge, GROUND, plants, practice};
use crate::game::{Alone, Move, Position, Teach, Turn, Wording};
use crate::theory::Dice;

impl Teach for Alone<'_, Bush> {
    fn wording(&self) -> Wording {
        let how_to_play = [
            "BLUE cuts a blue edge (B), and RED a red one (R). Either may cut a green one (G).",
            "Whatever is then no longer joined to the ground falls.",
            "`1-2` cuts the edge between joints 1 and 2. The ground is 0.",
        ];
        let example = "7-8 (the ends of an edge)";
        Wording::new("Hackenbush", "edge", example, &how_to_play)
    }

    fn summary(&self) -> Option<String> {
        Some(self.written_edges())
    }

    /// A plant goes by an edge that it stands on.
    fn summands(&self) -> Option<Vec<(String, Position)>> {
        let labelled = |plant: &Vec<Edge>| {
            let foot = plant.iter().find(|edge| edge.ends[0] == GROUND)?;
            Some((foot.name(), self.with_edges(plant)))
        };
        plants(&self.edges).iter().map(labelled).collect()
    }

    fn afresh(&self) -> Option<Position> {
        Some(self.with_edges(&self.edges))
    }

    /// A cut that fells little keeps the game close.
    fn resist(&self, _: &[Turn], _: &mut Dice) -> Option<Vec<Move>> {
        let left = |cut: &Move| self.without(cut.action()).edges.len();
        let most = self.position.moves().map(|cut| left(&cut)).max()?;
        Some(self.position.moves().filter(|cut| left(cut) == most).collect())
    }

    fn similar(&self, dice: &mut Dice) -> Option<Position> {
        Some(practice::repainted(self, dice).with_misere(self.position.is_misere()))
    }
}

impl Alone<'_, Bush> {
    fn with_edges(&self, edges: &[Edge]) -> Position {
        self.position.with_parts(&[Arc::new(Bush::new(edges))])
    }
}
