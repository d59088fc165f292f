//! Marking an answer.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::analysis::clearest_win;
use super::diagram::option_values;
use super::{Analysis, Answer, Ask, Feedback, Label, MAX_LISTED, Puzzle, Question, Verdict};
use crate::game::{Direction, Explain, Move, Position, Solver, Value};
use crate::theory::{Fraction, powers};

impl Question {
    /// `answer` comes from [`Question::read`].
    pub fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        match (self, answer) {
            (Self::Puzzle(puzzle), _) => puzzle.judge(answer, solver),
            (Self::Play(game), _) if game.must_win => game.as_puzzle().judge(answer, solver),
            (Self::Choice(choices), &Answer::Choice(index)) if !choices[index].right => {
                Feedback::Wrong.into()
            }
            (Self::Survey(survey), _) => {
                Feedback::Surveyed(survey.judge(answer, solver).into()).into()
            }
            (Self::Number(number), _) if *answer != Answer::Value(*number) => {
                Feedback::Wrong.into()
            }
            _ => Feedback::Right.into(),
        }
    }
}

impl Puzzle {
    pub fn judge(&self, answer: &Answer, solver: &mut Solver) -> Verdict {
        if let Ask::Table(sheet) = &self.ask {
            return Feedback::Entered(sheet.judge(answer)).into();
        }
        let mut verdict = Verdict::from(self.feedback(answer, solver));
        if verdict.label() == Label::NotQuite {
            let at_fault = match &verdict.feedback {
                Feedback::Refuted { played, .. } => &Answer::one(played.clone()),
                Feedback::MovesMissing { .. } => return verdict,
                _ => answer,
            };
            verdict.misconception = self.misconception_behind(at_fault, solver);
        }
        verdict
    }

    fn feedback(&self, answer: &Answer, solver: &mut Solver) -> Feedback {
        if let Answer::Moves(moves) = answer {
            return self.judge_moves(moves, solver);
        }
        let Some(right) = self.solution(solver) else { return Feedback::Wrong };
        match (&self.ask, answer, &right) {
            (Ask::Winner | Ask::Value, ..) if *answer == right => {
                Feedback::Settled(self.analyse(&self.position, solver))
            }
            _ if *answer == right => Feedback::Calculated(right),
            (Ask::Winner, ..) => Feedback::WrongWinner(self.analyse(&self.position, solver)),
            (Ask::Lost(heaps), Answer::Numbers(said), Answer::Numbers(lost)) => {
                self.fault_in_lost(heaps, said, lost, solver)
            }
            (_, Answer::Numbers(said), Answer::Numbers(right)) => {
                self.fault_in_numbers(said, right, solver)
            }
            (_, Answer::Powers(said), Answer::Powers(right)) => fault_in_powers(said, right),
            (_, Answer::Value(said), _) if self.is_in_binary(*said, solver) => {
                Feedback::BinaryDigits
            }
            _ => Feedback::WrongValue {
                said: answer.clone(),
                power: self.miscounted_power(answer, solver),
            },
        }
    }

    fn analyse(&self, position: &Position, solver: &mut Solver) -> Analysis {
        if self.ask == Ask::Value {
            return Analysis::of_value(position, self.level(), solver);
        }
        Analysis::of(position, self.level(), solver)
    }

    fn judge_moves(&self, moves: &BTreeSet<Move>, solver: &mut Solver) -> Feedback {
        let position = &self.position;
        let direction = |legal| position.effect(legal).direction;
        if self.ask == Ask::Legal {
            return moves.first().cloned().map_or(Feedback::MoveExists, Feedback::Allowed);
        }
        if let Some(played) = moves.iter().find(|legal| !solver.wins(position, legal)) {
            let after = self.analyse(&position.after(played), solver);
            return Feedback::Refuted { played: played.clone(), after };
        }
        match (&self.ask, moves.first()) {
            (&Ask::Move(Some(only)), Some(played)) if direction(played) != only => {
                Feedback::OtherDirection(only)
            }
            (Ask::Move(only), Some(played)) => {
                let is_habit = only.is_none() && direction(played) == Direction::Retreat;
                let advance = is_habit.then(|| clearest_win(position, None, solver)).flatten();
                let after = self.analyse(&position.after(played), solver);
                Feedback::Wins { played: played.clone(), after, advance }
            }
            _ if position.winning_moves(moves.len() + 1, solver).len() == moves.len() => {
                Feedback::Settled(self.analyse(position, solver))
            }
            (_, None) => Feedback::MoveExists,
            (_, Some(_)) => {
                let wins = position.winning_moves(MAX_LISTED, solver);
                let mut missing = wins.iter().filter(|win| !moves.contains(win));
                let has_retreat =
                    missing.any(|win| position.effect(win).direction == Direction::Retreat);
                Feedback::MovesMissing { found: moves.len(), has_retreat }
            }
        }
    }

