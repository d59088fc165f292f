//! The values and outcome classes that `table` lists.

use super::terminal::Renderer;
use crate::game::{Position, Solver};
use crate::page::{Table, dim, plain};
use crate::theory::{GameValue, OutcomeClass};

/// What is known of the position with one number in it.
pub struct ClassRow {
    pub number: u64,
    pub class: Option<OutcomeClass>,
    pub value: Option<GameValue>,
}

impl ClassRow {
    pub fn of(number: u64, position: &Position, solver: &mut Solver) -> Self {
        Self { number, class: solver.class(position), value: solver.game_value(position) }
    }
}

impl Renderer {
    pub fn class_table(&self, rows: &[ClassRow]) -> Vec<String> {
        let mut table = Table::new(2, |column| column > 0);
        table.row(dim("n"), ["class", "value"].map(dim));
        for ClassRow { number, class, value } in rows {
            let cells =
                [class.map(|class| class.to_string()), value.as_ref().map(GameValue::abridged)];
            table.row(dim(number), cells.map(|text| text.map_or(dim("none"), plain)));
        }
        self.table(&table)
    }
}
