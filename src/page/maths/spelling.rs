//! A formula on one line.

use unicode_normalization::UnicodeNormalization;

use super::MathNode;
use super::signs::{self, LOWERED, RAISED};
use crate::text::joined;

/// Signs that have no space round them.
const TIGHT: &str = "()[]{}⌊⌋⌈⌉⟨⟩|‖!.′″↑↓⇑⇓/";
const OPENING: &str = "([{⌊⌈⟨";
const CLOSING: &str = ")]}⌋⌉⟩";
/// Signs whose scripts are their limits.
const LARGE: &str = "∑∏⨁⋃⋂∫";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Unicode,
    Ascii,
    /// For a screen reader.
    Words,
}

impl Spelling {
    pub fn line(self, formula: &MathNode) -> String {
        let line = joined(self.spell(formula).split_whitespace(), " ");
        line.replace(". . .", "...")
            .replace(". ..", "...")
            .replace(".. .", "...")
            .replace(" ,", ",")
    }

    fn spell(self, node: &MathNode) -> String {
        match (node.tag.as_str(), &node.children[..]) {
            ("mi" | "mn", _) => self.sign(&text_of(node)),
            ("" | "mtext", _) => text_of(node),
            ("mo", _) => self.operator(node),
            ("mspace", _) if node.attribute("width").is_some() => " ".to_owned(),
            ("mphantom", _) => " ".to_owned(),
            ("mover" | "munder", [base, mark]) if is_accented(node) => self.accented(base, mark),
            ("msub" | "munder", [base, low]) => self.scripts(base, Some(low), None),
            ("msup" | "mover", [base, high]) => self.scripts(base, None, Some(high)),
            ("msubsup" | "munderover", [base, low, high]) => {
                self.scripts(base, Some(low), Some(high))
            }
            ("mfrac", [top, bottom]) if !is_fraction(node) => {
                format!("{} choose {}", self.operand(top), self.operand(bottom))
            }
            ("mfrac", [top, bottom]) => {
                self.together([self.operand(top), self.sign("/"), self.operand(bottom)])
            }
            ("msqrt", [inside]) => self.root(inside, None),
            ("mroot", [inside, degree]) => self.root(inside, Some(degree)),
            ("menclose", parts) => format!(" cancelled({}) ", self.row(parts)),
            ("mtable", rows) => self.table(rows),
            (_, parts) => self.row(parts),
        }
    }

    fn together(self, pieces: impl IntoIterator<Item = String>) -> String {
        joined(pieces, if self == Self::Words { " " } else { "" })
    }

    fn sign(self, sign: &str) -> String {
        // The tutor writes these two as they are typed.
        let sign = sign.replace('∗', "*").replace('−', "-");
        match (self, signs::names(&sign)) {
            (Self::Unicode, _) => sign,
            (Self::Ascii, Some((ascii, _))) => ascii.to_owned(),
            (Self::Words, Some((_, words))) => words.to_owned(),
            (_, None) => {
                let letter: String = sign.nfkc().collect();
                signs::greek_name(&letter).unwrap_or(letter)
            }
        }
    }

    fn operator(self, node: &MathNode) -> String {
        let text = text_of(node);
        let space = |side: &str| {
            let is_tight = TIGHT.contains(&text) || node.attribute(side) == Some("0");
            if is_tight { "" } else { " " }
        };
        let before = if ",;".contains(&text) { "" } else { space("lspace") };
        format!("{before}{}{}", self.sign(&text), space("rspace"))
    }

