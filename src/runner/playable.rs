//! The games that a host offers for free play, and starts of them that the student can win.

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use crate::game::{Outcome, Position, PositionError, Side, Solver};
use crate::games::{BoardSize, Catalogue, random_board, winnable_board};
use crate::theory::Dice;

/// How many moves into a game a start is looked for, and among how many positions at each.
const DEEPEST: usize = 4;
const WIDEST: usize = 2_000;
const SAMPLE_SEED: u64 = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Playable {
    pub title: String,
    /// From the smallest, and never empty. Each is a position, or the size of a random Nimr board.
    pub sizes: Vec<String>,
    /// The id of the lesson that defines the game.
    pub lesson: Option<String>,
}

/// Where a game begins.
pub struct Opening {
    pub position: Position,
    /// What perfect play gives the student.
    pub outcome: Outcome,
    /// Whether the usual start is a draw, which this one may have left.
    pub is_usually_drawn: bool,
}

impl Playable {
    pub fn built_in() -> Vec<Self> {
        let catalogue = Catalogue::default();
        let title = |text| {
            position_of(text, &catalogue, &mut Dice::new(0)).expect("it is valid").wording().name
        };
        let mut sizes = IndexMap::<String, Vec<String>>::new();
        for size in catalogue.sizes() {
            sizes.entry(title(size)).or_default().push(size.to_owned());
        }
        sizes.into_iter().map(|(title, sizes)| Self { title, sizes, lesson: None }).collect()
    }

    /// The word that starts its positions, unless it is dealt at random.
    pub fn name(&self) -> &str {
        self.sizes[0].split(' ').next().unwrap_or_default()
    }

    pub fn usual_size(&self) -> usize {
        (self.sizes.len() - 1) / 2
    }

    pub fn is_dealt_at_random(&self) -> bool {
        self.sizes[0].parse::<BoardSize>().is_ok()
    }

    /// Always the same position, for a picture or an open board.
    pub fn sample(&self, games: &Catalogue) -> Result<Position, PositionError> {
        self.at_size(self.usual_size(), games, &mut Dice::new(SAMPLE_SEED))
    }

    pub fn at_size(
        &self,
        size: usize,
        games: &Catalogue,
        dice: &mut Dice,
    ) -> Result<Position, PositionError> {
        position_of(&self.sizes[size.min(self.sizes.len() - 1)], games, dice)
    }
}

fn position_of(size: &str, games: &Catalogue, dice: &mut Dice) -> Result<Position, PositionError> {
    match size.parse() {
        Ok(board) => Ok(random_board(board, dice)),
        Err(_) => games.parse(size),
    }
}

impl Opening {
    /// The start nearest to `usual` that the student can win, moving in this `order`: first or
    /// second. If there is none, it is `usual`.
    pub fn winnable(
        usual: Position,
        order: Side,
        solver: &mut Solver,
        dice: &mut Dice,
    ) -> Result<Self, PositionError> {
        let side = usual.own_name(order).unwrap_or(order);
        let usual = winnable_board(usual, side, solver, dice);
        let usual = solver.admit(usual)?;
        let outcome_of = |position: &Position, solver: &mut Solver| {
            position.outcome(solver).reversed_if(order == Side::Second)
        };
        let outcome = outcome_of(&usual, solver);
        let is_usually_drawn = outcome == Outcome::Drawn;
        let mut level = IndexSet::from([usual.clone()]);
        // With colours, the other one may start.
        level.extend(solver.admit(usual.clone().with_mover(usual.mover().next())).ok());
        for depth in 0..=DEEPEST {
            let mut won = Vec::from_iter(level.iter().filter(|position| !position.is_over()));
            won.retain(|position| outcome_of(position, solver) == Outcome::Won);
            // The more moves are left, the more of a game there is.
            let moves_left = |position: &&Position| position.moves().take(WIDEST).count();
            let best = if depth == 0 {
                won.first().copied()
            } else {
                won.into_iter().max_by_key(moves_left)
            };
            if let Some(position) = best.cloned() {
                return Ok(Self { position, outcome: Outcome::Won, is_usually_drawn });
            }
            let next = level.iter().flat_map(|from| from.moves().map(|legal| from.after(&legal)));
            level = next.take(WIDEST).collect();
        }
        Ok(Self { position: usual, outcome, is_usually_drawn })
    }
}
