//! A pattern, held against every position of a family.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;

use super::classes::{with_codes, with_letters};
use crate::lang::Fault;
use crate::lang::pattern::{read_condition, read_formula};
use crate::questions::common::survey::Truth;
use crate::text::{normalise, one_line};
use crate::theory::Fraction;
use crate::tutor::Family;

/// The steps that one pattern may take on a whole family.
const FUEL: u64 = 10_000_000;

/// Two guesses hash alike if they say the same of every position.
#[derive(Clone)]
pub struct Guess {
    /// The pattern as it was read.
    pub read: String,
    /// The smallest member on which it fails, and what it gives there. A condition gives 0 or 1.
    pub first_error: Option<(usize, Fraction)>,
    /// Whether it gives 0 for every member.
    pub(super) fits_nothing: bool,
    meaning: u64,
}

/// What a pattern gives for a member.
type Gives<'a> = Box<dyn FnMut(usize) -> Result<Fraction, Box<Fault>> + 'a>;

impl Guess {
    pub fn new(text: &str, family: &Family, truth: &Truth) -> Result<Self, Box<Fault>> {
        let (read, mut gives) = reading(text, family, truth)?;
        let mut meaning = DefaultHasher::new();
        let mut first_error = None;
        let mut fits_nothing = true;
        for index in 0..family.members.len() {
            let given = gives(index).map_err(|fault| {
                let cause = format!("with {}, {}", family.name(index), fault.cause);
                Fault::new(&fault.span, cause, fault.fix)
            })?;
            (given.numer(), given.denom()).hash(&mut meaning);
            fits_nothing &= given == 0.into();
            first_error = first_error.or((given != truth.at(index)).then_some((index, given)));
        }
        Ok(Self { read, first_error, fits_nothing, meaning: meaning.finish() })
    }

    /// The guess, if it is right. A wrong one is given up at its first error.
    pub(super) fn if_right(text: &str, family: &Family, truth: &Truth) -> Option<Self> {
        let (_, mut gives) = reading(text, family, truth).ok()?;
        let is_right = (0..family.members.len()).all(|index| gives(index) == Ok(truth.at(index)));
        is_right.then(|| Self::new(text, family, truth).ok())?
    }
}

fn reading<'a>(
    text: &str,
    family: &'a Family,
    truth: &Truth,
) -> Result<(String, Gives<'a>), Box<Fault>> {
    let Truth::Classes(_) = truth else { return reading_of_numbers(text, family, truth) };
    let (read, gives) = reading_of_numbers(&with_codes(text, &family.letters), family, truth)
        .map_err(|_| {
            let fix = "write it as in `L if n > 9, R if n is prime, otherwise P`";
            Fault::new(&(0..text.len()), "this is no rule for the class", fix)
        })?;
    Ok((with_letters(&read), gives))
}

fn reading_of_numbers<'a>(
    text: &str,
    family: &'a Family,
    truth: &Truth,
) -> Result<(String, Gives<'a>), Box<Fault>> {
    let members = &family.members;
    let mut fuel = FUEL;
    if let Some(gives) = listing(text, family, truth) {
        return Ok((one_line(text), gives));
    }
    Ok(match truth {
        Truth::Fits(_) => {
            let pattern = read_condition(text, &family.letters)?;
            let read = pattern.to_string();
            (read, Box::new(move |at| pattern.holds(&members[at].values, &mut fuel).map(as_number)))
        }
        Truth::Values(_) | Truth::Classes(_) => {
            let pattern = read_formula(text, &family.letters)?;
            let first = members[0].values[0];
            let read = pattern.to_string();
            (read, Box::new(move |at| pattern.value(&members[at].values, first, &mut fuel)))
        }
    })
}

/// A pattern that goes position by position, and so may be longer than any expression:
/// `only (1, 2), (3, 5)`, `all but 0, 2`, or one value for each position.
fn listing<'a>(text: &str, family: &'a Family, truth: &Truth) -> Option<Gives<'a>> {
    let text = normalise(text);
    let items = |list: &str| -> Vec<String> {
        let items = list.split([' ', ',', '(', ')']).filter(|item| !["", "and"].contains(item));
        items.map(str::to_owned).collect()
    };
    if let Truth::Values(_) | Truth::Classes(_) = truth {
        let value = |item: &String| {
            let (above, below) = item.split_once('/').unwrap_or((item, "1"));
            let above: i64 = above.parse().ok()?;
            let below: NonZeroU64 = below.parse().ok()?;
            Some(Fraction::new(above.into(), below.get().into()))
        };
        let values: Vec<Fraction> = items(&text).iter().map(value).collect::<Option<_>>()?;
        return (values.len() == family.members.len())
            .then(|| Box::new(move |at| Ok(values[at])) as Gives);
    }
    let (fits, list) = match text.as_str() {
        "none" => (true, ""),
        "all" => (false, ""),
        _ => (text.strip_prefix("only ").map(|list| (true, list)))
            .or(text.strip_prefix("all but ").map(|list| (false, list)))
            .or((text.starts_with('(') && family.letters.len() > 1).then_some((true, &text)))?,
    };
    let numbers: Vec<i64> =
        items(list).iter().map(|item| item.parse().ok()).collect::<Option<_>>()?;
    let named: HashSet<Vec<i64>> =
        numbers.chunks(family.letters.len()).map(<[i64]>::to_vec).collect();
    let gives = move |at: usize| Ok(as_number(named.contains(&family.members[at].values) == fits));
    numbers.len().is_multiple_of(family.letters.len()).then(|| Box::new(gives) as Gives)
}

fn as_number(holds: bool) -> Fraction {
    i128::from(holds).into()
}

impl Hash for Guess {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.meaning.hash(state);
    }
}
