//! How text looks. All text passes through here, and loses its control characters on the way.

use console::{Style, measure_text_width, strip_ansi_codes};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_normalization::UnicodeNormalization;

use crate::page::Ink;
use crate::view::escape::printable;

// Middle tones of the palette of 256 colours. Its plain blue and yellow are hard to read, the one
// on a dark terminal and the other on a light one.
const SKY: u8 = 33;
const AMBER: u8 = 172;

/// Longer lines are hard to read.
const READING_WIDTH: usize = 78;
/// Keeps an author's text from passing for a reply label, which starts its line.
pub const MARGIN: &str = "  ";

#[derive(Clone, Copy, Debug)]
pub struct Renderer {
    pub color: bool,
    pub ascii: bool,
    /// Positions in words, for a screen reader.
    pub words: bool,
    /// Whether each page replaces the one before.
    pub redraws: bool,
    pub columns: usize,
}

impl Renderer {
    pub fn width(&self) -> usize {
        self.columns.clamp(12, READING_WIDTH + 1) - 1
    }

    pub fn paint(&self, text: &str, ink: Ink) -> String {
        let mut text = printable(text);
        if self.ascii || self.words {
            text = with_plain_signs(&text);
        }
        if self.ascii {
            text = text.nfc().map(without_accent).collect();
        }
        let plain = Style::new().force_styling(self.color);
        let style = match ink {
            Ink::Meter { .. } if self.words => return String::new(),
            Ink::Plain | Ink::Meter { is_full: false } => return text,
            Ink::Dim => plain.dim(),
            Ink::Bold => plain.bold(),
            Ink::Italic => plain.italic(),
            Ink::BoldItalic => plain.bold().italic(),
            Ink::Code => plain.cyan(),
            Ink::Red | Ink::Bad => plain.red().bold(),
            Ink::Blue => plain.color256(SKY).bold(),
            Ink::Reversed => plain.reverse(),
            Ink::Good | Ink::Meter { is_full: true } => plain.green().bold(),
            Ink::Warning => plain.color256(AMBER).bold(),
        };
        style.apply_to(text).to_string()
    }

    /// Wraps painted text. `first` starts the first line, and `rest` the others.
    pub fn wrap(&self, painted: &str, first: &str, rest: &str) -> Vec<String> {
        let options = Options::new(self.width())
            .initial_indent(first)
            .subsequent_indent(rest)
            .word_separator(WordSeparator::Custom(words))
            .word_splitter(WordSplitter::NoHyphenation);
        textwrap::wrap(painted, options).into_iter().map(Into::into).collect()
    }

    /// A paragraph in one ink, with no markup: fit for users' own words.
    pub fn plain(&self, text: &str, ink: Ink) -> Vec<String> {
        let words: Vec<String> =
            text.split_whitespace().map(|word| self.paint(word, ink)).collect();
        self.wrap(&words.join(" "), MARGIN, MARGIN)
    }

    /// Indents the lines of a picture, and wraps one only if it cannot fit.
    pub fn indent(&self, lines: Vec<String>) -> Vec<String> {
        let fitted = |line: String| {
            if self.fits(measure_text_width(&line)) {
                vec![format!("{MARGIN}{line}").trim_end().to_owned()]
            } else {
                self.wrap(&line, MARGIN, MARGIN)
            }
        };
        lines.into_iter().flat_map(fitted).collect()
    }

    /// Whether something this wide fits beside the margin.
    pub fn fits(&self, width: usize) -> bool {
        MARGIN.len() + width <= self.width() + 1
    }

    pub fn bar(&self, done: usize, total: usize, width: usize) -> String {
        let filled = (done * width).checked_div(total).unwrap_or(0).min(width);
        self.paint(&"━".repeat(filled), Ink::Good)
            + &self.paint(&"─".repeat(width - filled), Ink::Dim)
    }
}

/// What stands between spaces, except that a few numbers in brackets stay together.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    const LONGEST: usize = 16;
    let is_unfinished = |word: &str| {
        let opened = word.bytes().rposition(|byte| byte == b'(');
        opened.map(|at| strip_ansi_codes(&word[at + 1..])).is_some_and(|inside| {
            inside.len() < LONGEST
                && inside.ends_with(", ")
                && inside.chars().all(|c| c.is_ascii_digit() || ", ".contains(c))
        })
    };
    let mut rest = line;
    Box::new(std::iter::from_fn(move || {
        let mut end = end_of_word(rest);
        while end < rest.len() && is_unfinished(&rest[..end]) {
            end += end_of_word(&rest[end..]);
        }
        let word;
        (word, rest) = rest.split_at(end);
        (end > 0).then(|| Word::from(word))
    }))
}

/// Where the first word ends, with the spaces after it.
fn end_of_word(text: &str) -> usize {
    let letters = text.bytes().take_while(|&byte| byte != b' ').count();
    letters + text.bytes().skip(letters).take_while(|&byte| byte == b' ').count()
}

/// Signs that a screen reader would spell out, or a plain terminal lack.
fn with_plain_signs(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        match c {
            '·' if text.trim() == "·" => plain.push('.'),
            '·' | '─' | '–' | '—' | '−' | '•' => plain.push('-'),
            '━' | '■' => plain.push('#'),
            '═' => plain.push('='),
            '╭' | '╯' => plain.push('/'),
            '╮' | '╰' => plain.push('\\'),
            '┊' => plain.push(':'),
            '●' => plain.push('@'),
            '○' => plain.push('o'),
            '▲' | '↑' => plain.push('^'),
            '↓' => plain.push('v'),
            '┃' | '│' => plain.push('|'),
            '┬' | '┴' | '├' | '┤' | '┼' | '└' => plain.push('+'),
            '›' => plain.push('>'),
            '×' => plain.push('x'),
            '★' => plain.push('*'),
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            '⇑' => plain.push_str("^^"),
            '⇓' => plain.push_str("vv"),
            '±' => plain.push_str("+-"),
            '→' => plain.push_str("->"),
            '…' => plain.push_str("..."),
            '≠' => plain.push_str("!="),
            '≤' => plain.push_str("<="),
            '≥' => plain.push_str(">="),
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}

/// Letters of other scripts stay, as do signs such as `ⁿ` and `≮`: no ASCII could stand for them.
fn without_accent(c: char) -> char {
    c.nfd().next().filter(char::is_ascii_alphabetic).unwrap_or(c)
}
