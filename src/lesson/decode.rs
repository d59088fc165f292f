//! Text files as people's editors save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const UNKNOWN_ENCODING: &str =
    "it is cut off, or not all in one of UTF-8, UTF-16 and Windows-1252: save it again, in UTF-8";

/// The text, with `\n` at the end of its lines, or the cause and the fix.
pub fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let (encoding, mark) = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] | [b'P', b'K', 3, 4, ..] => {
            return Err("this is not a plain text file: save it as text, in UTF-8");
        }
        [b'{', b'\\', b'r', b't', b'f', ..] => {
            return Err("this is rich text (RTF): save it as plain text, in UTF-8");
        }
        _ => Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0)),
    };
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
        .ok_or(UNKNOWN_ENCODING)?;
    // No Western European word has four accented letters in a row.
    let is_garbled = |run: &str| run.chars().count() >= 4;
    if encoding == WINDOWS_1252
        && text.split(|c: char| c.is_ascii() || !c.is_alphabetic()).any(is_garbled)
    {
        return Err(UNKNOWN_ENCODING);
    }
    // Some editors add a second mark, or end the file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // A lesson or a hand-in starts with an ASCII character.
        [_, 0, ..] => UTF_16LE,
        [0, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() || is_damaged_utf8(bytes) => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Windows-1252 forms a UTF-8 sequence now and then, as in `ß“`, but never one for `é` or `–`.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let wide =
        || bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii());
    let invalid: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    wide().count() > invalid || wide().any(|c| matches!(c, 'À'..='ÿ' | '\u{2010}'..='\u{2026}'))
}
