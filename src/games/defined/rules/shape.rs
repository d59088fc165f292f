//! What one part of a game is made of.

use super::file::GameFile;
use super::grid::Grid;
use super::source::SourceText;
use crate::game::PositionError;
use crate::lang::parser::{self, Input, Parsed, arithmetic, fail, name, need, skip};
use crate::lang::{Frame, Number, Scope};
use crate::text::{HOLE, ROW_BREAK, excerpt, joined};
use crate::yaml::{At, Notation, keyword};

pub const MAX_CELLS: usize = 64;
/// The symbol of an empty field.
pub const BLANK: char = '_';
const DEFAULT_STEPS: u64 = 1_000_000;

pub enum Shape {
    /// So many numbers. The last ones may have defaults.
    Numbers { letters: Vec<String>, defaults: Vec<Number>, slots: usize, text: SourceText },
    /// Any count of numbers.
    Row,
    /// Any count of these symbols, which are kept as their codes. Each has a name.
    Symbols(Vec<(char, String)>),
    /// Rows of symbols, whose cells are those of a [`Board`](crate::text::Board).
    Grid(Grid),
}

impl Shape {
    pub fn read(
        file: &GameFile,
        text: fn(&At<Notation>) -> SourceText,
    ) -> Result<Option<Self>, PositionError> {
        let shape = file.shape.as_ref().map(text);
        let symbols = file.symbols.as_ref().map_or(&[][..], |symbols| &symbols.0);
        if let Some(shape) = shape.as_ref().filter(|shape| shape.text.eq_ignore_ascii_case("grid"))
        {
            if symbols.is_empty() {
                let fix = "add them, as in `symbols: {_: free, X: taken}`";
                return Err(shape.error("a grid needs `symbols`", fix));
            }
            let turned = keyword(&file.turned).unwrap_or_default();
            let grid = Grid::new(read_symbols(symbols)?, turned, file.fill.as_ref().map(text))?;
            return Ok(Some(Self::Grid(grid)));
        }
        let turned = file.turned.as_ref().map(|turned| &turned.span);
        if let Some(span) = turned.or(file.fill.as_ref().map(|fill| &fill.span)) {
            let error = PositionError::new("this is for a grid", "add `shape: grid`, or remove it");
            return Err(PositionError { origin: Some(span.clone()), ..error });
        }
        let read = |text: SourceText| {
            parser::parse(&text.text, |input| parse(input, &text))
                .map_err(|fault| text.blame(fault))
        };
        match (shape.map(read).transpose()?, symbols) {
            (shape, []) => Ok(shape),
            (Some(Self::Numbers { text, .. }), _) => {
                let cause = "a game with `symbols` is a row of any length, or a grid";
                Err(text.error(cause, "remove `shape`, or write `shape: grid`"))
            }
            _ => Ok(Some(Self::Symbols(read_symbols(symbols)?))),
        }
    }

