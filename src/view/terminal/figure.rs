//! Figures, drawn in characters.

use super::lights::{Brush, field_ground};
use super::table::{Grid, side_by_side};
use crate::page::{
    Aid, Figure, FigurePart, Ink, Layout, Piece, Placement, Span, Spot, Table, cell, dim, plain,
};
use crate::text::joined;
use crate::view::pointing::Target;

/// More rows than this are listed, not drawn.
const MOST_ROWS: usize = 26;

impl Brush<'_> {
    pub(super) fn figure(&self, figure: &Figure, aid: Option<&Aid>) -> Vec<String> {
        let Figure { layout, parts, .. } = figure;
        let renderer = self.renderer;
        let under = aid.filter(|aid| aid.placement == Placement::Under);
        let mut picture = match layout {
            Layout::Board { first_row } => self.board(parts, *first_row, under).lines(renderer),
            Layout::Stacks => self.stacks(parts).lines(renderer),
            Layout::Strip => self.strip(parts).lines(renderer),
            Layout::Rows => self.rows(figure),
            Layout::Web { places, links } => self.web(parts, places, links),
            Layout::Grid { tiles } => self.grid(parts, tiles).lines(renderer),
            Layout::Plant(plant) => self.plant(parts, plant),
            Layout::Panels(panels) => self.panels(panels),
        };
        let Some(aid) = aid.filter(|_| under.is_none()) else { return picture };
        let mut beside = renderer.table_lines(&aid.table);
        match aid.placement {
            // Each count stands level with its piece, also below pieces just removed.
            Placement::ByLevel => {
                let removed = (picture.len() + 1).saturating_sub(beside.len());
                beside.splice(0..0, vec![String::new(); removed]);
            }
            Placement::ToFillIn(headings)
                if self.lights.is_some() && beside.len() == aid.table.rows.len() =>
            {
                beside = self.rows_to_pick(&aid.table, headings);
            }
            Placement::ByRow if picture.len() == parts.len() => picture.insert(0, String::new()),
            _ => {}
        }
        side_by_side(picture, beside, renderer)
    }

    pub(super) fn dim(&self, text: impl ToString) -> String {
        self.renderer.paint(&text.to_string(), Ink::Dim)
    }

    fn board(&self, parts: &[FigurePart], first_row: usize, under: Option<&Aid>) -> Grid {
        let mut grid = Grid::of_numbers(0);
        grid.row(self.dim("   "), self.labels(parts));
        for level in levels(parts) {
            grid.row(self.dim(format!("{} ", first_row + level)), self.fields(parts, level, true));
        }
        if let Some([label, cells @ ..]) =
            under.and_then(|aid| aid.table.rows.last()).map(Vec::as_slice)
        {
            let paint =
                |cell: &Span, end| self.renderer.paint(&format!("{}{end}", cell.text), cell.ink);
            grid.row(paint(label, ""), cells.iter().map(|cell| paint(cell, " ")));
        }
        grid
    }

    fn stacks(&self, parts: &[FigurePart]) -> Grid {
        let mut grid = Grid::of_numbers(1);
        for level in levels(parts) {
            grid.row(self.dim(format!("{:3}", level + 1)), self.fields(parts, level, false));
        }
        grid.row(String::new(), self.labels(parts));
        grid
    }

    /// A row's label lights up, and all of the row can be clicked.
    fn rows_to_pick(&self, table: &Table, headings: usize) -> Vec<String> {
        let item = |row: usize| row.checked_sub(headings).map(Target::Item);
        let mut grid = Grid::new(table.spacing, table.is_left);
        for (row, cells) in table.rows.iter().enumerate() {
            let mut painted = self.renderer.paint_each(cells);
            if let Some(target) = item(row) {
                painted[0] = self.lit(target, &cells[0], None);
            }
            grid.rows.push(painted);
        }
        let lines = grid.lines(self.renderer).into_iter().enumerate();
        lines
            .map(|(row, line)| item(row).map_or(line.clone(), |target| target.around(&line)))
            .collect()
    }

    fn strip(&self, parts: &[FigurePart]) -> Grid {
        let mut grid = Grid::of_numbers(0);
        let is_tall = levels(parts).count() >= Figure::TALL_STACK;
        for level in levels(parts) {
            let number = if is_tall { format!("{} ", level + 1) } else { String::new() };
            grid.row(self.dim(number), self.fields(parts, level, false));
        }
        let square = |(index, part): (usize, &FigurePart)| {
            let label = plain(format!("[{}]", part.label));
            let ground = field_ground(index, 0);
            self.piece(self.spot(index, Spot::LABEL), Piece::Labelled, &label, Some(ground))
        };
        grid.row(String::new(), parts.iter().enumerate().map(square));
        grid
    }

    /// One level of columns that stand side by side.
    fn fields(&self, parts: &[FigurePart], level: usize, is_board: bool) -> Vec<String> {
        let draw = |(index, part): (usize, &FigurePart)| {
            let Some(&piece) = part.pieces.get(level) else { return "   ".to_owned() };
            let ground = is_board.then(|| field_ground(index, level));
            self.piece(self.spot(index, level + 1), piece, &field(glyph(piece, part)), ground)
        };
        parts.iter().enumerate().map(draw).collect()
    }

    fn labels(&self, parts: &[FigurePart]) -> Vec<String> {
        let draw = |(index, part): (usize, &FigurePart)| {
            self.text(self.spot(index, Spot::LABEL), &field(dim(&part.label)))
        };
        parts.iter().enumerate().map(draw).collect()
    }

    fn rows(&self, Figure { parts, words, .. }: &Figure) -> Vec<String> {
        if parts.len() > MOST_ROWS {
            if parts.iter().any(|part| part.note.is_some()) {
                return vec![self.renderer.paint(&words.join(" "), Ink::Plain)];
            }
            let counts = parts.iter().enumerate().map(|(index, part)| {
                let count = plain(format!("{}:{}", part.label, part.amount()));
                self.text(self.spot(index, Spot::LABEL), &count)
            });
            return vec![joined(counts, " ")];
        }
        let drawn = self.grid_of_rows(parts, true).lines(self.renderer);
        let has_bands = drawn.iter().any(String::is_empty);
        if has_bands { self.grid_of_rows(parts, false).lines(self.renderer) } else { drawn }
    }

    fn grid_of_rows(&self, parts: &[FigurePart], with_pieces: bool) -> Grid {
        let mut grid = Grid::new(2, |column| column != 1);
        for (index, (part, ruler)) in parts.iter().zip(FigurePart::rulers(parts)).enumerate() {
            if with_pieces && !ruler.is_empty() {
                let numbers = joined(ruler.iter().map(|mark| format!("{mark:<3}")), "");
                grid.row(String::new(), [String::new(), self.dim(numbers.trim_end())]);
            }
            let label = if part.has_moved {
                cell(format!("[{}]", part.label), Ink::Bold)
            } else {
                dim(format!(" {} ", part.label))
            };
            let pieces = (1..).zip(&part.pieces).filter(|_| with_pieces);
            let pieces = pieces.map(|(at, &piece)| {
                self.piece(self.spot(index, at), piece, &glyph(piece, part), None)
            });
            let pieces = joined(pieces, if part.is_numbered { "  " } else { " " });
            let note = part.note.iter().map(|note| self.dim(note));
            let cells = [self.renderer.paint(&part.amount(), Ink::Plain), pieces];
            grid.row(
                self.text(self.spot(index, Spot::LABEL), &label),
                cells.into_iter().chain(note),
            );
        }
        grid
    }

    /// The strokes between pieces show which are neighbours.
    fn web(
        &self,
        parts: &[FigurePart],
        places: &[(usize, usize)],
        links: &[(usize, usize)],
    ) -> Vec<String> {
        let width = places.iter().map(|&(x, _)| x).max().unwrap_or(0);
        let height = places.iter().map(|&(_, y)| y).max().unwrap_or(0);
        let mut cells = vec![vec![" ".to_owned(); 2 * width + 4]; 2 * height + 1];
        let is_there = |end: usize| parts[end].pieces[0].is_there();
        for &(from, to) in links.iter().filter(|&&(from, to)| is_there(from) && is_there(to)) {
            let (x, y) = places[from];
            let (to_x, to_y) = places[to];
            if to_y == y {
                cells[2 * y][2 * x + 3] = self.dim('─');
            } else if to_x > x {
                cells[y + to_y][2 * x + 2] = self.dim('\\');
            } else {
                cells[y + to_y][2 * x] = self.dim('/');
            }
        }
        for (index, (part, &(x, y))) in parts.iter().zip(places).enumerate() {
            let Span { text, ink, .. } = glyph(part.pieces[0], part);
            let two_wide = cell(format!("{text:>2.2}"), ink);
            cells[2 * y][2 * x] = self.piece(self.spot(index, 1), part.pieces[0], &two_wide, None);
            cells[2 * y][2 * x + 1].clear();
        }
        cells.iter().map(|row| row.concat().trim_end().to_owned()).collect()
    }
}

