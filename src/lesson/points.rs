//! What a question, or a line of a rubric, is worth.

use std::fmt;
use std::iter::Sum;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::yaml::{Diagnostic, Node, Notation, Read, Reader};

const MOST: f64 = 1000.0;
const THOUSANDTHS: f64 = 1000.0;

/// Kept in thousandths, so that the lines of a rubric add up exactly.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(into = "f64", try_from = "f64")]
#[schemars(inline)]
pub struct Points(u64);

#[derive(Clone, Debug)]
pub struct RubricLine {
    /// As the file has it, which is the same for all students.
    pub text: String,
    /// With this student's numbers in it.
    pub filled: String,
    pub points: Points,
}

impl Points {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(THOUSANDTHS as u64);

    pub fn number(self) -> f64 {
        self.0 as f64 / THOUSANDTHS
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.number()
    }
}

impl TryFrom<f64> for Points {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let points = Self((number * THOUSANDTHS).round() as u64);
        if (0.0..=MOST).contains(&number) && points.number() == number {
            Ok(points)
        } else {
            Err(format!("points are a number from 0 to {MOST}, with at most three decimals"))
        }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Read for Points {
    fn read(node: &Node, key: &str, reader: &mut Reader) -> Option<Self> {
        let text = Notation::read(node, key, reader)?.0;
        let points = Self::try_from(text.parse().unwrap_or(f64::NAN));
        let refusal = |cause| Diagnostic::error(&node.span, cause, "write them as in `2` or `0.5`");
        points.map_err(|cause| reader.diagnostics.push(refusal(cause))).ok()
    }
}
