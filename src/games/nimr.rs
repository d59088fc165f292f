//! Nimr, or Northcott's game: slide a piece along its column, without passing the other one.

use std::fmt;
use std::ops::RangeInclusive;

use strum::{Display, EnumString, VariantNames};

use super::error::{bad_position, illegal};
use super::notation::Token::{self, Number, Sign, Word};
use super::notation::{excerpt, letter, lettered, number};
use super::phrase::Phrase;
use super::{MoveError, PositionError, Side};
use crate::theory::{Dice, nim_sum};

pub const MAX_COLUMNS: u64 = 26;
pub const MAX_ROWS: u64 = 64;
const EXAMPLE: &str = "`nimr rows=8 1/8 1/5 3/7`";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u64,
    columns: Vec<Column>,
    turn: Side,
}

/// The rows of the two pieces. RED is below BLUE.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Column {
    pub red: u64,
    pub blue: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slide {
    pub direction: Direction,
    pub column: usize,
    pub from: u64,
    pub to: u64,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Advance,
    Retreat,
}

impl Column {
    pub fn gap(self) -> u64 {
        self.blue - self.red - 1
    }

    fn row_of(self, side: Side) -> u64 {
        if side == Side::Red { self.red } else { self.blue }
    }
}

impl Board {
    /// A board with these gaps, each at a random height. It has more rows if a gap needs them.
    pub fn with_gaps(rows: u64, gaps: &[u64], dice: &mut Dice) -> Self {
        let rows = gaps.iter().fold(rows, |rows, gap| rows.max(gap + 2));
        let column = |gap: &u64| {
            let red = dice.roll(1..=rows - gap - 1);
            Column { red, blue: red + gap + 1 }
        };
        let columns = gaps.iter().map(column).collect();
        let turn = dice.one_of([Side::Red, Side::Blue]);
        Self { rows, columns, turn }
    }

    /// A random set-up, and a coin toss for the first move.
    pub fn random(columns: usize, rows: u64, dice: &mut Dice) -> Self {
        let gaps: Vec<u64> = (0..columns).map(|_| dice.roll(0..=rows - 2)).collect();
        Self::with_gaps(rows, &gaps, dice)
    }

    pub fn rows(&self) -> u64 {
        self.rows
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn gaps(&self) -> Vec<u64> {
        self.columns.iter().map(|column| column.gap()).collect()
    }

    /// The rows between the mover's own edge and the opposing piece.
    fn reach(&self, column: usize) -> RangeInclusive<u64> {
        let Column { red, blue } = self.columns[column];
        if self.turn == Side::Red { 1..=blue - 1 } else { red + 1..=self.rows }
    }

    fn slide(&self, column: usize, to: u64) -> Slide {
        let from = self.columns[column].row_of(self.turn);
        let forwards = (to > from) == (self.turn == Side::Red);
        let direction = if forwards { Direction::Advance } else { Direction::Retreat };
        Slide { direction, column, from, to }
    }

    pub(super) fn slides(&self) -> impl Iterator<Item = Slide> + '_ {
        (0..self.columns.len())
            .flat_map(move |column| self.reach(column).map(move |to| self.slide(column, to)))
            .filter(|slide| slide.from != slide.to)
    }

    pub(super) fn after(&self, slide: Slide) -> Self {
        let mut board = self.clone();
        let column = &mut board.columns[slide.column];
        match self.turn {
            Side::Red => column.red = slide.to,
            _ => column.blue = slide.to,
        }
        board.turn = self.turn.other();
        board
    }

    /// The gaps are Nim heaps. A retreat enlarges one, but the winner can always undo it, and
    /// the room behind the pieces runs out. Advances come first.
    pub(super) fn winning_slides(&self) -> Vec<Slide> {
        let sum = nim_sum(&self.gaps());
        let balances = |slide: &Slide| {
            let column = self.columns[slide.column];
            let new_gap = slide.to.abs_diff(column.row_of(self.turn.other())) - 1;
            new_gap == column.gap() ^ sum
        };
        let mut slides: Vec<Slide> = self.slides().filter(balances).collect();
        slides.sort_unstable();
        slides
    }

