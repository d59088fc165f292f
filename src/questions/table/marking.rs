//! Reading and marking one entry.

use super::named;
use super::sheet::{Sheet, Stage};
use crate::page::{Styled, say};
use crate::questions::binary::{self, Terms, misfit, total};
use crate::text::{Misread, Typed, joined, letter, occurrences, read_sums, says_none};
use crate::theory::powers;
use crate::tutor::{Answer, Label};

type Fault = (Label, Styled);
/// The sheet after a right entry, and what is said about it.
type Entered = Result<(Sheet, Styled), Fault>;

fn not_quite<T>(words: Styled) -> Result<T, Fault> {
    Err((Label::NotQuite, words))
}

fn almost<T>(words: Styled) -> Result<T, Fault> {
    Err((Label::Almost, words))
}

impl Sheet {
    pub fn read(&self, typed: &Typed) -> Result<Answer, Misread> {
        if says_none(typed, false) {
            return Ok(named(Vec::new()));
        }
        let sums = read_sums(&self.without_wording(typed), None)?;
        let mut terms = sums.concat();
        terms.sort_unstable_by(|a, b| b.cmp(a));
        let Stage::Split(index) = self.stage() else { return Ok(named(terms)) };
        let size = self.tally.numbers[index];
        if size.count_ones() > 1 && typed.text() == joined(powers(size), "") {
            return Err(Misread::RunTogether(powers(size).count()));
        }
        // `4, 1` is one split, and `4+1, 2` goes on to the next number.
        let goes_on = sums.len() > 1 && total(&sums[0]) == size;
        Ok(binary::answer(if goes_on { sums } else { vec![terms] }))
    }

    /// `the 4s` names a power as its row does, and `B: 4+2` a number as its column does.
    fn without_wording(&self, typed: &Typed) -> Typed {
        let own = letter(self.filled).to_lowercase();
        let text = typed.text();
        let named = text.strip_prefix(&own).filter(|rest| rest.starts_with([' ', ':', '=']));
        let text = named.map_or(text, |rest| rest.trim_start_matches([' ', ':', '=']));
        let words = text.split_inclusive([' ', ',', '+']).map(|word| {
            let is_number = word.starts_with(|c: char| c.is_ascii_digit());
            if is_number { word.replace("'s", "").replace('s', "") } else { word.to_owned() }
        });
        Typed::new(&words.collect::<String>())
    }

    pub fn enter(&self, sums: &[Terms]) -> Entered {
        match self.stage() {
            Stage::Split(_) => self.split(sums),
            Stage::Cross => self.cross(&sums.concat()),
            Stage::Rest => self.rest(&sums.concat()),
        }
    }

    fn split(&self, sums: &[Terms]) -> Entered {
        let sizes = &self.tally.numbers[self.filled..];
        if sums.len() > sizes.len() {
            return almost(say!("Split one number at a time, with `+` between its powers."));
        }
        sums.iter().zip(sizes).try_for_each(|(terms, &size)| check_split(terms, size))?;
        let said = sizes[..sums.len()].iter().filter(|&&size| size > 0).map(|&size| {
            if size.is_power_of_two() {
                format!("{size} is a power of 2 already.")
            } else {
                format!("{size} = {}.", joined(powers(size), "+"))
            }
        });
        Ok((self.filled_to(self.filled + sums.len()), joined(said, " ").into()))
    }

    fn cross(&self, named: &[u64]) -> Entered {
        if named.is_empty() {
            return not_quite(say!("There is still a pair. Look along each row."));
        }
        for &power in named {
            if self.count_in_table(power)? == 1 {
                return not_quite(say!("There is only one {power}, so it has no partner.", power));
            }
            if self.crossed & power != 0 {
                return almost(say!("The pairs of {power}s are crossed out already.", power));
            }
        }
        let named = named.iter().fold(0, |all, power| all | power);
        let said = powers(named).map(|power| match self.tally.count_of(power) {
            count if count % 2 == 0 => format!("The {power}s pair up."),
            count => format!("Of the {}, one finds no partner.", occurrences(count, power)),
        });
        Ok((Self { crossed: self.crossed | named, ..self.clone() }, joined(said, " ").into()))
    }

    /// The powers, or their sum.
    fn rest(&self, named: &[u64]) -> Entered {
        let left = self.tally.nim_sum();
        if named == [left] || named.iter().copied().eq(powers(left)) {
            return Ok((self.completed(), self.result()));
        }
        for &power in named {
            if self.count_in_table(power)? % 2 == 0 {
                return not_quite(say!("The {power}s are all crossed out.", power));
            }
        }
        not_quite(match misfit(named) {
            Some(power) => say!("Only one {power} is left.", power),
            None if named.is_empty() => say!("Not everything is crossed out. Look along each row."),
            None => say!("More is left than that. Look along each row."),
        })
    }

    fn count_in_table(&self, power: u64) -> Result<usize, Fault> {
        let count = self.tally.count_of(power);
        if count > 0 && power.is_power_of_two() {
            return Ok(count);
        }
        let unit = self.tally.unit.to_string();
        not_quite(say!(
            "No row holds a {power}. Look at the powers under the {unit}s.",
            power,
            unit
        ))
    }
}

fn check_split(terms: &[u64], size: u64) -> Result<(), Fault> {
    let start = say!("Start with the largest of 1, 2, 4, 8 … that fits into {size}.", size);
    let total = total(terms);
    if total != size && joined(terms, "") == format!("{size:b}") {
        return almost(say!(
            "Those are its binary digits. Write out the powers, with `+` between them."
        ));
    }
    if total != size {
        return not_quite(say!(
            "That makes {total}, and you need {size}. {start}",
            total,
            size,
            start
        ));
    }
    match misfit(terms) {
        Some(power) if power.is_power_of_two() => {
            almost(say!("That adds up, but it uses {power} twice. {start}", power, start))
        }
        Some(stray) => almost(say!("{stray} is not a power of 2. {start}", stray, start)),
        None => Ok(()),
    }
}
