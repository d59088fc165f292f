//! A grid of squares, on which one piece may cover several.

use super::figure::{field, glyph, levels};
use super::lights::{Brush, field_ground};
use super::table::Grid;
use crate::page::{FigurePart, Piece, Span, Spot, cell};

impl Brush<'_> {
    pub(super) fn grid(&self, parts: &[FigurePart], tiles: &[Vec<Spot>]) -> Grid {
        let mut grid = Grid::of_numbers(0);
        for level in levels(parts) {
            let square = |(index, part): (usize, &FigurePart)| {
                let spot = Spot { part: index, piece: level + 1 };
                let piece = part.pieces[level];
                let drawn = match tiles.iter().find(|tile| tile.contains(&spot)) {
                    Some(tile) => share_of_tile(tile, spot, piece),
                    None => field(glyph(piece, part)),
                };
                let ground = (piece != Piece::Hole).then(|| field_ground(index, level));
                self.piece(self.spot(index, spot.piece), piece, &drawn, ground)
            };
            grid.row(self.dim(format!("{} ", level + 1)), parts.iter().enumerate().map(square));
        }
        grid.row(String::new(), parts.iter().map(|part| self.dim(format!(" {} ", part.label))));
        grid
    }
}

/// One square of a tile, open towards the others. The last move's tile has dots for letters.
fn share_of_tile(tile: &[Spot], Spot { part, piece: row }: Spot, piece: Piece) -> Span {
    let Piece::Token { letter, ink, has_landed } = piece else { return Span::default() };
    let covers = |part, piece| tile.contains(&Spot { part, piece });
    let [left, right] = match (covers(part, row + 1), covers(part, row - 1)) {
        (false, false) => ['(', ')'],
        (false, true) => ['╭', '╮'],
        (true, false) => ['╰', '╯'],
        (true, true) => ['│', '│'],
    };
    let left = if part > 0 && covers(part - 1, row) { '═' } else { left };
    let right = if covers(part + 1, row) { '═' } else { right };
    let middle = if has_landed { '●' } else { letter };
    cell(format!("{left}{middle}{right}"), ink)
}