    fn row(self, nodes: &[MathNode]) -> String {
        let mut pieces: Vec<String> = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            let before = nodes[..index].last();
            let after = nodes.get(index + 1);
            let mut piece = self.spell(node);
            // `1/2n` and `a/1/2` could be read in two ways.
            let binds = |other: &MathNode, bracket: &str| match other.tag.as_str() {
                "mo" => "/!".contains(&text_of(other)) || is_one_of(other, bracket),
                tag => tag != "mspace" && tag != "mtext" && text_of(other) != ".",
            };
            let is_mixed_number = before.is_some_and(|before| before.tag == "mn")
                && node.children.iter().all(|part| part.tag == "mn");
            let is_bound = after.is_some_and(|after| binds(after, OPENING))
                || before.is_some_and(|before| binds(before, CLOSING)) && !is_mixed_number;
            if is_fraction(node) && is_bound {
                piece = self.bracketed(piece);
            }
            // Only single letters and numbers may run together, as in `2nk`.
            let is_short = |node: &MathNode| {
                let first =
                    if node.tag.starts_with("msu") { node.children.first() } else { Some(node) };
                first.is_some_and(|first| {
                    first.tag == "mn" || first.tag == "mi" && self.spell(first).chars().count() == 1
                })
            };
            let is_product = before.is_some_and(|before| is_short(before) && !is_scripted(before))
                && is_short(node);
            let last = pieces.last().and_then(|last| last.chars().last());
            let runs_on = last.is_some_and(|last| last.is_ascii_alphanumeric())
                && piece.starts_with(|c: char| c.is_ascii_alphanumeric());
            if runs_on && !is_product {
                piece.insert(0, ' ');
            }
            pieces.push(piece);
        }
        self.together(pieces)
    }

    fn bracketed(self, inside: String) -> String {
        self.together([self.sign("("), inside.trim().to_owned(), self.sign(")")])
    }

    /// In brackets, unless it is plain where it begins and ends.
    fn operand(self, node: &MathNode) -> String {
        let spelled = self.spell(node).trim().to_owned();
        let is_power = self == Self::Unicode && is_scripted(node) && !spelled.contains(['^', '_']);
        if is_single(node) || is_power { spelled } else { self.bracketed(spelled) }
    }

    fn scripts(self, base: &MathNode, low: Option<&MathNode>, high: Option<&MathNode>) -> String {
        if self == Self::Words {
            return self.spoken_scripts(base, low, high);
        }
        let low = low.map(|low| self.script(low, '_', LOWERED)).unwrap_or_default();
        let high = high.map(|high| self.script(high, '^', RAISED)).unwrap_or_default();
        let space = if base.tag == "mo" && !TIGHT.contains(&text_of(base)) { " " } else { "" };
        format!("{space}{}{low}{high}{space}", self.operand(base))
    }

    fn script(self, script: &MathNode, mark: char, [level, shifted]: [&str; 2]) -> String {
        let shift = |c: char| shifted.chars().nth(level.chars().position(|known| known == c)?);
        let spelled = self.spell(script).trim().to_owned();
        match spelled.chars().map(shift).collect() {
            Some(small) if self == Self::Unicode => small,
            _ if is_one_of(script, "′″") => spelled,
            _ if is_single(script) => format!("{mark}{spelled}"),
            _ => format!("{mark}({spelled})"),
        }
    }

    fn spoken_scripts(
        self,
        base: &MathNode,
        low: Option<&MathNode>,
        high: Option<&MathNode>,
    ) -> String {
        let mut words = vec![self.operand(base)];
        if is_one_of(base, LARGE) {
            let start = if high.is_some() { "from" } else { "over" };
            words.extend(low.map(|low| format!("{start} {}", self.spell(low))));
            words.extend(high.map(|high| format!("to {}", self.spell(high))));
            return words.join(" ") + " of";
        }
        words.extend(low.map(|low| format!("sub {}", self.operand(low))));
        words.extend(high.map(|high| match self.operand(high).as_str() {
            "2" => "squared".to_owned(),
            "3" => "cubed".to_owned(),
            mark @ ("prime" | "double prime" | "star") => mark.to_owned(),
            power => format!("to the power {power}"),
        }));
        words.join(" ")
    }

    fn accented(self, base: &MathNode, accent: &MathNode) -> String {
        if is_one_of(accent, "⏞⏟") {
            return self.operand(base);
        }
        let name = signs::accent_name(&text_of(accent));
        if self == Self::Words {
            format!("{} {name}", self.operand(base))
        } else {
            format!("{name}{}", self.bracketed(self.spell(base)))
        }
    }

    fn root(self, inside: &MathNode, degree: Option<&MathNode>) -> String {
        match (self, degree) {
            (Self::Unicode, None) => format!("√{}", self.operand(inside)),
            (Self::Ascii, None) => format!("sqrt{}", self.bracketed(self.spell(inside))),
            (Self::Words, None) => format!("the square root of {}", self.operand(inside)),
            (Self::Words, Some(degree)) => {
                format!("root {} of {}", self.operand(degree), self.operand(inside))
            }
            (_, Some(degree)) => format!("{}^(1/{})", self.operand(inside), self.operand(degree)),
        }
    }

    /// A row whose first cell is empty goes on from the one above it.
    fn table(self, rows: &[MathNode]) -> String {
        let goes_on =
            |row: &MathNode| row.children.first().is_some_and(|cell| cell.children.is_empty());
        let statement = |rows: &[MathNode]| joined(rows.iter().map(|row| self.table_row(row)), " ");
        joined(rows.chunk_by(|_, next| goes_on(next)).map(statement), "; ")
    }

    /// A cell that starts with a sign such as `=` goes on from the one before it.
    fn table_row(self, row: &MathNode) -> String {
        let mut line = String::new();
        for cell in &row.children {
            let spelled = self.spell(cell);
            let is_apart = !line.trim().is_empty()
                && !line.trim_end().ends_with(',')
                && spelled.starts_with(|c: char| !c.is_whitespace());
            line += if is_apart { ", " } else { " " };
            line += &spelled;
        }
        line.trim().to_owned()
    }
}

/// Without the characters that only guide a typesetter.
fn text_of(node: &MathNode) -> String {
    let is_unseen = |c| matches!(c, '\u{200b}' | '\u{2061}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}');
    node.text.replace(is_unseen, "") + &joined(node.children.iter().map(text_of), "")
}

fn is_one_of(node: &MathNode, signs: &str) -> bool {
    node.tag == "mo" && text_of(node).parse().is_ok_and(|sign: char| signs.contains(sign))
}

fn is_accented(node: &MathNode) -> bool {
    node.attribute("accent").or(node.attribute("accentunder")).is_some()
}

fn is_fraction(node: &MathNode) -> bool {
    node.tag == "mfrac" && node.attribute("linethickness") != Some("0")
}

fn is_scripted(node: &MathNode) -> bool {
    ["msub", "msup", "msubsup"].contains(&node.tag.as_str())
}

/// One number, letter, name or sign, or something in one pair of brackets.
fn is_single(node: &MathNode) -> bool {
    let parts = Vec::from_iter(node.children.iter().filter(|part| part.tag != "mspace"));
    match (node.tag.as_str(), &parts[..]) {
        ("mi" | "mn" | "mo" | "mtext", _) | ("mrow", []) => true,
        ("mrow", [only]) => is_single(only),
        ("mrow", [first, inside @ .., last]) => {
            is_one_of(first, OPENING)
                && is_one_of(last, CLOSING)
                && !inside.iter().any(|part| is_one_of(part, CLOSING))
        }
        _ => is_accented(node),
    }
}
