//! Reading a move by what it leaves.

use std::sync::Arc;

use super::{Sum, Term};
use crate::games::defined::options::Choice;
use crate::games::defined::rules::Shape;
use crate::text::Token::{self, Number, Sign, Word};
use crate::text::{Typed, only_numbers};

pub type PartsLeft = Vec<Vec<i64>>;

/// The parts that a text such as `2 & 5`, `4, 10` or `HTT` gives.
pub fn parts_in(text: &str, shape: &Shape) -> Option<PartsLeft> {
    let separators: &[char] =
        if shape.count() == Some(1) { &['&', '+', ',', ' '] } else { &['&', '+'] };
    let cells = |part: &str| -> Option<Vec<i64>> {
        let part = part.replace(['(', ')', ','], " ");
        match shape.symbols() {
            _ if ["none", "nothing"].contains(&part.trim()) => Some(Vec::new()),
            [] => cells_in(&Typed::new(&part).tokens(), ""),
            _ => part
                .replace(' ', "")
                .chars()
                .map(|letter| Some(shape.symbol(letter.to_ascii_uppercase() as i64)? as i64))
                .collect(),
        }
    };
    let parts: Vec<_> = text.split(separators).map(cells).collect::<Option<_>>()?;
    Some(parts.into_iter().filter(|cells| !cells.is_empty()).collect())
}

/// What a line without brackets would leave of these cells: `to 4, 10`, `9 -> 2 and 7`, `-2`,
/// `HTT` or `4 10`.
pub fn unbracketed(typed: &Typed, shape: &Shape, cells: &[i64]) -> Option<PartsLeft> {
    let gist = typed.gist();
    let is_heap = shape.required() == Some(1);
    let read = |words: &[Token]| {
        let word = |token: &Token| match *token {
            Word("and") if shape.count() == Some(1) => "&".to_owned(),
            Word("and") => ",".to_owned(),
            _ => token.to_string(),
        };
        parts_in(&Vec::from_iter(words.iter().map(word)).join(" "), shape)
            .filter(|parts| !parts.is_empty())
    };
    let arrow = gist.iter().rposition(|token| token.is_in("= to leave"));
    match (&gist[..], arrow) {
        (&[Sign('-'), Number(count)], _) if is_heap => {
            Some(vec![vec![cells.first()?.checked_sub(count.try_into().ok()?)?]])
        }
        (&[Sign('+'), Number(count)], _) if is_heap => {
            Some(vec![vec![cells.first()?.checked_add(count.try_into().ok()?)?]])
        }
        // In a race, one says the number that is reached.
        ([Number(_)], _)
            if matches!(typed.tokens()[..], [Word("say"), _] | [Word("i"), Word("say"), _]) =>
        {
            read(&gist)
        }
        (_, Some(at)) => {
            let before = &gist[..at];
            let before = [Word("leave"), Word("from")]
                .iter()
                .fold(before, |words, &word| words.strip_prefix(&[word]).unwrap_or(words));
            let is_this =
                |parts: PartsLeft| matches!(&parts[..], [part] if is_same(part, cells, shape));
            read(&gist[at + 1..]).filter(|_| before.is_empty() || read(before).is_some_and(is_this))
        }
        // One number is a name, and in a list so are several heaps' worth.
        ([Number(_)], _) => None,
        _ if typed.is_listed && is_heap || gist != typed.words() => None,
        _ => read(&gist),
    }
}

/// What is left if the line is a bare amount for each cell.
pub fn after_taking(typed: &Typed, cells: &[i64]) -> Option<PartsLeft> {
    let amounts =
        cells_in(&typed.words(), ", and").filter(|amounts| amounts.len() == cells.len())?;
    let left = cells.iter().zip(amounts).map(|(cell, amount)| cell.checked_sub(amount));
    Some(vec![left.collect::<Option<_>>()?])
}

fn cells_in(tokens: &[Token], padding: &str) -> Option<Vec<i64>> {
    only_numbers(tokens, padding)?.into_iter().map(|number| number.try_into().ok()).collect()
}

impl Sum {
    /// Whether a move leaves what was said, in place of its part or as the whole position.
    pub(super) fn leaves(
        &self,
        part: usize,
        choice: &Choice,
        said: &PartsLeft,
        shape: &Shape,
    ) -> bool {
        let are_said = |mut left: Vec<&Arc<[i64]>>| {
            let mut said = Vec::from_iter(said);
            left.sort_unstable();
            said.sort_unstable();
            said.len() == left.len() && said.iter().zip(left).all(|(a, b)| is_same(a, b, shape))
        };
        let others = self.terms.iter().enumerate().filter(|&(at, _)| at != part);
        let others = others.filter_map(|(_, other)| match other {
            Term::Defined(_, cells) if !cells.is_empty() => Some(cells),
            _ => None,
        });
        let is_whole = said.len() > choice.leaves.len().max(2)
            && self.terms.iter().all(|term| matches!(term, Term::Defined(..)));
        are_said(choice.leaves.iter().collect())
            || is_whole && are_said(choice.leaves.iter().chain(others).collect())
    }
}

/// Numbers that have a default may be left out.
fn is_same(said: &[i64], cells: &[i64], shape: &Shape) -> bool {
    cells.starts_with(said) && said.len() >= shape.required().unwrap_or(cells.len())
}
