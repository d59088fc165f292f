//! What can be wrong with a position.

use std::fmt;

use crate::theory::ValueError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionError {
    pub cause: String,
    pub fix: String,
    /// Where the lesson file has the rule that is to blame, if one is.
    pub origin: Option<std::ops::Range<usize>>,
}

impl PositionError {
    pub fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { cause: cause.into(), fix: fix.into(), origin: None }
    }

    pub fn of_value(error: ValueError) -> Self {
        Self::new(error.cause, error.fix)
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.cause, if self.fix.is_empty() { "" } else { ": " }, self.fix)
    }
}

/// Returns a [`PositionError`]: `bad_position!("the cause"; "the fix")`, each as for `format!`.
macro_rules! bad_position {
    ($cause:literal $(, $values:expr)* $(,)?) => {
        $crate::game::bad_position!($cause $(, $values)*; "")
    };
    ($cause:literal $(, $values:expr)*; $($fix:tt)*) => {
        return Err($crate::game::PositionError::new(format!($cause $(, $values)*), format!($($fix)*)))
    };
}

pub(crate) use bad_position;
