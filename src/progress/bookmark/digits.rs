//! Numbers and hashes in base 64, one character a digit.

use crate::theory::stable_hash;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The last `width` digits, of which there are at most 10.
pub fn number(value: u64, width: usize) -> String {
    (0..width).rev().map(|place| char::from(DIGITS[(value >> (6 * place)) as usize % 64])).collect()
}

pub fn hash(text: &str, width: usize) -> String {
    // FNV lets the last byte reach only some bits, so they are stirred.
    let hash = stable_hash(text.as_bytes());
    number((hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - 6 * width), width)
}

/// The text that is left to read.
pub struct Digits<'a>(pub &'a str);

impl Digits<'_> {
    pub fn text(&mut self, width: usize) -> Option<String> {
        let (text, rest) = self.0.split_at_checked(width)?;
        self.0 = rest;
        Some(text.to_owned())
    }

    pub fn number(&mut self, width: usize) -> Option<usize> {
        let value = |byte| DIGITS.iter().position(|&digit| digit == byte);
        self.text(width)?.bytes().try_fold(0, |number, byte| Some(64 * number + value(byte)?))
    }
}
