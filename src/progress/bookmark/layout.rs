//! A bookmark's text. Course sites hold it, so a change needs a new version.
//!
//! With the number of digits in brackets, it is `nimr2.`, the width of a fingerprint (1), whether progress
//! was reset (1), the lessons, and a hash of those digits (4). A lesson is its name (4), its flags
//! (1), a count (2), that many results (1 each), and then as many fingerprints or else its edition.
//! After a `.`, answers to homework may follow.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::answers::{self, SavedAnswers};
use super::digits::{Digits, hash, number};
use super::fingerprint::{EDITION_WIDTH, Fingerprint, Fingerprints, Scheme};
use crate::progress::{Grade, LessonKey, NewerFormat, QuestionRecord};

const LEAD: &str = "nimr";
const VERSION: u64 = 2;
const CHECK_WIDTH: usize = 4;
const NAME_WIDTH: usize = 4;
const COUNT_WIDTH: usize = 2;
const LESSON_WIDTH: usize = NAME_WIDTH + 1 + COUNT_WIDTH;
/// With the narrowest, a new question is taken for a removed one once in 4,096 times.
const FINGERPRINT_WIDTHS: RangeInclusive<usize> = 4..=10;
pub const LONGEST: usize = 4096;
/// What is left for the lessons.
const CAPACITY: usize = LONGEST - "nimr2.".len() - 2 - CHECK_WIDTH;

pub struct Bookmark {
    pub scheme: Scheme,
    pub was_reset: bool,
    pub lessons: Vec<SavedLesson>,
}

pub struct SavedLesson {
    pub name: String,
    pub reached_end: bool,
    pub stays_done: bool,
    pub is_last: bool,
    pub results: Vec<SavedResult>,
    pub fingerprints: Fingerprints,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SavedResult {
    Open { ceiling: Grade },
    Finished { first: Grade, best: Grade },
}

pub fn name_of(key: &LessonKey) -> String {
    hash(&format!("{} {}", key.built_in, key.id), NAME_WIDTH)
}

/// The widest that leaves room for everything.
pub fn scheme_for(lessons: usize, questions: usize) -> Scheme {
    let fits = |width: &usize| lessons * LESSON_WIDTH + questions * (1 + width) <= CAPACITY;
    Scheme { width: FINGERPRINT_WIDTHS.rev().find(fits).unwrap_or(0), id_has_ask: true }
}

impl Bookmark {
    pub fn write(&self) -> String {
        let mut lessons = String::new();
        for lesson in &self.lessons {
            lessons += &lesson.write(CAPACITY - lessons.len()).unwrap_or_default();
        }
        let body =
            number(self.scheme.width as u64, 1) + &number(self.was_reset.into(), 1) + &lessons;
        format!("{LEAD}{VERSION}.{body}{}", hash(&body, CHECK_WIDTH))
    }

    /// `None` if it is damaged.
    pub fn read(text: &str) -> Result<Option<(Self, Vec<SavedAnswers>)>, NewerFormat> {
        let parts = text.trim().strip_prefix(LEAD).and_then(|rest| rest.split_once('.'));
        match parts.map(|(version, rest)| (version.parse(), rest)) {
            Some((Ok(version @ 1..=VERSION), rest)) => {
                let (results, answers) = rest.split_once('.').unwrap_or((rest, ""));
                let answers = answers::read(answers).unwrap_or_default();
                Ok(Self::read_checked(results, version).map(|bookmark| (bookmark, answers)))
            }
            Some((Ok(version), _)) if version > VERSION => Err(NewerFormat(version)),
            _ => Ok(None),
        }
    }

