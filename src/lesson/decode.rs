//! Text files as people's editors save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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
        .ok_or("the file is cut off or mixes encodings: save it again, in UTF-8")?;
    // Some editors add a second mark, or end the file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // A lesson or a hand-in starts with an ASCII character.
        [_, 0, ..] => UTF_16LE,
        [0, ..] => UTF_16BE,
        // One true UTF-8 sequence is no accident, and Windows-1252 would garble it.
        _ if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => UTF_8,
        _ => WINDOWS_1252,
    }
}
