//! What rests on what in a proof, and so which orders of its lines are right.

use std::collections::BTreeSet;

use super::on_game::Counterexample;
use crate::text::joined;
use crate::theory::Dice;

pub struct Line {
    pub text: String,
    pub id: Option<String>,
    /// The indices of the lines that must come before it.
    pub needs: BTreeSet<usize>,
    pub is_wrong: bool,
    pub reply: Option<String>,
    pub counterexample: Option<Counterexample>,
}

/// The lines in the author's order.
pub struct Outline {
    pub lines: Vec<Line>,
}

/// Why a line does not follow.
#[derive(Clone, Copy)]
pub enum Flaw {
    Wrong,
    /// What it needs comes after it.
    TooEarly,
    /// What it needs is left out.
    Unsupported,
}

impl Outline {
    pub fn wrong_lines(&self) -> impl Iterator<Item = usize> {
        (0..self.lines.len()).filter(|&index| self.lines[index].is_wrong)
    }

    /// The first place in `order` whose line does not follow from those before it.
    pub fn first_flaw(&self, order: &[usize]) -> Option<(usize, Flaw)> {
        for (place, &index) in order.iter().enumerate() {
            let line = &self.lines[index];
            let is_covered_by = |said: &[usize]| line.needs.iter().all(|need| said.contains(need));
            if line.is_wrong {
                return Some((place, Flaw::Wrong));
            } else if !is_covered_by(order) {
                return Some((place, Flaw::Unsupported));
            } else if !is_covered_by(&order[..place]) {
                return Some((place, Flaw::TooEarly));
            }
        }
        None
    }

    /// The lines that belong, as near to the author's order as their needs allow.
    pub fn right_order(&self) -> Vec<usize> {
        let mut order = Vec::new();
        while let Some(next) = (0..self.lines.len()).find(|index| {
            let line = &self.lines[*index];
            let is_ready = line.needs.iter().all(|need| order.contains(need));
            is_ready && !line.is_wrong && !order.contains(index)
        }) {
            order.push(next);
        }
        order
    }

    /// All that a line rests on, directly or not. In a circle, that includes itself.
    pub fn grounds(&self, index: usize) -> BTreeSet<usize> {
        let mut grounds = BTreeSet::new();
        let mut waiting = vec![index];
        while let Some(line) = waiting.pop() {
            waiting.extend(self.lines[line].needs.iter().filter(|&&need| grounds.insert(need)));
        }
        grounds
    }

    /// Whether any line that belongs must come after another.
    pub fn has_order(&self) -> bool {
        self.lines.iter().any(|line| !line.is_wrong && !line.needs.is_empty())
    }

    /// How many lines each one rests on. No change of words, ids, order or wrong lines alters it.
    pub fn shape(&self) -> String {
        let mut counts =
            Vec::from_iter(self.right_order().iter().map(|&index| self.grounds(index).len()));
        counts.sort_unstable();
        joined(counts, " ")
    }

    /// The texts alone, in the order of the alphabet.
    pub fn wording(&self) -> String {
        let texts: BTreeSet<&str> = self.lines.iter().map(|line| line.text.as_str()).collect();
        joined(texts, "\n")
    }

    /// The order on the screen. It is drawn from the texts, so the author's order plays no part.
    pub fn shuffled(&self) -> Vec<usize> {
        let mut shown: Vec<usize> = (0..self.lines.len()).collect();
        shown.sort_by_key(|&index| &self.lines[index].text);
        let mut dice = Dice::for_purpose(0, &self.wording());
        // Where order matters, at least half of all shuffles are not right.
        loop {
            dice.shuffle(&mut shown);
            let mut from_the_top = shown.clone();
            from_the_top.retain(|&index| !self.lines[index].is_wrong);
            if !self.has_order() || self.first_flaw(&from_the_top).is_some() {
                return shown;
            }
        }
    }
}
