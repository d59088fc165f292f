//! One module for each kind of question, and the list of them. The modules are private, so other
//! code knows a question only as a [`Task`](crate::tutor::Task).

mod common;
mod draft;
mod kind;

mod all_moves;
mod binary;
mod choice;
mod class;
mod compare;
mod count;
mod find;
mod game_value;
mod gaps;
mod legal;
mod lost;
mod number;
mod options;
mod pattern;
mod play;
mod proof;
mod strategy;
mod table;
mod text;
mod value;
mod values;
mod which;
mod winner;
mod winning_move;

pub use common::solver_words::{FUEL, SOLVER_WORDS};
pub use draft::{Checks, Diagnose, Draft, Posed, check_length_of_list, last_paragraph, no_values};
pub use kind::{Claim, Kind, Marker, claim_keys, step_keys};
pub use value::is_value_of;

/// In the order in which messages and the schema name them.
pub const KINDS: &[Kind] = &[
    legal::KIND,
    winning_move::KIND,
    all_moves::KIND,
    winner::KIND,
    gaps::KIND,
    binary::KIND,
    table::KIND,
    value::KIND,
    values::KIND,
    class::KIND,
    compare::KIND,
    options::KIND,
    lost::KIND,
    choice::KIND,
    text::KIND,
    play::KIND,
    pattern::KIND,
    count::KIND,
    find::KIND,
    which::KIND,
    number::KIND,
    strategy::KIND,
    proof::KIND,
];
