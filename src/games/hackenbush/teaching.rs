//! How Hackenbush is spoken of.

use super::{Bush, practice};
use crate::game::{Alone, Position, Teach, Wording};
use crate::theory::Dice;

impl Teach for Alone<'_, Bush> {
    fn wording(&self) -> Wording {
        let how_to_play = [
            "BLUE cuts a blue edge (B), and RED a red one (R). Either may cut a green one (G).",
            "Whatever is then no longer joined to the ground falls.",
            "`1-2` cuts the edge between joints 1 and 2. The ground is 0.",
        ];
        let example = "7-8 (the edge from joint 7 to joint 8)";
        Wording::new("Hackenbush", "edge", example, &how_to_play)
    }

    fn summary(&self) -> Option<String> {
        Some(self.written_edges())
    }

    fn afresh(&self) -> Option<Position> {
        Some(
            Position::new([Bush::new(&self.edges)])
                .with_mover(self.mover())
                .with_misere(self.position.is_misere()),
        )
    }

    fn similar(&self, dice: &mut Dice) -> Option<Position> {
        Some(practice::repainted(self, dice).with_misere(self.position.is_misere()))
    }
}
