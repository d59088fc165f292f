//! A graph that grows from the ground, drawn with upright edges and level joints.

use super::lights::Brush;
use crate::page::{FigurePart, Ink, Piece, Plant, Span, cell, dim, plain};

/// How many characters wide a half column is.
const STEP: usize = 2;
/// The room to the left of the first column, and to the right of the last.
const EDGE: usize = 1;

/// Lines from the ground up, of painted characters. What is wider leaves the next ones empty.
struct Sheet(Vec<Vec<String>>);

impl Brush<'_> {
    pub(super) fn plant(&self, parts: &[FigurePart], plant: &Plant) -> Vec<String> {
        let width = place(plant.last_column()) + 2 + EDGE;
        if !self.renderer.fits(width) {
            return vec![self.listed_edges(parts)];
        }
        let height = plant.branches.iter().map(|edge| plant.top_of(edge)).max().unwrap_or(0);
        let mut sheet = Sheet(vec![vec![" ".to_owned(); width]; 2 * height + 1]);
        sheet.0[0].fill(self.dim('═'));
        for joint in 1..plant.joints.len() {
            self.joint(&mut sheet, parts, plant, joint);
        }
        // An edge passes over any joint that it does not end in.
        for (index, (edge, part)) in plant.branches.iter().zip(parts).enumerate() {
            let bottom = 2 * plant.joints[edge.lower].level + 1;
            for line in bottom..2 * plant.top_of(edge) {
                let Some(stroke) = stroke(part, edge.is_loop(), line == bottom) else { continue };
                let painted = self.text(self.spot(index, 1), &stroke);
                let start = place(edge.column) - usize::from(edge.is_loop());
                sheet.put(line, start, painted, stroke.text.chars().count());
            }
        }
        sheet.put(0, place(plant.joints[0].column), self.dim(0), 1);
        let lines = sheet.0.iter().rev().map(|line| line.concat().trim_end().to_owned());
        lines.skip_while(String::is_empty).collect()
    }

    /// Its name, and a level line to each edge that is still to be seen.
    fn joint(&self, sheet: &mut Sheet, parts: &[FigurePart], plant: &Plant, index: usize) {
        let joint = &plant.joints[index];
        let edges = plant.branches.iter().zip(parts);
        let edges =
            edges.filter(|(edge, part)| edge.meets(index) && part.pieces[0] != Piece::Empty);
        let edges = Vec::from_iter(edges.map(|(edge, _)| edge));
        if edges.is_empty() {
            return;
        }
        let own = place(joint.column);
        let first = edges.iter().map(|edge| place(edge.column)).fold(own, usize::min);
        let last = edges.iter().map(|edge| place(edge.column)).fold(own, usize::max);
        for at in first..=last {
            let signs = match edges.iter().find(|edge| place(edge.column) == at) {
                Some(edge) if edge.lower == index => ['╰', '┴', '╯'],
                Some(_) => ['╭', '┬', '╮'],
                None => ['─'; 3],
            };
            let sign = signs[usize::from(at > first) + usize::from(at == last)];
            sheet.put(2 * joint.level, at, self.dim(sign), 1);
        }
        let name = self.renderer.paint(&joint.name, Ink::Plain);
        sheet.put(2 * joint.level, own, name, joint.name.len());
    }

    fn listed_edges(&self, parts: &[FigurePart]) -> String {
        let listed = |(index, part): (usize, &FigurePart)| {
            let Piece::Token { letter, ink, .. } = part.pieces[0] else { return None };
            Some(self.text(self.spot(index, 1), &cell(format!("{}:{letter}", part.label), ink)))
        };
        crate::text::joined(parts.iter().enumerate().filter_map(listed), " ")
    }
}

impl Sheet {
    fn put(&mut self, line: usize, start: usize, painted: String, width: usize) {
        self.0[line][start..start + width].fill(String::new());
        self.0[line][start] = painted;
    }
}

fn place(column: usize) -> usize {
    EDGE + STEP * column
}

/// One line of an edge. Its lowest has the letter of its colour, or a cross where it was cut.
fn stroke(edge: &FigurePart, is_loop: bool, is_lowest: bool) -> Option<Span> {
    Some(match edge.pieces[0] {
        Piece::Token { letter, ink, .. } if is_loop => cell(format!("({letter})"), ink),
        Piece::Token { letter, ink, .. } if is_lowest => cell(format!("┃{letter}"), ink),
        Piece::Token { ink, .. } => cell('┃', ink),
        Piece::Vacated if is_loop => dim(if edge.has_moved { "(×)" } else { "(┊)" }),
        Piece::Vacated if edge.has_moved && is_lowest => plain('×'),
        Piece::Vacated => dim('┊'),
        _ => return None,
    })
}
