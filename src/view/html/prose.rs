//! What Markdown adds to a page: lists, tables, links, pictures and formulas.

use super::Html;
use crate::page::{Align, Block, Inset, ListItem, MathNode, Styled, TextTable};
use crate::text::joined;
use crate::view::escape::escaped;
use crate::view::pictures;

/// In characters. A longer formula may not fit a phone, or a column of a worksheet.
const LONGEST_UNBROKEN: usize = 30;
/// Of a formula, only these elements and attributes are written out, so none can do more than lay
/// out text.
const MATH_TAGS: &str = "math mi mn mo mtext mspace mrow mfrac msqrt mroot msub msup msubsup munder \
                         mover munderover mmultiscripts mprescripts mpadded mphantom menclose \
                         mtable mtr mtd b i em code";
const MATH_ATTRIBUTES: &str = "display displaystyle scriptlevel mathvariant stretchy symmetric form \
                               largeop movablelimits lspace rspace minsize maxsize accent \
                               accentunder linethickness width";
/// The page's policy allows no `style` attribute, so classes stand for the styles that matter.
const MATH_STYLES: [(&str, &str); 7] = [
    ("text-align: left", "left"),
    ("text-align: right", "right"),
    ("padding-left: 0;", "joined-left"),
    ("padding-right: 0;", "joined-right"),
    ("border-top", "ruled-top"),
    ("border-left", "ruled-left"),
    ("border-right", "ruled-right"),
];

impl Html<'_> {
    pub(super) fn list(self, items: &[ListItem]) -> String {
        let number = |item: &ListItem| item.marker.trim_end_matches(['.', ')']).parse::<u32>().ok();
        let item = |item: &ListItem| {
            let value = number(item).map(|number| format!(" value=\"{number}\""));
            let content = match &item.blocks[..] {
                [Block::Paragraph(text), rest @ ..] => self.inline(text) + &self.blocks(rest),
                blocks => self.blocks(blocks),
            };
            format!("<li{}>{content}</li>", value.unwrap_or_default())
        };
        let tag = if items.first().and_then(number).is_some() { "ol" } else { "ul" };
        format!("<{tag} class=\"text-list\">{}</{tag}>", joined(items.iter().map(item), ""))
    }

    pub(super) fn text_table(self, TextTable { rows, alignments }: &TextTable) -> String {
        let row = |(index, cells): (usize, &Vec<Styled>)| {
            let cell = |(text, alignment): (&Styled, &Align)| {
                let tag = if index == 0 && !text.is_empty() { "th" } else { "td" };
                let class = match alignment {
                    Align::Left => "left",
                    Align::Centre => "centre",
                    Align::Right => "right",
                };
                format!("<{tag} class=\"{class}\">{}</{tag}>", self.inline(text))
            };
            format!("<tr>{}</tr>", joined(cells.iter().zip(alignments).map(cell), ""))
        };
        let rows = joined(rows.iter().enumerate().map(row), "");
        format!("<div class=\"text-table\"><table>{rows}</table></div>")
    }

    pub(super) fn inset(self, text: &str, inset: &Inset) -> String {
        match inset {
            Inset::Formula(formula)
                if formula.is_display() || text.chars().count() <= LONGEST_UNBROKEN =>
            {
                mathml(formula)
            }
            Inset::Formula(formula) => joined(in_pieces(formula).iter().map(mathml), ""),
            Inset::Picture(path) => {
                format!("<img class=\"inset\" alt=\"{}\" {}>", escaped(text), pictures::slot(path))
            }
            // In a new tab, since the page may stand in a course site's frame.
            Inset::Link { words, address } => format!(
                "<a class=\"outward{}\" href=\"{}\" target=\"_blank\" rel=\"noopener noreferrer\">{}</a>",
                if text == address { " bare" } else { "" },
                escaped(address),
                Html::Paper.inline(words)
            ),
        }
    }
}

/// A browser breaks no line inside a formula, so this cuts it before each sign such as `=` or `+`.
fn in_pieces(formula: &MathNode) -> Vec<MathNode> {
    let is_break = |node: &MathNode| {
        let is_comma = node.children.iter().any(|sign| ",;".contains(&sign.text));
        node.tag == "mo" && node.attributes.is_empty() && !is_comma
    };
    let piece = |(index, nodes): (usize, &[MathNode])| {
        let mut children = nodes.to_vec();
        if index > 0 {
            children[0].attributes.push(("form".to_owned(), "infix".to_owned()));
        }
        MathNode { tag: "math".to_owned(), children, ..MathNode::default() }
    };
    formula.children.chunk_by(|_, next| !is_break(next)).enumerate().map(piece).collect()
}

fn mathml(node: &MathNode) -> String {
    let is_among = |names: &str, name: &str| names.split(' ').any(|known| known == name);
    let content = escaped(&node.text) + &joined(node.children.iter().map(mathml), "");
    if !is_among(MATH_TAGS, &node.tag) {
        return content;
    }
    let mut attributes = String::new();
    for (name, value) in node.attributes.iter().filter(|(name, _)| is_among(MATH_ATTRIBUTES, name))
    {
        attributes += &format!(" {name}=\"{}\"", escaped(value));
    }
    let style = node.attribute("style").unwrap_or_default();
    let styles = MATH_STYLES.iter().filter(|(rule, _)| style.contains(rule));
    let classes = joined(styles.map(|(_, class)| class), " ");
    if !classes.is_empty() {
        attributes += &format!(" class=\"{classes}\"");
    }
    format!("<{tag}{attributes}>{content}</{tag}>", tag = node.tag)
}
