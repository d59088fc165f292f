//! One rule, `BEFORE -> AFTER for … if …`, and the moves that it gives.

use std::ops::Range;

use super::grid::{GridPattern, Stencil};
use super::list_rule::{self, ListRule};
use super::name::MoveName;
use super::shape::{MAX_CELLS, Shape};
use super::source::SourceText;
use crate::game::PositionError;
use crate::lang::{Frame, Span, Worked};
use crate::text::{MAX_SIDE, Square};

/// What is told the moves of a part.
pub trait Visitor {
    const TAKES_LINES: bool = false;

    /// Takes a move of this rule. Returns whether to go on.
    fn take(&mut self, rule: usize, leaves: &Leaves, frame: &mut Frame) -> bool;

    /// The same for `count` moves, whose cells go in even steps from the first to the last. With
    /// `None`, it gets them one by one.
    fn take_line(&mut self, _ends: [&Leaves; 2], _count: u64) -> Option<bool> {
        None
    }
}

impl<Visit: FnMut(usize, &Leaves, &mut Frame) -> bool> Visitor for Visit {
    #[inline]
    fn take(&mut self, rule: usize, leaves: &Leaves, frame: &mut Frame) -> bool {
        self(rule, leaves, frame)
    }
}

/// The room in which moves are worked out, so that a move allocates nothing.
#[derive(Default)]
pub struct Workspace {
    pub frame: Frame,
    pub(super) leaves: Leaves,
    pub(super) end_of_line: Leaves,
}

impl Workspace {
    /// For a part that has been searched, and so is within the limits.
    pub fn unlimited() -> Self {
        Self::limited(u64::MAX)
    }

    pub fn limited(steps: u64) -> Self {
        Self { frame: Frame::new(0, steps), ..Self::default() }
    }
}

pub struct Rule {
    pub name: MoveName,
    pub text: SourceText,
    pub slots: usize,
    /// Whether two of its moves from one part never share a name.
    pub has_telling_name: bool,
    /// Whether it leaves only lists of numbers, each as long as the part that it moves in.
    pub keeps_length: bool,
    /// Whether it does the same to a row in any order.
    pub ignores_order: bool,
    /// Where AFTER stands in the text.
    pub result_span: Span,
    pub(super) body: Body,
}

pub(super) enum Body {
    List(ListRule),
    Grid(GridPattern),
}

/// The parts that a move leaves. None of them is empty.
#[derive(Default)]
pub struct Leaves {
    pub(super) cells: Vec<i64>,
    pub(super) ends: Vec<usize>,
    /// What each `...` has matched.
    pub(super) runs: Vec<Range<usize>>,
    /// On a grid, the number of the stencil that has matched, and its corner.
    pub(super) placing: (usize, Square),
}

/// A cell that a rule spells out before its arrow.
pub struct Matched {
    /// From 0.
    pub place: usize,
    /// Whether it has a letter after an `@`.
    pub is_named: bool,
    /// Whether it must hold a certain symbol or number.
    pub is_given: bool,
}

impl Leaves {
    #[inline]
    pub fn parts(&self) -> impl Iterator<Item = &[i64]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| &self.cells[std::mem::replace(&mut start, end)..end])
    }
}

impl Rule {
    pub fn compile(
        name: &SourceText,
        text: &SourceText,
        shape: &Shape,
    ) -> Result<Self, PositionError> {
        if !shape.is_grid() {
            return list_rule::compile(name, text, shape);
        }
        let mut scope = shape.scope();
        let pattern = GridPattern::of_rule(&text.text, shape, &mut scope)
            .map_err(|fault| text.blame(fault))?;
        Ok(Self {
            name: MoveName::compile(name, &mut scope)?,
            text: text.clone(),
            slots: scope.slots,
            has_telling_name: false,
            keeps_length: false,
            ignores_order: false,
            result_span: pattern.span.clone(),
            body: Body::Grid(pattern),
        })
    }

    /// `None` unless it is played on a grid.
    pub fn pattern(&self) -> Option<&GridPattern> {
        if let Body::Grid(pattern) = &self.body { Some(pattern) } else { None }
    }

    /// Its picture in each turning. There are none unless it is played on a grid.
    pub fn stencils(&self) -> &[Stencil] {
        self.pattern().map_or(&[], |pattern| &pattern.stencils)
    }

    /// About the most bytes that one of its moves takes in a list.
    pub fn bytes_of_move(&self, shape: &Shape) -> usize {
        let of_leaves = match &self.body {
            Body::List(list) => list.parts_left() * (48 + 8 * shape.count().unwrap_or(MAX_CELLS)),
            Body::Grid(_) => 48 + 8 * MAX_SIDE * (MAX_SIDE + 1),
        };
        300 + self.name.longest() + of_leaves
    }

    /// The cells that the move with these `leaves` has matched, as the rule writes them.
    pub fn matched(&self, leaves: &Leaves) -> Vec<Matched> {
        match &self.body {
            Body::List(list) => list.matched(leaves),
            Body::Grid(pattern) => pattern.matched(leaves),
        }
    }

    /// Visits the moves from `cells` until `visitor` says no. Returns whether it never did. `index`
    /// is the rule's number.
    #[inline]
    pub fn each(
        &self,
        index: usize,
        cells: &[i64],
        shape: &Shape,
        work: &mut Workspace,
        visitor: &mut impl Visitor,
    ) -> Worked<bool> {
        match &self.body {
            Body::List(list) => list.each(index, cells, shape, work, visitor),
            Body::Grid(pattern) => pattern.each_move(index, cells, work, visitor),
        }
    }
}
