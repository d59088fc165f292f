//! The values of games in which each player has their own moves.

mod add;
mod heat;
mod order;
mod print;
mod read;
mod short;
mod simplify;
mod table;
mod value;
mod written;

use std::fmt;

pub use table::{MAX_STEPS, ValueId, ValueTable};
pub use value::GameValue;
pub use written::{Flaw, FlawKind, WrittenForm};

/// How deep braces may lie in one another. It keeps every recursion within the stack.
const MAX_DEPTH: u32 = 100;

/// Left is the positive side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display)]
pub enum Player {
    Left,
    Right,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

    /// 1 or -1.
    fn sign(self) -> i64 {
        if self == Self::Left { 1 } else { -1 }
    }
}

/// Who wins: Left, Right, the next player, or the previous one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display)]
pub enum OutcomeClass {
    L,
    R,
    N,
    P,
}

impl OutcomeClass {
    /// The class in which just those players win by starting for whom `wins_starting` holds.
    pub fn of(wins_starting: impl FnMut(Player) -> bool) -> Self {
        match Player::BOTH.map(wins_starting) {
            [true, false] => Self::L,
            [false, true] => Self::R,
            [true, true] => Self::N,
            [false, false] => Self::P,
        }
    }

    pub fn wins_starting(self, player: Player) -> bool {
        match self {
            Self::L => player == Player::Left,
            Self::R => player == Player::Right,
            Self::N => true,
            Self::P => false,
        }
    }
}

/// A text that is no value, or a value that is past the limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueError {
    pub cause: String,
    pub fix: String,
}

impl ValueError {
    fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { cause: cause.into(), fix: fix.into() }
    }

    fn past(limit: impl fmt::Display) -> Self {
        Self::new(format!("a value is past the limit of {limit}"), "use a simpler one")
    }

    fn too_deep() -> Self {
        Self::past(format_args!("{MAX_DEPTH} levels of braces"))
    }
}

impl fmt::Display for ValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.cause, self.fix)
    }
}

#[cfg(test)]
mod tests;