pub(super) fn glyph(piece: Piece, part: &FigurePart) -> Span {
    match piece {
        Piece::Empty | Piece::Field | Piece::Spare => dim('·'),
        Piece::Hole => plain(' '),
        Piece::Vacated => plain('○'),
        Piece::Token { letter, ink, has_landed: true } => cell(format!("[{letter}]"), ink),
        Piece::Token { letter, ink, .. } => cell(letter, ink),
        Piece::Stone { is_dark: true } => cell("[B]", Ink::Reversed),
        Piece::Stone { .. } => cell("(W)", Ink::Bold),
        Piece::Labelled => cell(&part.label, Ink::Warning),
        Piece::Coin { has_landed: true } => cell("(●)", Ink::Warning),
        Piece::Coin { .. } => cell('●', Ink::Warning),
        Piece::Match => cell('┃', Ink::Warning),
        Piece::Pin => cell('▲', Ink::Warning),
        Piece::Square => cell('■', Ink::Warning),
    }
}

/// A field is three characters wide.
pub(super) fn field(Span { text, ink, .. }: Span) -> Span {
    cell(format!("{text:^3}"), ink)
}

/// The levels of columns that stand side by side, from the top.
pub(super) fn levels(parts: &[FigurePart]) -> impl Iterator<Item = usize> {
    (0..FigurePart::most_places(parts)).rev()
}
