//! A line of play, to be stepped through: a game, a refutation, or the game that beats a strategy.

use std::fmt;

use super::{Player, Scene, the_move};
use crate::game::{Outcome, Solver, Turn};
use crate::page::{Ink, Styled, say};

#[derive(Clone, Debug)]
pub struct GameLine {
    /// The position before each move, and then the last position.
    pub waypoints: Vec<Waypoint>,
    /// The index of the one that is shown first.
    pub opening: usize,
    /// Whether its verdict names all its moves, so that a list would only repeat them.
    pub is_told: bool,
}

#[derive(Clone, Debug)]
pub struct Waypoint {
    pub scene: Scene,
    /// The move that is made here, or else how the line ends.
    pub words: Styled,
    pub merit: Option<Merit>,
    /// What else is said under the board.
    pub note: Styled,
}

/// What a move does for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// A win or a draw.
    Keeps(Outcome),
    Loses(Outcome),
    NoBetterChoice,
    /// The result alone, which does not tell whether a better one could be had.
    ComesTo(Outcome),
}

impl GameLine {
    /// The `turns` from `start`, with no merits. The players' `roles` are in the order of play.
    pub fn new(start: Scene, turns: &[Turn], roles: [Player; 2], end: Styled) -> Self {
        let mut waypoints = Vec::new();
        let mut scene = start;
        for (index, turn) in turns.iter().enumerate() {
            let next = Scene::after(turn.clone(), roles[(index + 1) % 2]);
            let words = played(Player::moving_in(&turn.from, roles[index % 2]), turn);
            waypoints.push(Waypoint::new(std::mem::replace(&mut scene, next), words));
        }
        waypoints.push(Waypoint::new(scene, end));
        Self { waypoints, opening: 0, is_told: false }
    }

    /// The number of moves, which is the index of the last position.
    pub fn length(&self) -> usize {
        self.waypoints.len() - 1
    }

    pub fn give_merits(&mut self, turns: &[Turn], solver: &mut Solver) {
        for (waypoint, turn) in self.waypoints.iter_mut().zip(turns) {
            waypoint.merit = Some(Merit::of(turn, solver));
        }
    }
}

impl Waypoint {
    fn new(scene: Scene, words: Styled) -> Self {
        Self { scene, words, merit: None, note: Styled::default() }
    }
}

impl Merit {
    fn of(Turn { from, played }: &Turn, solver: &mut Solver) -> Self {
        let before = from.outcome(solver);
        if before == Outcome::Lost {
            Self::NoBetterChoice
        } else if from.outcome_of(played, solver) == before {
            Self::Keeps(before)
        } else {
            Self::Loses(before)
        }
    }
}

impl fmt::Display for Merit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keeps(result) => write!(f, "keeps the {}", result.noun()),
            Self::Loses(result) => write!(f, "loses the {}", result.noun()),
            Self::NoBetterChoice => f.write_str("no better choice"),
            Self::ComesTo(result) => f.write_str(result.verb()),
        }
    }
}

/// A move, as a sentence.
pub fn played(player: Player, Turn { from, played }: &Turn) -> Styled {
    let effect = from.effect(played);
    match effect.takes {
        Some(taken) => say!("{takes} **{taken}**.", takes = player.does("take", "takes"), taken),
        None => say!(
            "{plays} {played}, which {does}.",
            plays = player.does("play", "plays"),
            played = the_move(played, Ink::Bold),
            does = effect.words
        ),
    }
}
