//! A grid of squares, on which one piece may cover several.

use super::drawing::{Point, Svg, token_classes};
use crate::page::{FigurePart, Piece, Spot};

/// How far a tile reaches from the centre of a square, without the stroke that rounds it.
const TILE_REACH: f64 = 0.27;

impl Svg {
    pub(super) fn grid(&mut self, parts: &[FigurePart], height: usize, tiles: &[Vec<Spot>]) {
        let centre = |spot: Spot| (spot.part as f64 + 1.0, (height - spot.piece) as f64);
        if self.is_on_screen {
            self.corner.0 = -0.3;
        }
        for row in 1..=height {
            self.label((0.1, (height - row) as f64), &row.to_string());
        }
        for (index, part) in parts.iter().enumerate() {
            self.label((index as f64 + 1.0, height as f64 - 0.15), &part.label);
            for (row, &piece) in (1..).zip(&part.pieces).filter(|(_, piece)| **piece != Piece::Hole)
            {
                let spot = Spot { part: index, piece: row };
                let ground = ["odd", "even"][(index + row) % 2];
                let is_under_tile = tiles.iter().any(|tile| tile.contains(&spot));
                self.spot(spot, centre(spot), (1.0, ground), |svg| {
                    svg.field(centre(spot));
                    if !is_under_tile && piece != Piece::Field {
                        svg.piece(centre(spot), piece, part, "");
                    }
                });
            }
        }
        for tile in tiles {
            let piece = |spot: &Spot| parts[spot.part].pieces[spot.piece - 1];
            let Piece::Token { letter, ink, has_landed } = piece(&tile[0]) else { continue };
            let shape = outline(tile, centre);
            let classes = format!("tile {}", token_classes(letter, ink, has_landed));
            let draw = |svg: &mut Self| {
                svg.path(centre(tile[0]), "rim", &shape);
                svg.path(centre(tile[0]), "top", &shape);
                for spot in tile {
                    if let Piece::Token { letter, .. } = piece(spot) {
                        svg.text(centre(*spot), "centred small", &letter.to_string());
                    }
                }
            };
            self.movable("tile", |svg| svg.group(&classes, draw));
        }
    }
}

/// A rectangle over each two neighbours, and over each block of four.
fn outline(tile: &[Spot], centre: impl Fn(Spot) -> Point) -> String {
    let mut strokes = String::new();
    for &corner in tile {
        for (across, down) in [(1, 0), (0, 1), (1, 1)] {
            let covers = |across, down| {
                tile.contains(&Spot { part: corner.part + across, piece: corner.piece - down })
            };
            if covers(across, 0) && covers(0, down) && covers(across, down) {
                let (x, y) = centre(corner);
                let width = across as f64 + 2.0 * TILE_REACH;
                let height = down as f64 + 2.0 * TILE_REACH;
                strokes += &format!("M{:.2} {:.2}", x - TILE_REACH, y - TILE_REACH);
                strokes += &format!("h{width:.2}v{height:.2}h-{width:.2}z");
            }
        }
    }
    strokes
}
