//! Which signs are not Markdown. Lessons are full of `*2`, `__#`, `<` and `$5`, and their
//! sentences may wrap anywhere.

use crate::text::is_table_rule;

/// Starts a line whose first sign is only text. The reader takes it out again.
pub const GUARD: &str = "\u{1} ";

pub fn unguarded(text: &str) -> String {
    // The parser trims the space where nothing follows it.
    text.replace(GUARD, "").replace(GUARD.trim_end(), "")
}

/// A list item that later lines may belong to.
struct OpenItem {
    /// Of its marker, as it is written.
    indent: usize,
    /// Of its text, as the parser gets it.
    text_indent: usize,
}

/// The text, with a guard on each line that only looks like the start of a block. Indenting puts
/// a line under a list item, and means nothing else.
pub fn guarded(text: &str) -> String {
    let mut guarded = String::new();
    let mut items: Vec<OpenItem> = Vec::new();
    // The line above, if a sentence may go on from it.
    let mut above = "";
    let mut is_in_item = false;
    let mut is_in_quote = false;
    let mut is_in_formula = false;
    let mut lines = text.lines();
    while let Some(written) = lines.next() {
        let line = written.trim();
        let indent = written.len() - written.trim_start().len();
        if !line.is_empty() {
            while items.pop_if(|item| item.indent >= indent).is_some() {}
        }
        let text_indent = items.last().map_or(0, |item| item.text_indent);
        let margin = " ".repeat(text_indent);
        if line.starts_with("```") && line.matches("```").count() == 1 {
            let shared = if items.is_empty() { "" } else { &written[..indent] };
            guarded += &format!("{margin}```\n");
            for code in lines.by_ref().take_while(|code| code.trim() != "```") {
                guarded += &format!("{margin}{}\n", code.strip_prefix(shared).unwrap_or(code));
            }
            guarded += &format!("{margin}```\n");
            above = "";
            continue;
        }
        let starts_block = !is_in_formula && may_start_block(line, above, lines.clone());
        let item = item(line).filter(|_| starts_block);
        let is_heading = starts_block && is_heading(line);
        is_in_quote = starts_block && is_quoted(line, is_in_quote);
        is_in_item = item.is_some() || is_in_item && !line.is_empty() && !is_heading;
        is_in_formula = !line.is_empty() && is_in_formula != (line.matches("$$").count() % 2 == 1);
        above = if is_in_item || is_in_quote || is_heading { "" } else { line };
        let shown = match item {
            Some((marker, text)) => {
                items.push(OpenItem { indent, text_indent: text_indent + marker.len() + 1 });
                format!("{marker} {}", as_text(text))
            }
            None if is_heading => line.to_owned(),
            None if is_in_quote => quoted(line),
            None => as_text(line),
        };
        guarded += &format!("{margin}{shown}\n");
    }
    guarded
}

/// The marker and the text of a list item.
fn item(line: &str) -> Option<(&str, &str)> {
    let (first, text) = line.split_once(' ')?;
    let number = first.strip_suffix(['.', ')']).filter(|digits| !digits.starts_with('+'));
    if ["-", "*", "•"].contains(&first) {
        Some(("-", text.trim_start()))
    } else {
        number?.parse::<u8>().is_ok().then_some((first, text.trim_start()))
    }
}

/// A sentence that only wraps before a sign or a number has not ended above.
fn may_start_block<'a>(line: &str, above: &str, below: impl Iterator<Item = &'a str>) -> bool {
    let first = line.split(' ').next().unwrap_or_default();
    let has_ended =
        above.ends_with([':', '.', '!', '?', '：', '。', '！', '？']) || above.ends_with("**");
    let has_second = |second: &str| {
        let below = below.map(str::trim);
        let mut run = below.take_while(|line| !line.is_empty() && !line.starts_with(first));
        run.any(|line| line.starts_with(second))
    };
    match first {
        _ if above.is_empty() => true,
        "-" | "•" => true,
        "1." => has_ended || has_second("2. "),
        "1)" => has_ended || has_second("2) "),

        _ => has_ended && !first.ends_with(['.', ')']),
    }
}

/// `# of moves` and `## _ #` are none.
fn is_heading(line: &str) -> bool {
    let (marks, title) = line.split_once(' ').unwrap_or_default();
    let is_title = title.starts_with(|c: char| c.is_alphanumeric() || "$*`\"“[".contains(c))
        && title.contains(char::is_alphabetic)
        && !(marks == "#" && title.starts_with(char::is_lowercase));
    (1..=6).contains(&marks.len()) && marks.chars().all(|c| c == '#') && is_title
}

/// `> 0` is a comparison.
fn is_quoted(line: &str, is_in_quote: bool) -> bool {
    let is_comparison = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit()) || !has_word(text) && !text.contains('$')
    };
    match line.strip_prefix("> ") {
        Some(text) => is_in_quote || !is_comparison(text),
        None => line == ">" && is_in_quote,
    }
}

fn quoted(line: &str) -> String {
    let text = line[1..].trim_start();
    let is_block = item(text).is_some() || is_heading(text) || is_quoted(text, true);
    if is_block { line.to_owned() } else { format!("> {}", as_text(text)) }
}

