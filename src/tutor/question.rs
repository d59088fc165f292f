//! What a student can be asked. Lessons, quizzes, worksheets and reports share these types.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::analysis::clearest_win;
use super::counting::{Counted, Sheet};
use super::{Analysis, Answer, Opponent, Quest, Survey};
use crate::game::{Direction, Explain, HeapTable, Position, Side, Solver};
use crate::theory::{Fraction, powers};

/// The most moves or numbers that a student can be asked to list.
pub const MAX_LISTED: usize = 50;

#[derive(Clone, Debug)]
pub enum Question {
    Puzzle(Puzzle),
    Choice(Vec<Choice>),
    /// A sentence of the student's own, which is not marked.
    Text,
    Play(Challenge),
    Survey(Arc<Survey>),
    /// A number that the author's text asks for.
    Number(Fraction),
}

/// A question about a position. It has no stored answer: the solver judges.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub position: Position,
    pub ask: Ask,
    pub explain: Explain,
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ask {
    Legal,
    /// A winning move, perhaps only in one direction.
    Move(Option<Direction>),
    AllMoves,
    Winner,
    Gaps,
    Binary,
    /// The next entry of a table of powers.
    Table(Sheet),
    Value,
    /// The value of each of these single heaps.
    Values(RangeInclusive<u64>),
    /// The lost ones among these single heaps.
    Lost(RangeInclusive<u64>),
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub text: String,
    pub reply: Option<String>,
    pub right: bool,
}

/// A whole game.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub position: Position,
    /// `None` lets the student choose.
    pub side: Option<Side>,
    pub opponent: Opponent,
    pub must_win: bool,
    pub explain: Explain,
}

impl Question {
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Puzzle(Puzzle { position, .. }) | Self::Play(Challenge { position, .. }) => {
                Some(position)
            }
            Self::Choice(_) | Self::Text | Self::Survey(_) | Self::Number(_) => None,
        }
    }

    /// The keyword of a question about a position.
    pub fn kind(&self) -> Option<&'static str> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle.ask.keyword()) } else { None }
    }

    /// An answer, for someone who does not have the question in front of them.
    pub fn quote(&self, answer: &Answer) -> String {
        match (self, answer) {
            (Self::Choice(choices), &Answer::Choice(index)) => choices[index].text.clone(),
            _ => answer.to_string(),
        }
    }

    /// How many wrong answers there are, if they are few enough to try them all.
    pub fn count_wrong_answers(&self, solver: &mut Solver) -> Option<usize> {
        match self {
            Self::Choice(choices) => Some(choices.iter().filter(|choice| !choice.right).count()),
            Self::Puzzle(Puzzle { ask: Ask::Winner, .. }) => Some(1),
            Self::Puzzle(Puzzle {
                position, ask: ask @ (Ask::Move(_) | Ask::AllMoves), ..
            }) => {
                let moves = Vec::from_iter(position.moves().take(MAX_LISTED + 1));
                let most = if *ask == Ask::AllMoves { 1 } else { MAX_LISTED };
                if moves.len() > most {
                    return None;
                }
                let losing = moves.iter().filter(|legal| !solver.wins(position, legal)).count();
                let is_none_wrong = losing < moves.len();
                Some(losing + usize::from(is_none_wrong))
            }
            Self::Survey(survey) if survey.quest == Quest::Find => {
                Some(survey.family.members.len() - survey.truth.fitting().count())
            }
            _ => None,
        }
    }

    /// One right answer. That of a game is the side that wins it.
    pub fn solution(&self, solver: &mut Solver) -> Option<Answer> {
        match self {
            Self::Puzzle(puzzle) => puzzle.solution(solver),
            Self::Choice(choices) => choices.iter().position(|it| it.right).map(Answer::Choice),
            Self::Text => None,
            Self::Survey(survey) => Some(survey.solution.clone()),
            Self::Number(number) => Some(Answer::Value(*number)),
            Self::Play(challenge) => challenge.as_puzzle().solution(solver),
        }
    }
}

