//! How Nimr is spoken of, and misunderstood.

use super::argument::{by_gaps, gaps_aid};
use super::{Board, Column, Slide};
use crate::game::{
    Alone, DiagramKind, Direction, Explain, Misconception, Move, Position, Reason, Routine,
    Ruleset, Solver, Tally, Teach, Turn, Unit, Wording,
};
use crate::page::{Aid, say};
use crate::text::{joined, letter};
use crate::theory::{Dice, nim_sum};
use crate::tutor::counting::Counted;
use crate::tutor::counting::misconceptions::{
    self, EVEN_SUM, LARGEST_HEAP, LARGEST_POWER_ONLY, SUBTRACT_NIM_SUM,
};

const RETREAT_PERCENT: u64 = 30;
/// Retreats test whether the student follows, but more than a few only drag the game out.
const FREE_RETREATS: usize = 2;

pub const MISCONCEPTIONS: &[&Misconception] =
    &[&LARGEST_POWER_ONLY, &SUBTRACT_NIM_SUM, &DISTANCE, &LARGEST_HEAP, &EVEN_SUM];

const DISTANCE: Misconception = Misconception {
    says_lost: |position, _| Some(nim_sum(&distances(position)?) == 0),
    sizes: distances,
    value: |position| Some(nim_sum(&distances(position)?)),
    ruled_out_by: &[DiagramKind::Gaps, DiagramKind::Binary],
    ..Misconception::new("distance", "counting the distance instead of the gap", |_, _| {
        say!(
            "Perhaps you are **counting the distance instead of the gap**. The distance is one too many."
        )
    })
};

fn distances(position: &Position) -> Option<Vec<u64>> {
    Some(position.gaps()?.iter().map(|gap| gap + 1).collect())
}

impl Teach for Alone<'_, Board> {
    fn wording(&self) -> Wording {
        let how_to_play = [
            "RED (R) and BLUE (B) each have one piece in every column. RED is the lower one.",
            "A move slides one of your pieces along its column, as far as you like. It never lands \
             on or jumps over the other piece.",
            "Towards the other piece is an **advance**, and away from it a **retreat**.",
            "A column's **gap** is the number of empty fields between its pieces.",
            "Write a move as `A1-A3`, or just `a3`.",
        ];
        let open = self.columns.iter().enumerate().find(|(_, column)| column.gap() > 0);
        Wording {
            value_name: "nim-sum of the gaps",
            value_method: "Split each gap into powers of 2, cross out the pairs, and add up what is left.",
            worked_size: open.map(|(index, column @ Column { red, blue })| {
                let name = letter(index);
                let gap = column.gap();
                format!("Between rows {red} and {blue} of column {name}, that makes {gap}.")
            }),
            ..Wording::new("Nimr", "column", "A1-A3", &how_to_play)
        }
    }

    fn summary(&self) -> Option<String> {
        Some(joined(self.all_gaps(), " "))
    }

    fn argue(&self, explain: Explain, solver: &mut Solver) -> Reason {
        let counted =
            self.tally(solver).and_then(|tally| Counted::new(tally, "column", false, explain));
        counted.map_or(Reason::Later, |counted| Reason::Argued(by_gaps(&counted)))
    }

    fn aid(&self, kind: DiagramKind, _: &mut Solver) -> Option<Aid> {
        (kind == DiagramKind::Gaps).then(|| gaps_aid(&self.all_gaps()))
    }

    fn misconceptions(&self) -> Vec<&'static Misconception> {
        if misconceptions::apply_to(&self.all_gaps()) {
            MISCONCEPTIONS.to_vec()
        } else {
            vec![&DISTANCE]
        }
    }

    /// Later retreats go all the way to the edge.
    fn resist(&self, so_far: &[Turn], dice: &mut Dice) -> Option<Vec<Move>> {
        let is_retreat = |slide: &Slide| slide.direction == Direction::Retreat;
        let own_turns = so_far.iter().filter(|turn| turn.from.mover() == self.mover());
        let may_linger =
            own_turns.filter(|turn| is_retreat(turn.played.action())).count() < FREE_RETREATS;
        let (mut retreats, advances): (Vec<Slide>, Vec<Slide>) =
            self.moves(self.mover()).partition(is_retreat);
        retreats.retain(|slide| may_linger || [1, self.rows].contains(&slide.to));
        let wants_retreat = may_linger && dice.percent(RETREAT_PERCENT) && !retreats.is_empty();
        let slides = if wants_retreat || advances.is_empty() { retreats } else { advances };
        Some(slides.into_iter().map(|slide| self.as_move(slide)).collect())
    }

    fn routine(&self) -> Option<Routine> {
        let is_kissing = self.columns.iter().all(|column| column.gap() == 0);
        is_kissing.then_some(Routine {
            reason: "every gap is closed, and you can follow each retreat",
            rounds: 1,
        })
    }

    fn similar(&self, dice: &mut Dice) -> Option<Position> {
        Some(Board::random(self.columns.len(), self.rows, dice))
    }

    fn sizes(&self) -> Option<Vec<u64>> {
        Some(self.all_gaps())
    }

    fn arrangements(&self, limit: usize) -> Option<Vec<Position>> {
        let mut boards = vec![Vec::new()];
        for gap in self.all_gaps() {
            let columns = (1..self.rows - gap).map(|red| Column::with_gap(red, gap));
            let wider = boards.iter().flat_map(|board: &Vec<Column>| {
                columns.clone().map(move |column| [&board[..], &[column]].concat())
            });
            boards = wider.take(limit).collect();
        }
        let position =
            |columns| Position::new([Board { rows: self.rows, columns }]).with_mover(self.mover());
        Some(boards.into_iter().map(position).collect())
    }

    fn unit(&self) -> Unit {
        Unit::Gap
    }

    fn has_retreats(&self) -> bool {
        true
    }

    fn tally(&self, _: &mut Solver) -> Option<Tally> {
        Some(Tally { unit: Unit::Gap, numbers: self.all_gaps() })
    }
}
