//! A page, and the blocks that it is made of.

use super::figure::{Figure, Layout, MarkedMove};
use super::styled::{Span, Styled};
use super::table::{Table, TextTable};

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub blocks: Vec<Block>,
    /// Whether it replaces what was shown before, or goes under it.
    pub is_fresh: bool,
}

#[derive(Clone, Debug)]
pub enum Block {
    Heading(Heading),
    Paragraph(Styled),
    /// A paragraph after a word such as "Correct.", which no other text can imitate.
    Labelled(Span, Styled),
    /// A bullet or number, and its text.
    Item(String, Styled),
    List(Vec<ListItem>),
    /// A heading in an author's text.
    Subheading(Styled),
    Quote(Vec<Block>),
    TextTable(TextTable),
    /// One of the things to pick from, with its number from 1.
    Choice(usize, Styled),
    Code(Vec<String>),
    /// A line in one ink, fit for users' own words.
    Note(Span),
    /// How to answer, and the commands that help.
    Keys(Vec<String>),
    /// A command, and what it does.
    Term(&'static str, Styled),
    Scene(Box<CaptionedFigure>),
    Table(Table),
    /// A table that a screen reader says in its own words.
    Aid(Aid),
    /// The result of a game.
    Banner(Span),
    Moves(MoveList),
    Gap,
}

/// The moves of a line of play. The last row says how it ends.
#[derive(Clone, Debug)]
pub struct MoveList {
    pub rows: Vec<MoveRow>,
    /// The row whose position is on the board.
    pub current: usize,
}

#[derive(Clone, Debug)]
pub struct MoveRow {
    pub words: Styled,
    /// What the move does for its player.
    pub merit: Option<Span>,
}

impl MoveList {
    pub fn label(&self, row: usize) -> String {
        if row + 1 == self.rows.len() { "End".to_owned() } else { format!("{}.", row + 1) }
    }

    /// What to type for the position of a row, in a line of so many `moves`.
    pub fn command(row: usize, moves: usize) -> String {
        if row == moves { "end".to_owned() } else { format!("show {}", row + 1) }
    }
}

#[derive(Clone, Debug)]
pub struct ListItem {
    /// A bullet, or a number as it is written.
    pub marker: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub struct Heading {
    pub title: String,
    /// Such as ("step", 6, 12).
    pub place: Option<(&'static str, usize, usize)>,
    /// In a quiz, how its questions have gone so far.
    pub results: Option<Vec<ResultSign>>,
}

/// How a question went, by the credit that it earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ResultSign {
    Unaided,
    Helped,
    Missed,
}

/// A position with its aid, and a caption in parts.
#[derive(Clone, Debug)]
pub struct CaptionedFigure {
    pub figure: Figure,
    pub marked: Vec<MarkedMove>,
    pub aid: Option<Aid>,
    pub caption: Vec<String>,
}

/// A table that helps to read a figure.
#[derive(Clone, Debug)]
pub struct Aid {
    pub table: Table,
    /// The same for a screen reader, a sentence to a line.
    pub words: Vec<String>,
    pub placement: Placement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Beside,
    /// Beside it too. After so many rows of headings, each row can be picked.
    ToFillIn(usize),
    /// Its last row has a cell for each column of a board, and stands under them.
    Under,
    /// After its header, it has a row for each row of the figure.
    ByRow,
    /// It has a row for each level of the stacks, then their labels, and then one more.
    ByLevel,
}

impl CaptionedFigure {
    /// The aid in one of its two places: drawn under a board's columns, or as a table of its own.
    pub fn aid_under_and_beside(&self) -> (Option<&Aid>, Option<&Aid>) {
        let is_board = matches!(self.figure.layout, Layout::Board { .. });
        match &self.aid {
            Some(aid) if is_board && aid.placement == Placement::Under => (Some(aid), None),
            aid => (None, aid.as_ref()),
        }
    }
}
