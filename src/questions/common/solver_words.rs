//! An author's expression that may ask the solver, as `where` and `equals` do.

use super::comparisons::{Comparison, extract};
use crate::game::{Outcome, Position, Solver};
use crate::lang::parser::{expression, parse};
use crate::lang::{Expr, Fault, Frame, Lexemes, Scope, Span};
use crate::questions::no_values;
use crate::text::excerpt;
use crate::theory::Fraction;
use crate::tutor::Family;

/// The steps that an author's expression may take on a whole family.
pub const FUEL: u64 = 20_000_000;
pub const SOLVER_WORDS: [&str; 5] = ["lost", "won", "value", "winning_moves", "drawn"];
/// What listing one winning move costs, in steps of an expression.
const COST_OF_A_MOVE: u64 = 4;

/// What an expression asks the solver.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Uses {
    pub outcome: bool,
    pub value: bool,
    pub class: bool,
    pub winning_moves: bool,
}

/// An expression, and the solver's words in it.
pub struct SolverWords {
    pub uses: Uses,
    pub expression: Expr,
    /// In the order of `OUTCOMES`.
    outcomes: [usize; 3],
    /// `None` unless the expression needs it as a number.
    value: Option<usize>,
    winning_moves: usize,
    comparisons: Vec<Comparison>,
    span: Span,
}

const OUTCOMES: [Outcome; 3] = [Outcome::Lost, Outcome::Won, Outcome::Drawn];

impl SolverWords {
    /// `scope` has the letters already, because a value may be compared with them.
    pub fn read(text: &str, scope: &mut Scope) -> Result<Self, Box<Fault>> {
        let (comparisons, rest) = extract(text, scope)?;
        let lexemes = Lexemes::new(&rest)?;
        let says = |word: &str| lexemes.0.iter().any(|lexeme| lexeme.is(word));
        let uses = Uses {
            outcome: OUTCOMES.iter().any(|outcome| says(&outcome.to_string())),
            value: says("value") || !comparisons.iter().all(Comparison::is_about_class),
            class: comparisons.iter().any(Comparison::is_about_class),
            winning_moves: says("winning_moves"),
        };
        Ok(Self {
            uses,
            expression: parse(&rest, expression)?,
            outcomes: OUTCOMES.map(|outcome| scope.declare_truth(&outcome.to_string())),
            value: Some(scope.declare_fraction("value")).filter(|_| says("value")),
            winning_moves: scope.declare("winning_moves"),
            comparisons,
            span: 0..text.len(),
        })
    }

    /// The letters have their values in `frame`.
    pub fn fill(
        &self,
        position: &Position,
        frame: &mut Frame,
        solver: &mut Solver,
    ) -> Result<(), Box<Fault>> {
        if self.uses.outcome {
            let outcome = solver.outcome(position);
            for (slot, named) in self.outcomes.into_iter().zip(OUTCOMES) {
                frame.slots[slot] = (outcome == named).into();
            }
        }
        if let Some(slot) = self.value {
            frame.slots[slot..slot + 2].copy_from_slice(&self.fraction(position, solver)?);
        }
        for comparison in &self.comparisons {
            comparison.fill(position, frame, solver)?;
        }
        if self.uses.winning_moves {
            let count =
                solver.winning_moves(position, (frame.fuel / COST_OF_A_MOVE) as usize + 1).len();
            frame.spend(count as u64 * COST_OF_A_MOVE, &self.span)?;
            frame.slots[self.winning_moves] = count as i64;
        }
        Ok(())
    }

    /// The value's numerator and denominator.
    fn fraction(&self, position: &Position, solver: &mut Solver) -> Result<[i64; 2], Box<Fault>> {
        let Some(written) = position.written_value(solver) else {
            let fix = "use `lost`, `won` or `winning_moves`";
            return Err(Fault::new(&self.span, no_values(position), fix));
        };
        let parts = |number: Fraction| {
            Some([(*number.numer()).try_into().ok()?, (*number.denom()).try_into().ok()?])
        };
        position.value_as_number(solver).and_then(parts).ok_or_else(|| {
            let cause = format!("the value `{}` is no number to reckon with", excerpt(&written));
            Fault::new(&self.span, cause, "compare it on its own, as in `value > 0` or `value = *`")
        })
    }
}

/// Whether each member fits the condition.
pub fn fitting(
    text: &str,
    family: &Family,
    solver: &mut Solver,
) -> Result<(Uses, Vec<bool>), Box<Fault>> {
    let scope = &mut Scope::default();

    let slots = Vec::from_iter(family.letters.iter().map(|letter| scope.declare(letter)));
    let words = SolverWords::read(text, scope)?;
    let condition = scope.condition(&words.expression)?;
    let frame = &mut Frame::new(scope.slots, FUEL);
    let fits = family.members.iter().enumerate().map(|(index, member)| {
        slots.iter().zip(&member.values).for_each(|(&slot, &value)| frame.slots[slot] = value);
        words.fill(&member.position, frame, solver).and_then(|()| condition.holds(frame)).map_err(
            |fault| {
                Fault::new(
                    &fault.span,
                    format!("with {}, {}", family.name(index), fault.cause),
                    fault.fix,
                )
            },
        )
    });
    Ok((words.uses, fits.collect::<Result<_, _>>()?))
}

pub fn evaluated(
    text: &str,
    position: Option<&Position>,
    solver: &mut Solver,
) -> Result<Fraction, Box<Fault>> {
    let scope = &mut Scope::default();
    let words = position.map(|_| SolverWords::read(text, scope)).transpose()?;
    let number = match &words {
        Some(words) => scope.number(&words.expression)?,
        None => scope.number(&parse(text, expression)?)?,
    };
    let frame = &mut Frame::new(scope.slots, FUEL);
    if let Some((words, position)) = words.zip(position) {
        words.fill(position, frame, solver)?;
    }
    number.value(frame)
}
