//! How towers are spoken of, and added up.

use super::Towers;
use crate::game::{
    Alone, Argument, DiagramKind, Explain, Move, Notation, Position, Reason, Side, Solver, Teach,
    Turn, Wording,
};
use crate::page::{Aid, Ink, Placement, Table, cell, dim, plain, say};
use crate::text::{joined, letter, series};
use crate::theory::{Dice, Fraction};

impl Teach for Alone<'_, Towers> {
    fn wording(&self) -> Wording {
        let how_to_play = [
            "BLACK owns the stones marked B, and WHITE those marked W.",
            "A move removes one stone of your own colour, and all the stones above it.",
            "`A2` is the second stone from the bottom in tower A.",
        ];
        Wording {
            value_name: "total value",
            value_method: "From the bottom, black counts +1 and white -1. From the first change of \
                           colour on, each stone counts half as much as the one below.",
            is_counted_up: true,
            ..Wording::new("Black-and-white Nim", "tower", "A2 (tower A, stone 2)", &how_to_play)
        }
    }

    fn summary(&self) -> Option<String> {
        Some(self.written_stacks())
    }

    fn argue(&self, _: Explain, _: &mut Solver) -> Reason {
        let total = self.total();
        let favours = match total.numer().signum() {
            0 => say!("so whoever moves loses"),
            1 => say!("in {side}'s favour", side = Side::Black),
            _ => say!("in {side}'s favour", side = Side::White),
        };
        let facts = match &self.values()[..] {
            [_] => say!("The tower counts {total}, {favours}.", total, favours),
            values => say!(
                "The towers count {values}. The total is {total}, {favours}.",
                values = series(values),
                total,
                favours
            ),
        };
        let idea = say!(
            "Add up the towers. {mover} needs a move that leaves a total of 0, or one in {mover}'s favour.",
            mover = self.mover()
        );
        let argument = Argument::new(idea, facts, say!("a total of {total}", total));
        Reason::Argued(Argument { diagram: Some(DiagramKind::Values), ..argument })
    }

    fn aid(&self, kind: DiagramKind, _: &mut Solver) -> Option<Aid> {
        (kind == DiagramKind::Values).then(|| stone_values(self))
    }

    /// The moves that give away least test the other player's arithmetic most.
    fn resist(&self, _: &[Turn], _: &mut Dice) -> Option<Vec<Move>> {
        let cost = |lift: &Move| self.effect(lift).cost;
        let least = self.position.moves().map(|lift| cost(&lift)).min()?;
        Some(self.position.moves().filter(|lift| cost(lift) == least).collect())
    }

    fn similar(&self, dice: &mut Dice) -> Option<Position> {
        Some(Towers::random(self.stacks.len(), self.tallest(), dice))
    }
}

/// What each stone counts.
fn stone_values(towers: &Towers) -> Aid {
    let signed = |term: &Fraction| format!("{}{term}", if *term.numer() > 0 { "+" } else { "" });
    let terms = towers.terms();
    let values = towers.values();
    let mut table = Table::of_numbers(2);
    for level in (0..towers.tallest()).rev() {
        table.row(
            dim(""),
            terms.iter().map(|tower| plain(tower.get(level).map(signed).unwrap_or_default())),
        );
    }
    table.row(dim(""), (0..terms.len()).map(letter).map(dim));
    table.row(dim("value"), values.iter().map(|value| cell(value, Ink::Bold)));
    let in_words = |index: usize| {
        let stones = joined(terms[index].iter().map(signed), " ");
        format!(
            "Tower {} counts {stones} from the bottom: {} in all.",
            letter(index),
            values[index]
        )
    };
    let words = (0..terms.len()).filter(|&index| !terms[index].is_empty()).map(in_words).collect();
    Aid { table, words, placement: Placement::ByLevel }
}
