//! Why YAML refuses a file, in an author's words.

use super::diagnostic::{Diagnostic, Span};

pub const QUOTE_IT: &str =
    "put the whole text in double quotes, or write `|` and start it on the next line";
pub const QUOTE_OR_MOVE: &str =
    "put the whole text in double quotes, or a real comment on a line of its own";
pub const DOUBLE_IT: &str = "write the backslash twice, or put the text after `|`";
const NO_BREAK_SPACES: [char; 4] = ['\u{a0}', '\u{202f}', '\u{2007}', '\u{3000}'];

/// Each line, and the place at which it starts.
pub fn lines(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts = source.match_indices('\n').map(|(at, _)| at + 1);
    std::iter::once(0).chain(starts).zip(source.split('\n'))
}

pub fn control_character(span: &Span, found: char) -> Diagnostic {
    let cause = format!("the control character U+{:04X} could upset a terminal", u32::from(found));
    Diagnostic::error(span, cause, "remove it; inside double quotes, write a backslash as `\\\\`")
}

pub fn is_control(c: char) -> bool {
    c.is_control() && c != '\n' && c != '\t'
}

pub fn refuse_control_characters(source: &str) -> Result<(), Diagnostic> {
    let is_refused = |c: char| is_control(c) || matches!(c, '\u{fffe}' | '\u{ffff}');
    match source.char_indices().find(|&(_, c)| is_refused(c)) {
        Some((at, found)) => Err(control_character(&(at..at + found.len_utf8()), found)),
        None => Ok(()),
    }
}

/// To YAML, a `---` at the end starts a second, empty document.
pub fn without_trailing_marker(source: &str) -> &str {
    let is_marker = |line: &str| ["---", "..."].contains(&line.trim_end());
    let is_blank = |line: &str| line.trim().is_empty() || line.trim_start().starts_with('#');
    let mut marker = None;
    for (start, line) in lines(source).filter(|(_, line)| !is_blank(line)) {
        marker = is_marker(line).then(|| marker.unwrap_or(start));
    }
    &source[..marker.unwrap_or(source.len())]
}

pub fn second_document(at: usize) -> Diagnostic {
    let cause = "`---` starts a second document, but a file holds one lesson";
    Diagnostic::error(&(at..at), cause, "remove it, or move the rest to a new file")
}

/// Explains the parser's `problem` with the byte `at`. `context` is what it was reading.
pub fn explain(source: &str, at: usize, problem: &str, context: &str) -> Diagnostic {
    if context == "while parsing a quoted scalar" {
        let start = source[..source.ceil_char_boundary(at + 1)].rfind('\\').unwrap_or(at);
        let escape = start..source.ceil_char_boundary(start + 2);
        let cause = format!("inside double quotes, YAML cannot read `{}`", &source[escape.clone()]);
        return Diagnostic::error(&escape, cause, DOUBLE_IT);
    }
    let so_far: Vec<_> = lines(source).take_while(|&(start, _)| start <= at).collect();
    let mut so_far = so_far.into_iter().rev();
    let at_fault = so_far.next();
    let indentation = at_fault.and_then(|(start, line)| odd_indentation(start, line));
    let in_text = || at_fault.into_iter().chain(so_far.take(1)).find_map(unquoted_text);
    indentation.or_else(|| invisible_structure(source)).or_else(in_text).unwrap_or_else(|| {
        let fix = if context.contains("quoted scalar") {
            "close the quotes; inside double quotes, write a backslash as `\\\\`"
        } else if problem.contains("unknown anchor") {
            "put text that starts with `*` in double quotes"
        } else if context.contains("flow") && source[at..].starts_with(['{', '[']) {
            "inside `[ ]` and `{ }`, put text that has brackets or commas in double quotes"
        } else if context.contains("flow") {
            "close each `[` and `{`, and put commas between the items"
        } else {
            "line up the keys of a step, and put text with `: ` or ` #` in double quotes"
        };
        Diagnostic::error(&(at..at), format!("this is not valid YAML ({problem})"), fix)
    })
}

fn odd_indentation(start: usize, line: &str) -> Option<Diagnostic> {
    let (at, found) = line.char_indices().find(|&(_, c)| c != ' ' && c != '-')?;
    let name = match found {
        '\t' => "a tab",
        _ if NO_BREAK_SPACES.contains(&found) => "a no-break space",
        _ => return None,
    };
    let span = start + at..start + at + found.len_utf8();
    Some(Diagnostic::error(
        &span,
        format!("this line is indented with {name}"),
        "indent with plain spaces",
    ))
}

/// A no-break space before or after a key, where it looks like the plain one that YAML needs.
pub fn invisible_structure(source: &str) -> Option<Diagnostic> {
    lines(source).filter(|(_, line)| line.contains(NO_BREAK_SPACES)).find_map(|(start, line)| {
        let (key, value) = line.split_once(':')?;
        let bare = key.trim_start_matches(|c: char| c.is_whitespace() || c == '-');
        let at = start + key.len() + 1;
        let after_key = value.starts_with(NO_BREAK_SPACES).then(|| {
            Diagnostic::error(&(at..at), "a no-break space follows this key", "use a plain space")
        });
        let is_key = !bare.is_empty() && bare.chars().all(|c| c.is_ascii_alphabetic());
        odd_indentation(start, line).or(after_key).filter(|_| is_key)
    })
}

/// Text on this line that YAML takes for syntax.
fn unquoted_text((start, line): (usize, &str)) -> Option<Diagnostic> {
    let item = line.trim_start_matches([' ', '-']);
    let text = item.split_once(": ").map_or(item, |(_, value)| value).trim_start();
    let at = start + line.len() - text.len();
    let error = |at: usize, cause: &str| Some(Diagnostic::error(&(at..at + 1), cause, QUOTE_IT));
    let text = text.trim_end();
    let name = item.split_once(": ").map_or(item, |(name, _)| name);
    if name.starts_with('{') && name.contains('}') && !name.starts_with("{{") {
        let at = start + line.len() - item.len();
        let cause = "YAML reads a name that starts with `{` as keys";
        return Some(Diagnostic::error(&(at..at + 1), cause, "put the name in double quotes"));
    }
    match text.chars().next()? {
        '`' if line.starts_with("```") => {
            let cause = "this line is a Markdown fence, which is no part of a lesson";
            Some(Diagnostic::error(&(at..at + 3), cause, "remove it, and the one that matches it"))
        }
        '*' => error(at, "YAML reads text that starts with `*` as an alias"),
        '{' if text.starts_with("{{") => error(at, "YAML reads text that starts with `{{` as keys"),
        first @ ('`' | '@' | '%' | '!' | '&') => {
            error(at, &format!("in YAML, text cannot start with {first}"))
        }
        '[' if text.contains("] ") && !text.contains(" #") => {
            error(at, "YAML reads text that starts with `[` as a list")
        }
        quote @ ('"' | '\'') if !text.ends_with(quote) && !text.contains(" #") => {
            error(at, "YAML expects text that starts with a quote to end with that quote")
        }
        '\'' if text.replace("''", "").matches('\'').count() > 2 => {
            error(at, "an apostrophe ends text that is in single quotes")
        }
        '"' | '\'' | '[' | '{' | '#' => None,
        _ => {
            let colon = text
                .find(": ")
                .or(text.strip_suffix(':').filter(|_| item != text).map(str::len))?;
            error(at + colon, "YAML reads a colon and a space inside text as the start of a key")
        }
    }
}
