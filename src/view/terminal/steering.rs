//! Pointing with the arrow keys and Enter.

use super::canvas::Canvas;
use crate::view::pointing::{Pointed, Pointer, Target};

/// Pieces in a row stand at most this many columns apart.
const NEXT_DOOR: usize = 4;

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
        let mut targets: Vec<_> = self.targets().into_iter().filter_map(placed).collect();
        targets.sort_by_key(|&(place, _)| place);
        let here = targets.iter().position(|&(_, target)| Some(target) == self.cursor());
        let (count, is_spot) = (targets.len(), |target| matches!(target, Target::Spot(_)));
        let from = self.cursor().or(self.picked.last().copied().map(Target::Spot)).and_then(placed);
        let ahead = from.and_then(|(from, source)| {
            let is_across = matches!(step, Step::Left | Step::Right);
            // Sideways, items come in the order of reading, even those that stand in a column.
            let near =
                targets.iter().filter(|(_, to)| !is_across || is_spot(*to) && is_spot(source));
            near.filter_map(|it| Some((step.cost(from, it.0)?, it))).min_by_key(|it| it.0)
        });
        let next = match (here, step) {
            (Some(at), Step::Left | Step::Up | Step::Previous) => {
                targets.get((at + count - 1) % count)
            }
            (Some(at), _) => targets.get((at + 1) % count),
            (None, _) => targets.iter().min_by_key(|&&((row, column), target)| match target {
                Target::Spot(_) => (0, column, row),
                Target::Item(index) => (1, index, 0),
            }),
        };
        self.set_cursor(ahead.map(|(_, it)| it).or(next).map(|&(_, target)| target));
    }

    /// Picks what the cursor is on or, with no cursor, hands in the list.
    pub fn enter(&mut self, canvas: &Canvas) -> Option<Pointed> {
        let Some(target) = self.cursor() else { return self.hand_in() };
        let pointed = self.pick(target);
        if let Some((row, column)) = canvas.place(target) {
            let distance = |&other: &Target| {
                canvas.place(other).map(|it| (it.0.abs_diff(row) + it.1.abs_diff(column), it))
            };
            self.set_cursor(self.targets().into_iter().min_by_key(distance));
        }
        pointed
    }
}

impl Step {
    /// How far out of the way a place is, or `None` if it does not lie ahead.
    fn cost(self, from: (usize, usize), to: (usize, usize)) -> Option<(usize, usize)> {
        let (rows, columns) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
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
