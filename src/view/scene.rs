//! A position with its aid and its caption.

use crate::game::{Move, Position, Turn};
use crate::page::{Block, CaptionedFigure, MarkedMove, Piece, Spot};
use crate::runner::Scene;
use crate::text::joined;

pub fn scene(Scene { position, mover, last, marked, aid, is_resigned }: &Scene) -> CaptionedFigure {
    let has_just_ended = *is_resigned || (last.is_some() && position.is_over());
    let turn = if has_just_ended { "Game over".to_owned() } else { mover.to_move() };
    CaptionedFigure {
        figure: position.figure(last.as_ref()),
        marked: marked.iter().map(|legal| marked_move(position, legal)).collect(),
        aid: aid.clone(),
        caption: vec![turn, rules_in_brief(position)],
    }
}

fn marked_move(position: &Position, legal: &Move) -> MarkedMove {
    MarkedMove { gesture: position.gesture(legal), taken: taken_by(position, legal) }
}

/// The places that a move empties.
pub fn taken_by(position: &Position, legal: &Move) -> Vec<Spot> {
    let turn = Turn { from: position.clone(), played: legal.clone() };
    let figure = turn.result().figure(Some(&turn));
    figure.pieces().filter(|&(_, piece)| piece == Piece::Vacated).map(|(spot, _)| spot).collect()
}

pub fn scene_block(shown: &Scene) -> Block {
    Block::Scene(Box::new(scene(shown)))
}

/// The rule that decides the game.
pub fn ending_rule(position: &Position) -> String {
    if let Some(ending) = position.own_ending() {
        ending.in_words(position.is_misere())
    } else if position.is_misere() {
        "misère: the last move LOSES".to_owned()
    } else if position.mover().is_colour() {
        "whoever cannot move loses".to_owned()
    } else {
        "the last move wins".to_owned()
    }
}

/// What a move is, where the figure does not show it, and who wins.
pub fn rules_in_brief(position: &Position) -> String {
    joined(position.wording().reminder.into_iter().chain([ending_rule(position)]), "; ")
}
