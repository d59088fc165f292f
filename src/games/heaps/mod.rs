//! Heap games and their sums: a move changes one heap, under that heap's rule.

mod argument;
mod drawing;
mod lanes;
mod moves;
mod notation;
mod practice;
mod reading;
mod rule;
mod solver;
mod teaching;
mod workbench;

use std::collections::BTreeSet;
use std::sync::Arc;

use lanes::Stand;
use moves::{Cut, HeapMove};
pub use rule::HeapRule;
pub use workbench::places_for;

use super::entry::Entry;
use super::for_show::ForShow;
use super::sum::Sum;
use crate::game::search::{Listed, PartGraph};
use crate::game::{Game, Move, Position, Ruleset, Side, Solver, Value, View};
use crate::theory::Dice;

pub const ENTRY: Entry = Entry {
    sizes: &[
        "nim 1 2 4",
        "nim 3 4 5",
        "nim 3 5 6 8 10",
        "bachet 10 max=3",
        "bachet 21 max=3",
        "bachet 10 7 13 max=3",
        "lasker 2 4",
        "lasker 2 5 6",
        "lasker 3 5 8 10",
        "kayles 5",
        "kayles 9",
        "kayles 5 7 9",
        "octal 7 code=0.137",
        "octal 12 code=0.137",
        "octal 9 12 18 code=0.137",
    ],
    aliases: &[
        ("dawson chess", "octal code=0.137"),
        ("dawson kayles", "octal code=0.07"),
        ("lasker nim", "lasker"),
        ("bachet nim", "bachet"),
        ("bounded nim", "bachet"),
        ("subtraction", "bachet"),
    ],
    skills: practice::SKILLS,
    has_heaps: true,
    misconceptions: teaching::MISCONCEPTIONS,
    ..Entry::new(
        &["nim", "marienbad", "bachet", "lasker", "kayles", "octal"],
        &[
            "nim 3 4 5", "marienbad", "bachet 21 max=3", "lasker 2 5", "kayles 1 7",
            "octal 12 code=0.137", "nim 9 take=1,3,4", "nim 5 max=3 + kayles 5", "kayles 6 misere",
            "nim 7 5 max=3 misere",
        ],
        notation::read,
    )
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Heap {
    pub rule: HeapRule,
    pub size: u64,
    /// For a row of pins in which one has fallen.
    stand: ForShow<Option<Arc<Stand>>>,
}

/// The view of a position that has only heaps.
#[derive(Clone)]
pub struct Heaps {
    heaps: Vec<Heap>,
    position: Position,
}

impl Heap {
    pub fn new(rule: &HeapRule, size: u64) -> Self {
        Self { rule: rule.clone(), size, stand: ForShow(None) }
    }
}

impl Ruleset for Heap {
    type Move = HeapMove;

    const SHORTCUT: Option<fn(&Self, &mut Solver) -> Value> =
        Some(|heap, solver| Value::Nimber(solver::value(&heap.rule, heap.size, solver)));

    fn moves(&self, _: Side) -> impl Iterator<Item = HeapMove> {
        self.rule.cuts(self.size).map(HeapMove::new)
    }

    fn play(&self, &played: &HeapMove) -> Vec<Self> {
        let parts = played.cut.parts(self.size).zip(self.stands_after(played));
        let heap = |(size, stand)| Self { rule: self.rule.clone(), size, stand: ForShow(stand) };
        parts.map(heap).collect()
    }

    fn allows(&self, _: Side, played: &HeapMove) -> bool {
        self.rule.allows(self.size, played.cut)
    }

    fn random_move(&self, _: Side, dice: &mut Dice) -> Option<HeapMove> {
        self.rule.random_cut(self.size, dice).map(HeapMove::new)
    }

    fn moves_to_value(
        &self,
        _: Side,
        wanted: u64,
        limit: usize,
        solver: &mut Solver,
    ) -> Vec<HeapMove> {
        solver::cuts_to(self, wanted, limit, solver).into_iter().map(HeapMove::new).collect()
    }

    fn is_nim_like(&self) -> bool {
        self.size == 0 || self.rule.is_nim_like()
    }

    fn graph(&self) -> Box<dyn PartGraph> {
        Box::new(Listed::<Self>::new(1))
    }
}

impl Game for Heap {
    const IS_ALWAYS_LETTERED: bool = true;

    fn view(position: &Position) -> Box<dyn View + '_> {
        match Heaps::of(position) {
            Some(heaps) => Box::new(heaps),
            None => Box::new(Sum::of(position)),
        }
    }

    fn lettered(letter: &str, legal: &HeapMove) -> String {
        format!("{letter}{legal}")
    }
}

impl Heaps {
    /// In normal play.
    pub fn new(heaps: impl IntoIterator<Item = Heap>) -> Self {
        let heaps: Vec<Heap> = heaps.into_iter().collect();
        Self { position: Position::new(heaps.clone()), heaps }
    }

    /// Fresh heaps of other sizes, with the same rules and ending.
    fn resized(&self, mut size: impl FnMut(&Heap) -> u64) -> Position {
        let heaps = self.heaps.iter().map(|heap| Heap::new(&heap.rule, size(heap)));
        Position::new(heaps).with_misere(self.is_misere())
    }

    pub fn of(position: &Position) -> Option<Self> {
        let heaps = position.parts().iter().map(|part| part.of().cloned());
        Some(Self { heaps: heaps.collect::<Option<_>>()?, position: position.clone() })
    }

    fn is_misere(&self) -> bool {
        self.position.is_misere()
    }

    fn move_in(&self, heap: usize, played: HeapMove) -> Move {
        self.position.move_in::<Heap>(heap, played)
    }

    /// The heaps that are not empty.
    fn open(&self) -> impl Iterator<Item = &Heap> {
        self.heaps.iter().filter(|heap| heap.size > 0)
    }

    fn all_sizes(&self) -> Vec<u64> {
        self.heaps.iter().map(|heap| heap.size).collect()
    }

    /// Each rule once, in the order of the heaps.
    fn rules(&self) -> Vec<&HeapRule> {
        let mut seen = BTreeSet::new();
        self.heaps.iter().map(|heap| &heap.rule).filter(|&rule| seen.insert(rule)).collect()
    }

    /// What a heap is called here.
    fn part(&self) -> &'static str {
        if self.heaps.iter().all(|heap| heap.rule.is_kayles()) { "row" } else { "heap" }
    }
}

impl AsRef<Position> for Heaps {
    fn as_ref(&self) -> &Position {
        &self.position
    }
}
