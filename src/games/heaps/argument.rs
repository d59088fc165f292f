//! The arguments that only heap games have.

use super::solver::heap_table;
use super::{Heap, Heaps, Rule};
use crate::game::{Argument, Explain, Idea, Position, Reason, Solver, Teach};
use crate::page::{Aid, Ink, Placement, Styled, Table, cell, dim};
use crate::text::{joined, listed, series};
use crate::theory::{mex, unpaired};
use crate::tutor::counting::Counted;
use crate::tutor::{option_values, values_reached};

/// Working backwards is an argument only while a student could do it by hand.
const BY_HAND: u64 = 45;
/// The longest period that a student could find by hand.
const SHORT_PERIOD: usize = 15;
/// How many winning moves are tried in the search for a symmetric one.
const SYMMETRY_TRIES: usize = 64;
/// The largest heap in a table of values.
const MAX_SHOWN: u64 = 100;
/// The largest single heap whose table of values the tutor shows unasked.
const ONE_LINE: u64 = 22;

struct HeapArgument {
    heaps: Heaps,
    ground: Ground,
}

enum Ground {
    Counted(Counted),
    /// One heap of Bachet's game.
    Remainder {
        size: u64,
        modulus: u64,
    },
    /// Every heap has a twin.
    Symmetry,
    /// A move gives every heap a twin.
    NearSymmetry,
    /// One heap, and the lost heaps up to its size.
    Backwards {
        size: u64,
        lost: Vec<u64>,
    },
    /// One large heap, and the remainders that are lost.
    Cycle {
        size: u64,
        modulus: u64,
        lost: Vec<u64>,
    },
    /// One heap, and the values of its options.
    Mex(Vec<u64>),
}

pub fn argue(heaps: &Heaps, explain: Explain, solver: &mut Solver) -> Reason {
    let ground = simpler_than_counting(heaps, explain, solver).map_or_else(
        || {
            let tally = heaps.tally(solver).ok_or(Reason::Search)?;
            Counted::new(tally, heaps.part(), heaps.is_misere(), explain)
                .map(Ground::Counted)
                .ok_or(Reason::Later)
        },
        Ok,
    );
    ground.map_or_else(
        |reason| reason,
        |ground| Reason::by(HeapArgument { heaps: heaps.clone(), ground }),
    )
}

fn simpler_than_counting(heaps: &Heaps, explain: Explain, solver: &mut Solver) -> Option<Ground> {
    let open: Vec<&Heap> = heaps.open().collect();
    match open[..] {
        _ if explain == Explain::Theory && !heaps.is_misere() => by_mex(heaps, solver),
        [&Heap { rule: Rule::Bounded(max), size, .. }] => {
            Some(Ground::Remainder { size, modulus: max + 1 })
        }
        _ if open.iter().all(|heap| heap.rule.is_nim_like()) => None,
        [heap] if !heap.rule.can_split() && heap.size <= BY_HAND => {
            let single = Position::new([heap.clone()]).with_misere(heaps.is_misere());
            Some(Ground::Backwards {
                size: heap.size,
                lost: solver.table(&single, heap.size).ok()?.lost,
            })
        }
        _ if heaps.is_misere() => None,
        [heap] if let Some(cycle) = by_cycle(heap, solver) => Some(cycle),
        _ if is_symmetric(heaps) => Some(Ground::Symmetry),
        _ if is_near_symmetry(heaps, solver) => Some(Ground::NearSymmetry),
        _ => by_mex(heaps, solver).filter(|_| explain != Explain::Pairs),
    }
}

fn by_cycle(heap: &Heap, solver: &mut Solver) -> Option<Ground> {
    let table = matches!(heap.rule, Rule::Subtraction(_))
        .then(|| heap_table(&heap.rule, BY_HAND, solver))?;
    let modulus =
        table.period.filter(|it| it.start == 0 && it.length <= SHORT_PERIOD)?.length as u64;
    Some(Ground::Cycle {
        size: heap.size,
        modulus,
        lost: table.lost.into_iter().take_while(|&it| it < modulus).collect(),
    })
}

fn by_mex(heaps: &Heaps, solver: &mut Solver) -> Option<Ground> {
    let is_small_single =
        matches!(&heaps.heaps[..], [heap] if !heap.rule.is_nim_like() && heap.size <= BY_HAND);
    is_small_single.then(|| Ground::Mex(option_values(&heaps.position, solver)))
}

pub fn is_symmetric(heaps: &Heaps) -> bool {
    unpaired(heaps.open().map(Some)).is_empty()
}

fn is_near_symmetry(heaps: &Heaps, solver: &mut Solver) -> bool {
    // One move changes at most three heaps: the one that is played in, and its two parts.
    if unpaired(heaps.open().map(Some)).len() > 3 {
        return false;
    }
    let wins = heaps.position.winning_moves(SYMMETRY_TRIES, solver);
    let left: Vec<Heaps> =
        wins.iter().filter_map(|win| Heaps::of(&heaps.position.after(win))).collect();
    // A move that takes the last counter is the one that is shown, and it leaves no twins.
    left.iter().any(is_symmetric) && left.iter().all(|heaps| heaps.open().next().is_some())
}

