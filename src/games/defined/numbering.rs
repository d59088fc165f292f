//! A number for each list of cells that a search meets.

use std::ops::RangeInclusive;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::rules::Images;

/// About how many small positions are numbered by arithmetic alone.
const GRID: f64 = 1e6;
/// A longer list would leave the grid too few values for each cell.
pub const GRID_LENGTHS: RangeInclusive<usize> = 1..=6;
/// Marks the end of a packed cell.
const LAST_BYTE: u64 = 128;
/// What the set holds for a list, beside its bytes.
const BYTES_EACH: usize = 80;

#[derive(Default)]
pub struct Numbering {
    /// Lists of `length` cells below `side` are the first `grid` numbers, as digits in that base.
    length: usize,
    side: u64,
    grid: usize,
    /// The others, at seven bits to a byte.
    others: IndexSet<SmallVec<[u64; 3]>, FxBuildHasher>,
    pub bytes: usize,
    packed: Vec<u64>,
    alike: Option<Alike>,
    /// The list that stands for all those that are like the last one.
    standard: Vec<i64>,
}

/// Which different lists have one number.
pub enum Alike {
    AnyOrder,
    Images(Images),
}

impl Numbering {
    /// With a grid for lists that all have this `length`.
    pub fn new(length: Option<usize>, alike: Option<Alike>) -> Self {
        let Some(length) = length else { return Self { alike, ..Self::default() } };
        // An odd side spreads a column of the grid over the processor's cache.
        let side = GRID.powf(1.0 / length as f64) as u64 | 1;
        Self { length, side, grid: side.pow(length as u32) as usize, alike, ..Self::default() }
    }

    pub fn count(&self) -> usize {
        self.grid + self.others.len()
    }

    #[inline]
    pub fn number(&mut self, cells: &[i64]) -> u32 {
        match &mut self.alike {
            None => return self.number_in_order(cells),
            Some(Alike::AnyOrder) => {
                cells.clone_into(&mut self.standard);
                self.standard.sort_unstable();
            }
            Some(Alike::Images(images)) => images.find_least(cells, &mut self.standard),
        }
        let standard = std::mem::take(&mut self.standard);
        let number = self.number_in_order(&standard);
        self.standard = standard;
        number
    }

    #[inline]
    fn number_in_order(&mut self, cells: &[i64]) -> u32 {
        self.in_grid(cells).unwrap_or_else(|| self.look_up(cells))
    }

    /// The number of a list, where it is linear in the cells.
    #[inline]
    pub fn on_line(&self, cells: &[i64]) -> Option<u32> {
        self.in_grid(cells).filter(|_| self.alike.is_none())
    }

    #[inline]
    fn in_grid(&self, cells: &[i64]) -> Option<u32> {
        if cells.len() != self.length || self.grid == 0 {
            return None;
        }
        let digit = |number, &cell: &i64| {
            ((cell as u64) < self.side).then(|| number * self.side + cell as u64)
        };
        cells.iter().try_fold(0, digit).map(|number| number as u32)
    }

    /// The words are filled in a register: bytes that are stored one by one are slow to hash.
    fn look_up(&mut self, cells: &[i64]) -> u32 {
        self.packed.clear();
        if cells.iter().fold(0, |bits, cell| bits | cell) < LAST_BYTE as i64 {
            let word = |cells: &[i64]| {
                cells.iter().rev().fold(0, |word, &cell| word << 8 | cell as u64 | LAST_BYTE)
            };
            self.packed.extend(cells.chunks(8).map(word));
        } else {
            self.pack_large(cells);
        }
        let index = self.others.get_index_of(&self.packed[..]).unwrap_or_else(|| {
            self.bytes += 8 * self.packed.len() + BYTES_EACH;
            self.others.insert_full(self.packed[..].into()).0
        });
        (self.grid + index) as u32
    }

    fn pack_large(&mut self, cells: &[i64]) {
        let mut word = 0;
        let mut filled = 0;
        let mut push = |byte: u64| {
            word |= byte << filled;
            filled = (filled + 8) % u64::BITS;
            if filled == 0 {
                self.packed.push(std::mem::take(&mut word));
            }
        };
        for &cell in cells {
            let mut rest = cell as u64;
            while rest >= LAST_BYTE {
                push(rest % LAST_BYTE);
                rest /= LAST_BYTE;
            }
            push(rest | LAST_BYTE);
        }
        self.packed.push(word);
    }

    pub fn read(&self, number: u32, cells: &mut Vec<i64>) {
        cells.clear();
        match (number as usize).checked_sub(self.grid) {
            None => {
                let digit = |place| (u64::from(number) / self.side.pow(place) % self.side) as i64;
                cells.extend((0..self.length as u32).rev().map(digit));
            }
            Some(index) => {
                let mut cell = 0;
                let mut shift = 0;
                for byte in self.others[index].iter().flat_map(|word| word.to_le_bytes()) {
                    cell |= i64::from(byte & 127) << shift;
                    shift += 7;
                    if u64::from(byte) >= LAST_BYTE {
                        cells.push(cell);
                        cell = 0;
                        shift = 0;
                    }
                }
            }
        }
    }
}
