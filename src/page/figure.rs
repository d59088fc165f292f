//! A position as a picture: which pieces stand where, and not how they are drawn.

use super::plant::Plant;
use super::styled::Ink;
use crate::text::joined;

#[derive(Clone, Debug)]
pub struct Figure {
    pub layout: Layout,
    pub parts: Vec<FigurePart>,
    /// The same for a screen reader, a sentence to a line.
    pub words: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Layout {
    /// Each part is a column of fields, from the bottom up. The rows count from this number.
    Board { first_row: usize },
    /// Each part is a stack, from the bottom up.
    Stacks,
    /// Each part is a stack on a square, and the square is its label.
    Strip,
    /// Each part is a row, from the left.
    Rows,
    /// Each part is one piece, at its place: half steps from the left, and rows from the top.
    /// A link joins two parts that are neighbours.
    Web { places: Vec<(usize, usize)>, links: Vec<(usize, usize)> },
    /// Each part is a column of squares, from the bottom up. A tile is one piece that lies on
    /// several of them.
    Grid { tiles: Vec<Vec<Spot>> },
    /// Each part is an edge, whose one piece has its letter and its colour.
    Plant(Plant),
    /// Pictures side by side. The parts are theirs, one picture after another.
    Panels(Vec<Panel>),
}

/// One of several pictures.
#[derive(Clone, Debug)]
pub struct Panel {
    pub title: String,
    /// A remark under the picture.
    pub note: Option<String>,
    pub figure: Figure,
    /// How many parts the pictures before it have.
    pub first_part: usize,
    /// Whether the last move was made in it.
    pub has_moved: bool,
}

/// A column, heap or the like.
#[derive(Clone, Debug, Default)]
pub struct FigurePart {
    pub label: String,
    pub pieces: Vec<Piece>,
    /// In a row, the number that it stands for. A big one has no pieces.
    pub count: Option<u64>,
    /// In a numbered row, the name and size of each run of pieces. Holes lie between them.
    pub runs: Vec<(String, u64)>,
    /// In a row, a remark at its end.
    pub note: Option<String>,
    /// Whether a row's pieces go by their numbers.
    pub is_numbered: bool,
    /// Whether the last move changed this row, or cut this edge.
    pub has_moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Empty,
    /// A place in a grid where there is no square.
    Hole,
    /// Where a piece can be put, while a position is set up.
    Spare,
    /// Where the last move took something away.
    Vacated,
    /// A round piece with a letter on it.
    Token {
        letter: char,
        ink: Ink,
        has_landed: bool,
    },
    Stone {
        is_dark: bool,
    },
    /// A round piece that shows the label of its part.
    Labelled,
    /// An empty place in a numbered row. It keeps its number, where a hole would not.
    Field,
    Coin {
        has_landed: bool,
    },
    Match,
    Pin,
    Square,
}

/// What can be pointed at: a piece, counted from 1 in its part, or else the part's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    pub part: usize,
    pub piece: usize,
}

/// A move that is pointed out on the figure of the position in which it could be made.
#[derive(Clone, Debug)]
pub struct MarkedMove {
    /// The spots that would be picked to make it.
    pub gesture: Vec<Spot>,
    /// The places that it would empty.
    pub taken: Vec<Spot>,
}

impl Layout {
    /// Whether a narrow window breaks it into more lines.
    pub fn can_wrap(&self) -> bool {
        matches!(self, Self::Rows | Self::Panels(_))
    }
}

impl Figure {
    /// Lower stacks on a strip are counted at a glance, and need no numbers beside them.
    pub const TALL_STACK: usize = 4;

    /// How many places its longest part has.
    pub fn height(&self) -> usize {
        FigurePart::most_places(&self.parts)
    }

    /// What stands at a spot. A label has nothing.
    pub fn piece_at(&self, spot: Spot) -> Option<Piece> {
        self.parts.get(spot.part)?.pieces.get(spot.piece.checked_sub(1)?).copied()
    }

    /// Each place, and what stands there.
    pub fn pieces(&self) -> impl Iterator<Item = (Spot, Piece)> {
        self.parts.iter().enumerate().flat_map(|(part, drawn)| {
            (1..).zip(&drawn.pieces).map(move |(piece, &there)| (Spot { part, piece }, there))
        })
    }

    /// Where a spot is, in words.
    pub fn place_of(&self, spot: Spot) -> String {
        let label = &self.parts[spot.part].label;
        match (&self.layout, spot.piece) {
            (Layout::Panels(panels), _) => {
                let panel =
                    &panels[panels.partition_point(|panel| panel.first_part <= spot.part) - 1];
                let place =
                    panel.figure.place_of(Spot { part: spot.part - panel.first_part, ..spot });
                format!("{place} in {}", panel.title)
            }
            (Layout::Web { .. } | Layout::Plant(_), _) | (_, Spot::LABEL) => label.clone(),
            (Layout::Board { first_row }, row) => {
                format!("column {label}, row {}", first_row + row - 1)
            }
            (Layout::Grid { .. }, row) => format!("{label}{row}"),
            (_, place) => format!("{label}, place {place}"),
        }
    }
}

impl FigurePart {
    pub fn new(label: String, pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self { label, pieces: pieces.into_iter().collect(), ..Self::default() }
    }

    pub fn most_places(parts: &[Self]) -> usize {
        parts.iter().map(|part| part.pieces.len()).max().unwrap_or(0)
    }

    /// The count of a row, or of each of its runs: `2+3`.
    pub fn amount(&self) -> String {
        match self.runs[..] {
            [] => joined(self.count, ""),
            _ => joined(self.runs.iter().map(|(_, size)| size), "+"),
        }
    }

    /// What a numbered row shows at each place: a piece's number in its run and, in the hole
    /// before a run, that run's name.
    pub fn marks(&self) -> Vec<String> {
        let mut marks: Vec<String> = Vec::new();
        let mut names = self.runs.iter();
        for stretch in self.pieces.chunk_by(|a, b| a.is_there() == b.is_there()) {
            if !stretch[0].is_there() {
                marks.extend(stretch.iter().map(|_| String::new()));
                continue;
            }
            if let (Some((name, _)), Some(hole)) = (names.next(), marks.last_mut()) {
                *hole = format!("{name}:");
            }
            marks.extend((1..=stretch.len()).map(|number| number.to_string()));
        }
        marks.truncate(marks.iter().rposition(|mark| !mark.is_empty()).map_or(0, |last| last + 1));
        marks
    }

    /// The marks to write above each row. A row has none if those of an earlier row serve it too.
    pub fn rulers(rows: &[Self]) -> Vec<Vec<String>> {
        let mut rulers: Vec<Vec<String>> = Vec::new();
        let mut latest = 0;
        for (index, row) in rows.iter().enumerate() {
            let marks = if row.is_numbered { row.marks() } else { Vec::new() };
            rulers.push(Vec::new());
            if !rulers[latest].starts_with(&marks) {
                if rulers[latest].is_empty() || !marks.starts_with(&rulers[latest]) {
                    latest = index;
                }
                rulers[latest] = marks;
            }
        }
        rulers
    }
}

impl Piece {
    pub fn is_there(self) -> bool {
        !matches!(self, Self::Empty | Self::Hole | Self::Spare | Self::Vacated)
    }
}

impl Spot {
    pub const LABEL: usize = 0;
}
