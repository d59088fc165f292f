//! A board as the student sees it, and who is said to move on it.

use super::Analysis;
use crate::game::{Move, Position, Side, Turn};
use crate::page::{Aid, Styled, ToStyled, say};

#[derive(Clone, Debug)]
pub struct Scene {
    pub position: Position,
    pub mover: Player,
    /// The move that led here.
    pub last: Option<Turn>,
    /// Moves of this position to point out, such as those that win.
    pub marked: Vec<Move>,
    pub aid: Option<Aid>,
    pub is_resigned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    You,
    Opponent,
    Side(Side),
    /// In a question whose answer does not depend on who starts.
    Either,
}

impl Scene {
    pub fn new(position: &Position, role: Player) -> Self {
        Self {
            position: position.clone(),
            mover: Player::moving_in(position, role),
            last: None,
            marked: Vec::new(),
            aid: None,
            is_resigned: false,
        }
    }

    /// The position, with the aid that shows its reason.
    pub fn explained(analysis: &Analysis, role: Player) -> Self {
        Self { aid: analysis.aid.clone(), ..Self::new(&analysis.position, role) }
    }

    /// The board after a move, with its trace.
    pub fn after(turn: Turn, role: Player) -> Self {
        let scene = Self::new(&turn.result(), role);
        Self { last: Some(turn), ..scene }
    }
}

impl Player {
    /// Whoever moves now, in a position that is only looked at.
    pub const FIRST: Self = Self::Side(Side::First);

    /// A side with a colour goes by it. Others go by `role`.
    pub fn moving_in(position: &Position, role: Self) -> Self {
        let mover = position.mover();
        if mover.is_colour() && role != Self::Either { Self::Side(mover) } else { role }
    }

    /// The start of a sentence, such as "You win" or "RED wins", given both forms of its verb.
    pub fn does(self, after_you: &str, after_a_name: &str) -> Styled {
        let verb = if self == Self::You { after_you } else { after_a_name };
        say!("{player} {verb}", player = self, verb).capitalised()
    }

    pub fn wins(self) -> Styled {
        self.does("win", "wins")
    }

    pub fn to_move(self) -> String {
        match self {
            Self::You => "Your move".to_owned(),
            Self::Opponent => "Opponent to move".to_owned(),
            Self::Either => "Either player may start".to_owned(),
            Self::Side(Side::First) => "First player to move".to_owned(),
            Self::Side(Side::Second) => "Second player to move".to_owned(),
            Self::Side(colour) => format!("{colour} to move"),
        }
    }
}

impl ToStyled for Player {
    fn to_styled(&self) -> Styled {
        match self {
            Self::You => say!("you"),
            Self::Opponent => say!("your opponent"),
            Self::Either => say!("whoever starts"),
            Self::Side(side) => side.to_styled(),
        }
    }
}
