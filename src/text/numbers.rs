//! Whole numbers, counts and exact values.

use num_traits::{CheckedAdd, CheckedDiv};

use super::gist::gist;
use super::misread::Misread::{self, Ambiguous, Unreadable, Unworked};
use super::normalise::normalise;
use super::phrases::spelt_number;
use super::token::Token::{self, Number, Numeral, Sign, Word};
use super::token::{Content, has_any, only_numbers};
use super::typed::Typed;
use super::vocabulary::{AFTER_COUNTS, FITS, MEASURES, NUMBER_NAMES};
use crate::theory::Fraction;

/// The next number stands for all that are too large to hold.
pub(super) const LARGEST: u64 = u64::MAX - 1;

/// `12`, `2^4`, `10⁶` or `twelve`.
pub fn read_whole(word: &str) -> Option<u64> {
    // A family has many thousands of these, all in plain digits.
    match word.parse() {
        Ok(number @ ..=LARGEST) if word == "0" || !word.starts_with(['0', '+']) => Some(number),
        _ => read_whole_in_any_form(word),
    }
}

fn read_whole_in_any_form(word: &str) -> Option<u64> {
    let typed = Typed::new(word);
    match typed.words()[..] {
        // In "twenty one", the next word belongs to the same number.
        [Number(20..)] if word.chars().all(char::is_alphabetic) => None,
        [Number(number)] if typed.text() == word => Some(number),
        _ => None,
    }
}

/// Without "the gaps are" in front, and without the stars of nimbers.
pub(super) fn without_names(mut gist: Vec<Token>) -> Vec<Token> {
    let names = (0..gist.len()).take_while(|&at| match gist[at..] {
        [Sign('-'), Word("sum"), ..] | [Sign('=' | ':'), ..] => true,
        _ => gist[at].is_in(NUMBER_NAMES),
    });
    gist.drain(..names.count());
    // Unless each number has one, a star between two of them multiplies.
    let are_nimbers = matches!(gist[..], [Sign('*'), ..] | [Number(0), Sign('*' | ','), ..])
        || gist.windows(2).all(|pair| !matches!(pair, [Number(_), Sign('*')]));
    gist.retain(|&token| token != Sign('#') && !(are_nimbers && token == Sign('*')));
    gist
}

/// `*2` or `*`, which is no number. `None` if the line has no star.
pub fn read_nimber(typed: &Typed) -> Option<Result<u64, Misread>> {
    let gist = gist(typed.text(), Content::OneNumber);
    let star = gist.iter().position(|&token| token == Sign('*'))?;
    let is_alone = without_names(gist[..star].to_vec()).is_empty();
    Some(match gist[star + 1..] {
        [] if is_alone => Ok(1),
        [Number(nimber @ ..=LARGEST)] if is_alone => Ok(nimber),
        _ => Err(Unreadable),
    })
}

/// Binary digits with spaces between them, as in `1 0 1`.
pub fn read_digits(typed: &Typed) -> Option<u64> {
    let digits = only_numbers(&without_names(typed.gist()), "")?;
    let is_binary = digits.len() > 1 && digits.iter().all(|&digit| digit < 2);
    u64::from_str_radix(&super::joined(digits, ""), 2).ok().filter(|_| is_binary)
}

/// A number that may say what it counts: `512 ways`, `18 of them`, or `18 of 61` where 61 is
/// the `total`. `verbs` are the words that may describe what is counted.
pub fn read_count(
    line: &str,
    total: Option<usize>,
    verbs: &str,
    has_fractions: bool,
) -> Result<Fraction, Misread> {
    let typed = Typed::new(line);
    let is_label =
        |word: &str| is_plural(word) || Word(word).is_in_any(&[verbs, FITS, AFTER_COUNTS]);
    let most = total.map_or(u64::MAX, |total| total as u64);
    let total = total.map(|total| total.to_string());
    let spaced = match &total {
        Some(total) => typed.text().replace(&format!("/{total}"), &format!(" of {total}")),
        None => typed.text().to_owned(),
    };
    let mut words = Vec::from_iter(spaced.split(' '));
    while let [_, .., last] = words[..] {
        let is_total =
            total.as_deref() == Some(last) && ["of", "the"].contains(&words[words.len() - 2]);
        if !is_total && !is_label(last) {
            break;
        }
        words.pop();
    }
    let factorial = |n: u64| (1..=n).product::<u64>();
    let number = Typed::new(&words.join(" "));
    match number.tokens()[..] {
        [Number(n @ 3..=20)]
            if normalise(line).trim_end_matches('.') == format!("{n}!") && factorial(n) <= most =>
        {
            Err(Ambiguous(vec![n.to_string(), factorial(n).to_string()]))
        }
        [Number(_), Sign('*' | '×' | '·') | Word("x" | "times"), Number(_)] => Err(Unworked),
        _ => read_value(&number, has_fractions),
    }
}

/// `ways`, but not `twos` or `pairs`.
fn is_plural(word: &str) -> bool {
    let Some(singular) = word.strip_suffix('s') else { return false };
    singular.len() > 2
        && singular.chars().all(char::is_alphabetic)
        && spelt_number(&[Word(singular)]).is_none()
        && !Word(word).is_in(MEASURES)
}

