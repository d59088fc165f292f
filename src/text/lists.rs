//! Lists of whole numbers: in order, under labels, or as a set.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::letters::letter_index;
use super::misread::Misread::{self, Outside, Unreadable};
use super::numbers::{LARGEST, without_names};
use super::phrases::place_named;
use super::reason::check_reason_is_last;
use super::token::Token::{self, Number, Sign, Word};
use super::token::{has_any, without};
use super::typed::Typed;
use super::vocabulary::{BRACKETS, FITS, NUMBER_NAMES, PLACES, SEPARATORS, VALUE_NAMES};

/// No question lists more numbers.
const LONGEST_RUN: u64 = 200;

/// One item of a list, such as `4+1` or `5=4+1`.
pub struct Addition {
    /// The other side of its equation.
    pub stated: Option<u64>,
    /// Largest first.
    pub terms: Vec<u64>,
}

impl Addition {
    pub fn total(&self) -> Option<u64> {
        self.terms.iter().copied().try_fold(0, u64::checked_add)
    }

    /// Refuses `7=4+1`, of which either side may be meant. `101=4+1` holds in binary digits.
    pub fn check(&self) -> Result<(), Misread> {
        let total = self.total().ok_or(Unreadable)?;
        let is_binary = |digits: u64, of: u64| digits.to_string() == format!("{of:b}");
        match self.stated {
            Some(said) if said != total && !is_binary(said, total) && !is_binary(total, said) => {
                Err(Outside(format!(
                    "One side of an equation is {said}, and the other is {total}. Give the one \
                     that you mean."
                )))
            }
            _ => Ok(()),
        }
    }
}

/// The terms of each item that [`read_list`] finds.
pub fn read_sums(typed: &Typed, wanted: Option<usize>) -> Result<Vec<Vec<u64>>, Misread> {
    Ok(read_list(typed, wanted)?.into_iter().map(|sum| sum.terms).collect())
}

/// The total of each item that [`read_list`] finds.
pub fn read_numbers(typed: &Typed, wanted: Option<usize>) -> Result<Vec<u64>, Misread> {
    let total = |sum: Addition| sum.check().and(sum.total().ok_or(Unreadable));
    read_list(typed, wanted)?.into_iter().map(total).collect()
}

/// A list of numbers, in the order of their columns' letters if they have any. `wanted` is how
/// many the question is about, where that is no secret.
pub fn read_list(typed: &Typed, wanted: Option<usize>) -> Result<Vec<Addition>, Misread> {
    check_reason_is_last(typed)?;
    // The star of `0 * 2` is a nimber of its own, unless the count of the numbers says otherwise.
    match read_items(&with_lone_stars(typed, false), wanted) {
        Ok(sums) if wanted.is_none_or(|wanted| wanted == sums.len()) => Ok(sums),
        _ => read_items(&with_lone_stars(typed, true), wanted),
    }
}

/// `*` is `*1`. `ends_at_space` says whether that holds in `* 2` too.
fn with_lone_stars(typed: &Typed, ends_at_space: bool) -> Typed {
    let text = typed.text();
    let mut counted = String::new();
    for (at, c) in text.char_indices() {
        counted.push(c);
        if c == '*' && !text[..at].ends_with(|c: char| c.is_alphanumeric() || "*+".contains(c)) {
            let after = &text[at + 1..];
            let is_spaced = after.starts_with(' ')
                && (ends_at_space || !after[1..].starts_with(char::is_alphanumeric));
            if is_spaced || after.is_empty() || after.starts_with([',', ';', ')', ']', '}']) {
                counted.push('1');
            }
        }
    }
    Typed::new(&counted)
}

fn read_items(typed: &Typed, wanted: Option<usize>) -> Result<Vec<Addition>, Misread> {
    let gist = without(&without_names(typed.gist()), "by gap has");
    let mut by_place = BTreeMap::new();
    for mut group in gist.split(|token| token.is_in(SEPARATORS)) {
        while !group.is_empty() {
            let (name, sum, rest) = first_item(group).ok_or(Unreadable)?;
            let place = name.map_or(Some(by_place.len()), |name| letter_index(name, gist.len()));
            if by_place.insert(place.ok_or(Unreadable)?, sum).is_some() {
                return Err(Unreadable);
            }
            group = rest;
        }
    }
    if by_place.keys().last().is_none_or(|last| last + 1 != by_place.len()) {
        return Err(Unreadable);
    }
    let sums = Vec::from_iter(by_place.into_values());
    let digits = typed.text().bytes().filter(u8::is_ascii_digit).count();
    let is_bare = !typed.says("+ = ^ *");
    match wanted {
        // `A=1+2` is a move.
        Some(2..) if sums.len() == 1 && matches!(gist[0], Word(_)) => Err(Unreadable),
        Some(wanted) if sums.len() < wanted && digits >= wanted && is_bare => {
            Err(Misread::RunTogether(wanted))
        }
        _ => Ok(sums),
    }
}

