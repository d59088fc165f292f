//! Exact arithmetic on 64 bits.

use std::cmp::Ordering;
use std::fmt;

use num_integer::{Integer, Roots};

use super::syntax::{Operator, Property};
use crate::theory::fibonacci_parts;

/// A fraction in its lowest terms, or a number too large to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exact {
    above: i64,
    /// 0 for a number that is too large, whose sign is then `above`.
    below: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Overflow,
    DivisionByZero,
    NotWhole(Exact),
}

impl From<i64> for Exact {
    fn from(above: i64) -> Self {
        Self { above, below: 1 }
    }
}

impl Operator {
    /// The common cases, which need no fractions. `None` for all others.
    #[inline]
    pub(super) fn on_whole_numbers(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => (b > 0 && a % b == 0).then(|| a / b),
            Self::Mod => (b > 0).then(|| a.rem_euclid(b)),
            Self::Power if a > 1 && b >= 0 => a.checked_pow(b.min(64) as u32),
            Self::Xor => Some(a ^ b),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Power | Self::Gcd => None,
        }
    }
}

impl Exact {
    /// A whole result that does not fit keeps its sign, so that a comparison can still settle it.
    pub fn new(above: i128, below: i128) -> Result<Self, Trouble> {
        if below == 1 {
            return Ok(i64::try_from(above).map_or(Self::huge(above < 0), Self::from));
        }
        let common = above.gcd(&below) * below.signum();
        match (above.checked_div(common).ok_or(Trouble::DivisionByZero)?, below / common) {
            (above, below) if let (Ok(above), Ok(below)) = (above.try_into(), below.try_into()) => {
                Ok(Self { above, below })
            }
            (above, 1) => Ok(Self::huge(above < 0)),
            _ => Err(Trouble::Overflow),
        }
    }

    fn huge(is_negative: bool) -> Self {
        Self { above: if is_negative { -1 } else { 1 }, below: 0 }
    }

    fn parts(self) -> Result<(i128, i128), Trouble> {
        if self.below == 0 {
            Err(Trouble::Overflow)
        } else {
            Ok((self.above.into(), self.below.into()))
        }
    }

    pub fn sign(self) -> i64 {
        self.above.signum()
    }

    pub fn whole(self) -> Result<i64, Trouble> {
        if self.below == 1 {
            Ok(self.above)
        } else {
            self.parts().and(Err(Trouble::NotWhole(self)))
        }
    }

    /// The fraction, if it fits.
    pub fn fraction(self) -> Result<crate::theory::Fraction, Trouble> {
        self.parts().map(crate::theory::Fraction::from)
    }

    pub fn abs(self) -> Result<Self, Trouble> {
        self.apply(Operator::Multiply, self.sign().into())
    }

    pub fn floor(self) -> Result<i64, Trouble> {
        self.parts().map(|_| self.above.div_euclid(self.below))
    }

    pub fn ceil(self) -> Result<i64, Trouble> {
        self.floor().map(|floor| floor + i64::from(self.below != 1))
    }

    #[inline]
    pub fn compare(self, other: Self) -> Result<Ordering, Trouble> {
        match (self.below, other.below) {
            (1, 1) => Ok(self.above.cmp(&other.above)),
            (0, 0) if self.above == other.above => Err(Trouble::Overflow),
            // `-(2^63)` counts as too large, and yet it is the least number that fits.
            (0, 1) | (1, 0)
                if self.above.min(other.above) == i64::MIN && self.sign() == other.sign() =>
            {
                Err(Trouble::Overflow)
            }
            (0, _) => Ok(self.above.cmp(&0)),
            (_, 0) => Ok(0.cmp(&other.above)),
            _ => Ok((i128::from(self.above) * i128::from(other.below))
                .cmp(&(i128::from(other.above) * i128::from(self.below)))),
        }
    }

    #[inline]
    pub fn apply(self, operator: Operator, other: Self) -> Result<Self, Trouble> {
        if self.below == 1 && other.below == 1 {
            if let Some(whole) = operator.on_whole_numbers(self.above, other.above) {
                return Ok(whole.into());
            }
            if operator == Operator::Power && self.above > 1 && other.above >= 0 {
                return Ok(Self::huge(false));
            }
        }
        self.apply_to_fractions(operator, other)
    }

