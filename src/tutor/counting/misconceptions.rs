//! Faulty ways to use the nim-sum, for positions whose sizes are their values.

use crate::game::{DiagramKind, Misconception, Move, Position};
use crate::page::say;
use crate::theory::{largest_power, nim_sum};

pub const LARGEST_POWER_ONLY: Misconception = Misconception {
    would_play: Some(|position, legal| {
        Shrinking::of(position, legal)
            .is_some_and(|played| played.taken == played.top && played.size & played.top != 0)
    }),
    value: |position| Some(largest_power(nim_sum(&position.sizes()?))),
    ..Misconception::new("largest-power-only", "fixing only the largest unpaired power", |_, _| {
        say!(
            "Perhaps you are **fixing only the largest unpaired power**. The smaller unpaired powers count too."
        )
    })
};

pub const SUBTRACT_NIM_SUM: Misconception = Misconception {
    would_play: Some(|position, legal| {
        Shrinking::of(position, legal).is_some_and(|played| played.taken == played.sum)
    }),
    ..Misconception::new(
        "subtract-nim-sum",
        "subtracting the nim-sum from a heap",
        |position, played| {
            let unit = position.unit().to_string();
            let remedy = match played.and_then(|played| Shrinking::of(position, played)) {
                Some(Shrinking { size, top, .. }) if size & top == 0 => {
                    say!(
                        "Before your move, the largest unpaired power was {top}: start with one that has it.",
                        top
                    )
                }
                _ => say!("An unpaired power that it lacks has to be added instead."),
            };
            say!(
                "Perhaps you are **subtracting the nim-sum from a {unit}**. {remedy}",
                unit,
                remedy
            )
        },
    )
};

pub const LARGEST_HEAP: Misconception = Misconception {
    // Where the largest heap does hold a win, choosing it was no mistake.
    would_play: Some(|position, legal| {
        Shrinking::of(position, legal).is_some_and(|played| {
            played.is_largest && played.sum != 0 && played.size & played.top == 0
        })
    }),
    is_loose: true,
    needs_theory: false,
    ..Misconception::new("largest-heap", "always playing in the largest heap", |position, _| {
        let unit = position.unit().to_string();
        let evidence = if position.has_retreats() {
            say!("Here no advance in it wins.")
        } else {
            say!("Here it holds no winning move.")
        };
        say!("Perhaps you are **always playing in the largest {unit}**. {evidence}", unit, evidence)
    })
};

pub const EVEN_SUM: Misconception = Misconception {
    says_lost: |position, _| Some(nim_sum(&position.sizes()?).is_multiple_of(2)),
    is_loose: true,
    needs_theory: false,
    ruled_out_by: &[DiagramKind::Binary],
    ..Misconception::new("even-sum", "making the ordinary sum even", |_, _| {
        say!("Perhaps you are **making the ordinary sum even**. An even total is not enough.")
    })
};

/// Whether there is a nim-sum to get wrong.
pub fn apply_to(sizes: &[u64]) -> bool {
    sizes.iter().filter(|&&size| size > 0).count() >= 2
}

/// A move that makes one size smaller.
struct Shrinking {
    size: u64,
    taken: u64,
    is_largest: bool,
    /// The nim-sum before the move, and its largest power.
    sum: u64,
    top: u64,
}

impl Shrinking {
    fn of(position: &Position, legal: &Move) -> Option<Self> {
        let sizes = position.sizes()?;
        let sizes_left = position.after(legal).sizes()?;
        let (&size, left) = sizes.iter().zip(sizes_left).find(|&(&size, left)| size != left)?;
        let sum = nim_sum(&sizes);
        let is_largest = sizes.iter().all(|&other| other <= size);
        Some(Self {
            size,
            taken: size.checked_sub(left)?,
            is_largest,
            sum,
            top: largest_power(sum),
        })
    }
}
