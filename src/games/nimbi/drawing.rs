//! The twelve stones as a picture.

use super::workbench::workbench;
use super::{LINES, Nimbi, Run, STONES};
use crate::game::{Alone, Drawing, Move, Turn, Workbench};
use crate::page::{Figure, FigurePart, Layout, Piece, Spot};
use crate::text::series;

const ROWS: usize = 4;

impl Drawing for Alone<'_, Nimbi> {
    fn workbench(&self) -> Workbench {
        workbench(self)
    }

    fn figure(&self, last: Option<&Turn>) -> Figure {
        let before = self.before(last);
        let place = |stone: u64| {
            let row = LINES.iter().position(|line| line.contains(&stone)).unwrap_or(0);
            (ROWS - LINES[row].len() + 2 * (stone - LINES[row][0]) as usize, row)
        };
        let part = |stone: u64| {
            let gone = if before.has(stone) { Piece::Vacated } else { Piece::Empty };
            FigurePart::new(
                stone.to_string(),
                [if self.has(stone) { Piece::Labelled } else { gone }],
            )
        };
        let pairs = LINES.iter().flat_map(|line| line.windows(2));
        let links = pairs.map(|pair| (pair[0] as usize - 1, pair[1] as usize - 1)).collect();
        let runs = LINES.iter().flat_map(|line| line.split(|&stone| !self.has(stone)));
        let runs = runs
            .filter(|run| run.len() > 1)
            .map(|run| format!("Neighbours in a line: {}.", series(run)));
        let left = match &self.stones()[..] {
            [] => "No stone is left.".to_owned(),
            stones => format!("Stones left: {}.", series(stones)),
        };
        Figure {
            layout: Layout::Web { places: (1..=STONES).map(place).collect(), links },
            parts: (1..=STONES).map(part).collect(),
            words: std::iter::once(left).chain(runs).collect(),
        }
    }

    fn gesture(&self, legal: &Move) -> Vec<Spot> {
        let run: &Run = legal.action();
        run.ends().map(|stone| Spot { part: stone as usize - 1, piece: 1 }).into()
    }
}
