//! A position with its aid and its caption.

use crate::game::Position;
use crate::page::{self, Block};
use crate::runner::Scene;
use crate::text::joined;

pub fn scene(Scene { position, mover, last, aid, is_resigned }: &Scene) -> page::Scene {
    let rules = position.wording().reminder.into_iter().chain([ending_rule(position).to_owned()]);
    let has_just_ended = *is_resigned || (last.is_some() && position.is_over());
    let turn = if has_just_ended { "Game over".to_owned() } else { mover.to_move() };
    page::Scene {
        figure: position.figure(last.as_ref()),
        aid: aid.clone(),
        caption: vec![turn, joined(rules, "; ")],
    }
}

pub fn scene_block(shown: &Scene) -> Block {
    Block::Scene(Box::new(scene(shown)))
}

/// The rule that decides the game.
pub fn ending_rule(position: &Position) -> &'static str {
    match (position.is_misere(), position.mover().is_colour()) {
        (true, _) => "misère: the last move LOSES",
        (_, true) => "whoever cannot move loses",
        _ => "the last move wins",
    }
}
