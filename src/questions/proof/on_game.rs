//! Testing what a line says on the positions of its step.

use std::sync::Arc;

use super::file::LineFile;
use crate::game::{Position, Side, Solver, Turn};

use crate::lang::{Condition, Fault, Frame, Lexemes, Scope};
use crate::page::{Styled, say, sentences};
use crate::questions::common::letters::{Letters, MAX_ARRANGEMENTS, arrangements};
use crate::questions::common::solver_words::{FUEL, SolverWords};
use crate::questions::{Diagnose, Draft};
use crate::text::{counted, shortened};
use crate::tutor::{Family, Player, Scene, the_position};
use crate::yaml::{At, Notation, Span};

/// The most positions and moves that the lines of one proof may look at.
const MAX_LOOKS: usize = 2_000_000;
const LONGEST_POSITION: usize = 60;

pub enum Finding {
    /// The line says nothing that can be tested.
    Untested,
    True,
    /// Where the condition that fails stands, and the smallest position on which it does.
    False(Span, Box<Counterexample>),
}

pub struct Counterexample {
    pub words: Styled,
    pub scene: Scene,
}

/// The test of all the lines of a proof, which share one limit.
#[derive(Default)]
pub struct Trial {
    looks: usize,
}

/// Where a line's condition is said to hold.
#[derive(Clone, Copy)]
enum Reach {
    Here,
    AfterEveryMove,
    AfterSomeMove,
}

/// One condition of a line, compiled.
struct Test<'a> {
    text: &'a At<Notation>,
    condition: Condition,
    words: SolverWords,
    /// The slot of `moves`, if the condition has that word.
    moves: Option<usize>,
    letters: Vec<usize>,
    frame: Frame,
}

/// A position that a line may speak of, and the values that its letters start with.
struct Case<'a> {
    position: Position,
    values: &'a [i64],
}

impl Trial {
    /// With `None`, the fault is reported.
    pub fn test(&mut self, file: &At<LineFile>, draft: &mut Draft) -> Option<Finding> {
        let keys = [
            (Reach::Here, &file.holds),
            (Reach::AfterEveryMove, &file.every_move),
            (Reach::AfterSomeMove, &file.some_move),
        ];
        let stated =
            Vec::from_iter(keys.iter().filter_map(|(reach, text)| Some((*reach, text.as_ref()?))));
        let Some(&(_, first)) = stated.first() else {
            let Some(from) = &file.from else { return Some(Finding::Untested) };
            let fix = "add `every_move`, `some_move` or `holds`";
            return draft.fail(&from.span, "`from` alone says nothing to test", fix);
        };
        let family = positions(draft, &first.span)?;
        let letters = Letters::of(&family);
        let names = &letters.names;
        let mut from = match &file.from {
            Some(text) => Some(draft.located(text, Test::new(text, names))?),
            None => None,
        };
        let mut tests = Vec::new();
        for (reach, text) in stated {
            tests.push((reach, draft.located(text, Test::new(text, names))?));
        }

        let mut run = Run { looks: &mut self.looks, letters: &letters, draft };
        let mut speaks_of_any = false;
        for (index, member) in family.members.iter().enumerate() {
            for position in run.arrangements(&family, index)? {
                let case = Case { position, values: &member.values };
                if let Some(from) = &mut from
                    && !run.holds(from, &case.position, case.values)?
                {
                    continue;
                }
                speaks_of_any = true;
                for (reach, test) in &mut tests {
                    if let found @ Finding::False(..) = run.try_case(*reach, test, &case)? {
                        return Some(found);
                    }
                }
            }
        }
        match from {
            Some(from) if !speaks_of_any => {
                let cause = "no position fits this, so the line cannot be tested";
                draft.fail(&from.text.span, cause, "change `from`, or widen the positions")
            }
            _ => Some(Finding::True),
        }
    }
}

/// The step's `positions`, or else its one position as a list.
fn positions(draft: &mut Draft, user: &Span) -> Option<Arc<Family>> {
    if draft.positions.is_some() || draft.damaged.contains(&"positions") {
        return draft.family.clone();
    }
    let position = draft.checker.position(user, "a line that is tested")?;
    Some(Arc::new(Family::list_of_one(position)))
}

/// The test of one line, under way. Where a method gives `None`, it has said why.
struct Run<'a, 'b> {
    looks: &'a mut usize,
    letters: &'a Letters,
    draft: &'a mut Draft<'b>,
}

impl Run<'_, '_> {
    fn arrangements(&mut self, family: &Family, index: usize) -> Option<Vec<Position>> {
        let positions = arrangements(family, index);
        if positions.len() > MAX_ARRANGEMENTS {
            let cause = format!(
                "with {}, the boards are past the limit of {MAX_ARRANGEMENTS}",
                family.name(index)
            );
            let span = self.draft.positions.unwrap_or(self.draft.ask);
            return self.draft.fail(span, cause, "use fewer rows or columns");
        }
        Some(positions)
    }

