//! Text with no game in it: reading what people type, and small pieces of English.

mod board;
mod csv_table;
mod doubt;
mod english;
mod gist;
mod keyword;
mod letters;
mod lists;
mod misread;
mod normalise;
mod numbers;
mod phrases;
mod reason;
mod remarks;
mod token;
mod typed;
pub mod vocabulary;

pub use board::{Board, HOLE, MAX_SIDE, ROW_BREAK, Square, squares_up_to};
pub use csv_table::CsvTable;
pub use doubt::{has_loose_link, has_two_values, has_verb};
pub use english::*;
pub use keyword::Keywords;
pub use letters::{letter, letter_index};
pub use lists::{Addition, read_list, read_numbers, read_set, read_sums, read_table};
pub use misread::{Misread, settle};
pub use normalise::{folded, is_table_rule, normalise, one_line};
pub use numbers::{read_count, read_digits, read_nimber, read_value, read_whole};
pub use phrases::{ordinal, spelt_number};
pub use reason::{check_reason_is_last, without_reason, without_verdict};
pub use remarks::{asked_term, read_yes_or_no, says_none, sounds_stuck, with_dots};
pub use token::{Content, RAISED, Token, has_any, located_tokens, only_numbers, without};
pub use typed::Typed;
pub use vocabulary::COMMANDS;
