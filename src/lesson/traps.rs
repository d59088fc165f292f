//! Why YAML refuses a file, in an author's words.

use super::diagnostic::{Diagnostic, Span};

pub const TOO_BIG: &str = "the lesson is past the limit of 1 MB, counting each alias in full";
pub const TOO_DEEP: &str = "lists and keys are nested past the limit of 32";
pub const QUOTE_IT: &str =
    "put the whole text in double quotes, or write `|` and start it on the next line";
const SPLIT_IT: &str = "split it into several lessons in one folder";
const FLATTEN_IT: &str = "close the brackets: no lesson needs more than five levels";
const NO_BREAK_SPACES: [char; 4] = ['\u{a0}', '\u{202f}', '\u{2007}', '\u{3000}'];
/// The parser takes quadratic time on nested brackets, so it never sees more than this.
const MAX_BRACKETS: usize = 500;

/// Each line, and the place at which it starts.
fn lines(source: &str) -> impl DoubleEndedIterator<Item = (usize, &str)> {
    source.split('\n').map(|line| (line.as_ptr().addr() - source.as_ptr().addr(), line))
}

pub fn too_big() -> Diagnostic {
    Diagnostic::error(&(0..0), TOO_BIG, SPLIT_IT)
}

pub fn control_character(span: &Span, found: char) -> Diagnostic {
    let cause = format!("the control character U+{:04X} could upset a terminal", u32::from(found));
    Diagnostic::error(span, cause, "remove it; inside double quotes, write a backslash as `\\\\`")
}

pub fn is_control(c: char) -> bool {
    c.is_control() && c != '\n' && c != '\t'
}

pub fn refuse_before_parsing(source: &str) -> Result<(), Diagnostic> {
    if let Some((at, found)) = source.char_indices().find(|&(_, c)| is_control(c)) {
        return Err(control_character(&(at..at + found.len_utf8()), found));
    }
    let (mut depth, mut quote) = (0_usize, None);
    for (start, line) in lines(source) {
        // A `- ` cannot stand inside brackets, so prose with a stray `[` does not add up.
        if line.trim_start().starts_with("- ") && quote.is_none() {
            depth = 0;
        }
        let mut in_comment = false;
        for (at, c) in line.char_indices() {
            match c {
                '[' | '{' if depth == MAX_BRACKETS => {
                    return Err(Diagnostic::error(
                        &(start + at..start + at + 1),
                        TOO_DEEP,
                        FLATTEN_IT,
                    ));
                }
                '[' | '{' => depth += 1,
                ']' | '}' if quote.is_none() && !in_comment => depth = depth.saturating_sub(1),
                '"' | '\'' if quote == Some(c) && !line[..at].ends_with('\\') => quote = None,
                '"' | '\'' if quote.is_none() && depth > 1 => quote = Some(c),
                '#' if quote.is_none() => in_comment = true,
                _ => {}
            }
        }
        quote = quote.filter(|_| depth > super::yaml::MAX_DEPTH);
    }
    Ok(())
}

/// To YAML, a `---` at the end starts a second, empty document.
pub fn without_trailing_marker(source: &str) -> &str {
    let is_marker = |line: &str| ["---", "..."].contains(&line.trim_end());
    let is_blank = |line: &str| line.trim().is_empty() || line.trim_start().starts_with('#');
    let tail = lines(source).rev().take_while(|(_, line)| is_marker(line) || is_blank(line));
    tail.filter(|(_, line)| is_marker(line)).last().map_or(source, |(start, _)| &source[..start])
}

/// Explains the parser's `message` about the byte `at`.
pub fn explain(source: &str, at: usize, message: &str) -> Diagnostic {
    let here = at..at;
    if message.contains(TOO_BIG) || message.contains("repetition limit") {
        return Diagnostic::error(&here, TOO_BIG, SPLIT_IT);
    }
    if message.contains(TOO_DEEP) || message.contains("recursion limit") {
        return Diagnostic::error(&here, TOO_DEEP, FLATTEN_IT);
    }
    if message.contains("more than one document") {
        let mut markers = lines(source).filter(|(_, line)| line.starts_with("---"));
        let start = markers.next_back().map_or(0, |(start, _)| start);
        let cause = "`---` starts a second document, but a file holds one lesson";
        return Diagnostic::error(
            &(start..start),
            cause,
            "remove it, or move the rest to a new file",
        );
    }
    let mut so_far = lines(source).rev().skip_while(|&(start, _)| start > at);
    let at_fault = so_far.next();
    let indentation = at_fault.and_then(|(start, line)| odd_indentation(start, line));
    let in_text = || at_fault.into_iter().chain(so_far.take(1)).find_map(unquoted_text);
    indentation.or_else(|| invisible_structure(source)).or_else(in_text).unwrap_or_else(|| {
        let complaint = message.split(" at line ").next().unwrap_or(message);
        let fix = if message.contains("quoted scalar") {
            "close the quotes; inside double quotes, write a backslash as `\\\\`"
        } else if message.contains("unknown anchor") {
            "put text that starts with `*` in double quotes"
        } else if message.contains("flow") {
            "close each `[` and `{`, and put commas between the items"
        } else {
            "line up the keys of a step, and put text with `: ` or ` #` in double quotes"
        };
        Diagnostic::error(&here, format!("this is not valid YAML ({complaint})"), fix)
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
