//! Where things that can be pointed at end up on the screen.
//!
//! A target is drawn between two escape codes of no width, which survive padding and wrapping.
//! Users' text cannot forge them, as it loses its control characters.

use std::collections::HashSet;
use std::ops::Range;

use console::{AnsiCodeIterator, measure_text_width};

use crate::page::Spot;
use crate::view::pointing::Target;

/// The last letter of those codes. None of them reaches the terminal.
const MARK: char = 'y';

/// Lines that are ready to print, and the places of the targets in them.
#[derive(Default)]
pub struct Canvas {
    pub lines: Vec<String>,
    pub regions: Vec<Region>,
}

pub struct Region {
    pub target: Target,
    pub row: usize,
    pub columns: Range<usize>,
}

impl Target {
    pub fn around(self, painted: &str) -> String {
        let name = match self {
            Self::Spot(Spot { part, piece }) => format!("{part};{piece}"),
            Self::Item(index) => index.to_string(),
        };
        format!("\x1b[{name}{MARK}{painted}\x1b[{MARK}")
    }

    fn named(name: &str) -> Option<Self> {
        Some(match name.split_once(';') {
            Some((part, piece)) => {
                Self::Spot(Spot { part: part.parse().ok()?, piece: piece.parse().ok()? })
            }
            None => Self::Item(name.parse().ok()?),
        })
    }
}

impl Canvas {
    pub fn of(marked: &[String]) -> Self {
        let mut canvas = Self::default();
        for line in marked {
            canvas.push(line);
        }
        canvas
    }

    pub fn push(&mut self, marked: &str) {
        let row = self.lines.len();
        let mut line = String::new();
        let mut column = 0;
        let mut open = None;
        for (text, is_code) in AnsiCodeIterator::new(marked) {
            match text.strip_prefix("\x1b[").and_then(|code| code.strip_suffix(MARK)) {
                Some(name) => {
                    if let Some((target, start)) = open {
                        self.regions.push(Region { target, row, columns: start..column });
                    }
                    open = Target::named(name).map(|target| (target, column));
                }
                None => {
                    line += text;
                    column += if is_code { 0 } else { measure_text_width(text) };
                }
            }
        }
        self.lines.push(line);
    }

    /// A click may miss by one column, as a match is only one wide.
    pub fn at(&self, row: usize, column: usize) -> Option<Target> {
        let in_row = || self.regions.iter().filter(|region| region.row == row);
        let at = |column| in_row().find(|region| region.columns.contains(&column));
        Some(at(column).or(at(column.saturating_sub(1))).or(at(column + 1))?.target)
    }

    pub fn spots(&self) -> HashSet<Spot> {
        let spot = |region: &Region| match region.target {
            Target::Spot(spot) => Some(spot),
            Target::Item(_) => None,
        };
        self.regions.iter().filter_map(spot).collect()
    }

    /// The row and middle column of a spot, or the start of an item. Of two boards, the lower one
    /// is in view.
    pub fn place(&self, target: Target) -> Option<(usize, usize)> {
        let mut regions = self.regions.iter().filter(|region| region.target == target);
        match target {
            Target::Spot(_) => {
                let Region { row, columns, .. } = regions.next_back()?;
                Some((*row, columns.start.midpoint(columns.end)))
            }
            Target::Item(_) => regions.next().map(|region| (region.row, region.columns.start)),
        }
    }
}
