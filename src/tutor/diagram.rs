//! Aids that stand beside a position.

use strum::{EnumString, VariantNames};

use super::{Idea, MAX_LISTED, Reason, Tally, Unit};
use crate::games::heaps::{HeapGame, Heaps, Rule};
use crate::games::{Move, Position, Solver};
use crate::theory::{Fraction, mex};

/// The largest heap in a `values` diagram.
const MAX_SHOWN: u64 = 100;
/// The largest single heap whose table of values the tutor shows unasked.
const ONE_LINE: u64 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum DiagramKind {
    Gaps,
    Binary,
    Values,
    Options,
}

#[derive(Clone, Debug)]
pub enum Diagram {
    Gaps(Vec<u64>),
    Binary(Tally),
    /// For each rule, the values of its single heaps from 0 on.
    Values(Vec<(Rule, Vec<u64>)>),
    /// What each stone of each tower counts.
    Stones(Vec<Vec<Fraction>>),
    Options {
        rows: Vec<OptionRow>,
        mex: Option<u64>,
    },
}

#[derive(Clone, Debug)]
pub struct OptionRow {
    pub played: Move,
    pub result: Position,
    pub value: Option<Fraction>,
    pub is_lost: bool,
}

impl Diagram {
    /// The diagram, or what it needs that the position lacks.
    pub fn new(
        kind: DiagramKind,
        position: &Position,
        solver: &mut Solver,
    ) -> Result<Self, String> {
        match (kind, position) {
            (DiagramKind::Gaps, Position::Nimr(board)) => Ok(Self::Gaps(board.gaps())),
            (DiagramKind::Gaps, _) => Err("a Nimr board".to_owned()),
            (DiagramKind::Binary, _) => Tally::of(position, solver)
                .map(Self::Binary)
                .ok_or_else(|| "gaps, or heaps that count as Nim heaps".to_owned()),
            (DiagramKind::Values, Position::Towers(towers)) => Ok(Self::Stones(towers.terms())),
            (DiagramKind::Values, Position::Heaps(heaps)) if !heaps.is_misere() => {
                Self::values(heaps, solver).ok_or_else(|| format!("heaps of at most {MAX_SHOWN}"))
            }
            (DiagramKind::Values, _) => Err("towers, or heaps in normal play".to_owned()),
            (DiagramKind::Options, _) => Self::options(position, solver)
                .ok_or_else(|| format!("a position with at most {MAX_LISTED} moves")),
        }
    }

    /// The aid that shows a reason, if one does.
    pub fn for_reason(reason: &Reason, position: &Position, solver: &mut Solver) -> Option<Self> {
        match (reason, position) {
            (Reason::Mex(_) | Reason::Counted(_, Idea::Binary), Position::Heaps(heaps))
                if is_small_single(heaps) =>
            {
                Self::values(heaps, solver)
            }
            (Reason::Counted(tally, Idea::Binary), _) => Some(Self::Binary(tally.clone())),
            (Reason::Counted(Tally { unit: Unit::Gap, numbers }, _), _) => {
                Some(Self::Gaps(numbers.clone()))
            }
            (Reason::Fractions(_), Position::Towers(towers)) => Some(Self::Stones(towers.terms())),
            _ => None,
        }
    }

    fn values(heaps: &Heaps, solver: &mut Solver) -> Option<Self> {
        let table = |rule: &Rule| {
            let sizes = heaps.all().iter().filter(|heap| heap.rule == *rule).map(|heap| heap.size);
            let last = sizes.max().filter(|&last| last <= MAX_SHOWN)?;
            let game = HeapGame { rule: rule.clone(), misere: false };
            Some((rule.clone(), solver.table(&game, last).ok()?.values?))
        };
        heaps.rules().into_iter().map(table).collect::<Option<_>>().map(Self::Values)
    }

    fn options(position: &Position, solver: &mut Solver) -> Option<Self> {
        let row = |played| {
            let result = position.after(played);
            let (value, is_lost) = (solver.value(&result), solver.is_lost(&result));
            OptionRow { played, result, value, is_lost }
        };
        let rows: Vec<OptionRow> = position.moves().take(MAX_LISTED + 1).map(row).collect();
        let has_mex = !position.is_misere() && !matches!(position, Position::Towers(_));
        let values = rows.iter().filter_map(|row| Some(row.value?.to_integer() as u64));
        let mex = has_mex.then(|| mex(values));
        (rows.len() <= MAX_LISTED).then_some(Self::Options { rows, mex })
    }
}

fn is_small_single(heaps: &Heaps) -> bool {
    matches!(heaps.all(), [only] if only.rule != Rule::Nim && only.size <= ONE_LINE)
}