    pub fn grid(&self) -> Option<&Grid> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }

    pub fn is_grid(&self) -> bool {
        self.grid().is_some()
    }

    /// `None` for a row or a grid.
    pub fn count(&self) -> Option<usize> {
        if let Self::Numbers { letters, .. } = self { Some(letters.len()) } else { None }
    }

    /// How many numbers a position must give.
    pub fn required(&self) -> Option<usize> {
        let Self::Numbers { letters, defaults, .. } = self else { return None };
        Some(letters.len() - defaults.len())
    }

    /// Whether each word of a position is a part of its own.
    pub fn has_a_word_a_part(&self) -> bool {
        self.count() == Some(1) || !self.symbols().is_empty()
    }

    pub fn letters(&self) -> &[String] {
        if let Self::Numbers { letters, .. } = self { letters } else { &[] }
    }

    pub fn symbols(&self) -> &[(char, String)] {
        match self {
            Self::Symbols(symbols) | Self::Grid(Grid { symbols, .. }) => symbols,
            _ => &[],
        }
    }

    /// What a cell is written as, unless it is a number.
    pub fn symbol(&self, code: i64) -> Option<char> {
        let signs = [HOLE, ROW_BREAK].into_iter().filter(|_| self.is_grid());
        self.symbols()
            .iter()
            .map(|&(symbol, _)| symbol)
            .chain(signs)
            .find(|&symbol| symbol as i64 == code)
    }

    /// What a rule knows before its own letters.
    pub fn scope(&self) -> Scope {
        let mut scope = Scope::default();
        scope.symbols = self.symbols().iter().map(|&(symbol, _)| symbol).collect();
        scope.has_board = self.is_grid();
        scope.has_row = self.count().is_none() && !self.is_grid();
        scope
    }

    /// Adds the numbers that were left out.
    pub fn complete(&self, cells: &mut Vec<i64>) -> Result<(), PositionError> {
        let Self::Numbers { letters, defaults, slots, text } = self else { return Ok(()) };
        let mut frame = Frame::new(*slots, DEFAULT_STEPS);
        for default in &defaults[defaults.len() - (letters.len() - cells.len())..] {
            frame.slots[..cells.len()].copy_from_slice(cells);
            let here = |cause: &str| format!("for {}, {cause}", self.written(cells));
            match default.whole(&mut frame) {
                Ok(number @ 0..) => cells.push(number),
                Ok(number) => {
                    let fix = format!(
                        "keep it from 0 on, as in `max({}, 0)`",
                        &text.text[default.span.clone()]
                    );
                    return Err(text.error(here(&format!("the default is {number}")), fix));
                }
                Err(fault) => {
                    return Err(PositionError { cause: here(&fault.cause), ..text.blame(fault) });
                }
            }
        }
        Ok(())
    }

    /// One part, as a position writes it.
    pub fn written(&self, cells: &[i64]) -> String {
        match self {
            _ if cells.is_empty() => "none".to_owned(),
            Self::Symbols(_) => cells.iter().filter_map(|&code| self.symbol(code)).collect(),
            Self::Grid(grid) => grid.written(cells),
            _ => joined(cells, " "),
        }
    }

    /// One part, as a sentence writes it.
    pub fn spoken(&self, cells: &[i64]) -> String {
        match (self, cells) {
            (Self::Symbols(_) | Self::Grid(_), _) | (Self::Numbers { .. }, [_]) | (_, []) => {
                self.written(cells)
            }
            _ => format!("({})", joined(cells, ", ")),
        }
    }
}

fn parse(input: &mut Input, text: &SourceText) -> Parsed<Shape> {
    let is_bracketed = skip(input, "(");
    if skip(input, "...") {
        return if is_bracketed { need(input, ")").map(|_| Shape::Row) } else { Ok(Shape::Row) };
    }
    let mut letters: Vec<String> = Vec::new();
    let mut written = Vec::new();
    while letters.is_empty() || skip(input, ",") {
        let (letter, span) = name(input)?;
        if letters.iter().any(|earlier| earlier.eq_ignore_ascii_case(&letter)) {
            let cause = format!("`{}` stands twice", excerpt(&letter));
            return fail(&span, cause, "give each number its own letter");
        } else if letters.len() == MAX_CELLS {
            let cause = format!("this is past the limit of {MAX_CELLS} numbers");
            return fail(&span, cause, "use fewer");
        } else if !letters.is_empty() && skip(input, "=") {
            written.push(arithmetic(input)?);
        } else if !written.is_empty() {
            let fix = "give this one a default too, or put it first";
            return fail(&span, "only the last numbers can have defaults", fix);
        }
        letters.push(letter);
    }
    if is_bracketed {
        need(input, ")")?;
    }
    // A default knows the letters before it. Their slots come first, whatever loops it has.
    let mut defaults = Vec::new();
    let mut slots = letters.len();
    for (known, default) in (letters.len() - written.len()..).zip(&written) {
        let mut scope = Scope::default();
        for letter in &letters[..known] {
            scope.declare(letter);
        }
        defaults.push(
            scope.number(default).or_else(|fault| fail(&fault.span, fault.cause, fault.fix))?,
        );
        slots = slots.max(scope.slots);
    }
    Ok(Shape::Numbers { letters, defaults, slots, text: text.clone() })
}

fn read_symbols(
    written: &[(At<Notation>, At<Notation>)],
) -> Result<Vec<(char, String)>, PositionError> {
    let mut symbols: Vec<(char, String)> = Vec::new();
    for (symbol, name) in written {
        let symbol = SourceText::located(symbol);
        let &[code @ (b'A'..=b'Z' | b'_')] = symbol.text.as_bytes() else {
            let cause = format!("`{}` cannot be a symbol", excerpt(&symbol.text));
            return Err(symbol.error(cause, "use one capital letter or `_`, as in `H: heads`"));
        };
        if symbols.iter().any(|&(earlier, _)| earlier == char::from(code)) {
            return Err(symbol.error("this symbol is given twice", "keep one"));
        }
        symbols.push((code.into(), name.0.clone()));
    }
    Ok(symbols)
}
