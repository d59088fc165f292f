mod notation;
mod reference;
mod twins;

use super::notation::joined;
use super::*;

fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn wins(text: &str) -> String {
    joined(Solver::default().winning_moves(&position(text), 1000), " ")
}
