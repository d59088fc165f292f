mod boards;
mod chomp;
mod defined;
mod endings;
mod every_game;
mod gestures;
mod grids;
mod hackenbush;
mod kayles;
mod notation;
mod reference;
mod refusals;
mod shortcuts;
mod twins;
mod values;

use crate::game::*;
use crate::games::Catalogue;
use crate::text::{Misread, joined};

fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn wins(text: &str) -> String {
    joined(Solver::default().winning_moves(&position(text), 1000), " ")
}
