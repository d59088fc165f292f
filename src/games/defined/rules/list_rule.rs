//! A rule on a list of numbers or symbols, and the moves that it gives.

use std::ops::RangeInclusive;

use super::cells::{CellPattern, CellTest, Output, outputs, patterns};
use super::name::MoveName;
use super::rule::{Body, Leaves, Matched, Rule, Visitor, Workspace};
use super::shape::{MAX_CELLS, Shape};
use super::source::SourceText;
use super::symmetry;
use super::syntax::{self, WrittenItem};
use crate::game::PositionError;
use crate::lang::{Clauses, Expr, Fault, Form, Frame, Number, Span, Sweep, Worked};
use crate::text::joined;

/// A shorter range is quicker move by move.
const SHORTEST_LINE: u64 = 4;
/// So many moves of a line that leave one part each take as long as one other try.
const MOVES_PER_TRY: u64 = 16;

pub struct ListRule {
    text: String,
    result_span: Span,
    before: Vec<CellPattern>,
    clauses: Clauses,
    /// The last of the clauses, where all that a move leaves is linear.
    sweep: Option<Sweep>,
    after: Vec<Output>,
}

pub fn compile(name: &SourceText, text: &SourceText, shape: &Shape) -> Result<Rule, PositionError> {
    let mut scope = shape.scope();
    let blame = |fault| text.blame(fault);
    let written = syntax::parse(&text.text, shape.count()).map_err(blame)?;
    let before = patterns(&written.before, &mut scope).map_err(blame)?;
    let runs = written.before.iter().filter(|item| matches!(item, WrittenItem::Run(_))).count();
    let mut clauses = scope.clauses(&written.clauses).map_err(blame)?;
    let after = outputs(&written.after, runs, &mut scope).map_err(blame)?;
    let name = MoveName::compile(name, &mut scope)?;
    let has_telling_name = is_telling(&name, &written, shape);
    let keeps_length =
        shape.symbols().is_empty() && (shape.count().is_some() || keeps_length(&written));
    let is_linear = keeps_length
        && after.iter().all(|output| !matches!(output, Output::Cell(cell) if !cell.is_linear()));
    let sweep = is_linear.then(|| clauses.take_sweep()).flatten();
    let ignores_order = matches!(shape, Shape::Row) && symmetry::ignores_order(&written);
    let result_span = written.result_span;
    let list = ListRule {
        text: text.text.clone(),
        result_span: result_span.clone(),
        before,
        clauses,
        sweep,
        after,
    };
    Ok(Rule {
        name,
        text: text.clone(),
        slots: scope.slots,
        has_telling_name,
        keeps_length,
        ignores_order,
        result_span,
        body: Body::List(list),
    })
}

impl ListRule {
    pub fn parts_left(&self) -> usize {
        self.after.iter().filter(|output| matches!(output, Output::EndOfPart)).count()
    }

    /// The cells that the move with these `leaves` has matched, from the left.
    pub fn matched(&self, leaves: &Leaves) -> Vec<Matched> {
        let mut all = Vec::new();
        let mut next = 0;
        let mut runs = leaves.runs.iter();
        for pattern in &self.before {
            match pattern {
                CellPattern::Run { .. } => next = runs.next().map_or(next, |run| run.end),
                CellPattern::Cell { content, place } => {
                    all.push(Matched {
                        place: next,
                        is_named: matches!(place, CellTest::Binds(_)),
                        is_given: matches!(content, CellTest::Is(_)),
                    });
                    next += 1;
                }
            }
        }
        all
    }

    /// Visits the moves from `cells` until `visitor` says no. Returns whether it never did. `index`
    /// is the rule's number.
    #[inline]
    pub fn each<V: Visitor>(
        &self,
        index: usize,
        cells: &[i64],
        shape: &Shape,
        Workspace { frame, leaves, end_of_line }: &mut Workspace,
        visitor: &mut V,
    ) -> Worked<bool> {
        leaves.runs.clear();
        self.matches(&self.before, cells, 0, frame, leaves, &mut |frame, leaves| {
            self.clauses.each(frame, &mut |frame| {
                let Some(sweep) = &self.sweep else {
                    self.leave(cells, shape, frame, leaves)?;
                    return Ok(visitor.take(index, leaves, frame));
                };
                let members = sweep.members(frame)?;
                if V::TAKES_LINES
                    && let Some(count) =
                        self.line(sweep.slot, &members, cells, shape, frame, [leaves, end_of_line])
                    && let Some(goes_on) = visitor.take_line([leaves, end_of_line], count)
                {
                    let is_quick = leaves.ends.len() == 1;
                    let tries = if is_quick { count.div_ceil(MOVES_PER_TRY) } else { count };
                    return frame.spend(tries, &sweep.span).map(|()| goes_on);
                }
                for member in members {
                    frame.spend(1, &sweep.span)?;
                    frame.slots[sweep.slot] = member;
                    self.leave(cells, shape, frame, leaves)?;
                    if !visitor.take(index, leaves, frame) {
                        return Ok(false);
                    }
                }
                Ok(true)
            })
        })
    }

    /// Works out the first and the last move of a sweep, and counts its moves. Their cells are
    /// linear, so if those two have no fault, then none has.
    fn line(
        &self,
        slot: usize,
        members: &RangeInclusive<i64>,
        cells: &[i64],
        shape: &Shape,
        frame: &mut Frame,
        [first, last]: [&mut Leaves; 2],
    ) -> Option<u64> {
        let count = u64::try_from(members.end().checked_sub(*members.start())?).ok()? + 1;
        if !(SHORTEST_LINE..frame.fuel).contains(&count) {
            return None;
        }
        last.runs.clone_from(&first.runs);
        for (&member, leaves) in [(members.start(), first), (members.end(), last)] {
            frame.slots[slot] = member;
            self.leave(cells, shape, frame, leaves).ok()?;
        }
        Some(count)
    }

