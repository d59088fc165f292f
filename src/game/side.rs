//! The players.

use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::page::{Ink, Styled, ToStyled, cell};
use crate::theory::Player;

/// A player: by colour, or by the order of play, where `First` is whoever moves now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Side {
    Red,
    Blue,
    Black,
    White,
    First,
    Second,
    Left,
    Right,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
            Self::Black => Self::White,
            Self::White => Self::Black,
            Self::First => Self::Second,
            Self::Second => Self::First,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Who moves after this side. Without colours, whoever is to move is `First`.
    pub fn next(self) -> Self {
        if self.is_colour() { self.other() } else { self }
    }

    /// The word that a student types.
    pub fn keyword(self) -> &'static str {
        self.into()
    }

    pub fn ink(self) -> Ink {
        match self {
            Self::Red | Self::Right => Ink::Red,
            Self::Blue | Self::Left => Ink::Blue,
            _ => Ink::Plain,
        }
    }

    /// Whether positive values are in its favour.
    pub fn is_left(self) -> bool {
        matches!(self, Self::Left | Self::Blue | Self::Black)
    }

    /// `None` without colours.
    pub fn player(self) -> Option<Player> {
        self.is_colour().then(|| if self.is_left() { Player::Left } else { Player::Right })
    }

    /// Of this side and its opponent, the one who is on the side of `other`, which may be of
    /// another game. Without colours, that is whoever is to move.
    pub fn ally_of(self, other: Self) -> Self {
        if !self.is_colour() || !other.is_colour() || self.is_left() == other.is_left() {
            self
        } else {
            self.other()
        }
    }

    /// Whether it moves first in a position that names no turn.
    pub fn starts(self) -> bool {
        matches!(self, Self::Left | Self::Red | Self::Black | Self::First)
    }

    pub fn is_colour(self) -> bool {
        !matches!(self, Self::First | Self::Second)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Left => f.write_str("Left"),
            Self::Right => f.write_str("Right"),
            Self::First | Self::Second => write!(f, "the {} player", self.keyword()),
            _ => f.write_str(&self.keyword().to_uppercase()),
        }
    }
}

impl ToStyled for Side {
    fn to_styled(&self) -> Styled {
        cell(self, self.ink()).into()
    }
}
