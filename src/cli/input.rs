//! Reading lines that no editor is attached to.

use std::io::{self, BufRead, Read};

use crate::runner::MAX_LINE;

/// A line that has not ended after this many bytes never will.
const ENDLESS: u64 = 1 << 28;

/// The next line. One that is past the limit is cut just past it, so that it can be refused.
pub fn next_line() -> io::Result<Option<String>> {
    let mut stdin = io::stdin().lock();
    let mut bytes = Vec::new();
    let most = MAX_LINE + "\r\n".len();
    stdin.by_ref().take(most as u64).read_until(b'\n', &mut bytes)?;
    let is_cut = bytes.len() == most && !bytes.ends_with(b"\n");
    if is_cut && stdin.take(ENDLESS).skip_until(b'\n')? as u64 == ENDLESS {
        return Err(io::Error::other("a line runs far past the limit, and does not end"));
    }
    if bytes.is_empty() {
        return Ok(None);
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()))
}
