//! How heap games are spoken of, misunderstood and varied.

use super::argument::{argue, is_symmetric, values_aid};
use super::solver::heap_table;
use super::{Heap, HeapRule, Heaps};
use crate::game::{
    DiagramKind, Explain, HeapTable, Misconception, Position, Reason, Routine, Solver, Tally,
    Teach, Unit, Wording,
};
use crate::page::{Aid, say};
use crate::text::joined;
use crate::theory::{Dice, nim_sum};
use crate::tutor::counting::misconceptions::{
    self, EVEN_SUM, LARGEST_HEAP, LARGEST_POWER_ONLY, SUBTRACT_NIM_SUM,
};

pub const MISCONCEPTIONS: &[&Misconception] = &[&NORMAL_RULE, &SIZE_FOR_VALUE];

const NORMAL_RULE: Misconception = Misconception {
    says_lost: |position, solver| Some(position.clone().with_misere(false).is_lost(solver)),
    is_about_ending: true,
    needs_theory: false,
    ..Misconception::new("normal-rule", "using the normal rule in a misère ending", |_, _| {
        say!(
            "Perhaps you are **using the normal rule in a misère ending**. Here the last move loses."
        )
    })
};

const SIZE_FOR_VALUE: Misconception = Misconception {
    says_lost: |position, _| Some(nim_sum(&position.sizes()?) == 0),
    value: |position| Some(nim_sum(&position.sizes()?)),
    ruled_out_by: &[DiagramKind::Binary, DiagramKind::Options],
    ..Misconception::new("size-for-value", "using a heap's size for its Grundy value", |_, _| {
        say!(
            "Perhaps you are **using a heap's size for its Grundy value**. Outside plain Nim, the \
             two can differ."
        )
    })
};

impl Teach for Heaps {
    fn wording(&self) -> Wording {
        let rules = self.rules();
        let (name, reminder) = match rules[..] {
            [HeapRule::Nim] if self.heaps.len() > 1 => {
                ("Nim", "take any number from one heap".to_owned())
            }
            [rule] => (rule.name(), rule.in_words()),
            _ => ("A sum of games", "play in one heap".to_owned()),
        };
        let example = match rules[0] {
            rule if rule.is_kayles() => "A pins 2-3, or A=1+4".to_owned(),
            _ if rules.iter().any(|rule| rule.can_split()) => "A-2, or A=1+4 to split".to_owned(),
            HeapRule::Subtraction(takes) => format!("A-{0} (take {0} from A)", takes[0]),
            _ => "A-1 (take 1 from A)".to_owned(),
        };
        let usual = Wording::new(name, self.part(), &example, &[]);
        Wording {
            how_to_play: self.how_to_play(&rules),
            reminder: Some(reminder),
            value_name: if rules == [&HeapRule::Nim] { "nim-sum" } else { usual.value_name },
            value_method: match self.heaps.len() {
                1 => {
                    "Small heaps first: a value is the least number that is not the value of a \
                     position one move away. For a big heap, look for a pattern."
                }
                _ => {
                    "Find each heap's value, split these into powers of 2, and add up the unpaired ones."
                }
            },
            ..usual
        }
    }

    fn summary(&self) -> Option<String> {
        Some(joined(self.all_sizes(), " "))
    }

    fn argue(&self, explain: Explain, solver: &mut Solver) -> Reason {
        argue(self, explain, solver)
    }

    fn aid(&self, kind: DiagramKind, solver: &mut Solver) -> Option<Aid> {
        if kind == DiagramKind::Values { values_aid(self, solver) } else { None }
    }

    fn misconceptions(&self) -> Vec<&'static Misconception> {
        match self.rules()[..] {
            _ if self.is_misere() => vec![&NORMAL_RULE],
            [HeapRule::Nim] if misconceptions::apply_to(&self.all_sizes()) => {
                vec![&LARGEST_POWER_ONLY, &SUBTRACT_NIM_SUM, &LARGEST_HEAP, &EVEN_SUM]
            }
            [HeapRule::Nim] => Vec::new(),
            _ => vec![&SIZE_FOR_VALUE],
        }
    }

    /// In misère play the ending is the idea, so it is played out.
    fn routine(&self) -> Option<Routine> {
        match Vec::from_iter(self.open())[..] {
            _ if self.is_misere() => None,
            [Heap { rule: HeapRule::Bounded(_), .. }] => {
                Some(Routine { reason: "you can leave a multiple every time", rounds: 4 })
            }
            _ => is_symmetric(self)
                .then_some(Routine { reason: "you can copy every move", rounds: 2 }),
        }
    }

    fn afresh(&self) -> Option<Position> {
        Some(self.resized(|heap| heap.size))
    }

    fn similar(&self, dice: &mut Dice) -> Option<Position> {
        // Where no heap grows, the position stays within the limit of a misère search.
        if !self.position.is_decided_by_values() {
            return Some(self.resized(|heap| dice.roll(heap.size.div_ceil(2)..=heap.size)));
        }
        let largest = self.all_sizes().into_iter().max().unwrap_or(1).max(1);
        // A heap of plain Nim may be far larger than any table.
        Some(self.resized(|heap| dice.roll(1..=largest.min(heap.rule.largest_heap()))))
    }

    fn sizes(&self) -> Option<Vec<u64>> {
        Some(self.all_sizes())
    }

    fn tally(&self, solver: &mut Solver) -> Option<Tally> {
        let unit = match self.rules()[..] {
            [HeapRule::Nim] => Unit::Heap,
            [HeapRule::Bounded(_)] => Unit::Remainder,
            _ => Unit::Value,
        };
        Some(Tally { unit, numbers: self.position.grundy_values(solver)? })
    }

    fn single(&self, size: u64) -> Option<Position> {
        let [rule] = self.rules()[..] else { return None };
        Some(Position::new([Heap::new(rule, size)]).with_misere(self.is_misere()))
    }

    fn fast_table(&self, last: u64, solver: &mut Solver) -> Option<HeapTable> {
        (!self.is_misere()).then(|| heap_table(&self.heaps[0].rule, last, solver))
    }
}

impl Heaps {
    fn how_to_play(&self, rules: &[&HeapRule]) -> Vec<String> {
        let part = self.part();
        let mut items = match rules {
            [rule] => vec![format!("A move changes one {part}: you may {}.", rule.in_words())],
            _ => vec!["A move changes one heap, by the rule that stands beside it.".to_owned()],
        };
        items.push(format!("`B-3` takes 3 from {part} B, and `B=4` leaves 4."));
        if rules.iter().any(|rule| rule.can_split()) {
            items.push(
                "`B=2+4` leaves two parts of B. The second gets the next free letter.".to_owned(),
            );
        }
        if rules.iter().any(|rule| rule.is_kayles()) {
            items.push("`B pins 4-5` knocks down the fourth and fifth pins of B.".to_owned());
        }
        items
    }
}
