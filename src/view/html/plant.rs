//! A graph that grows from the ground, drawn with straight and curved edges.

use super::class;
use super::drawing::{Point, Svg};
use crate::page::{Branch, FigurePart, Piece, Plant, Spot};

/// The width of a half column and the height of a level, in fields.
const STEP: f64 = 0.75;
const RISE: f64 = 1.5;

/// A cubic Bézier curve.
struct Curve([Point; 4]);

impl Svg {
    pub(super) fn plant(&mut self, parts: &[FigurePart], plant: &Plant) {
        let height = plant.branches.iter().map(|edge| plant.top_of(edge)).max().unwrap_or(0);
        let point = |column: usize, level: usize| {
            (0.5 + STEP * column as f64, RISE * (height - level) as f64)
        };
        let (right, ground) = point(plant.last_column(), 0);
        self.path((right + 0.5, ground), "soil", &format!("M-.3 {ground:.2}H{:.2}", right + 0.8));
        for (index, (edge, part)) in plant.branches.iter().zip(parts).enumerate() {
            self.edge(index, part, &Curve::of(plant, edge, point));
        }
        for (index, joint) in plant.joints.iter().enumerate().skip(1) {
            let mut edges = plant.branches.iter().zip(parts);
            if edges.any(|(edge, part)| edge.meets(index) && part.pieces[0].is_there()) {
                self.joint(point(joint.column, joint.level), &joint.name);
            }
        }
        self.text((-0.1, ground + 0.36), "centred small", "0");
    }

    fn edge(&mut self, index: usize, part: &FigurePart, curve: &Curve) {
        let (colour, mark) = match part.pieces[0] {
            Piece::Token { letter, ink, .. } => (class(ink), Some(letter)),
            Piece::Vacated => ("fallen", part.has_moved.then_some('×')),
            _ => return,
        };
        let (x, y) = curve.middle();
        let draw = |svg: &mut Self| {
            svg.group(&format!("edge {colour}"), |svg| {
                svg.path((x, y), "stem", &curve.strokes());
                if let Some(mark) = mark {
                    svg.circle((x, y), 0.25, "badge");
                    svg.text((x, y - 0.04), "centred small", &mark.to_string());
                }
            });
        };
        self.spot(Spot { part: index, piece: 1 }, (x, y), (STEP, "bare"), |svg| {
            if part.pieces[0].is_there() { svg.movable("edge", draw) } else { draw(svg) }
        });
    }

    fn joint(&mut self, (x, y): Point, name: &str) {
        self.group("joint", |svg| {
            svg.circle((x, y), 0.25, "");
            svg.text((x, y - 0.04), "centred small", name);
        });
    }
}

impl Curve {
    /// An edge keeps to its own column as far as it can, which is clear of all joints.
    fn of(plant: &Plant, edge: &Branch, point: impl Fn(usize, usize) -> Point) -> Self {
        let lower = &plant.joints[edge.lower];
        let upper = &plant.joints[edge.upper];
        // The ground is under every column.
        let start = point(if edge.lower == 0 { edge.column } else { lower.column }, lower.level);
        let end = point(upper.column, upper.level);
        let (x, top) = point(edge.column, plant.top_of(edge));
        if edge.is_loop() {
            return Self([start, (x - 1.1, top), (x + 1.1, top), start]);
        }
        let is_straight = edge.column == upper.column && upper.level == lower.level + 1;
        if is_straight {
            return Self([start, start, end, end]);
        }
        Self([start, (x, start.1 - RISE / 4.0), (x, top + RISE / 4.0), end])
    }

    fn middle(&self) -> Point {
        let [start, first, second, end] = self.0;
        let mean = |start, first, second, end| (start + 3.0 * (first + second) + end) / 8.0;
        (mean(start.0, first.0, second.0, end.0), mean(start.1, first.1, second.1, end.1))
    }

    fn strokes(&self) -> String {
        let [start, first, second, end] = self.0.map(|(x, y)| format!("{x:.2} {y:.2}"));
        format!("M{start}C{first} {second} {end}")
    }
}
