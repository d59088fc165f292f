//! The most used methods of a position's view, on the position itself. A view borrows its position
//! until the end of the statement, and these give the position back at once.

use super::*;
use crate::page::{Aid, Figure, Spot};
use crate::theory::Dice;

impl Position {
    pub fn wording(&self) -> Wording {
        self.view().wording()
    }

    pub fn summary(&self) -> Option<String> {
        self.view().summary()
    }

    pub fn argue(&self, explain: Explain, solver: &mut Solver) -> Reason {
        self.view().argue(explain, solver)
    }

    pub fn aid(&self, kind: DiagramKind, solver: &mut Solver) -> Option<Aid> {
        self.view().aid(kind, solver)
    }

    pub fn misconceptions(&self) -> Vec<&'static Misconception> {
        self.view().misconceptions()
    }

    pub fn resist(&self, so_far: &[Turn], dice: &mut Dice) -> Option<Vec<Move>> {
        self.view().resist(so_far, dice)
    }

    pub fn routine(&self) -> Option<Routine> {
        self.view().routine()
    }

    pub fn afresh(&self) -> Option<Position> {
        self.view().afresh()
    }

    pub fn similar(&self, dice: &mut Dice) -> Option<Position> {
        self.view().similar(dice)
    }

    pub fn fingerprint(&self) -> Option<String> {
        self.view().fingerprint()
    }

    pub fn sizes(&self) -> Option<Vec<u64>> {
        self.view().sizes()
    }

    pub fn unit(&self) -> Unit {
        self.view().unit()
    }

    /// The sizes, where a lesson may speak of them as `gaps`.
    pub fn gaps(&self) -> Option<Vec<u64>> {
        if self.unit() == Unit::Gap { self.sizes() } else { None }
    }

    pub fn has_retreats(&self) -> bool {
        self.view().has_retreats()
    }

    pub fn tally(&self, solver: &mut Solver) -> Option<Tally> {
        self.view().tally(solver)
    }

    pub fn single(&self, size: u64) -> Option<Position> {
        self.view().single(size)
    }

    pub fn effect(&self, legal: &Move) -> Effect {
        self.view().effect(legal)
    }

    pub fn spelling(&self, legal: &Move) -> String {
        self.view().spelling(legal)
    }

    pub fn figure(&self, last: Option<&Turn>) -> Figure {
        self.view().figure(last)
    }

    pub fn gesture(&self, legal: &Move) -> Vec<Spot> {
        self.view().gesture(legal)
    }

    pub fn moves_to_point_at(&self) -> impl Iterator<Item = Move> {
        self.view().moves_to_point_at().into_iter()
    }
}
