//! Questions about many positions. The solver has answered for each before a student is asked.

mod attempt;
mod exhibit;
mod guess;
mod outcomes;
mod simplest;
mod trend;

use std::sync::Arc;

use strum::{Display, EnumString, VariantNames};

pub use exhibit::Exhibit;
pub use guess::{Guess, Truth};

use super::{Answer, Family, Hint};
use crate::game::Solver;
use crate::text::{Misread, Typed, read_count, says_none};
use crate::theory::Fraction;

/// The most positions with which a wrong count is nudged.
const MOST_NAMED: usize = 4;

#[derive(Debug)]
pub struct Survey {
    pub family: Arc<Family>,
    pub quest: Quest,
    pub criterion: Criterion,
    pub truth: Truth,
    pub solution: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Quest {
    Pattern,
    Count,
    Find,
    Which,
}

/// What a pattern describes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    #[default]
    Lost,
    Won,
    Value,
}

/// What is asked of each position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Criterion {
    Of(Topic),
    /// An author's condition, and the solver's words in it.
    Where {
        text: String,
        uses: Uses,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Uses {
    pub outcome: bool,
    pub value: bool,
    pub winning_moves: bool,
}

/// The verdict on an answer about many positions.
#[derive(Clone, Debug)]
pub enum Finding {
    /// A right pattern, as it was read.
    Holds(String),
    /// What a wrong pattern gives for the smallest position on which it fails.
    Fails {
        read: String,
        gives: Fraction,
        exhibit: Exhibit,
    },
    /// A right count or list.
    Agreed,
    /// A wrong count, and some of the first positions that fit.
    Miscounted(Vec<usize>),
    Found(Exhibit),
    Unfit(Exhibit),
    /// A position on the wrong side of a list.
    Misplaced {
        belongs: bool,
        exhibit: Exhibit,
    },
}

impl Criterion {
    /// What a student may say of the positions that fit.
    fn verbs(&self) -> &'static str {
        match self {
            Self::Of(Topic::Lost) => "fit lose losing lost",
            Self::Of(Topic::Won) => "fit win winning won",
            _ => "fit",
        }
    }

    pub fn uses(&self) -> Uses {
        match self {
            Self::Of(Topic::Value) => Uses { value: true, ..Uses::default() },
            Self::Of(_) => Uses { outcome: true, ..Uses::default() },
            Self::Where { uses, .. } => *uses,
        }
    }
}

impl Finding {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Holds(_) | Self::Agreed | Self::Found(_))
    }

    pub fn exhibit(&self) -> Option<&Exhibit> {
        match self {
            Self::Fails { exhibit, .. } | Self::Misplaced { exhibit, .. } => Some(exhibit),
            Self::Found(exhibit) | Self::Unfit(exhibit) => Some(exhibit),
            Self::Holds(_) | Self::Agreed | Self::Miscounted(_) => None,
        }
    }
}

impl Survey {
    /// `None` if there is no answer that a student could type. `claimed` is the author's pattern.
    pub fn new(
        family: Arc<Family>,
        quest: Quest,
        criterion: Criterion,
        truth: Truth,
        claimed: Option<Guess>,
    ) -> Option<Self> {
        let solution = match quest {
            Quest::Pattern => {
                Answer::Pattern(claimed.or_else(|| simplest::pattern(&family, &truth))?)
            }
            Quest::Count => Answer::Value((truth.fitting().count() as i128).into()),
            Quest::Find => member(&family, truth.fitting().next()?),
            Quest::Which => {
                Answer::Numbers(truth.fitting().map(|index| index as u64 + 1).collect())
            }
        };
        Some(Self { family, quest, criterion, truth, solution })
    }

    pub(super) fn read(&self, line: &str) -> Result<Answer, Misread> {
        let (family, typed) = (&self.family, &Typed::new(line));
        match self.quest {
            Quest::Pattern => self.read_pattern(line).map(Answer::Pattern),
            Quest::Count if says_none(typed, false) => Ok(Answer::Value(0.into())),
            Quest::Count => {
                let verbs = self.criterion.verbs();
                read_count(line, Some(family.members.len()), verbs, false).map(Answer::Value)
            }
            Quest::Find if says_none(typed, false) => {
                Err(Misread::Outside("There is such a position. Look again.".to_owned()))
            }
            Quest::Find => family.read_member(line).map(|index| member(family, index)),
            Quest::Which => family.read_several(typed, self.criterion.verbs()).map(Answer::Numbers),
        }
    }

    pub(super) fn judge(&self, answer: &Answer, solver: &mut Solver) -> Finding {
        let mut exhibit = |index| Exhibit::of(&self.family, index, self.criterion.uses(), solver);
        match answer {
            Answer::Pattern(guess) => match guess.first_error {
                None => Finding::Holds(guess.read.clone()),
                Some((index, gives)) => {
                    Finding::Fails { read: guess.read.clone(), gives, exhibit: exhibit(index) }
                }
            },
            &Answer::Member(index, _) if self.truth.fits(index) => Finding::Found(exhibit(index)),
            &Answer::Member(index, _) => Finding::Unfit(exhibit(index)),
            Answer::Numbers(chosen) => {
                let is_chosen = |index: usize| chosen.contains(&(index as u64 + 1));
                let errors = (0..self.family.members.len())
                    .filter(|&at| is_chosen(at) != self.truth.fits(at));
                // Refuting a choice gives less away than naming an omission.
                errors.min_by_key(|&index| !is_chosen(index)).map_or(Finding::Agreed, |index| {
                    Finding::Misplaced { belongs: !is_chosen(index), exhibit: exhibit(index) }
                })
            }
            _ if *answer == self.solution => Finding::Agreed,
            _ => {
                let named = MOST_NAMED.min(self.truth.fitting().count() / 2);
                Finding::Miscounted(self.truth.fitting().take(named).collect())
            }
        }
    }

    pub(super) fn hints_before_answer(&self, is_open: impl Fn(usize) -> bool) -> Vec<Hint> {
        let method =
            Hint::Upwards(self.criterion.uses(), self.family.as_typed(self.family.example));
        if self.family.is_listed {
            let wrong = (0..self.family.members.len())
                .find(|&index| !self.truth.fits(index) && is_open(index));
            return [method].into_iter().chain(wrong.map(Hint::RuleOut)).collect();
        }
        let first = (self.quest == Quest::Find).then_some(method);
        let period = simplest::period(&self.family, &self.truth);
        let period = period.map(|length| Hint::Period(self.family.letters[0].clone(), length));
        first.into_iter().chain(outcomes::hint(self)).chain(period).collect()
    }
}

fn member(family: &Family, index: usize) -> Answer {
    Answer::Member(index, family.as_typed(index))
}