    pub(super) fn read(phrase: &Phrase) -> Result<Self, PositionError> {
        phrase.allow_only(&["rows", "turn"])?;
        if phrase.misere == Some(true) {
            bad_position!(
                "misère Nimr is a draw almost everywhere, because both players can slide back \
                 and forth for ever: leave out `misere`, or try `marienbad`"
            );
        }
        let Some(rows) = phrase.option("rows") else {
            bad_position!("a Nimr board needs `rows=`, as in {EXAMPLE}");
        };
        let rows = number(rows, "a row count", MAX_ROWS)?;
        match phrase.items.len() as u64 {
            0 => bad_position!("a Nimr board needs a column, as in {EXAMPLE}"),
            1..=MAX_COLUMNS => {}
            count => {
                bad_position!("{count} columns are past the limit of {MAX_COLUMNS}: use fewer")
            }
        }
        let columns = phrase.items.iter().enumerate();
        let columns = columns.map(|(index, text)| read_column(&letter(index), text, rows));
        Ok(Self {
            rows,
            columns: columns.collect::<Result<_, _>>()?,
            turn: phrase.turn(Side::Red)?,
        })
    }

    pub(super) fn read_slide(&self, tokens: &[Token]) -> Result<Slide, MoveError> {
        let (start, from, end, to) = match *tokens {
            [Word(column), Number(to)] | [Word(column), Word("to"), Number(to)] => {
                (column, None, column, to)
            }
            [Word(column), Number(from), Sign('-') | Word("to"), Number(to)] => {
                (column, Some(from), column, to)
            }
            [Word(start), Number(from), ref between @ .., Word(end), Number(to)]
                if matches!(
                    between,
                    [] | [Sign('-' | '→') | Word("to")] | [Sign('-'), Sign('>')]
                ) =>
            {
                (start, Some(from), end, to)
            }
            _ => return Err(MoveError::Unreadable),
        };
        let column = lettered(start, self.columns.len(), "column")?;
        if lettered(end, self.columns.len(), "column")? != column {
            illegal!("A piece stays in its own column.");
        }
        self.checked(self.slide(column, to), from)
    }

    fn checked(&self, slide: Slide, said_from: Option<u64>) -> Result<Slide, MoveError> {
        let (mover, other, name) = (self.turn, self.turn.other(), letter(slide.column));
        let (own, blocker) = (slide.from, self.columns[slide.column].row_of(other));
        if said_from.is_some_and(|from| from != own) {
            illegal!("It is {mover}'s turn, and {mover}'s piece in that column is on {name}{own}.");
        }
        if !(1..=self.rows).contains(&slide.to) {
            illegal!("That is off the board: the rows are 1 to {}.", self.rows);
        }
        if slide.to == own {
            illegal!("{mover} is on {name}{own} already. Name the field to move to.");
        }
        if !self.reach(slide.column).contains(&slide.to) {
            illegal!("{mover} cannot land on or jump over {other}'s piece on {name}{blocker}.");
        }
        Ok(slide)
    }
}

fn read_column(name: &str, text: &str, rows: u64) -> Result<Column, PositionError> {
    let Some((red, blue)) = text.split_once('/') else {
        let text = excerpt(text);
        bad_position!("column {name} is `{text}`: write RED's row / BLUE's row, as in {EXAMPLE}");
    };
    let what = format!("a row in column {name}");
    let (red, blue) = (number(red, &what, MAX_ROWS)?, number(blue, &what, MAX_ROWS)?);
    if red >= blue {
        bad_position!(
            "column {name} is `{text}`, but RED must be below BLUE: put the lower row first"
        );
    }
    if red == 0 || blue > rows {
        bad_position!("column {name} is `{text}`, which is off the board: use rows 1 to {rows}");
    }
    Ok(Column { red, blue })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "nimr rows={}", self.rows)?;
        for Column { red, blue } in &self.columns {
            write!(f, " {red}/{blue}")?;
        }
        write!(f, " turn={}", self.turn.keyword())
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = letter(self.column);
        write!(f, "{column}{}-{column}{}", self.from, self.to)
    }
}
