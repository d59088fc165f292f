//! The Nimbi board.

use super::Family;
use crate::games::Move;
use crate::games::nimbi::{LINES, Nimbi, STONES};
use crate::tutor::Turn;
use crate::view::html::Svg;
use crate::view::phrases::series;
use crate::view::{Ink, Theme};

const ROWS: usize = 4;

/// A stone's distance from the left in half steps, and its row.
fn spot(stone: u64) -> (usize, usize) {
    let row = LINES.iter().position(|line| line.contains(&stone)).unwrap_or(0);
    (ROWS - LINES[row].len() + 2 * (stone - LINES[row][0]) as usize, row)
}

impl Family for Nimbi {
    /// The strokes between stones show which are neighbours.
    fn picture(&self, last: Option<&Turn>, theme: &Theme) -> Vec<String> {
        let taken = last.map_or(&[][..], |turn| {
            if let Move::Nimbi(run) = turn.played { run.stones() } else { &[] }
        });
        let mut canvas = vec![vec![(' ', Ink::Plain); 4 * ROWS]; 2 * ROWS - 1];
        let pairs = LINES.iter().flat_map(|line| line.windows(2));
        for pair in pairs.filter(|pair| self.has(pair[0]) && self.has(pair[1])) {
            let ((x, y), (to_x, to_y)) = (spot(pair[0]), spot(pair[1]));
            let (stroke, at) = match (to_y == y, to_x > x) {
                (true, _) => ('─', 2 * x + 3),
                (false, true) => ('\\', 2 * x + 2),
                (false, false) => ('/', 2 * x),
            };
            canvas[y + to_y][at] = (stroke, Ink::Dim);
        }
        for stone in 1..=STONES {
            let (text, ink) = match self.has(stone) {
                true => (format!("{stone:>2}"), Ink::Warning),
                false if taken.contains(&stone) => (" ○".to_owned(), Ink::Plain),
                false => (" ·".to_owned(), Ink::Dim),
            };
            let (x, y) = spot(stone);
            (2 * x..).zip(text.chars()).for_each(|(at, c)| canvas[2 * y][at] = (c, ink));
        }
        let paint = |&(c, ink): &(char, Ink)| theme.paint(&c.to_string(), ink);
        canvas
            .iter()
            .map(|row| row.iter().map(paint).collect::<String>().trim_end().to_owned())
            .collect()
    }

    fn in_words(&self) -> Vec<String> {
        let runs = LINES.iter().flat_map(|line| line.split(|&stone| !self.has(stone)));
        let runs = runs
            .filter(|run| run.len() > 1)
            .map(|run| format!("Neighbours in a line: {}.", series(run)));
        let left = match &self.stones()[..] {
            [] => "No stone is left.".to_owned(),
            stones => format!("Stones left: {}.", series(stones)),
        };
        std::iter::once(left).chain(runs).collect()
    }

    fn drawing(&self) -> Svg {
        let mut svg = Svg::default();
        let point = |stone| (0.75 * spot(stone).0 as f64, 1.3 * spot(stone).1 as f64);
        LINES.iter().for_each(|line| svg.line(point(line[0]), point(line[line.len() - 1])));
        for stone in self.stones() {
            svg.disc(point(stone).0, point(stone).1, &stone.to_string(), false);
        }
        svg
    }

    fn how_to_play(&self) -> String {
        "- A move takes one stone, or several neighbours from one straight line: across, or along \
           either diagonal.\n\
         - It never crosses a hole.\n\
         - `7` takes one stone. `2-7` takes the run from 2 to 7, which is 2, 4 and 7."
            .to_owned()
    }

    fn reminder(&self) -> Option<String> {
        Some("take from one line".to_owned())
    }

    fn example_move(&self) -> String {
        "7, or 2-7 for a run".to_owned()
    }

    fn part(&self) -> &'static str {
        "line"
    }

    fn effect(&self, played: Move) -> String {
        let Move::Nimbi(run) = played else { return String::new() };
        format!(
            "takes stone{} {}",
            if run.stones().len() == 1 { "" } else { "s" },
            series(run.stones())
        )
    }
}
