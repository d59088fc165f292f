//! Text that is valid YAML, and still not what its author meant.

use super::diagnostic::{Diagnostic, Span};
use super::scalar::{Style, spellings};
use super::traps::{DOUBLE_IT, QUOTE_IT, QUOTE_OR_MOVE, lines};
use super::tree::{Node, Text};
use crate::text::{excerpt, is_table_rule};

/// How far past a text a comment is looked for.
const NEARBY: usize = 400;
/// The most faults of one kind that are reported in one text or list.
pub const MAX_ALIKE: usize = 10;
const STEP_KEYS: [&str; 5] = ["ask: ", "position: ", "show: ", "claim: ", "practice: "];
const PICTURE_KEYS: [&str; 3] = ["wins", "loses", "fill"];
const SENTENCE_ENDS: [char; 6] = ['.', '!', '?', '。', '！', '？'];

/// After `|` a line break is just the end of a line. Anywhere else, YAML has joined the lines
/// already, and a break that is left stands for a blank line.
pub fn paragraphs(text: &Text) -> String {
    let content = text.content.trim_end();
    let is_folded = text.style != Style::Literal && !content.contains("```");
    if is_folded { content.replace('\n', "\n\n") } else { content.to_owned() }
}

/// Whether most of its words are numbers, single letters or bars.
fn is_tabular(line: &str) -> bool {
    let is_cell = |word: &&str| word.chars().filter(|c| c.is_alphabetic()).count() < 2;
    let words = || line.split_whitespace();
    line.starts_with('|') && line.len() > 2
        || 2 * words().filter(is_cell).count() > words().count().max(2)
}

/// Whether a word could be some cells of a picture, as in `#X/`, `x` or `_@p`.
fn is_cells(word: &str) -> bool {
    let is_cell = |c: char| c.is_ascii_alphabetic() || "_#/?@->".contains(c);
    word.chars().all(is_cell)
        && word.split('@').all(|cells| cells.matches(char::is_lowercase).count() < 2)
}

/// Whether a comment reads as more of a picture, in which spaces mean nothing.
fn continues_picture(comment: &str) -> bool {
    let words = comment.split_whitespace();
    words.take_while(|word| !["for", "if", "turned"].contains(word)).all(is_cells)
}

/// Whether a comment starts with a board that could follow this `position`.
fn starts_with_board(comment: &str, position: &str) -> bool {
    let word = comment.split_whitespace().next().unwrap_or_default();
    let board = word.trim_start_matches('#');
    let is_cell = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || "_#/^".contains(c);
    let has_known_symbols = board.chars().all(|c| c == '#' || position.contains(c));
    board.starts_with(|c: char| c.is_ascii_uppercase() || "_/^".contains(c))
        && board.chars().all(is_cell)
        && (board.contains(['_', '/']) || has_known_symbols)
}

/// Compares the text that YAML gives with the way that it is written.
pub struct Proofreader<'a> {
    pub source: &'a str,
}

