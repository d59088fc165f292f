//! Setting up a board.

use super::{Board, Column};
use crate::game::{Alone, Drawing, Edit, Side, Workbench, appended, removed, replaced};
use crate::page::Spot;
use crate::text::{joined, letter};

pub fn workbench(board: &Alone<Board>) -> Workbench {
    let Board { rows, ref columns } = *board.part;
    let mut edits = Vec::new();
    for (index, &column) in columns.iter().enumerate() {
        for side in [Side::Red, Side::Blue] {
            let from = column.row_of(side);
            for to in board.reach(side, index).filter(|&to| to != from) {
                let moved = if side == Side::Red {
                    Column { red: to, ..column }
                } else {
                    Column { blue: to, ..column }
                };
                edits.push(Edit {
                    name: format!("Put {side} on {}{to}", letter(index)),
                    gesture: [from, to].map(|row| Spot { part: index, piece: row as usize }).into(),
                    result: written(rows, &replaced(columns, index, moved)),
                });
            }
        }
        if columns.len() > 1 {
            let name = format!("Remove column {}", letter(index));
            edits.push(Edit::at(index, Spot::LABEL, name, written(rows, &removed(columns, index))));
        }
    }
    let lowered = |column: &Column| {
        let blue = column.blue.min(rows - 1);
        Column { red: column.red.min(blue - 1), blue }
    };
    let mut bench = Workbench::new(board.figure(None));
    bench.add_tool("Move", "Move any piece along its column. A letter removes its column.", edits);
    let wide = appended(columns, Column { red: 1, blue: rows });
    bench.add_button("Add a column", written(rows, &wide));
    bench.add_button("Remove a column", written(rows, &columns[..columns.len() - 1]));
    bench.add_button("Add a row", written(rows + 1, columns));
    let low = Vec::from_iter(columns.iter().map(lowered));
    bench.add_button("Remove a row", written(rows - 1, &low));
    bench
}

/// Without the turn.
pub fn written(rows: u64, columns: &[Column]) -> String {
    let columns = columns.iter().map(|Column { red, blue }| format!("{red}/{blue}"));
    format!("nimr rows={rows} {}", joined(columns, " "))
}