impl Argument for HeapArgument {
    fn idea(&self) -> Styled {
        Styled::from(match &self.ground {
            Ground::Counted(counted) => return counted.idea(),
            Ground::Remainder { modulus, .. } => {
                let aim =
                    if self.heaps.is_misere() { "one more than a multiple" } else { "a multiple" };
                format!(
                    "You can always make a round of two moves take {modulus}. \
                     So try to leave {aim} of {modulus}."
                )
            }
            Ground::Symmetry | Ground::NearSymmetry => {
                "Think of symmetry: twins can be played as a pair, because each move can be copied."
                    .to_owned()
            }
            Ground::Backwards { .. } => {
                "Work up from 0 to find the lost heaps, and try to leave one.".to_owned()
            }
            Ground::Cycle { .. } => {
                "Work up from 0 until the lost heaps repeat. Then go by the remainder.".to_owned()
            }
            Ground::Mex(_) => {
                "Find the value of each position one move away. A move to value 0 wins.".to_owned()
            }
        })
    }

    fn facts(&self) -> Styled {
        let part = self.heaps.part();
        Styled::from(match &self.ground {
            Ground::Counted(counted) => return counted.facts(),
            Ground::Remainder { size, modulus } => {
                format!("The heap is {}.", remainder(*size, *modulus))
            }
            Ground::Symmetry => format!("Every {part} has a twin, so each move can be copied."),
            Ground::NearSymmetry => format!("One move can give every {part} a twin."),
            Ground::Backwards { size, lost } => match lost[..] {
                [] => format!("No heap up to {size} is lost."),
                [only] => format!("Of the heaps up to {size}, only {only} is lost."),
                _ => format!("Of the heaps up to {size}, only {} are lost.", series(lost)),
            },
            Ground::Cycle { size, modulus, lost } => format!(
                "The lost heaps leave {} when you divide by {modulus}, and {size} leaves {}.",
                listed(lost, "or"),
                size % modulus
            ),
            Ground::Mex(options) => {
                format!(
                    "{}, so the value is {}.",
                    values_reached(options),
                    mex(options.iter().copied())
                )
            }
        })
    }

    fn numbers(&self) -> Option<Styled> {
        match &self.ground {
            Ground::NearSymmetry => None,
            Ground::Mex(options) => Some(format!("{}.", values_reached(options)).into()),
            _ => Some(self.facts()),
        }
    }

    fn left(&self) -> Styled {
        Styled::from(match &self.ground {
            Ground::Counted(counted) => return counted.left(),
            Ground::Remainder { size, modulus } => remainder(*size, *modulus),
            Ground::Symmetry | Ground::NearSymmetry => "only twins".to_owned(),
            Ground::Backwards { size, .. } | Ground::Cycle { size, .. } => {
                format!("the lost heap {size}")
            }
            Ground::Mex(_) => "value 0".to_owned(),
        })
    }

    fn aid(&self, solver: &mut Solver) -> Option<Aid> {
        let is_small_single = matches!(&self.heaps.heaps[..], [only] if only.rule != Rule::Nim && only.size <= ONE_LINE);
        match &self.ground {
            Ground::Counted(counted) if !is_small_single => counted.aid(solver),
            Ground::Counted(counted) if counted.idea == Idea::Binary => {
                values_aid(&self.heaps, solver)
            }
            Ground::Mex(_) if is_small_single => values_aid(&self.heaps, solver),
            _ => None,
        }
    }

    fn difficulty(&self) -> usize {
        match &self.ground {
            Ground::Counted(counted) => counted.difficulty(),
            Ground::Symmetry => 2,
            _ => Reason::HARD,
        }
    }
}

fn remainder(size: u64, modulus: u64) -> String {
    match size % modulus {
        0 => format!("{size}, a multiple of {modulus}"),
        over => format!("{size}, which is {over} more than a multiple of {modulus}"),
    }
}

/// For each rule, the values of its single heaps from 0 on.
pub fn values_aid(heaps: &Heaps, solver: &mut Solver) -> Option<Aid> {
    let largest = heaps
        .all_sizes()
        .into_iter()
        .max()
        .filter(|&size| size <= MAX_SHOWN && !heaps.is_misere())?;
    let (rules, mut words) = (heaps.rules(), Vec::new());
    let mut table = Table::new(1, |column| column == 0);
    let heading = if rules.len() > 1 { "values by size" } else { "size" };
    table.row(dim(heading), (0..=largest).map(|size| dim(format!("{size:2}"))));
    for &rule in &rules {
        let last =
            heaps.heaps.iter().filter(|heap| heap.rule == *rule).map(|heap| heap.size).max()?;
        let values = heap_table(rule, last, solver).values?;
        let label = match rule {
            _ if rules.len() == 1 => "value".to_owned(),
            Rule::Lasker | Rule::Octal(_) => rule.written_with(&[]),
            _ => rule.in_words(),
        };
        table.row(dim(label), values.iter().map(|value| cell(value, Ink::Bold)));
        let pairs = values.iter().enumerate().map(|(size, value)| format!("{size} has {value}"));
        words.push(format!(
            "Values of single heaps when you {}: {}.",
            rule.in_words(),
            joined(pairs, ", ")
        ));
    }
    Some(Aid { table, words, placement: Placement::Beside })
}
