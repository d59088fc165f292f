//! Rows of matches, and numbered pins.

use std::collections::HashMap;
use std::ops::Range;

use super::workbench::workbench;
use super::{Cut, Heap, HeapMove, Heaps};
use crate::game::{Drawing, Move, Turn, Workbench};
use crate::games::for_show::ForShow;
use crate::page::{Figure, FigurePart, Layout, Piece, Spot};
use crate::text::{capitalised, joined, letter};

/// Bigger heaps are shown as numbers.
pub const MOST_DRAWN: u64 = 30;

impl Drawing for Heaps {
    fn workbench(&self) -> Workbench {
        workbench(self)
    }

    fn figure(&self, last: Option<&Turn>) -> Figure {
        let is_sum = self.rules().len() > 1;
        let noun = capitalised(self.part());
        let note = |heap: usize| is_sum.then(|| self.heaps[heap].rule.in_words());
        let in_words = |(index, Heap { size, .. }): (usize, &Heap)| match note(index) {
            Some(rule) => format!("{noun} {} has {size} ({rule}).", letter(index)),
            None => format!("{noun} {} has {size}.", letter(index)),
        };
        let part = |line: &Vec<usize>| {
            let played_here = last.filter(|turn| line.contains(&turn.played.part()));
            let is_new = last.is_some_and(|turn| line.contains(&turn.from.parts().len()));
            let fallen = played_here.map_or(0..0, fallen);
            let drawn = if self.heaps[line[0]].rule.is_kayles() {
                self.pins(line, fallen)
            } else {
                let has_split = last.is_some_and(|turn| turn.from.parts().len() < self.heaps.len());
                self.matches(line[0], if has_split { 0 } else { fallen.end - fallen.start })
            };
            FigurePart { note: note(line[0]), has_moved: played_here.is_some() || is_new, ..drawn }
        };
        Figure {
            layout: Layout::Rows,
            parts: self.lines().iter().map(part).collect(),
            words: self.heaps.iter().enumerate().map(in_words).collect(),
        }
    }

    /// The first counter that goes and, where heaps can split, the last. A split that takes nothing
    /// is the counter before the cut, and then the label. A heap that is not drawn has only its label.
    fn gesture(&self, legal: &Move) -> Vec<Spot> {
        let heap = &self.heaps[legal.part()];
        let start = if heap.rule.is_kayles() { drawn(heap).start } else { 0 };
        let fallen = heap.fallen(*legal.action());
        let pieces = if heap.size > MOST_DRAWN {
            vec![Spot::LABEL as u64]
        } else if fallen.is_empty() {
            vec![fallen.start, Spot::LABEL as u64]
        } else if heap.rule.can_split() {
            vec![fallen.start + 1 - start, fallen.end - start]
        } else {
            vec![fallen.start + 1]
        };
        let part = self.lines().iter().take_while(|line| !line.contains(&legal.part())).count();
        pieces.into_iter().map(|piece| Spot { part, piece: piece as usize }).collect()
    }

    /// Each move, and its mirror image. Two moves are enough to show that a big heap needs typing.
    fn moves_to_point_at(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for (index, Heap { rule, size, .. }) in self.heaps.iter().enumerate() {
            let with_mirror = |cut| {
                let mirrored = match cut {
                    Cut::Split(a, b) if a != b => Some(HeapMove::new(Cut::Split(b, a))),
                    Cut::Take(count) if rule.is_kayles() && count < *size => {
                        Some(HeapMove { cut, is_from_left: ForShow(true) })
                    }
                    _ => None,
                };
                std::iter::once(HeapMove::new(cut)).chain(mirrored)
            };
            let most = if *size > MOST_DRAWN { 2 } else { usize::MAX };
            let own = rule.cuts(*size).flat_map(with_mirror).take(most);
            moves.extend(own.map(|played| self.move_in(index, played)));
        }
        moves
    }
}

impl Heaps {
    /// The heaps on each line of the figure, from the left. Only the halves of a row share one.
    fn lines(&self) -> Vec<Vec<usize>> {
        let mut first_of_row = HashMap::new();
        let mut places = Vec::new();
        for (index, heap) in self.heaps.iter().enumerate() {
            let first = heap.row().map_or(index, |row| *first_of_row.entry(row).or_insert(index));
            places.push(((first, heap.lane().start), heap.standing().start, index));
        }
        places.sort_unstable();
        let lines = places.chunk_by(|(line, ..), (next_line, ..)| line == next_line);
        lines.map(|line| line.iter().map(|&(.., index)| index).collect()).collect()
    }

    fn matches(&self, heap: usize, taken: u64) -> FigurePart {
        let size = self.heaps[heap].size;
        let drawn =
            [size + taken, size].into_iter().find(|&count| count <= MOST_DRAWN).unwrap_or(0);
        let pieces =
            (0..drawn).map(|place| if place < size { Piece::Match } else { Piece::Vacated });
        FigurePart { count: Some(size), ..FigurePart::new(letter(heap), pieces) }
    }

    fn pins(&self, line: &[usize], fallen: Range<u64>) -> FigurePart {
        let piece = |place| {
            if line.iter().any(|&heap| self.heaps[heap].standing().contains(&place)) {
                Piece::Pin
            } else if fallen.contains(&place) {
                Piece::Vacated
            } else {
                Piece::Empty
            }
        };
        let runs = line.iter().map(|&heap| (letter(heap), self.heaps[heap].size));
        let runs: Vec<_> = runs.filter(|&(_, size)| size > 0).collect();
        let label = if runs.is_empty() {
            letter(line[0])
        } else {
            joined(runs.iter().map(|(name, _)| name), "+")
        };
        let count = Some(runs.iter().map(|(_, size)| size).sum());
        let pieces = drawn(&self.heaps[line[0]]).map(piece);
        FigurePart { count, runs, is_numbered: true, ..FigurePart::new(label, pieces) }
    }
}

/// The places that a move has emptied.
fn fallen(turn: &Turn) -> Range<u64> {
    let heap = turn.from.parts()[turn.played.part()].of::<Heap>();
    heap.map_or(0..0, |heap| heap.fallen(*turn.played.action()))
}

/// The places that are drawn on a heap's line: with the holes, if they fit.
fn drawn(heap: &Heap) -> Range<u64> {
    let choices = [heap.lane(), heap.standing()];
    choices.into_iter().find(|places| places.end - places.start <= MOST_DRAWN).unwrap_or(0..0)
}
