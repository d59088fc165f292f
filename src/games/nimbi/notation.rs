//! Reading and writing Nimbi's positions and moves.

use std::fmt;

use super::{Nimbi, RUNS, Run, STONES, bits};
use crate::game::{
    Alone, Effect, Move, Notation, Phrase, Position, PositionError, bad_position, number,
};
use crate::text::Token::{self, Number, Sign, Word};
use crate::text::{Misread, Typed, has_any, joined, series, settle};

pub fn read(phrase: &Phrase) -> Result<Position, PositionError> {
    phrase.allow_only(&[])?;
    let mut stones = Vec::new();
    if phrase.items.is_empty() {
        stones.extend(1..=STONES);
    } else if phrase.items != ["none"] {
        for item in &phrase.items {
            match number(item, "a stone", STONES)? {
                0 => bad_position!("there is no stone 0"; "the stones are 1 to {STONES}"),
                stone if stones.contains(&stone) => {
                    bad_position!("stone {stone} is listed twice"; "keep one")
                }
                stone => stones.push(stone),
            }
        }
    }
    let board = Nimbi { present: bits(&stones) };
    Ok(Position::new([board]).with_misere(phrase.misere.unwrap_or(true)))
}

impl Notation for Alone<'_, Nimbi> {
    fn written(&self) -> String {
        let stones = self.stones();
        match stones.len() as u64 {
            0 => "nimbi none".to_owned(),
            STONES => "nimbi".to_owned(),
            _ => format!("nimbi {}", joined(stones, " ")),
        }
    }

    fn ending(&self) -> Option<&'static str> {
        (!self.position.is_misere()).then_some("normal")
    }

    fn read_move(&self, words: &[Token], typed: &Typed) -> Result<Move, Misread> {
        self.read_run(words, typed).map(|run| self.as_move(run))
    }

    fn effect(&self, legal: &Move) -> Effect {
        let &Run(stones) = legal.action();
        let words = match stones {
            [stone] => format!("takes stone {stone}"),
            _ => format!("takes stones {}", series(stones)),
        };
        Effect { takes: Some(series(stones)), ..Effect::new(words) }
    }
}

impl Nimbi {
    fn read_run(self, words: &[Token], typed: &Typed) -> Result<Run, Misread> {
        let mut named = Vec::new();
        for word in words {
            match *word {
                Number(stone) => named.push(stone),
                Word("take" | "from" | "line" | "run") | Sign('#') => {}
                Sign('-' | ',') | Word("to") if !named.is_empty() => {}
                Sign('&' | '+') | Word("and") if !named.is_empty() && !typed.is_listed => {}
                _ => return Err(Misread::Unreadable),
            }
        }
        if !matches!(words.last(), Some(Number(_))) {
            return Err(Misread::Unreadable);
        }
        named.sort_unstable();
        let by_ends = named.len() == 2 && has_any(words, "- to");
        // "Row 2" is not stone 2.
        if typed.says("row line column") && !by_ends && named.len() < 3 {
            return Err(Misread::Unreadable);
        }
        let spanned = RUNS.iter().find(|run| by_ends && run.ends() == named[..]);
        settle([spanned.map_or(&named[..], |run| run.0)], |stones| self.checked(stones, &named))
    }

    /// The move, or else the rule that it breaks.
    fn checked(self, stones: &[u64], named: &[u64]) -> Result<Run, String> {
        if stones.iter().any(|stone| !(1..=STONES).contains(stone)) {
            return Err(format!("The stones are numbered 1 to {STONES}."));
        }
        let Some(&run) = RUNS.iter().find(|run| run.0 == stones) else {
            return Err("A move takes neighbouring stones from one straight line.".to_owned());
        };
        match run.0.iter().find(|&&stone| !self.has(stone)) {
            Some(hole) if named.contains(hole) => Err(format!("Stone {hole} is gone.")),
            Some(hole) => Err(format!("Stone {hole} is gone, and a move never crosses a hole.")),
            None => Ok(run),
        }
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ends() {
            [first, last] if first == last => write!(f, "{first}"),
            [first, last] => write!(f, "{first}-{last}"),
        }
    }
}
