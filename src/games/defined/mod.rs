//! Games that are written as rules, in a lesson or in `games/`.

mod audit;
mod graph;
mod library;
mod notation;
mod numbering;
pub mod options;
mod practice;
mod regions;
pub mod rules;

use std::sync::Arc;

use graph::CellGraph;
pub use library::{ENTRY, built_in, file};
pub use notation::{example, read};
use options::{Choice, options};
pub use rules::{Definition, GameFile, SourceText};

use super::for_show::ForShow;
use super::sum::Sum;
use crate::game::search::PartGraph;
use crate::game::{
    ADMITTED, Finish, Game, Outcome, OwnEnding, Position, Ruleset, Side, Solver, View,
};
use crate::text::{Board, Square};

/// One part of such a game.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Defined {
    pub game: Arc<Definition>,
    /// With no cells, it is `none`.
    pub cells: Arc<[i64]>,
    /// On a grid, the squares that each move so far has changed.
    pub changes: ForShow<Vec<Vec<Square>>>,
}

impl Defined {
    pub fn new(game: &Arc<Definition>, cells: impl Into<Arc<[i64]>>) -> Self {
        Self { game: game.clone(), cells: cells.into(), changes: ForShow::default() }
    }
}

impl Ruleset for Defined {
    type Move = Arc<Choice>;

    fn starter(&self) -> Side {
        self.game.starter
    }

    fn moves(&self, player: Side) -> impl Iterator<Item = Arc<Choice>> {
        let listed = options(&self.game, &self.cells, player);
        (0..listed.choices.len()).map(move |index| listed.choices[index].clone())
    }

    fn play(&self, choice: &Arc<Choice>) -> Vec<Self> {
        if choice.leaves.is_empty() {
            return vec![Self::new(&self.game, [])];
        }
        let mut changes = self.changes.clone();
        if self.game.shape.is_grid() {
            changes.0.push(Board::of(&self.cells).changed(&choice.leaves[0]));
        }
        let left = |cells: &Arc<[i64]>| Self {
            changes: changes.clone(),
            ..Self::new(&self.game, cells.clone())
        };
        choice.leaves.iter().map(left).collect()
    }

    fn has_move(&self, player: Side) -> bool {
        options::has_move(&self.game, &self.cells, player)
    }

    fn has_listable_moves(&self, player: Side) -> bool {
        options::are_listable(&self.game, &self.cells, player)
    }

    fn moves_to_value(
        &self,
        player: Side,
        wanted: u64,
        limit: usize,
        solver: &mut Solver,
    ) -> Vec<Arc<Choice>> {
        let mut choices = options::list(&self.game, &self.cells, player, |leaves| {
            let parts = leaves.parts().map(|cells| Self::new(&self.game, cells));
            parts.fold(0, |sum, part| sum ^ solver.grundy_value(&part)) == wanted
        });
        choices.truncate(limit);
        choices
    }

    fn own_ending(&self) -> Option<&dyn OwnEnding> {
        self.game.ending.is_some().then_some(self)
    }

    fn is_smaller_in_turns(&self) -> bool {
        self.game.has_colours() && !self.game.shape.is_grid()
    }

    fn graph(&self) -> Box<dyn PartGraph> {
        regions::graph(&self.game).unwrap_or_else(|| Box::new(CellGraph::around(self)))
    }
}

impl OwnEnding for Defined {
    fn stuck(&self) -> Outcome {
        self.game.ending.as_ref().map_or(Outcome::Lost, |ending| ending.stuck)
    }

    fn goal(&self, player: Side) -> Option<Finish> {
        self.game.ending.as_ref()?.finish(&self.cells, player, &self.game.shape).expect(ADMITTED)
    }

    fn in_words(&self, is_misere: bool) -> String {
        self.game.ending.as_ref().map(|ending| ending.in_words(is_misere)).unwrap_or_default()
    }
}

impl Game for Defined {
    fn view(position: &Position) -> Box<dyn View + '_> {
        Box::new(Sum::of(position))
    }
}
