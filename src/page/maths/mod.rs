//! Formulas. `math-core` turns TeX into MathML, whose tree every renderer works from.

mod signs;
mod spelling;

use math_core::{LatexToMathML, MathDisplay};

pub use spelling::Spelling;

const MAX_BYTES: usize = 2_000;
/// The library recurses, and any command or brace may take it one level deeper.
const MAX_COMMANDS: usize = 150;

/// An element of MathML, or the text in one. It is not fit to print as it is, since the library
/// copies some of its input unescaped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MathNode {
    /// Empty for text.
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<MathNode>,
    pub text: String,
}

impl MathNode {
    /// Reads what stands between dollar signs, or says why it cannot.
    pub fn from_tex(tex: &str, is_display: bool) -> Result<Self, String> {
        // TeX would drop the rest of the line after `%`, and run `n mod 3` together.
        let tex = tex.replace("\\%", "%").replace('%', "\\%").replace(" mod ", " \\bmod ");
        if tex.len() > MAX_BYTES || tex.matches(['\\', '{']).count() > MAX_COMMANDS {
            return Err(format!(
                "it is past the limit of {MAX_BYTES} bytes, or of {MAX_COMMANDS} commands and braces"
            ));
        }
        let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
        let converted = LatexToMathML::default()
            .convert_with_local_state(&tex, display)
            .map_err(|error| as_clause(&error.to_string()))?;
        let document = roxmltree::Document::parse(&converted.mathml)
            .map_err(|_| "a name in it has a sign that cannot stand there")?;
        Ok(Self::copied(document.root_element()))
    }

    fn copied(node: roxmltree::Node) -> Self {
        let attributes = node.attributes();
        Self {
            tag: node.tag_name().name().to_owned(),
            attributes: attributes.map(|pair| (pair.name().into(), pair.value().into())).collect(),
            children: node.children().map(Self::copied).collect(),
            text: node.text().filter(|_| node.is_text()).unwrap_or_default().to_owned(),
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Whether it stands on a line of its own.
    pub fn is_display(&self) -> bool {
        self.attribute("display") == Some("block")
    }
}

/// `Unknown command "\x".` as a part of one of nimr's messages.
fn as_clause(sentence: &str) -> String {
    let sentence = sentence.trim_end_matches('.').replace('"', "`");
    let (first, rest) = sentence.split_at(sentence.ceil_char_boundary(1));
    first.to_lowercase() + rest
}

/// A placeholder's value as one piece of a formula, so that all of 12 goes into `x^{{n}}`.
pub fn as_tex(value: &str) -> String {
    let escaped = |c: char| if "{}#_&$".contains(c) { format!("\\{c}") } else { c.to_string() };
    let tex: String = value.chars().map(escaped).collect();
    if value.contains(char::is_alphabetic) {
        format!("{{\\text{{{tex}}}}}")
    } else {
        format!("{{{tex}}}")
    }
}
