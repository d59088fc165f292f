//! Text files as people's editors save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::yaml::Diagnostic;

pub struct Decoded {
    /// With `\n` at the end of its lines.
    pub text: String,
    encoding: &'static Encoding,
}

/// The text, or the cause and the fix.
pub fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    Decoded::new(bytes).map(|decoded| decoded.text)
}

impl Decoded {
    pub fn new(bytes: &[u8]) -> Result<Self, &'static str> {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
        if text.starts_with("{\\rtf") {
            return Err("this is rich text (RTF): save it as plain text, in UTF-8");
        }
        if text.starts_with("PK\x03\x04") {
            return Err("this is not a plain text file: save it as text, in UTF-8");
        }
        if text.chars().take(2).any(|c| c == '\0') {
            return Err("this is not plain text, or is UTF-16 without its byte order mark: \
                        save it as text, in UTF-8");
        }
        if is_damaged {
            return Err("it is cut off, or not all in one encoding: save it again, in UTF-8");
        }
        // Some editors add a second mark, or end the file with Ctrl-Z.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { text, encoding })
    }

    /// Any encoding but Unicode is a guess. This points at the first letter that rests on it.
    pub fn warning(&self) -> Option<Diagnostic> {
        let is_unicode = self.encoding.name().starts_with("UTF-");
        if is_unicode {
            return None;
        }
        let (at, letter) = self.text.char_indices().find(|(_, c)| !c.is_ascii())?;
        Some(Diagnostic::warning(
            &(at..at + letter.len_utf8()),
            format!("this file is not Unicode, and was read as {}", self.encoding.name()),
            "that is a guess, which can garble letters; save the file in UTF-8",
        ))
    }
}
