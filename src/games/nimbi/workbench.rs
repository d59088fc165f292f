//! Setting up the stones.

use super::{Nimbi, STONES, bits};
use crate::game::{Alone, Drawing, Edit, Position, Workbench};
use crate::page::Piece;

pub fn workbench(board: &Alone<Nimbi>) -> Workbench {
    let mut bench = Workbench::new(board.figure(None));
    let mut edits = Vec::new();
    for (part, stone) in (1..=STONES).enumerate() {
        let verb = if board.has(stone) { "Remove" } else { "Add" };
        if !board.has(stone) {
            bench.figure.parts[part].pieces[0] = Piece::Spare;
        }
        let toggled = Position::new([Nimbi { present: board.present ^ bits(&[stone]) }]);
        edits.push(Edit::at(part, 1, format!("{verb} stone {stone}"), toggled.view().written()));
    }
    bench.add_tool("Stones", "Pick a stone to remove it, or a free place to fill it.", edits);
    bench.add_button("Fill the board", "nimbi".to_owned());
    bench.add_button("Clear the board", "nimbi none".to_owned());
    bench
}
