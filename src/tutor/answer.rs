//! What a student's line means. Two ways of writing one answer read as equal values.

use std::collections::BTreeSet;
use std::fmt;

use super::{Ask, Puzzle, Question};
use crate::games::MoveError::{self, Unreadable};
use crate::games::notation::{joined, normalise};
use crate::games::{Move, Position, Side};
use crate::theory::Fraction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// No moves is the answer `none`.
    Moves(BTreeSet<Move>),
    Winner(Side),
    Numbers(Vec<u64>),
    /// The terms of each number, largest first.
    Powers(Vec<Vec<u64>>),
    Value(Fraction),
    /// Counted from 0.
    Choice(usize),
    Sentence(String),
}

impl Answer {
    pub fn one(legal: Move) -> Self {
        Self::Moves([legal].into())
    }

    pub fn none() -> Self {
        Self::Moves(BTreeSet::new())
    }
}

impl Question {
    pub fn read(&self, line: &str) -> Result<Answer, MoveError> {
        let text = normalise(line);
        let text = text.trim_end_matches(['.', '!']);
        match self {
            Self::Puzzle(puzzle) => puzzle.read(text),
            Self::Choice(choices) => {
                let number = text.trim_matches(['(', ')']).parse().ok();
                let offered = number.filter(|number| (1..=choices.len()).contains(number));
                offered.map(|number| Answer::Choice(number - 1)).ok_or(Unreadable)
            }
            Self::Text => Ok(Answer::Sentence(line.trim().to_owned())),
            Self::Play(challenge) => challenge.as_puzzle().read(text),
        }
    }
}

impl Puzzle {
    fn read(&self, text: &str) -> Result<Answer, MoveError> {
        let position = &self.position;
        let read = match self.ask {
            Ask::Legal | Ask::Move(_) | Ask::AllMoves if is_none(text) => Some(Answer::none()),
            Ask::Legal | Ask::Move(_) => return position.read_move(text).map(Answer::one),
            Ask::AllMoves => return read_moves(position, text).map(Answer::Moves),
            Ask::Winner => read_side(position, text).map(Answer::Winner),
            Ask::Gaps | Ask::Values(_) => read_numbers(text).map(Answer::Numbers),
            Ask::Lost(_) if is_none(text) => Some(Answer::Numbers(Vec::new())),
            Ask::Lost(_) => read_numbers(text)
                .map(|heaps| Answer::Numbers(BTreeSet::from_iter(heaps).into_iter().collect())),
            Ask::Binary => items(text)
                .iter()
                .map(|item| read_terms(item))
                .collect::<Option<_>>()
                .map(Answer::Powers),
            Ask::Value => read_value(text).map(Answer::Value),
        };
        read.ok_or(Unreadable)
    }
}

fn is_none(text: &str) -> bool {
    ["none", "no move", "no moves", "no winning move"].contains(&text)
}

/// Commas separate moves. Spaces do too, where the text is no single move.
fn read_moves(position: &Position, text: &str) -> Result<BTreeSet<Move>, MoveError> {
    let mut moves = BTreeSet::new();
    for part in text.split([',', ';']).filter(|part| !part.trim().is_empty()) {
        match position.read_move(part) {
            Ok(legal) => moves.extend([legal]),
            Err(error) => {
                let words = part.split_whitespace().filter(|&word| word != "and");
                let several: Result<Vec<Move>, _> =
                    words.map(|it| position.read_move(it)).collect();
                // In Nimbi, `1 5` is an attempt at one move, and an illegal one.
                let is_list = error == Unreadable || !matches!(position, Position::Nimbi(_));
                moves.extend(several.ok().filter(|_| is_list).ok_or(error)?);
            }
        }
    }
    if moves.is_empty() { Err(Unreadable) } else { Ok(moves) }
}

