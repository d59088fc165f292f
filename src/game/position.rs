//! The one kind of position: a sum of parts of any games. A move changes one part.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::error::{PositionError, bad_position};
use super::negation::negated;
use super::outcome::Outcome;
use super::part::{Move, Part, Place};
use super::side::Side;
use super::view::{Game, View};
use crate::page::{Styled, ToStyled};
use crate::text::{Misread, Typed};
use crate::theory::{Dice, Player};

pub const MAX_PARTS: usize = 1_000;

#[derive(Clone)]
pub struct Position {
    /// Never empty. A part keeps its place, and so its letter, when nothing is left of it.
    parts: Arc<[Part]>,
    /// A colour, where the players have their own moves.
    mover: Side,
    is_misere: bool,
    /// Whether its values are past the limits, so that a search says who wins. All that follows
    /// from it is searched too. This has no part in equality.
    is_past_values: bool,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

#[derive(Clone, Debug)]
pub struct Turn {
    pub from: Position,
    pub played: Move,
}

impl Position {
    /// One or more parts of one game, in normal play and without colours.
    pub fn new<G: Game>(parts: impl IntoIterator<Item = G>) -> Self {
        Self::sum_of(parts.into_iter().map(|part| Arc::new(part) as Part))
    }

    pub fn sum_of(parts: impl IntoIterator<Item = Part>) -> Self {
        let parts = parts.into_iter().collect();
        Self { parts, mover: Side::First, is_misere: false, is_past_values: false }
    }

    fn identity(&self) -> (&[Part], Side, bool) {
        (&self.parts, self.mover, self.is_misere)
    }

    /// Who starts unless a turn is named. The first part with colours says, and names the players.
    pub fn starter(&self) -> Side {
        let mut starters = self.parts.iter().map(|part| part.starter());
        starters.find(|starter| starter.is_colour()).unwrap_or(Side::First)
    }

    /// The sum, with this position's ending, and its mover if that is a colour.
    pub fn plus(&self, other: &Self) -> Result<Self, PositionError> {
        if let Some(reason) = self.why_it_stands_alone().or(other.why_it_stands_alone()) {
            bad_position!("a game that {reason} has no value and joins no sum"; "give it on its own");
        }
        if self.parts.len() + other.parts.len() > MAX_PARTS {
            bad_position!("this position is past the limit of {MAX_PARTS} parts"; "use fewer");
        }
        let sum = Self::sum_of(self.parts.iter().chain(other.parts()).cloned());
        Ok(Self { mover: sum.starter().ally_of(self.mover), is_misere: self.is_misere, ..sum })
    }

    /// With the players swapped in each part.
    pub fn negated(&self) -> Self {
        Self { parts: self.parts.iter().map(negated).collect(), ..*self }
    }

    /// What this position calls a player. Without colours, they are Left and Right.
    pub fn side_of(&self, player: Player) -> Side {
        let side = if player == Player::Left { Side::Left } else { Side::Right };
        if self.mover.is_colour() { self.mover.ally_of(side) } else { side }
    }

    /// Without colours, it is all one who starts.
    pub fn started_by(&self, player: Player) -> Self {
        self.clone().with_mover(self.mover.ally_of(self.side_of(player)))
    }

    /// Whose moves the mover makes in a part, by the name that its own game gives them.
    pub fn player_in(&self, index: usize) -> Side {
        self.parts[index].player_for(self.mover)
    }

    /// One part as a position of its own, with its minus if it has one.
    pub fn part_alone(&self, index: usize) -> Self {
        let part = &self.parts[index];
        self.with_parts(std::slice::from_ref(part)).with_mover(part.starter().ally_of(self.mover))
    }

    /// One part as its own game sees it: without a minus, and with the turn of that player whose
    /// moves are made there.
    pub fn part_as_played(&self, index: usize) -> Self {
        let part = &self.parts[index];
        let plain = part.negative_of().unwrap_or(part);
        self.with_parts(std::slice::from_ref(plain)).with_mover(self.player_in(index))
    }

    pub fn is_past_values(&self) -> bool {
        self.is_past_values
    }

    pub(super) fn past_values(self) -> Self {
        Self { is_past_values: true, ..self }
    }

    pub fn with_mover(self, mover: Side) -> Self {
        Self { mover, ..self }
    }

    pub fn with_misere(self, is_misere: bool) -> Self {
        Self { is_misere, ..self }
    }

