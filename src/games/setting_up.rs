//! A position that is being set up, one term of its sum at a time.

use std::ops::Range;
use std::sync::Arc;

use super::Catalogue;
use super::for_show::ForShow;
use super::heaps::Heap;
use crate::game::{
    Alone, Drawing, Edit, Game, Move, Notation, OwnEnding, Part, Position, PositionError, Ruleset,
    Side, Teach, Turn, View, Wording,
};
use crate::page::{Figure, Spot};

impl Position {
    /// The parts that are set up together: each run of heaps that share a rule, and each other part.
    pub fn terms(&self) -> Vec<Range<usize>> {
        let share_a_rule = |one: &Part, next: &Part| {
            one.of::<Heap>().zip(next.of::<Heap>()).is_some_and(|(one, next)| one.rule == next.rule)
        };
        let mut terms: Vec<Range<usize>> = Vec::new();
        for run in self.parts().chunk_by(share_a_rule) {
            let start = terms.last().map_or(0, |earlier| earlier.end);
            terms.push(start..start + run.len());
        }
        terms
    }

    /// One of those as a position of its own, without its minus.
    pub fn term(&self, parts: Range<usize>) -> Self {
        if parts.len() == 1 {
            self.part_as_played(parts.start)
        } else {
            self.with_parts(&self.parts()[parts]).with_mover(Side::First)
        }
    }

    /// The position as a game whose moves are these edits, on this figure. So an edit is pointed at
    /// just as a move is. It is never played.
    pub fn being_set_up(&self, figure: Figure, edits: Vec<Edit>) -> Self {
        let part = SettingUp { position: self.clone(), edits, figure: ForShow(Arc::new(figure)) };
        Self::new([part]).with_mover(self.mover()).with_misere(self.is_misere())
    }
}

impl Catalogue {
    /// The position with `new` in the place of the parts `old`, if its reader takes that.
    pub fn spliced(
        &self,
        position: &Position,
        old: Range<usize>,
        new: &[Part],
    ) -> Result<Position, PositionError> {
        let parts = [&position.parts()[..old.start], new, &position.parts()[old.end..]].concat();
        let sum = position.with_parts(&parts);
        self.reread(&sum.clone().with_mover(sum.starter().ally_of(position.mover())))
    }

    /// Holds a position that was put together against the rules for a typed one.
    pub fn reread(&self, position: &Position) -> Result<Position, PositionError> {
        self.parse(&position.to_string())
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct SettingUp {
    position: Position,
    edits: Vec<Edit>,
    figure: ForShow<Arc<Figure>>,
}

impl Ruleset for SettingUp {
    type Move = Edit;

    fn moves(&self, _: Side) -> impl Iterator<Item = Edit> {
        self.edits.iter().cloned()
    }

    fn play(&self, _: &Edit) -> Vec<Self> {
        vec![self.clone()]
    }

    fn starter(&self) -> Side {
        self.position.starter()
    }

    fn own_ending(&self) -> Option<&dyn OwnEnding> {
        self.position.own_ending()
    }
}

impl Game for SettingUp {
    fn view(position: &Position) -> Box<dyn View + '_> {
        Box::new(Alone::<Self>::of(position).expect("it joins no sum"))
    }
}

impl Notation for Alone<'_, SettingUp> {
    fn written(&self) -> String {
        self.part.position.view().written()
    }
}

impl Drawing for Alone<'_, SettingUp> {
    fn figure(&self, _: Option<&Turn>) -> Figure {
        Figure::clone(&self.figure.0)
    }

    fn gesture(&self, legal: &Move) -> Vec<Spot> {
        legal.action::<Edit>().gesture.clone()
    }
}

impl Teach for Alone<'_, SettingUp> {
    fn wording(&self) -> Wording {
        Wording { has_named_moves: true, ..self.part.position.wording() }
    }
}
