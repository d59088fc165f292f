//! A page as HTML, for paper or for a screen. Users' text is always escaped.

mod document;
mod drawing;
mod figure;
mod grid;
mod marked;
mod moves;
mod plant;
mod prose;

pub use document::paper_document;
pub use figure::drawn_spots;

use super::escape::escaped;
use crate::page::{Aid, Block, CaptionedFigure, Figure, Ink, Placement, Span, Styled, Table};
use crate::text::joined;

/// The style of lists, tables, pictures and formulas, for a document that is not the player.
pub const PROSE_STYLE: &str = include_str!("../../../web/src/style/prose.css");

/// A longer move or piece of code may have to be broken to fit a phone.
const LONGEST_WHOLE: usize = 24;

#[derive(Clone, Copy)]
pub enum Html<'a> {
    Paper,
    /// With what a piece of `code` stands for, where a page can do what it says.
    Screen(&'a dyn Fn(&str) -> Option<Link>),
}

/// Words to press. The page's script finds them by `data-KIND="VALUE"`.
pub struct Link {
    pub words: String,
    pub kind: &'static str,
    pub value: String,
}

impl Html<'_> {
    pub fn blocks(self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(self, block: &Block) -> String {
        match block {
            Block::Heading(heading) => format!("<h2>{}</h2>", escaped(&heading.title)),
            Block::Paragraph(text) => format!("<p>{}</p>", self.inline(text)),
            Block::Labelled(Span { text: label, .. }, text) => {
                format!("<p><b class=\"label\">{}</b> {}</p>", escaped(label), self.inline(text))
            }
            Block::Item(marker, text) => {
                format!("<p class=\"item\">{} {}</p>", escaped(marker), self.inline(text))
            }
            Block::List(items) => self.list(items),
            Block::Subheading(title) => {
                format!("<h3 class=\"subheading\">{}</h3>", self.inline(title))
            }
            Block::Quote(blocks) => format!("<blockquote>{}</blockquote>", self.blocks(blocks)),
            Block::TextTable(table) => self.text_table(table),
            Block::Choice(number, text) => {
                self.block(&Block::Item(format!("{number}."), text.clone()))
            }
            Block::Code(lines) => {
                format!("<pre>{}</pre>", joined(lines.iter().map(|line| escaped(line)), "\n"))
            }
            Block::Note(note) => format!("<p class=\"note\">{}</p>", self.span(note)),
            Block::Keys(keys) => format!("<p class=\"note\">{}</p>", escaped(&keys.join(" · "))),
            Block::Term(name, job) => format!("<p>{} {}</p>", self.code(name), self.inline(job)),
            Block::Scene(scene) => self.scene(scene),
            Block::Table(table) => self.tables(table, None),
            Block::Aid(aid) => self.aid(aid),
            Block::Banner(Span { text, ink, .. }) => {
                format!("<p class=\"result {}\">{}</p>", class(*ink), escaped(text))
            }
            Block::Moves(list) => self.moves(list),
            Block::Gap => String::new(),
        }
    }

    pub fn inline(self, text: &Styled) -> String {
        text.spans().iter().map(|span| self.span(span)).collect()
    }

    fn span(self, Span { text, ink, inset }: &Span) -> String {
        let content =
            inset.as_ref().map_or_else(|| self.words(text), |inset| self.inset(text, inset));
        match (self, ink) {
            (_, Ink::Plain) | (Self::Paper, Ink::Dim) => content,
            (_, Ink::Italic) => format!("<em>{content}</em>"),
            (_, Ink::BoldItalic) => format!("<b><em>{content}</em></b>"),
            (_, Ink::Code) => self.code(text),
            (Self::Paper, _) => format!("<b>{content}</b>"),
            (_, Ink::Meter { .. }) => {
                format!("<span class=\"{}\" aria-hidden=\"true\">{content}</span>", class(*ink))
            }
            (_, Ink::Dim) => format!("<span class=\"dim\">{content}</span>"),
            _ => format!("<b class=\"{}\">{content}</b>", class(*ink)),
        }
    }

    /// On a screen, a move such as `A1-A3` is kept on one line.
    fn words(self, text: &str) -> String {
        let word = |word: &str| {
            let is_move = word.contains('-')
                && word.contains(|letter: char| letter.is_ascii_digit())
                && word.len() <= LONGEST_WHOLE;
            if is_move && matches!(self, Self::Screen(_)) {
                format!("<span class=\"whole\">{}</span>", escaped(word))
            } else {
                escaped(word)
            }
        };
        joined(text.split(' ').map(word), " ")
    }

    fn code(self, text: &str) -> String {
        match self {
            Self::Screen(link) if let Some(Link { words, kind, value }) = link(text) => format!(
                "<button type=\"button\" class=\"link\" data-{kind}=\"{}\">{}</button>",
                escaped(&value),
                escaped(&words)
            ),
            Self::Screen(_) if text.len() <= LONGEST_WHOLE => {
                format!("<code class=\"whole\">{}</code>", escaped(text))
            }
            _ => format!("<code>{}</code>", escaped(text)),
        }
    }

    fn scene(self, scene: &CaptionedFigure) -> String {
        let (under, beside) = scene.aid_under_and_beside();
        format!(
            "<figure><div class=\"picture\">{}</div>{}<figcaption>{}</figcaption></figure>",
            figure::svg(&scene.figure, under, &scene.marked, matches!(self, Self::Screen(_))),
            beside.map(|aid| self.aid(aid)).unwrap_or_default(),
            escaped(&scene.caption.join(" · "))
        )
    }

    /// Only the picture, for a page's main area. Its lines have up to `line_length` fields.
    pub fn staged(scene: &CaptionedFigure, line_length: usize) -> String {
        figure::staged(scene, line_length)
    }

    pub fn figure(self, figure: &Figure) -> String {
        figure::svg(figure, None, &[], matches!(self, Self::Screen(_)))
    }

    pub fn aid(self, Aid { table, words, placement }: &Aid) -> String {
        let first_item = match (self, placement) {
            (Self::Screen(_), &Placement::ToFillIn(headings)) => Some(headings),
            _ => None,
        };
        let words = escaped(&words.join(" "));
        let tables = self.tables(table, first_item);
        format!("<div class=\"aid\" role=\"img\" aria-label=\"{words}\">{tables}</div>")
    }

    /// A long table goes on in a new one, which repeats the labels. The rows from `first_item` on
    /// can be picked.
    fn tables(self, table: &Table, first_item: Option<usize>) -> String {
        let columns = if let Self::Paper = self { 16 } else { 12 };
        let widest = table.rows.iter().map(Vec::len).max().unwrap_or(0);
        let cell = |(column, cell): (usize, &Span)| {
            let class = if (table.is_left)(column) { " class=\"words\"" } else { "" };
            format!("<td{class}>{}</td>", self.span(cell))
        };
        let band = |first: usize| {
            let row = |(index, cells): (usize, &Vec<Span>)| {
                let item = first_item.and_then(|first| index.checked_sub(first));
                let item = item.map(|item| format!(" data-item=\"{item}\"")).unwrap_or_default();
                let cells = || cells.iter().enumerate();
                let band = cells().take(1).chain(cells().skip(first).take(columns));
                format!("<tr{item}>{}</tr>", joined(band.map(cell), ""))
            };
            format!("<table>{}</table>", joined(table.rows.iter().enumerate().map(row), ""))
        };
        (1..widest).step_by(columns).map(band).collect()
    }
}

pub fn class(ink: Ink) -> &'static str {
    match ink {
        Ink::Plain | Ink::Italic => "plain",
        Ink::Dim | Ink::Meter { is_full: false } => "dim",
        Ink::Bold | Ink::BoldItalic | Ink::Reversed => "bold",
        Ink::Code => "code",
        Ink::Red => "red",
        Ink::Blue => "blue",
        Ink::Good | Ink::Meter { is_full: true } => "good",
        Ink::Bad => "bad",
        Ink::Warning => "warning",
    }
}