/// `4+1`, perhaps with its column's letter, and perhaps as one side of `5=4+1`.
fn first_item<'t, 'a>(
    tokens: &'t [Token<'a>],
) -> Option<(Option<&'a str>, Addition, &'t [Token<'a>])> {
    let (mut name, tokens) = match tokens {
        [Word(name), Sign('=' | ':'), rest @ ..] | [Word(name), rest @ ..] => (Some(*name), rest),
        _ => (None, tokens),
    };
    let (first, mut rest) = terms(tokens)?;
    let mut sum = Addition { stated: None, terms: first };
    if let [Sign('=' | ':'), other @ ..] = rest {
        let mut stated;
        (stated, rest) = terms(other)?;
        if stated.len() >= sum.terms.len() {
            std::mem::swap(&mut stated, &mut sum.terms);
        }
        sum.stated = Some(stated.into_iter().try_fold(0, u64::checked_add)?);
    }
    if let (None, [Word("in" | "for"), Word(column), after @ ..]) = (name, rest) {
        (name, rest) = (Some(*column), after);
    }
    sum.terms.retain(|&term| term > 0);
    sum.terms.sort_unstable_by(|a, b| b.cmp(a));
    Some((name, sum, rest))
}

fn terms<'t, 'a>(mut rest: &'t [Token<'a>]) -> Option<(Vec<u64>, &'t [Token<'a>])> {
    let mut found = Vec::new();
    loop {
        let [Number(term @ ..=LARGEST), ref after @ ..] = *rest else { return None };
        found.push(term);
        match after {
            [Sign('+'), more @ ..] => rest = more,
            _ => return Some((found, after)),
        }
    }
}

/// One number for each of the `labels`: in their order, or in any order as `g(2)=0` or `2: 0`.
pub fn read_table(typed: &Typed, labels: RangeInclusive<u64>) -> Result<Vec<u64>, Misread> {
    let Some(mut pairs) = labelled(&with_lone_stars(typed, false)) else {
        return read_numbers(typed, Some(labels.count()));
    };
    pairs.sort_unstable();
    if !pairs.iter().map(|&(label, _)| label).eq(labels.clone()) {
        let (first, last) = labels.into_inner();
        return Err(Outside(format!("Give one number for each of {first} to {last}.")));
    }
    Ok(pairs.into_iter().map(|(_, number)| number).collect())
}

fn labelled(typed: &Typed) -> Option<Vec<(u64, u64)>> {
    let gist = without_names(typed.gist());
    let has_labels = has_any(&gist, VALUE_NAMES) || has_any(&gist, ": to");
    let mut gist = without(&gist, "( )");
    gist.retain(|token| !token.is_in_any(&[VALUE_NAMES, SEPARATORS]));
    let pairs = gist.chunks(3).map(|pair| match *pair {
        [Number(label), Sign('=' | ':') | Word("to"), Number(number @ ..=LARGEST)] => {
            Some((label, number))
        }
        _ => None,
    });
    // `2=2, 1=1` is two sums of one term each.
    let pairs: Vec<_> = pairs.collect::<Option<_>>()?;
    (has_labels || pairs.iter().any(|(label, number)| label != number)).then_some(pairs)
}

/// Numbers in any order. Some may be ordinals, or runs such as `3 to 5`.
pub fn read_set(typed: &Typed) -> Result<BTreeSet<u64>, Misread> {
    check_reason_is_last(typed)?;
    let words = typed.words();
    let padding = [BRACKETS, SEPARATORS, PLACES, NUMBER_NAMES, FITS, "# . lose losing ones"];
    let mut set = BTreeSet::new();
    let mut rest = &words[..];
    while let Some((&first, others)) = rest.split_first() {
        rest = match (first, others) {
            (Number(from), [Sign('-') | Word("to"), Number(to), after @ ..])
            | (Number(from), [Sign('.'), Sign('.'), Number(to), after @ ..])
                if from < *to && to - from <= LONGEST_RUN && *to <= LARGEST =>
            {
                set.extend(from..=*to);
                after
            }
            _ if let Some((place, after)) = place_named(rest) => {
                set.insert(place);
                // "The third one" holds no 1.
                after.strip_prefix(&[Number(1)]).filter(|_| typed.says("one")).unwrap_or(after)
            }
            (Number(number @ ..=LARGEST), _) => {
                set.insert(number);
                others
            }
            _ if first.is_in_any(&padding) && first != Word("to") => others,
            _ => return read_numbers(typed, None).map(BTreeSet::from_iter),
        };
    }
    if set.is_empty() { Err(Unreadable) } else { Ok(set) }
}