    fn read_checked(text: &str, version: u64) -> Option<Self> {
        let (body, check) = text.split_at_checked(text.len().checked_sub(CHECK_WIDTH)?)?;
        let digits = &mut (hash(body, CHECK_WIDTH) == check).then_some(Digits(body))?;
        let width =
            digits.number(1).filter(|width| *width == 0 || FINGERPRINT_WIDTHS.contains(width))?;
        let was_reset = digits.number(1)? == 1;
        let mut lessons = Vec::new();
        while !digits.0.is_empty() {
            lessons.push(SavedLesson::read(digits, width)?);
        }
        Some(Self { scheme: Scheme { width, id_has_ask: version > 1 }, was_reset, lessons })
    }
}

impl SavedLesson {
    /// Results that go by position are cut short to fit the `room`.
    fn write(&self, room: usize) -> Option<String> {
        let (fingerprints, count, is_whole) = match &self.fingerprints {
            Fingerprints::Each(fingerprints) => {
                let digits = fingerprints
                    .iter()
                    .flat_map(|fingerprint| [&*fingerprint.kind, &*fingerprint.detail]);
                (digits.collect(), self.results.len(), true)
            }
            Fingerprints::Edition(edition) => {
                let room = room.checked_sub(LESSON_WIDTH + EDITION_WIDTH)?;
                let used = self
                    .results
                    .iter()
                    .rposition(|result| *result != SavedResult::BLANK)
                    .map_or(0, |last| last + 1);
                (edition.clone(), used.min(room), used <= room)
            }
        };
        // In a lesson that stays done, a result that was cut off would not be owed.
        let flags = [self.reached_end, self.stays_done && is_whole, self.is_last];
        let flags = flags.into_iter().fold(0, |flags, flag| 2 * flags + u64::from(flag));
        let results: String =
            self.results[..count].iter().map(|result| number(result.digit(), 1)).collect();
        let count = number(count as u64, COUNT_WIDTH);
        Some([self.name.clone(), number(flags, 1), count, results, fingerprints].concat())
    }

    fn read(digits: &mut Digits, width: usize) -> Option<Self> {
        let name = digits.text(NAME_WIDTH)?;
        let flags = digits.number(1)?;
        let [reached_end, stays_done, is_last] = [4, 2, 1].map(|flag| flags & flag != 0);
        let count = digits.number(COUNT_WIDTH)?;
        let results =
            (0..count).map(|_| SavedResult::of_digit(digits.number(1)?)).collect::<Option<_>>()?;
        let fingerprints = if width == 0 {
            Fingerprints::Edition(digits.text(EDITION_WIDTH)?)
        } else {
            let (kind, detail) = Fingerprint::widths(width);
            let fingerprint =
                |_| Some(Fingerprint { kind: digits.text(kind)?, detail: digits.text(detail)? });
            Fingerprints::Each((0..count).map(fingerprint).collect::<Option<_>>()?)
        };
        Some(Self { name, reached_end, stays_done, is_last, results, fingerprints })
    }
}

impl SavedResult {
    pub const BLANK: Self = Self::Open { ceiling: Grade::Unaided };

    pub fn of(record: &QuestionRecord) -> Self {
        match record.first().zip(record.best()) {
            Some((first, best)) => Self::Finished { first, best },
            None => Self::Open { ceiling: record.ceiling },
        }
    }

    /// What two computers know together. Help on either counts against the first result.
    pub fn joined_with(self, other: Self) -> Self {
        let (first, best) = self.grades();
        let (other_first, other_best) = other.grades();
        let first = first.max(other_first);
        match best.into_iter().chain(other_best).min() {
            Some(best) => Self::Finished { first, best },
            None => Self::Open { ceiling: first },
        }
    }

    /// The first result or else the best that it can be, and the best result.
    fn grades(self) -> (Grade, Option<Grade>) {
        match self {
            Self::Open { ceiling } => (ceiling, None),
            Self::Finished { first, best } => (first, Some(best)),
        }
    }

    /// Two digits in base 8: the first result from 1, or 0 for none; and the best, or the ceiling.
    fn digit(self) -> u64 {
        match self {
            Self::Open { ceiling } => ceiling as u64,
            Self::Finished { first, best } => 8 * (first as u64 + 1) + best as u64,
        }
    }

    fn of_digit(digit: usize) -> Option<Self> {
        let grade = |index: usize| Grade::VARIANTS.get(index).copied();
        Some(match (digit / 8, grade(digit % 8)?) {
            (0, ceiling) => Self::Open { ceiling },
            (first, best) => Self::Finished { first: grade(first - 1)?, best },
        })
    }
}
