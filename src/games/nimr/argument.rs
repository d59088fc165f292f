//! The argument from the gaps, in which pieces that touch are kissing.

use crate::game::{Argument, DiagramKind, Idea};
use crate::page::{Aid, Ink, Placement, say};
use crate::text::{joined, series};
use crate::tutor::counting::{Counted, lettered_row};

pub fn by_gaps(counted: &Counted) -> Argument {
    let usual = counted.argument();
    let idea = match counted.idea {
        Idea::AllZero | Idea::Single(_) => {
            say!("Whoever faces a board with all the pieces kissing loses. Can you leave one?")
        }
        _ => usual.idea,
    };
    let facts = match counted.idea {
        Idea::AllZero => say!("All the pieces are kissing, so only retreats are left."),
        _ => usual.facts,
    };
    let numbers = match counted.idea {
        Idea::Binary => {
            say!("The gaps are {gaps}. {facts}", gaps = series(&counted.tally.numbers), facts)
        }
        _ => facts.clone(),
    };
    let left = match counted.idea {
        Idea::AllZero => say!("all the pieces kissing"),
        Idea::Paired => usual.left,
        _ => say!("every power paired"),
    };
    let diagram = usual.diagram.or(Some(DiagramKind::Gaps));
    Argument { idea, facts, numbers: Some(numbers), left, diagram, ..usual }
}

pub fn gaps_aid(gaps: &[u64]) -> Aid {
    let mut table = lettered_row("gap", gaps);
    for (cell, _) in table.rows[1][1..].iter_mut().zip(gaps).filter(|&(_, &gap)| gap == 0) {
        cell.ink = Ink::Dim;
    }
    let words = vec![format!("Gaps, from column A: {}.", joined(gaps, ", "))];
    Aid { table, words, placement: Placement::Under }
}
