//! A sum whose parts are too unlike to share a picture, so that each has its own.

use super::figure::{in_words, rows, whole};
use super::{Sum, Term};
use crate::game::{Position, Turn};
use crate::games::heaps::HeapRule;
use crate::page::{Figure, Layout, Panel};
use crate::text::letter;

/// With more parts than this, each is only written out.
const MOST_PANELS: usize = 26;

impl Sum {
    pub(super) fn has_panels(&self) -> bool {
        let has_other = || self.terms.iter().any(|term| matches!(term, Term::Other(_)));
        let is_mixed = self.terms.len() > 1 && (self.has_grid() || has_other());
        self.terms.len() <= MOST_PANELS && (is_mixed || self.has_minus())
    }

    /// A part as a position of its own, if its panel shows that, and not rows.
    pub(super) fn in_own_picture(&self, index: usize) -> Option<Position> {
        match &self.terms[index] {
            _ if !self.has_panels() => None,
            Term::Other(alone) => Some(alone.clone()),
            Term::Heap(_) => None,
            Term::Defined(..) => {
                let alone = self.position.part_as_played(index);
                let has_picture =
                    self.grid(index).is_some() || whole(&Self::of(&alone), None).is_some();
                has_picture.then_some(alone)
            }
        }
    }
}

pub fn panels(sum: &Sum, last: Option<&Turn>) -> Figure {
    let mut panels = Vec::new();
    let mut parts = Vec::new();
    for index in 0..sum.terms.len() {
        let played_here = last.filter(|turn| turn.played.part() == index);
        let (name, figure) = match sum.in_own_picture(index) {
            Some(alone) => (alone.wording().name, own_picture(&alone, index, played_here)),
            None => in_rows(sum, index, played_here),
        };
        let first_part = parts.len();
        parts.extend_from_slice(&figure.parts);
        panels.push(Panel {
            title: format!("{}: {name}", letter(index)),
            note: sum.roles_in(index),
            figure,
            first_part,
            has_moved: played_here.is_some(),
        });
    }
    Figure { layout: Layout::Panels(panels), parts, words: in_words(sum) }
}

fn own_picture(alone: &Position, index: usize, last: Option<&Turn>) -> Figure {
    let plain = alone.figure(None);
    let Some(turn) = last else { return plain };
    let Some(from) = Sum::of(&turn.from).in_own_picture(index) else { return plain };
    let played = from.moved_to(0, &turn.played);
    let mut traced = alone.figure(Some(&Turn { from, played }));
    // A column that shows only the trace would shift the spots of all later panels.
    traced.parts.truncate(plain.parts.len());
    traced
}

/// With its name, for which the note of its first row may serve.
fn in_rows(sum: &Sum, index: usize, last: Option<&Turn>) -> (String, Figure) {
    let before = last.map(|turn| Sum::of(&turn.from));
    let mut parts = rows(sum, index, before.as_ref().map(|before| &before.terms[index]));
    let note = parts[0].note.take().unwrap_or_default();
    let name = match &sum.terms[index] {
        Term::Heap(heap) if heap.rule == HeapRule::Nim => heap.rule.name().to_owned(),
        Term::Defined(game, _) if note.is_empty() => game.title.clone(),
        _ => note,
    };
    (name, Figure { layout: Layout::Rows, parts, words: Vec::new() })
}
