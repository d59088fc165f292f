//! A game on a grid as the search sees it, where a move depends only on the squares under its
//! picture. A node is a region, wherever it lies and however it is reflected.
//!
//! Two squares are in one region if some move, now or later, may cover both. To know that without
//! playing, each square collects every symbol that a move may leave on it. That can only find too
//! many moves, so regions that it keeps apart never meet.

mod masks;
mod squares;

use std::any::Any;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexSet;
use masks::{Mask, Region};
use rustc_hash::FxBuildHasher;
use squares::Squares;

use super::rules::{Change, Definition};
use super::{Defined, audit};
use crate::game::search::{Node, Options, PartGraph};
use crate::game::{PositionError, Side};
use crate::text::Board;

/// What the set holds for a region, beside its squares.
const BYTES_EACH: usize = 24;
/// Shifting a set of squares so many times takes as long as a try of a rule.
const SHIFTS_PER_TRY: usize = 3;
/// Looking a region up takes as long as so many shifts, and so does each reflection of it.
const SHIFTS_PER_IMAGE: usize = 4;

/// `None` if the game cannot be played region by region.
pub fn graph(game: &Arc<Definition>) -> Option<Box<dyn PartGraph>> {
    let sides = game.geometry.local_moves.as_ref()?;
    let cells = sides.iter().flatten().flat_map(|change| &change.cells);
    let symbols = Vec::from_iter(BTreeSet::from_iter(cells.map(|cell| cell.before)));
    match symbols.len() {
        0..=1 => Some(Box::new(RegionGraph::<1>::new(game, sides, symbols))),
        2..=3 => Some(Box::new(RegionGraph::<3>::new(game, sides, symbols))),
        4..=8 => Some(Box::new(RegionGraph::<8>::new(game, sides, symbols))),
        _ => None,
    }
}

struct RegionGraph<const SYMBOLS: usize> {
    game: Arc<Definition>,
    /// Those that the rules look for.
    symbols: Vec<char>,
    masks: Vec<Mask<SYMBOLS>>,
    /// Which of the masks are each side's.
    sides: Vec<Range<usize>>,
    /// The cells of all the masks.
    mask_cells: usize,
    regions: IndexSet<Region<SYMBOLS>, FxBuildHasher>,
    /// For each mask, the corners on which it may ever match in the board that was last looked at.
    possible: Vec<Squares>,
    /// The nodes of the board that was last split.
    leaves: Vec<Node>,
    /// The work since the last move, in shifts of a set of squares.
    shifts: usize,
}

impl<const SYMBOLS: usize> RegionGraph<SYMBOLS> {
    fn new(game: &Arc<Definition>, changes: &[BTreeSet<Change>], symbols: Vec<char>) -> Self {
        let mut masks = Vec::new();
        let mut sides = Vec::new();
        for own in changes {
            sides.push(masks.len()..masks.len() + own.len());
            masks.extend(own.iter().map(|change| Mask::new(change, &symbols)));
        }
        Self {
            game: game.clone(),
            symbols,
            possible: vec![Squares::NONE; masks.len()],
            mask_cells: masks.iter().map(Mask::size).sum(),
            masks,
            sides,
            regions: IndexSet::default(),
            leaves: Vec::new(),
            shifts: 0,
        }
    }

    fn masks_of(&self, player: Side) -> Range<usize> {
        self.sides[self.game.index_of(player)].clone()
    }

    /// The squares that a move may ever cover. Sets `possible`.
    #[inline]
    fn live_squares(&mut self, board: Region<SYMBOLS>) -> Squares {
        let mut ever = board;
        loop {
            let known = ever;
            for (mask, corners) in self.masks.iter().zip(&mut self.possible) {
                *corners = mask.matches(&ever);
                mask.add_results(*corners, &mut ever);
            }
            self.shifts += 2 * self.mask_cells;
            if ever == known {
                let masks = self.masks.iter().zip(&self.possible);
                return masks
                    .fold(Squares::NONE, |live, (mask, &corners)| live | mask.covers(corners));
            }
        }
    }

    /// The squares that are in one region with this one, which is among the `live` ones.
    #[inline]
    fn region_round(&mut self, bit: u32, live: Squares) -> Squares {
        let mut region = Squares::only(bit);
        loop {
            let known = region;
            for (mask, &corners) in self.masks.iter().zip(&self.possible) {
                region |= mask.covers(corners & mask.corners_over(region));
            }
            self.shifts += 2 * self.mask_cells;
            if region == known || region == live {
                return region;
            }
        }
    }

    /// Sets `leaves`.
    #[inline]
    fn split(&mut self, board: Region<SYMBOLS>) {
        self.leaves.clear();
        let mut live = self.live_squares(board);
        while let Some(bit) = live.first_bit() {
            let region = self.region_round(bit, live);
            live = live & !region;
            let node = self.number(board.within(region));
            self.leaves.push(node);
        }
    }

    #[inline]
    fn number(&mut self, region: Region<SYMBOLS>) -> Node {
        let symmetries = &self.game.geometry.symmetries;
        self.shifts += SHIFTS_PER_IMAGE * SYMBOLS * (1 + symmetries.len());
        self.regions.insert_full(region.standard(symmetries)).0 as Node
    }
}

impl<const SYMBOLS: usize> PartGraph for RegionGraph<SYMBOLS> {
    /// A whole board is one node, even if it has several regions. Its moves leave them apart.
    fn node(&mut self, part: &dyn Any) -> Option<Node> {
        let part =
            part.downcast_ref::<Defined>().filter(|part| Arc::ptr_eq(&part.game, &self.game))?;
        let board = Region::of(Board::of(&part.cells), &self.symbols);
        let live = self.live_squares(board);
        Some(self.number(board.within(live)))
    }

    fn expand(
        &mut self,
        node: Node,
        player: Side,
        options: &mut Options,
        fuel: &mut u64,
    ) -> Result<(), PositionError> {
        let region = self.regions[node as usize];
        self.shifts = self.mask_cells;
        for index in self.masks_of(player) {
            for corner in self.masks[index].matches(&region).bits() {
                self.split(self.masks[index].played(region, corner));
                options.push(self.leaves.iter().copied());
            }
        }
        *fuel = fuel.saturating_sub(self.shifts.div_ceil(SHIFTS_PER_TRY) as u64);
        Ok(())
    }

    fn has_move(&mut self, node: Node, player: Side, _: &mut u64) -> Result<bool, PositionError> {
        let region = &self.regions[node as usize];
        Ok(self.masks[self.masks_of(player)].iter().any(|mask| !mask.matches(region).is_empty()))
    }

    fn node_count(&self) -> usize {
        self.regions.len()
    }

    fn bytes(&self) -> usize {
        self.regions.len() * (size_of::<Region<SYMBOLS>>() + BYTES_EACH)
    }

    fn circle(&mut self, node: Node, player: Side, leaves: &[Node]) -> PositionError {
        let cells = self.regions[node as usize].cells(&self.symbols);
        audit::circle(&self.game.clone(), &cells, player, |left| {
            for board in left.parts() {
                self.split(Region::of(Board::of(board), &self.symbols));
            }
            self.leaves == leaves
        })
    }
}
