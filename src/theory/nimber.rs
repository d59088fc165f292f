//! Nim-sums, powers of 2 and the mex.

use std::collections::{BTreeMap, BTreeSet};

/// The sum of the powers of 2 that occur an odd number of times.
pub fn nim_sum(numbers: &[u64]) -> u64 {
    numbers.iter().fold(0, |sum, number| sum ^ number)
}

/// The different powers of 2 that add up to `number`, largest first.
pub fn powers(number: u64) -> impl Iterator<Item = u64> {
    let all = (0..u64::BITS).rev().map(|exponent| 1 << exponent);
    all.filter(move |power| number & power != 0)
}

/// The largest power of 2 that fits in `number`, or 0 for 0.
pub fn largest_power(number: u64) -> u64 {
    number.checked_ilog2().map_or(0, |exponent| 1 << exponent)
}

/// The least number that is missing.
pub fn mex(numbers: impl IntoIterator<Item = u64>) -> u64 {
    let present: BTreeSet<u64> = numbers.into_iter().collect();
    let unbroken = (0..).zip(present).take_while(|(want, have)| want == have);
    unbroken.count() as u64
}

/// The places of the items left over once equal items have paired up. `None` needs no partner.
pub fn unpaired<T: Ord>(items: impl IntoIterator<Item = Option<T>>) -> Vec<usize> {
    let mut waiting = BTreeMap::new();
    for (place, item) in items.into_iter().enumerate() {
        if let Some(item) = item
            && waiting.remove(&item).is_none()
        {
            waiting.insert(item, place);
        }
    }
    let mut places: Vec<usize> = waiting.into_values().collect();
    places.sort_unstable();
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mex_is_the_least_missing_number() {
        assert_eq!(mex([]), 0);
        assert_eq!(mex([1, 2]), 0);
        assert_eq!(mex([3, 0, 1, 1]), 2);
    }

    #[test]
    fn a_third_equal_item_is_left_over() {
        assert_eq!(unpaired([Some(3), None, Some(3), Some(5), Some(3)]), [3, 4]);
    }
}
