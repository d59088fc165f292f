//! Moves that are pointed out on a figure.

use super::drawing::{Point, Svg};
use crate::page::{Figure, Layout, MarkedMove, Piece, Spot};

/// How far from a piece's centre an arrow starts, and the length and half the width of its head.
const ARROW_START: f64 = 0.3;
const HEAD_LENGTH: f64 = 0.42;
const HEAD_WIDTH: f64 = 0.28;

impl Svg {
    /// A piece that slides gets an arrow. Any other move has a band over what is picked for it, and
    /// a cross on each piece that goes.
    pub(super) fn marked_move(&mut self, figure: &Figure, marked: &MarkedMove) {
        self.group("marked", |svg| {
            if let Some((from, to)) = slide(figure, marked) {
                return svg.arrow(from, to);
            }
            svg.band(figure, &covered(figure, marked));
            for &spot in &marked.taken {
                svg.cross(spot);
            }
        });
    }

    fn arrow(&mut self, from: Spot, to: Spot) {
        let Some(((x, y), (tip_x, tip_y))) = self.centre(from).zip(self.centre(to)) else { return };
        let length = (tip_x - x).hypot(tip_y - y);
        let across = (tip_x - x) / length;
        let down = (tip_y - y) / length;
        let point = |along: f64, aside: f64| {
            written((x + along * across - aside * down, y + along * down + aside * across))
        };
        let neck = length + 0.1 - HEAD_LENGTH;
        let shaft = HEAD_WIDTH / 3.0;
        let corners = [
            point(ARROW_START, shaft),
            point(neck, shaft),
            point(neck, HEAD_WIDTH),
            point(neck + HEAD_LENGTH, 0.0),
            point(neck, -HEAD_WIDTH),
            point(neck, -shaft),
            point(ARROW_START, -shaft),
        ];
        self.path((x, y), "arrow", &format!("M{}z", corners.join("L")));
    }

    fn band(&mut self, figure: &Figure, gesture: &[Spot]) {
        let mut strokes = String::new();
        let mut previous: Option<(Spot, Point)> = None;
        for &spot in gesture {
            let Some(at) = self.centre(spot) else { continue };
            // A line from one row to another would cross pieces that stay.
            let is_joined = previous.is_some_and(|(last, (_, y))| {
                let are_pieces = last.piece != Spot::LABEL && spot.piece != Spot::LABEL;
                are_pieces && (y == at.1 || !matches!(figure.layout, Layout::Rows))
            });
            strokes += &format!("{}{}h0", if is_joined { 'L' } else { 'M' }, written(at));
            previous = Some((spot, at));
        }
        if let Some((_, at)) = previous {
            self.path(at, "band", &strokes);
        }
    }

    fn cross(&mut self, spot: Spot) {
        let Some((x, y)) = self.centre(spot) else { return };
        let strokes = format!("M{}l.3 .3m0 -.3l-.3 .3", written((x - 0.15, y - 0.15)));
        self.path((x, y), "cross-rim", &strokes);
        self.path((x, y), "cross", &strokes);
    }
}

/// What is picked, and the matches that go with the first one.
fn covered(figure: &Figure, MarkedMove { gesture, taken }: &MarkedMove) -> Vec<Spot> {
    let is_matches = gesture.iter().all(|&spot| figure.piece_at(spot) == Some(Piece::Match));
    if is_matches && !taken.is_empty() { taken.clone() } else { gesture.clone() }
}

/// Where a piece comes from and where it goes, if the move carries one.
fn slide(figure: &Figure, MarkedMove { gesture, taken }: &MarkedMove) -> Option<(Spot, Spot)> {
    let (from, to) = match (&gesture[..], &taken[..]) {
        (&[from, to], _) => (from, to),
        // A piece that is alone on its board is not picked.
        (&[to], &[from]) => (from, to),
        _ => return None,
    };
    let leaves = taken.iter().any(|spot| spot.part == from.part);
    let can_slide = matches!(figure.piece_at(from)?, Piece::Token { .. } | Piece::Coin { .. });
    (leaves && can_slide && from != to && !taken.contains(&to)).then_some((from, to))
}

fn written((x, y): Point) -> String {
    format!("{x:.2} {y:.2}")
}
