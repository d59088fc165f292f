//! An author's expression that may ask the solver, as `where` and `equals` do.

use crate::game::{Outcome, Position, Solver};
use crate::lang::parser::{expression, parse};
use crate::lang::{Fault, Frame, Lexemes, Scope, Span};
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
    pub winning_moves: bool,
}

/// The solver's words in an expression. They take the first slots of its frame.
pub struct SolverWords {
    pub uses: Uses,
    span: Span,
}

impl SolverWords {
    pub fn declare(text: &str, scope: &mut Scope) -> Result<Self, Box<Fault>> {
        let lexemes = Lexemes::new(text)?;
        let [lost, won, value, winning_moves, drawn] = SOLVER_WORDS.map(|word| {
            if matches!(word, "lost" | "won" | "drawn") {
                scope.declare_truth(word)
            } else {
                scope.declare(word)
            };
            lexemes.0.iter().any(|lexeme| lexeme.is(word))
        });
        Ok(Self {
            uses: Uses { outcome: lost || won || drawn, value, winning_moves },
            span: 0..text.len(),
        })
    }

    pub fn fill(
        &self,
        position: &Position,
        frame: &mut Frame,
        solver: &mut Solver,
    ) -> Result<(), Box<Fault>> {
        if self.uses.outcome {
            let outcome = solver.outcome(position);
            frame.slots[0] = (outcome == Outcome::Lost).into();
            frame.slots[1] = (outcome == Outcome::Won).into();
            frame.slots[4] = (outcome == Outcome::Drawn).into();
        }
        if self.uses.value {
            let value = solver
                .value(position)
                .and_then(|value| value.as_typed())
                .filter(Fraction::is_integer);
            frame.slots[2] =
                value.and_then(|value| value.to_integer().try_into().ok()).ok_or_else(|| {
                    Fault::new(
                        &self.span,
                        "the position has no whole number as its `value`",
                        "use `lost`, `won` or `winning_moves`",
                    )
                })?;
        }
        if self.uses.winning_moves {
            let count =
                solver.winning_moves(position, (frame.fuel / COST_OF_A_MOVE) as usize + 1).len();
            frame.spend(count as u64 * COST_OF_A_MOVE, &self.span)?;
            frame.slots[3] = count as i64;
        }
        Ok(())
    }
}

/// Whether each member fits the condition.
pub fn fitting(
    text: &str,
    family: &Family,
    solver: &mut Solver,
) -> Result<(Uses, Vec<bool>), Box<Fault>> {
    let scope = &mut Scope::default();
    let words = SolverWords::declare(text, scope)?;
    let slots = Vec::from_iter(family.letters.iter().map(|letter| scope.declare(letter)));
    let condition = scope.condition(&parse(text, expression)?)?;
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
    let words = position.map(|_| SolverWords::declare(text, scope)).transpose()?;
    let number = scope.number(&parse(text, expression)?)?;
    let frame = &mut Frame::new(scope.slots, FUEL);
    if let Some((words, position)) = words.zip(position) {
        words.fill(position, frame, solver)?;
    }
    number.value(frame)
}
