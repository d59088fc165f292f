//! A picture with its turnings and its clauses, and the places where it matches a board.

use super::stencil::{Content, Stencil, StencilCell};
use super::syntax::{self, ANY_CELL, Written, WrittenCell, WrittenPicture};
use crate::game::PositionError;
use crate::games::defined::rules::rule::{Leaves, Matched, Visitor, Workspace};
use crate::games::defined::rules::{Shape, SourceText};
use crate::lang::{Clauses, Expr, Fault, Frame, Scope, Span, Worked};
use crate::text::{Board, HOLE, Square, joined};

/// Laying a stencil on so many squares takes about as long as one try of a rule.
const SQUARES_PER_TRY: usize = 2;
/// Copying and numbering so many cells of a board does too.
const CELLS_PER_TRY: usize = 4;

pub struct GridPattern {
    pub stencils: Vec<Stencil>,
    /// Whether its clauses can tell one place on the board from another.
    pub uses_coordinates: bool,
    /// The same however it is spaced, and wherever its turning is said.
    pub canonical: String,
    /// Where its last picture stands in the text.
    pub span: Span,
    pub(super) slots: usize,
    pub(super) clauses: Clauses,
    pub(super) symbols: Vec<char>,
}

impl GridPattern {
    /// One picture, with no arrow. A row of symbols is a board of one row.
    pub fn compile(text: &SourceText, shape: &Shape) -> Result<Self, PositionError> {
        Self::of(&text.text, false, shape, &mut shape.scope()).map_err(|fault| text.blame(fault))
    }

    /// The rule's letters stay in `scope`, for its name.
    pub fn of_rule(text: &str, shape: &Shape, scope: &mut Scope) -> Worked<Self> {
        Self::of(text, true, shape, scope)
    }

    fn of(text: &str, has_arrow: bool, shape: &Shape, scope: &mut Scope) -> Worked<Self> {
        let Written { before, after, clauses, turned, canonical } = syntax::parse(text, has_arrow)?;
        if before.rows.len() > 1 && !shape.is_grid() {
            let fix = "remove the `/`, or give the game `shape: grid`";
            return Err(Fault::new(&before.span, "this game has only one row", fix));
        }
        let places = declare_places(&before, scope)?;
        let mut cells = cells_before(&before, &places, scope)?;
        let compiled_clauses = scope.clauses(&clauses)?;
        if let Some(after) = &after {
            set_results(&mut cells, after, &places, scope)?;
        }
        let turned = turned.or(shape.grid().map(|grid| grid.turned)).unwrap_or_default();
        let ranges = clauses.loops.iter().map(|(.., range)| range);
        let mut formulas = ranges.chain(clauses.condition.as_deref());
        Ok(Self {
            stencils: Stencil::new(cells).turnings(turned),
            uses_coordinates: formulas.any(|formula| uses_coordinates(formula, &places)),
            canonical: format!("{canonical} {}", <&str>::from(turned)),
            span: after.unwrap_or(before).span,
            slots: scope.slots,
            clauses: compiled_clauses,
            symbols: scope.symbols.clone(),
        })
    }

    /// Visits the squares of each match, but for those of a `?`, until `visit` says no. Returns
    /// whether it never did.
    pub fn each_match(
        &self,
        cells: &[i64],
        frame: &mut Frame,
        mut visit: impl FnMut(&[Square]) -> bool,
    ) -> Worked<bool> {
        self.each_placing(cells, frame, |index, corner, _| {
            let tested = self.stencils[index].cells.iter().filter(|cell| !cell.is_any());
            Ok(visit(&Vec::from_iter(tested.map(|cell| cell.square(corner)))))
        })
    }

    pub fn is_on(&self, cells: &[i64], frame: &mut Frame) -> Worked<bool> {
        Ok(!self.each_placing(cells, frame, |_, _, _| Ok(false))?)
    }

    /// Visits the moves from `cells` until `visitor` says no. Returns whether it never did. `rule`
    /// is the rule's number.
    pub fn each_move(
        &self,
        rule: usize,
        cells: &[i64],
        Workspace { frame, leaves, .. }: &mut Workspace,
        visitor: &mut impl Visitor,
    ) -> Worked<bool> {
        let board = Board::of(cells);
        self.each_placing(cells, frame, |index, corner, frame| {
            frame.spend((cells.len() / CELLS_PER_TRY) as u64, &self.span)?;
            cells.clone_into(&mut leaves.cells);
            for cell in &self.stencils[index].cells {
                if let Some(symbol) = self.left_by(cell, frame)?
                    && let Some(at) = board.index(cell.square(corner))
                {
                    leaves.cells[at] = symbol as i64;
                }
            }
            leaves.ends.clear();
            leaves.ends.push(cells.len());
            leaves.placing = (index, corner);
            Ok(visitor.take(rule, leaves, frame))
        })
    }

    /// The cells that the move with these `leaves` has matched, but for any unnamed `?`.
    pub fn matched(&self, leaves: &Leaves) -> Vec<Matched> {
        let (index, corner) = leaves.placing;
        let board = Board::of(&leaves.cells);
        let cells = self.stencils[index].cells.iter();
        let matched = cells.filter(|cell| !cell.is_any() || cell.is_named()).filter_map(|cell| {
            let place = board.index(cell.square(corner))?;
            Some(Matched { place, is_named: cell.is_named(), is_given: cell.before().is_some() })
        });
        matched.collect()
    }

