//! What each player's moves leave, and what that is worth.

use std::fmt;

use indexmap::IndexSet;

use crate::game::{Position, Side, Solver, Turn};
use crate::page::{Aid, Ink, Placement, Styled, Table, ToStyled, cell, dim, plain};
use crate::text::{joined, shortened};
use crate::theory::{GameValue, Player};
use crate::tutor::MOST_OPTIONS;

/// With more values than this, their table would not fit under a board.
const MOST_IN_TABLE: usize = 8;
const LONGEST_IN_SENTENCE: usize = 120;

/// Each move of both players, with the value that it leaves.
pub struct Options {
    position: Position,
    moves: Vec<(Player, Turn, GameValue)>,
}

/// A form such as `{0,*|1}`, with each value once.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct OptionValues {
    left: IndexSet<GameValue>,
    right: IndexSet<GameValue>,
}

impl Options {
    /// `None` for a position that has no value, or too many moves.
    pub fn of(position: &Position, solver: &mut Solver) -> Option<Self> {
        solver.game_value(position)?;
        let mut moves = Vec::new();
        for player in [Player::Left, Player::Right] {
            let from = position.started_by(player);
            if from.moves().nth(MOST_OPTIONS).is_some() {
                return None;
            }
            for played in from.moves() {
                let value = solver.game_value(&from.after(&played))?;
                moves.push((player, Turn { from: from.clone(), played }, value));
            }
        }
        Some(Self { position: position.clone(), moves })
    }

    pub fn side(&self, player: Player) -> Side {
        self.position.side_of(player)
    }

    pub fn values(&self) -> OptionValues {
        let mut form = OptionValues::default();
        for (player, _, value) in &self.moves {
            form.of_mut(*player).insert(value.clone());
        }
        form
    }

    pub fn move_to(&self, player: Player, value: &GameValue) -> Option<&Turn> {
        let found = self.moves.iter().find(|(mover, _, left)| *mover == player && left == value);
        found.map(|(_, turn, _)| turn)
    }

    /// One move for each value, if those are few.
    pub fn short_table(&self) -> Option<Aid> {
        let form = self.values();
        let mut moves = Vec::new();
        for player in [Player::Left, Player::Right] {
            for value in form.of(player) {
                moves.push((player, self.move_to(player, value)?.clone(), value.clone()));
            }
        }
        let fits = (1..=MOST_IN_TABLE).contains(&moves.len());
        fits.then(|| Self { position: self.position.clone(), moves }.table())
    }

    pub fn table(&self) -> Aid {
        let mut table = Table::new(2, |_| true);
        let mut words = Vec::new();
        table.row(dim(""), [dim("move"), dim("leaves the value")]);
        for (player, Turn { played, .. }, value) in &self.moves {
            let side = self.side(*player);
            let value = value.abridged();
            words.push(format!("{side}'s move {played} leaves the value {value}."));
            table.row(cell(side, side.ink()), [plain(played), cell(value, Ink::Bold)]);
        }
        Aid { table, words, placement: Placement::Beside }
    }
}

impl OptionValues {
    pub fn of(&self, player: Player) -> &IndexSet<GameValue> {
        if player == Player::Left { &self.left } else { &self.right }
    }

    pub fn of_mut(&mut self, player: Player) -> &mut IndexSet<GameValue> {
        if player == Player::Left { &mut self.left } else { &mut self.right }
    }

    /// The options that no other of the same player dominates.
    pub fn best(&self) -> Self {
        let mut best = self.clone();
        for player in [Player::Left, Player::Right] {
            best.of_mut(player).retain(|option| self.better_than(option, player).is_none());
        }
        best
    }

    /// Another of the player's options, which dominates this one.
    pub fn better_than(&self, option: &GameValue, player: Player) -> Option<&GameValue> {
        self.of(player).iter().find(|other| *other != option && is_as_good(other, option, player))
    }
}

/// Whether `value` is at least as good for the player as `other`.
pub fn is_as_good(value: &GameValue, other: &GameValue, player: Player) -> bool {
    let order = value.compare(other);
    order.is_some_and(|order| if player == Player::Left { order.is_ge() } else { order.is_le() })
}

impl fmt::Display for OptionValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}|{}}}", joined(&self.left, ","), joined(&self.right, ","))
    }
}

impl ToStyled for OptionValues {
    fn to_styled(&self) -> Styled {
        cell(shortened(&self.to_string(), LONGEST_IN_SENTENCE), Ink::Code).into()
    }
}
