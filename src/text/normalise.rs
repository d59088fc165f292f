//! Undoing what keyboards and word processors do to text.

use unicode_normalization::UnicodeNormalization;

const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉";
/// The stroke through `≠` and `∉`.
const STROKE: char = '\u{338}';
/// A bar or a dot over a digit.
const RECURRING: [char; 2] = ['\u{305}', '\u{307}'];

/// Like [`folded`], but no meaning changes: `2³` is `2**3`, `101₂` is `101_2`, `1¾` is `1 3/4` and
/// `≠` is `not =`.
pub fn normalise(text: &str) -> String {
    if text.is_ascii() && !text.contains("!=") {
        return folded(text);
    }
    let chars: Vec<char> = text.replace("!=", "≠").chars().collect();
    let script = |c: &char| [RAISED_DIGITS, LOWERED].iter().position(|digits| digits.contains(*c));
    let mut plain = String::new();
    let mut rest = &chars[..];
    for run in chars.chunk_by(|a, b| script(a).is_some() && script(a) == script(b)) {
        rest = &rest[run.len()..];
        let is_numerator = matches!(rest, ['/' | '⁄', below, ..] if LOWERED.contains(*below));
        let follows_digit = plain.ends_with(|c: char| c.is_ascii_digit());
        let (before, after) = match run[0] {
            c if c.is_ascii() || plain.is_empty() && RAISED_DIGITS.contains(c) => ("", ""),
            c if c.nfd().any(|part| part == STROKE) => (" not ", ""),
            c if RECURRING.contains(&c) && follows_digit => (" recurring ", ""),
            _ if run[1..].contains(&'⁻') => ("**(", ")"),
            c if RAISED_DIGITS.contains(c) => (if is_numerator { " " } else { "**" }, ""),
            c if LOWERED.contains(c) && follows_digit => ("_", ""),
            c if !LOWERED.contains(c) && hides_a_number(c) => (" ", " "),
            _ => ("", ""),
        };
        plain.extend(before.chars().chain(run.iter().copied()).chain(after.chars()));
    }
    folded(&plain)
}

/// `¾` and `①` stand for digits that must not join their neighbours. Wide and bold digits may.
fn hides_a_number(c: char) -> bool {
    !matches!(c, '０'..='９' | '𝟎'..='𝟿') && c.nfkd().any(|part| part.is_ascii_digit())
}

/// Lower case, without no-break spaces, long dashes or accents. Question keys are hashes of it,
/// so it must never change.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return one_line(&text.to_ascii_lowercase());
    }
    let plain = text.nfkd().filter_map(|c| match c {
        '\u{300}'..='\u{36f}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{2044}' => Some('/'),
        _ => Some(c),
    });
    let plain: String = plain.flat_map(char::to_lowercase).collect();
    one_line(&plain)
}

/// The words, with single spaces between them.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !line.is_empty() {
            line.push(' ');
        }
        line += word;
    }
    line
}

/// Whether it is the line under the header of a table in Markdown.
pub fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c))
}
