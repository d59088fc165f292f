//! A guess at how a list such as `0, 1, 3, 7, ...` goes on.

use crate::text::Token::Word;
use crate::text::{Typed, joined, only_numbers};

/// A rule for the family's one `letter`. A list may leave out its 0.
pub fn continuation(typed: &Typed, letter: &str) -> Option<String> {
    let words = typed.words();
    let list = words.strip_prefix(&[Word(letter)]).unwrap_or(&words);
    let numbers = only_numbers(list, ", . = { } ( ) and in")?;
    let numbers: Vec<i128> = numbers
        .into_iter()
        .map(|number| u32::try_from(number).ok().map(i128::from))
        .collect::<Option<_>>()?;
    let steps: Vec<i128> = numbers.windows(2).map(|pair| pair[1] - pair[0]).collect();
    if !typed.trails_off || steps.is_empty() || steps.iter().any(|&step| step <= 0) {
        return None;
    }
    let free = if letter == "k" { "j" } else { "k" };
    let form = growing(numbers[0], &steps, free).map(|form| format!("{letter} = {form}"));
    form.or_else(|| repeating(&numbers, &steps, letter))
}

/// Each step is a multiple of the one before.
fn growing(first: i128, steps: &[i128], free: &str) -> Option<String> {
    let ratio = steps.get(1)? / steps[0];
    if ratio < 2 || steps.windows(2).any(|pair| pair[1] != pair[0] * ratio) {
        return None;
    }
    let (mut scale, 0) = (steps[0] / (ratio - 1), steps[0] % (ratio - 1)) else { return None };
    let shift = first - scale;
    if scale == -shift * ratio {
        scale = -shift;
    }
    let factor = if scale == 1 { String::new() } else { format!("{scale}*") };
    let term = if shift == 0 { String::new() } else { format!(" {shift:+}") };
    Some(format!("{factor}{ratio}^{free}{term}"))
}

/// The steps repeat.
fn repeating(numbers: &[i128], steps: &[i128], letter: &str) -> Option<String> {
    let repeats = |&length: &usize| steps[length..] == steps[..steps.len() - length];
    let length = (1..steps.len().max(2)).find(repeats)?;
    let modulus: i128 = steps[..length].iter().sum();
    let mut residues: Vec<i128> = numbers[..length].iter().map(|number| number % modulus).collect();
    residues.sort_unstable();
    let rule = format!("{letter} mod {modulus} in {{{}}}", joined(residues, ", "));
    let first = numbers[0];
    let starts_late = first > steps[length - 1];
    Some(if starts_late { format!("{rule} and {letter} >= {first}") } else { rule })
}
