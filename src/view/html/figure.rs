//! Where the pieces of a figure stand in its drawing.

use std::collections::HashSet;

use super::class;
use super::drawing::{Point, Svg, width_of};
use crate::page::{
    Aid, CaptionedFigure, Figure, FigurePart, Layout, MarkedMove, Panel, Piece, Spot,
};

/// With more rows than this, only their numbers are given.
const MOST_ROWS: usize = 26;
/// As many as a finger can tell apart across a phone.
const MATCHES_IN_A_LINE: usize = 10;
/// The room for a row's label, in fields. On a screen, longer ones stand above their rows.
const LABEL_ROOM: f64 = 2.2;
const STACK_SPACING: f64 = 1.3;
/// The room between two panels.
const PANEL_GAP: f64 = 0.8;

/// The drawing for a page's main area, whose lines have up to `line_length` fields.
pub fn staged(scene: &CaptionedFigure, line_length: usize) -> String {
    let mut drawing = Svg::new(true);
    drawing.line_length = line_length;
    // The gaps may come after a miss, and the board must not shrink for them.
    if matches!(scene.figure.layout, Layout::Board { first_row: 1 }) {
        drawing.keep_room((0.0, scene.figure.height() as f64 + 0.85));
    }
    drawing.whole(&scene.figure, scene.aid_under_and_beside().0, &scene.marked)
}

/// `under` has a cell for each column of a board in its last row.
pub fn svg(
    figure: &Figure,
    under: Option<&Aid>,
    marked: &[MarkedMove],
    is_on_screen: bool,
) -> String {
    Svg::new(is_on_screen).whole(figure, under, marked)
}

/// The spots that [`svg`] draws.
pub fn drawn_spots(Figure { layout, parts, .. }: &Figure) -> HashSet<Spot> {
    if let Layout::Panels(panels) = layout {
        let spots = |panel: &Panel| {
            let first_part = panel.first_part;
            let own = drawn_spots(&panel.figure).into_iter();
            own.map(move |spot| Spot { part: first_part + spot.part, ..spot })
        };
        return panels.iter().flat_map(spots).collect();
    }
    let spots = |(part, drawn): (usize, &FigurePart)| {
        let pieces = match layout {
            Layout::Rows if parts.len() > MOST_ROWS => Spot::LABEL..=Spot::LABEL,
            Layout::Web { .. } | Layout::Grid { .. } | Layout::Plant(_) => 1..=drawn.pieces.len(),
            _ => Spot::LABEL..=drawn.pieces.len(),
        };
        pieces.map(move |piece| Spot { part, piece })
    };
    parts.iter().enumerate().flat_map(spots).collect()
}

impl Svg {
    fn whole(mut self, figure: &Figure, under: Option<&Aid>, marked: &[MarkedMove]) -> String {
        self.figure(figure);
        let last_row = under.and_then(|aid| aid.table.rows.last());
        for (column, cell) in last_row.into_iter().flatten().enumerate() {
            let class = format!("centred under {}", class(cell.ink));
            let (x, below) = if self.is_on_screen {
                ((column as f64).max(0.1), 0.85)
            } else {
                (column as f64, 1.0)
            };
            self.text((x, figure.height() as f64 + below), &class, &cell.text);
        }
        for marked in marked {
            self.marked_move(figure, marked);
        }
        let words = figure.words.iter().chain(under.iter().flat_map(|aid| &aid.words));
        self.into_svg(&crate::text::joined(words, " "))
    }

    fn figure(&mut self, figure: &Figure) {
        let Figure { layout, parts, .. } = figure;
        let height = figure.height();
        match layout {
            Layout::Board { first_row } => {
                self.columns(parts, height, Some(*first_row));
                self.board_lines(parts.len(), height);
            }
            Layout::Stacks => {
                self.columns(parts, height, None);
                let floor = height as f64 - 0.47;
                let width = STACK_SPACING * parts.len() as f64 - 0.2;
                self.path((0.0, floor), "shelf", &format!("M.45 {floor:.2}h{width:.2}"));
            }
            Layout::Strip => self.strip(parts, height),
            Layout::Rows => self.rows(parts),
            Layout::Web { places, links } => self.web(parts, places, links),
            Layout::Grid { tiles } => self.grid(parts, height, tiles),
            Layout::Plant(plant) => self.plant(parts, plant),
            Layout::Panels(panels) => self.panels(panels),
        }
    }