    fn miscounted_power(&self, answer: &Answer, solver: &mut Solver) -> Option<u64> {
        let tally = self.position.tally(solver).filter(|it| it.numbers.len() > 1)?;
        let Answer::Value(said) = answer else { return None };
        let power =
            powers(whole(*said)? ^ tally.nim_sum()).find(|&power| tally.count_of(power) > 0);
        power.filter(|_| self.explain != Explain::None)
    }

    fn is_in_binary(&self, said: Fraction, solver: &mut Solver) -> bool {
        let right = self.position.value(solver).and_then(Value::nimber);
        whole(said).zip(right).is_some_and(|(said, right)| spells_in_binary(said, right))
    }

    fn fault_in_numbers(&self, said: &[u64], right: &[u64], solver: &mut Solver) -> Feedback {
        let Some(place) = first_difference(said, right) else {
            return Feedback::WrongCount { given: said.len(), wanted: right.len() };
        };
        let Ask::Values(heaps) = &self.ask else {
            return Feedback::WrongGap { column: place, said: said[place] };
        };
        if said.iter().zip(right).all(|(&said, &right)| spells_in_binary(said, right)) {
            return Feedback::BinaryDigits;
        }
        let heap = heaps.start() + place as u64;
        let options = option_values(&self.single_heap(heap), solver);
        Feedback::WrongHeapValue { heap, said: said[place], options }
    }

    fn fault_in_lost(
        &self,
        heaps: &RangeInclusive<u64>,
        said: &[u64],
        lost: &[u64],
        solver: &mut Solver,
    ) -> Feedback {
        if let Some(&stray) = said.iter().find(|heap| !heaps.contains(heap)) {
            return Feedback::OutOfRange(stray);
        }
        let misplaced = heaps.clone().find(|heap| said.contains(heap) != lost.contains(heap));
        let Some(heap) = misplaced else { return Feedback::Wrong };
        let single = self.single_heap(heap);
        let leaves = clearest_win(&single, None, solver).map(|win| single.after(&win));
        Feedback::WrongLost { heap, is_lost: lost.contains(&heap), leaves }
    }

    fn single_heap(&self, size: u64) -> Position {
        self.position.single(size).unwrap_or_else(|| self.position.clone())
    }
}

fn fault_in_powers(said: &[Vec<u64>], right: &[Vec<u64>]) -> Feedback {
    if said.len() != right.len() {
        return Feedback::WrongCount { given: said.len(), wanted: right.len() };
    }
    let sum = |terms: &[u64]| terms.iter().fold(0, |sum: u64, &term| sum.saturating_add(term));
    let is_digits = |place: usize| spells_in_binary(sum(&said[place]), sum(&right[place]));
    let is_wrong = |place: usize| sum(&said[place]) != sum(&right[place]);
    match (0..said.len()).find(|&place| is_wrong(place)) {
        Some(_) if (0..said.len()).all(is_digits) => Feedback::BinaryDigits,
        Some(place) => {
            Feedback::WrongPowers { place, size: sum(&right[place]), said: said[place].clone() }
        }
        None => {
            let place = first_difference(said, right).unwrap_or(0);
            let repeated =
                said[place].windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
            let stray = said[place].iter().copied().find(|term| !term.is_power_of_two());
            Feedback::NotPowers { place, term: stray.or(repeated).unwrap_or(0) }
        }
    }
}

fn spells_in_binary(said: u64, number: u64) -> bool {
    let digit = |power: u64| 10_u64.checked_pow(power.ilog2());
    powers(number).map(digit).sum::<Option<u64>>() == Some(said)
}

fn whole(number: Fraction) -> Option<u64> {
    number.is_integer().then(|| number.to_integer().try_into().ok())?
}

/// `None` also for lists of different lengths, whose places cannot be compared.
fn first_difference<T: PartialEq>(said: &[T], right: &[T]) -> Option<usize> {
    let place = said.iter().zip(right).position(|(said, right)| said != right);
    place.filter(|_| said.len() == right.len())
}
