//! Pointing with the arrow keys and Enter.

use super::canvas::Canvas;
use crate::view::pointing::{Pointed, Pointer, Target};

/// Pieces in a row stand at most this many columns apart.
const NEXT_DOOR: usize = 4;

/// A target, after its row and column.
type PlacedTarget = ((usize, usize), Target);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Left,
    Right,
    Up,
    Down,
    Next,
    Previous,
}

impl Pointer {
    /// The first step shows the cursor. With nothing ahead, it goes on in the order of reading.
    pub fn step(&mut self, step: Step, canvas: &Canvas) {
        let placed = |target| Some((canvas.place(target)?, target));
        let mut targets: Vec<PlacedTarget> =
            self.targets().into_iter().filter_map(placed).collect();
        targets.sort_by_key(|&(place, _)| place);
        let from = self.cursor().or(self.picked.last().copied().map(Target::Spot)).and_then(placed);
        let ahead = from.and_then(|from| step.nearest_ahead(from, &targets));
        self.set_cursor(ahead.or_else(|| step.in_reading_order(self.cursor(), &targets)));
    }

    /// Picks what the cursor is on or, with no cursor, hands in the list.
    pub fn enter(&mut self, canvas: &Canvas) -> Option<Pointed> {
        let Some(target) = self.cursor() else { return self.hand_in() };
        let pointed = self.pick(target);
        if let Some((row, column)) = canvas.place(target) {
            let distance = |&other: &Target| {
                let (other_row, other_column) = canvas.place(other)?;
                Some((
                    other_row.abs_diff(row) + other_column.abs_diff(column),
                    other_row,
                    other_column,
                ))
            };
            self.set_cursor(self.targets().into_iter().min_by_key(distance));
        }
        pointed
    }
}

impl Step {
    fn nearest_ahead(
        self,
        (from, source): PlacedTarget,
        targets: &[PlacedTarget],
    ) -> Option<Target> {
        let is_spot = |target| matches!(target, Target::Spot(_));
        let is_across = matches!(self, Self::Left | Self::Right);
        // Sideways, items come in the order of reading, even those that stand in a column.
        let near =
            targets.iter().filter(|&&(_, target)| !is_across || is_spot(target) && is_spot(source));
        let ahead = near.filter_map(|&(to, target)| Some((self.cost(from, to)?, target)));
        ahead.min_by_key(|&(cost, _)| cost).map(|(_, target)| target)
    }

    fn in_reading_order(self, cursor: Option<Target>, targets: &[PlacedTarget]) -> Option<Target> {
        let count = targets.len();
        let is_backwards = matches!(self, Self::Left | Self::Up | Self::Previous);
        let (_, next) = match targets.iter().position(|&(_, target)| Some(target) == cursor) {
            Some(at) if is_backwards => targets[(at + count - 1) % count],
            Some(at) => targets[(at + 1) % count],
            None => *targets.iter().min_by_key(|&&((row, column), target)| match target {
                Target::Spot(_) => (0, column, row),
                Target::Item(index) => (1, index, 0),
            })?,
        };
        Some(next)
    }

    /// How far out of the way a place is, or `None` if it does not lie ahead.
    fn cost(self, from: (usize, usize), to: (usize, usize)) -> Option<(usize, usize)> {
        let rows = from.0.abs_diff(to.0);
        let columns = from.1.abs_diff(to.1);
        let is_next_door = rows == 0 && columns <= NEXT_DOOR;
        let across = if is_next_door { (0, columns) } else { (columns, rows) };
        match self {
            Self::Left => (to.1 < from.1).then_some(across),
            Self::Right => (to.1 > from.1).then_some(across),
            Self::Up => (to.0 < from.0).then_some((rows, columns)),
            Self::Down => (to.0 > from.0).then_some((rows, columns)),
            Self::Next | Self::Previous => None,
        }
    }
}
