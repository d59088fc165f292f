//! Knowing a question again by a few digits, after its lesson was changed.
//!
//! This follows `matching` as far as hashes can. Where that would compare wordings, a question is
//! asked again.

use std::collections::{BTreeMap, VecDeque};

use super::digits::hash;
use crate::lesson::Outline;
use crate::text::joined;

pub const EDITION_WIDTH: usize = 5;

/// How a bookmark makes its fingerprints.
#[derive(Clone, Copy)]
pub struct Scheme {
    /// The digits of a fingerprint, or 0 if lessons have only their edition.
    pub width: usize,
    /// Version 1 knew a question with an `id` by that alone, whatever it asked.
    pub id_has_ask: bool,
}

pub enum Fingerprints {
    Each(Vec<Fingerprint>),
    /// One hash of all the questions in their order, where there is no room for more.
    Edition(String),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint {
    /// What is asked, and the author's `id` or else which choices are right.
    pub kind: String,
    /// With an `id`, a right choice. Or else the wording, which tells twins apart.
    pub detail: String,
}

impl Fingerprint {
    /// The digits of its two parts.
    pub fn widths(width: usize) -> (usize, usize) {
        (width.div_ceil(2), width / 2)
    }

    fn of(question: &Outline, scheme: Scheme) -> Self {
        let (identity, part) = question.family();
        let mut right = choices(question, true);
        let (kind, detail) = if !question.is_known_by_key_alone() {
            (format!("{identity}/{part} {}", joined(right, " ")), question.wording.as_ref())
        } else if scheme.id_has_ask {
            (format!("{identity} {}", question.ask), right.next())
        } else {
            (identity.to_owned(), right.next())
        };
        let detail = detail.map_or("", String::as_str);
        let (kind_width, detail_width) = Self::widths(scheme.width);
        Self { kind: hash(&kind, kind_width), detail: hash(detail, detail_width) }
    }

    /// Whether the choice that was right is now wrong.
    fn is_overruled_by(&self, today: &Outline) -> bool {
        today.is_known_by_key_alone()
            && choices(today, false).any(|choice| hash(choice, self.detail.len()) == self.detail)
    }
}

fn choices(question: &Outline, are_right: bool) -> impl Iterator<Item = &String> {
    question
        .choices
        .iter()
        .filter(move |(_, is_right)| **is_right == are_right)
        .map(|(choice, _)| choice)
}

impl Fingerprints {
    pub fn of(questions: &[Outline], scheme: Scheme) -> Self {
        match scheme.width {
            0 => Self::Edition(edition(questions, scheme)),
            _ => Self::Each(
                questions.iter().map(|question| Fingerprint::of(question, scheme)).collect(),
            ),
        }
    }

    /// Where each of today's questions stood. `None` for another edition.
    pub fn places(&self, today: &[Outline], scheme: Scheme) -> Option<Vec<Option<usize>>> {
        match self {
            Self::Each(saved) => Some(pair(saved, today, scheme)),
            Self::Edition(saved) => {
                (*saved == edition(today, scheme)).then(|| (0..today.len()).map(Some).collect())
            }
        }
    }
}

fn edition(questions: &[Outline], scheme: Scheme) -> String {
    let scheme = Scheme { width: 2 * EDITION_WIDTH, ..scheme };
    let fingerprints = questions.iter().map(|question| Fingerprint::of(question, scheme));
    hash(
        &fingerprints
            .flat_map(|fingerprint| [fingerprint.kind, fingerprint.detail])
            .collect::<String>(),
        EDITION_WIDTH,
    )
}

/// Equal fingerprints pair off in order. Then one that is left alone of its kind, on both sides, was
/// reworded.
fn pair(saved: &[Fingerprint], today: &[Outline], scheme: Scheme) -> Vec<Option<usize>> {
    let mut waiting: BTreeMap<&Fingerprint, VecDeque<usize>> = BTreeMap::new();
    for (place, fingerprint) in saved.iter().enumerate() {
        waiting.entry(fingerprint).or_default().push_back(place);
    }
    let fingerprints: Vec<Fingerprint> =
        today.iter().map(|question| Fingerprint::of(question, scheme)).collect();
    let mut places = Vec::from_iter(
        fingerprints.iter().map(|fingerprint| waiting.get_mut(fingerprint)?.pop_front()),
    );
    let mut left: BTreeMap<&String, (Vec<usize>, Vec<usize>)> = BTreeMap::new();
    for (fingerprint, places) in waiting {
        left.entry(&fingerprint.kind).or_default().0.extend(places);
    }
    for (index, fingerprint) in
        fingerprints.iter().enumerate().filter(|&(index, _)| places[index].is_none())
    {
        left.entry(&fingerprint.kind).or_default().1.push(index);
    }
    for (before, now) in left.into_values() {
        if let (&[place], &[index]) = (&before[..], &now[..])
            && !saved[place].is_overruled_by(&today[index])
        {
            places[index] = Some(place);
        }
    }
    places
}
