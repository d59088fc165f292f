//! Hints that climb: the idea, the numbers, the place, the answer.

use std::collections::BTreeSet;

use super::mex::Mex;
use super::{Analysis, Answer, Ask, Puzzle, Question, Uses};
use crate::game::{Direction, Explain, Move, Position, Reason, Solver};
use crate::page::{Aid, Styled, say};

#[derive(Clone, Debug)]
pub enum Hint {
    /// How to work out an answer of this kind.
    Method(Ask),
    /// What to aim for.
    Idea(Reason),
    /// The position in the terms of that idea.
    Numbers(Styled),
    /// Where the winning moves are. With none, that there is nowhere to look.
    Places(Vec<String>),
    /// The first half of a list.
    Start(Answer),
    /// A choice that is wrong.
    RuleOut(usize),
    /// How to work out what a question asks of each position, and one position to explore.
    Upwards(Uses, String),
    /// A table, after a sentence that explains it.
    Table(Styled, Aid),
    /// That a family repeats when its letter grows by so much.
    Period(String, usize),
    /// For a question that only its author understands.
    SmallerCase,
    Answer(Answer),
    /// In a game, that no move wins any more.
    Lost,
    /// For a question that is not marked.
    OwnWords,
}

impl Question {
    /// The hint that follows `given` of the tutor's own. The strongest repeats. The tutor climbs
    /// on from where the `authors` hints have led, and rules out nothing that was `rejected`.
    pub fn hint(
        &self,
        given: usize,
        authors: &[String],
        rejected: &[Answer],
        solver: &mut Solver,
    ) -> Hint {
        let mut hints = self.hints(rejected, solver);
        let is_covered = |hint: &Hint| match hint {
            Hint::Method(Ask::Table(_)) => false,
            Hint::Method(_) | Hint::Idea(_) | Hint::Upwards(..) | Hint::SmallerCase => {
                !authors.is_empty()
            }
            Hint::Places(places) => are_named(places, &authors.join(" ")),
            _ => false,
        };
        let reached = hints.iter().rposition(is_covered).map_or(0, |index| index + 1);
        hints.swap_remove((reached + given).min(hints.len() - 1))
    }

    /// The tutor's hints, weakest first. There is always one.
    pub fn hints(&self, rejected: &[Answer], solver: &mut Solver) -> Vec<Hint> {
        let is_open = |index: usize| !rejected.iter().any(|answer| answer.picks(index));
        let solution = self.solution(solver);
        let mut hints = match self {
            Self::Puzzle(puzzle) => puzzle.hints_before_answer(solution.clone(), solver),
            Self::Play(challenge) => {
                challenge.as_puzzle().hints_before_answer(solution.clone(), solver)
            }
            Self::Choice(choices) => {
                let wrong =
                    (0..choices.len()).find(|&index| !choices[index].right && is_open(index));
                wrong.map(Hint::RuleOut).into_iter().collect()
            }
            Self::Text => Vec::new(),
            Self::Survey(survey) => survey.hints_before_answer(is_open),
            Self::Number(_) => vec![Hint::SmallerCase],
        };
        hints.push(solution.map_or(Hint::OwnWords, Hint::Answer));
        hints
    }
}

impl Puzzle {
    fn hints_before_answer(&self, solution: Option<Answer>, solver: &mut Solver) -> Vec<Hint> {
        if self.ask == Ask::Value
            && self.level() != Explain::None
            && let Some(mex) = Mex::of(&self.position, solver)
        {
            let options = match mex.table(solver) {
                Some(table) => {
                    Hint::Table(say!("Which is the least value that no move leaves?"), table)
                }
                None => Hint::Numbers(mex.reached()),
            };
            return vec![Hint::Method(Ask::Value), options];
        }
        let analyse = if self.ask == Ask::Value { Analysis::of_value } else { Analysis::of };
        let analysis = analyse(&self.position, self.level(), solver);
        let mut hints = vec![match self.ask.is_about_winning() {
            // The simplest idea may be one that only an advance can follow.
            true if self.ask == Ask::Move(Some(Direction::Retreat)) => {
                let aim = self.analysis(solver).and_then(|it| it.best);
                Hint::Idea(aim.map_or(analysis.reason.clone(), |(_, reason)| reason))
            }
            true => Hint::Idea(analysis.reason.clone()),
            false => Hint::Method(self.ask.clone()),
        }];
        let numbers = match &analysis.reason {
            Reason::Over => Some(analysis.facts()),
            reason => reason.argument().and_then(|argument| argument.numbers()),
        };
        let said = numbers.as_ref().map(Styled::to_string).unwrap_or_default();
        hints.extend(numbers.filter(|_| self.ask.is_argued()).map(Hint::Numbers));
        hints.extend(match solution {
            Some(Answer::Moves(_)) if self.position.sizes().is_some_and(|it| it.len() == 1) => None,
            Some(Answer::Moves(moves)) => {
                let places = places(&moves, &self.position);
                (!are_named(&places, &said)).then_some(Hint::Places(places))
            }
            Some(Answer::Numbers(all)) => first_half(&all).map(Answer::Numbers).map(Hint::Start),
            Some(Answer::Powers(all)) => first_half(&all).map(Answer::Powers).map(Hint::Start),
            _ => None,
        });
        hints
    }
}

/// The parts in which the moves start.
fn places(moves: &BTreeSet<Move>, position: &Position) -> Vec<String> {
    let noun = position.wording().part;
    let parts = position.figure(None).parts;
    let place = |legal: &Move| {
        if let Some(clue) = position.effect(legal).clue {
            return Some((0, clue));
        }
        let part = position.gesture(legal).first()?.part;
        Some((part, format!("{noun} {}", parts[part].label)))
    };
    let in_order: BTreeSet<_> = moves.iter().filter_map(place).collect();
    in_order.into_iter().map(|(_, place)| place).collect()
}

/// Whether a text singles out these places: it has their capital letters, and no others.
fn are_named(places: &[String], text: &str) -> bool {
    let letters = |text: &str| -> BTreeSet<String> {
        // The first word of a sentence may be the article.
        let words = text.split(['.', '?']).flat_map(|sentence| sentence.split_whitespace().skip(1));
        let bare = words.map(|word| word.trim_end_matches([',', ':']));
        let is_letter = |word: &&str| matches!(word.as_bytes(), [b'A'..=b'Z']);
        bare.filter(is_letter).map(str::to_owned).collect()
    };
    let wanted = letters(&places.join(" "));
    !wanted.is_empty() && wanted == letters(text)
}

fn first_half<T: Clone>(list: &[T]) -> Option<Vec<T>> {
    (list.len() >= 2).then(|| list[..list.len() / 2].to_vec())
}
