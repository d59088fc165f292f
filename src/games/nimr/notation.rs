//! Reading and writing boards.

use std::fmt;

use super::workbench::written;
use super::{Board, Column, MAX_COLUMNS, MAX_ROWS, Slide};
use crate::game::{
    Alone, Direction, Effect, Move, Notation, Phrase, Position, PositionError, Side, bad_position,
    number,
};
use crate::text::{Misread, Token, Typed, excerpt, letter};

const EXAMPLE: &str = "`nimr rows=8 1/8 1/5 3/7`";

pub fn read(phrase: &Phrase) -> Result<Position, PositionError> {
    phrase.allow_only(&["rows", "turn", "gaps"])?;
    if phrase.misere == Some(true) {
        bad_position!(
            "misère Nimr is a draw almost everywhere, because both players can slide back \
             and forth for ever"; "leave out `misere`, or try `marienbad`"
        );
    }
    let Some(rows) = phrase.option("rows") else {
        bad_position!("a Nimr board needs `rows=`, as in {EXAMPLE}");
    };
    let rows = number(rows, "a row count", MAX_ROWS)?;
    let gaps: Vec<&str> =
        phrase.option("gaps").map_or(Vec::new(), |gaps| gaps.split(',').collect());
    if !gaps.is_empty() && !phrase.items.is_empty() {
        bad_position!("this board has both `gaps=` and columns"; "keep one, and write the gaps without spaces, as in `gaps=2,3`");
    }
    match (phrase.items.len() + gaps.len()) as u64 {
        0 => bad_position!("a Nimr board needs a column, as in {EXAMPLE}"),
        1..=MAX_COLUMNS => {}
        count => {
            bad_position!("{count} columns are past the limit of {MAX_COLUMNS}"; "use fewer")
        }
    }
    let columns = phrase.items.iter().enumerate();
    let columns = columns.map(|(index, text)| read_column(&letter(index), text, rows));
    let columns = columns.chain(gaps.iter().map(|gap| read_gap(gap, rows)));
    let board = Board { rows, columns: columns.collect::<Result<_, _>>()? };
    Ok(Position::new([board]).with_mover(phrase.turn(Side::Red)?))
}

/// The column has the gap in its middle.
fn read_gap(text: &str, rows: u64) -> Result<Column, PositionError> {
    let gap = number(text, "a gap", MAX_ROWS)?;
    let Some(room) = rows.checked_sub(gap + 2) else {
        bad_position!("a gap of {gap} needs {} rows", gap + 2; "use more rows, or a smaller gap");
    };
    Ok(Column::with_gap(1 + room / 2, gap))
}

fn read_column(name: &str, text: &str, rows: u64) -> Result<Column, PositionError> {
    let Some((red, blue)) = text.split_once('/') else {
        let text = excerpt(text);
        bad_position!("column {name} is `{text}`"; "write RED's row / BLUE's row, as in {EXAMPLE}");
    };
    let what = format!("a row in column {name}");
    let red = number(red, &what, MAX_ROWS)?;
    let blue = number(blue, &what, MAX_ROWS)?;
    if red >= blue {
        bad_position!(
            "column {name} is `{text}`, but RED must be below BLUE"; "put the lower row first"
        );
    }
    if red == 0 || blue > rows {
        bad_position!("column {name} is `{text}`, which is off the board"; "use rows 1 to {rows}");
    }
    Ok(Column { red, blue })
}

impl Notation for Alone<'_, Board> {
    fn written(&self) -> String {
        format!("{} turn={}", written(self.rows, &self.columns), self.mover().keyword())
    }

    fn read_move(&self, words: &[Token], _: &Typed) -> Result<Move, Misread> {
        self.read_slide(words).map(|slide| self.as_move(slide))
    }

    fn names(&self, legal: &Move) -> Vec<String> {
        let Slide { direction, column, from, to } = *legal.action();
        vec![format!("{direction} {} in {}", from.abs_diff(to), letter(column)), legal.to_string()]
    }

    fn effect(&self, legal: &Move) -> Effect {
        let slide: &Slide = legal.action();
        let gap = self.columns[slide.column].gap();
        let distance = slide.from.abs_diff(slide.to);
        let words = match slide.direction {
            Direction::Advance if gap == distance => "closes the gap".to_owned(),
            Direction::Advance => format!("shrinks a gap from {gap} to {}", gap - distance),
            Direction::Retreat if gap == 0 => format!("retreats, opening a gap of {distance}"),
            Direction::Retreat => {
                format!("retreats, widening a gap from {gap} to {}", gap + distance)
            }
        };
        Effect { direction: slide.direction, ..Effect::new(words) }
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = letter(self.column);
        write!(f, "{column}{}-{column}{}", self.from, self.to)
    }
}
