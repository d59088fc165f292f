//! Fresh positions of the same game, rule and size as an author's.

use crate::games::Position;
use crate::games::heaps::{Heap, Heaps};
use crate::games::nimbi::Nimbi;
use crate::games::nimr::Board;
use crate::games::towers::Towers;
use crate::theory::Dice;

pub fn similar(model: &Position, dice: &mut Dice) -> Position {
    match model {
        Position::Nimr(board) => {
            Position::Nimr(Board::random(board.columns().len(), board.rows(), dice))
        }
        Position::Heaps(heaps) => {
            let largest = heaps.sizes().into_iter().max().unwrap_or(1).max(1);
            let resized = |heap: &Heap| Heap::new(&heap.rule, dice.roll(1..=largest));
            let all = heaps.all().iter().map(resized).collect();
            let within_limits = Heaps::new(all, heaps.is_misere());
            Position::Heaps(within_limits.unwrap_or_else(|_| shrunk(heaps, dice)))
        }
        Position::Towers(towers) => {
            Position::Towers(Towers::random(towers.stacks().len(), towers.tallest(), dice))
        }
        Position::Nimbi(nimbi) => {
            Position::Nimbi(Nimbi::random(nimbi.stones().len(), nimbi.is_misere(), dice))
        }
    }
}

/// No heap grows, so the position stays within the limit of a misère search.
fn shrunk(heaps: &Heaps, dice: &mut Dice) -> Heaps {
    let smaller = |heap: &Heap| Heap::new(&heap.rule, dice.roll(heap.size.div_ceil(2)..=heap.size));
    Heaps::unchecked(heaps.all().iter().map(smaller).collect(), heaps.is_misere())
}
