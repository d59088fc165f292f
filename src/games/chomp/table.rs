//! The Grundy values of all the bars that fit inside one, at a byte each.
//!
//! The bars are numbered in the order of their rows' lengths, the last row counting most. A bar's
//! number is then a sum with one term for each row, so a bite changes it by a known amount.

use crate::game::{Memo, Solver};

#[derive(Default)]
struct BarTable {
    largest: Vec<usize>,
    /// For each row, the term for each of its lengths.
    terms: Vec<Vec<isize>>,
    values: Vec<u8>,
}

impl Memo for BarTable {
    fn bytes(&self) -> usize {
        self.values.len()
    }
}

pub fn value(rows: &[usize], solver: &mut Solver) -> u8 {
    let (table, _) = solver.memo(&(), BarTable::default);
    if rows.len() > table.largest.len()
        || rows.iter().zip(&table.largest).any(|(row, most)| row > most)
    {
        *table = BarTable::new(rows);
    }
    table.values[table.number(rows) as usize]
}

impl BarTable {
    fn new(largest: &[usize]) -> Self {
        let mut largest = largest.to_vec();
        largest.resize(largest.len().max(3), 0);
        // For each length, how many bars made of the rows so far have a shorter last row.
        let mut shorter: Vec<isize> = (0..=largest[0] as isize + 1).collect();
        let mut terms = vec![shorter.clone()];
        for &most in &largest[1..] {
            let before = shorter;
            let all = before[before.len() - 1];
            shorter = vec![0];
            for length in 0..=most {
                shorter.push(shorter[length] + all - before[length]);
            }
            terms.push(shorter.iter().zip(before).map(|(now, before)| now - before).collect());
        }
        let values = vec![0; shorter[shorter.len() - 1] as usize];
        let mut table = Self { largest: largest.clone(), terms, values };
        let mut rows = vec![0; largest.len()];
        loop {
            table.fill(&rows);
            let Some(row) = (2..rows.len()).find(|&row| rows[row] < largest[row]) else {
                return table;
            };
            let length = rows[row] + 1;
            rows[..=row].fill(length);
        }
    }

    fn number(&self, rows: &[usize]) -> isize {
        rows.iter().zip(&self.terms).map(|(&length, terms)| terms[length]).sum()
    }

    /// Works out the bars that differ from `rows` in the first two rows alone, which stand side by
    /// side. So do the bars that one bite in a later row makes of them.
    fn fill(&mut self, rows: &[usize]) {
        let longest = self.largest[0];
        let third = rows[2];
        let start = self.number(rows) as usize;
        let count = (third..=self.largest[1]).map(|second| longest + 1 - second).sum();
        let mut by_later_rows = vec![0; count];
        // For each column, the bar that a bite there in the third row leaves.
        let mut cut = vec![start; self.largest[1] + 1];
        for (column, bitten) in cut[..third].iter_mut().enumerate() {
            for row in (2..rows.partition_point(|&length| length > column)).rev() {
                *bitten = bitten
                    .wrapping_add_signed(self.terms[row][column] - self.terms[row][rows[row]]);
                include(&mut by_later_rows, &self.values[*bitten..]);
            }
        }
        // As the second row grows, each bar keeps the bites that the shorter one had in these rows.
        let mut by_second_row = vec![0; longest + 1];
        let mut by_first_row = 0;
        let mut by_later_rows = by_later_rows.into_iter();
        for (second, cut) in cut.into_iter().enumerate() {
            let shift = self.terms[1][second] - self.terms[1][third] - third as isize;
            let shortest = cut.wrapping_add_signed(shift + second as isize);
            let values = &mut self.values[shortest..];
            let by_second_row = &mut by_second_row[second..];
            if second >= third {
                let mut seen = by_first_row;
                let others = by_second_row.iter().zip(&mut by_later_rows);
                // The bar without any square has a number, but is no position.
                for (value, (in_second, in_later)) in
                    values.iter_mut().zip(others).skip(usize::from(second == 0))
                {
                    *value = (seen | in_second | in_later).trailing_ones() as u8;
                    seen |= bit(*value);
                }
            }
            include(by_second_row, values);
            by_first_row |= if second > 0 { bit(values[0]) } else { 0 };
        }
    }
}

/// A set of values. None reaches 128, as no bar has that many bites.
type ValueSet = u128;

fn include(sets: &mut [ValueSet], values: &[u8]) {
    sets.iter_mut().zip(values).for_each(|(set, &value)| *set |= bit(value));
}

fn bit(value: u8) -> ValueSet {
    BITS[usize::from(value & 127)]
}

/// Looking a bit up is faster than shifting 128 of them.
static BITS: [ValueSet; 128] = {
    let mut bits = [0; 128];
    let mut place = 0;
    while place < 128 {
        bits[place] = 1 << place;
        place += 1;
    }
    bits
};
