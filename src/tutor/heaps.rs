//! The arguments that only heap games have.

use super::{Explain, Reason};
use crate::games::heaps::{Heap, HeapGame, Heaps, Rule};
use crate::games::{Position, Solver};
use crate::theory::unpaired;

/// Working backwards is an argument only while a student could do it by hand.
const BACKWARDS_UP_TO: u64 = 45;
/// How many winning moves are tried in the search for a symmetric one.
const SYMMETRY_TRIES: usize = 64;

/// A reason that is simpler than counting values, if there is one.
pub fn reason(heaps: &Heaps, explain: Explain, solver: &mut Solver) -> Option<Reason> {
    let open: Vec<&Heap> = heaps.open().collect();
    match open[..] {
        _ if explain == Explain::Theory && !heaps.is_misere() => None,
        [&Heap { rule: Rule::Bounded(max), size }] => {
            Some(Reason::Remainder { size, modulus: max + 1, target: heaps.is_misere().into() })
        }
        _ if open.iter().all(|heap| heap.rule.is_nim_like()) => None,
        [Heap { rule, size }] if !rule.can_split() && *size <= BACKWARDS_UP_TO => {
            let game = HeapGame { rule: rule.clone(), misere: heaps.is_misere() };
            Some(Reason::Backwards { size: *size, lost: solver.table(&game, *size).ok()?.lost })
        }
        _ if heaps.is_misere() => None,
        _ if is_symmetric(heaps) => Some(Reason::Symmetry),
        _ => is_near_symmetry(heaps, solver).then_some(Reason::NearSymmetry),
    }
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