    /// Visits each stencil, by its number, on each corner where it matches.
    fn each_placing(
        &self,
        cells: &[i64],
        frame: &mut Frame,
        mut visit: impl FnMut(usize, Square, &mut Frame) -> Worked<bool>,
    ) -> Worked<bool> {
        let board = Board::of(cells);
        frame.slots.resize(frame.slots.len().max(self.slots), 0);
        cells.clone_into(&mut frame.row);
        frame.spend((cells.len() * self.stencils.len() / SQUARES_PER_TRY) as u64, &self.span)?;
        for corner in board.squares() {
            for (index, stencil) in self.stencils.iter().enumerate() {
                if stencil.fits(board, corner, frame)
                    && !self.clauses.each(frame, &mut |frame| visit(index, corner, frame))?
                {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// `None` for a cell that stays as it is.
    pub(super) fn left_by(&self, cell: &StencilCell, frame: &Frame) -> Worked<Option<char>> {
        let Content::Letter(slot) = cell.after else { return Ok(cell.after()) };
        match self.symbols.iter().find(|&&symbol| symbol as i64 == frame.slots[slot]) {
            Some(&symbol) => Ok(Some(symbol)),
            None => {
                let fix = format!("leave one of {}", joined(&self.symbols, ", "));
                Err(Fault::new(&self.span, "a letter here is no symbol", fix))
            }
        }
    }
}

/// The letters that follow an `@`.
fn declare_places(picture: &WrittenPicture, scope: &mut Scope) -> Worked<Vec<char>> {
    let mut places = Vec::new();
    for (letter, span) in picture.rows.iter().flatten().filter_map(|cell| cell.place.as_ref()) {
        if places.contains(letter) {
            let cause = format!("two squares are named `{letter}`");
            return Err(Fault::new(span, cause, "give each its own letter"));
        }
        places.push(*letter);
        scope.declare(&letter.to_string());
    }
    Ok(places)
}

/// Declares the small letters. Nothing changes yet.
fn cells_before(
    picture: &WrittenPicture,
    places: &[char],
    scope: &mut Scope,
) -> Worked<Vec<StencilCell>> {
    let mut cells = Vec::new();
    for (row, down) in picture.rows.iter().zip(0..) {
        for (cell, right) in row.iter().zip(0..) {
            let sign = cell.sign.to_string();
            let binds = cell.sign.is_ascii_lowercase() && scope.slot(&sign).is_none();
            if binds {
                scope.declare(&sign);
            }
            cells.push(StencilCell {
                right,
                up: -down,
                before: content(cell, places, scope)?,
                after: Content::Any,
                binds,
                place: cell.place.as_ref().and_then(|(letter, _)| scope.slot(&letter.to_string())),
            });
        }
    }
    Ok(cells)
}

fn set_results(
    cells: &mut [StencilCell],
    after: &WrittenPicture,
    places: &[char],
    scope: &Scope,
) -> Worked<()> {
    for (cell, written) in cells.iter_mut().zip(after.rows.iter().flatten()) {
        if let Some((_, span)) = &written.place {
            let cause = "a square is named before the arrow only";
            return Err(Fault::new(span, cause, "remove the `@` and its letter"));
        }
        cell.after = content(written, places, scope)?;
        if cell.is_any() && cell.after != Content::Any {
            let cause = "this cell is `?` before the arrow, and so stays as it is";
            let fix = "write `?` here too; or, to change any symbol, a small letter there";
            return Err(Fault::new(&written.span, cause, fix));
        }
    }
    if cells.iter().all(|cell| cell.after == Content::Any || cell.after == cell.before) {
        let fix = "draw the cells as the move leaves them";
        return Err(Fault::new(
            &after.span,
            "this move changes nothing, so play would not end",
            fix,
        ));
    }
    Ok(())
}

fn content(cell: &WrittenCell, places: &[char], scope: &Scope) -> Worked<Content> {
    let sign = cell.sign;
    let refuse = |cause: String, fix| Err(Fault::new(&cell.span, cause, fix));
    match sign {
        ANY_CELL => Ok(Content::Any),
        _ if sign == HOLE || scope.symbols.contains(&sign) => Ok(Content::Symbol(sign)),
        _ if places.contains(&sign) => refuse(
            format!("`{sign}` names a square, and cannot also stand for a symbol"),
            "use another letter",
        ),
        'a'..='z' => match scope.slot(&sign.to_string()) {
            Some(slot) => Ok(Content::Letter(slot)),
            None => refuse(
                format!("`{sign}` is not known here"),
                "write a symbol as a capital, or give this letter a cell before the arrow or a `for`",
            ),
        },
        _ => refuse(
            format!("`{sign}` is not one of the symbols"),
            "add it to `symbols`, or use a small letter for any symbol",
        ),
    }
}

fn uses_coordinates(formula: &Expr, places: &[char]) -> bool {
    let is_place = |name: &str| places.iter().any(|place| name.to_lowercase() == place.to_string());
    formula.reads_board() || formula.names().into_iter().any(|(name, _)| is_place(name))
}