    /// Other parts, with this position's mover and ending.
    pub fn with_parts(&self, parts: &[Part]) -> Self {
        Self { parts: parts.into(), ..*self }
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The part as its own game has it, if there is only one and it has no minus.
    pub fn only_part<G: Game>(&self) -> Option<&G> {
        match &self.parts[..] {
            [only] if !only.is_negated() => only.of(),
            _ => None,
        }
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    pub fn is_misere(&self) -> bool {
        self.is_misere
    }

    /// How it is written, drawn and taught.
    pub fn view(&self) -> Box<dyn View + '_> {
        self.parts[0].view(self)
    }

    pub(super) fn place(&self, index: usize) -> Place {
        Place { index, is_alone: self.parts.len() == 1, player: self.player_in(index) }
    }

    /// Every legal move once, in a fixed order.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        (0..self.parts.len()).flat_map(|index| self.moves_in(index))
    }

    pub fn moves_in(&self, part: usize) -> impl Iterator<Item = Move> + '_ {
        self.parts[part].moves(self.place(part))
    }

    /// A game's own move in one of the parts.
    pub fn move_in<G: Game>(&self, part: usize, action: G::Move) -> Move {
        Move::new::<G>(self.place(part), action)
    }

    /// A move of another position, as the same move in one of this position's parts.
    pub fn moved_to(&self, part: usize, legal: &Move) -> Move {
        self.parts[part].adopt(self.place(part), legal)
    }

    pub fn random_move(&self, dice: &mut Dice) -> Option<Move> {
        let mut order: Vec<usize> = (0..self.parts.len()).collect();
        dice.shuffle(&mut order);
        order.into_iter().find_map(|index| self.parts[index].random_move(self.place(index), dice))
    }

    /// Whether it can be drawn and moved in, though the solver has not admitted it.
    pub fn has_listable_moves(&self) -> bool {
        self.parts.iter().all(|part| part.has_listable_moves(part.player_for(self.mover)))
    }

    pub fn is_over(&self) -> bool {
        !self.parts.iter().any(|part| part.has_move(part.player_for(self.mover)))
    }

    /// Whether a move that may come from another position is legal in this one.
    pub fn allows(&self, played: &Move) -> bool {
        let part = self.parts.get(played.part());
        part.is_some_and(|part| part.allows(part.player_for(self.mover), played))
            && self.check_result(played).is_ok()
    }

    /// New parts go last.
    pub fn after(&self, legal: &Move) -> Self {
        let index = legal.part();
        let mut left = self.parts[index].play(legal);
        let in_its_place = left.remove(0);
        let earlier = self.parts[..index].iter().cloned();
        let later = self.parts[index + 1..].iter().cloned();
        let parts = earlier.chain([in_its_place]).chain(later).chain(left).collect();
        Self { parts, mover: self.mover.next(), ..*self }
    }

    /// Refuses a legal move whose result could not be read back.
    pub fn check_result(&self, legal: &Move) -> Result<(), PositionError> {
        let new_parts = self.parts[legal.part()].play(legal).len() - 1;
        if self.parts.len() + new_parts > MAX_PARTS {
            bad_position!("the move {legal} would pass the limit of {MAX_PARTS} parts"; "use fewer");
        }
        Ok(())
    }

    /// Reads a move generously, and checks it against the rules.
    pub fn read_move(&self, text: &str) -> Result<Move, Misread> {
        self.read_typed(&Typed::new(text))
    }

    pub fn read_typed(&self, typed: &Typed) -> Result<Move, Misread> {
        let view = self.view();
        // The words as written come first, because the name of a part may look like a filler word.
        view.read_move(&typed.tokens(), typed).or_else(|as_written| {
            match view.read_move(&typed.gist(), typed) {
                Err(Misread::Unreadable) => Err(as_written),
                in_gist => in_gist,
            }
        })
    }

    /// `None` for a draw.
    pub fn winner(&self, outcome: Outcome) -> Option<Side> {
        match outcome {
            Outcome::Won => Some(self.mover),
            Outcome::Drawn => None,
            Outcome::Lost => Some(self.mover.other()),
        }
    }

    /// Whether `side` is the one to move, or `None` if this game has no such side.
    pub fn is_turn_of(&self, side: Side) -> Option<bool> {
        let moves = side == Side::First || side == self.mover;
        let waits = side == Side::Second || side == self.mover.other();
        (moves || waits).then_some(moves)
    }

    /// The side under this game's own name for it, which is a colour where there are colours.
    pub fn own_name(&self, side: Side) -> Option<Side> {
        Some(if self.is_turn_of(side)? { self.mover } else { self.mover.other() })
    }
}

impl Turn {
    pub fn result(&self) -> Position {
        self.from.after(&self.played)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let view = self.view();
        match view.ending() {
            Some(ending) => write!(f, "{} {ending}", view.written()),
            None => f.write_str(&view.written()),
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl ToStyled for Position {
    fn to_styled(&self) -> Styled {
        self.to_string().into()
    }
}
