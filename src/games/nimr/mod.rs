//! Nimr, or Northcott's game: slide a piece along its column, without passing the other one.

mod argument;
mod drawing;
mod notation;
mod practice;
mod reading;
mod teaching;
mod workbench;

use std::ops::RangeInclusive;

pub use practice::{BoardSize, random_board, winnable_board};

use super::entry::Entry;
use super::sum;
use crate::game::{Direction, Game, Position, Ruleset, Side, Solver, Value, View};
use crate::theory::{Dice, nim_sum};

pub const ENTRY: Entry = Entry {
    sizes: &["3x5", "5x6", "8x8"],
    aliases: &[("northcott", "nimr")],
    skills: practice::SKILLS,
    misconceptions: teaching::MISCONCEPTIONS,
    ..Entry::new(
        &["nimr"],
        &["nimr rows=8 1/8 1/5 3/7", "nimr rows=5 2/4 1/4 1/5 turn=blue"],
        notation::read,
    )
};

const MAX_COLUMNS: u64 = 26;
const MAX_ROWS: u64 = 64;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u64,
    columns: Vec<Column>,
}

/// The rows of the two pieces. RED is below BLUE.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Column {
    pub red: u64,
    pub blue: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slide {
    pub direction: Direction,
    pub column: usize,
    pub from: u64,
    pub to: u64,
}

impl Column {
    fn with_gap(red: u64, gap: u64) -> Self {
        Self { red, blue: red + gap + 1 }
    }

    pub fn gap(self) -> u64 {
        self.blue - self.red - 1
    }

    fn row_of(self, side: Side) -> u64 {
        if side == Side::Red { self.red } else { self.blue }
    }
}

impl Board {
    /// A board with these gaps, each at a random height. It has more rows if a gap needs them.
    /// A coin decides who is to move.
    pub fn with_gaps(rows: u64, gaps: &[u64], dice: &mut Dice) -> Position {
        let rows = gaps.iter().fold(rows, |rows, gap| rows.max(gap + 2));
        let column = |gap: &u64| Column::with_gap(dice.roll(1..=rows - gap - 1), *gap);
        let columns = gaps.iter().map(column).collect();
        Position::new([Self { rows, columns }]).with_mover(dice.one_of([Side::Red, Side::Blue]))
    }

    pub fn random(columns: usize, rows: u64, dice: &mut Dice) -> Position {
        let gaps: Vec<u64> = (0..columns).map(|_| dice.roll(0..=rows - 2)).collect();
        Self::with_gaps(rows, &gaps, dice)
    }

    fn all_gaps(&self) -> Vec<u64> {
        self.columns.iter().map(|column| column.gap()).collect()
    }

    /// The rows between the mover's own edge and the opposing piece.
    fn reach(&self, mover: Side, column: usize) -> RangeInclusive<u64> {
        let Column { red, blue } = self.columns[column];
        if mover == Side::Red { 1..=blue - 1 } else { red + 1..=self.rows }
    }

    fn slide(&self, mover: Side, column: usize, to: u64) -> Slide {
        let from = self.columns[column].row_of(mover);
        let forwards = (to > from) == (mover == Side::Red);
        let direction = if forwards { Direction::Advance } else { Direction::Retreat };
        Slide { direction, column, from, to }
    }
}

impl Ruleset for Board {
    type Move = Slide;

    /// The gaps are Nim heaps. A retreat enlarges one, but the winner can always undo it, and
    /// the room behind the pieces runs out.
    const SHORTCUT: Option<fn(&Self, &mut Solver) -> Value> =
        Some(|board, _| Value::Nimber(nim_sum(&board.all_gaps())));

    fn starter(&self) -> Side {
        Side::Red
    }

    fn moves(&self, mover: Side) -> impl Iterator<Item = Slide> {
        let slides_in =
            move |column| self.reach(mover, column).map(move |to| self.slide(mover, column, to));
        (0..self.columns.len()).flat_map(slides_in).filter(|slide| slide.from != slide.to)
    }

    fn play(&self, slide: &Slide) -> Vec<Self> {
        let mut board = self.clone();
        let column = &mut board.columns[slide.column];
        if column.red == slide.from {
            column.red = slide.to;
        } else {
            column.blue = slide.to;
        }
        vec![board]
    }

    /// Advances come first.
    fn moves_to_value(&self, mover: Side, wanted: u64, limit: usize, _: &mut Solver) -> Vec<Slide> {
        let change = nim_sum(&self.all_gaps()) ^ wanted;
        let reaches_it = |slide: &Slide| {
            let column = self.columns[slide.column];
            let new_gap = slide.to.abs_diff(column.row_of(mover.other())) - 1;
            new_gap == column.gap() ^ change
        };
        let mut slides: Vec<Slide> = self.moves(mover).filter(reaches_it).collect();
        slides.sort_unstable();
        slides.truncate(limit);
        slides
    }
}

impl Game for Board {
    fn view(position: &Position) -> Box<dyn View + '_> {
        sum::alone_or_in_sum::<Self>(position)
    }
}
