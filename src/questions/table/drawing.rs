//! The sheet as a table, and in words.

use std::cmp::Ordering;

use super::sheet::Sheet;
use crate::game::{Tally, Unit};
use crate::page::{Aid, Ink, Placement, Span, cell, dim, plain};
use crate::text::{capitalised, joined, letter, series};
use crate::theory::powers;
use crate::tutor::counting::lettered_row;

impl Sheet {
    pub fn aid(&self) -> Aid {
        let Tally { unit, numbers } = &self.tally;
        let mut table = lettered_row(&unit.to_string(), numbers);
        let placement =
            if self.is_done { Placement::Beside } else { Placement::ToFillIn(table.rows.len()) };
        for power in self.rows() {
            let cells = (0..numbers.len()).map(|at| self.cell(at, power));
            let is_left = self.is_done && self.tally.nim_sum() & power != 0;
            let note = is_left.then(|| cell("unpaired", Ink::Warning));
            table.row(dim(format!("{power}s")), cells.chain(note));
        }
        Aid { table, words: self.words(), placement }
    }

    fn cell(&self, at: usize, power: u64) -> Span {
        let numbers = &self.tally.numbers;
        let rank = numbers[..at].iter().filter(|&number| number & power != 0).count();
        match at.cmp(&self.filled) {
            Ordering::Greater => plain(""),
            Ordering::Equal => cell("?", Ink::Code),
            _ if numbers[at] & power == 0 => dim("·"),
            _ if rank < self.crossed_of(power) => cell("×", Ink::Good),
            _ => plain(power),
        }
    }

    /// How many of this power are crossed out.
    fn crossed_of(&self, power: u64) -> usize {
        if self.crossed & power == 0 { 0 } else { self.tally.count_of(power) / 2 * 2 }
    }

    fn words(&self) -> Vec<String> {
        let Tally { unit, numbers } = &self.tally;
        // A figure's own words give its heaps, but not its gaps.
        let said =
            numbers.iter().enumerate().filter(|&(at, _)| at < self.filled || *unit == Unit::Gap);
        let split = said.map(|(at, &number)| {
            let start = format!("{} {} is {number}", capitalised(&unit.to_string()), letter(at));
            if at < self.filled && number.count_ones() > 1 {
                format!("{start}, which is {}.", joined(powers(number), " plus "))
            } else {
                format!("{start}.")
            }
        });
        let rows = self
            .rows()
            .filter(|&power| self.filled == numbers.len() && self.tally.count_of(power) > 0);
        let rows = rows.map(|power| {
            let holders = (0..numbers.len()).filter(|&at| numbers[at] & power != 0).map(letter);
            let state = match self.crossed_of(power) {
                0 => "",
                crossed if crossed == self.tally.count_of(power) => ", all crossed out",
                _ => ", all but one crossed out",
            };
            format!("Row of {power}s: in {}{state}.", series(holders))
        });
        split.chain(rows).collect()
    }
}