/// `5`, `4+1`, `*5`, `0b101`, `7/4`, `1 3/4` or `1.75`, with or without a sign or its working.
/// `has_fractions` says whether the game's values may be fractions.
pub fn read_value(typed: &Typed, has_fractions: bool) -> Result<Fraction, Misread> {
    let gist = without_names(gist(typed.text(), Content::OneNumber));
    if gist.contains(&Word("not")) {
        return Err(Unreadable);
    }
    let sides: Vec<&[Token]> = gist.split(|&token| token == Sign('=')).collect();
    // In `3 xor 4 = 7` and `7 = 4+2+1`, the shortest side is the result.
    let result = sides.into_iter().rev().min_by_key(|side| side.len()).unwrap_or_default();
    let adds_nimbers = result.contains(&Sign('+')) && typed.tokens().first() == Some(&Sign('*'));
    let readings = match *result {
        _ if has_any(result, "xor ⊕ ^ ⊻") || adds_nimbers => return Err(Unworked),
        // Only a hyphen that is tight could join a whole number to its fraction.
        [Number(whole), Sign('-'), ref part @ ..]
            if part.len() == 3 && !typed.text().contains(" -") =>
        {
            let mixed = [&[Number(whole)], part].concat();
            sum(result, 1)
                .zip(sizes(&mixed, 1, true))
                .map(|(difference, mixed)| vec![mixed[0], difference])
        }
        [Sign('-'), ref size @ ..] if has_dash_after_words(typed) => sizes(size, 1, has_fractions)
            .map(|all| all.into_iter().flat_map(|size| [size, -size]).collect()),
        [Sign('-'), ref size @ ..] => sizes(size, -1, has_fractions),
        [Sign('+'), ref size @ ..] | ref size => sizes(size, 1, has_fractions),
    };
    match readings.ok_or(Unreadable)?[..] {
        [value] if has_fractions || value.is_integer() => Ok(value),
        [] | [_] => Err(Unreadable),
        ref all => Err(Ambiguous(all.iter().map(Fraction::to_string).collect())),
    }
}

/// The dash of "the answer - 2" may be no minus.
fn has_dash_after_words(typed: &Typed) -> bool {
    typed.text().split_once(" - ").is_some_and(|(before, _)| before.ends_with(char::is_alphabetic))
}

/// The readings of what follows a `sign`.
fn sizes(tokens: &[Token], sign: i128, has_fractions: bool) -> Option<Vec<Fraction>> {
    let mixed = |whole: u64, part: &[Token]| {
        Some(term(part)?.checked_add(&term(&[Number(whole)])?)? * sign)
    };
    match *tokens {
        [Numeral(digits)] => {
            // A fraction of this game is what its student means by `1.125`.
            let is_value = |size: Fraction| !size.is_integer() && size.denom().count_ones() == 1;
            let thousands = grouped(digits)
                .filter(|_| !(has_fractions && decimal(digits).is_some_and(is_value)));
            Some(thousands.into_iter().chain(decimal(digits)).map(|size| size * sign).collect())
        }
        [Number(whole), Word("and"), ref part @ ..] | [Number(whole), ref part @ ..]
            if matches!(part, [Number(_) | Word("a"), Sign('/'), _]) =>
        {
            Some(vec![mixed(whole, part)?])
        }
        _ => Some(vec![sum(tokens, sign)?]),
    }
}

fn sum(tokens: &[Token], first_sign: i128) -> Option<Fraction> {
    let sign_of = |token: &Token| match token {
        Sign('+') => Some(1),
        Sign('-') => Some(-1),
        _ => None,
    };
    let signs = std::iter::once(first_sign).chain(tokens.iter().filter_map(sign_of));
    let mut terms = tokens.split(|token| sign_of(token).is_some()).zip(signs);
    terms.try_fold(Fraction::from(0), |sum, (size, sign)| sum.checked_add(&(term(size)? * sign)))
}

fn term(tokens: &[Token]) -> Option<Fraction> {
    match *tokens {
        [Number(whole @ ..=LARGEST)] => Some(i128::from(whole).into()),
        [Numeral(digits)] => decimal(digits),
        [Word("a"), Sign('/'), below] | [Sign('/'), below] => term(&[Number(1), Sign('/'), below]),
        [above, Sign('/'), below] => term(&[above])?.checked_div(&term(&[below])?),
        _ => None,
    }
}

/// With a decimal point or comma, or none.
fn decimal(digits: &str) -> Option<Fraction> {
    let (units, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let scale = 10_i128.checked_pow(decimals.len().try_into().ok()?)?;
    Some(Fraction::new(format!("{units}{decimals}").parse().ok()?, scale))
}

/// With points or commas between the thousands.
fn grouped(digits: &str) -> Option<Fraction> {
    let groups: Vec<&str> = digits.split(if digits.contains('.') { '.' } else { ',' }).collect();
    let [first, others @ ..] = &groups[..] else { return None };
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && others.iter().all(|group| group.len() == 3);
    groups.concat().parse::<i128>().ok().filter(|_| is_grouped).map(Fraction::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_digits_are_read_as_any_number_is() {
        let large = (1..20).map(|power| 10_u64.pow(power) + 1).chain([LARGEST, u64::MAX]);
        for number in (0..1200).chain(large) {
            for word in [format!("{number}"), format!("0{number}"), format!("+{number}")] {
                assert_eq!(read_whole(&word), read_whole_in_any_form(&word), "{word}");
            }
        }
    }
}
