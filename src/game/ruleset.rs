//! What a game is, and nothing about how it is typed, drawn or taught.

use std::hash::Hash;
use std::panic::RefUnwindSafe;

use super::outcome::OwnEnding;
use super::search::{Listed, PartGraph};
use super::side::Side;
use super::solver::Solver;
use super::value::Value;
use crate::theory::{Dice, GameValue};

/// Copying and hashing a board takes about as long as so many tries of a written rule.
const USUAL_TRIES_PER_MOVE: u64 = 8;

/// One part of a position, such as a heap or a board, and the moves that can be made in it.
///
/// With the two required methods alone, a game is solved by search, and can be added to any other.
/// In this one, a move splits a heap into two of different sizes:
///
/// ```
/// use nimr::internals::{Ruleset, Side, Solver};
///
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl Ruleset for Heap {
///     /// The size of the smaller half.
///     type Move = u32;
///
///     fn moves(&self, _player: Side) -> impl Iterator<Item = u32> {
///         1..self.0.div_ceil(2)
///     }
///
///     fn play(&self, &smaller: &u32) -> Vec<Self> {
///         vec![Heap(self.0 - smaller), Heap(smaller)]
///     }
/// }
///
/// let mut solver = Solver::default();
/// let values = [3, 4, 5, 13].map(|size| solver.grundy_value(&Heap(size)));
/// assert_eq!(values, [1, 0, 2, 3]);
/// ```
pub trait Ruleset: Shared {
    type Move: Shared + Ord;

    /// A theorem or a tuned table that gives the value in normal play, in place of the search.
    const SHORTCUT: Option<fn(&Self, &mut Solver) -> Value> = None;

    /// Every legal move once, in a fixed order. `player` matters only in a game with colours.
    fn moves(&self, player: Side) -> impl Iterator<Item = Self::Move>;

    /// The parts that a move leaves. The first one keeps this part's letter, so there is always
    /// one, even if nothing is left in it.
    fn play(&self, legal: &Self::Move) -> Vec<Self>;

    /// Who starts a position that names no turn. It is a colour where the players have their own
    /// moves, and so says what they are called.
    fn starter(&self) -> Side {
        Side::First
    }

    // A game with too many moves to list overrides the rest.

    fn has_move(&self, player: Side) -> bool {
        self.moves(player).next().is_some()
    }

    fn allows(&self, player: Side, played: &Self::Move) -> bool {
        self.moves(player).any(|legal| legal == *played)
    }

    fn random_move(&self, player: Side, dice: &mut Dice) -> Option<Self::Move> {
        let moves: Vec<Self::Move> = self.moves(player).collect();
        dice.pick(&moves).cloned()
    }

    /// The first `limit` moves that leave parts whose Grundy values add up to `wanted`.
    fn moves_to_value(
        &self,
        player: Side,
        wanted: u64,
        limit: usize,
        solver: &mut Solver,
    ) -> Vec<Self::Move> {
        let reaches_it = |legal: &Self::Move| {
            let left = self.play(legal);
            left.iter().fold(0, |sum, part| sum ^ solver.grundy_value(part)) == wanted
        };
        self.moves(player).filter(reaches_it).take(limit).collect()
    }

    /// Whether its moves are sure to be listed quickly and without a fault, before any search has
    /// shown it.
    fn has_listable_moves(&self, _player: Side) -> bool {
        true
    }

    /// Whether this part plays as a Nim heap of its value even in misère play.
    fn is_nim_like(&self) -> bool {
        false
    }

    /// For a game that a goal ends, or that can be drawn.
    fn own_ending(&self) -> Option<&dyn OwnEnding> {
        None
    }

    /// With colours, the value of a piece of this part that a theorem covers in normal play, and
    /// the rest, which is searched. The theorem must cover all that play can make of that piece.
    fn known_part(&self) -> Option<(GameValue, Self)> {
        None
    }

    /// With colours, whether players who take turns may meet far fewer positions than a value needs.
    /// Only then is it worth a second search, for who wins, once the value is past the limits.
    fn is_smaller_in_turns(&self) -> bool {
        false
    }

    /// This game as the search sees it.
    fn graph(&self) -> Box<dyn PartGraph> {
        Box::new(Listed::<Self>::new(USUAL_TRIES_PER_MOVE))
    }
}

/// What the public types need of everything that they hold.
pub trait Shared: Clone + Eq + Hash + Send + Sync + RefUnwindSafe + 'static {}

impl<T: Clone + Eq + Hash + Send + Sync + RefUnwindSafe + 'static> Shared for T {}
