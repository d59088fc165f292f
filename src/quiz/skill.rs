//! The things that a student can get good at.

use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr, VariantNames};

use super::generator::Generator;
use super::{heaps, nimbi, nimr, towers};

/// In the order of the course.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Skill {
    Gaps,
    Kissing,
    OneGap,
    TwoGaps,
    Powers,
    NimSum,
    Binary,
    Nim,
    Misere,
    Bachet,
    Grundy,
    Sums,
    Lasker,
    Kayles,
    Towers,
    Nimbi,
}

impl Skill {
    /// What a newcomer practises.
    pub const FIRST: [Self; 3] = [Self::Gaps, Self::Kissing, Self::OneGap];

    pub fn of_nimr_course() -> Vec<Self> {
        Self::iter().filter(|&skill| skill <= Self::Binary).collect()
    }

    /// The id of the built-in lesson that teaches it.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Gaps => "first-moves",
            Self::Powers | Self::NimSum => "binary",
            _ => self.into(),
        }
    }

    pub fn summary(self) -> &'static str {
        self.generator().summary
    }

    pub(super) fn generator(self) -> &'static Generator {
        match self {
            Self::Gaps => &nimr::GAPS,
            Self::Kissing => &nimr::KISSING,
            Self::OneGap => &nimr::ONE_GAP,
            Self::TwoGaps => &nimr::TWO_GAPS,
            Self::Powers => &nimr::POWERS,
            Self::NimSum => &nimr::NIM_SUM,
            Self::Binary => &nimr::BINARY,
            Self::Nim => &heaps::NIM,
            Self::Misere => &heaps::MISERE,
            Self::Bachet => &heaps::BACHET,
            Self::Grundy => &heaps::GRUNDY,
            Self::Sums => &heaps::SUMS,
            Self::Lasker => &heaps::LASKER,
            Self::Kayles => &heaps::KAYLES,
            Self::Towers => &towers::TOWERS,
            Self::Nimbi => &nimbi::NIMBI,
        }
    }
}