    /// Each picture stands under its title. One that finds no room starts a new line.
    fn panels(&mut self, panels: &[Panel]) {
        let mut left = 0.0;
        let mut top = 0.0;
        for (index, panel) in panels.iter().enumerate() {
            let mut picture = Self::new(self.is_on_screen);
            let end = panels.get(index + 1).map_or(usize::MAX, |next| next.first_part);
            picture.parts = panel.first_part..end;
            picture.line_length = self.line_length;
            picture.figure(&panel.figure);
            if let Some(note) = &panel.note {
                picture.caption((0.0, picture.size().1 - 0.2), note);
            }
            let width = picture.size().0.max(width_of(&panel.title));
            if left > 0.0 && left + width > self.line_length as f64 {
                left = 0.0;
                top = self.size().1 + PANEL_GAP / 2.0;
            }
            let classes = if panel.has_moved { "title moved" } else { "title" };
            self.group(classes, |svg| svg.caption((left, top), &panel.title));
            self.inset((left, top + 1.0), &picture);
            left += width + PANEL_GAP;
        }
    }

    /// A board, which has a first row and its labels on top, or else stacks.
    fn columns(&mut self, parts: &[FigurePart], height: usize, first_row: Option<usize>) {
        let (spacing, label_y, bottom) = match first_row {
            Some(_) => (1.0, 0.0, height as f64),
            None => (STACK_SPACING, height as f64, height as f64 - 1.0),
        };
        // On a screen, the labels stand close to a board, which is then larger.
        let is_tight = self.is_on_screen && first_row.is_some();
        let closer = if is_tight { 0.15 } else { 0.0 };
        if is_tight {
            self.corner = (-0.3, -0.25);
        }
        for level in 0..height {
            let number = first_row.unwrap_or(1) + level;
            self.label((closer, bottom - level as f64), &number.to_string());
        }
        for (index, part) in parts.iter().enumerate() {
            let x = 1.0 + spacing * index as f64;
            let label = Spot { part: index, piece: Spot::LABEL };
            self.spot(label, (x, label_y), (1.0, "bare"), |svg| {
                svg.label((x, label_y + closer), &part.label)
            });
            for (level, &piece) in part.pieces.iter().enumerate() {
                let ground = first_row.map_or("bare", |_| ["even", "odd"][(index + level) % 2]);
                let spot = Spot { part: index, piece: level + 1 };
                let at = (x, bottom - level as f64);
                self.spot(spot, at, (1.0, ground), |svg| match piece {
                    Piece::Empty if svg.is_on_screen => svg.circle(at, 0.04, "dot"),
                    _ => svg.piece(at, piece, part, ""),
                });
            }
        }
    }

    fn strip(&mut self, parts: &[FigurePart], height: usize) {
        let is_tall = height >= Figure::TALL_STACK;
        let bottom = height as f64;
        for level in (1..=height).filter(|_| is_tall) {
            self.label((0.0, bottom - level as f64), &level.to_string());
        }
        for (index, part) in parts.iter().enumerate() {
            let x = (index + usize::from(is_tall)) as f64;
            let square = Spot { part: index, piece: Spot::LABEL };
            let ground = ["even", "odd"][index % 2];
            self.spot(square, (x, bottom), (1.0, ground), |svg| {
                svg.field((x, bottom));
                svg.text((x, bottom), "centred on-field", &part.label);
            });
            for (level, &piece) in (1..).zip(&part.pieces) {
                let spot = Spot { part: index, piece: level };
                let at = (x, bottom - level as f64);
                self.spot(spot, at, (1.0, "bare"), |svg| svg.piece(at, piece, part, ""));
            }
        }
    }

    fn rows(&mut self, parts: &[FigurePart]) {
        let widest = parts.iter().map(|part| self.room_for_title(part)).fold(0.0, f64::max);
        let is_above = if self.is_on_screen {
            widest > LABEL_ROOM || parts.iter().any(|part| part.is_numbered)
        } else {
            widest > 3.0 * LABEL_ROOM
        };
        let mut y = 0.0;
        for (index, part) in parts.iter().enumerate() {
            let title = title(part);
            let label = Spot { part: index, piece: Spot::LABEL };
            let has_pieces = parts.len() <= MOST_ROWS && !part.pieces.is_empty();
            let is_ruled = part.is_numbered
                && part
                    .pieces
                    .iter()
                    .any(|piece| matches!(piece, Piece::Token { .. } | Piece::Field));
            let width = width_of(&title) + 0.2;
            let ground = if part.has_moved { "moved" } else { "bare" };
            self.spot(label, (width / 2.0 - 0.5, y), (width, ground), |svg| {
                svg.caption((0.0, y), &title)
            });
            if has_pieces {
                let start = if is_above { (0.0, y + 1.0) } else { (widest.max(1.2) + 0.3, y) };
                y = self.row(index, part, start, is_ruled) + if is_ruled { 0.6 } else { 0.0 };
            }
            y += 1.35;
        }
    }

