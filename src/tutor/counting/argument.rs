//! The argument from a tally.

use crate::game::{Argument, DiagramKind, Explain, Idea, Tally, Unit};
use crate::page::Styled;
use crate::text::{letter, occurrences, parity, series};
use crate::theory::powers;

pub struct Counted {
    pub tally: Tally,
    pub idea: Idea,
    /// What holds each number: "column", "heap" or the like.
    part: &'static str,
    is_misere: bool,
}

impl Counted {
    /// `None` if `explain` keeps the idea back.
    pub fn new(
        tally: Tally,
        part: &'static str,
        is_misere: bool,
        explain: Explain,
    ) -> Option<Self> {
        let needs_binary = tally.unit == Unit::Value || explain == Explain::Theory;
        let idea = if needs_binary { Idea::Binary } else { tally.idea() };
        let counted = Self { tally, idea, part, is_misere };
        let is_kept_back =
            explain == Explain::Pairs && idea == Idea::Binary && !counted.is_misere_ending();
        (!is_kept_back).then_some(counted)
    }

    pub fn argument(&self) -> Argument {
        Argument {
            diagram: self.needs_table().then_some(DiagramKind::Binary),
            difficulty: self.difficulty(),
            ..Argument::new(self.aim(), self.facts(), self.left())
        }
    }

    /// At most one number is above 1.
    fn is_misere_ending(&self) -> bool {
        self.is_misere && self.tally.count_above(1) <= 1
    }

    /// One number has nothing to pair with, and so needs no table.
    pub fn needs_table(&self) -> bool {
        self.idea == Idea::Binary && !self.is_misere_ending() && self.tally.numbers.len() > 1
    }

    fn misere_ending(&self) -> String {
        let unit = self.tally.unit;
        let ones = self.tally.count_above(0) - self.tally.count_above(1);
        match self.tally.numbers.iter().position(|&number| number > 1) {
            Some(big) => {
                format!("Only {unit} {} is above 1, beside {}.", letter(big), occurrences(ones, 1))
            }
            None => {
                format!("No {unit} is above 1, and the number of 1s is {ones}: {}.", parity(ones))
            }
        }
    }

    fn unpaired_powers(&self) -> String {
        let sum = self.tally.nim_sum();
        match sum.count_ones() {
            0 => "Every power of 2 is paired, so the nim-sum is 0.".to_owned(),
            1 => format!("Only the power {sum} is unpaired, so the nim-sum is {sum}."),
            _ => {
                format!("The powers {} are unpaired, so the nim-sum is {sum}.", series(powers(sum)))
            }
        }
    }

    fn aim(&self) -> Styled {
        let unit = self.tally.unit;
        Styled::from(match self.idea {
            _ if self.is_misere_ending() && unit == Unit::Remainder => {
                "Try to leave no remainder above 1, and an odd number of 1s.".to_owned()
            }
            _ if self.is_misere_ending() => {
                "This is the ending: try to leave only 1s, and an odd number of them.".to_owned()
            }
            Idea::Paired | Idea::Unpaired(_) | Idea::Unequal(..) if self.is_misere => format!(
                "While two {unit}s are above 1, leave equal pairs, as in normal play. \
                 Only the ending differs."
            ),
            _ if self.is_misere => format!(
                "While two {unit}s are above 1, leave nim-sum 0, as in normal play. \
                 Only the ending differs."
            ),
            Idea::AllZero | Idea::Single(_) => {
                format!("Whoever moves when every {unit} is 0 loses.")
            }
            Idea::Paired | Idea::Unpaired(_) | Idea::Unequal(..) if unit == Unit::Remainder => {
                "Whoever faces remainders in equal pairs loses, because each move can be answered \
                 so that they pair up again."
                    .to_owned()
            }
            Idea::Paired | Idea::Unpaired(_) | Idea::Unequal(..) => {
                format!(
                    "Whoever faces {unit}s in equal pairs loses, because each move can be mirrored."
                )
            }
            Idea::Binary if unit == Unit::Value && self.tally.numbers.len() == 1 => {
                "Work out the values of the smaller heaps, or find their pattern. Try to leave \
                 value 0."
                    .to_owned()
            }
            Idea::Binary if unit == Unit::Value => {
                format!(
                    "Each {} plays like a Nim heap of its value. Try to leave values with nim-sum 0.",
                    self.part
                )
            }
            Idea::Binary => {
                format!("Split each {unit} into powers of 2. Try to leave every power paired.")
            }
        })
    }

    fn facts(&self) -> Styled {
        let Self { tally: Tally { unit, numbers }, part, .. } = self;
        let open = || series(numbers.iter().filter(|&&number| number > 0));
        let is_two = self.tally.count_above(0) == 2;
        Styled::from(match self.idea {
            _ if self.is_misere_ending() => self.misere_ending(),
            Idea::AllZero => format!("Every {unit} is 0."),
            Idea::Single(at) if *unit == Unit::Heap => {
                format!("Only {part} {} is left.", letter(at))
            }
            Idea::Single(at) => {
                format!("Only {part} {} has a {unit}, of {}.", letter(at), numbers[at])
            }
            Idea::Paired if is_two => format!("The {unit}s {} are equal.", open()),
            Idea::Paired => format!("The {unit}s {} form equal pairs.", open()),
            Idea::Unpaired(at) => {
                format!("The {unit}s pair up, except for the {} in {}.", numbers[at], letter(at))
            }
            Idea::Unequal(..) if is_two => format!("The {unit}s {} are not equal.", open()),
            Idea::Unequal(a, b) => format!(
                "The {unit}s pair up, except for {} and {}, which are not equal.",
                numbers[a], numbers[b]
            ),
            Idea::Binary if numbers.len() == 1 => format!("The {unit} is {}.", numbers[0]),
            Idea::Binary if matches!(unit, Unit::Gap | Unit::Heap) => self.unpaired_powers(),
            Idea::Binary => {
                format!("The {unit}s are {}. {}", series(numbers), self.unpaired_powers())
            }
        })
    }

    fn left(&self) -> Styled {
        let Tally { unit, numbers } = &self.tally;
        Styled::from(match self.idea {
            _ if self.is_misere_ending() => "an odd number of 1s".to_owned(),
            Idea::AllZero => format!("every {unit} at 0"),
            Idea::Paired if self.tally.count_above(0) == 2 => format!("two equal {unit}s"),
            Idea::Paired => format!("the {unit}s in equal pairs"),
            _ if *unit == Unit::Heap => "every column sum even".to_owned(),
            _ if numbers.len() == 1 => format!("{unit} 0"),
            _ => format!("the {unit}s {}, with nim-sum 0", series(numbers)),
        })
    }

    fn difficulty(&self) -> usize {
        match self.idea {
            _ if self.is_misere_ending() => 1,
            Idea::AllZero => 1,
            Idea::Paired => 2,
            _ => Argument::HARD,
        }
    }
}
