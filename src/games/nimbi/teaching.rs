//! How Nimbi is spoken of.

use super::Nimbi;
use crate::game::{Alone, Argument, Explain, Position, Reason, Solver, Teach, Wording};
use crate::page::say;
use crate::text::joined;
use crate::theory::Dice;
use crate::tutor::{searched, think_backwards};

impl Teach for Alone<'_, Nimbi> {
    fn wording(&self) -> Wording {
        let how_to_play = [
            "A move takes one stone, or several neighbours from one straight line: across, or \
             along either diagonal.",
            "It never crosses a hole.",
            "`7` takes one stone. `2-7` takes the run from 2 to 7, which is 2, 4 and 7.",
        ];
        Wording {
            reminder: Some("take from one line".to_owned()),
            ..Wording::new("Nimbi", "stone", "7, or 2-7 for a run", &how_to_play)
        }
    }

    fn summary(&self) -> Option<String> {
        Some(if self.present == 0 { "none".to_owned() } else { joined(self.stones(), " ") })
    }

    /// Only a search settles a shape, but a student can learn the small lost ones.
    fn argue(&self, _: Explain, solver: &mut Solver) -> Reason {
        let stones = self.stones();
        let argument = if stones.len() == 1 {
            Argument::new(
                think_backwards(),
                say!("Only one stone is left."),
                say!("only the last stone"),
            )
        } else {
            let left = say!("the lost shape {stones}", stones = joined(&stones, " "));
            Argument::new(think_backwards(), searched(solver.outcome(self.position)), left)
        };
        Reason::Argued(Argument { numbers: None, difficulty: stones.len(), ..argument })
    }

    fn similar(&self, dice: &mut Dice) -> Option<Position> {
        let board = Nimbi::random(self.stones().len(), dice);
        Some(Position::new([board]).with_misere(self.position.is_misere()))
    }
}