impl Ask {
    pub const MOVE: Self = Self::Move(None);

    pub fn keyword(&self) -> &'static str {
        self.into()
    }

    /// Whether the answer turns on who wins, rather than on a calculation.
    pub fn is_about_winning(&self) -> bool {
        matches!(self, Self::Move(_) | Self::AllMoves | Self::Winner)
    }

    /// Whether the reason for the position's outcome explains the answer.
    pub fn is_argued(&self) -> bool {
        self.is_about_winning() || *self == Self::Value
    }

    pub fn wants_moves(&self) -> bool {
        matches!(self, Self::Legal | Self::Move(_) | Self::AllMoves)
    }
}

impl Puzzle {
    /// One right answer, or `None` if the question does not fit the position.
    pub fn solution(&self, solver: &mut Solver) -> Option<Answer> {
        let position = &self.position;
        Some(match &self.ask {
            Ask::Legal => Answer::one(position.moves().next()?),
            Ask::Move(None) => {
                Answer::Moves(clearest_win(position, None, solver).into_iter().collect())
            }
            Ask::Move(only) => Answer::one(clearest_win(position, *only, solver)?),
            Ask::AllMoves => {
                Answer::Moves(solver.winning_moves(position, MAX_LISTED + 1).into_iter().collect())
            }
            Ask::Winner => Answer::Winner(solver.winner(position)),
            Ask::Gaps => Answer::Numbers(position.sizes()?),
            Ask::Binary => Answer::powers_of(&position.sizes()?),
            Ask::Table(sheet) => sheet.solution(),
            Ask::Value => Answer::Value(position.value(solver)?.as_typed()),
            Ask::Values(heaps) => {
                let values = self.table(*heaps.end(), solver)?.values?;
                Answer::Numbers(values[*heaps.start() as usize..].to_vec())
            }
            Ask::Lost(heaps) => {
                let lost = self.table(*heaps.end(), solver)?.lost;
                Answer::Numbers(lost.into_iter().filter(|heap| heaps.contains(heap)).collect())
            }
        })
    }

    fn table(&self, last: u64, solver: &mut Solver) -> Option<HeapTable> {
        solver.table(&self.position, last).ok()
    }

    /// The argument behind the answer, for a question that has one.
    pub fn analysis(&self, solver: &mut Solver) -> Option<Analysis> {
        if self.ask == Ask::Value {
            return Some(Analysis::of_value(&self.position, self.level(), solver));
        }
        let only = if let Ask::Move(only) = self.ask { only } else { None };
        self.ask
            .is_argued()
            .then(|| Analysis::favouring(only, &self.position, self.level(), solver))
    }

    /// Whether the argument behind the answer rests on the table of powers.
    pub fn turns_on_powers(&self, solver: &mut Solver) -> bool {
        let counted = |tally| Counted::new(tally, "", self.position.is_misere(), self.level());
        self.ask.is_argued()
            && self.level() != Explain::None
            && self.position.tally(solver).and_then(counted).is_some_and(|it| it.needs_table())
    }

    /// A question about a value is argued with values, whatever simpler idea there is.
    pub fn level(&self) -> Explain {
        let asks_theory =
            matches!(self.ask, Ask::Value | Ask::Values(_) | Ask::Binary | Ask::Table(_));
        if asks_theory && self.explain != Explain::None { Explain::Theory } else { self.explain }
    }
}

impl Challenge {
    /// The choice of a side is the question of who wins.
    pub fn as_puzzle(&self) -> Puzzle {
        Puzzle { position: self.position.clone(), ask: Ask::Winner, explain: self.explain }
    }
}

impl Answer {
    pub(super) fn powers_of(sizes: &[u64]) -> Self {
        Self::Powers(sizes.iter().map(|&size| powers(size).collect()).collect())
    }
}
