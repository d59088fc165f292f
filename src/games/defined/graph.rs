//! A defined game as the search sees it. Its rules are run on bare cells, so a move allocates
//! nothing.

use std::any::Any;
use std::sync::Arc;

use super::Defined;
use super::audit::{self, Names};
use super::numbering::{Alike, GRID_LENGTHS, Numbering};
use super::rules::{Definition, Images, Leaves, Visitor, Workspace};
use crate::game::search::{Line, Node, Objection, Options, PartGraph, Solved};
use crate::game::{Outcome, PositionError, Side};
use crate::lang::Frame;

/// In a shorter row, the lines of the grid save more than sorting would.
const SHORTEST_SORTED: usize = 4;

pub struct CellGraph {
    game: Arc<Definition>,
    /// The length of all its parts, where they lie in a grid.
    length: Option<usize>,
    numbering: Numbering,
    /// The part that was last read.
    cells: Vec<i64>,
    work: Workspace,
}

impl CellGraph {
    /// The graph of all that can follow from a part.
    pub fn around(part: &Defined) -> Self {
        let length = grid_length(part);
        let sorts = part.game.ignores_order && length.is_none_or(|cells| cells >= SHORTEST_SORTED);
        let alike = match &part.game.geometry.symmetries[..] {
            [] => sorts.then_some(Alike::AnyOrder),
            symmetries => Some(Alike::Images(Images::new(symmetries))),
        };
        Self {
            game: part.game.clone(),
            length,
            numbering: Numbering::new(length, alike),
            cells: Vec::new(),
            work: Workspace::default(),
        }
    }
}

fn grid_length(part: &Defined) -> Option<usize> {
    Some(part.cells.len()).filter(|length| part.game.keeps_length && GRID_LENGTHS.contains(length))
}

impl PartGraph for CellGraph {
    /// Two games that are alike have their own graphs, because each has its own names and
    /// strategy to be checked.
    fn node(&mut self, part: &dyn Any) -> Option<Node> {
        let part: &Defined = part.downcast_ref()?;
        let belongs = Arc::ptr_eq(&part.game, &self.game) && grid_length(part) == self.length;
        belongs.then(|| self.numbering.number(&part.cells))
    }

    fn expand(
        &mut self,
        node: Node,
        player: Side,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        let Self { game, numbering, cells, work, .. } = self;
        numbering.read(node, cells);
        work.frame.fuel = *fuel;
        let mut numbered = Numbered { numbering, options, most_moves: game.most_moves };
        let listed = game.tell_moves(cells, player, work, &mut numbered);
        *fuel = work.frame.fuel;
        listed?;
        game.check_move_count(cells, options.count())
    }

    fn has_move(
        &mut self,
        node: Node,
        player: Side,
        fuel: &mut u64,
    ) -> Result<bool, PositionError> {
        self.numbering.read(node, &mut self.cells);
        self.work.frame.fuel = *fuel;
        let has_none = self.game.each_move(&self.cells, player, &mut self.work, |_, _, _| false);
        *fuel = self.work.frame.fuel;
        Ok(!has_none?)
    }

    fn goal(
        &mut self,
        node: Node,
        player: Side,
        fuel: &mut u64,
    ) -> Result<Option<Outcome>, PositionError> {
        self.numbering.read(node, &mut self.cells);
        self.work.frame.fuel = *fuel;
        let outcome = self.game.goal(&self.cells, player, &mut self.work.frame);
        *fuel = self.work.frame.fuel;
        outcome
    }

    fn node_count(&self) -> usize {
        self.numbering.count()
    }

    fn bytes(&self) -> usize {
        self.numbering.bytes
    }

    fn circle(&mut self, node: Node, player: Side, leaves: &[Node]) -> PositionError {
        self.numbering.read(node, &mut self.cells);
        audit::circle(&self.game, &self.cells, player, |left| {
            left.parts().map(|part| self.numbering.number(part)).eq(leaves.iter().copied())
        })
    }

    fn audit(
        &mut self,
        solved: &mut dyn Iterator<Item = Solved>,
        fuel: &mut u64,
    ) -> Result<Option<Objection>, PositionError> {
        let Self { game, numbering, cells, work, .. } = self;
        let strategy = game.strategy.as_ref().filter(|_| !game.is_trusted);
        if strategy.is_none() && !game.may_share_names() {
            return Ok(None);
        }
        let mut names = Names::default();
        let mut smallest: Option<Objection> = None;
        for part in solved {
            numbering.read(part.node, cells);
            if game.may_share_names() {
                names.check(game, cells, part.player, fuel)?;
            }
            if let Some((strategy, value)) = strategy.zip(part.grundy_value)
                && !cells.is_empty()
            {
                work.frame.fuel = *fuel;
                let evidence = strategy.evidence(cells, &game.shape, &mut work.frame);
                *fuel = work.frame.fuel;
                let is_true = evidence.as_ref().is_ok_and(|evidence| evidence.fits(value));
                if !is_true && smallest.as_ref().is_none_or(|other| audit::size(cells) < other.size)
                {
                    smallest = Some(audit::objection(game, strategy, cells, value, evidence));
                }
            }
        }
        Ok(smallest)
    }
}

/// Turns the moves of a part into options.
struct Numbered<'a> {
    numbering: &'a mut Numbering,
    options: &'a mut Options,
    most_moves: usize,
}

impl Numbered<'_> {
    fn has_room(&self) -> bool {
        self.options.count() <= self.most_moves
    }
}

impl Visitor for Numbered<'_> {
    const TAKES_LINES: bool = true;

    #[inline]
    fn take(&mut self, _: usize, leaves: &Leaves, _: &mut Frame) -> bool {
        self.options.push(leaves.parts().map(|part| self.numbering.number(part)));
        self.has_room()
    }

    /// The grid is a box, so a line that starts and ends there stays there.
    fn take_line(&mut self, [first, last]: [&Leaves; 2], count: u64) -> Option<bool> {
        let mut lines = first.parts().zip(last.parts()).map(|(first, last)| {
            let first = self.numbering.on_line(first)?;
            let span = i64::from(self.numbering.on_line(last)?) - i64::from(first);
            Some(Line { first, step: (span / (count as i64 - 1)) as i32, count: count as usize })
        });
        match [lines.next(), lines.next(), lines.next()] {
            [Some(Some(line)), None, _] => self.options.push_line(line),
            [Some(Some(one)), Some(Some(other)), None] => {
                for index in 0..one.count.min(self.most_moves + 1) {
                    self.options.push([one.node(index), other.node(index)]);
                }
            }
            _ => return None,
        }
        Some(self.has_room())
    }
}
