//! What can be shown, as data. The terminal, the screen reader and HTML each render it.

mod block;
mod figure;
mod markdown;
mod maths;
mod plant;
mod styled;
mod table;

pub use block::{
    Aid, Block, CaptionedFigure, Heading, ListItem, MoveList, MoveRow, Page, Placement, ResultSign,
};
pub use figure::{Figure, FigurePart, Layout, MarkedMove, Panel, Piece, Spot};
pub use markdown::{
    Finding, FindingKind, findings, formula_ranges, prose, with_plain_maths, written_answer,
};
pub use maths::{MathNode, Spelling, as_tex};
pub use plant::{Branch, Plant};
pub(crate) use styled::say;
pub use styled::{Ink, Inset, Span, Styled, ToStyled, cell, dim, plain, sentences};
pub use table::{Align, Table, TextTable};
