//! A set of squares as bits, so that a picture is laid on all of a board at once.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Shl, Shr};

use crate::text::Square;

/// The bits of a row. Those past the twelfth are clear, except just after a reflection.
const ROW: u32 = u16::BITS;

/// Twelve rows, from the bottom. A shift moves all the squares alike.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Squares([u64; 3]);

/// The shift that takes `a1` to this square.
pub fn bit_of(square: Square) -> u32 {
    (square.row as u32 - 1) * ROW + square.col as u32 - 1
}

impl Squares {
    pub const NONE: Self = Self([0; 3]);
    const A1: Self = Self([1, 0, 0]);

    #[inline]
    pub fn only(bit: u32) -> Self {
        Self::A1 << bit
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline]
    pub fn first_bit(self) -> Option<u32> {
        match self.0 {
            [0, 0, 0] => None,
            [0, 0, high] => Some(128 + high.trailing_zeros()),
            [0, middle, _] => Some(64 + middle.trailing_zeros()),
            [low, ..] => Some(low.trailing_zeros()),
        }
    }

    #[inline]
    pub fn bits(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let bit = self.first_bit()?;
            self.0[bit as usize / 64] ^= 1 << (bit % 64);
            Some(bit)
        })
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.bits().map(|bit| Square { col: (bit % ROW + 1).into(), row: (bit / ROW + 1).into() })
    }

    /// The bottom left corner of the least rectangle that holds them.
    #[inline]
    pub fn corner(self) -> u32 {
        let Some(first) = self.first_bit() else { return 0 };
        let four_rows = self.0[0] | self.0[1] | self.0[2];
        let two_rows = four_rows | four_rows >> 32;
        let one_row = (two_rows | two_rows >> 16) as u16;
        first - first % ROW + one_row.trailing_zeros()
    }

    /// Left becomes right, but for a shift.
    #[inline]
    pub fn mirrored(self) -> Self {
        Self(self.0.map(|word| rows_reversed(word.reverse_bits())))
    }

    /// Top becomes bottom, but for a shift.
    #[inline]
    pub fn flipped(self) -> Self {
        let [low, middle, high] = self.0;
        Self([rows_reversed(high), rows_reversed(middle), rows_reversed(low)])
    }

    /// Rows become columns. Each word is a row of blocks of 4 by 4 squares: the blocks are
    /// transposed, and then change places.
    #[inline]
    pub fn transposed(self) -> Self {
        const FIRST_BLOCK: u64 = 0x000f_000f_000f_000f;
        let words = self.0.map(blocks_transposed);
        let block = |word: usize, index: usize| words[word] >> (4 * index) & FIRST_BLOCK;
        Self([0, 1, 2].map(|index| block(0, index) | block(1, index) << 4 | block(2, index) << 8))
    }
}

#[inline]
fn blocks_transposed(word: u64) -> u64 {
    let in_twos = swapped(word, 0x0000_aaaa_0000_aaaa, ROW - 1);
    swapped(in_twos, 0x0000_0000_cccc_cccc, 2 * (ROW - 1))
}

/// Each of the `lower` bits changes places with the bit that lies `distance` above it.
#[inline]
fn swapped(word: u64, lower: u64, distance: u32) -> u64 {
    let differing = (word ^ word >> distance) & lower;
    word ^ differing ^ differing << distance
}

#[inline]
fn rows_reversed(word: u64) -> u64 {
    const EVEN_ROWS: u64 = 0x0000_ffff_0000_ffff;
    let word = word.rotate_left(2 * ROW);
    (word & EVEN_ROWS) << ROW | word >> ROW & EVEN_ROWS
}

#[inline]
fn joined(high: u64, low: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

#[expect(clippy::suspicious_arithmetic_impl, reason = "a shift is split into words and bits")]
impl Shl<u32> for Squares {
    type Output = Self;

    #[inline]
    fn shl(self, bits: u32) -> Self {
        let [low, middle, high] = match bits / 64 {
            0 => self.0,
            1 => [0, self.0[0], self.0[1]],
            _ => [0, 0, self.0[0]],
        };
        let shifted = |word, below| (joined(word, below) << (bits % 64) >> 64) as u64;
        Self([shifted(low, 0), shifted(middle, low), shifted(high, middle)])
    }
}

#[expect(clippy::suspicious_arithmetic_impl, reason = "a shift is split into words and bits")]
impl Shr<u32> for Squares {
    type Output = Self;

    #[inline]
    fn shr(self, bits: u32) -> Self {
        let [low, middle, high] = match bits / 64 {
            0 => self.0,
            1 => [self.0[1], self.0[2], 0],
            _ => [self.0[2], 0, 0],
        };
        let shifted = |word, above| (joined(above, word) >> (bits % 64)) as u64;
        Self([shifted(low, middle), shifted(middle, high), shifted(high, 0)])
    }
}

impl BitAnd for Squares {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1], self.0[2] & other.0[2]])
    }
}

impl BitOr for Squares {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1], self.0[2] | other.0[2]])
    }
}

impl BitOrAssign for Squares {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Squares {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1], !self.0[2]])
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, |all, square| all | Self::only(bit_of(square)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::squares_up_to;

    #[test]
    fn transposing_swaps_the_column_and_row_of_every_square() {
        for square in squares_up_to(12, 12) {
            let image = Square { col: square.row, row: square.col };
            assert_eq!(
                Vec::from_iter(Squares::from_iter([square]).transposed().squares()),
                [image]
            );
        }
    }
}
