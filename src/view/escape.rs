//! Keeping users' text from acting as control codes or markup.

/// Text that cannot move the cursor, change colours or reorder its line.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let harmless = |c: char| match c {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
        _ if c.is_control() => '?',
        _ => c,
    };
    text.chars().map(harmless).collect()
}

pub fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
