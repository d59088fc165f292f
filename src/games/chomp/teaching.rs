//! How Chomp is spoken of, and the few bars that have a reason.

use super::Bar;
use crate::game::{
    Alone, Argument, Explain, Reason, Routine, Ruleset, Side, Solver, Teach, Wording,
};
use crate::page::say;
use crate::text::joined;

impl Teach for Alone<'_, Bar> {
    fn wording(&self) -> Wording {
        let how_to_play = [
            "A move bites off one square, with all the squares above it and to its right.",
            "The square X, at A1, is poisoned. Biting it is no move, so whoever is left with it loses.",
            "`C2` bites the square in column C and row 2.",
        ];
        Wording {
            reminder: Some("bite up and right, but never X".to_owned()),
            ..Wording::new("Chomp", "column", "C2 (column C, row 2)", &how_to_play)
        }
    }

    fn summary(&self) -> Option<String> {
        Some(joined(&self.rows, " "))
    }

    fn argue(&self, _: Explain, _: &mut Solver) -> Reason {
        let argument = match self.rows[..] {
            // The arms are two Nim heaps.
            [first, ref others @ ..] if others.iter().all(|&length| length == 1) => Argument::new(
                say!("Whoever faces two equal arms loses, because each bite can be mirrored."),
                say!(
                    "The arms beside and above the poison have {beside} and {above}.",
                    beside = first - 1,
                    above = others.len()
                ),
                say!("two equal arms"),
            ),
            [first, second] => Argument::new(
                say!("With two rows, try to leave the bottom one longer by exactly 1."),
                say!("The rows have {first} and {second} squares.", first, second),
                say!("a bottom row that is longer by 1"),
            ),
            _ if self.hides_lost_shape() => Argument::new(
                say!("Try to leave two equal arms, or two rows with the bottom one longer by 1."),
                say!("A simple lost shape is one bite away."),
                say!("a bar with a lost shape in it"),
            ),
            _ => return Reason::Search,
        };
        Reason::Argued(Argument { difficulty: 2, ..argument })
    }

    fn numbers(&self) -> Vec<Vec<i64>> {
        vec![self.rows.iter().map(|&length| length as i64).collect()]
    }

    fn routine(&self) -> Option<Routine> {
        self.way_to_finish()
    }
}

impl Bar {
    /// For the lost bars that have a reason.
    pub(super) fn way_to_finish(&self) -> Option<Routine> {
        match self.rows[..] {
            [first, 1, ..] if first == self.rows.len() => {
                Some(Routine { reason: "you can mirror every bite", rounds: 2 })
            }
            [first, second] if first == second + 1 => Some(Routine {
                reason: "you can always keep the bottom row longer by 1",
                rounds: 3,
            }),
            _ => None,
        }
    }

    /// Whether one bite leaves equal arms, or two rows with a single step.
    pub(super) fn hides_lost_shape(&self) -> bool {
        self.moves(Side::First).any(|bite| self.after(bite).way_to_finish().is_some())
    }
}
