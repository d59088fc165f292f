//! All that has been done on an open board, to step back and forth in.

use serde::{Deserialize, Serialize};

use super::OpenGames;
use crate::game::{Move, Position, Side, Turn};

pub struct Timeline {
    /// Never empty.
    moments: Vec<Moment>,
    /// How many of the last ones are taken back.
    undone: usize,
}

pub struct Moment {
    pub position: Position,
    /// Without colours, the first player is whoever moved first after the set-up.
    pub mover: Side,
    /// The move that led here, unless it was set up.
    pub last: Option<Turn>,
    step: Step,
}

/// What led to a moment, as it would be typed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Set(String),
    Move(String),
}

impl Moment {
    fn set_up(position: Position) -> Self {
        let step = Step::Set(position.to_string());
        Self { mover: position.mover(), position, last: None, step }
    }
}

impl Timeline {
    pub fn new(position: Position) -> Self {
        Self { moments: vec![Moment::set_up(position)], undone: 0 }
    }

    /// `None` unless every step can still be taken.
    pub fn replayed(steps: &[Step], undone: usize, games: &OpenGames) -> Option<Self> {
        let (Step::Set(start), later) = steps.split_first()? else { return None };
        let mut timeline = Self::new(games.read(start).ok()?);
        for step in later {
            match step {
                Step::Set(text) => timeline.set(games.read(text).ok()?),
                Step::Move(text) => {
                    let from = &timeline.now().position;
                    let legal = from.read_move(text).ok()?;
                    games.check(from.after(&legal)).ok()?;
                    timeline.play(legal);
                }
            }
        }
        (undone < steps.len()).then_some(Self { undone, ..timeline })
    }

    /// With the number of those that are undone.
    pub fn steps(&self) -> (Vec<Step>, usize) {
        (self.moments.iter().map(|moment| moment.step.clone()).collect(), self.undone)
    }

    pub fn now(&self) -> &Moment {
        &self.moments[self.moments.len() - 1 - self.undone]
    }

    pub fn moves_since_set_up(&self) -> Vec<&Move> {
        let so_far = self.moments[..self.moments.len() - self.undone].iter().rev();
        let mut moves =
            Vec::from_iter(so_far.map_while(|moment| Some(&moment.last.as_ref()?.played)));
        moves.reverse();
        moves
    }

    pub fn set(&mut self, position: Position) {
        self.push(Moment::set_up(position));
    }

    pub fn play(&mut self, played: Move) {
        let Moment { position: from, mover, .. } = self.now();
        self.push(Moment {
            position: from.after(&played),
            mover: mover.other(),
            step: Step::Move(from.spelling(&played)),
            last: Some(Turn { from: from.clone(), played }),
        });
    }

    fn push(&mut self, moment: Moment) {
        self.moments.truncate(self.moments.len() - std::mem::take(&mut self.undone));
        self.moments.push(moment);
    }

    pub fn can_undo(&self) -> bool {
        self.undone + 1 < self.moments.len()
    }

    pub fn can_redo(&self) -> bool {
        self.undone > 0
    }

    pub fn undo(&mut self) {
        self.undone += usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.undone -= usize::from(self.can_redo());
    }
}