impl Proofreader<'_> {
    pub fn warning(&self, text: &Text, span: &Span) -> Option<Diagnostic> {
        match text.style {
            Style::Literal => self.swallowed_key(span).or_else(|| self.joined_columns(span)),
            Style::Plain => {
                self.comment(span).or_else(|| self.label(text)).or_else(|| self.folded_list(span))
            }
            _ => self.folded_list(span),
        }
    }

    pub fn comment(&self, span: &Span) -> Option<Diagnostic> {
        let rest = &self.source[span.end..self.source.floor_char_boundary(span.end + NEARBY)];
        let comment = rest.trim_start().lines().next()?;
        let is_same_line = rest.trim_start_matches([' ', '\t']).starts_with('#');
        let is_number = comment.strip_prefix('#')?.starts_with(|c: char| c.is_ascii_digit());
        let start = span.end + rest.len() - rest.trim_start().len();
        (is_same_line || is_number).then(|| {
            let cause = format!("YAML takes `{}` for a comment, and drops it", excerpt(comment));
            Diagnostic::warning(&(start..start + comment.len()), cause, QUOTE_IT)
        })
    }

    fn label(&self, text: &Text) -> Option<Diagnostic> {
        let label = text.idle_label.as_ref()?;
        let word = excerpt(&self.source[label.clone()]);
        let cause = format!("YAML takes `{word}` for a label, and drops it");
        Some(Diagnostic::warning(label, cause, QUOTE_IT))
    }

    /// In double quotes, `\times` is a tab and "imes", and `\frac` starts with a control character.
    pub fn escapes(&self, text: &Text, span: &Span) -> Vec<Diagnostic> {
        if text.style != Style::DoubleQuoted {
            return Vec::new();
        }
        let fault = |(place, spelling): (Span, &str)| {
            let cause =
                |result| format!("inside double quotes, YAML turns `{spelling}` into {result}");
            let warning = |result| Some(Diagnostic::warning(&place, cause(result), DOUBLE_IT));
            let after = &self.source[place.end..];
            match spelling.strip_prefix('\\')? {
                "0" | "a" | "b" | "e" | "f" | "r" | "v" | "N" => {
                    Some(Diagnostic::error(&place, cause("a control character"), DOUBLE_IT))
                }
                "n" | "t" if after.starts_with(char::is_lowercase) => warning("white space"),
                "L" | "P" | "_" | " " => warning("white space"),
                "/" if after.starts_with(' ') => warning("`/`"),
                _ => None,
            }
        };
        spellings(self.source, span, text.style).filter_map(fault).take(MAX_ALIKE).collect()
    }

    /// Notation that a `#`, which is no square on a board, has cut short, as in `cram 2x2 #_/__`.
    pub fn cut_at_hole(&self, text: &Text, span: &Span, key: &str) -> Option<Diagnostic> {
        let comment = self.source[span.end..].lines().next()?.trim();
        if text.style != Style::Plain || !comment.starts_with('#') {
            return None;
        }
        let is_rule_on_grid = text.content.contains('@') && !text.content.contains('(');
        let is_cut = if PICTURE_KEYS.contains(&key) || is_rule_on_grid {
            continues_picture(comment)
        } else {
            starts_with_board(comment, &text.content)
        };
        let dropped = self.comment(span).filter(|_| is_cut)?;

        Some(Diagnostic::error(&dropped.span, dropped.cause, QUOTE_OR_MOVE))
    }

    /// Notation inside `[ ]` or `{ }` that a comma of its own has cut short.
    pub fn cut_at_comma(&self, text: &Text, span: &Span) -> Option<Diagnostic> {
        let after =
            self.source[span.end..].strip_prefix(',').filter(|_| text.style == Style::Plain)?;
        let is_open = text.content.matches('(').count() > text.content.matches(')').count();
        let ends_in_takes = text.content.rsplit(' ').next()?.starts_with("take=");
        let next_loop =
            after.split_whitespace().nth(1) == Some("in") && text.content.contains(" for ");
        (is_open || next_loop || ends_in_takes && after.starts_with(|c: char| c.is_ascii_digit())).then(|| {
            Diagnostic::error(
                &(span.end..span.end + 1),
                format!("inside `[ ]` or `{{ }}`, this comma ends the text at `{}`", excerpt(&text.content)),
                "put the whole text in double quotes, or on a line of its own without those brackets",
            )
        })
    }

    /// Two items of `[ ]` that read as one sentence with a comma in it.
    pub fn split_sentence(&self, first: &Node, second: &Node) -> Option<Diagnostic> {
        let between = self.source.get(first.span.end..second.span.start)?;
        let [before, after] = [first, second].map(|node| &self.source[node.span.clone()]);
        let goes_on = !after.starts_with(char::is_uppercase) || after.ends_with(SENTENCE_ENDS);
        if between.trim() != "," || before.ends_with(SENTENCE_ENDS) || !goes_on {
            return None;
        }
        let comma = first.span.end + between.find(',')?;
        Some(Diagnostic::warning(
            &(comma..comma + 1),
            "inside `[ ]`, this comma ends one hint and starts another",
            "put each hint in double quotes, or on a line of its own after `- `",
        ))
    }

    /// The lines of a text, without their indentation.
    fn lines(&self, span: &Span) -> impl Iterator<Item = (Span, &str)> {
        let offset = span.start;
        lines(&self.source[span.clone()]).map(move |(start, line)| {
            let start = offset + start + line.len() - line.trim_start().len();
            (start..start + line.trim().len(), line.trim())
        })
    }

    fn folded_list(&self, span: &Span) -> Option<Diagnostic> {
        let is_joined = |above: &str, line: &str| {
            (line.starts_with("- ") && !above.is_empty())
                || (line.starts_with("1. ") && above.ends_with([':', '*']))
                || (line.starts_with("2. ") && above.starts_with("1. "))
                || (is_table_rule(line) && !above.is_empty())
        };
        let mut pairs = self.lines(span).zip(self.lines(span).skip(1));
        let (_, (place, line)) = pairs.find(|((_, above), (_, line))| is_joined(above, line))?;
        let noun = if is_table_rule(line) { "row of a table" } else { "list item" };
        let cause = format!("YAML joins this {noun} to the line above it");
        Some(Diagnostic::warning(&place, cause, "write `|` before the text, and not `>`"))
    }

    fn joined_columns(&self, span: &Span) -> Option<Diagnostic> {
        // Some typists put two spaces after a sentence.
        let has_columns = |line: &str| {
            let mut cells = line.rsplit("  ").skip(1).filter(|cell| !cell.is_empty());
            line.len() > 2 && line.starts_with('|')
                || cells.any(|cell| !cell.ends_with(SENTENCE_ENDS))
        };
        if self.lines(span).any(|(_, line)| is_table_rule(line) || line.contains("$$")) {
            return None;
        }
        let prose = || self.lines(span).take_while(|(_, line)| !line.contains("```"));
        let mut pairs = prose().zip(prose().skip(1));
        let ((place, _), _) = pairs.find(|((_, above), (_, line))| {
            (has_columns(above) || has_columns(line))
                && [above, line].iter().all(|line| is_tabular(line))
        })?;
        let fix = "put a line of three backticks above them and one below, or `|---|---|` under the first";
        Some(Diagnostic::warning(
            &place,
            "these lines look like a table, but are joined into one",
            fix,
        ))
    }

    fn swallowed_key(&self, span: &Span) -> Option<Diagnostic> {
        let mut prose = self.lines(span).take_while(|(_, line)| !line.contains("```"));
        let (place, _) =
            prose.find(|(_, line)| STEP_KEYS.iter().any(|key| line.starts_with(key)))?;
        let cause = "this looks like a key, but it is indented as a part of the text above";
        Some(Diagnostic::warning(&place, cause, "line it up with the other keys of its step"))
    }
}