    fn try_case(&mut self, reach: Reach, test: &mut Test, case: &Case) -> Option<Finding> {
        let position = &case.position;

        let on_board = || Scene::new(position, Player::FIRST);
        let (words, scene) = match reach {
            Reach::Here => {
                if self.holds(test, position, case.values)? {
                    return Some(Finding::True);
                }
                let facts = test.facts(position, self.draft.solver());
                (
                    sentences([say!("It fails in {here}.", here = the_position(position)), facts]),
                    on_board(),
                )
            }
            Reach::AfterEveryMove => {
                let Some(turn) = self.first_move(test, case, false)? else {
                    return Some(Finding::True);
                };
                let after = turn.result();

                let words = say!(
                    "From {here}, the move **{played}** leaves {after}.",
                    here = the_position(position),
                    played = turn.played,
                    after = the_position(&after)
                );
                let facts = test.facts(&after, self.draft.solver());
                (sentences([words, facts]), Scene::after(turn, Player::Side(Side::Second)))
            }
            Reach::AfterSomeMove => {
                if self.first_move(test, case, true)?.is_some() {
                    return Some(Finding::True);
                }
                let here = the_position(position);
                if position.is_over() {
                    (say!("From {here}, there is no move at all.", here), on_board())
                } else {
                    (say!("From {here}, no move does that.", here), on_board())
                }
            }
        };
        Some(Finding::False(test.text.span.clone(), Box::new(Counterexample { words, scene })))
    }

    /// The first move after which the condition comes out as `wanted`, if there is one.
    fn first_move(&mut self, test: &mut Test, case: &Case, wanted: bool) -> Option<Option<Turn>> {
        for played in case.position.moves() {
            let after = case.position.after(&played);
            if self.holds(test, &after, case.values)? == wanted {
                return Some(Some(Turn { from: case.position.clone(), played }));
            }
        }
        Some(None)
    }

    fn holds(&mut self, test: &mut Test, position: &Position, start: &[i64]) -> Option<bool> {
        self.look(1, test)?;
        if let Some(slot) = test.moves {
            let count = position.moves().take(MAX_LOOKS).count();
            self.look(count, test)?;
            test.frame.slots[slot] = count as i64;
        }
        let values = self.letters.now(position, start);
        let worked = test.work_out(position, &values, self.draft.solver()).map_err(|fault| {
            let place = shortened(&position.to_string(), LONGEST_POSITION);
            Fault::new(&fault.span, format!("in `{place}`, {}", fault.cause), fault.fix)
        });
        self.draft.located(test.text, worked)
    }

    fn look(&mut self, count: usize, test: &Test) -> Option<()> {
        // An earlier line has been refused for this, and once is enough.
        if *self.looks > MAX_LOOKS {
            return None;
        }
        *self.looks += count;
        if *self.looks > MAX_LOOKS {
            let cause =
                format!("testing these lines is past the limit of {MAX_LOOKS} positions and moves");
            return self.draft.fail(&test.text.span, cause, "use fewer positions, or smaller ones");
        }
        Some(())
    }
}

impl<'a> Test<'a> {
    fn new(text: &'a At<Notation>, letters: &[String]) -> Result<Self, Box<Fault>> {
        let mut scope = Scope::default();

        let slot = scope.declare("moves");
        let counts_moves = Lexemes::new(&text.0)?.0.iter().any(|lexeme| lexeme.is("moves"));
        let letters = letters.iter().map(|letter| scope.declare(letter)).collect();
        let words = SolverWords::read(&text.0, &mut scope)?;
        let condition = scope.condition(&words.expression)?;
        let frame = Frame::new(scope.slots, FUEL);
        Ok(Self { text, condition, words, moves: counts_moves.then_some(slot), letters, frame })
    }

    fn work_out(
        &mut self,
        position: &Position,
        values: &[i64],
        solver: &mut Solver,
    ) -> Result<bool, Box<Fault>> {
        for (&slot, &value) in self.letters.iter().zip(values) {
            self.frame.slots[slot] = value;
        }
        self.words.fill(position, &mut self.frame, solver)?;
        self.condition.holds(&mut self.frame)
    }

    /// What the condition has asked about a position, and the board does not show.
    fn facts(&self, position: &Position, solver: &mut Solver) -> Styled {
        let uses = self.words.uses;
        let mut facts = Vec::new();
        if uses.outcome {
            let verb = solver.outcome(position).verb();
            facts.push(say!("There the player to move {verb}.", verb));
        }
        if uses.value
            && let Some(value) = position.written_value(solver)
        {
            facts.push(say!("Its value is {value}.", value));
        }
        if uses.class
            && let Some(class) = solver.class(position)
        {
            facts.push(say!("Its class is {class}.", class = class.to_string()));
        }
        if self.moves.is_some() {
            facts.push(say!("It has {moves}.", moves = counted(position.moves().count(), "move")));
        }
        if uses.winning_moves {
            let count = solver.winning_moves(position, usize::MAX).len();
            facts.push(say!("It has {moves}.", moves = counted(count, "winning move")));
        }
        sentences(facts)
    }
}
