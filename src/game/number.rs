//! Numbers in a position.

use super::error::{PositionError, bad_position};
use crate::text::{excerpt, read_whole};

/// A whole number in a position. `what` names it in an error.
pub fn number(word: &str, what: &str, limit: u64) -> Result<u64, PositionError> {
    let Some(number) = read_whole(word) else {
        bad_position!("{what} must be a whole number, such as 5, not `{}`", excerpt(word));
    };
    if word.len() > 1 && word.starts_with('0') {
        bad_position!(
            "`{}` is ambiguous", excerpt(word); "write {what} without leading zeros, \
             and 1000 without a separator"
        );
    }
    if number > limit {
        bad_position!("{what} of {} is past the limit of {limit}", excerpt(word); "use a smaller one");
    }
    Ok(number)
}
