//! The values that have short names: a number, some ups or downs, and a nimber.

use std::cmp::Ordering;

use super::{Player, ValueError};
use crate::theory::Fraction;

/// The bits after the point. Those beyond `MAX_HALVINGS` are for temperatures, which halve again.
const POINT: u32 = 72;
const MAX_HALVINGS: u32 = 64;
const MAX_WHOLE: i128 = 1_000_000_000_000_000;
const MAX_UPS: i64 = 1_000_000;
const ONE: Dyadic = 1 << POINT;

/// A number in fixed point, which adds and compares much faster than a [`Fraction`].
pub type Dyadic = i128;

pub fn to_fraction(number: Dyadic) -> Fraction {
    Fraction::new(number, ONE)
}

pub fn to_dyadic(number: Fraction) -> Result<Dyadic, ValueError> {
    if number.denom().count_ones() != 1 {
        return Err(ValueError::new(
            format!("{number} is the value of no game that ends"),
            "the denominator must be a power of 2, as in 3/4",
        ));
    }
    if *number.denom() > 1 << MAX_HALVINGS {
        return Err(too_fine());
    }
    within_limits(number.numer().checked_mul(ONE / number.denom()).ok_or_else(too_large)?)
}

fn within_limits(number: Dyadic) -> Result<Dyadic, ValueError> {
    if number.unsigned_abs() > (MAX_WHOLE * ONE) as u128 {
        return Err(too_large());
    }
    if number.trailing_zeros() < POINT - MAX_HALVINGS { Err(too_fine()) } else { Ok(number) }
}

pub fn too_large() -> ValueError {
    ValueError::past("10^15 for a number")
}

fn too_fine() -> ValueError {
    ValueError::past(format_args!("2^{MAX_HALVINGS} for a denominator"))
}

/// The last binary place of a number: 1 for a whole one.
pub fn last_place(number: Dyadic) -> Dyadic {
    1 << number.trailing_zeros().min(POINT)
}

/// The simplest number from `least` to `most`, which are both allowed.
pub fn simplest_number(least: Dyadic, most: Dyadic) -> Result<Dyadic, ValueError> {
    if most < 0 {
        return Ok(-simplest_number(-most, -least)?);
    }
    let rounded_up = |bits: u32| (least.max(0) + (1 << bits) - 1) >> bits << bits;
    let simplest = (0..=POINT).rev().map(rounded_up).find(|&number| number <= most);
    within_limits(simplest.ok_or_else(too_fine)?)
}

/// Such as `1↑*`. Downs are negative ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Short {
    pub number: Dyadic,
    pub ups: i64,
    pub star: u64,
}

impl Short {
    pub const ZERO: Self = Self::number(0);

    pub const fn number(number: Dyadic) -> Self {
        Self { number, ups: 0, star: 0 }
    }

    pub fn is_number(self) -> bool {
        self.ups == 0 && self.star == 0
    }

    pub fn negated(self) -> Self {
        Self { number: -self.number, ups: -self.ups, ..self }
    }

    pub fn plus(self, other: Self) -> Result<Self, ValueError> {
        let ups = self.ups.saturating_add(other.ups);
        if !(-MAX_UPS..=MAX_UPS).contains(&ups) {
            return Err(ValueError::past(format_args!("{MAX_UPS} ups or downs")));
        }
        let number = within_limits(self.number + other.number)?;
        Ok(Self { number, ups, star: self.star ^ other.star })
    }

    /// Two ups beat any nimber, and one beats any but `*`.
    pub fn is_at_least(self, other: Self) -> bool {
        let star = self.star ^ other.star;
        match self.number.cmp(&other.number) {
            Ordering::Equal => match self.ups - other.ups {
                ..0 => false,
                0 => star == 0,
                1 => star != 1,
                2.. => true,
            },
            order => order.is_gt(),
        }
    }

    /// The options of its canonical form.
    pub fn options(self, player: Player) -> impl Iterator<Item = Self> {
        let own_ups = self.ups * player.sign();
        let number = Self::number(self.number);
        // How many of `x`, `x*`, `x*2` and so on there are, and any other option.
        let (stars, other) = match (own_ups, self.star) {
            (0, 0) => (0, self.option_of_number(player)),
            (0, star) => (star, None),
            (1, 1) => (2, None),
            (1.., _) | (-1, 1) => (1, None),
            (..0, star) => {
                (0, Some(Self { ups: self.ups + player.sign(), star: star ^ 1, ..self }))
            }
        };
        (0..stars).map(move |star| Self { star, ..number }).chain(other)
    }

    fn option_of_number(self, player: Player) -> Option<Self> {
        let sign = i128::from(player.sign());
        let step = last_place(self.number);
        (step < ONE || self.number * sign > 0).then(|| Self::number(self.number - sign * step))
    }

    /// The value that has just these options, if it has a short name and is no number. Both
    /// lists are sorted.
    pub fn with_options(left: &[Self], right: &[Self]) -> Option<Self> {
        let first = *left.first()?;
        let last = *right.first()?;
        let candidates = [
            Self { star: left.len() as u64, ..first },
            Self { ups: last.ups + 1, star: last.star ^ 1, ..last },
            Self { ups: first.ups - 1, star: first.star ^ 1, ..first },
        ];
        candidates.into_iter().find(|candidate| {
            !candidate.is_number()
                && candidate.options(Player::Left).eq(left.iter().copied())
                && candidate.options(Player::Right).eq(right.iter().copied())
        })
    }
}
