//! A position with its aid and its caption.

use crate::game::Position;
use crate::page::{Block, CaptionedFigure};
use crate::runner::Scene;
use crate::text::joined;

pub fn scene(Scene { position, mover, last, aid, is_resigned }: &Scene) -> CaptionedFigure {
    let has_just_ended = *is_resigned || (last.is_some() && position.is_over());
    let turn = if has_just_ended { "Game over".to_owned() } else { mover.to_move() };
    CaptionedFigure {
        figure: position.figure(last.as_ref()),
        aid: aid.clone(),
        caption: vec![turn, rules_in_brief(position)],
    }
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
