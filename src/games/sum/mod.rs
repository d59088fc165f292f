//! The view of a sum of any games, and of every game that is written as rules.

mod argument;
mod figure;
mod gesture;
mod grid;
mod notation;
mod panels;
mod paraphrase;
mod reading;
mod results;
mod teaching;
mod workbench;

use std::sync::Arc;

use super::defined::options::Choice;
use super::defined::{Defined, Definition};
use super::heaps::{Heap, HeapRule, Heaps};
use crate::game::{Alone, Game, Move, Part, Position, Side, View};
use crate::theory::Player;

/// The view of a game that draws and teaches only a position of one part.
pub fn alone_or_in_sum<G: Game>(position: &Position) -> Box<dyn View + '_>
where
    for<'a> Alone<'a, G>: View,
{
    match Alone::<G>::of(position) {
        Some(alone) => Box::new(alone),
        None => Box::new(Sum::of(position)),
    }
}

pub struct Sum {
    position: Position,
    terms: Vec<Term>,
}

/// A part, by how it is shown.
enum Term {
    Defined(Arc<Definition>, Arc<[i64]>),
    Heap(Heap),
    /// A part of any other game, as a position of its own, without any minus.
    Other(Position),
}

impl Sum {
    pub fn of(position: &Position) -> Self {
        let term = |(index, part): (usize, &Part)| match (part.of::<Defined>(), part.of::<Heap>()) {
            (Some(Defined { game, cells, .. }), _) => Term::Defined(game.clone(), cells.clone()),
            (_, Some(heap)) => Term::Heap(Heap::new(&heap.rule, heap.size)),
            _ => Term::Other(position.part_as_played(index)),
        };
        let terms = position.parts().iter().enumerate().map(term).collect();
        Self { position: position.clone(), terms }
    }

    fn mover(&self) -> Side {
        self.position.mover()
    }

    fn has_minus(&self) -> bool {
        self.position.parts().iter().any(|part| part.is_negated())
    }

    /// Whose moves Left makes in a part, where that goes by another name than in the sum.
    fn roles_in(&self, index: usize) -> Option<String> {
        let part = &self.position.parts()[index];
        let left = self.position.side_of(Player::Left);
        let role = part.player_for(left);
        if role == left.other() {
            return Some("players swapped".to_owned());
        }
        (role.is_colour() && role != left).then(|| format!("{left} plays {role}"))
    }

    /// The game and the cells, if the position is one part of a defined game, without a minus.
    fn only_part(&self) -> Option<(&Arc<Definition>, &[i64])> {
        match &self.terms[..] {
            [only] if !self.has_minus() => only.defined(),
            _ => None,
        }
    }

    /// A part, if it is played on a grid.
    fn grid(&self, index: usize) -> Option<&Defined> {
        self.position.parts().get(index)?.of().filter(|part: &&Defined| part.game.shape.is_grid())
    }

    fn has_grid(&self) -> bool {
        (0..self.terms.len()).any(|index| self.grid(index).is_some())
    }

    /// What a move does to its part, if that is a grid.
    fn change<'a>(&'a self, legal: &'a Move) -> Option<grid::Change<'a>> {
        Some(grid::Change::of(&self.grid(legal.part())?.cells, &choice(legal)?.leaves[0]))
    }

    /// The game, if all the parts are of one defined game, and none has a minus.
    fn only_game(&self) -> Option<&Arc<Definition>> {
        let (first, _) = self.terms[0].defined()?;
        let is_of_first = |term: &Term| term.defined().is_some_and(|(game, _)| game == first);
        (self.terms.iter().all(is_of_first) && !self.has_minus()).then_some(first)
    }

    /// Each defined game once.
    fn games(&self) -> Vec<&Arc<Definition>> {
        let mut games = Vec::new();
        for (game, _) in self.terms.iter().filter_map(Term::defined) {
            if !games.contains(&game) {
                games.push(game);
            }
        }
        games
    }

    /// The built-in heaps under their own letters, with an empty heap for each other part.
    fn heaps(&self) -> Heaps {
        let empty = Heap::new(&HeapRule::Nim, 0);
        Heaps::new(self.terms.iter().map(|term| term.heap().unwrap_or(&empty).clone()))
    }
}

impl Term {
    fn defined(&self) -> Option<(&Arc<Definition>, &[i64])> {
        if let Self::Defined(game, cells) = self { Some((game, cells)) } else { None }
    }

    fn heap(&self) -> Option<&Heap> {
        if let Self::Heap(heap) = self { Some(heap) } else { None }
    }
}

/// What a move does in a part of a defined game.
fn choice(legal: &Move) -> Option<&Arc<Choice>> {
    legal.try_action()
}

impl AsRef<Position> for Sum {
    fn as_ref(&self) -> &Position {
        &self.position
    }
}