/// A board has only capitals, and a variable only one letter.
fn has_word(text: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !c.is_uppercase();
    text.split(|c| !is_letter(c)).any(|word| word.chars().count() > 1)
}

fn as_text(line: &str) -> String {
    // The parser would drop `[1]: Conway`, as the address of a link.
    let is_footnote = line.starts_with('[')
        && line.split_once("]:").is_some_and(|(_, address)| !super::is_live(address.trim()));
    let is_sign = line.starts_with(|c: char| c.is_ascii_digit() || "-+=>#~".contains(c))
        || line.starts_with(['*', '_']) && !line.contains(char::is_alphanumeric)
        || line.starts_with("* ");
    if is_footnote || is_sign && !is_table_rule(line) {
        GUARD.to_owned() + line
    } else {
        line.to_owned()
    }
}

/// What the parser sees. It is as long as the text, so the range of an event gives the text itself.
pub fn masked(text: &str) -> String {
    let mut masked = String::new();
    let mut braces = 0_usize;
    let mut is_in_code = false;
    while let Some(c) = text[masked.len()..].chars().next() {
        let (before, rest) = text.split_at(masked.len());
        let after = &rest[c.len_utf8()..];
        match c {
            '{' => braces += 1,
            '}' => braces = braces.saturating_sub(1),
            '`' => is_in_code = !is_in_code,
            '\n' => (braces, is_in_code) = Default::default(),
            _ => {}
        }
        let is_text = match c {
            '*' => {
                masked += &masked_stars(before, rest);
                continue;
            }
            '<' => !before.ends_with("](") && !super::is_live(after),
            // The bar of `{0|1}` ends no cell of a table.
            '|' => braces > 0 && near(after).contains('}') || is_in_code,
            // Markdown ends no bold between a stop and a letter, where Chinese always has to.
            _ => {
                let is_stop = ":.!?".contains(c) || !c.is_ascii() && !c.is_whitespace();
                is_stop && (after.starts_with("**") || before.ends_with("**") && !c.is_ascii())
            }
        };
        masked += &if is_text { "x".repeat(c.len_utf8()) } else { c.to_string() };
    }
    masked
}

/// The run of stars that starts `rest`. A single one becomes `_`, which cannot pair off with the
/// stars of bold, nor inside `a*b*c`.
fn masked_stars(before: &str, rest: &str) -> String {
    let after = rest.trim_start_matches('*');
    // Emphasis begins and ends at words, which the stars of `*2`, `^*` and `{0|*}` do not.
    let may_open = after.starts_with(|c: char| c.is_alphabetic() || "$[\"“`".contains(c));
    let may_close = before.ends_with(|c: char| c.is_alphanumeric() || ".!?$)\"”`".contains(c));
    let star = if may_open || may_close { "_" } else { "x" };
    let opens = !before.ends_with(|c: char| !c.is_whitespace() && !"([\"“".contains(c));
    match rest.len() - after.len() {
        1 if before.ends_with("> ") && after.starts_with(' ') => "*".to_owned(),
        1 => star.to_owned(),
        2 => "**".to_owned(),
        3 if opens => format!("**{star}"),
        3 => format!("{star}**"),
        5 => "**x**".to_owned(),
        length => "x".repeat(length),
    }
}

/// Whether what the parser takes for emphasis or bold is meant so. `written` has its marks.
pub fn is_stressed(before: &str, written: &str, mark_length: usize) -> bool {
    let (mark, rest) = written.split_at(mark_length);
    let Some(inside) = rest.strip_suffix(mark) else { return false };
    let first_word = inside.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    match mark {
        // `2**3` is a power.
        "**" => !before.ends_with(|c: char| c.is_ascii_alphanumeric()),
        // `*n and 1*` are two values.
        "*" if first_word.chars().count() == 1 => {
            first_word == inside || ["a ", "A ", "I "].iter().any(|word| inside.starts_with(word))
        }
        "*" => !first_word.is_empty() || has_word(inside),
        // `_TF_` is a board.
        _ => mark.chars().all(|c| c == '_') && has_word(inside) && !inside.starts_with(['_', '#']),
    }
}

/// Whether what the parser takes for a formula lies between two prices, as in `$5-$6` or `5$, 6$`.
pub fn is_between_prices(before: &str, after: &str) -> bool {
    before.ends_with(|c: char| c.is_ascii_digit())
        || after.starts_with(|c: char| c.is_ascii_digit())
}

/// The start of `rest`, if the dollar sign there opens no formula and was surely meant to.
pub fn broken_formula<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    let line = near(rest);
    let inside = line.trim_start_matches('$');
    let (tex, after) = inside.split_once('$').unwrap_or((inside, ""));
    let is_closed = tex.len() < inside.len() && !is_between_prices(before, after);
    let opens = !before.ends_with(|c: char| !c.is_whitespace() && c != '(')
        && (is_closed || tex.starts_with(|c: char| c.is_alphabetic() || c == '\\'));
    (opens && tex.contains(['^', '_', '\\'])).then(|| &line[..line.len() - after.len()])
}

/// The rest of the line, or enough of a long one.
pub fn near(rest: &str) -> &str {
    const NEAR: usize = 200;
    rest[..rest.floor_char_boundary(NEAR)].lines().next().unwrap_or_default()
}
