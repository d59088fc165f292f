//! How the truth about a family repeats.

use super::survey::Truth;
use crate::theory::Fraction;
use crate::tutor::Family;

const LONGEST_PERIOD: usize = 120;

/// From the member `start` on, the truth depends only on a number's remainder.
pub struct Cycle {
    pub start: usize,
    pub by_remainder: Vec<Option<Fraction>>,
}

/// The length of the period of a family with one letter.
pub fn period(family: &Family, truth: &Truth) -> Option<usize> {
    let cycle = (family.letters.len() == 1).then(|| cycle(family, truth, &[1]))??;
    Some(cycle.by_remainder.len()).filter(|&length| length > 1)
}

/// The shortest account by the remainders of a sum of the letters, each times its factor.
pub fn cycle(family: &Family, truth: &Truth, factors: &[i64]) -> Option<Cycle> {
    let count = family.members.len();
    let of_length = |length: usize| {
        let mut by_remainder = vec![None; length];
        let conflict = (0..count).rev().find(|&index| {
            let terms = family.members[index].values.iter().zip(factors);
            let number: i128 =
                terms.map(|(&value, &factor)| i128::from(value) * i128::from(factor)).sum();
            let seen = &mut by_remainder[number.rem_euclid(length as i128) as usize];
            *seen.get_or_insert(truth.at(index)) != truth.at(index)
        });
        let start = conflict.map_or(0, |index| index + 1);
        let latest = if family.letters.len() == 1 { count / 3 } else { 0 };
        (start <= latest && count - start >= 2 * length).then_some(Cycle { start, by_remainder })
    };
    (1..=LONGEST_PERIOD).find_map(of_length)
}
