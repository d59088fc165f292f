//! Aligned columns, for boards and tables alike.

use console::{Alignment, measure_text_width, pad_str};

use super::renderer::Renderer;
use crate::page::{Span, Table};

/// A table whose cells are painted already.
pub type Grid = Table<String>;

impl Renderer {
    pub fn table_lines(&self, table: &Table) -> Vec<String> {
        let rows = table.rows.iter().map(|row| self.paint_each(row)).collect();
        Grid { rows, spacing: table.spacing, is_left: table.is_left }.lines(self)
    }

    pub fn paint_each(&self, cells: &[Span]) -> Vec<String> {
        cells.iter().map(|cell| self.paint(&cell.text, cell.ink)).collect()
    }
}

impl Grid {
    /// A grid that is too wide goes on in a band below.
    pub fn lines(&self, renderer: &Renderer) -> Vec<String> {
        let rows = &self.rows;
        let width_of = |column: usize| {
            let cells = rows.iter().filter_map(|row| row.get(column));
            cells.map(|text| measure_text_width(text)).max().unwrap_or(0)
        };
        let widths: Vec<usize> =
            (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width_of).collect();
        let padded = |row: &[String], column: usize| {
            let alignment = if (self.is_left)(column) { Alignment::Left } else { Alignment::Right };
            pad_str(row.get(column).map_or("", String::as_str), widths[column], alignment, None)
                .into_owned()
        };
        let line = |row: &[String], band: &[usize]| {
            let cells: Vec<String> = band.iter().map(|&column| padded(row, column)).collect();
            cells.join(&" ".repeat(self.spacing)).trim_end().to_owned()
        };
        let bands = self.bands(&widths, renderer).into_iter();
        let bands = bands.map(|band| rows.iter().map(|row| line(row, &band)).collect::<Vec<_>>());
        bands.collect::<Vec<_>>().join(&String::new())
    }

    /// The columns of each band. All start with the labels.
    fn bands(&self, widths: &[usize], renderer: &Renderer) -> Vec<Vec<usize>> {
        let mut bands = Vec::new();
        let mut band = vec![0];
        for column in 1..widths.len() {
            let used: usize = band.iter().map(|&column| widths[column] + self.spacing).sum();
            if band.len() > 1 && !renderer.fits(used + widths[column]) {
                bands.push(std::mem::replace(&mut band, vec![0]));
            }
            band.push(column);
        }
        bands.extend((!widths.is_empty()).then_some(band));
        bands
    }
}

/// `right` beside `left` if there is room, and else below it.
pub fn side_by_side(left: Vec<String>, right: Vec<String>, renderer: &Renderer) -> Vec<String> {
    let widest =
        |lines: &[String]| lines.iter().map(|line| measure_text_width(line)).max().unwrap_or(0);
    let offset = widest(&left) + 4;
    if right.is_empty() {
        left
    } else if renderer.fits(offset + widest(&right)) {
        let part = |lines: &[String], row: usize| lines.get(row).cloned().unwrap_or_default();
        let line = |row| {
            pad_str(&part(&left, row), offset, Alignment::Left, None).into_owned()
                + &part(&right, row)
        };
        (0..left.len().max(right.len())).map(line).collect()
    } else {
        [left, right].join(&String::new())
    }
}
