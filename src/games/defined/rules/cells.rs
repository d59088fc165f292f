//! The two sides of a rule's arrow, compiled: the cells that it matches, and those that it leaves.

use super::syntax::WrittenItem;
use crate::lang::{Clauses, Expr, Fault, Form, Frame, Number, Scope, Worked};
use crate::text::excerpt;

pub enum CellPattern {
    /// `...`, and the cells that the rest of the pattern needs: at least, or exactly.
    Run {
        needed: usize,
        is_last: bool,
        /// What the next cells must hold, as far as the pattern spells that out.
        next: Vec<i64>,
    },
    Cell {
        content: CellTest,
        place: CellTest,
    },
}

#[derive(Clone, Copy)]
pub enum CellTest {
    Any,
    Is(i64),
    Binds(usize),
    Repeats(usize),
}

pub enum Output {
    Cell(Number),
    Each(Clauses, Number),
    /// A copy of this `...` of the pattern.
    Run(usize),
    EndOfPart,
}

impl CellPattern {
    fn given(&self) -> Option<i64> {
        if let Self::Cell { content: CellTest::Is(wanted), .. } = self {
            Some(*wanted)
        } else {
            None
        }
    }
}

impl CellTest {
    pub fn passes(self, number: i64, frame: &mut Frame) -> bool {
        match self {
            Self::Any => true,
            Self::Is(wanted) => number == wanted,
            Self::Repeats(slot) => number == frame.slots[slot],
            Self::Binds(slot) => {
                frame.slots[slot] = number;
                true
            }
        }
    }
}

pub fn patterns(items: &[WrittenItem], scope: &mut Scope) -> Worked<Vec<CellPattern>> {
    let pattern = |(index, item): (usize, &WrittenItem)| match item {
        WrittenItem::Run(_) => {
            let needed =
                items[index..].iter().filter(|item| matches!(item, WrittenItem::Cell(..))).count();
            Ok(CellPattern::Run {
                needed,
                is_last: index + 1 + needed == items.len(),
                next: Vec::new(),
            })
        }
        WrittenItem::Each(cell, _) => Err(Fault::new(
            &cell.span,
            "a `for` inside brackets belongs after the arrow",
            "write `...` for any cells",
        )),
        WrittenItem::Cell(content, place) => Ok(CellPattern::Cell {
            content: test(content, !scope.symbols.is_empty(), scope)?,
            place: place.as_ref().map_or(Ok(CellTest::Any), |place| test(place, false, scope))?,
        }),
    };
    let mut all: Vec<CellPattern> = items.iter().enumerate().map(pattern).collect::<Worked<_>>()?;
    for index in 0..all.len() {
        let given = all[index + 1..].iter().map_while(CellPattern::given).collect();
        if let CellPattern::Run { next, .. } = &mut all[index] {
            *next = given;
        }
    }
    Ok(all)
}

fn test(cell: &Expr, is_symbol: bool, scope: &mut Scope) -> Worked<CellTest> {
    let looks_like_symbol = |name: &str| matches!(name.as_bytes(), [b'A'..=b'Z' | b'_']);
    match &cell.form {
        Form::Name(name) if let Some(code) = scope.symbol(name).filter(|_| is_symbol) => {
            Ok(CellTest::Is(code))
        }
        Form::Name(name) if name == "_" && !is_symbol => Ok(CellTest::Any),
        Form::Name(name) if !(is_symbol && looks_like_symbol(name)) => Ok(scope
            .slot(name)
            .map_or_else(|| CellTest::Binds(scope.declare(name)), CellTest::Repeats)),
        Form::Name(name) => Err(Fault::new(
            &cell.span,
            format!("`{}` is not one of the symbols", excerpt(name)),
            "add it to `symbols`, or use a small letter for any cell",
        )),
        Form::Literal(number) if !is_symbol => Ok(CellTest::Is(*number)),
        _ => Err(Fault::new(
            &cell.span,
            format!(
                "before the arrow, a cell is a letter or a {}",
                if is_symbol { "symbol" } else { "number" }
            ),
            "use a letter, and put the rest after `if`, as in `n -> n/2 if n is even`",
        )),
    }
}

pub fn outputs(parts: &[Vec<WrittenItem>], runs: usize, scope: &mut Scope) -> Worked<Vec<Output>> {
    let mut all = Vec::new();
    let mut uncopied = 0..runs;
    for part in parts {
        for item in part {
            all.push(match item {
                WrittenItem::Run(span) => Output::Run(uncopied.next().ok_or_else(|| {
                    Fault::new(
                        span,
                        "this `...` has none to copy",
                        "write as many before the arrow",
                    )
                })?),
                WrittenItem::Cell(_, Some(place)) => {
                    return Err(Fault::new(
                        &place.span,
                        "a place is named before the arrow only",
                        "remove the `@` and its letter",
                    ));
                }
                WrittenItem::Cell(cell, None) => Output::Cell(scope.number(cell)?),
                WrittenItem::Each(cell, loops) => scope
                    .inside(|scope| Ok(Output::Each(scope.clauses(loops)?, scope.number(cell)?)))?,
            });
        }
        all.push(Output::EndOfPart);
    }
    Ok(all)
}