    /// On a screen, a count gets room for two digits, so that a row stays where it is as it shrinks.
    fn room_for_title(&self, row: &FigurePart) -> f64 {
        let lacks_digit = self.is_on_screen && row.amount().len() == 1;
        width_of(&title(row)) + if lacks_digit { width_of("0") } else { 0.0 }
    }

    /// How many of a row's pieces stand in one line. A numbered row is cut into equal lines.
    fn per_line(&self, row: &FigurePart) -> usize {
        if !self.is_on_screen {
            usize::MAX
        } else if row.is_numbered {
            row.pieces.len().div_ceil(row.pieces.len().div_ceil(self.line_length))
        } else {
            MATCHES_IN_A_LINE
        }
    }

    /// Returns the height of its last line. A ruled row has its numbers under its pieces.
    fn row(&mut self, index: usize, part: &FigurePart, (left, top): Point, is_ruled: bool) -> f64 {
        let is_matches = !part.is_numbered;
        let match_width = if self.is_on_screen { 0.66 } else { 0.4 };
        let width = if is_matches { match_width } else { 1.0 };
        let space = if is_matches { 0.3 } else { 0.0 };
        let per_line = self.per_line(part);
        let line_height = if is_ruled {
            1.7
        } else if is_matches {
            1.0
        } else {
            1.2
        };
        let marks = pin_names(part);
        let mut y = top;
        for (place, (&piece, mark)) in part.pieces.iter().zip(&marks).enumerate() {
            let column = place % per_line;
            y = top + line_height * (place / per_line) as f64;
            let at = (left + width * column as f64 + space * (column / 5) as f64, y);
            let spot = Spot { part: index, piece: place + 1 };
            let ground = match piece {
                _ if is_matches => "bare",
                Piece::Hole => "bare",
                _ if is_ruled => ["odd", "even"][place % 2],
                _ => "odd",
            };
            self.spot(spot, at, (width, ground), |svg| match piece {
                Piece::Empty if part.is_numbered && svg.is_on_screen => svg.circle(at, 0.04, "dot"),
                Piece::Empty if part.is_numbered => svg.label(at, "·"),
                Piece::Vacated if part.is_numbered && !svg.is_on_screen => svg.label(at, "·"),
                _ => svg.piece(at, piece, part, mark),
            });
            if is_ruled && piece != Piece::Hole {
                self.label((at.0, y + 0.8), &spot.piece.to_string());
            }
        }
        y
    }

    fn web(&mut self, parts: &[FigurePart], places: &[(usize, usize)], links: &[(usize, usize)]) {
        let point = |part: usize| (0.75 * places[part].0 as f64, 1.3 * places[part].1 as f64);
        for &(from, to) in links {
            self.line(point(from), point(to));
        }
        for (index, part) in parts.iter().enumerate() {
            let spot = Spot { part: index, piece: 1 };
            let at = point(index);
            self.spot(spot, at, (1.0, "bare"), |svg| svg.piece(at, part.pieces[0], part, ""));
        }
    }
}

/// For each place of a row, its number in its run, after the run's name if there are several.
fn pin_names(row: &FigurePart) -> Vec<String> {
    let mut names = Vec::new();
    let mut runs = row.runs.iter().filter(|_| row.runs.len() > 1);
    for stretch in row.pieces.chunk_by(|a, b| a.is_there() == b.is_there()) {
        let run = stretch[0].is_there().then(|| runs.next()).flatten();
        let run = run.map_or("", |(name, _)| name);
        names.extend((1..=stretch.len()).map(|number| format!("{run}{number}")));
    }
    names
}

/// A row's label, with its count and its note.
fn title(row: &FigurePart) -> String {
    let mut title = row.label.clone();
    if !row.amount().is_empty() {
        title += &format!(": {}", row.amount());
    }
    match &row.note {
        Some(note) if row.count.is_none() && row.pieces.is_empty() => title += &format!(": {note}"),
        Some(note) => title += &format!(" ({note})"),
        None => {}
    }
    title
}
