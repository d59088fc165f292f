//! The author's account of who wins one part, in normal play.

use super::ending::Stuck;
use super::file::GameFile;
use super::shape::Shape;
use super::source::SourceText;
use crate::game::PositionError;
use crate::lang::parser::{self, SETS, clauses, expression, list};
use crate::lang::{ClauseSyntax, Clauses, Condition, Expr, Fault, Form, Frame, Number, Scope};
use crate::theory::nim_sum;
use crate::yaml::{At, Notation, keyword};

const MAX_HEAPS: usize = 1_000;
/// A longer set is no help to a student.
const MOST_MEMBERS: usize = 12;

pub struct Strategy {
    pub text: SourceText,
    slots: usize,
    statement: Statement,
    sets: Vec<NamedSet>,
}

/// A set such as `digits(n)` in the condition, a loop through it, and that loop's slot.
type NamedSet = (String, Clauses, usize);

enum Statement {
    Lost(Condition),
    Nim(Clauses, Vec<Number>),
}

/// What a strategy says about one part.
#[derive(Clone, Debug)]
pub enum Evidence {
    IsLost(bool),
    /// Its value is their nim-sum.
    Heaps(Vec<u64>),
}

impl Evidence {
    pub fn fits(&self, value: u64) -> bool {
        match self {
            Self::IsLost(is_lost) => *is_lost == (value == 0),
            Self::Heaps(heaps) => nim_sum(heaps) == value,
        }
    }
}

impl Strategy {
    pub fn compile(
        file: &GameFile,
        shape: &Shape,
        text: fn(&At<Notation>) -> SourceText,
    ) -> Result<Option<Self>, PositionError> {
        let Some(strategy) = &file.strategy else { return Ok(None) };
        let Some(text) = strategy.nim.as_ref().or(strategy.lost.as_ref()).map(text) else {
            return Ok(None);
        };
        if strategy.lost.is_some() && strategy.nim.is_some() {
            return Err(text.error("a strategy has `lost` or `nim`, not both", "keep one"));
        }
        if file.moves.is_none() {
            let cause = "this is for a game in which both players have the same moves";
            return Err(text.error(cause, "keep only `say`"));
        }
        if file.has_draws() {
            return Err(text.error("this is for a game without draws", "keep only `say`"));
        }
        if strategy.nim.is_some() && (file.wins.is_some() || file.loses.is_some()) {
            let cause = "a game that ends by `wins` or `loses` has no values";
            return Err(text.error(cause, "say which positions are `lost`"));
        }
        if keyword(&file.stuck) == Some(Stuck::Wins) && file.wins.is_none() && file.loses.is_none()
        {
            let cause = "this is for normal play, and `stuck: wins` is misère play";
            return Err(text.error(cause, "remove the strategy"));
        }
        let mut scope = shape.scope();
        for letter in shape.letters() {
            scope.declare(letter);
        }
        let mut sets = Vec::new();
        let statement = if strategy.lost.is_some() {
            compile_lost(&text.text, &mut scope, &mut sets)
        } else {
            compile_nim(&text.text, &mut scope)
        };
        let statement = statement.map_err(|fault| text.blame(fault))?;
        Ok(Some(Self { statement, sets, text, slots: scope.slots }))
    }

    /// The members of the condition's sets, for a part with a fixed count of numbers.
    pub fn members(&self, cells: &[i64], fuel: u64) -> Vec<(&str, Vec<i64>)> {
        let mut frame = Frame::new(self.slots, fuel);
        frame.slots[..cells.len()].copy_from_slice(cells);
        let sets = self.sets.iter().filter_map(|(name, loops, slot)| {
            let mut members = Vec::new();
            let listed = loops.each(&mut frame, &mut |frame| {
                members.push(frame.slots[*slot]);
                Ok(members.len() <= MOST_MEMBERS)
            });
            (listed == Ok(true)).then_some((name.as_str(), members))
        });
        sets.collect()
    }

    pub fn evidence(
        &self,
        cells: &[i64],
        shape: &Shape,
        frame: &mut Frame,
    ) -> Result<Evidence, Box<Fault>> {
        frame.slots.resize(frame.slots.len().max(self.slots), 0);
        match shape.count() {
            Some(count) => frame.slots[..count].copy_from_slice(cells),
            None => cells.clone_into(&mut frame.row),
        }
        match &self.statement {
            Statement::Lost(condition) => condition.holds(frame).map(Evidence::IsLost),
            Statement::Nim(loops, terms) => {
                let mut heaps = Vec::new();
                loops.each(frame, &mut |frame| {
                    for term in terms {
                        let fix = "a Nim heap is a whole number from 0 on";
                        let negative = |_| Fault::new(&term.span, "this is negative", fix);
                        heaps.push(term.whole(frame)?.try_into().map_err(negative)?);
                    }
                    if heaps.len() > MAX_HEAPS {
                        let cause = format!("this is past the limit of {MAX_HEAPS} numbers");
                        return Err(Fault::new(&terms[0].span, cause, "use a shorter range"));
                    }
                    Ok(true)
                })?;
                Ok(Evidence::Heaps(heaps))
            }
        }
    }
}

/// Also gathers the condition's `sets`.
fn compile_lost(
    text: &str,
    scope: &mut Scope,
    sets: &mut Vec<NamedSet>,
) -> Result<Statement, Box<Fault>> {
    let written = parser::parse(text, expression)?;
    let condition = scope.condition(&written)?;
    find_sets(&written, scope, sets);
    Ok(Statement::Lost(condition))
}

fn compile_nim(text: &str, scope: &mut Scope) -> Result<Statement, Box<Fault>> {
    let (terms, loops) = parser::parse(text, |input| Ok((list(input)?, clauses(input)?)))?;
    let loops = scope.clauses(&loops)?;
    let terms = terms.iter().map(|term| scope.number(term)).collect::<Result<_, _>>()?;
    Ok(Statement::Nim(loops, terms))
}

/// One that uses the letter of a loop has no members of its own, and is left out.
fn find_sets(expr: &Expr, scope: &mut Scope, sets: &mut Vec<NamedSet>) {
    if matches!(&expr.form, Form::Call(function, _) if SETS.contains(&function.as_str())) {
        let loops = vec![(String::new(), expr.span.clone(), expr.clone())];
        let syntax = ClauseSyntax { loops, condition: None };
        let name = expr.to_string();
        if let Ok(loops) = scope.inside(|scope| scope.clauses(&syntax))
            && sets.iter().all(|(earlier, ..)| *earlier != name)
        {
            sets.push((name, loops, scope.slots - 1));
        }
    }
    for part in expr.parts() {
        find_sets(part, scope, sets);
    }
}
