//! Chomp: bite a square off a bar of chocolate, with all those beyond it. Whoever is left with
//! only the poisoned square loses.

mod drawing;
mod notation;
mod practice;
mod table;
mod teaching;
mod workbench;

use smallvec::SmallVec;

use super::entry::Entry;
use super::sum;
use crate::game::{Game, Position, Ruleset, Side, Solver, Value, View};

pub const ENTRY: Entry = Entry {
    sizes: &["chomp 3x3", "chomp 3x5", "chomp 5x7"],
    skills: practice::SKILLS,
    ..Entry::new(&["chomp"], &["chomp 3x4", "chomp 4 4 3", "chomp 5 2 1 1"], |phrase| {
        Ok(Position::new([Bar::read(phrase)?]))
    })
};

/// A search compares millions of bars, which is quicker where their rows lie within them.
type Rows = SmallVec<[usize; 10]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bar {
    /// From the poisoned square's row on. None is empty, or longer than the one before.
    rows: Rows,
}

/// The square that is bitten, counted from the poisoned one at 0, 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bite {
    column: usize,
    row: usize,
}

impl Bite {
    const POISON: Self = Self { column: 0, row: 0 };
}

impl Bar {
    fn has(&self, square: Bite) -> bool {
        self.rows.get(square.row).is_some_and(|&length| square.column < length)
    }

    fn squares(&self) -> usize {
        self.rows.iter().sum()
    }

    fn after(&self, bite: Bite) -> Self {
        let mut rows = Rows::from_slice(&self.rows);
        rows[bite.row..].iter_mut().for_each(|length| *length = bite.column.min(*length));
        rows.truncate(rows.partition_point(|&length| length > 0));
        Self { rows }
    }
}

impl Ruleset for Bar {
    type Move = Bite;

    /// For speed alone. Without it, the search solves every rectangle, but not the ragged bars of
    /// 100 squares, which lead to as many as 22 million others.
    const SHORTCUT: Option<fn(&Self, &mut Solver) -> Value> =
        Some(|bar, solver| Value::Nimber(table::value(&bar.rows, solver).into()));

    fn moves(&self, _: Side) -> impl Iterator<Item = Bite> {
        let column = |column| (0..self.rows.len()).map(move |row| Bite { column, row });
        (0..self.rows[0])
            .flat_map(column)
            .filter(|&square| self.has(square) && square != Bite::POISON)
    }

    fn play(&self, bite: &Bite) -> Vec<Self> {
        vec![self.after(*bite)]
    }
}

impl Game for Bar {
    fn view(position: &Position) -> Box<dyn View + '_> {
        sum::alone_or_in_sum::<Self>(position)
    }
}