    /// Tries each way in which `patterns` fit the cells from `at` on.
    fn matches(
        &self,
        patterns: &[CellPattern],
        cells: &[i64],
        at: usize,
        frame: &mut Frame,
        leaves: &mut Leaves,
        found: &mut impl FnMut(&mut Frame, &mut Leaves) -> Worked<bool>,
    ) -> Worked<bool> {
        match patterns.split_first() {
            None if at == cells.len() => found(frame, leaves),
            Some((&CellPattern::Run { needed, is_last, ref next }, rest))
                if at + needed <= cells.len() =>
            {
                let longest = cells.len() - needed;
                for end in if is_last { longest } else { at }..=longest {
                    frame.spend((!is_last).into(), &self.result_span)?;
                    // Most places fail at the next symbols, which is quicker to tell here, and all at once.
                    let pairs = next.iter().zip(&cells[end..]);
                    if pairs.fold(0, |bits, (wanted, cell)| bits | wanted ^ cell) != 0 {
                        continue;
                    }
                    leaves.runs.push(at..end);
                    let goes_on = self.matches(rest, cells, end, frame, leaves, found)?;
                    leaves.runs.pop();
                    if !goes_on {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            Some((CellPattern::Cell { content, place }, rest))
                if at < cells.len()
                    && content.passes(cells[at], frame)
                    && place.passes(at as i64 + 1, frame) =>
            {
                self.matches(rest, cells, at + 1, frame, leaves, found)
            }
            _ => Ok(true),
        }
    }

    #[inline]
    fn leave(
        &self,
        cells: &[i64],
        shape: &Shape,
        frame: &mut Frame,
        leaves: &mut Leaves,
    ) -> Worked<()> {
        leaves.cells.clear();
        leaves.ends.clear();
        let mut start = 0;
        for output in &self.after {
            match output {
                Output::Cell(number) => leaves.cells.push(self.cell(number, shape, frame)?),
                // One cell too many is enough for the end of the part to refuse.
                Output::Each(clauses, number) => {
                    clauses.each(frame, &mut |frame| {
                        leaves.cells.push(self.cell(number, shape, frame)?);
                        Ok(leaves.cells.len() - start <= MAX_CELLS)
                    })?;
                }
                Output::Run(run) => {
                    leaves.cells.extend_from_slice(&cells[leaves.runs[*run].clone()])
                }
                Output::EndOfPart => {
                    let end = leaves.cells.len();
                    match end - std::mem::replace(&mut start, end) {
                        0 => {}
                        1..=MAX_CELLS => leaves.ends.push(end),
                        _ => return Err(self.too_long()),
                    }
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn cell(&self, number: &Number, shape: &Shape, frame: &mut Frame) -> Worked<i64> {
        let cell = number.whole(frame)?;
        if cell < 0 || matches!(shape, Shape::Symbols(_)) && shape.symbol(cell).is_none() {
            return Err(self.bad_cell(cell, &number.span, shape));
        }
        Ok(cell)
    }

    #[cold]
    fn bad_cell(&self, cell: i64, span: &Span, shape: &Shape) -> Box<Fault> {
        match shape.symbols() {
            [] => {
                let fix = format!("rule that out, as in `if {} >= 0`", &self.text[span.clone()]);
                Fault::new(
                    span,
                    format!("this is {cell}, and no number of a position is negative"),
                    fix,
                )
            }
            all => Fault::new(
                span,
                "this is no symbol",
                format!("leave one of {}", joined(all.iter().map(|(symbol, _)| symbol), ", ")),
            ),
        }
    }

    #[cold]
    fn too_long(&self) -> Box<Fault> {
        let cause = format!("the row grows past the limit of {MAX_CELLS} cells");
        Fault::new(&self.result_span, cause, "change the rule so that play ends, or start smaller")
    }
}

fn keeps_length(written: &syntax::Written) -> bool {
    let cells_and_runs = |items: &[WrittenItem]| {
        items.iter().try_fold((0, 0), |(cells, runs), item| match item {
            WrittenItem::Cell(..) => Some((cells + 1, runs)),
            WrittenItem::Run(_) => Some((cells, runs + 1)),
            WrittenItem::Each(..) => None,
        })
    };
    let before = cells_and_runs(&written.before);
    written.after.iter().all(|part| cells_and_runs(part) == before)
}

/// Whether the name fixes the move: it shows the letters of the loops, and a place in each stretch
/// of cells between two `...`.
fn is_telling(name: &MoveName, written: &syntax::Written, shape: &Shape) -> bool {
    let place = |item: &WrittenItem| match item {
        WrittenItem::Cell(_, Some(Expr { form: Form::Name(letter), .. })) => {
            Some(letter.to_lowercase())
        }
        _ => None,
    };
    let stretches =
        Vec::from_iter(written.before.split(|item| matches!(item, WrittenItem::Run(_))));
    let mut between = stretches.iter().skip(1).rev().skip(1);
    let loops =
        Vec::from_iter(written.clauses.loops.iter().map(|(letter, ..)| letter.to_lowercase()));
    // A symbol could be part of another name's words, and no place is written as one.
    let has_no_symbol = shape.symbols().is_empty()
        || name.shows_only(&Vec::from_iter(written.before.iter().filter_map(place)));
    has_no_symbol
        && name.shows(&loops)
        && between.all(|cells| cells.iter().filter_map(place).any(|letter| name.shows(&[letter])))
}