/// A side of this game, by its colour if it has one.
pub fn read_side(position: &Position, text: &str) -> Option<Side> {
    let text = normalise(text);
    let is_filler = |word: &&str| ["the", "player", "wins"].contains(word);
    let side = match text.split(' ').filter(|word| !is_filler(word)).collect::<Vec<_>>()[..] {
        ["n" | "1st"] => Side::First,
        ["p" | "2nd"] => Side::Second,
        ["r"] => Side::Red,
        ["w"] => Side::White,
        ["b"] if position.is_turn_of(Side::Blue).is_some() => Side::Blue,
        ["b"] => Side::Black,
        [word] => word.parse().ok()?,
        _ => return None,
    };
    position.own_name(side)
}

/// The parts between commas or spaces. Spaces around `+` separate nothing.
fn items(text: &str) -> Vec<String> {
    let tight = text.replace(" +", "+").replace("+ ", "+");
    let parts = tight.trim_matches(['[', ']']).split([',', ';', ' ']);
    parts.filter(|part| !part.is_empty()).map(str::to_owned).collect()
}

pub fn read_numbers(text: &str) -> Option<Vec<u64>> {
    let numbers: Vec<u64> = items(text).iter().map(|it| read_sum(it)).collect::<Option<_>>()?;
    (!numbers.is_empty()).then_some(numbers)
}

fn read_sum(item: &str) -> Option<u64> {
    read_terms(item)?.into_iter().try_fold(0, u64::checked_add)
}

fn read_terms(item: &str) -> Option<Vec<u64>> {
    let term = |text: &str| match text.strip_prefix("0b") {
        Some(digits) => u64::from_str_radix(digits, 2).ok(),
        None => text.strip_prefix('*').unwrap_or(text).parse().ok(),
    };
    let mut terms: Vec<u64> = item.split('+').map(term).collect::<Option<_>>()?;
    terms.retain(|&term| term > 0);
    terms.sort_unstable_by(|a, b| b.cmp(a));
    Some(terms)
}

/// `5`, `4+1`, `*5`, `0b101`, `7/4`, `1 3/4` or `1.75`, with or without a sign.
pub fn read_value(text: &str) -> Option<Fraction> {
    let text = normalise(text).replace(" /", "/").replace("/ ", "/");
    let size = text.strip_prefix(['-', '+']).unwrap_or(&text).trim_start();
    let value = match size.split_once(' ') {
        Some((whole, part)) if part.contains('/') => {
            let (whole, part) = (i128::from(whole.parse::<u32>().ok()?), read_fraction(part)?);
            let numerator = whole.checked_mul(*part.denom())?.checked_add(*part.numer())?;
            Fraction::new(numerator, *part.denom())
        }
        _ if size.contains(['/', '.']) => read_fraction(size)?,
        _ => Fraction::from(i128::from(read_sum(&size.replace(" +", "+").replace("+ ", "+"))?)),
    };
    Some(if text.starts_with('-') { -value } else { value })
}

fn read_fraction(text: &str) -> Option<Fraction> {
    let whole = |digits: &str| i128::try_from(digits.parse::<u128>().ok()?).ok();
    let (numerator, denominator) = match text.split_once('.') {
        Some((units, decimals)) => {
            (whole(&format!("{units}{decimals}"))?, 10_i128.checked_pow(decimals.len() as u32)?)
        }
        None => text.split_once('/').and_then(|(above, below)| whole(above).zip(whole(below)))?,
    };
    (denominator > 0).then(|| Fraction::new(numerator, denominator))
}

/// Whatever this prints reads back as the same answer.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or = |text: String, empty: &str| if text.is_empty() { empty.to_owned() } else { text };
        f.write_str(&match self {
            Self::Moves(moves) => or(joined(moves, ", "), "none"),
            Self::Winner(side) => side.keyword().to_owned(),
            Self::Numbers(numbers) => or(joined(numbers, ", "), "none"),
            Self::Powers(sums) => joined(sums.iter().map(|it| or(joined(it, "+"), "0")), ", "),
            Self::Value(value) => value.to_string(),
            Self::Choice(index) => (index + 1).to_string(),
            Self::Sentence(text) => text.clone(),
        })
    }
}
