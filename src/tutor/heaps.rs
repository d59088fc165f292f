//! The arguments that only heap games have.

use std::collections::BTreeSet;

use super::{Explain, Reason};
use crate::games::heaps::{Heap, HeapGame, Heaps, Rule};
use crate::games::{Position, Solver};
use crate::theory::unpaired;

/// Working backwards is an argument only while a student could do it by hand.
const BY_HAND: u64 = 45;
/// How many winning moves are tried in the search for a symmetric one.
const SYMMETRY_TRIES: usize = 64;

/// A reason that is simpler than counting values, if there is one.
pub fn reason(heaps: &Heaps, explain: Explain, solver: &mut Solver) -> Option<Reason> {
    let open: Vec<&Heap> = heaps.open().collect();
    match open[..] {
        _ if explain == Explain::Theory && !heaps.is_misere() => by_mex(heaps, solver),
        [&Heap { rule: Rule::Bounded(max), size }] => {
            Some(Reason::Remainder { size, modulus: max + 1, target: heaps.is_misere().into() })
        }
        _ if open.iter().all(|heap| heap.rule.is_nim_like()) => None,
        [Heap { rule, size }] if !rule.can_split() && *size <= BY_HAND => {
            let game = HeapGame { rule: rule.clone(), misere: heaps.is_misere() };
            Some(Reason::Backwards { size: *size, lost: solver.table(&game, *size).ok()?.lost })
        }
        _ if heaps.is_misere() => None,
        _ if is_symmetric(heaps) => Some(Reason::Symmetry),
        _ if is_near_symmetry(heaps, solver) => Some(Reason::NearSymmetry),
        _ => by_mex(heaps, solver).filter(|_| explain != Explain::Pairs),
    }
}

fn by_mex(heaps: &Heaps, solver: &mut Solver) -> Option<Reason> {
    let is_small_single =
        matches!(heaps.all(), [heap] if !heap.rule.is_nim_like() && heap.size <= BY_HAND);
    is_small_single.then(|| Reason::Mex(option_values(&Position::Heaps(heaps.clone()), solver)))
}

/// The Grundy values of the positions one move away, each once.
pub fn option_values(position: &Position, solver: &mut Solver) -> Vec<u64> {
    let values = position.moves().filter_map(|legal| solver.value(&position.after(legal)));
    Vec::from_iter(values.map(|value| value.to_integer() as u64).collect::<BTreeSet<_>>())
}

fn is_symmetric(heaps: &Heaps) -> bool {
    unpaired(heaps.open().map(Some)).is_empty()
}

fn is_near_symmetry(heaps: &Heaps, solver: &mut Solver) -> bool {
    // One move changes at most three heaps: the one that is played in, and its two parts.
    if unpaired(heaps.open().map(Some)).len() > 3 {
        return false;
    }
    let position = Position::Heaps(heaps.clone());
    solver
        .winning_moves(&position, SYMMETRY_TRIES)
        .into_iter()
        .any(|win| matches!(position.after(win), Position::Heaps(left) if is_symmetric(&left)))
}