    fn apply_to_fractions(self, operator: Operator, other: Self) -> Result<Self, Trouble> {
        if let Some(settled) = self.with_huge(operator, other) {
            return settled;
        }
        let (a, b) = self.parts()?;
        let (c, d) = other.parts()?;
        match operator {
            Operator::Add => Self::new(a * d + c * b, b * d),
            Operator::Subtract => Self::new(a * d - c * b, b * d),
            Operator::Multiply => Self::new(a * c, b * d),
            Operator::Divide | Operator::Mod if c == 0 => Err(Trouble::DivisionByZero),
            Operator::Divide => Self::new(a * d, b * c),
            Operator::Mod => Self::new((a * d).rem_euclid(c * b), b * d),
            Operator::Power => self.power(other.whole()?),
            Operator::Xor => Ok((self.whole()? ^ other.whole()?).into()),
            Operator::Gcd => Self::new(i128::from(self.whole()?).gcd(&other.whole()?.into()), 1),
            Operator::Min | Operator::Max => {
                Ok(if self.compare(other)?.is_lt() == (operator == Operator::Min) {
                    self
                } else {
                    other
                })
            }
        }
    }

    /// A number that is too large stays so when it can only have grown.
    fn with_huge(self, operator: Operator, other: Self) -> Option<Result<Self, Trouble>> {
        let signs = [self, other].map(|number| number.above.signum());
        let are_whole = [self, other].iter().all(|number| number.below <= 1);
        match operator {
            _ if self.below != 0 && other.below != 0 => None,
            Operator::Add if are_whole && signs[0] * signs[1] >= 0 => {
                Some(Ok(Self::huge(signs[0] + signs[1] < 0)))
            }
            Operator::Multiply if are_whole && !signs.contains(&0) => {
                Some(Ok(Self::huge(signs[0] != signs[1])))
            }
            Operator::Min | Operator::Max => Some(self.compare(other).map(|order| {
                if order.is_lt() == (operator == Operator::Min) { self } else { other }
            })),
            _ => None,
        }
    }

    fn power(self, exponent: i64) -> Result<Self, Trouble> {
        // Past 127, only whether the exponent is odd still matters.
        let size = exponent.unsigned_abs();
        let small = size.min(128 + size % 2) as u32;
        match [self.above, self.below].map(|part| i128::from(part).checked_pow(small)) {
            [Some(0), _] if exponent < 0 => Err(Trouble::DivisionByZero),
            [Some(i128::MIN), _] => Err(Trouble::Overflow),
            [Some(above), Some(below)] if exponent < 0 => Self::new(below, above),
            [Some(above), Some(below)] => Self::new(above, below),
            [None, Some(1)] if exponent > 0 => Ok(Self::huge(self.above < 0 && small % 2 == 1)),
            _ => Err(Trouble::Overflow),
        }
    }

    /// A fraction has none of the properties.
    pub fn has(self, property: Property) -> Result<bool, Trouble> {
        let (number, 1) = self.parts()? else { return Ok(false) };
        let is_square = |number: i128| number >= 0 && number.isqrt().pow(2) == number;
        Ok(match property {
            Property::Even => number % 2 == 0,
            Property::Odd => number % 2 != 0,
            Property::Prime => number > 1 && primal_check::miller_rabin(number as u64),
            Property::Square => is_square(number),
            Property::Cube => number.cbrt().pow(3) == number,
            Property::Triangular => is_square(8 * number + 1),
            Property::Fibonacci => {
                u64::try_from(number).is_ok_and(|number| fibonacci_parts(number).nth(1).is_none())
            }
            Property::Whole => true,
        })
    }

    /// 0 is a multiple of everything, and the only multiple of 0.
    pub fn is_multiple_of(self, divisor: Self) -> Result<bool, Trouble> {
        match divisor.above {
            0 => Ok(self.above == 0),
            // As in `2^k divides n`. The least number that fits is a multiple of 2^63.
            _ if divisor.below == 0 && self.below != 0 && self.above != i64::MIN => {
                Ok(self.above == 0)
            }
            _ => Ok(self.apply(Operator::Mod, divisor)?.above == 0),
        }
    }

    /// 1 is a power of everything.
    pub fn is_power_of(self, base: Self) -> Result<bool, Trouble> {
        let (number, below) = self.parts()?;
        let base = i128::from(base.whole()?);
        let mut powers =
            std::iter::successors(Some(1), |power: &i128| power.checked_mul(base)).take(64);
        Ok(below == 1 && powers.any(|power| power == number))
    }
}

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.below {
            1 => write!(f, "{}", self.above),
            below => write!(f, "{}/{below}", self.above),
        }
    }
}
