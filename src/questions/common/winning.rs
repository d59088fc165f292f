//! Help with a question that turns on who wins.

use crate::game::{DiagramKind, Explain, Outcome, Position, Reason, Solver};
use crate::page::{Styled, say};
use crate::text::series;
use crate::tutor::counting::Counted;
use crate::tutor::{Analysis, Hint, Label, MAX_LISTED, Setting, Verdict, think_backwards};

/// What to aim for, and then the position in those terms.
pub fn hints(analysis: &Analysis) -> Vec<Hint> {
    [Some(aim(&analysis.reason)), numbers(analysis)].into_iter().flatten().collect()
}

pub fn aim(reason: &Reason) -> Hint {
    Hint::idea(match reason {
        Reason::Over => say!("Is there any move at all?"),
        Reason::Goal(_) => say!("Is the game still going on?"),
        _ => reason.argument().map_or_else(think_backwards, |argument| argument.idea.clone()),
    })
}

pub fn numbers(analysis: &Analysis) -> Option<Hint> {
    let numbers = match &analysis.reason {
        Reason::Over | Reason::Goal(_) => analysis.facts(),
        reason => reason.argument()?.numbers.clone()?,
    };
    Some(Hint::numbers(numbers))
}

/// For a worksheet's key. It is empty if no move wins or draws.
pub fn all_wins(position: &Position, solver: &mut Solver) -> Styled {
    let best = position.best_moves(MAX_LISTED + 1, solver);
    if best.is_empty() {
        Styled::default()
    } else if position.outcome(solver) == Outcome::Drawn {
        say!("**All the drawing moves:** {draws}.", draws = series(best))
    } else {
        say!("**All the winning moves:** {wins}.", wins = series(best))
    }
}

impl Verdict {
    /// A miss brings the table of powers, where the argument rests on it.
    pub fn with_powers(mut self, setting: &Setting, solver: &mut Solver) -> Self {
        let Setting { position, explain } = setting;
        if self.label == Label::NotQuite && *explain != Explain::None {
            let tally = position.tally(solver);
            let counted =
                tally.and_then(|tally| Counted::new(tally, "", position.is_misere(), *explain));
            let needs_table = counted.is_some_and(|counted| counted.needs_table());
            self.diagram = needs_table.then_some(DiagramKind::Binary);
        }
        self
    }
}
