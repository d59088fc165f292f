//! Hints that climb: the idea, the numbers, the place, the answer.

use std::collections::BTreeSet;

use super::voice::paragraph;
use super::{Answer, Form, Task};
use crate::game::Solver;
use crate::page::{Aid, Block, Styled, say};
use crate::text::series;

#[derive(Clone, Debug)]
pub struct Hint {
    pub rung: Rung,
    pub words: Styled,
    /// A table that the words explain.
    pub table: Option<Aid>,
}

/// How much a hint gives away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rung {
    /// What to aim for, or how to go about it. An author's hints take its place.
    Idea,
    /// The position in the terms of that idea.
    Numbers,
    /// Where the moves are, such as "column C".
    Places(Vec<String>),
    /// Anything else, which is never passed over.
    Detail,
}

impl Hint {
    pub fn idea(words: Styled) -> Self {
        Self { rung: Rung::Idea, words, table: None }
    }

    pub fn numbers(words: Styled) -> Self {
        Self { rung: Rung::Numbers, words, table: None }
    }

    pub fn places(places: Vec<String>) -> Self {
        let words = say!("Look at {places}.", places = series(&places));
        Self { rung: Rung::Places(places), words, table: None }
    }

    pub fn detail(words: Styled) -> Self {
        Self { rung: Rung::Detail, words, table: None }
    }

    pub fn table(legend: Styled, table: Aid) -> Self {
        Self { table: Some(table), ..Self::detail(legend) }
    }

    /// That this one of a numbered list, counted from 0, is wrong.
    pub fn ruling_out(index: usize) -> Self {
        Self::detail(say!("It is not number {number}.", number = index + 1))
    }

    pub fn blocks(self) -> Vec<Block> {
        paragraph(self.words).into_iter().chain(self.table.map(Block::Aid)).collect()
    }

    /// Whether it only names the places that a text has singled out already.
    fn repeats_places_in(&self, text: &str) -> bool {
        let Rung::Places(places) = &self.rung else { return false };
        let letters = capital_letters(&places.join(" "));
        !letters.is_empty() && letters == capital_letters(text)
    }
}

impl dyn Task {
    /// The hint that follows `given` of the tutor's own. The strongest repeats. The tutor climbs
    /// on from where the `authors` hints have led.
    pub fn hint(
        &self,
        given: usize,
        authors: &[String],
        rejected: &[Answer],
        solver: &mut Solver,
    ) -> Hint {
        let mut hints = self.hints(rejected, solver);
        hints.dedup_by(|hint, before| hint.repeats_places_in(&before.words.to_string()));
        let is_covered = |hint: &Hint| {
            let takes_place_of_idea = hint.rung == Rung::Idea && !authors.is_empty();
            takes_place_of_idea || hint.repeats_places_in(&authors.join(" "))
        };
        let reached = hints.iter().rposition(is_covered).map_or(0, |index| index + 1);
        hints.into_iter().nth(reached + given).unwrap_or_else(|| self.last_hint(solver))
    }

    fn last_hint(&self, solver: &mut Solver) -> Hint {
        let wants_moves = matches!(self.form(), Form::Moves { .. });
        let answer = self.solution(solver).map(|solution| solution.answer.to_string());
        Hint::detail(match answer.as_deref() {
            Some("none") if wants_moves => say!("No move wins: the answer is `none`."),
            Some(answer) => say!("Try `{answer}`.", answer),
            None if self.form() != Form::Words => {
                say!("Start from the smallest positions, and work upwards.")
            }
            None => say!("Say it as you would to a friend, and give the reason for each step."),
        })
    }
}

/// The letters that stand as words. That at the start of a sentence may be the article.
fn capital_letters(text: &str) -> BTreeSet<String> {
    let words = text.split(['.', '?']).flat_map(|sentence| sentence.split_whitespace().skip(1));
    let bare = words.map(|word| word.trim_end_matches([',', ':']));
    bare.filter(|word| matches!(word.as_bytes(), [b'A'..=b'Z'])).map(str::to_owned).collect()
}
