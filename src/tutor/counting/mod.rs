//! What games share whose parts count as heaps: the argument from pairs up to binary, its tables,
//! and the faulty rules that students follow instead.

mod argument;
pub mod misconceptions;
mod tables;

pub use argument::Counted;
pub use tables::{binary_aid, lettered_row, values_by_size};
