//! Answers that give one number for each column or heap.

use crate::game::Position;
use crate::page::say;
use crate::text::{counted, joined, letter};
use crate::theory::powers;
use crate::tutor::{Answer, Hint, Verdict};

pub fn example(count: usize) -> String {
    const NUMBERS: [u8; 8] = [5, 0, 3, 7, 1, 4, 6, 2];
    match NUMBERS.get(..count) {
        Some(numbers) => format!("an answer looks like {}", joined(numbers, " ")),
        None => format!("give {count} numbers, with spaces between them"),
    }
}

/// "column C".
pub fn place(position: &Position, index: usize) -> String {
    format!("{} {}", position.wording().part, letter(index))
}

pub fn wrong_count(given: usize, wanted: usize) -> Verdict {
    let given = counted(given, "number");
    Verdict::not_quite(say!("You gave {given}, and there are {wanted}.", given, wanted))
}

pub fn first_difference<Item: PartialEq>(said: &[Item], right: &[Item]) -> Option<usize> {
    said.iter().zip(right).position(|(said, right)| said != right)
}

/// Gives away the first half of a list, which `write` makes into an answer.
pub fn first_half<Item: Clone>(list: &[Item], write: fn(Vec<Item>) -> Answer) -> Option<Hint> {
    let half = &list[..list.len() / 2];
    let start = write(half.to_vec()).to_string();
    (!half.is_empty()).then(|| Hint::detail(say!("The list starts with {start}.", start)))
}

pub fn spells_in_binary(said: u64, number: u64) -> bool {
    let digit = |power: u64| 10_u64.checked_pow(power.ilog2());
    powers(number).map(digit).sum::<Option<u64>>() == Some(said)
}

pub fn in_binary_digits(example: String) -> Verdict {
    Verdict::almost(say!("That is right in binary digits, but {example}.", example))
}
